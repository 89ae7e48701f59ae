/* The primitive of AgentPen. A sketch is rendered whole for each point that is added to it, and
 * most of that time would go into copying its points. */
#include "view/node-values.h"
#include "view/views-private.h"

/* It fails for anything but an array or a list of points, and the method then handles that. */
StValue
views_list_coordinates (StVm *vm, const StValue *args)
{
  const StClass *point_class = st_vm_find_kernel_class (vm, "Point");
  gsize count = length_of (args[1]);
  g_autofree StValue *coordinates = g_new (StValue, 2 * count);

  for (gsize i = 0; i < count; i++) {
    StValue point = st_object_element (args[1], i);

    if (point == ST_NONE || st_class_of (vm, point) != point_class)
      return ST_NONE;
    coordinates[2 * i] = st_object_slot (vm, point, 0);
    coordinates[2 * i + 1] = st_object_slot (vm, point, 1);
  }
  return count > 0 ? st_array_new (vm, coordinates, 2 * count) : ST_NONE;
}
