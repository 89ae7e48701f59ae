/* Copying a card's object, so that changing the copy leaves the original alone.
 *
 * Everything that it reaches is copied, except literals and named things: other cards, classes, and
 * the values of globals and class variables. */
#include "world/copier.h"
#include "world/world-private.h"

typedef struct {
  LoamWorld *world;
  StValue card;
  GHashTable *named;
} Original;

static void
note_named (Original *original, StValue value)
{
  g_hash_table_add (original->named, GSIZE_TO_POINTER (value));
}

static void
note_named_values (Original *original)
{
  StVm *vm = original->world->vm;
  g_autoptr (GPtrArray) globals = st_vm_list_globals (vm);
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);

  for (guint i = 0; i < globals->len; i++)
    note_named (original, st_variable_get (vm, NULL, globals->pdata[i]));
  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];
    const StClassDefinition *definition = st_class_definition (klass);

    if (st_class_is_kernel (klass))
      continue;
    for (const char *const *name = definition->class_variables; *name; name++)
      note_named (original, st_variable_get (vm, klass, *name));
    for (const char *const *name = definition->class_slots; *name; name++)
      note_named (original, st_variable_get (vm, st_class_class_side (klass), *name));
  }
}

static StValue
share (StValue object, gpointer data)
{
  const Original *original = data;
  gboolean has_name = g_hash_table_contains (original->named, GSIZE_TO_POINTER (object))
                      || loam_world_find_card (original->world, object) != 0;

  return st_object_is_read_only (object) || (has_name && object != original->card) ? object
                                                                                   : ST_NONE;
}

StValue
world_copy_card (LoamWorld *world, StValue object)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  Original original = { world, object, named };
  g_autoptr (Copier) copier =
      copier_new (&(CopyRules){ world->vm, world->vm, share, .data = &original });

  note_named_values (&original);

  StValue copy = copier_copy (copier, object);

  return copy == object ? ST_NONE : copy;
}
