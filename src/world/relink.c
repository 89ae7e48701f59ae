#include "world/relink.h"

#include "world/world-private.h"

static void
relink_elements (StVm *vm, StValue holder, StValue from, StValue to)
{
  gsize length = st_object_n_elements (holder);
  gsize first = 0;

  while (first < length && st_object_element (holder, first) != from)
    first++;
  if (first == length)
    return;

  g_autofree StValue *elements = g_new (StValue, length);
  gsize count = 0;

  for (gsize i = 0; i < length; i++) {
    StValue element = st_object_element (holder, i);

    if (element != ST_NONE)
      elements[count++] = element == from ? to : element;
  }
  st_object_set_elements (vm, holder, elements, count);
}

/* A block's copied captures are immutable, so they are skipped. */
static void
relink_objects (StVm *vm, StValue from, StValue to)
{
  g_autoptr (GArray) ids = st_vm_list_ids (vm);

  for (guint i = 0; i < ids->len; i++) {
    StValue holder = st_vm_object_with_id (vm, g_array_index (ids, guint64, i));
    StKind kind = st_kind_of (holder);

    if (kind == ST_KIND_BLOCK || kind == ST_KIND_TRANSIENT)
      continue;
    for (guint slot = 0; slot < st_class_n_slots (st_class_of (vm, holder)); slot++)
      if (st_object_slot (vm, holder, slot) == from)
        st_object_set_slot (vm, holder, slot, to);
    if (kind >= ST_KIND_ARRAY && kind <= ST_KIND_MAP)
      relink_elements (vm, holder, from, to);
  }
}

static void
relink_variables (StVm *vm, StClass *owner, const char *const *names, StValue from, StValue to)
{
  for (; *names; names++)
    if (st_variable_get (vm, owner, *names) == from)
      st_variable_set (vm, owner, *names, to);
}

void
world_relink (LoamWorld *world, gint64 id, StValue object, const Card *copy)
{
  StVm *vm = world->vm;
  StValue to = st_root_get (copy->object);
  g_autoptr (GArray) cards = canvas_list (world->canvas, NULL);
  g_autoptr (GPtrArray) globals = st_vm_list_globals (vm);
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);

  for (guint i = 0; i < cards->len; i++)
    if (canvas_lookup (world->canvas, g_array_index (cards, gint64, i))->plan.watched == id)
      canvas_edit (world->canvas, g_array_index (cards, gint64, i))->plan.watched = copy->id;
  if (object == ST_NONE)
    return;

  relink_objects (vm, object, to);
  g_ptr_array_add (globals, NULL);
  relink_variables (vm, NULL, (const char *const *) globals->pdata, object, to);
  for (guint i = 0; i < classes->len; i++) {
    StClass *klass = classes->pdata[i];

    if (st_class_is_kernel (klass))
      continue;
    relink_variables (vm, klass, st_class_definition (klass)->class_variables, object, to);
    relink_variables (vm, st_class_class_side (klass), st_class_definition (klass)->class_slots,
                      object, to);
  }
}
