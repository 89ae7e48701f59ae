#include "code/used-classes.h"

static void
add_class (GPtrArray *classes, StClass *klass)
{
  if (klass && !st_class_is_kernel (klass) && !g_ptr_array_find (classes, klass, NULL))
    g_ptr_array_add (classes, klass);
}

GPtrArray *
loam_list_named_classes (StVm *vm, StClass *side)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, side);
  GPtrArray *classes = g_ptr_array_new ();

  for (guint i = 0; i < methods->len; i++) {
    g_autoptr (GArray) references = st_method_references (vm, methods->pdata[i]);

    for (guint j = 0; j < references->len; j++) {
      const StReference *reference = &g_array_index (references, StReference, j);
      StClass *named =
          reference->kind == ST_REFERENCE_GLOBAL ? st_vm_find_class (vm, reference->name) : NULL;

      if (named)
        g_ptr_array_add (classes, named);
    }
  }
  return classes;
}

static void
add_named_classes (StVm *vm, GPtrArray *classes, StClass *side, LoamClassTest is_border,
                   gpointer data)
{
  g_autoptr (GPtrArray) named = loam_list_named_classes (vm, side);

  for (guint i = 0; i < named->len; i++)
    if (!is_border || !is_border (named->pdata[i], data))
      add_class (classes, named->pdata[i]);
}

GPtrArray *
loam_list_used_classes (StVm *vm, StClass *klass, LoamClassTest is_border, gpointer data)
{
  GPtrArray *classes = g_ptr_array_new ();

  add_class (classes, klass);
  for (guint i = 0; i < classes->len; i++) {
    add_class (classes, st_class_superclass (classes->pdata[i]));
    add_named_classes (vm, classes, classes->pdata[i], is_border, data);
    add_named_classes (vm, classes, st_class_class_side (classes->pdata[i]), is_border, data);
  }
  g_ptr_array_remove (classes, klass);
  return classes;
}
