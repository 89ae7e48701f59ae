#include "spotlight/request-entry.h"

#include "base/util.h"

struct _LoamRequestEntry {
  AdwBin parent_instance;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *placeholder;

  GPtrArray *earlier;
  guint recalled; /* How far back the text is from; 0 for the draft. */
  char *draft;
};

G_DEFINE_FINAL_TYPE (LoamRequestEntry, loam_request_entry, ADW_TYPE_BIN)

/* The placeholder keeps its room while there is text, because it sets the height of one line. */
static void
text_changed (LoamRequestEntry *self)
{
  gboolean has_text = gtk_text_buffer_get_char_count (self->buffer) > 0;

  gtk_widget_set_opacity (GTK_WIDGET (self->placeholder), has_text ? 0 : 1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->placeholder), GTK_ACCESSIBLE_STATE_HIDDEN,
                               has_text, -1);
  g_signal_emit_by_name (self, "changed");
}

char *
loam_request_entry_dup_text (LoamRequestEntry *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return g_strstrip (text);
}

void
loam_request_entry_set_text (LoamRequestEntry *self, const char *text)
{
  self->recalled = 0;
  gtk_text_buffer_set_text (self->buffer, text, -1);
}

void
loam_request_entry_set_placeholder (LoamRequestEntry *self, const char *text)
{
  gtk_label_set_text (self->placeholder, text);
}

void
loam_request_entry_set_editable (LoamRequestEntry *self, gboolean editable)
{
  gtk_text_view_set_editable (self->view, editable);
  gtk_text_view_set_cursor_visible (self->view, editable);
}

void
loam_request_entry_set_earlier (LoamRequestEntry *self, GPtrArray *texts)
{
  g_ptr_array_unref (self->earlier);
  self->earlier = texts;
  self->recalled = 0;
}

/* Within a text of several lines, the arrows move the caret until it is on the first or the last.
 */
static gboolean
caret_can_move (LoamRequestEntry *self, gboolean up)
{
  GtkTextIter caret, edge;
  GdkRectangle at_caret, at_edge;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &caret,
                                    gtk_text_buffer_get_insert (self->buffer));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &edge, up ? 0 : -1);
  gtk_text_view_get_iter_location (self->view, &caret, &at_caret);
  gtk_text_view_get_iter_location (self->view, &edge, &at_edge);
  return at_caret.y != at_edge.y;
}

static gboolean
recall (LoamRequestEntry *self, gboolean earlier)
{
  if (caret_can_move (self, earlier) || self->recalled == (earlier ? self->earlier->len : 0))
    return GDK_EVENT_PROPAGATE;
  if (self->recalled == 0)
    loam_take_string (&self->draft, loam_request_entry_dup_text (self));
  self->recalled += earlier ? 1 : -1;
  gtk_text_buffer_set_text (
      self->buffer, self->recalled > 0 ? self->earlier->pdata[self->recalled - 1] : self->draft,
      -1);
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed (LoamRequestEntry *self, guint keyval, guint keycode, GdkModifierType state,
             GtkEventController *controller)
{
  gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0
      || !gtk_text_view_get_editable (self->view)
      || !(enter || keyval == GDK_KEY_Up || keyval == GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;
  /* An input method uses these keys to choose among its candidates. */
  if (gtk_text_view_im_context_filter_keypress (
          self->view, gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_STOP;
  if (!enter)
    return recall (self, keyval == GDK_KEY_Up);
  gtk_widget_activate_action (GTK_WIDGET (self), "spotlight.send", NULL);
  return GDK_EVENT_STOP;
}

static gboolean
loam_request_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LOAM_REQUEST_ENTRY (widget)->view));
}

static void
loam_request_entry_finalize (GObject *object)
{
  LoamRequestEntry *self = LOAM_REQUEST_ENTRY (object);

  g_ptr_array_unref (self->earlier);
  g_free (self->draft);
  G_OBJECT_CLASS (loam_request_entry_parent_class)->finalize (object);
}

static void
loam_request_entry_class_init (LoamRequestEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_request_entry_finalize;
  widget_class->grab_focus = loam_request_entry_grab_focus;
  loam_signal_new (klass, "changed", G_TYPE_NONE);
  loam_widget_class_set_template (widget_class, "/spotlight/request-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamRequestEntry, view);
  gtk_widget_class_bind_template_child (widget_class, LoamRequestEntry, buffer);
  gtk_widget_class_bind_template_child (widget_class, LoamRequestEntry, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, text_changed);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
}

static void
loam_request_entry_init (LoamRequestEntry *self)
{
  self->earlier = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
