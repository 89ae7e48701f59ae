/* Finds what an undo would remove or break although no later action wrote the same place.
 *
 * At this point the file is as the undo would leave it and the VM is unchanged, so comparing the
 * two shows what would be lost. */
#include <glib/gi18n.h>

#include "store/contents.h"
#include "store/row.h"
#include "store/source.h"
#include "store/undo-plan.h"

/* The store enforces one rule for facts: keys on the canvas are unique, ignoring case. */
#define FACT_CLASS "AgentFact"
#define FACT_KEY_SLOT "key"

typedef struct {
  LoamUndoPlan *plan;
  LoamFile *file;
  StVm *vm;
  GHashTable *definitions; /* For a name, the StClassDefinition in the file, or NULL. */
  GArray *blamed; /* Of gint64. Added to the plan last, since the file does not reflect them yet. */
  const LoamChange *first; /* The oldest one that was reversed. */
  gboolean changes_classes;
  gboolean changes_code;
  gboolean changes_cards;
} Check;

static void G_GNUC_PRINTF (3, 4) blame (Check *check, gint64 action, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *reason = g_strdup_vprintf (format, args);
  va_end (args);

  LoamUndoPlan *plan = check->plan;
  if (action == 0)
    loam_db_refuse (plan->db, LOAM_STORE_ERROR_INVALID, reason);
  else
    g_array_append_val (check->blamed, action);
  if (!g_ptr_array_find_with_equal_func (plan->reasons, reason, g_str_equal, NULL))
    g_ptr_array_add (plan->reasons, g_steal_pointer (&reason));
}

static gboolean
is_later (Check *check, const LoamChange *change)
{
  return check->first && loam_undo_plan_is_later (check->first, change, check->plan);
}

/* The newest action that is to stay and wrote there since, automatic or not; else 0. */
static gint64
find_writer (Check *check, const LoamPlace *place)
{
  LoamLaterChanges later = loam_timeline_list_later (check->plan->timeline, place, 0);
  for (guint i = later.count; i-- > 0;)
    if (later.first[i]->stands && !loam_undo_plan_involves (check->plan, later.first[i]))
      return later.first[i]->action;
  return 0;
}

static gboolean
is_reversed (Check *check, const LoamPlace *place)
{
  LoamLaterChanges later = loam_timeline_list_later (check->plan->timeline, place, 0);
  for (guint i = 0; i < later.count; i++)
    if (loam_undo_plan_reverses (check->plan, later.first[i]))
      return TRUE;
  return FALSE;
}

static gboolean
is_gone (Check *check, const LoamPlace *place)
{
  return is_reversed (check, place) && !loam_place_has_value (check->file, place);
}

/* ---- Classes, as the file now has them ---- */

static const StClassDefinition *
read_definition (Check *check, const char *name)
{
  gpointer definition;
  if (!g_hash_table_lookup_extended (check->definitions, name, NULL, &definition)) {
    definition = loam_definition_read (check->file, name);
    g_hash_table_insert (check->definitions, g_strdup (name), definition);
  }
  return definition;
}

typedef enum {
  SLOTS,
  CLASS_SLOTS,
  CLASS_VARIABLES,
} NameKind;

static const char *const *
names_in (const StClassDefinition *definition, NameKind kind)
{
  static const char *const none[] = { NULL };
  const char *const *lists[] = { definition->slots, definition->class_slots,
                                 definition->class_variables };
  return lists[kind] ? lists[kind] : none;
}

/* The class, from that one upwards, that declares the name; or NULL. Putting old definitions beside
 * new ones can make a circle of superclasses, hence the count. */
static const char *
find_declarer (Check *check, const char *class_name, NameKind kind, const char *name)
{
  for (guint depth = 0; class_name && depth < 256; depth++) {
    const StClassDefinition *definition = read_definition (check, class_name);
    StClass *kernel = definition ? NULL : st_vm_find_kernel_class (check->vm, class_name);
    if (kernel)
      definition = st_class_definition (kernel);
    if (!definition)
      return NULL;
    if (g_strv_contains (names_in (definition, kind), name))
      return definition->name;
    class_name = definition->superclass;
  }
  return NULL;
}

