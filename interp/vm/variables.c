/* Globals and class variables. Each is a binding that linked code points at. A binding is never
 * removed, only undeclared, so that a rollback can bring it back. */
#include "vm/vm.h"

StValue
st_binding_ensure (StVm *vm, GHashTable **table, StClass *owner, const char *name,
                   gboolean is_watched)
{
  if (!*table)
    *table = g_hash_table_new (g_str_hash, g_str_equal);

  StObject *binding = g_hash_table_lookup (*table, name);
  if (binding)
    return (StValue) binding;

  gboolean was_pinning = st_heap_set_pinning (&vm->heap, TRUE);
  binding = st_allocate (vm, ST_CLASS_NONE, ST_FORMAT_BINDING, ST_BINDING_SIZE);
  st_heap_set_pinning (&vm->heap, was_pinning);

  name = g_intern_string (name);
  binding->slots[ST_BINDING_VALUE] = ST_NONE;
  binding->slots[ST_BINDING_NAME] = st_int ((gint64) name);
  binding->slots[ST_BINDING_OWNER] = st_int (owner ? owner->index : ST_CLASS_NONE);
  if (is_watched)
    binding->flags |= ST_FLAG_WATCHED;
  g_hash_table_insert (*table, (char *) name, binding);
  return (StValue) binding;
}

static StValue
find_declared (GHashTable *table, const char *name)
{
  const StObject *binding = table ? g_hash_table_lookup (table, name) : NULL;
  return binding && binding->slots[ST_BINDING_VALUE] != ST_NONE ? (StValue) binding : ST_NONE;
}

static StValue
find_in_class (StVm *vm, const StClass *klass, const char *name)
{
  StValue binding = find_declared (klass->variables, name);

  for (guint i = 0; binding == ST_NONE && klass->definition->pools[i]; i++) {
    const StClass *pool = st_vm_find_class (vm, klass->definition->pools[i]);
    if (pool)
      binding = find_declared (pool->variables, name);
  }
  return binding;
}

StValue
st_binding_find (StVm *vm, StClass *klass, const char *name, gboolean from_kernel)
{
  StValue binding = ST_NONE;

  if (klass)
    klass = st_class_instance_side (klass);
  for (; klass && binding == ST_NONE; klass = klass->superclass)
    binding = find_in_class (vm, klass, name);
  if (binding == ST_NONE && !from_kernel)
    binding = find_declared (vm->world_globals, name);
  return binding != ST_NONE ? binding : find_declared (vm->kernel_globals, name);
}

gboolean
st_binding_is_constant (StVm *vm, StValue binding)
{
  const StValue *slots = st_object (binding)->slots;
  const char *name = (const char *) (StValue) st_int_value (slots[ST_BINDING_NAME]);
  const StClass *klass = g_hash_table_lookup (vm->world_classes, name);

  return slots[ST_BINDING_OWNER] == st_int (ST_CLASS_NONE)
         && ((klass && !klass->is_removed) || find_declared (vm->kernel_globals, name) == binding);
}

void
st_binding_set (StVm *vm, StValue binding, StValue value)
{
  if ((value == ST_NONE) != (st_object (binding)->slots[ST_BINDING_VALUE] == ST_NONE))
    vm->must_link = TRUE;
  st_store_slot (vm, st_object (binding), ST_BINDING_VALUE, value);
}

StValue
st_variable_get (StVm *vm, StClass *owner, const char *name)
{
  if (owner && owner->is_meta)
    return st_object_slot_named (vm, owner->other_side->value, name);

  StValue binding = find_declared (owner ? owner->variables : vm->world_globals, name);
  if (binding == ST_NONE || st_binding_is_constant (vm, binding))
    return ST_NONE;
  return st_object (binding)->slots[ST_BINDING_VALUE];
}

gboolean
st_variable_set (StVm *vm, StClass *owner, const char *name, StValue value)
{
  if (owner && (value == ST_NONE || st_variable_get (vm, owner, name) == ST_NONE))
    return FALSE;
  if (owner && owner->is_meta)
    return st_object_set_slot_named (vm, owner->other_side->value, name, value);

  StValue binding =
      st_binding_ensure (vm, owner ? &owner->variables : &vm->world_globals, owner, name, TRUE);
  if (st_binding_is_constant (vm, binding))
    return FALSE;
  st_binding_set (vm, binding, value);
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
st_vm_list_globals (StVm *vm)
{
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, vm->world_globals);
  while (g_hash_table_iter_next (&iter, &name, NULL)) {
    if (st_variable_get (vm, NULL, name) != ST_NONE)
      g_ptr_array_add (names, name);
  }
  g_ptr_array_sort (names, compare_names);
  return names;
}
