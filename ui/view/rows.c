/* Lists and tables. A short one has a widget for each row, and a long one a recycler.
 *
 * The part's "label" is a table's header, its "extra" the scroller, its "body" what holds the rows,
 * and its "control" the words that stand in for no rows at all. */

#include "view/rows.h"

#include "base/labels.h"
#include "base/util.h"
#include "loam-card-size.h"
#include "view/group.h"
#include "view/part.h"
#include "view/recycler.h"
#include "view/scroller.h"
#include "view/table-filter.h"

#include <glib/gi18n.h>

#define CELL_GAP 16
/* Figures end at their column's edge, where the words of the next would seem to go on. */
#define GAP_AFTER_FIGURES 28
#define MAX_EXTRA_GAP 24
/* That of a tile, so that their words line up. */
#define ROW_PADDING 12
/* After the last column of a table that is long enough to have a filter. */
#define SCROLLBAR_ROOM 8
/* How much more of the spare width a column of words takes than another of its size. */
#define WORDS_SHARE 4
/* A wider column holds long text, which makes do with a glimpse until the others are whole. */
#define SHORT_COLUMN 170
#define GLIMPSE 88
/* What each column would like beyond its widest cell. It is the first to go in a narrow card. */
#define AIR 8
#define WIDEST_FIGURE 120
/* A table without rows asks for room for those to come. */
#define EMPTY_COLUMN 96
#define EMPTY_TABLE 360

typedef struct {
  int minimum;
  int natural;
  int width;
  gboolean is_numeric;
  gboolean is_ticked;
  gboolean has_words;
} Column;

/* The data of a table's part. */
typedef struct {
  GArray *columns;
  int extra_gap;     /* Between its columns, where there is plenty of room. */
  GtkWidget *filter; /* Each is NULL until it is needed. */
  GtkWidget *totals;
} Table;

static void
table_free (gpointer table)
{
  g_array_unref (((Table *) table)->columns);
  g_free (table);
}

/* ---- A table's columns ---- */

static GArray *
columns_of (const LoamPart *part)
{
  return ((Table *) part->data)->columns;
}

static Table *
table_above (GtkWidget *row)
{
  for (GtkWidget *widget = row; widget; widget = gtk_widget_get_parent (widget)) {
    LoamPart *part = loam_part_of (widget);

    if (part && part->node->kind == LOAM_VIEW_TABLE)
      return part->data;
  }
  return NULL;
}

static int
gap_after (GArray *columns, guint index)
{
  if (!columns || index + 1 >= columns->len)
    return 0;
  return g_array_index (columns, Column, index).is_numeric
                 && !g_array_index (columns, Column, index + 1).is_numeric
             ? GAP_AFTER_FIGURES
             : CELL_GAP;
}

static void
widen_columns (GArray *columns, GtkWidget *row)
{
  guint index = 0;

  for (GtkWidget *cell = gtk_widget_get_first_child (row); cell && index < columns->len;
       cell = gtk_widget_get_next_sibling (cell)) {
    Column *column = &g_array_index (columns, Column, index++);
    int minimum, natural;

    gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    /* Words can be guessed from their start, but a figure that is cut short misleads. */
    if (loam_part_of (cell) && loam_part_has (loam_part_of (cell), LOAM_VIEW_NUMERIC))
      minimum = MAX (minimum, MIN (natural, WIDEST_FIGURE));
    column->minimum = MAX (column->minimum, MAX (minimum, MIN (natural, 40)));
    column->natural = MAX (column->natural, natural);
  }
}

static void
forget_widths (GArray *columns)
{
  for (guint i = 0; i < columns->len; i++)
    g_array_index (columns, Column, i).minimum = g_array_index (columns, Column, i).natural = 0;
}

/* Answers the table's least width. In a long table columns only grow, so that they stay steady
 * while scrolling. */
static int
measure_columns (LoamPart *part, int *natural)
{
  GArray *columns = columns_of (part);
  int minimum = 2 * ROW_PADDING + (part->node->rows.filter ? SCROLLBAR_ROOM : 0);
  int empty = MIN (EMPTY_COLUMN, EMPTY_TABLE / MAX ((int) columns->len, 1));

  if (!LOAM_IS_RECYCLER (part->body))
    forget_widths (columns);
  widen_columns (columns, part->label);
  if (((Table *) part->data)->totals)
    widen_columns (columns, ((Table *) part->data)->totals);
  LOAM_FOR_EACH_CHILD (row, part->body) {
    widen_columns (columns, row);
  }

  *natural = minimum;
  for (guint i = 0; i < columns->len; i++) {
    minimum += g_array_index (columns, Column, i).minimum + gap_after (columns, i);
    *natural +=
        gap_after (columns, i) + AIR
        + MAX (g_array_index (columns, Column, i).natural, part->node->rows.all == 0 ? empty : 0);
  }
  return minimum;
}