static gboolean
loses_name (Check *check, StClass *klass, NameKind kind, const char *name)
{
  klass = st_class_instance_side (klass);
  for (const StClass *each = klass; each && check->changes_classes;
       each = st_class_superclass (each))
    if (g_strv_contains (names_in (st_class_definition (each), kind), name))
      return !st_class_is_removed (klass)
             && !find_declarer (check, st_class_name (klass), kind, name);
  return FALSE;
}

/* ---- What was entered since ---- */

/* A routine's runs are not the user's entries, and a redo brings them back. */
static gboolean
is_entry (const LoamUndoPlan *plan, const LoamChange *change)
{
  LoamPlaceKind kind = change->place->kind;
  return loam_undo_plan_must_respect (plan, change) && !change->is_routine
         && (kind == LOAM_PLACE_SLOT || kind == LOAM_PLACE_CONTENTS || kind == LOAM_PLACE_VARIABLE);
}

/* Adds the objects that reversing the change may make unreachable. */
static void
add_dropped (LoamUndoPlan *plan, const LoamChange *change, LoamTrace *dropped)
{
  LoamFile *file = plan->store->file;
  const LoamPlace *place = change->place;
  if (place->kind == LOAM_PLACE_CLASS) {
    loam_trace_add_variables (dropped);
  } else if (place->kind == LOAM_PLACE_RECORD) {
    g_autoptr (GBytes) fields =
        loam_place_read (file, &(LoamPlace){ LOAM_PLACE_FIELD, 0, place->owner, "object" });
    loam_trace_add_items (dropped, loam_span_of_bytes (fields));
  } else if (place->kind != LOAM_PLACE_CONTENTS) {
    g_autoptr (GBytes) value = loam_place_read (file, place);
    loam_trace_add_value (dropped, place->kind, loam_span_of_bytes (value));
  } else {
    GPtrArray *holders =
        g_hash_table_lookup (plan->timeline->holders, GSIZE_TO_POINTER (place->object));
    for (guint i = 0; holders && i < holders->len; i++)
      add_dropped (plan, holders->pdata[i], dropped);

    g_autoptr (GBytes) before = loam_timeline_read_before (plan->timeline, change);
    g_autoptr (GBytes) after = loam_timeline_read_after (plan->timeline, place, change->seq);
    g_autoptr (GString) old = g_string_new (NULL), new = g_string_new (NULL);
    LoamNode roots[2];
    if (!loam_node_parse (file, loam_span_of_bytes (before), &roots[0])
        || !loam_node_parse (file, loam_span_of_bytes (after), &roots[1])
        || roots[1].type != LOAM_NODE_VALUES)
      return;
    loam_contents_read_difference (file, roots, 1, (GString *[]){ old, new });
    loam_trace_add_items (dropped, loam_span_of_string (new));
  }
}

/* Tracing the whole world is slow, so this first sees whether any entry is at risk at all. */
LoamTrace *
loam_breakage_prepare (LoamUndoPlan *plan)
{
  GPtrArray *changes = plan->timeline->changes;
  guint end = changes->len;
  while (end > 0 && !is_entry (plan, changes->pdata[end - 1]))
    end--;

  g_autoptr (LoamTrace) dropped = loam_trace_new (plan->store->file);
  for (guint i = 0; i < end; i++)
    if (loam_undo_plan_reverses (plan, changes->pdata[i]))
      add_dropped (plan, changes->pdata[i], dropped);
  loam_trace_run (dropped);
  for (guint i = 0; i < end; i++) {
    const LoamChange *change = changes->pdata[i];
    if (loam_trace_has (dropped, change->place->object) && is_entry (plan, change))
      return loam_trace_present (plan->store->file);
  }
  return NULL;
}

