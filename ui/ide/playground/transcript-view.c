#include "ide/playground/transcript-view.h"

#include "base/util.h"
#include "loam-playground.h"

/* Output gathers for this long, so that a loop that prints leaves the window time for its keys. */
#define GATHER_MS 80
#define MAX_CHARS 100000
#define MAX_LINES 2000

/* GTK lays a whole line out again whenever it grows, so very long lines are split. */
#define MAX_LINE_CHARS 2000

struct _LoamTranscriptView {
  AdwBin parent_instance;
  GtkTextView *view;
  LoamSession *session;
  GtkTextMark *end;
  guint source;
};

G_DEFINE_FINAL_TYPE (LoamTranscriptView, loam_transcript_view, ADW_TYPE_BIN)

static void
append (GtkTextBuffer *buffer, const char *text)
{
  g_autoptr (GString) broken = g_string_new (NULL);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  for (int column = gtk_text_iter_get_line_offset (&end); *text != '\0';
       text = g_utf8_next_char (text)) {
    column = *text == '\n' ? 0 : column + 1;
    if (column > MAX_LINE_CHARS) {
      g_string_append_c (broken, '\n');
      column = 1;
    }
    g_string_append_unichar (broken, g_utf8_get_char (text));
  }
  gtk_text_buffer_insert (buffer, &end, broken->str, (int) broken->len);
}

static void
drop_oldest (GtkTextBuffer *buffer)
{
  GtkTextIter start, by_lines, by_chars;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_get_iter_at_line (buffer, &by_lines,
                                    MAX (gtk_text_buffer_get_line_count (buffer) - MAX_LINES, 0));
  gtk_text_buffer_get_iter_at_offset (buffer, &by_chars,
                                      MAX (gtk_text_buffer_get_char_count (buffer) - MAX_CHARS, 0));
  gtk_text_iter_order (&by_lines, &by_chars);
  gtk_text_buffer_delete (buffer, &start, &by_chars);
}

static gboolean
take_output (gpointer data)
{
  LoamTranscriptView *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  g_autofree char *text = loam_session_take_output (self->session);

  self->source = 0;
  append (buffer, text);
  drop_oldest (buffer);
  /* Do not scroll while the text has the focus, since the user is reading it. */
  if (!gtk_widget_has_focus (GTK_WIDGET (self->view)))
    gtk_text_view_scroll_mark_onscreen (self->view, self->end);
  return G_SOURCE_REMOVE;
}

static void
on_output (gpointer data)
{
  LoamTranscriptView *self = data;

  if (self->source == 0)
    self->source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, GATHER_MS, take_output, self, NULL);
}

void
loam_transcript_view_set_session (LoamTranscriptView *self, LoamSession *session)
{
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->session)
    loam_session_watch_output (self->session, NULL, NULL);
  self->session = session;
  if (session) {
    loam_session_watch_output (session, on_output, self);
    on_output (self);
  }
}

void
loam_transcript_view_clear (LoamTranscriptView *self)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), "", 0);
}

static void
loam_transcript_view_class_init (LoamTranscriptViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/ide/playground/transcript-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamTranscriptView, view);
}

static void
loam_transcript_view_init (LoamTranscriptView *self)
{
  GtkTextIter end;

  gtk_widget_init_template (GTK_WIDGET (self));
  loam_widget_unmirror_code (GTK_WIDGET (self));

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  gtk_text_buffer_get_end_iter (buffer, &end);
  self->end = gtk_text_buffer_create_mark (buffer, NULL, &end, FALSE);
}
