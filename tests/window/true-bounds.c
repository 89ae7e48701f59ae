/* Preloaded into the window by its tests, where GTK is 4.10 or later.
 *
 * Those versions tell the accessibility bus a widget's place without the padding of its ancestors,
 * so a click aimed by it misses. This makes them answer as GTK 4.8 does: the widget's content, from
 * the window's. Nothing else in GTK reads these bounds. */
#include <dlfcn.h>
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)
static graphene_point_t
find_origin (GtkWidget *widget)
{
  GtkRoot *root = widget ? gtk_widget_get_root (widget) : NULL;
  graphene_point_t zero = { 0, 0 }, origin;

  if (!root || !gtk_widget_compute_point (widget, GTK_WIDGET (root), &zero, &origin))
    return zero;
  return origin;
}

static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  graphene_point_t own = find_origin (widget);
  graphene_point_t parent = find_origin (gtk_widget_get_parent (widget));

  *x = (int) own.x - (int) parent.x;
  *y = (int) own.y - (int) parent.y;
  *width = gtk_widget_get_width (widget);
  *height = gtk_widget_get_height (widget);
  return TRUE;
}

/* Subclasses copy the interface when they are first used, which is later. */
__attribute__ ((constructor)) static void
install (void)
{
  GtkAccessibleInterface *interface;

  if (!dlsym (RTLD_DEFAULT, "gtk_widget_get_type"))
    return;
  interface = g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
  interface->get_bounds = get_bounds;
}
#endif