/* NULL unless the object is a fact that has a key. */
static char *
read_fact_key (Check *check, gint64 object)
{
  LoamRow row;
  LoamItem key;
  g_autoptr (GBytes) body = loam_row_read (check->file, object, &row);
  LoamSpan value = body && g_str_equal (row.shape->base, FACT_CLASS)
                       ? loam_row_slot (&row, FACT_KEY_SLOT)
                       : loam_nil_span;
  return loam_take_item (&value, &key) && key.tag == LOAM_TAG_SYMBOL ? loam_span_dup_text (key.text)
                                                                     : NULL;
}

/* The cards that go, a fact by its key and others by class, with commas between them; or NULL. */
static char *
name_removed_cards (Check *check)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (guint i = 0; i < check->plan->timeline->changes->len; i++) {
    const LoamChange *change = check->plan->timeline->changes->pdata[i];
    const char *owner = change->place->owner;
    if (change->place->kind != LOAM_PLACE_RECORD || !g_str_has_prefix (owner, LOAM_RECORD_CARD "/")
        || !is_gone (check, change->place))
      continue;

    g_autoptr (GBytes) value =
        loam_place_read (check->file, &(LoamPlace){ LOAM_PLACE_FIELD, 0, owner, "object" });
    gint64 id = loam_value_object (loam_span_of_bytes (value));
    LoamRow row;
    g_autoptr (GBytes) body = id != 0 ? loam_row_read (check->file, id, &row) : NULL;
    const char *name = body ? row.shape->class_name : NULL;
    if (name && loam_shape_is_kernel (row.shape) && g_str_has_prefix (name, "Agent"))
      name += strlen ("Agent");

    g_autofree char *key = body ? read_fact_key (check, id) : NULL;
    if (key)
      name = key;
    if (name && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, g_strdup (name));
  }
  return names->len > 0 ? g_strjoinv (", ", (char **) names->pdata) : NULL;
}

/* Whether the slot or variable that the change wrote is no longer declared. */
static gboolean
loses_place (Check *check, const LoamPlace *place)
{
  if (place->kind == LOAM_PLACE_VARIABLE) {
    StClass *owner = *place->owner ? st_vm_find_class (check->vm, place->owner) : NULL;
    return owner
           && loses_name (check, owner, st_class_is_meta (owner) ? CLASS_SLOTS : CLASS_VARIABLES,
                          place->name);
  }
  StValue object =
      place->kind == LOAM_PLACE_SLOT ? st_vm_object_with_id (check->vm, place->object) : ST_NONE;
  return object != ST_NONE
         && loses_name (check, st_class_of (check->vm, object), SLOTS, place->name);
}

static void
find_taken_entries (Check *check, const LoamTrace *before)
{
  g_autoptr (LoamTrace) after = before ? loam_trace_present (check->file) : NULL;
  GPtrArray *changes = check->plan->timeline->changes;
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  for (guint i = 0; i < changes->len; i++) {
    const LoamChange *change = changes->pdata[i];
    gint64 object = change->place->object;
    if (is_entry (check->plan, change) && is_later (check, change)
        && ((before && loam_trace_has (before, object) && !loam_trace_has (after, object))
            || loses_place (check, change->place)))
      g_ptr_array_add (taken, (gpointer) change);
  }

  g_autofree char *cards = taken->len > 0 ? name_removed_cards (check) : NULL;
  for (guint i = 0; i < taken->len; i++) {
    gint64 action = ((LoamChange *) taken->pdata[i])->action;
    if (cards)
      /* Translators: %s is the name of a card, or several. */
      blame (check, action, _ ("It would take away %s, with the entries made there since."), cards);
    else
      blame (check, action, "%s", _ ("It would take away entries that were made since."));
  }
}

/* ---- Code that was written since ---- */

