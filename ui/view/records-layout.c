/* Where the grid's cells are, and what is drawn over them. The table lays out its own rows and
 * columns, so all of this is read from its widgets. */
#include "base/caret.h"
#include "base/compat.h"
#include "base/util.h"
#include "view/group.h"
#include "view/records.h"
#include "view/recycler.h"

/* Half of the table's gap between columns. */
#define CELL_MARGIN 8
#define MIN_EDITOR_WIDTH 96
#define REASON_GAP 3
#define SELECTION_ALPHA 0.14f

/* ---- Cells ---- */

LoamPart *
records_table (LoamRecords *self)
{
  GtkWidget *table = self->body ? gtk_widget_get_first_child (self->body) : NULL;

  return table && gtk_widget_get_visible (table) && records_count_columns (self) > 0
             ? loam_part_of (table)
             : NULL;
}

static GtkWidget *
nth_child (GtkWidget *parent, guint index)
{
  GtkWidget *child = parent ? gtk_widget_get_first_child (parent) : NULL;

  for (; child && index > 0; index--)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
row_widget (LoamRecords *self, guint row)
{
  LoamPart *table = records_table (self);

  if (!table || row >= records_count_rows (self))
    return table ? self->new_row : NULL;
  return LOAM_IS_RECYCLER (table->body) ? loam_recycler_get_row (LOAM_RECYCLER (table->body), row)
                                        : nth_child (table->body, row);
}

GtkWidget *
records_cell_widget (LoamRecords *self, RecordsCell cell)
{
  return cell.row < records_count_rows (self) ? nth_child (row_widget (self, cell.row), cell.column)
                                              : NULL;
}

static gboolean
get_box (LoamRecords *self, GtkWidget *widget, graphene_rect_t *box)
{
  return widget && gtk_widget_compute_bounds (widget, GTK_WIDGET (self), box);
}

static gboolean
column_box (LoamRecords *self, guint column, graphene_rect_t *box)
{
  if (!records_table (self)
      || !get_box (self, nth_child (records_table (self)->label, column), box))
    return FALSE;
  graphene_rect_inset (box, -CELL_MARGIN, 0);
  return TRUE;
}

gboolean
records_cell_box (LoamRecords *self, RecordsCell cell, graphene_rect_t *box)
{
  graphene_rect_t row, column;

  if (!get_box (self, row_widget (self, cell.row), &row)
      || !column_box (self, cell.column, &column))
    return FALSE;
  graphene_rect_init (box, column.origin.x, row.origin.y, column.size.width, row.size.height);
  return TRUE;
}

/* The part of the grid in which that row can be seen. */
static graphene_rect_t
get_window (LoamRecords *self, guint row)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  get_box (self, row < records_count_rows (self) ? records_table (self)->extra : self->new_row,
           &box);
  return box;
}

static double
distance (double at, double start, double length)
{
  return at < start ? start - at : at >= start + length ? at - start - length + 1 : 0;
}

/* Answers how far away it is. Only the rows that the table carries can have widgets. */
static double
find_row (LoamRecords *self, double y, guint *found)
{
  const LoamView *table = records_table (self)->node;
  double best = G_MAXDOUBLE;
  graphene_rect_t box;

  for (guint row = table->rows.first; row < table->rows.first + table->n_children; row++) {
    if (get_box (self, row_widget (self, row), &box)
        && distance (y, box.origin.y, box.size.height) < best) {
      best = distance (y, box.origin.y, box.size.height);
      *found = row;
    }
  }
  return best;
}

gboolean
records_find_cell (LoamRecords *self, double x, double y, gboolean nearest, RecordsCell *cell)
{
  double best = G_MAXDOUBLE;
  graphene_rect_t box;

  if (!records_table (self))
    return FALSE;
  for (guint column = 0; column_box (self, column, &box); column++) {
    if (distance (x, box.origin.x, box.size.width) < best) {
      best = distance (x, box.origin.x, box.size.width);
      cell->column = column;
    }
  }
  if (nearest)
    return find_row (self, y, &cell->row) < G_MAXDOUBLE;

  cell->row = records_count_rows (self);
  box = get_window (self, cell->row);
  if (distance (y, box.origin.y, box.size.height) == 0)
    return TRUE;
  box = get_window (self, 0);
  return distance (y, box.origin.y, box.size.height) == 0 && find_row (self, y, &cell->row) == 0;
}

