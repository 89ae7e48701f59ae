#include "base/caret.h"

#define WATCH "loam-caret-watch"

struct LoamCaretWatch {
  GtkWidget *widget;
  LoamShowCaretFunc show;
  gboolean is_typing;
  guint idle;
};

/* A field of one line scrolls to its own caret, so all of it counts. */
static graphene_rect_t
locate_caret (GtkWidget *focus)
{
  GdkRectangle caret = { 0, 0, gtk_widget_get_width (focus), gtk_widget_get_height (focus) };

  if (GTK_IS_TEXT_VIEW (focus)) {
    gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (focus), NULL, &caret, NULL);
    gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (focus), GTK_TEXT_WINDOW_WIDGET, caret.x,
                                           caret.y, &caret.x, &caret.y);
    /* The view may not have scrolled to it yet. */
    caret.x = CLAMP (caret.x, 0, gtk_widget_get_width (focus));
    caret.y = MAX (MIN (caret.y, gtk_widget_get_height (focus) - caret.height), 0);
  }
  return GRAPHENE_RECT_INIT (caret.x, caret.y, MAX (caret.width, 1), caret.height);
}

/* The current cell of a grid is kept in sight too. */
static gboolean
has_caret (GtkWidget *focus)
{
  return GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)
         || (focus
             && gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus))
                    == GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
show_caret (gpointer data)
{
  LoamCaretWatch *watch = data;
  GtkRoot *root = gtk_widget_get_root (watch->widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  watch->idle = 0;
  if (watch->is_typing && has_caret (focus) && gtk_widget_is_ancestor (focus, watch->widget)
      && gtk_widget_get_native (focus) == gtk_widget_get_native (watch->widget)) {
    graphene_rect_t caret = locate_caret (focus);

    watch->show (watch->widget, focus, &caret);
  }
}

/* An idle function runs after the key has been handled, and after a layout that is under way. */
void
loam_caret_watch_check (LoamCaretWatch *watch)
{
  if (watch->is_typing && !watch->idle)
    watch->idle = g_idle_add_once (show_caret, watch);
}

void
loam_caret_watch_start (LoamCaretWatch *watch)
{
  watch->is_typing = TRUE;
  loam_caret_watch_check (watch);
}

void
loam_caret_follow (GtkWidget *widget)
{
  for (; widget; widget = gtk_widget_get_parent (widget))
    if (g_object_get_data (G_OBJECT (widget), WATCH))
      loam_caret_watch_start (g_object_get_data (G_OBJECT (widget), WATCH));
}

/* Shortcuts other than Paste may be meant to show something else. */
static gboolean
is_typed (GdkEvent *key)
{
  return !gdk_key_event_is_modifier (key)
         && (!(gdk_event_get_modifier_state (key) & (GDK_CONTROL_MASK | GDK_ALT_MASK))
             || gdk_key_event_get_keyval (key) == GDK_KEY_v);
}

static gboolean
note_event (LoamCaretWatch *watch, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS && is_typed (event))
    loam_caret_watch_start (watch);
  else if (type == GDK_KEY_PRESS || type == GDK_SCROLL || type == GDK_BUTTON_PRESS
           || type == GDK_TOUCH_BEGIN)
    watch->is_typing = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
watch_free (gpointer data)
{
  g_clear_handle_id (&((LoamCaretWatch *) data)->idle, g_source_remove);
  g_free (data);
}

LoamCaretWatch *
loam_caret_watch_new (GtkWidget *widget, LoamShowCaretFunc show)
{
  LoamCaretWatch *watch = g_new (LoamCaretWatch, 1);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  *watch = (LoamCaretWatch){ widget, show };
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (note_event), watch);
  gtk_widget_add_controller (widget, events);
  g_object_set_data_full (G_OBJECT (widget), WATCH, watch, watch_free);
  return watch;
}
