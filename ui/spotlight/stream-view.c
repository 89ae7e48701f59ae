#include "spotlight/stream-view.h"

#include "base/util.h"

struct _LoamStreamView {
  AdwBin parent_instance;
  GtkAdjustment *adjustment;
  GtkTextBuffer *buffer;

  GtkTextMark *step_start;
  LoamProgressKind last_kind;
  gboolean following; /* The user has not scrolled back to read. */
};

G_DEFINE_FINAL_TYPE (LoamStreamView, loam_stream_view, ADW_TYPE_BIN)

static double
get_end (LoamStreamView *self)
{
  return gtk_adjustment_get_upper (self->adjustment)
         - gtk_adjustment_get_page_size (self->adjustment);
}

static void
follow_end (LoamStreamView *self)
{
  if (self->following)
    gtk_adjustment_set_value (self->adjustment, get_end (self));
}

static void
scrolled (LoamStreamView *self)
{
  self->following = gtk_adjustment_get_value (self->adjustment) >= get_end (self) - 1;
}

static void
append (LoamStreamView *self, LoamProgressKind kind, const char *text)
{
  const char *tag = kind == LOAM_PROGRESS_CODE       ? "code"
                    : kind == LOAM_PROGRESS_THINKING ? "thinking"
                                                     : NULL;
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (kind != self->last_kind && !gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert_with_tags_by_name (
        self->buffer, &end, gtk_text_iter_starts_line (&end) ? "\n" : "\n\n", -1, "gap", NULL);
  gtk_text_buffer_insert_with_tags_by_name (self->buffer, &end, text, -1, tag, NULL);
  self->last_kind = kind;
}

void
loam_stream_view_add (LoamStreamView *self, LoamProgressKind kind, const char *text)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &start, self->step_start);
  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (kind == LOAM_PROGRESS_STEP)
    gtk_text_buffer_move_mark (self->buffer, self->step_start, &end);
  else if (kind == LOAM_PROGRESS_DISCARD)
    gtk_text_buffer_delete (self->buffer, &start, &end);
  else if (kind == LOAM_PROGRESS_RESULT)
    self->last_kind = kind; /* It is for the model; what follows starts a new paragraph. */
  else if (*text != '\0')
    append (self, kind, text);
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_text_buffer_get_char_count (self->buffer) > 0);
}

void
loam_stream_view_clear (LoamStreamView *self)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  self->following = TRUE;
}

static void
loam_stream_view_class_init (LoamStreamViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/spotlight/stream-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamStreamView, adjustment);
  gtk_widget_class_bind_template_child (widget_class, LoamStreamView, buffer);
  gtk_widget_class_bind_template_callback (widget_class, follow_end);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
}

static void
loam_stream_view_init (LoamStreamView *self)
{
  g_autoptr (PangoTabArray) tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, 24);
  GtkTextIter start;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  gtk_text_buffer_create_tag (self->buffer, "code", "family", "Monospace", "scale",
                              PANGO_SCALE_SMALL, "tabs", tabs, "direction", GTK_TEXT_DIR_LTR, NULL);
  gtk_text_buffer_create_tag (self->buffer, "thinking", "style", PANGO_STYLE_ITALIC, "scale",
                              PANGO_SCALE_SMALL, NULL);
  gtk_text_buffer_create_tag (self->buffer, "gap", "scale", .5, NULL);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  self->step_start = gtk_text_buffer_create_mark (self->buffer, NULL, &start, TRUE);
  self->following = TRUE;
}
