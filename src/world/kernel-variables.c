#include "world/kernel-variables.h"

#include "world/copier.h"
#include "world/walk.h"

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

GArray *
kernel_variables_set_aside (StVm *vm)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  g_autoptr (Copier) copier = copier_new (&(CopyRules){ vm, vm, share_if_safe });
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (StMember));
  GArray *originals = g_array_new (FALSE, FALSE, sizeof (Original));

  for (guint i = 0; i < classes->len; i++)
    if (st_class_is_kernel (classes->pdata[i]))
      walk_add_variables (variables, classes->pdata[i]);
  for (guint i = 0; i < variables->len; i++) {
    const StMember *each = &g_array_index (variables, StMember, i);
    StValue value = st_variable_get (vm, each->klass, each->name);
    StValue copy = copier_copy (copier, value);

    g_array_append_vals (originals, &(Original){ each->klass, each->name, st_root_new (vm, value) },
                         1);
    st_variable_set (vm, each->klass, each->name, copy != ST_NONE ? copy : ST_NIL);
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
