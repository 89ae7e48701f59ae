/* Changing the shape of a class under its instances. Each instance gets a replacement with the same
 * identity, and a full collection then points everything at those. */
#include "vm/elements.h"

typedef struct {
  StVm *vm;
  GHashTable *layouts; /* Class to its former layout, for those that changed. */
  GPtrArray *found;
} Reshape;

static gboolean
same_layout (const StLayout *a, const StLayout *b)
{
  return a->format == b->format && a->keys == b->keys && a->n_slots == b->n_slots
         && memcmp (a->names, b->names, a->n_slots * sizeof *a->names) == 0;
}

static gboolean
update_layouts (Reshape *self, StClass *klass)
{
  StLayout layout = st_class_compute_layout (self->vm, klass);
  gboolean is_new = klass->value == ST_NONE;
  gboolean has_instances = !is_new && (klass->had_instances || klass->is_meta);

  if (same_layout (&layout, &klass->layout))
    return FALSE;
  g_hash_table_insert (self->layouts, klass, g_memdup2 (&klass->layout, sizeof layout));
  klass->layout = layout;
  for (guint i = 1; !is_new && i < self->vm->n_classes; i++) {
    if (self->vm->classes[i]->superclass == klass)
      has_instances |= update_layouts (self, self->vm->classes[i]);
  }
  return has_instances;
}

static void
find_outdated (gpointer object, gpointer data)
{
  Reshape *self = data;
  if (g_hash_table_contains (self->layouts, st_class_of (self->vm, (StValue) object)))
    g_ptr_array_add (self->found, object);
}

static StObject *
new_like (StVm *vm, StObject *object, StClass *klass)
{
  StElements elements = st_elements_of ((StValue) object);

  if (klass->is_meta)
    return st_class_make_value (vm, klass->other_side);

  StObject *copy = st_object (st_object_new (vm, klass, elements.count));
  if (st_format_is_list (copy->format) && copy->format == object->format)
    memcpy (copy->slots, object->slots, ST_LIST_N_HIDDEN * sizeof (StValue));
  else if (copy->format <= ST_FORMAT_SLOTS_ARRAY && object->format <= ST_FORMAT_SLOTS_ARRAY)
    st_elements_copy (st_elements_of ((StValue) copy), 0, elements, 0,
                      st_object_n_elements ((StValue) copy));
  return copy;
}

static void
migrate (Reshape *self, StObject *object)
{
  StClass *klass = st_class_of (self->vm, (StValue) object);
  const StLayout *old = g_hash_table_lookup (self->layouts, klass);
  StObject *copy = new_like (self->vm, object, klass);

  for (guint i = 0; i < klass->layout.n_slots; i++) {
    int index = st_layout_find (old, klass->layout.names[i]);
    if (index >= 0)
      copy->slots[klass->layout.n_hidden + i] = object->slots[old->n_hidden + index];
  }
  st_object_replace (object, copy);
}

/* Code reads the slots of self by their places in its own class. When self no longer inherits from
 * that class, it gets a blank instance to work on instead. */
static StValue
fitting_self (StVm *vm, const StCode *code, StValue receiver)
{
  StClass *klass = code->method->klass;

  if (st_is_kind_of (vm, receiver, klass))
    return receiver;
  if (klass->is_meta)
    return klass->other_side->value;
  StValue blank = st_object_new (vm, klass, 0);
  return blank != ST_NONE ? blank : receiver;
}

static void
find_block (gpointer object, gpointer blocks)
{
  if (st_has_format ((StValue) object, ST_FORMAT_BLOCK))
    g_ptr_array_add (blocks, object);
}

static void
replace_unfit_receivers (StVm *vm)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new ();

  st_vm_collect (vm);
  st_heap_each (&vm->heap, find_block, blocks);
  for (guint i = 0; i < blocks->len; i++) {
    StObject *block = g_ptr_array_index (blocks, i);
    StValue self = fitting_self (vm, st_block_code ((StValue) block), block->slots[ST_BLOCK_SELF]);
    st_store_unlogged (vm, block, ST_BLOCK_SELF, self);
  }
  for (GList *link = vm->processes.head; link; link = link->next) {
    StProcess *process = link->data;
    for (StCursor at = st_cursor_at_top (process); st_cursor_is_valid (at);
         at = st_cursor_caller (at))
      at.registers[0] = fitting_self (vm, st_frame_code (at.registers), at.registers[0]);
    process->dirty = TRUE;
  }
}

void
st_class_reshape (StVm *vm, StClass *klass, gboolean superclass_changed)
{
  g_autoptr (GHashTable) layouts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  Reshape self = { vm, layouts, found };
  gboolean has_instances = update_layouts (&self, klass);
  gboolean was_unlimited = vm->heap.unlimited;

  has_instances |= update_layouts (&self, klass->other_side);
  if (klass->value == ST_NONE) {
    klass->value = (StValue) st_class_make_value (vm, klass);
    klass->other_side->value = (StValue) st_class_make_value (vm, klass->other_side);
  }

  vm->heap.unlimited = TRUE;
  if (has_instances) {
    st_vm_collect (vm);
    st_heap_each (&vm->heap, find_outdated, &self);
  }
  for (guint i = 0; i < found->len; i++)
    migrate (&self, g_ptr_array_index (found, i));
  if (found->len > 0)
    st_vm_collect (vm);
  if (superclass_changed)
    replace_unfit_receivers (vm);
  vm->heap.unlimited = was_unlimited;
}
