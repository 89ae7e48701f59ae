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
  gboolean wraps;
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

int
loam_comfortable_width (const GtkRequestedSize *size)
{
  return MIN (size->natural_size, size->minimum_size + LOAM_COMFORT);
}

/* How many of a row's remaining children go on its next line. */
static int
count_in_line (LoamLineLayout *self, const GtkRequestedSize *size, int count, int width)
{
  int n = 0, used = 0, widest = 0;

  if (!self->wraps)
    return count;
  for (; n < count; n++) {
    widest = MAX (widest, loam_comfortable_width (&size[n]));
    used = self->even ? widest * (n + 1) : used + loam_comfortable_width (&size[n]);
    if (n > 0 && used + n * self->spacing > width)
      break;
  }
  if (self->even)
    return loam_balance_columns (count, n);
  /* A title takes the line to itself, so that the last button is not left alone on the next. */
  return n < count && gtk_widget_compute_expand (size->data, GTK_ORIENTATION_HORIZONTAL) ? 1 : n;
}

int
loam_balance_columns (int count, int most)
{
  int n_lines = (count + most - 1) / most;

  return (count + n_lines - 1) / n_lines;
}

/* Shares a length out along the line, and leaves each child's share in its minimum_size. */
static void
share (LoamLineLayout *self, GtkRequestedSize *size, int count, int length)
{
  int spare = length - self->spacing * (count - 1), n_expanding = 0;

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

/* The height of one line of a row, whose children have their shares of the width. */
static GtkRequestedSize
measure_line (LoamLineLayout *self, const GtkRequestedSize *size, int count)
{
  GtkRequestedSize line = { NULL };

  for (int i = 0; i < count; i++) {
    GtkRequestedSize child =
        measure_child (self, size[i].data, GTK_ORIENTATION_VERTICAL, size[i].minimum_size);

    line.minimum_size = MAX (line.minimum_size, child.minimum_size);
    line.natural_size = MAX (line.natural_size, child.natural_size);
  }
  return line;
}

/* Breaks a row's children into lines, and shares the width out in each. Answers the heights of the
 * lines, each with the number of its children as data. */
static GArray *
break_row (LoamLineLayout *self, GArray *sizes, int width)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (GtkRequestedSize));

  for (int first = 0, count; first < (int) sizes->len; first += count) {
    GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, first), line;

    count = count_in_line (self, size, (int) sizes->len - first, width);
    share (self, size, count, width);
    line = measure_line (self, size, count);
    line.data = GINT_TO_POINTER (count);
    g_array_append_val (lines, line);
  }
  return lines;
}

static int
add_up (LoamLineLayout *self, int sum, int largest, int count, gboolean is_even)
{
  return (is_even ? largest * count : sum) + self->spacing * MAX (count - 1, 0);
}

static void
loam_line_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  LoamLineLayout *self = LOAM_LINE_LAYOUT (layout);
  gboolean needs_lines = is_row (self) && orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
  gboolean is_rows_width = is_row (self) && orientation == GTK_ORIENTATION_HORIZONTAL;
  gboolean is_even = is_rows_width && self->even;
  g_autoptr (GArray) children = measure_children (
      self, widget, needs_lines ? GTK_ORIENTATION_HORIZONTAL : orientation, for_size);
  g_autoptr (GArray) sizes =
      needs_lines ? break_row (self, children, for_size) : g_array_ref (children);
  int count = (int) sizes->len, minimum_sum = 0, natural_sum = 0;

  *minimum = *natural = 0;
  for (int i = 0; i < count; i++) {
    const GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, i);

    *minimum = MAX (*minimum, size->minimum_size);
    *natural = MAX (*natural, size->natural_size);
    minimum_sum += size->minimum_size;
    natural_sum += size->natural_size;
  }

  if (orientation != self->orientation && !needs_lines)
    return;
  *natural = add_up (self, natural_sum, *natural, count, is_even);
  if (!is_rows_width || !self->wraps)
    *minimum = add_up (self, minimum_sum, *minimum, count, is_even);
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

/* Puts children that have their shares one after another in an area. In a row, its x is where
 * the first one starts. */
static void
allocate_line (LoamLineLayout *self, const GtkRequestedSize *size, int count, GtkAllocation area)
{
  gboolean is_rtl =
      gtk_widget_get_direction (gtk_widget_get_parent (size->data)) == GTK_TEXT_DIR_RTL;

  for (int i = 0, at = area.x; i < count; i++) {
    int length = size[i].minimum_size;
    GtkAllocation place = { 0, at, area.width, length };

    if (is_row (self))
      place =
          (GtkAllocation){ is_rtl ? area.width - at - length : at, area.y, length, area.height };
    narrow_to_place (size[i].data, get_place (self, size[i].data), is_rtl, &place);
    gtk_widget_size_allocate (size[i].data, &place, -1);
    at += length + self->spacing;
  }
}

static int
spare_in_line (LoamLineLayout *self, const GtkRequestedSize *size, int count, int width)
{
  for (int i = 0; i < count; i++)
    width -= size[i].minimum_size + (i > 0 ? self->spacing : 0);
  return MAX (width, 0);
}

static void
allocate_wrapped (LoamLineLayout *self, GArray *sizes, int width, int height)
{
  g_autoptr (GArray) lines = break_row (self, sizes, width);
  GtkRequestedSize *line = &g_array_index (lines, GtkRequestedSize, 0);
  int count = (int) lines->len, spare = height - self->spacing * (count - 1);
  /* What a title pushed to the end of the row stays at the end of its line. */
  gboolean keeps_to_end = gtk_widget_compute_expand (
      g_array_index (sizes, GtkRequestedSize, 0).data, GTK_ORIENTATION_HORIZONTAL);

  for (int i = 0; i < count; i++)
    spare -= line[i].minimum_size;
  spare = gtk_distribute_natural_allocation (MAX (spare, 0), count, line);

  for (int i = 0, first = 0, y = 0; i < count; i++) {
    const GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, first);
    int n_children = GPOINTER_TO_INT (line[i].data);
    GtkAllocation area = { keeps_to_end ? spare_in_line (self, size, n_children, width) : 0, y,
                           width, line[i].minimum_size + spare / count };

    allocate_line (self, size, n_children, area);
    first += n_children;
    y += area.height + self->spacing;
  }
}

static void
loam_line_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  LoamLineLayout *self = LOAM_LINE_LAYOUT (layout);
  g_autoptr (GArray) sizes = measure_children (self, widget, self->orientation, width);
  GtkRequestedSize *size = (GtkRequestedSize *) (gpointer) sizes->data;
  int count = (int) sizes->len;

  if (count == 0)
    return;
  if (is_row (self) && count_in_line (self, size, count, width) < count) {
    allocate_wrapped (self, sizes, width, height);
    return;
  }
  share (self, size, count, is_row (self) ? width : height);
  allocate_line (self, size, count, (GtkAllocation){ 0, 0, width, height });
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

void
loam_line_set_wraps (GtkWidget *line, gboolean wraps)
{
  if (layout_of (line)->wraps != wraps)
    gtk_widget_queue_resize (line);
  layout_of (line)->wraps = wraps;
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
