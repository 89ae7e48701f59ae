/* Defining the classes of a load, which may come in any order and may reshape existing ones. */
#include "loader/load.h"

/* A slot that a class had before the load. If the load may take it away, even for a moment, its
 * values are held: to warn of their loss, or to put them back when the slot has only moved within
 * the hierarchy. */
typedef struct {
  StClass *klass;
  const char *name;
  StRoot *held; /* An array in which each instance is followed by its value; or NULL. */
} OldSlot;

static void
old_slot_clear (gpointer data)
{
  g_clear_pointer (&((OldSlot *) data)->held, st_root_free);
}

static StClass *
find_world_class (StLoad *load, const char *name)
{
  StClass *klass = st_vm_find_class (load->vm, name);
  return klass && !st_class_is_kernel (klass) ? klass : NULL;
}

/* For an existing class, a header without a package keeps the old one. A relaxed load does the
 * same for the comment. */
static void
complete_header (StLoad *load, StClassDefinition *definition, const StClass *existing)
{
  const StClassDefinition *old = existing ? st_class_definition (existing) : NULL;
  if (old && !definition->package)
    definition->package = g_intern_string (old->package);
  if (old && old->comment && !definition->comment && (load->flags & ST_LOAD_RELAXED)) {
    char *comment = g_strdup (old->comment);
    g_ptr_array_add (load->memory, comment);
    definition->comment = comment;
  }
}

/* ---- Slots, before and after ---- */

static StRoot *
hold_values (StVm *vm, StClass *klass, const char *slot)
{
  g_autoptr (GArray) instances = st_class_all_instances (vm, klass);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (StValue));
  for (guint i = 0; i < instances->len; i++) {
    StValue instance = g_array_index (instances, StValue, i);
    StValue pair[] = { instance, st_object_slot_named (vm, instance, slot) };
    if (pair[1] != ST_NIL)
      g_array_append_vals (pairs, pair, 2);
  }
  StValue array = pairs->len > 0 ? st_array_new (vm, (StValue *) pairs->data, pairs->len) : ST_NONE;
  return array != ST_NONE ? st_root_new (vm, array) : NULL;
}

static void
remember_slots (StLoad *load, StClass *klass, const StClassDefinition *definition, GArray *slots)
{
  const StClassDefinition *old = st_class_definition (klass);
  gboolean same_superclass = g_strcmp0 (old->superclass, definition->superclass) == 0;

  for (const char *const *name = st_class_slot_names (klass); *name; name++) {
    gboolean stays = g_strv_contains (old->slots, *name)
                         ? g_strv_contains (definition->slots, *name)
                         : same_superclass;
    OldSlot slot = { klass, *name, stays ? NULL : hold_values (load->vm, klass, *name) };
    g_array_append_val (slots, slot);
  }
}

static void
settle_held_values (StLoad *load, const OldSlot *slot)
{
  StValue pairs = st_root_get (slot->held);
  guint lost = 0;
  for (gsize i = 0; i < st_object_n_elements (pairs); i += 2) {
    StValue instance = st_object_element (pairs, i);
    int index = st_class_slot_index (st_class_of (load->vm, instance), slot->name);
    if (index >= 0)
      st_object_set_slot (load->vm, instance, index, st_object_element (pairs, i + 1));
    else
      lost++;
  }
  if (lost > 0)
    g_ptr_array_add (load->report->warnings,
                     g_strdup_printf ("%s no longer has the slot %s, which held something in %u "
                                      "%s. Put the slot back to recover its values",
                                      st_class_name (slot->klass), slot->name, lost,
                                      lost == 1 ? "instance" : "instances"));
}

static gboolean
had_slot (GArray *slots, const StClass *klass, const char *name)
{
  for (guint i = 0; i < slots->len; i++) {
    const OldSlot *slot = &g_array_index (slots, OldSlot, i);
    if (slot->klass == klass && g_str_equal (slot->name, name))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_reported_above (StLoad *load, const StClass *klass, const char *name)
{
  for (guint i = 0; i < load->report->added_slots->len; i++) {
    const StMember *added = &g_array_index (load->report->added_slots, StMember, i);
    if (st_class_inherits (klass, added->klass) && g_str_equal (added->name, name))
      return TRUE;
  }
  return FALSE;
}

static void
report_added_slots (StLoad *load, StClass *klass, GArray *old_slots)
{
  for (const char *const *name = st_class_slot_names (klass); *name; name++) {
    StMember added = { klass, *name };
    if (!had_slot (old_slots, klass, *name) && !is_reported_above (load, klass, *name))
      g_array_append_val (load->report->added_slots, added);
  }
}

/* ---- Defining ---- */

static gboolean
is_pending (GPtrArray *pending, const char *name)
{
  for (guint i = 0; i < pending->len; i++)
    if (g_str_equal (((StLoadClass *) pending->pdata[i])->tonel.definition.name, name))
      return TRUE;
  return FALSE;
}

static gboolean
try_to_define (StLoad *load, const StLoadClass *header, GError **error)
{
  const StClassDefinition *definition = &header->tonel.definition;
  if (!st_vm_find_class (load->vm, definition->superclass)) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION,
                 "%s cannot be defined, because there is no class named %s to be its superclass",
                 definition->name, definition->superclass);
    return FALSE;
  }
  StClass *klass = st_class_define (load->vm, definition, ST_DEFINE_DEFAULT, error);
  if (klass)
    st_load_note_class (load, klass);
  return klass != NULL;
}

