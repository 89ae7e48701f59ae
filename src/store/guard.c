#include "store/guard-private.h"

#include "store/binding.h"
#include "store/contents.h"
#include "store/dropped.h"
#include "store/renamed.h"
#include "store/row.h"
#include "store/source.h"
#include "store/trace.h"
#include "store/trash.h"

#include <glib/gi18n.h>

/* #initialize makes small objects, so anything that needs more comparisons counts as different. */
#define MAX_COMPARISONS 2000

struct LoamGuard {
  LoamStore *store;
  LoamAction *action;
  GHashTable *declared;
  GArray *losses;
  /* Since the last commit. A class is there as the pointer to it, and an object as its id. */
  GHashTable *initialized_classes;
  GHashTable *initialized_objects;
  GHashTable *removed_classes; /* Some may have been rolled back. */
  GPtrArray *renames;          /* Of LoamPlace. */
};

typedef struct {
  LoamGuard *guard;
  LoamStore *store;
  LoamJournal *journal;
  GArray *changes;
  GHashTable *removed; /* The classes that this commit removes. */
  LoamTrace *held[2];  /* Without the Trash, and with it. Made at need. */
  gboolean is_refused;
} Check;

const char *
loam_member_name (const StClass *klass, const char *name)
{
  g_autofree char *joined =
      g_strconcat (st_class_name (st_class_instance_side (klass)), ".", name, NULL);
  return g_intern_string (joined);
}

static gboolean
is_declared (Check *check, const StClass *klass, const char *name)
{
  GHashTable *declared = check->guard->declared;
  if (!declared)
    return FALSE;
  if (!klass)
    return g_hash_table_contains (declared, g_intern_string (name));
  return g_hash_table_contains (declared,
                                g_intern_string (st_class_name (st_class_instance_side (klass))))
         || (name && g_hash_table_contains (declared, loam_member_name (klass, name)));
}

static LoamLoss *
refuse (Check *check, LoamLossKind kind, const char *name)
{
  GArray *losses = check->guard->losses;
  LoamLoss loss = { kind, g_intern_string (name), 1 };
  check->is_refused = TRUE;
  for (guint i = 0; i < losses->len; i++) {
    LoamLoss *known = &g_array_index (losses, LoamLoss, i);
    if (known->kind == kind && known->name == loss.name) {
      known->n_holders++;
      return known;
    }
  }
  g_array_append_val (losses, loss);
  return &g_array_index (losses, LoamLoss, losses->len - 1);
}

/* ---- What holds something ---- */

static gboolean
has_elements (StKind kind)
{
  return kind >= ST_KIND_STRING && kind <= ST_KIND_MAP;
}

gboolean
loam_value_holds_something (StValue value)
{
  if (value == ST_NONE || value == ST_NIL)
    return FALSE;
  if (!has_elements (st_kind_of (value)))
    return TRUE;
  for (gsize i = 0; i < st_object_n_elements (value); i++)
    if (st_object_element (value, i) != ST_NONE)
      return TRUE;
  return FALSE;
}

static gboolean
item_holds_something (LoamFile *file, LoamSpan value)
{
  LoamItem item;
  LoamRow row;
  LoamNode root;
  if (!loam_take_item (&value, &item))
    return FALSE;
  if (item.tag != LOAM_TAG_OBJECT)
    return item.tag != LOAM_TAG_NIL;
  g_autoptr (GBytes) body = loam_row_read (file, item.number, &row);
  return body
         && (!has_elements (row.shape->kind)
             || (loam_node_parse (file, row.contents, &root) && root.count > 0));
}

/* Objects that only history reaches do not count, because the past is shown with its own
 * classes. */
static LoamTrace *
trace_held (LoamFile *file, gboolean with_trash)
{
  LoamTrace *trace = loam_trace_new (file);
  sqlite3_stmt *rows = loam_db_query (
      file->db,
      "SELECT fields FROM records c WHERE kind = ?1 AND (live OR ?2 AND EXISTS (SELECT 1"
      " FROM records t WHERE t.kind = ?3 AND t.key = c.key || '/' || ?3 AND t.live))",
      DB_TEXT (LOAM_RECORD_CARD), DB_INT (with_trash), DB_TEXT (LOAM_RECORD_TRASH));
  loam_trace_add_records (trace, rows);
  loam_trace_add_variables (trace);
  loam_trace_run (trace);
  return trace;
}

static gboolean
is_held (Check *check, gint64 id, gboolean with_trash)
{
  if (!check->held[with_trash])
    check->held[with_trash] = trace_held (check->store->file, with_trash);
  return loam_trace_has (check->held[with_trash], id);
}

static void
refuse_for_instance (Check *check, LoamLossKind kind, const char *name, gint64 id)
{
  LoamLoss *loss = refuse (check, kind, name);
  loss->n_in_trash += !is_held (check, id, FALSE);
}

