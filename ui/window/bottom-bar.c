#include "window/bottom-bar.h"

#include "base/util.h"

/* With less than this between the other two, a toast gets a row above them. */
#define MIN_TOAST_WIDTH 320

struct _LoamBottomBar {
  GtkWidget parent_instance;
  GtkWidget *start, *toasts, *end; /* The first and the last may be NULL. */
};

G_DEFINE_FINAL_TYPE (LoamBottomBar, loam_bottom_bar, GTK_TYPE_WIDGET)

typedef struct {
  GtkAllocation start, toasts, end;
  int height;
} Places;

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { child };

  if (child)
    gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                        NULL);
  return size;
}

/* At its natural width, or as near to that as the room allows. */
static GtkAllocation
size_child (GtkWidget *child, int room)
{
  GtkRequestedSize across = measure (child, GTK_ORIENTATION_HORIZONTAL, -1);
  int width = MAX (MIN (across.natural_size, room), across.minimum_size);

  return (GtkAllocation){ 0, 0, width,
                          measure (child, GTK_ORIENTATION_VERTICAL, width).natural_size };
}

/* libadwaita gives a toast its natural height at any width, so it must not need more. */
static gboolean
toast_fits (LoamBottomBar *self, int width)
{
  GtkWidget *toast = gtk_widget_get_last_child (self->toasts);

  if (width
      < MAX (measure (self->toasts, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size, MIN_TOAST_WIDTH))
    return FALSE;
  return measure (toast, GTK_ORIENTATION_VERTICAL, width).natural_size
         <= size_child (toast, G_MAXINT16).height;
}

static Places
lay_out (LoamBottomBar *self, int width)
{
  Places at = { .start = size_child (self->start, width), .end = size_child (self->end, width) };
  int gap = width - at.start.width - at.end.width;
  gboolean is_between = toast_fits (self, gap);
  int controls = gap >= 0 ? MAX (at.start.height, at.end.height) : at.start.height + at.end.height;

  at.toasts = size_child (self->toasts, is_between ? gap : width);
  at.toasts.x = (width - at.toasts.width) / 2;
  if (is_between)
    at.toasts.x = CLAMP (at.toasts.x, at.start.width, at.start.width + gap - at.toasts.width);
  at.height = is_between ? MAX (controls, at.toasts.height) : controls + at.toasts.height;

  /* The controls stay where they are when a long toast makes the bar taller. */
  at.end.x = width - at.end.width;
  at.end.y = at.height - at.end.height;
  at.start.y = at.height - controls;
  return at;
}

static void
loam_bottom_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural =
        lay_out (LOAM_BOTTOM_BAR (widget), for_size < 0 ? G_MAXINT16 : for_size).height;
    return;
  }
  *minimum = *natural = 0;
  LOAM_FOR_EACH_CHILD (child, widget) {
    *minimum = *natural = MAX (*minimum, measure (child, orientation, -1).minimum_size);
  }
}

static void
place (GtkWidget *child, GtkAllocation at, int width)
{
  if (!child || !gtk_widget_should_layout (child))
    return;
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    at.x = width - at.x - at.width;
  gtk_widget_size_allocate (child, &at, -1);
}

static void
loam_bottom_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamBottomBar *self = LOAM_BOTTOM_BAR (widget);
  Places at = lay_out (self, width);

  place (self->start, at.start, width);
  place (self->toasts, at.toasts, width);
  place (self->end, at.end, width);
}

static GtkSizeRequestMode
loam_bottom_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_bottom_bar_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_bottom_bar_parent_class)->dispose (object);
}

static void
loam_bottom_bar_class_init (LoamBottomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_bottom_bar_dispose;
  widget_class->measure = loam_bottom_bar_measure;
  widget_class->size_allocate = loam_bottom_bar_size_allocate;
  widget_class->get_request_mode = loam_bottom_bar_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "bottombar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
loam_bottom_bar_init (LoamBottomBar *self)
{
  self->toasts = adw_toast_overlay_new ();
  gtk_widget_set_parent (self->toasts, GTK_WIDGET (self));
}

void
loam_bottom_bar_set_start (LoamBottomBar *self, GtkWidget *widget)
{
  self->start = widget;
  gtk_widget_insert_after (widget, GTK_WIDGET (self), NULL);
}

static void
update_style (LoamBottomBar *self)
{
  loam_widget_set_css_class (GTK_WIDGET (self), "blank", !gtk_widget_get_visible (self->end));
}

void
loam_bottom_bar_set_end (LoamBottomBar *self, GtkWidget *widget)
{
  self->end = widget;
  gtk_widget_set_parent (widget, GTK_WIDGET (self));
  g_signal_connect_object (widget, "notify::visible", G_CALLBACK (update_style), self,
                           G_CONNECT_SWAPPED);
}

AdwToastOverlay *
loam_bottom_bar_get_toasts (LoamBottomBar *self)
{
  return ADW_TOAST_OVERLAY (self->toasts);
}