/* Short columns are made whole first, with the first long one, which is likely to name its row.
 * Leaves each width in its minimum_size, and answers what is left over. */
static int
fill_columns (GArray *columns, GtkRequestedSize *sizes, int spare)
{
  guint n_long = 0;

  for (guint i = 0; i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);
    gboolean waits = column->natural > SHORT_COLUMN && n_long++ > 0;

    sizes[i] = (GtkRequestedSize){ NULL, column->minimum,
                                   waits ? MAX (GLIMPSE, column->minimum) : column->natural };
  }
  spare = gtk_distribute_natural_allocation (MAX (spare, 0), columns->len, sizes);
  for (guint i = 0; i < columns->len; i++)
    sizes[i].natural_size = g_array_index (columns, Column, i).natural;
  return gtk_distribute_natural_allocation (spare, columns->len, sizes);
}

/* Spare room first sets the columns further apart, since that looks even whichever way they are
 * aligned. Answers what is left of it. */
static int
widen_gaps (Table *table, int spare)
{
  int n_gaps = MAX ((int) table->columns->len - 1, 0);
  int more = n_gaps > 0 ? MIN (spare / n_gaps, MAX_EXTRA_GAP) : 0;

  table->extra_gap = more;
  return spare - more * n_gaps;
}

static int
claim_of (const Column *column)
{
  return MAX (column->natural, 1) * (column->has_words ? WORDS_SHARE : 1);
}

/* Answers whether a column moved. */
static gboolean
share_width (LoamPart *part, int width)
{
  GArray *columns = columns_of (part);
  g_autofree GtkRequestedSize *sizes = g_new0 (GtkRequestedSize, columns->len + 1);
  int natural, spare = width - measure_columns (part, &natural);
  Table *table = part->data;
  int old_gap = table->extra_gap, claims = 0;
  gboolean changed = FALSE;

  spare = widen_gaps (table, fill_columns (columns, sizes, spare));
  for (guint i = 0; i < columns->len; i++)
    claims += claim_of (&g_array_index (columns, Column, i));

  for (guint i = 0; i < columns->len; i++) {
    Column *column = &g_array_index (columns, Column, i);
    int share = (int) ((gint64) spare * claim_of (column) / MAX (claims, 1));

    claims -= claim_of (column);
    spare -= share;
    changed |= column->width != sizes[i].minimum_size + share;
    column->width = sizes[i].minimum_size + share;
  }
  return changed || table->extra_gap != old_gap;
}

static void
measure_cells (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  *natural = 0;
  LOAM_FOR_EACH_CHILD (cell, row) {
    int height = 0;

    if (orientation == GTK_ORIENTATION_VERTICAL)
      gtk_widget_measure (cell, orientation, -1, NULL, &height, NULL, NULL);
    *natural = MAX (*natural, height);
  }
  *minimum = *natural;
}

static void
allocate_cells (GtkWidget *row, int width, int height, int baseline)
{
  Table *table = table_above (row);
  GArray *columns = table ? table->columns : NULL;
  gboolean is_rtl = gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL;
  int x = ROW_PADDING;
  guint index = 0;

  LOAM_FOR_EACH_CHILD (cell, row) {
    int cell_width =
        columns && index < columns->len ? g_array_index (columns, Column, index).width : 0;
    int least;

    gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_size_allocate (
        cell,
        &(GtkAllocation){ is_rtl ? width - x - cell_width : x, 0, MAX (cell_width, least), height },
        -1);
    x += cell_width + gap_after (columns, index++) + (table ? table->extra_gap : 0);
  }
}

static GtkWidget *
new_table_row (const char *css_class)
{
  GtkWidget *row = loam_group_new (gtk_custom_layout_new (NULL, measure_cells, allocate_cells),
                                   GTK_ACCESSIBLE_ROLE_ROW);

  gtk_widget_add_css_class (row, css_class);
  return row;
}

static void
measure_table (GtkWidget *table, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_columns (loam_part_of (table), natural);
  else
    gtk_widget_measure (gtk_widget_get_first_child (table), orientation, -1, minimum, natural, NULL,
                        NULL);
}

