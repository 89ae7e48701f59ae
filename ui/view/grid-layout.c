#include "view/grid-layout.h"

#include "base/util.h"
#include "view/line-layout.h"

struct _LoamGridLayout {
  GtkLayoutManager parent_instance;
  int n_columns;
  int spacing;
  gboolean wraps;
};

G_DEFINE_FINAL_TYPE (LoamGridLayout, loam_grid_layout, GTK_TYPE_LAYOUT_MANAGER)

/* A hidden child keeps its cell, so that the others stay in their columns. */
typedef struct {
  int count;
  int n_columns;
  int minimum, comfortable, natural; /* The widths of the widest. */
} Cells;

static Cells
measure_cells (LoamGridLayout *self, GtkWidget *grid)
{
  Cells cells = { 0 };

  LOAM_FOR_EACH_CHILD (child, grid) {
    GtkRequestedSize size;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size.minimum_size,
                        &size.natural_size, NULL, NULL);
    cells.minimum = MAX (cells.minimum, size.minimum_size);
    cells.comfortable = MAX (cells.comfortable, loam_comfortable_width (&size));
    cells.natural = MAX (cells.natural, size.natural_size);
    cells.count++;
  }
  cells.n_columns = CLAMP (cells.count, 1, self->n_columns);
  return cells;
}

static int
count_columns (LoamGridLayout *self, const Cells *cells, int width)
{
  int most = (width + self->spacing) / MAX (cells->comfortable + self->spacing, 1);

  if (!self->wraps || width < 0 || most >= cells->n_columns || cells->count == 0)
    return cells->n_columns;
  return loam_balance_columns (cells->count, MAX (most, 1));
}

/* Where a column starts. The pixels that are left over are spread among the columns. */
static int
column_start (LoamGridLayout *self, int column, int n_columns, int width)
{
  return column * (width + self->spacing) / n_columns;
}

static int
column_width (LoamGridLayout *self, int column, int n_columns, int width)
{
  return column_start (self, column + 1, n_columns, width)
         - column_start (self, column, n_columns, width) - self->spacing;
}

/* The heights of the rows, each with data that is not NULL if the row expands. */
static GArray *
measure_rows (LoamGridLayout *self, GtkWidget *grid, const Cells *cells, int width)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (GtkRequestedSize));
  int n_columns = count_columns (self, cells, width), index = 0;

  g_array_set_size (rows, (cells->count + n_columns - 1) / n_columns);
  LOAM_FOR_EACH_CHILD (child, grid) {
    GtkRequestedSize *row = &g_array_index (rows, GtkRequestedSize, index / n_columns);
    int share = column_width (self, index++ % n_columns, n_columns, width);
    int room = MAX (share, cells->minimum);
    int minimum, natural;

    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width < 0 ? -1 : room, &minimum, &natural,
                        NULL, NULL);
    row->minimum_size = MAX (row->minimum_size, minimum);
    row->natural_size = MAX (row->natural_size, natural);
    if (gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL))
      row->data = child;
  }
  return rows;
}

static void
loam_grid_layout_measure (GtkLayoutManager *layout, GtkWidget *grid, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  LoamGridLayout *self = LOAM_GRID_LAYOUT (layout);
  Cells cells = measure_cells (self, grid);
  g_autoptr (GArray) rows = NULL;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum =
        (cells.minimum + self->spacing) * (self->wraps ? 1 : cells.n_columns) - self->spacing;
    *natural = (cells.natural + self->spacing) * cells.n_columns - self->spacing;
    return;
  }

  rows = measure_rows (self, grid, &cells, for_size);
  *minimum = *natural = self->spacing * MAX ((int) rows->len - 1, 0);
  for (guint i = 0; i < rows->len; i++) {
    *minimum += g_array_index (rows, GtkRequestedSize, i).minimum_size;
    *natural += g_array_index (rows, GtkRequestedSize, i).natural_size;
  }
}

/* Leaves each row's share in its minimum_size. */
static void
share_height (LoamGridLayout *self, GArray *rows, int height)
{
  GtkRequestedSize *row = &g_array_index (rows, GtkRequestedSize, 0);
  int count = (int) rows->len, spare = height - self->spacing * (count - 1), n_expanding = 0;

  for (int i = 0; i < count; i++) {
    spare -= row[i].minimum_size;
    n_expanding += row[i].data != NULL;
  }
  spare = gtk_distribute_natural_allocation (MAX (spare, 0), count, row);
  for (int i = 0; i < count && n_expanding > 0; i++)
    if (row[i].data)
      row[i].minimum_size += spare / n_expanding;
}

static void
loam_grid_layout_allocate (GtkLayoutManager *layout, GtkWidget *grid, int width, int height,
                           int baseline)
{
  LoamGridLayout *self = LOAM_GRID_LAYOUT (layout);
  Cells cells = measure_cells (self, grid);
  g_autoptr (GArray) rows = measure_rows (self, grid, &cells, width);
  int n_columns = count_columns (self, &cells, width), index = 0, y = 0;

  if (rows->len > 0)
    share_height (self, rows, height);
  LOAM_FOR_EACH_CHILD (child, grid) {
    int column = index % n_columns;
    GtkAllocation cell = { column_start (self, column, n_columns, width), y,
                           MAX (column_width (self, column, n_columns, width), cells.minimum),
                           g_array_index (rows, GtkRequestedSize, index / n_columns).minimum_size };

    if (gtk_widget_get_direction (grid) == GTK_TEXT_DIR_RTL)
      cell.x = width - cell.x - cell.width;
    if (gtk_widget_should_layout (child))
      gtk_widget_size_allocate (child, &cell, -1);
    if (++index % n_columns == 0)
      y += cell.height + self->spacing;
  }
}

static GtkSizeRequestMode
loam_grid_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *grid)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_grid_layout_class_init (LoamGridLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = loam_grid_layout_measure;
  layout_class->allocate = loam_grid_layout_allocate;
  layout_class->get_request_mode = loam_grid_layout_get_request_mode;
}

static void
loam_grid_layout_init (LoamGridLayout *self)
{
  self->n_columns = 1;
}

GtkLayoutManager *
loam_grid_layout_new (void)
{
  return g_object_new (LOAM_TYPE_GRID_LAYOUT, NULL);
}

void
loam_grid_set_shape (GtkWidget *grid, int n_columns, int spacing, gboolean wraps)
{
  LoamGridLayout *self = LOAM_GRID_LAYOUT (gtk_widget_get_layout_manager (grid));

  if (self->n_columns != n_columns || self->spacing != spacing || self->wraps != wraps)
    gtk_widget_queue_resize (grid);
  self->n_columns = n_columns;
  self->spacing = spacing;
  self->wraps = wraps;
}