/* Superclasses go first if they can. One that takes over a slot must wait until its subclass has
 * given the slot up, which is what a round that is not in order allows. */
static gboolean
define_round (StLoad *load, GPtrArray *pending, gboolean in_order)
{
  guint before = pending->len;
  for (guint i = 0; i < pending->len;) {
    const StLoadClass *header = pending->pdata[i];
    if ((in_order && is_pending (pending, header->tonel.definition.superclass))
        || !try_to_define (load, header, NULL))
      i++;
    else
      g_ptr_array_remove_index (pending, i);
  }
  return pending->len < before;
}

/* Two classes that swap slots each wait for the other. Break that by first removing the slots that
 * one of them loses. */
static gboolean
shed_slots (StLoad *load, const StLoadClass *header)
{
  StClass *klass = find_world_class (load, header->tonel.definition.name);
  if (!klass)
    return FALSE;
  StClassDefinition interim = *st_class_definition (klass);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (const char *const *name = interim.slots; *name; name++)
    if (g_strv_contains (header->tonel.definition.slots, *name))
      g_ptr_array_add (kept, (gpointer) *name);
  if (kept->len == g_strv_length ((char **) interim.slots))
    return FALSE;
  interim.slots = (const char *const *) kept->pdata;
  return st_class_define (load->vm, &interim, ST_DEFINE_DEFAULT, NULL) != NULL;
}

/* A load that keeps going would not put the slots back if the class then failed after all. */
static gboolean
shed_round (StLoad *load, GPtrArray *pending)
{
  for (guint i = 0; i < pending->len && !(load->flags & ST_LOAD_KEEP_GOING); i++)
    if (shed_slots (load, pending->pdata[i]))
      return TRUE;
  return FALSE;
}

/* Reports the class that is at fault itself, rather than one that waits for it. */
static gboolean
fail_one (StLoad *load, GPtrArray *pending)
{
  guint i = 0;
  while (i < pending->len
         && is_pending (pending, ((StLoadClass *) pending->pdata[i])->tonel.definition.superclass))
    i++;
  gboolean circular = i == pending->len;
  const StLoadClass *header = g_ptr_array_remove_index (pending, circular ? 0 : i);
  const char *name = header->tonel.definition.name;

  g_autoptr (GError) error = NULL;
  if (try_to_define (load, header, &error))
    return TRUE;
  g_hash_table_add (load->skipped, (gpointer) name);
  if (circular)
    return st_load_fail (load, ST_ERROR_DEFINITION, header->file, header->tonel.line, 0,
                         "%s cannot be defined, because its superclasses form a circle", name);
  return st_load_fail (load, error->code, header->file, header->tonel.line, 0, "%s",
                       error->message);
}

gboolean
st_load_define_classes (StLoad *load)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  g_autoptr (GPtrArray) existing = g_ptr_array_new ();
  g_autoptr (GArray) old_slots = g_array_new (FALSE, FALSE, sizeof (OldSlot));
  g_array_set_clear_func (old_slots, old_slot_clear);

  for (guint i = 0; i < load->classes->len; i++) {
    StLoadClass *header = &g_array_index (load->classes, StLoadClass, i);
    StClass *klass = find_world_class (load, header->tonel.definition.name);
    complete_header (load, &header->tonel.definition, klass);
    g_ptr_array_add (pending, header);
    if (klass) {
      g_ptr_array_add (existing, klass);
      remember_slots (load, klass, &header->tonel.definition, old_slots);
    }
  }

  while (pending->len > 0)
    if (!define_round (load, pending, TRUE) && !define_round (load, pending, FALSE)
        && !shed_round (load, pending) && !fail_one (load, pending))
      return FALSE;

  for (guint i = 0; i < old_slots->len; i++)
    if (g_array_index (old_slots, OldSlot, i).held)
      settle_held_values (load, &g_array_index (old_slots, OldSlot, i));
  for (guint i = 0; i < load->report->classes->len; i++)
    if (g_ptr_array_find (existing, load->report->classes->pdata[i], NULL))
      report_added_slots (load, load->report->classes->pdata[i], old_slots);
  return TRUE;
}