/* A table that scrolls ends with a whole row. Answers how much of that height it leaves unused. */
static int
measure_cut_row (LoamPart *part, GtkWidget *box, int height)
{
  GtkWidget *row = gtk_widget_get_first_child (part->body);
  int least, whole, rows, one = 0;

  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, -1, &least, &whole, NULL, NULL);
  gtk_widget_measure (part->extra, GTK_ORIENTATION_VERTICAL, -1, NULL, &rows, NULL, NULL);
  if (row)
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, NULL, &one, NULL, NULL);
  if (one == 0 || height >= whole)
    return 0;
  rows -= whole - height;
  return height - rows % one >= least ? rows % one : 0;
}

static int
natural_height (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

/* Counts the lists and tables in sight, and leaves the last in found. */
static guint
find_rows (GtkWidget *widget, LoamPart **found)
{
  LoamPart *part = loam_part_of (widget);
  guint count = 0;

  if (!gtk_widget_should_layout (widget) || !gtk_widget_get_child_visible (widget))
    return 0;
  if (part && loam_view_holds (part->node) == LOAM_HOLDS_ROWS) {
    *found = part;
    return 1;
  }
  LOAM_FOR_EACH_CHILD (child, widget) {
    count += find_rows (child, found);
  }
  return count;
}

int
loam_rows_measure_leftover (GtkWidget *frame, int width, int shortfall)
{
  LoamPart *part = NULL;

  if (shortfall <= 0 || find_rows (frame, &part) != 1 || part->node->kind != LOAM_VIEW_TABLE)
    return 0;

  GtkWidget *box = gtk_widget_get_first_child (part->widget);
  GtkWidget *outer = gtk_widget_get_ancestor (part->widget, LOAM_TYPE_SCROLLER);

  if (outer)
    shortfall += loam_scroller_measure_excess (LOAM_SCROLLER (outer), width);
  /* The words for no rows do not count, or the card would twitch as a filter is typed. */
  return measure_cut_row (
      part, box, MAX (natural_height (box) - shortfall + natural_height (part->control), 0));
}

/* Spare height stays below the table, so that its totals follow its last row. */
static void
allocate_table (GtkWidget *table, int width, int height, int baseline)
{
  LoamPart *part = loam_part_of (table);
  GtkWidget *box = gtk_widget_get_first_child (table);
  int least;

  if (share_width (part, width)) {
    gtk_widget_queue_allocate (part->label);
    if (((Table *) part->data)->totals)
      gtk_widget_queue_allocate (((Table *) part->data)->totals);
    LOAM_FOR_EACH_CHILD (row, part->body) {
      gtk_widget_queue_allocate (row);
    }
  }
  gtk_widget_measure (box, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (!LOAM_IS_RECYCLER (part->body))
    height = MIN (height, natural_height (box) - natural_height (part->extra)
                              + natural_height (part->body));
  gtk_widget_allocate (box, MAX (width, least), height - measure_cut_row (part, box, height), -1,
                       NULL);
}

/* ---- A table's header ---- */

gboolean
loam_rows_are_sorted_by_user (const LoamView *node)
{
  return node->rows.sort != 0 && node->value == 0;
}

static void
on_title_clicked (LoamPart *part, GtkWidget *button)
{
  int column = 1, sort = part->node->rows.sort;

  for (GtkWidget *each = gtk_widget_get_prev_sibling (button); each;
       each = gtk_widget_get_prev_sibling (each))
    column++;

  sort = sort == column ? -column : sort == -column ? 0 : column;
  loam_scroller_scroll_to_top (LOAM_SCROLLER (part->extra));
  loam_part_emit (part, LOAM_INPUT_ROWS, g_variant_new ("(ui)", 0, sort));
}

static GtkWidget *
new_title (LoamPart *part)
{
  GtkWidget *button = gtk_button_new_with_label ("");

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  loam_label_offer_whole_text (gtk_button_get_child (GTK_BUTTON (button)));
  gtk_widget_add_css_class (button, "flat");
  loam_part_connect (part, button, "clicked", G_CALLBACK (on_title_clicked));
  return button;
}

static const LoamView *
typical_cell (const LoamView *table, guint column)
{
  for (guint i = 0; i < table->n_children; i++) {
    const LoamView *row = table->children[i];
    const LoamView *cell = column < row->n_children ? row->children[column] : NULL;

    if (cell && (cell->kind != LOAM_VIEW_TEXT || (cell->text && *cell->text)))
      return cell;
  }
  return NULL;
}

static gboolean
is_bare_checkbox (const LoamView *cell)
{
  return cell->kind == LOAM_VIEW_CHECKBOX
         && (cell->flags & LOAM_VIEW_LABEL_HIDDEN || !cell->text || !*cell->text);
}

/* The cell is NULL if the rows at hand have none. Scrolling or filtering to such rows must not move
 * the columns. */
static void
classify_column (Column *column, const LoamView *table, const LoamView *cell)
{
  if (!cell && (loam_view_is_filtered (table) || table->rows.total > table->n_children))
    return;
  column->is_numeric = cell && cell->flags & LOAM_VIEW_NUMERIC;
  column->is_ticked = cell && is_bare_checkbox (cell);
  column->has_words =
      cell && !column->is_numeric && !column->is_ticked && !loam_view_is (cell, LOAM_IS_COMPACT);
}

static void
update_title (LoamPart *part, GtkWidget *button, guint index)
{
  const char *title = loam_view_shown_strings (part->node)[index];
  Column *column = &g_array_index (columns_of (part), Column, index);
  int sort = ABS (part->node->rows.sort) == (int) index + 1 ? part->node->rows.sort : 0;
  g_autofree char *words = g_strconcat (title, sort > 0 ? " ▴" : sort < 0 ? " ▾" : "", NULL);

  classify_column (column, part->node, typical_cell (part->node, index));
  gtk_button_set_label (GTK_BUTTON (button), words);
  gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                        column->is_numeric  ? loam_figure_xalign ()
                        : column->is_ticked ? 0.5f
                                            : 0);
  loam_widget_set_css_class (button, "view-sorted", sort != 0);
  loam_widget_set_accessible_label (button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sort > 0   ? _ ("Sorted ascending")
                                  : sort < 0 ? _ ("Sorted descending")
                                             : _ ("Sort by this column"),
                                  -1);
}

static void
update_header (LoamPart *part)
{
  GArray *columns = columns_of (part);
  guint index = 0;

  if (columns->len != part->node->n_strings) {
    g_array_set_size (columns, 0);
    g_array_set_size (columns, part->node->n_strings);
    loam_widget_remove_children (part->label);
    for (guint i = 0; i < columns->len; i++)
      loam_group_add (part->label, new_title (part));
  }
  LOAM_FOR_EACH_CHILD (button, part->label) {
    update_title (part, button, index++);
  }
  /* With nothing to sort, the keyboard goes straight to where rows are added. */
  gtk_widget_set_can_focus (part->label, part->node->rows.all > 0);
}

/* ---- Lists and tables ---- */

static GtkWidget *
build_rows (LoamPart *part)
{
  gboolean is_table = part->node->kind == LOAM_VIEW_TABLE;
  GtkWidget *box = loam_group_new (loam_line_layout_new (GTK_ORIENTATION_VERTICAL, 0),
                                   is_table ? GTK_ACCESSIBLE_ROLE_GROUP : GTK_ACCESSIBLE_ROLE_LIST);

  part->widget = box;
  if (is_table) {
    part->widget = loam_group_new (gtk_custom_layout_new (NULL, measure_table, allocate_table),
                                   GTK_ACCESSIBLE_ROLE_TABLE);
    loam_widget_set_accessible_label (part->widget, _ ("Table"));
    loam_group_add (part->widget, box);
    gtk_widget_add_css_class (box, "view-table");
    part->label = loam_group_add (box, new_table_row ("view-titles"));
    part->data = g_new0 (Table, 1);
    part->free_data = table_free;
    ((Table *) part->data)->columns = g_array_new (FALSE, TRUE, sizeof (Column));
  }
  part->control = loam_group_add (box, gtk_label_new (NULL));
  gtk_widget_add_css_class (part->control, "view-empty");
  return part->widget;
}

static void
replace_body (LoamPart *part, GtkWidget *body)
{
  g_clear_pointer (&part->extra, gtk_widget_unparent);
  part->body = body;
  part->extra = loam_scroller_new (body, LOAM_FIT_MAX_HEIGHT);
  gtk_widget_insert_after (part->extra, gtk_widget_get_parent (part->control), part->control);
  gtk_widget_set_vexpand (part->extra, TRUE);
}

static void
update_filter (LoamPart *part, const LoamView *old)
{
  Table *table = part->data;

  if (!table->filter && part->node->rows.filter) {
    table->filter = loam_table_filter_new (part);
    gtk_widget_insert_before (table->filter, gtk_widget_get_parent (part->label), part->label);
  }
  if (table->filter)
    loam_table_filter_update (LOAM_TABLE_FILTER (table->filter));
  if (old && old->rows.filter && g_strcmp0 (old->rows.filter, part->node->rows.filter) != 0)
    loam_scroller_scroll_to_top (LOAM_SCROLLER (part->extra));
}

static void
update_totals (LoamPart *part, LoamSetting setting)
{
  Table *table = part->data;
  LoamView *totals = part->node->rows.totals;

  if (!totals) {
    g_clear_pointer (&table->totals, gtk_widget_unparent);
  } else if (table->totals) {
    loam_part_patch (loam_part_of (table->totals), totals, setting);
  } else {
    table->totals =
        loam_group_add (gtk_widget_get_parent (part->label), loam_part_build (totals, setting));
    gtk_widget_add_css_class (table->totals, "view-totals");
    loam_widget_set_accessible_label (table->totals, _ ("Totals"));
  }
}

static void
update_rows (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;
  gboolean is_table = node->kind == LOAM_VIEW_TABLE;
  /* A recycler keeps its size, so the card does not shrink and grow as a filter is typed. */
  gboolean is_long = node->rows.total > node->n_children || loam_view_is_filtered (node)
                     || (is_table && node->rows.total > LOAM_LONG_TABLE);
  LoamSetting setting =
      LOAM_IN_ITEM | (is_table ? LOAM_IN_TABLE : 0) | (is_table || is_long ? LOAM_ON_ONE_LINE : 0);

  if (is_table)
    update_header (part);
  if (!part->body || is_long != LOAM_IS_RECYCLER (part->body))
    replace_body (part, is_long ? loam_recycler_new (part, setting)
                                : loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0));

  if (is_long)
    loam_recycler_update (LOAM_RECYCLER (part->body));
  else
    loam_reconcile (part->body, node, setting);
  if (is_table) {
    update_filter (part, old);
    update_totals (part, setting);
  }
  gtk_label_set_text (GTK_LABEL (part->control),
                      loam_view_is_filtered (node) ? _ ("No rows match") : _ ("Nothing here yet"));
  gtk_widget_set_visible (part->control, node->rows.total == 0 && !node->rows.is_filtering);
}