static gboolean
is_kind_of (const LoamShape *shape, gpointer klass)
{
  return st_class_inherits (shape->klass, klass);
}

gboolean
loam_store_holds_instances (LoamStore *store, StClass *klass)
{
  gboolean holds = FALSE;
  loam_file_begin (store->file, N_ ("Cannot read %s"));
  g_autoptr (GArray) ids = loam_bind_find_rows (store, is_kind_of, klass);
  g_autoptr (LoamTrace) held = ids->len > 0 ? trace_held (store->file, TRUE) : NULL;
  for (guint i = 0; i < ids->len; i++)
    holds |= loam_trace_has (held, g_array_index (ids, gint64, i));
  return !loam_file_end (store->file, NULL) || holds;
}

/* ---- Slots and classes: the rows know of instances that the heap does not ---- */

static void
clear (Check *check, const LoamPlace *place, LoamSpan old_value)
{
  loam_place_write (check->store->file, place,
                    place->kind == LOAM_PLACE_SLOT ? loam_nil_span : LOAM_NO_SPAN);
  loam_journal_note (check->journal, place, old_value);
}

static gboolean
is_dropped (const LoamShape *shape, guint index)
{
  return shape->in_class[index] && st_class_slot_index (shape->klass, shape->slots[index]) < 0;
}

static gboolean
is_affected (const LoamShape *shape, gpointer data)
{
  const Check *check = data;
  for (guint i = 0; i < shape->n_slots; i++)
    if (is_dropped (shape, i))
      return TRUE;
  return g_hash_table_contains (check->removed, shape->klass);
}

/* The class whose header left the slot out, or changed the superclass that it came from. */
static StClass *
find_dropper (LoamStore *store, StClass *klass, const char *slot)
{
  for (guint depth = 0; depth < G_MAXUINT8; depth++) {
    g_autoptr (StClassDefinition) saved = loam_definition_read (store->file, st_class_name (klass));
    StClass *above = saved && !g_strv_contains (saved->slots, slot)
                         ? st_vm_find_class (store->vm, saved->superclass)
                         : NULL;
    if (!above || st_class_slot_index (above, slot) >= 0)
      break;
    klass = above;
  }
  return klass;
}

static void
check_slot (Check *check, const LoamRow *row, const char *slot)
{
  StClass *klass = row->shape->klass;
  LoamSpan value = loam_row_slot (row, slot);
  if (loam_span_equal (value, loam_nil_span))
    return;
  if (is_declared (check, klass, slot) || !item_holds_something (check->store->file, value))
    clear (check, &(LoamPlace){ LOAM_PLACE_SLOT, row->id, "", slot }, value);
  else if (is_held (check, row->id, TRUE))
    refuse_for_instance (check, LOAM_LOSS_SLOT,
                         loam_member_name (find_dropper (check->store, klass, slot), slot),
                         row->id);
}

static void
check_instances (Check *check)
{
  g_autoptr (GArray) ids = loam_bind_find_rows (check->store, is_affected, check);
  for (guint i = 0; i < ids->len; i++) {
    LoamRow row;
    g_autoptr (GBytes) body =
        loam_row_read (check->store->file, g_array_index (ids, gint64, i), &row);
    if (!body)
      return;
    StClass *klass = row.shape->klass;
    if (g_hash_table_contains (check->removed, klass) && !is_declared (check, klass, NULL)
        && is_held (check, row.id, TRUE))
      refuse_for_instance (check, LOAM_LOSS_CLASS, st_class_name (klass), row.id);
    for (guint j = 0; j < row.shape->n_slots; j++)
      if (is_dropped (row.shape, j))
        check_slot (check, &row, row.shape->slots[j]);
  }
}

static void
check_classes (Check *check)
{
  gboolean has_any = FALSE;
  for (guint i = 0; i < check->changes->len; i++) {
    const StChange *change = &g_array_index (check->changes, StChange, i);
    has_any |= change->kind == ST_CHANGE_CLASS;
    if (change->kind == ST_CHANGE_CLASS
        && g_hash_table_contains (check->guard->removed_classes, change->klass))
      g_hash_table_add (check->removed, change->klass);
  }
  if (has_any)
    check_instances (check);
}

/* ---- Variables ---- */