guint
records_page_size (LoamRecords *self)
{
  guint first = records_table (self)->node->rows.first;
  graphene_rect_t row;

  if (!get_box (self, row_widget (self, self->at.row), &row)
      && !get_box (self, row_widget (self, first), &row))
    return 1;
  return (guint) MAX (get_window (self, 0).size.height / MAX (row.size.height, 1) - 1, 1);
}

/* ---- Bringing the cursor into sight ---- */

static void
scroll_recycler (LoamRecords *self)
{
  GtkWidget *body = records_table (self)->body;
  GtkAdjustment *rows =
      LOAM_IS_RECYCLER (body) ? gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (body)) : NULL;
  double height = rows ? gtk_adjustment_get_step_increment (rows) : 0;

  if (rows)
    gtk_adjustment_clamp_page (rows, self->at.row * height, (self->at.row + 1.0) * height);
}

static void
scroll_along (GtkAdjustment *adjustment, double start, double length)
{
  double value = gtk_adjustment_get_value (adjustment);

  if (gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_clamp_page (adjustment, value + start, value + start + length);
}

/* Of the table's own scrolled window and those around the grid. */
static void
scroll_windows (LoamRecords *self, graphene_rect_t box)
{
  for (GtkWidget *each = row_widget (self, self->at.row); each;
       each = gtk_widget_get_parent (each)) {
    graphene_point_t at;

    if (!GTK_IS_SCROLLED_WINDOW (each)
        || !gtk_widget_compute_point (GTK_WIDGET (self), each, &box.origin, &at))
      continue;

    GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (each));
    double before = gtk_adjustment_get_value (down);

    scroll_along (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (each)), at.x,
                  box.size.width);
    scroll_along (down, at.y, box.size.height);
    box.origin.y -= (float) (gtk_adjustment_get_value (down) - before);
  }
}

