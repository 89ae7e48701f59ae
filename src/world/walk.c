#include "world/walk.h"

#include "loam-ids.h"

static void
add (GArray *values, StValue value)
{
  if (value != ST_NONE)
    g_array_append_val (values, value);
}

static GArray *
add_elements (GArray *values, StValue object)
{
  StKind kind = st_kind_of (object);
  gsize count = kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP ? st_object_n_elements (object) : 0;

  for (gsize i = 0; i < count; i++)
    add (values, st_object_element (object, i));
  return values;
}

GArray *
walk_list_elements (StValue object)
{
  return add_elements (g_array_new (FALSE, FALSE, sizeof (StValue)), object);
}

GArray *
walk_list_parts (StVm *vm, StValue object)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (StValue));
  StKind kind = st_kind_of (object);

  if (kind == ST_KIND_BLOCK) {
    add (parts, st_block_self (object));
    for (guint i = 0; i < st_block_n_captures (object); i++)
      add (parts, st_block_capture (object, i));
  } else if (kind != ST_KIND_CLASS && kind != ST_KIND_TRANSIENT) {
    for (guint i = 0; i < st_class_n_slots (st_class_of (vm, object)); i++)
      add (parts, st_object_slot (vm, object, i));
    add_elements (parts, object);
  }
  return parts;
}

static void
push (GArray *stack, StValue value)
{
  if (value != ST_NONE && st_kind_of (value) >= ST_KIND_CLASS)
    g_array_append_val (stack, value);
}

static void
push_parts (StVm *vm, GArray *stack, StValue object)
{
  g_autoptr (GArray) parts = walk_list_parts (vm, object);

  for (guint i = 0; i < parts->len; i++)
    push (stack, g_array_index (parts, StValue, i));
}

void
walk_from (StVm *vm, StValue root, GHashTable *seen, WalkFunc visit, gpointer data)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (StValue));

  push (stack, root);
  while (stack->len > 0) {
    StValue value = g_array_index (stack, StValue, stack->len - 1);

    g_array_set_size (stack, stack->len - 1);
    if (loam_id_set_add (seen, value) && (!visit || visit (value, data)))
      push_parts (vm, stack, value);
  }
}

gboolean
walk_same_elements (StValue one, StValue other)
{
  gboolean same = st_object_n_elements (one) == st_object_n_elements (other);

  for (gsize i = 0; same && i < st_object_n_elements (one); i++)
    same = st_object_element (one, i) == st_object_element (other, i);
  return same;
}

/* Answers whether the value had a replacement. */
static gboolean
replace (GHashTable *replacements, StValue *value)
{
  gpointer other = g_hash_table_lookup (replacements, GSIZE_TO_POINTER (*value));

  if (other)
    *value = GPOINTER_TO_SIZE (other);
  return other != NULL;
}

void
walk_replace_parts (StVm *vm, StValue object, GHashTable *replacements)
{
  StKind kind = st_kind_of (object);
  g_autoptr (GArray) elements = walk_list_elements (object);
  gboolean changed = FALSE;

  if (kind == ST_KIND_CLASS || kind == ST_KIND_BLOCK || kind == ST_KIND_TRANSIENT)
    return;
  for (guint i = 0; i < st_class_n_slots (st_class_of (vm, object)); i++) {
    StValue value = st_object_slot (vm, object, i);

    if (replace (replacements, &value))
      st_object_set_slot (vm, object, i, value);
  }
  for (guint i = 0; i < elements->len; i++)
    changed |= replace (replacements, &g_array_index (elements, StValue, i));
  if (changed)
    st_object_set_elements (vm, object, (StValue *) (gpointer) elements->data, elements->len);
}

void
walk_add_variables (GArray *variables, StClass *klass)
{
  StClass *side = st_class_class_side (klass);

  for (const char *const *name = st_class_definition (klass)->class_variables; *name; name++)
    g_array_append_vals (variables, &(StMember){ klass, *name }, 1);
  for (const char *const *name = st_class_slot_names (side); *name; name++)
    g_array_append_vals (variables, &(StMember){ side, *name }, 1);
}

GArray *
walk_list_variables (StVm *vm)
{
  GArray *variables = g_array_new (FALSE, FALSE, sizeof (StMember));
  g_autoptr (GPtrArray) globals = st_vm_list_globals (vm);
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);

  for (guint i = 0; i < globals->len; i++)
    g_array_append_vals (variables, &(StMember){ NULL, g_intern_string (globals->pdata[i]) }, 1);
  for (guint i = 0; i < classes->len; i++)
    if (!st_class_is_kernel (classes->pdata[i]))
      walk_add_variables (variables, classes->pdata[i]);
  return variables;
}
