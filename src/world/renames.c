/* All values are taken before the load and put back after it, so two slots can trade names. */
#include "world/renames.h"

#include "store/dropped.h"
#include "store/guard.h"

/* One value that is being moved: a slot of an instance, or else a variable of a class. */
typedef struct {
  const LoamRename *rename;
  StRoot *instance;
  StClass *owner;
  StRoot *value;
  gboolean had_target;
} Move;

struct Renaming {
  LoamWorld *world;
  StVm *vm;
  const GArray *renames;
  GArray *moves;
  GPtrArray *to_new_names; /* The LoamRenames to a name that the class did not have. */
};

static void
move_clear (gpointer data)
{
  Move *move = data;

  g_clear_pointer (&move->instance, st_root_free);
  g_clear_pointer (&move->value, st_root_free);
}

void
renaming_free (Renaming *renaming)
{
  g_array_unref (renaming->moves);
  g_ptr_array_unref (renaming->to_new_names);
  g_free (renaming);
}

gboolean
loam_class_has_member (const StClass *klass, const char *name)
{
  return st_class_slot_index (klass, name) >= 0
         || st_class_slot_index (st_class_class_side (klass), name) >= 0
         || g_strv_contains (st_class_definition (klass)->class_variables, name);
}

/* ---- Reading and writing either kind ---- */

/* A variable may also move between the class side and the class variables, or up to a superclass.
 */
static StClass *
find_variable (StVm *vm, StClass *klass, const char *name)
{
  if (st_variable_get (vm, st_class_class_side (klass), name) != ST_NONE)
    return st_class_class_side (klass);
  while (klass && st_variable_get (vm, klass, name) == ST_NONE)
    klass = st_class_superclass (klass);
  return klass && !st_class_is_kernel (klass) ? klass : NULL;
}

/* ST_NONE if there is nothing of that name. */
static StValue
get (StVm *vm, const Move *move, const char *name)
{
  if (move->instance)
    return st_object_slot_named (vm, st_root_get (move->instance), name);

  StClass *owner = find_variable (vm, move->owner, name);

  return owner ? st_variable_get (vm, owner, name) : ST_NONE;
}

static void
set (StVm *vm, const Move *move, const char *name, StValue value)
{
  if (get (vm, move, name) == ST_NONE)
    return;
  if (!move->instance) {
    st_variable_set (vm, find_variable (vm, move->owner, name), name, value);
    return;
  }

  StValue object = st_root_get (move->instance);

  st_object_set_slot_named (vm, object, name, value);
}

/* ---- Before the load ---- */

static void
add_move (Renaming *renaming, Move move)
{
  move.value = st_root_new (renaming->vm, get (renaming->vm, &move, move.rename->from));
  move.had_target = get (renaming->vm, &move, move.rename->to) != ST_NONE;
  g_array_append_val (renaming->moves, move);
}

static gboolean
add_slot_moves (Renaming *renaming, const LoamRename *rename, GError **error)
{
  g_autoptr (GPtrArray) instances =
      loam_store_fetch_instances (loam_world_get_store (renaming->world), rename->klass, error);

  if (st_class_slot_index (rename->klass, rename->to) < 0)
    g_ptr_array_add (renaming->to_new_names, (gpointer) rename);
  for (guint i = 0; instances && i < instances->len; i++)
    add_move (renaming,
              (Move){ rename, st_root_new (renaming->vm, st_root_get (instances->pdata[i])) });
  return instances != NULL;
}

static void
add_variable_moves (Renaming *renaming, const LoamRename *rename)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (renaming->vm);
  gboolean is_slot = st_class_slot_index (st_class_class_side (rename->klass), rename->from) >= 0;

  if (!loam_class_has_member (rename->klass, rename->to))
    g_ptr_array_add (renaming->to_new_names, (gpointer) rename);
  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];

    if (klass == rename->klass || (is_slot && st_class_inherits (klass, rename->klass)))
      add_move (renaming, (Move){ rename, NULL, klass });
  }
}

