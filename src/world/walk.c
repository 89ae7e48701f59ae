#include "world/walk.h"

GArray *
walk_list_elements (StValue object)
{
  GArray *elements = g_array_new (FALSE, FALSE, sizeof (StValue));
  StKind kind = st_kind_of (object);
  gsize count = kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP ? st_object_n_elements (object) : 0;

  for (gsize i = 0; i < count; i++) {
    StValue element = st_object_element (object, i);

    if (element != ST_NONE)
      g_array_append_val (elements, element);
  }
  return elements;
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
  StKind kind = st_kind_of (object);

  if (kind == ST_KIND_BLOCK) {
    push (stack, st_block_self (object));
    for (guint i = 0; i < st_block_n_captures (object); i++)
      push (stack, st_block_capture (object, i));
  } else if (kind != ST_KIND_CLASS && kind != ST_KIND_TRANSIENT) {
    g_autoptr (GArray) elements = walk_list_elements (object);

    for (guint i = 0; i < st_class_n_slots (st_class_of (vm, object)); i++)
      push (stack, st_object_slot (vm, object, i));
    for (guint i = 0; i < elements->len; i++)
      push (stack, g_array_index (elements, StValue, i));
  }
}

void
walk_from (StVm *vm, StValue root, GHashTable *seen, WalkFunc visit, gpointer data)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (StValue));

  push (stack, root);
  while (stack->len > 0) {
    StValue value = g_array_index (stack, StValue, stack->len - 1);

    g_array_set_size (stack, stack->len - 1);
    if (g_hash_table_add (seen, GSIZE_TO_POINTER (value)) && visit (value, data))
      push_parts (vm, stack, value);
  }
}
