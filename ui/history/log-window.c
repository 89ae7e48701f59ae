#include "history/log-window.h"

#include "base/util.h"

void
loam_log_window_show (GtkWindow *parent, const char *log)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/history/log-window.ui");
  GtkTextBuffer *buffer = loam_builder_get (builder, "buffer");
  g_autofree char *text = g_utf8_make_valid (log, -1);
  GtkTextIter start;

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  loam_widget_unmirror_code (loam_builder_get (builder, "content"));
  loam_builder_present_window (builder, parent);
}