static void
check_variable (Check *check, const StChange *change)
{
  LoamStore *store = check->store;
  StClass *owner = change->klass;
  if (st_variable_get (store->vm, owner, change->name) != ST_NONE
      && !(owner && g_hash_table_contains (check->removed, st_class_instance_side (owner))))
    return;

  LoamPlace place = { LOAM_PLACE_VARIABLE, 0, owner ? st_class_name (owner) : "", change->name };
  g_autoptr (GBytes) saved = loam_place_read (store->file, &place);
  if (!saved)
    return;
  if (is_declared (check, owner, change->name)
      || !item_holds_something (store->file, loam_span_of_bytes (saved)))
    clear (check, &place, loam_span_of_bytes (saved));
  else if (owner)
    refuse (check, LOAM_LOSS_VARIABLE, loam_member_name (owner, change->name));
  else
    refuse (check, LOAM_LOSS_GLOBAL, change->name);
}

/* ---- #initialize, which does no harm where it leaves things as they were ---- */

static gboolean
is_alike (StVm *vm, StValue one, StValue other, int *budget)
{
  if (one == other)
    return TRUE;
  if (one == ST_NONE || other == ST_NONE || --*budget < 0
      || st_class_of (vm, one) != st_class_of (vm, other))
    return FALSE;

  StKind kind = st_kind_of (one);
  double first, second;
  if (kind == ST_KIND_FLOAT)
    return st_number_to_double (vm, one, &first) && st_number_to_double (vm, other, &second)
           && first == second;
  if (kind == ST_KIND_BLOCK)
    return TRUE;
  if (kind < ST_KIND_OBJECT || kind > ST_KIND_MAP
      || st_object_n_elements (one) != st_object_n_elements (other))
    return FALSE;
  for (guint i = 0; i < st_class_n_slots (st_class_of (vm, one)); i++)
    if (!is_alike (vm, st_object_slot (vm, one, i), st_object_slot (vm, other, i), budget))
      return FALSE;
  for (gsize i = 0; i < st_object_n_elements (one); i++)
    if (!is_alike (vm, st_object_element (one, i), st_object_element (other, i), budget))
      return FALSE;
  return TRUE;
}

static gboolean
is_initialized_owner (LoamGuard *guard, const StClass *owner)
{
  GHashTableIter iter;
  gpointer klass;
  g_hash_table_iter_init (&iter, guard->initialized_classes);
  while (owner && g_hash_table_iter_next (&iter, &klass, NULL))
    if (st_class_is_meta (owner) ? st_class_class_side (klass) == owner
                                 : st_class_inherits (klass, owner))
      return TRUE;
  return FALSE;
}

static void
refuse_initialize (Check *check, const StClass *klass, const char *name)
{
  if (!is_declared (check, klass, name))
    refuse (check, LOAM_LOSS_INITIALIZED, loam_member_name (klass, name));
}

static void
check_overwrite (Check *check, const StChange *change)
{
  LoamGuard *guard = check->guard;
  StVm *vm = check->store->vm;
  gboolean is_slot = change->kind == ST_CHANGE_SLOT;
  if (is_slot ? !loam_id_set_has (guard->initialized_objects, st_object_id (change->object))
              : !is_initialized_owner (guard, change->klass))
    return;

  StValue now = is_slot ? st_object_slot_named (vm, change->object, change->name)
                        : st_variable_get (vm, change->klass, change->name);
  if (now != ST_NONE && loam_value_holds_something (change->old_value)
      && !is_alike (vm, change->old_value, now, &(int){ MAX_COMPARISONS }))
    refuse_initialize (check, is_slot ? st_class_of (vm, change->object) : change->klass,
                       change->name);
}

static void
check_emptied_slots (Check *check, StValue receiver, GHashTable *emptied)
{
  StVm *vm = check->store->vm;
  const StClass *klass = st_class_of (vm, receiver);
  for (guint i = 0; i < st_class_n_slots (klass); i++)
    if (g_hash_table_contains (emptied, (gpointer) st_object_slot (vm, receiver, i)))
      refuse_initialize (check, klass, st_class_slot_names (klass)[i]);
}

/* An #initialize may also keep a collection and empty it. */
static void
check_emptied (Check *check, GHashTable *emptied)
{
  StVm *vm = check->store->vm;
  GHashTableIter iter;
  gpointer key;
  g_hash_table_iter_init (&iter, check->guard->initialized_objects);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (st_vm_object_with_id (vm, GPOINTER_TO_SIZE (key)) != ST_NONE)
      check_emptied_slots (check, st_vm_object_with_id (vm, GPOINTER_TO_SIZE (key)), emptied);

  g_hash_table_iter_init (&iter, check->guard->initialized_classes);
  while (g_hash_table_iter_next (&iter, &key, NULL)) {
    check_emptied_slots (check, st_class_value (key), emptied);
    for (const char *const *name = st_class_definition (key)->class_variables; *name; name++)
      if (g_hash_table_contains (emptied, (gpointer) st_variable_get (vm, key, *name)))
        refuse_initialize (check, key, *name);
  }
}

/* ---- A commit ---- */

