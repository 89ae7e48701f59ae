#include "history/log-window.h"

#include "base/compat.h"
#include "base/util.h"

struct _LoamLogWindow {
  AdwWindow parent_instance;
  GtkWidget *header_bar;
  GtkWidget *scroller;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (LoamLogWindow, loam_log_window, ADW_TYPE_WINDOW)

static void
loam_log_window_class_init (LoamLogWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/history/log-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamLogWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamLogWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamLogWindow, buffer);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
loam_log_window_init (LoamLogWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));
  adw_window_set_content (ADW_WINDOW (self),
                          loam_compat_toolbar_view_new (self->header_bar, self->scroller));
}

void
loam_log_window_show (GtkWindow *parent, const char *log)
{
  LoamLogWindow *self = g_object_new (LOAM_TYPE_LOG_WINDOW, "transient-for", parent, NULL);
  g_autofree char *text = g_utf8_make_valid (log, -1);
  GtkTextIter start;

  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  gtk_window_present (GTK_WINDOW (self));
}