/* The rest follows once the grid has been drawn, and so the boxes are true. */
void
records_reveal (LoamRecords *self)
{
  self->must_reveal = TRUE;
  if (records_table (self))
    scroll_recycler (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
catch_up (gpointer data)
{
  LoamRecords *self = data;
  graphene_rect_t box;

  self->layout_idle = 0;
  if (self->must_reveal && records_cell_box (self, self->at, &box)) {
    self->must_reveal = FALSE;
    self->must_follow = TRUE;
    scroll_windows (self, box);
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
  gtk_widget_queue_allocate (self->new_row);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* ---- Laying out ---- */

static void
put (GtkWidget *widget, double x, double y, int width, int height)
{
  int least;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget,
                            &(GtkAllocation){ (int) x, (int) y, width, MAX (height, least) }, -1);
}

/* It grows with its text, over the neighbouring cells. */
static void
put_editor (LoamRecords *self, const graphene_rect_t *cell, int room)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (
      self->entry, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  gboolean is_figure = records_current_type (self) == LOAM_COLUMN_FIGURE;
  int width;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  width = MAX (width + 3 * CELL_MARGIN, is_figure ? 0 : MIN_EDITOR_WIDTH);
  width = MIN (MAX (width, (int) cell->size.width), room);
  put (self->entry,
       CLAMP (is_figure ? cell->origin.x + cell->size.width - width : cell->origin.x, 0,
              room - width),
       cell->origin.y, width, (int) cell->size.height);
}

/* All of it is in sight, also in a card that is scrolled sideways. */
static void
put_reason (LoamRecords *self, const graphene_rect_t *cell, graphene_rect_t room)
{
  GtkWidget *window = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  double below = cell->origin.y + cell->size.height + REASON_GAP;
  graphene_rect_t seen;
  int least, width, height;

  if (get_box (self, window, &seen) && graphene_rect_intersection (&room, &seen, &seen))
    room = seen;
  gtk_widget_measure (self->reason, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  width = MAX (MIN (width, (int) room.size.width), least);
  gtk_widget_measure (self->reason, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  put (self->reason,
       MAX (MIN (cell->origin.x, room.origin.x + room.size.width - width), room.origin.x),
       below + height <= room.origin.y + room.size.height
           ? below
           : MAX (cell->origin.y - height - REASON_GAP, room.origin.y),
       width, height);
}

/* An edit whose row has scrolled away waits at the edge. */
static graphene_rect_t
find_place (LoamRecords *self)
{
  graphene_rect_t box = self->placed, window = get_window (self, self->at.row);

  records_cell_box (self, self->at, &box);
  box.origin.y = MAX (MIN (box.origin.y, window.origin.y + window.size.height - box.size.height),
                      window.origin.y);
  return box;
}

void
records_point_popover (GtkWidget *popover, const graphene_rect_t *box)
{
  gtk_popover_set_pointing_to (
      GTK_POPOVER (popover),
      &(GdkRectangle){ (int) box->origin.x, (int) (box->origin.y + box->size.height), 1, 1 });
}

void
records_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamRecords *self = LOAM_RECORDS (widget);
  graphene_rect_t *cell = &self->placed;

  gtk_widget_allocate (self->body, width, height, -1, NULL);
  if (records_table (self))
    *cell = find_place (self);
  if (gtk_widget_get_visible (self->cursor))
    put (self->cursor, cell->origin.x, cell->origin.y, (int) cell->size.width,
         (int) cell->size.height);
  if (gtk_widget_get_visible (self->entry))
    put_editor (self, cell, width);
  if (gtk_widget_get_visible (self->reason))
    put_reason (self, cell, GRAPHENE_RECT_INIT (0, 0, width, height));
  if (self->menu)
    gtk_popover_present (GTK_POPOVER (self->menu));
  if (self->options)
    gtk_popover_present (GTK_POPOVER (self->options));
}

/* ---- Drawing ---- */

static void
draw_selection (LoamRecords *self, GtkSnapshot *snapshot, GdkRGBA color)
{
  const LoamView *table = records_table (self)->node;
  LoamCellRange range = records_selection (self);
  guint end = MIN (range.row + range.n_rows, table->rows.first + table->n_children);
  graphene_rect_t first, last;

  color.alpha *= SELECTION_ALPHA;
  for (guint row = MAX (range.row, table->rows.first); row < end; row++) {
    if (records_cell_box (self, (RecordsCell){ row, range.column }, &first)
        && records_cell_box (self, (RecordsCell){ row, range.column + range.n_columns - 1 },
                             &last)) {
      graphene_rect_union (&first, &last, &first);
      gtk_snapshot_append_color (snapshot, &color, &first);
    }
  }
}

static void
draw_cursor (LoamRecords *self, GtkSnapshot *snapshot)
{
  graphene_rect_t window = get_window (self, self->at.row), cell;
  LoamCellRange range = records_selection (self);
  GskRoundedRect shape;
  GdkRGBA color;

  loam_compat_get_color (self->cursor, &color);
  gtk_snapshot_push_clip (snapshot, &window);
  if (range.n_rows * range.n_columns > 1 || self->has_whole_rows)
    draw_selection (self, snapshot, color);
  if (!gtk_widget_get_visible (self->entry) && records_cell_box (self, self->at, &cell))
    gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&shape, &cell, 5),
                                (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ color, color, color, color });
  gtk_snapshot_pop (snapshot);
}

/* The rows scroll without the grid's being laid out again, so this is where it finds out. */
static void
notice_movement (LoamRecords *self, gboolean is_active)
{
  graphene_rect_t place = find_place (self), cell;

  if (!self->layout_idle
      && ((is_active && !graphene_rect_equal (&place, &self->placed))
          || (self->must_reveal && records_cell_box (self, self->at, &cell))))
    self->layout_idle = g_idle_add_once (catch_up, self);
  if (self->must_follow && !self->layout_idle) {
    self->must_follow = FALSE;
    if (is_active)
      loam_caret_follow (GTK_WIDGET (self));
  }
}

static gboolean
has_keyboard (LoamRecords *self)
{
  return self->edit || gtk_widget_is_focus (self->cursor)
         || (self->menu && gtk_widget_get_visible (self->menu));
}

void
records_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamRecords *self = LOAM_RECORDS (widget);

  gtk_widget_snapshot_child (widget, self->body, snapshot);
  if (!records_table (self))
    return;
  if (has_keyboard (self))
    draw_cursor (self, snapshot);
  gtk_widget_snapshot_child (widget, self->entry, snapshot);
  gtk_widget_snapshot_child (widget, self->reason, snapshot);
  notice_movement (self, has_keyboard (self));
}

/* ---- The row for a new record: two buttons, and then a label for each column ---- */

#define N_BUTTONS 2

static LoamRecords *
grid_of (GtkWidget *widget)
{
  return LOAM_RECORDS (gtk_widget_get_ancestor (widget, LOAM_TYPE_RECORDS));
}

static void
measure_new_row (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  int sizes[N_BUTTONS];

  for (guint i = 0; i < N_BUTTONS; i++)
    gtk_widget_measure (nth_child (row, i), orientation, -1, NULL, &sizes[i], NULL, NULL);
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (sizes[0], sizes[1]) : 0;
}

static void
allocate_new_row (GtkWidget *row, int width, int height, int baseline)
{
  LoamPart *table = grid_of (row) ? records_table (grid_of (row)) : NULL;
  gboolean is_rtl = gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL;
  guint index = 0;

  LOAM_FOR_EACH_CHILD (child, row) {
    graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, 0, 0);
    GtkWidget *title =
        table && index >= N_BUTTONS ? nth_child (table->label, index - N_BUTTONS) : NULL;
    int natural;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
    if (!title || !gtk_widget_compute_bounds (title, table->label, &box))
      graphene_rect_init (&box, (index == 0) == is_rtl ? width - natural : 0, 0, natural, 0);
    put (child, box.origin.x, 0, (int) box.size.width, height);
    index++;
  }
}

