#include "view/scroller.h"

#include "base/util.h"

/* What it shrinks to in a card that is made small. */
#define MIN_SIZE 72

struct _LoamScroller {
  GtkWidget parent_instance;
  GtkWidget *child;
  GtkWidget *window; /* NULL until it has had to scroll. */
  int max_height;
  guint idle;
};

G_DEFINE_FINAL_TYPE (LoamScroller, loam_scroller, GTK_TYPE_WIDGET)

static gboolean moving_focus;

gboolean
loam_scroller_is_moving_focus (void)
{
  return moving_focus;
}

static void
add_window (LoamScroller *self)
{
  GtkWidget *content = self->child;

  if (!GTK_IS_SCROLLABLE (content)) {
    content = gtk_viewport_new (NULL, NULL);
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (content), TRUE);
    gtk_viewport_set_child (GTK_VIEWPORT (content), self->child);
  }
  self->window = gtk_scrolled_window_new ();
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->window), content);
  gtk_widget_set_parent (self->window, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static void
start_scrolling (gpointer data)
{
  LoamScroller *self = data;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  g_autoptr (GtkWidget) child = g_object_ref (self->child);
  gboolean had_focus = focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

  self->idle = 0;
  moving_focus = TRUE;
  if (had_focus)
    gtk_root_set_focus (root, NULL);
  gtk_widget_unparent (child);
  add_window (self);

  if (had_focus && GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else if (had_focus)
    gtk_widget_grab_focus (focus);
  moving_focus = FALSE;
}

static void
loam_scroller_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamScroller *self = LOAM_SCROLLER (widget);
  int min_width, natural_width;

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, &natural_width, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN (min_width, MIN_SIZE);
    *natural = natural_width;
    return;
  }

  gtk_widget_measure (self->child, orientation,
                      for_size < 0 ? natural_width : MAX (for_size, min_width), NULL, natural, NULL,
                      NULL);
  *natural = MIN (*natural, self->max_height);
  *minimum = MIN (*natural, MIN_SIZE);
}

static void
loam_scroller_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamScroller *self = LOAM_SCROLLER (widget);
  GtkWidget *shown = self->window ? self->window : self->child;
  int min_width, min_height;

  gtk_widget_measure (shown, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  gtk_widget_measure (shown, GTK_ORIENTATION_VERTICAL, MAX (width, min_width), &min_height, NULL,
                      NULL, NULL);
  gtk_widget_allocate (shown, MAX (width, min_width), MAX (height, min_height), -1, NULL);

  /* Widgets must not come and go during layout. */
  if (!self->window && !self->idle && (min_width > width || min_height > height)) {
    gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
    self->idle = g_idle_add_once (start_scrolling, self);
  }
}

static GtkSizeRequestMode
loam_scroller_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_scroller_dispose (GObject *object)
{
  g_clear_handle_id (&LOAM_SCROLLER (object)->idle, g_source_remove);
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_scroller_parent_class)->dispose (object);
}

static void
loam_scroller_class_init (LoamScrollerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_scroller_dispose;
  widget_class->measure = loam_scroller_measure;
  widget_class->size_allocate = loam_scroller_size_allocate;
  widget_class->get_request_mode = loam_scroller_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "viewscroller");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
loam_scroller_init (LoamScroller *self)
{
}

GtkWidget *
loam_scroller_new (GtkWidget *child, int max_height)
{
  LoamScroller *self = g_object_new (LOAM_TYPE_SCROLLER, NULL);

  self->child = child;
  self->max_height = max_height;
  if (GTK_IS_SCROLLABLE (child))
    add_window (self);
  else
    gtk_widget_set_parent (child, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

void
loam_scroller_scroll_to_top (LoamScroller *self)
{
  if (self->window)
    gtk_adjustment_set_value (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->window)), 0);
}