const LoamPartClass loam_rows_class = { build_rows, update_rows };

/* ---- One row ---- */

static GtkWidget *
build_item (LoamPart *part)
{
  GtkWidget *item;

  if (part->setting & LOAM_IN_TABLE)
    return new_table_row ("view-cells");

  item = loam_group_new (loam_line_layout_new (GTK_ORIENTATION_VERTICAL, 0),
                         GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_add_css_class (item, "view-item");
  return item;
}

/* Several texts are a title with lines under it; with a control or an icon they are a row. */
static gboolean
is_row (const LoamView *item)
{
  gboolean has_trimming = FALSE;

  for (guint i = 0; i < item->n_children; i++) {
    const LoamView *child = item->children[i];

    if (child->kind == LOAM_VIEW_ROW || child->kind == LOAM_VIEW_PANEL
        || child->kind == LOAM_VIEW_SEPARATOR)
      return FALSE;
    has_trimming |= loam_view_is (child, LOAM_IS_CONTROL) || child->kind == LOAM_VIEW_SPACER
                    || child->kind == LOAM_VIEW_BADGE || child->kind == LOAM_VIEW_ICON;
  }
  return has_trimming;
}

static GtkAlign
align_cell (const LoamView *cell)
{
  if (is_bare_checkbox (cell))
    return GTK_ALIGN_CENTER;
  if (!loam_view_is (cell, LOAM_IS_COMPACT))
    return GTK_ALIGN_FILL;
  return cell->flags & LOAM_VIEW_NUMERIC && loam_figure_xalign () > 0 ? GTK_ALIGN_END
                                                                      : GTK_ALIGN_START;
}

static void
update_item (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;

  if (!(part->setting & LOAM_IN_TABLE)) {
    loam_line_set_spacing (part->widget, is_row (node) ? LOAM_SPACING : 2);
    loam_fill_box (part, part->widget,
                   is_row (node) ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    loam_widget_set_css_class (part->widget, "view-unruled",
                               node->n_children == 1 && node->children[0]->kind == LOAM_VIEW_PANEL);
    return;
  }

  loam_reconcile (part->widget, node, part->setting | LOAM_IN_ROW);
  LOAM_FOR_EACH_CHILD (cell, part->widget) {
    gtk_widget_set_halign (cell, align_cell (loam_part_of (cell)->node));
    gtk_widget_set_valign (cell, GTK_ALIGN_CENTER);
  }
}

const LoamPartClass loam_item_class = { build_item, update_item };
