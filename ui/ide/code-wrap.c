#include "ide/code-wrap.h"

#define TAB_COLUMNS 4
/* Lines that are nested deeper would have no room left. */
#define N_DEPTHS 5

static const char *const tag_names[N_DEPTHS] = { "depth-0", "depth-1", "depth-2", "depth-3",
                                                 "depth-4" };

static guint
measure_depth (GtkTextIter iter)
{
  guint columns = 0;

  for (gunichar c; (c = gtk_text_iter_get_char (&iter)) == ' ' || c == '\t';
       gtk_text_iter_forward_char (&iter))
    columns += c == '\t' ? TAB_COLUMNS : 1;
  return MIN (columns / TAB_COLUMNS, N_DEPTHS - 1);
}

static void
tag_line (GtkTextBuffer *buffer, int line)
{
  GtkTextIter start, end;
  guint depth;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line);
  gtk_text_buffer_get_iter_at_line (buffer, &end, line + 1);
  depth = measure_depth (start);
  for (guint other = 0; other < N_DEPTHS; other++)
    if (other != depth)
      gtk_text_buffer_remove_tag_by_name (buffer, tag_names[other], &start, &end);
  gtk_text_buffer_apply_tag_by_name (buffer, tag_names[depth], &start, &end);
}

static void
text_inserted (GtkTextBuffer *buffer, GtkTextIter *end, const char *text, int length)
{
  GtkTextIter start = *end;

  gtk_text_iter_backward_chars (&start, (int) g_utf8_strlen (text, length));
  for (int line = gtk_text_iter_get_line (&start); line <= gtk_text_iter_get_line (end); line++)
    tag_line (buffer, line);
}

static void
text_deleted (GtkTextBuffer *buffer, GtkTextIter *start)
{
  tag_line (buffer, gtk_text_iter_get_line (start));
}

/* The font is not known until the view is shown. A negative indent is one for all but the first
 * row. */
static void
measure_tags (GtkTextView *view)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (view));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), "  ");
  int half_tab;

  pango_layout_get_pixel_size (layout, &half_tab, NULL);
  for (int depth = 0; depth < N_DEPTHS; depth++)
    g_object_set (gtk_text_tag_table_lookup (tags, tag_names[depth]), "indent",
                  -half_tab * (2 * depth + 1), NULL);
}

void
loam_code_wrap_attach (GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  for (guint depth = 0; depth < N_DEPTHS; depth++)
    gtk_text_buffer_create_tag (buffer, tag_names[depth], NULL);
  g_signal_connect_after (buffer, "insert-text", G_CALLBACK (text_inserted), NULL);
  g_signal_connect_after (buffer, "delete-range", G_CALLBACK (text_deleted), NULL);
  g_signal_connect (view, "map", G_CALLBACK (measure_tags), NULL);
}