static gboolean
loses_last_method (Check *check, const char *selector)
{
  g_autoptr (GPtrArray) classes = NULL;
  if (!st_vm_implements (check->vm, selector)
      || loam_db_get_int (check->plan->db, "SELECT 1 FROM definitions WHERE place = ? AND name = ?",
                          DB_INT (LOAM_PLACE_METHOD), DB_TEXT (selector)))
    return FALSE;

  classes = st_vm_list_classes (check->vm);
  for (guint i = 0; i < 2 * classes->len; i++) {
    StClass *klass = classes->pdata[i / 2];
    StMethod *method =
        st_class_method (check->vm, i % 2 ? st_class_class_side (klass) : klass, selector);
    if (method && st_method_is_kernel (method))
      return FALSE;
  }
  return TRUE;
}

static gboolean
loses_referent (Check *check, StClass *klass, const StReference *reference, GHashTable *selectors)
{
  const char *name = reference->name;
  switch (reference->kind) {
  case ST_REFERENCE_GLOBAL:
    return is_gone (check, LOAM_CLASS_PLACE (name))
           || is_gone (check, &(LoamPlace){ LOAM_PLACE_VARIABLE, 0, "", name });
  case ST_REFERENCE_SLOT:
    return loses_name (check, klass, st_class_is_meta (klass) ? CLASS_SLOTS : SLOTS, name);
  case ST_REFERENCE_CLASS_VARIABLE:
    return loses_name (check, klass, CLASS_VARIABLES, name);
  case ST_REFERENCE_SEND:
    return g_hash_table_contains (selectors, name);
  default:
    return FALSE;
  }
}

static GHashTable *
list_lost_selectors (Check *check)
{
  GHashTable *selectors = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < check->plan->timeline->changes->len; i++) {
    const LoamChange *change = check->plan->timeline->changes->pdata[i];
    if (change->place->kind == LOAM_PLACE_METHOD && change->was_absent
        && loam_undo_plan_reverses (check->plan, change)
        && loses_last_method (check, change->place->name))
      g_hash_table_add (selectors, (gpointer) change->place->name);
  }
  return selectors;
}

static void
find_broken_methods (Check *check)
{
  g_autoptr (GHashTable) selectors = NULL;
  for (guint i = 0; i < check->plan->timeline->changes->len; i++) {
    const LoamChange *change = check->plan->timeline->changes->pdata[i];
    const LoamPlace *place = change->place;
    if (place->kind != LOAM_PLACE_METHOD || !is_later (check, change)
        || find_writer (check, place) != change->action)
      continue;

    StClass *klass = st_vm_find_class (check->vm, place->owner);
    StMethod *method = klass ? st_class_method (check->vm, klass, place->name) : NULL;
    g_autoptr (GArray) references = method ? st_method_references (check->vm, method) : NULL;
    if (!selectors)
      selectors = list_lost_selectors (check);
    for (guint j = 0; references && j < references->len; j++) {
      const StReference *reference = &g_array_index (references, StReference, j);
      if (loses_referent (check, klass, reference, selectors)) {
        blame (check, change->action, _ ("It would remove %s, which %s>>%s uses."), reference->name,
               place->owner, place->name);
        break;
      }
    }
  }
}

/* ---- Slots that would be declared twice ---- */

static void
check_slots_of (Check *check, const StClassDefinition *below, NameKind kind)
{
  for (const char *const *slot = names_in (below, kind); *slot; slot++) {
    const char *above = find_declarer (check, below->superclass, kind, *slot);
    if (!above)
      continue;
    gboolean brings_above = is_reversed (check, LOAM_CLASS_PLACE (above));
    if (brings_above || is_reversed (check, LOAM_CLASS_PLACE (below->name)))
      blame (check, find_writer (check, LOAM_CLASS_PLACE (brings_above ? below->name : above)),
             _ ("Both %s and its subclass %s would have the slot %s."), above, below->name, *slot);
  }
}

static void
find_clashing_slots (Check *check)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  sqlite3_stmt *rows = loam_db_query (
      check->plan->db, "SELECT owner FROM definitions WHERE place = ?", DB_INT (LOAM_PLACE_CLASS));
  while (loam_db_next (check->plan->db, rows))
    g_ptr_array_add (names, g_strdup (loam_db_text (rows, 0)));

  for (guint i = 0; i < names->len; i++) {
    const StClassDefinition *definition = read_definition (check, names->pdata[i]);
    for (NameKind kind = SLOTS; definition && kind <= CLASS_SLOTS; kind++)
      check_slots_of (check, definition, kind);
  }
}