Renaming *
renaming_begin (LoamWorld *world, const GArray *renames, GError **error)
{
  g_autoptr (Renaming) renaming = g_new (Renaming, 1);

  *renaming = (Renaming){ world, loam_world_get_vm (world), renames,
                          loam_array_new (sizeof (Move), move_clear), g_ptr_array_new () };
  for (guint i = 0; renames && i < renames->len; i++) {
    const LoamRename *rename = &g_array_index (renames, LoamRename, i);

    if (st_class_slot_index (rename->klass, rename->from) < 0)
      add_variable_moves (renaming, rename);
    else if (!add_slot_moves (renaming, rename, error))
      return NULL;
  }
  return g_steal_pointer (&renaming);
}

/* ---- After it ---- */

static gboolean
refuse (GError **error, const LoamRename *rename, const char *cause)
{
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                    "%s cannot be renamed to %s: %s",
                    loam_member_name (rename->klass, rename->from), rename->to, cause);
}

static gboolean
put_back (Renaming *renaming, const Move *move, GError **error)
{
  StValue there = get (renaming->vm, move, move->rename->to);
  StValue value = st_root_get (move->value);

  if (there == ST_NONE)
    return refuse (error, move->rename,
                   "the class has nothing of that kind with the new name. Repeat the header, with "
                   "the new name in place of the old.");
  if (move->had_target && there != value && loam_value_holds_something (there)) {
    return !loam_value_holds_something (value)
           || refuse (error, move->rename,
                      "both hold something. Merge them in “code”, and drop the old one with "
                      "“discard” in a second call.");
  }
  if (value != ST_NIL)
    set (renaming->vm, move, move->rename->to, value);
  return TRUE;
}

static gboolean
is_target (const GArray *renames, const StMember *slot)
{
  for (guint i = 0; i < renames->len; i++) {
    const LoamRename *rename = &g_array_index (renames, LoamRename, i);

    if (st_class_inherits (slot->klass, rename->klass) && g_str_equal (slot->name, rename->to))
      return TRUE;
  }
  return FALSE;
}

/* A renamed slot has its values already. Its old name, if still declared, counts as a new slot. */
static void
correct_added_slots (const GArray *renames, GArray *added)
{
  for (guint i = 0; i < renames->len; i++) {
    const LoamRename *rename = &g_array_index (renames, LoamRename, i);
    StMember old = { rename->klass, rename->from };

    if (st_class_slot_index (old.klass, old.name) >= 0)
      g_array_append_val (added, old);
  }
  for (guint i = added->len; i-- > 0;)
    if (is_target (renames, &g_array_index (added, StMember, i)))
      g_array_remove_index (added, i);
}

/* Where a name stays in use, a value under it cannot be told from one that was left behind. */
static void
note_for_undo (Renaming *renaming)
{
  for (guint i = 0; i < renaming->to_new_names->len; i++) {
    const LoamRename *rename = renaming->to_new_names->pdata[i];

    if (!loam_class_has_member (rename->klass, rename->from))
      loam_store_note_rename (loam_world_get_store (renaming->world), rename->klass, rename->from,
                              rename->to);
  }
}

gboolean
renaming_finish (Renaming *renaming, StLoadReport *report, GError **error)
{
  const GArray *renames = renaming->renames;
  GArray *moves = renaming->moves;

  if (!renames)
    return TRUE;
  for (guint i = 0; i < moves->len; i++) {
    const Move *move = &g_array_index (moves, Move, i);

    set (renaming->vm, move, move->rename->from, ST_NIL);
  }
  for (guint i = 0; i < moves->len; i++)
    if (!put_back (renaming, &g_array_index (moves, Move, i), error))
      return FALSE;
  correct_added_slots (renames, report->added_slots);
  note_for_undo (renaming);
  return TRUE;
}