static void
check_changes (Check *check)
{
  g_autoptr (GHashTable) emptied = g_hash_table_new (NULL, NULL);
  check_classes (check);
  for (guint i = 0; i < check->changes->len; i++) {
    const StChange *change = &g_array_index (check->changes, StChange, i);
    if (change->kind == ST_CHANGE_VARIABLE)
      check_variable (check, change);
    if (change->kind == ST_CHANGE_VARIABLE || change->kind == ST_CHANGE_SLOT)
      check_overwrite (check, change);
    if (change->kind == ST_CHANGE_ELEMENTS && !loam_value_holds_something (change->object))
      g_hash_table_add (emptied, (gpointer) change->object);
  }
  check_emptied (check, emptied);
}

static void
forget_turn (LoamGuard *guard)
{
  g_hash_table_remove_all (guard->initialized_classes);
  g_hash_table_remove_all (guard->initialized_objects);
  g_hash_table_remove_all (guard->removed_classes);
  g_ptr_array_set_size (guard->renames, 0);
}

void
loam_guard_check (LoamGuard *guard, LoamJournal *journal, GArray *changes)
{
  if (guard->action && journal->action == guard->action) {
    g_autoptr (GHashTable) removed = g_hash_table_new (NULL, NULL);
    Check check = { guard, guard->store, journal, changes, removed };
    for (guint i = 0; i < guard->renames->len; i++)
      loam_journal_note (journal, guard->renames->pdata[i], LOAM_NO_SPAN);
    check_changes (&check);
    g_clear_pointer (&check.held[FALSE], loam_trace_free);
    g_clear_pointer (&check.held[TRUE], loam_trace_free);
    if (check.is_refused)
      loam_db_fail (guard->store->db, LOAM_STORE_ERROR_CONFLICT,
                    _ ("The model’s code was stopped, because it would have lost what %s holds."),
                    g_array_index (guard->losses, LoamLoss, guard->losses->len - 1).name);
  }
  forget_turn (guard);
}

/* ---- The guard ---- */

void
loam_store_note_initializing (LoamStore *store, StValue receiver)
{
  StClass *klass = st_class_from_value (store->vm, receiver);
  if (klass)
    g_hash_table_add (store->guard->initialized_classes, st_class_instance_side (klass));
  else
    loam_id_set_add (store->guard->initialized_objects, st_object_id (receiver));
}

void
loam_store_note_rename (LoamStore *store, const StClass *klass, const char *from, const char *to)
{
  g_ptr_array_add (store->guard->renames, loam_renamed_place_new (klass, from, to));
}

void
loam_store_guard (LoamStore *store, LoamAction *action, GHashTable *declared)
{
  LoamGuard *guard = store->guard;
  g_clear_pointer (&guard->action, loam_action_unref);
  g_clear_pointer (&guard->declared, g_hash_table_unref);
  guard->action = loam_action_ref (action);
  guard->declared = declared ? g_hash_table_ref (declared) : NULL;
  g_array_set_size (guard->losses, 0);
  forget_turn (guard);
}

const GArray *
loam_store_get_refused_losses (LoamStore *store)
{
  return store->guard->losses;
}

static void
on_declared (StClass *klass, const char *name, gboolean is_slot, gpointer store)
{
  loam_dropped_bring_back (store, klass, name, is_slot);
}

static void
on_initializing (StValue receiver, gpointer store)
{
  loam_store_note_initializing (store, receiver);
}

static void
on_removing (StClass *klass, gpointer store)
{
  g_hash_table_add (((LoamStore *) store)->guard->removed_classes, klass);
}

LoamGuard *
loam_guard_new (LoamStore *store)
{
  static const StStateWatcher watcher = { on_declared, on_initializing, on_removing };
  LoamGuard *guard = g_new0 (LoamGuard, 1);
  guard->store = store;
  guard->losses = g_array_new (FALSE, FALSE, sizeof (LoamLoss));
  guard->initialized_classes = g_hash_table_new (NULL, NULL);
  guard->initialized_objects = g_hash_table_new (NULL, NULL);
  guard->removed_classes = g_hash_table_new (NULL, NULL);
  guard->renames = g_ptr_array_new_with_free_func (g_free);
  st_vm_watch_state (store->vm, &watcher, store);
  return guard;
}

void
loam_guard_free (LoamGuard *guard)
{
  st_vm_watch_state (guard->store->vm, NULL, NULL);
  g_clear_pointer (&guard->action, loam_action_unref);
  g_clear_pointer (&guard->declared, g_hash_table_unref);
  g_array_unref (guard->losses);
  g_hash_table_unref (guard->initialized_classes);
  g_hash_table_unref (guard->initialized_objects);
  g_hash_table_unref (guard->removed_classes);
  g_ptr_array_unref (guard->renames);
  g_free (guard);
}
