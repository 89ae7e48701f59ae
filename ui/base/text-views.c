#include "base/text-views.h"

#include <gtk/gtk.h>

/* A text view measures changed text when the main loop is idle, or when it is laid out, or at the
 * latest while it is painted. That is too late to lay out its scrollbar, which GTK then leaves out
 * of the frame, with a warning. Quick typing leaves no idle moment, so each change asks for a
 * layout. It must be a full one, since the view may find in it that its size has changed. */
static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *view = g_value_get_object (&values[0]);
  GtkTextBuffer *buffer;

  if (!GTK_IS_TEXT_VIEW (view))
    return TRUE;
  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_signal_handlers_disconnect_by_func (buffer, gtk_widget_queue_resize, view);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (gtk_widget_queue_resize), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "notify::cursor-position", G_CALLBACK (gtk_widget_queue_resize),
                           view, G_CONNECT_SWAPPED);
  return TRUE;
}

void
loam_text_views_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}
