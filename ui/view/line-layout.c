#include "view/line-layout.h"

#include "base/util.h"

/* That of the content of the widest card that follows its content, so no form gets narrower. */
#define READABLE_WIDTH 696
/* A fitted child shrinks to this before the card scrolls. */
#define MIN_FITTED_HEIGHT 200

#define PLACE "loam-place"

struct _LoamLineLayout {
  GtkLayoutManager parent_instance;
  GtkOrientation orientation;
  int spacing;
  gboolean even;
  gboolean has_places; /* Spares the cards on the canvas a look-up for each child. */
};

G_DEFINE_FINAL_TYPE (LoamLineLayout, loam_line_layout, GTK_TYPE_LAYOUT_MANAGER)

static gboolean
is_row (LoamLineLayout *self)
{
  return self->orientation == GTK_ORIENTATION_HORIZONTAL;
}

static LoamPlace
get_place (LoamLineLayout *self, GtkWidget *child)
{
  return self->has_places ? GPOINTER_TO_INT (g_object_get_data (G_OBJECT (child), PLACE))
                          : LOAM_PLACE_FILL;
}

static GtkRequestedSize
measure_child (LoamLineLayout *self, GtkWidget *child, GtkOrientation orientation, int width)
{
  GtkRequestedSize size = { child };
  LoamPlace place = get_place (self, child);

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size.minimum_size, &size.natural_size,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return size;

  if (place != LOAM_PLACE_FILL)
    width = MIN (width, place == LOAM_PLACE_FITTED ? size.natural_size : READABLE_WIDTH);
  gtk_widget_measure (child, orientation, width < 0 ? -1 : MAX (width, size.minimum_size),
                      &size.minimum_size, &size.natural_size, NULL, NULL);
  if (place == LOAM_PLACE_FITTED)
    size.minimum_size = MIN (size.natural_size, MIN_FITTED_HEIGHT);
  return size;
}

/* An array of GtkRequestedSize, each with its child as data. */
static GArray *
measure_children (LoamLineLayout *self, GtkWidget *widget, GtkOrientation orientation, int width)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (GtkRequestedSize));

  LOAM_FOR_EACH_CHILD (child, widget) {
    if (gtk_widget_should_layout (child)) {
      GtkRequestedSize size = measure_child (self, child, orientation, width);

      g_array_append_val (sizes, size);
    }
  }
  return sizes;
}

/* Shares a length out along the line, and leaves each child's share in its minimum_size. */
static void
share (LoamLineLayout *self, GArray *sizes, int length)
{
  GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, 0);
  int count = (int) sizes->len, spare = length - self->spacing * (count - 1), n_expanding = 0;

  for (int i = 0; i < count; i++) {
    if (self->even && is_row (self))
      size[i].minimum_size = size[i].natural_size = MAX (size[i].minimum_size, spare / (count - i));
    spare -= size[i].minimum_size;
    n_expanding += gtk_widget_compute_expand (size[i].data, self->orientation);
  }

  spare = gtk_distribute_natural_allocation (MAX (spare, 0), count, size);
  for (int i = 0; i < count && n_expanding > 0; i++) {
    if (gtk_widget_compute_expand (size[i].data, self->orientation)) {
      int extra = spare / n_expanding--;

      size[i].minimum_size += extra;
      spare -= extra;
    }
  }
}

static void
loam_line_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  LoamLineLayout *self = LOAM_LINE_LAYOUT (layout);
  gboolean needs_widths = is_row (self) && orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
  g_autoptr (GArray) sizes = measure_children (
      self, widget, needs_widths ? GTK_ORIENTATION_HORIZONTAL : orientation, for_size);
  gboolean is_along = orientation == self->orientation, is_even = self->even && is_row (self);
  int count = (int) sizes->len;

  *minimum = *natural = 0;
  if (count == 0)
    return;
  if (needs_widths)
    share (self, sizes, for_size);

  for (int i = 0; i < count; i++) {
    GtkRequestedSize size = g_array_index (sizes, GtkRequestedSize, i);

    if (needs_widths)
      size = measure_child (self, size.data, orientation, size.minimum_size);
    *minimum =
        is_along && !is_even ? *minimum + size.minimum_size : MAX (*minimum, size.minimum_size);
    *natural =
        is_along && !is_even ? *natural + size.natural_size : MAX (*natural, size.natural_size);
  }

  if (is_along) {
    *minimum = *minimum * (is_even ? count : 1) + self->spacing * (count - 1);
    *natural = *natural * (is_even ? count : 1) + self->spacing * (count - 1);
  }
}