static void
on_add (LoamRecords *self)
{
  records_take_focus (self);
  records_take_input (self, (RecordsInput){ RECORDS_ACTION, .text = (char *) "records.add" });
}

static void
on_more (LoamRecords *self, GtkWidget *button)
{
  graphene_rect_t box;

  if (get_box (self, button, &box))
    records_show_menu (self, &box);
}

GtkWidget *
records_new_row_new (LoamRecords *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/loam/view/records-new-row.ui");
  GtkWidget *row = loam_group_new (gtk_custom_layout_new (NULL, measure_new_row, allocate_new_row),
                                   GTK_ACCESSIBLE_ROLE_ROW);

  gtk_widget_add_css_class (row, "new-row");
  g_signal_connect_object (loam_group_add (row, loam_builder_get (builder, "add")), "clicked",
                           G_CALLBACK (on_add), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (loam_group_add (row, loam_builder_get (builder, "more")), "clicked",
                           G_CALLBACK (on_more), self, G_CONNECT_SWAPPED);
  return row;
}

/* An empty cell shows its column's title, faintly. */
static void
update_new_cell (LoamRecords *self, guint column)
{
  GtkWidget *label = nth_child (self->new_row, column + N_BUTTONS);
  LoamColumnType type = loam_records_column_type (records_node (self), column);
  const char *text = self->new_texts->pdata[column];

  if (!label)
    label = loam_group_add (self->new_row,
                            g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                          "single-line-mode", TRUE, NULL));
  gtk_label_set_text (GTK_LABEL (label), text ? text
                                         : type == LOAM_COLUMN_COMPUTED
                                             ? ""
                                             : records_title (self, column));
  gtk_label_set_xalign (GTK_LABEL (label), type == LOAM_COLUMN_FIGURE ? loam_figure_xalign () : 0);
  loam_widget_set_css_class (label, "placeholder", !text);
}

void
records_update_new_row (LoamRecords *self)
{
  LoamPart *table = records_table (self);
  gboolean is_open =
      records_has_new_texts (self) || (records_is_in_new_row (self) && has_keyboard (self));
  guint n_cells = is_open ? self->new_texts->len : 0;

  if (!table)
    return;
  if (gtk_widget_get_last_child (gtk_widget_get_parent (table->extra)) != self->new_row)
    gtk_widget_insert_before (self->new_row, gtk_widget_get_parent (table->extra), NULL);
  /* The cursor stands in for the checkboxes and links in the cells. */
  gtk_widget_set_can_focus (table->extra, FALSE);

  for (guint i = 0; i < N_BUTTONS; i++)
    gtk_widget_set_child_visible (nth_child (self->new_row, i), !is_open);
  while (nth_child (self->new_row, n_cells + N_BUTTONS))
    gtk_widget_unparent (gtk_widget_get_last_child (self->new_row));
  for (guint i = 0; i < n_cells; i++)
    update_new_cell (self, i);
  gtk_widget_queue_allocate (self->new_row);
}
