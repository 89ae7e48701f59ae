#include "view/scroller.h"

#include "base/caret.h"
#include "base/util.h"
#include "view/scrolled.h"

/* What it shrinks to in a card that is made small. */
#define MIN_SIZE 72
/* Inside another scroller. Rather than peer at a list through a slit, scroll all of the card. */
#define MIN_INNER_HEIGHT 144
/* For rows that are too many to lay out whole, inside a scroller that scrolls as well. */
#define NESTED_HEIGHT 320
#define CARET_MARGIN 12

struct _LoamScroller {
  GtkWidget parent_instance;
  GtkWidget *child;
  GtkWidget *window; /* NULL until it has had to scroll. */
  int max_height;
  gboolean overflows; /* The child does not fit even with the scrollers inside it at their least. */
  LoamCaretWatch *caret;
  guint idle;
};

G_DEFINE_FINAL_TYPE (LoamScroller, loam_scroller, GTK_TYPE_WIDGET)

static gboolean moving_focus;

gboolean
loam_scroller_is_moving_focus (void)
{
  return moving_focus;
}

static LoamScroller *
get_outer (LoamScroller *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  return parent ? LOAM_SCROLLER (gtk_widget_get_ancestor (parent, LOAM_TYPE_SCROLLER)) : NULL;
}

static void
show_caret (gpointer data, GtkWidget *focus, const graphene_rect_t *caret)
{
  LoamScroller *self = data;
  GtkScrolledWindow *window = GTK_SCROLLED_WINDOW (self->window);
  graphene_point_t at;

  if (!gtk_widget_compute_point (focus, self->child, &caret->origin, &at))
    return;
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (window), at.x - CARET_MARGIN,
                             at.x + caret->size.width + CARET_MARGIN);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (window), at.y - CARET_MARGIN,
                             at.y + caret->size.height + CARET_MARGIN);
}

static void
add_window (LoamScroller *self)
{
  GtkWidget *content = self->child;

  if (!GTK_IS_SCROLLABLE (content)) {
    content = gtk_viewport_new (NULL, NULL);
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (content), TRUE);
    gtk_viewport_set_child (GTK_VIEWPORT (content), self->child);
    self->caret = loam_caret_watch_new (GTK_WIDGET (self), show_caret);
  }
  self->window = loam_scrolled_new (content);
  gtk_widget_set_parent (self->window, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static void
start_scrolling (LoamScroller *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  g_autoptr (GtkWidget) child = g_object_ref (self->child);
  gboolean had_focus = focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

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
  if (had_focus)
    loam_caret_watch_start (self->caret);
}

static void
resize_inner_scrollers (GtkWidget *widget)
{
  if (LOAM_IS_SCROLLER (widget))
    gtk_widget_queue_resize (widget);
  LOAM_FOR_EACH_CHILD (child, widget) {
    resize_inner_scrollers (child);
  }
}

/* Either the lists inside scroll and the rest stays put, or all of it scrolls with the lists laid
 * out whole. Never both, where that can be helped. */
static void
follow_overflow (gpointer data)
{
  LoamScroller *self = data;

  self->idle = 0;
  if (!self->window)
    start_scrolling (self);
  gtk_scrollable_set_vscroll_policy (
      GTK_SCROLLABLE (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->window))),
      self->overflows ? GTK_SCROLL_NATURAL : GTK_SCROLL_MINIMUM);
  resize_inner_scrollers (self->child);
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

  LoamScroller *outer = get_outer (self);

  if (!outer || !outer->overflows)
    *natural = MIN (*natural, self->max_height);
  else if (GTK_IS_SCROLLABLE (self->child))
    *natural = MIN (*natural, NESTED_HEIGHT);
  *minimum = MIN (*natural, outer ? MIN_INNER_HEIGHT : MIN_SIZE);
}

static GtkRequisition
measure_least (GtkWidget *widget, int width)
{
  GtkRequisition least;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least.width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least.width), &least.height,
                      NULL, NULL, NULL);
  return least;
}

static void
loam_scroller_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamScroller *self = LOAM_SCROLLER (widget);
  GtkWidget *shown = self->window ? self->window : self->child;
  GtkRequisition least = measure_least (shown, width), needed = measure_least (self->child, width);
  gboolean overflowed = self->overflows;

  gtk_widget_allocate (shown, MAX (width, least.width), MAX (height, least.height), -1, NULL);
  if (self->caret)
    loam_caret_watch_check (self->caret);

  /* Widgets must not come and go during layout. */
  self->overflows = needed.height > height;
  if (!self->idle && (self->overflows != overflowed || (!self->window && needed.width > width))) {
    gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
    self->idle = g_idle_add_once (follow_overflow, self);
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

GtkWidget *
loam_scroller_get_child (LoamScroller *self)
{
  return self->child;
}

int
loam_scroller_measure_excess (LoamScroller *self, int width)
{
  int natural;

  gtk_widget_measure (self->child, GTK_ORIENTATION_VERTICAL,
                      MAX (width, measure_least (self->child, width).width), NULL, &natural, NULL,
                      NULL);
  return MAX (natural - self->max_height, 0);
}

gboolean
loam_scroller_is_settling (LoamScroller *self)
{
  return self->idle != 0;
}

void
loam_scroller_scroll_to_top (LoamScroller *self)
{
  if (self->window)
    gtk_adjustment_set_value (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->window)), 0);
}
