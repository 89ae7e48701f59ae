/* Copying a card's object, so that changing the copy leaves the original alone.
 *
 * Everything that it reaches is copied, blocks and their variables too, up to what has a name of
 * its own: other cards, classes, and the values of globals and class variables. Nothing collects
 * meanwhile, so values can be keys. */
#include "st-singletons.h"
#include "world/world-private.h"

typedef struct {
  LoamWorld *world;
  StValue card;
  GHashTable *copies; /* An original -> its copy, or itself if it is shared. */
  GArray *unfilled;   /* Of StValue: originals whose copies are still empty. */
  gboolean failed;
} Copier;

static void
share (Copier *copier, StValue value)
{
  if (value != copier->card)
    g_hash_table_add (copier->copies, GSIZE_TO_POINTER (value));
}

static void
share_named_values (Copier *copier)
{
  StVm *vm = copier->world->vm;
  g_autoptr (GPtrArray) globals = st_vm_list_globals (vm);
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);

  for (guint i = 0; i < globals->len; i++)
    share (copier, st_variable_get (vm, NULL, globals->pdata[i]));
  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];
    const StClassDefinition *definition = st_class_definition (klass);

    if (st_class_is_kernel (klass))
      continue;
    for (const char *const *name = definition->class_variables; *name != NULL; name++)
      share (copier, st_variable_get (vm, klass, *name));
    for (const char *const *name = definition->class_slots; *name != NULL; name++)
      share (copier, st_variable_get (vm, st_class_class_side (klass), *name));
  }
}

static StValue
empty_block (StVm *vm, StValue block)
{
  guint count = st_block_n_captures (block);
  g_autofree StCapture *captures = g_new (StCapture, count + 1);
  g_autofree char *source = st_block_source (block);

  for (guint i = 0; i < count; i++)
    captures[i] = (StCapture){ st_block_capture_name (block, i),
                               st_kind_of (st_block_capture (block, i)) == ST_KIND_CELL };
  return st_block_new (vm, source, st_block_class (block), captures, count, NULL);
}

static StValue
empty_copy (StVm *vm, StValue value)
{
  StKind kind = st_kind_of (value);

  if (kind == ST_KIND_BLOCK)
    return empty_block (vm, value);
  if (kind == ST_KIND_CELL)
    return st_cell_new (vm, ST_NIL);
  return st_object_new (vm, st_class_of (vm, value),
                        kind == ST_KIND_OBJECT ? 0 : st_object_n_elements (value));
}

static StValue
copy_of (Copier *copier, StValue value)
{
  if (st_kind_of (value) < ST_KIND_OBJECT || st_object_is_read_only (value)
      || st_singleton_name (copier->world->vm, value) != NULL
      || (value != copier->card && loam_world_find_card (copier->world, value) != 0))
    return value;

  StValue copy = GPOINTER_TO_SIZE (g_hash_table_lookup (copier->copies, GSIZE_TO_POINTER (value)));

  if (copy != ST_NONE)
    return copy;
  copy = empty_copy (copier->world->vm, value);
  if (copy == ST_NONE) {
    copier->failed = TRUE;
    return value;
  }
  g_hash_table_insert (copier->copies, GSIZE_TO_POINTER (value), GSIZE_TO_POINTER (copy));
  if (st_kind_of (value) != ST_KIND_TRANSIENT)
    g_array_append_val (copier->unfilled, value);
  return copy;
}

static void
fill_block (Copier *copier, StValue block, StValue copy)
{
  StVm *vm = copier->world->vm;

  st_block_set_self (vm, copy, copy_of (copier, st_block_self (block)));
  for (guint i = 0; i < st_block_n_captures (block); i++)
    st_block_set_capture (vm, copy, st_block_capture_name (block, i),
                          copy_of (copier, st_block_capture (block, i)));
}

static void
fill_elements (Copier *copier, StValue original, StValue copy)
{
  gsize length = st_object_n_elements (original);
  g_autofree StValue *elements = g_new (StValue, length + 1);
  gsize count = 0;

  for (gsize i = 0; i < length; i++)
    if (st_object_element (original, i) != ST_NONE)
      elements[count++] = copy_of (copier, st_object_element (original, i));
  if (!st_object_set_elements (copier->world->vm, copy, elements, count))
    copier->failed = TRUE;
}

static void
fill (Copier *copier, StValue original)
{
  StVm *vm = copier->world->vm;
  StValue copy = copy_of (copier, original);
  StKind kind = st_kind_of (original);

  if (kind == ST_KIND_BLOCK) {
    fill_block (copier, original, copy);
    return;
  }
  for (guint i = 0; i < st_class_n_slots (st_class_of (vm, original)); i++)
    st_object_set_slot (vm, copy, i, copy_of (copier, st_object_slot (vm, original, i)));
  if (kind != ST_KIND_OBJECT && kind != ST_KIND_CELL)
    fill_elements (copier, original, copy);
}

StValue
world_copy_card (LoamWorld *world, StValue object)
{
  g_autoptr (GHashTable) copies = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) unfilled = g_array_new (FALSE, FALSE, sizeof (StValue));
  Copier copier = { world, object, copies, unfilled };

  share_named_values (&copier);

  StValue copy = copy_of (&copier, object);

  for (guint i = 0; i < unfilled->len && !copier.failed; i++)
    fill (&copier, g_array_index (unfilled, StValue, i));
  return copier.failed || copy == object ? ST_NONE : copy;
}