static void
fit_into (GtkWidget *child, GtkAllocation *slot)
{
  int least, width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  width = (int) MIN (slot->width, (gint64) slot->height * width / MAX (height, 1));
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  *slot = (GtkAllocation){ slot->x + (slot->width - width) / 2,
                           slot->y + MAX (slot->height - height, 0) / 2, width, height };
}

static void
narrow_to_place (GtkWidget *child, LoamPlace place, gboolean is_rtl, GtkAllocation *slot)
{
  int least, spare;

  if (place == LOAM_PLACE_FITTED)
    fit_into (child, slot);
  if (place != LOAM_PLACE_START && place != LOAM_PLACE_MIDDLE)
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  spare = MAX (slot->width - MAX (least, READABLE_WIDTH), 0);
  slot->x += place == LOAM_PLACE_MIDDLE ? spare / 2 : is_rtl ? spare : 0;
  slot->width -= spare;
}

static void
loam_line_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  LoamLineLayout *self = LOAM_LINE_LAYOUT (layout);
  g_autoptr (GArray) sizes = measure_children (self, widget, self->orientation, width);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int at = 0;

  if (sizes->len > 0)
    share (self, sizes, is_row (self) ? width : height);

  for (guint i = 0; i < sizes->len; i++) {
    const GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, i);
    int length = size->minimum_size;
    GtkAllocation place = { 0, at, width, length };

    if (is_row (self))
      place = (GtkAllocation){ is_rtl ? width - at - length : at, 0, length, height };
    narrow_to_place (size->data, get_place (self, size->data), is_rtl, &place);
    gtk_widget_size_allocate (size->data, &place, -1);
    at += length + self->spacing;
  }
}

static GtkSizeRequestMode
loam_line_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_line_layout_class_init (LoamLineLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = loam_line_layout_measure;
  layout_class->allocate = loam_line_layout_allocate;
  layout_class->get_request_mode = loam_line_layout_get_request_mode;
}

static void
loam_line_layout_init (LoamLineLayout *self)
{
}

GtkLayoutManager *
loam_line_layout_new (GtkOrientation orientation, int spacing)
{
  LoamLineLayout *self = g_object_new (LOAM_TYPE_LINE_LAYOUT, NULL);

  self->orientation = orientation;
  self->spacing = spacing;
  return GTK_LAYOUT_MANAGER (self);
}

static LoamLineLayout *
layout_of (GtkWidget *line)
{
  return LOAM_LINE_LAYOUT (gtk_widget_get_layout_manager (line));
}

void
loam_line_set_orientation (GtkWidget *line, GtkOrientation orientation)
{
  if (layout_of (line)->orientation != orientation)
    gtk_widget_queue_resize (line);
  layout_of (line)->orientation = orientation;
}

void
loam_line_set_spacing (GtkWidget *line, int spacing)
{
  if (layout_of (line)->spacing != spacing)
    gtk_widget_queue_resize (line);
  layout_of (line)->spacing = spacing;
}

void
loam_line_set_even (GtkWidget *line, gboolean even)
{
  if (layout_of (line)->even != even)
    gtk_widget_queue_resize (line);
  layout_of (line)->even = even;
}

gboolean
loam_line_is_row (GtkWidget *line)
{
  return is_row (layout_of (line));
}

gboolean
loam_line_is_even (GtkWidget *line)
{
  return layout_of (line)->even;
}

void
loam_line_set_place (GtkWidget *line, GtkWidget *child, LoamPlace place)
{
  if (get_place (layout_of (line), child) != place)
    gtk_widget_queue_resize (line);
  layout_of (line)->has_places = TRUE;
  g_object_set_data (G_OBJECT (child), PLACE, GINT_TO_POINTER (place));
}