/* ---- Facts that would share a key ---- */

typedef struct {
  char *key;
  char *record;
  gint64 object;
} Fact;

static void
fact_free (gpointer data)
{
  Fact *fact = data;
  g_free (fact->key);
  g_free (fact->record);
  g_free (fact);
}

/* A duplicate key counts against this undo only if the undo brings one of the facts back. */
static void
blame_other_fact (Check *check, const Fact *brought, const Fact *other)
{
  LoamPlace summoning = { LOAM_PLACE_RECORD, 0, brought->record, "" };
  LoamPlace naming = { LOAM_PLACE_SLOT, brought->object, "", FACT_KEY_SLOT };
  if (!is_reversed (check, &summoning) && !is_reversed (check, &naming))
    return;

  summoning.owner = other->record;
  naming.object = other->object;
  gint64 action = MAX (find_writer (check, &summoning), find_writer (check, &naming));
  /* Both were there before, which an older Loam allowed. */
  if (action == 0 && is_reversed (check, &summoning))
    return;
  blame (check, action, _ ("There would be two facts with the key %s."), other->key);
}

static void
find_twin_facts (Check *check)
{
  g_autoptr (GHashTable) cards = loam_trace_map_cards (check->file);
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (fact_free);
  g_autoptr (GHashTable) by_key = loam_text_table_new ();
  GHashTableIter iter;
  gpointer object, card;
  g_hash_table_iter_init (&iter, cards);
  while (g_hash_table_iter_next (&iter, &object, &card)) {
    Fact found = { read_fact_key (check, GPOINTER_TO_SIZE (object)), NULL,
                   GPOINTER_TO_SIZE (object) };
    if (!found.key)
      continue;
    found.record = g_strdup_printf (LOAM_RECORD_CARD "/%" G_GSIZE_FORMAT, GPOINTER_TO_SIZE (card));
    Fact *fact = g_memdup2 (&found, sizeof found);
    g_ptr_array_add (facts, fact);

    char *folded = g_utf8_casefold (fact->key, -1);
    const Fact *twin = g_hash_table_lookup (by_key, folded);
    g_hash_table_insert (by_key, folded, fact);
    if (twin) {
      blame_other_fact (check, fact, twin);
      blame_other_fact (check, twin, fact);
    }
  }
}

void
loam_breakage_find (LoamUndoPlan *plan, const LoamTrace *before)
{
  g_autoptr (GHashTable) definitions = g_hash_table_new_full (
      g_str_hash, g_str_equal, g_free, (GDestroyNotify) loam_definition_free);
  g_autoptr (GArray) blamed = loam_ids_new ();
  Check check = { plan, plan->store->file, plan->store->vm, definitions, blamed };
  for (guint i = 0; i < plan->timeline->changes->len; i++) {
    const LoamChange *change = plan->timeline->changes->pdata[i];
    LoamPlaceKind kind = change->place->kind;
    if (!loam_undo_plan_reverses (plan, change))
      continue;
    if (!check.first)
      check.first = change;
    check.changes_classes |= kind == LOAM_PLACE_CLASS;
    check.changes_code |= kind >= LOAM_PLACE_CLASS && kind <= LOAM_PLACE_VARIABLE;
    check.changes_cards |= (kind == LOAM_PLACE_RECORD && !change->was_absent)
                           || g_str_equal (change->place->name, FACT_KEY_SLOT);
  }

  find_taken_entries (&check, before);
  if (check.changes_code)
    find_broken_methods (&check);
  if (check.changes_classes)
    find_clashing_slots (&check);
  if (check.changes_cards)
    find_twin_facts (&check);
  for (guint i = 0; i < blamed->len; i++)
    loam_undo_plan_add_conflict (plan, g_array_index (blamed, gint64, i));
}
