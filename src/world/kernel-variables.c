#include "world/kernel-variables.h"

#include "world/copier.h"

typedef struct {
  StClass *owner;
  const char *name;
  StRoot *value;
} Original;

static StValue
share_if_safe (StValue object, gpointer unused)
{
  return st_object_id (object) != 0 || st_object_is_read_only (object) ? object : ST_NONE;
}

static void
set_aside (StVm *vm, Copier *copier, StClass *owner, const char *const *names, GArray *originals)
{
  for (; *names; names++) {
    StValue value = st_variable_get (vm, owner, *names);
    StValue copy = copier_copy (copier, value);

    g_array_append_vals (originals, &(Original){ owner, *names, st_root_new (vm, value) }, 1);
    st_variable_set (vm, owner, *names, copy != ST_NONE ? copy : ST_NIL);
  }
}

GArray *
kernel_variables_set_aside (StVm *vm)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  g_autoptr (Copier) copier = copier_new (&(CopyRules){ vm, vm, share_if_safe });
  GArray *originals = g_array_new (FALSE, FALSE, sizeof (Original));

  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];
    const StClassDefinition *definition = st_class_definition (klass);

    if (st_class_is_kernel (klass)) {
      set_aside (vm, copier, klass, definition->class_variables, originals);
      set_aside (vm, copier, st_class_class_side (klass), definition->class_slots, originals);
    }
  }
  return originals;
}

void
kernel_variables_put_back (StVm *vm, GArray *originals)
{
  for (guint i = 0; i < originals->len; i++) {
    const Original *original = &g_array_index (originals, Original, i);

    st_variable_set (vm, original->owner, original->name, st_root_get (original->value));
    st_root_free (original->value);
  }
  g_array_unref (originals);
}
