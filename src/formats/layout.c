/* Cuts the table out of a grid: without titles, totals, footers, repeats of the header and columns
 * that have neither a name nor a cell. */
#include "config.h"

#include "formats/dates.h"
#include "formats/grid.h"

#include <glib/gi18n-lib.h>

#define MAX_FOOTER_ROWS 16
#define SAMPLE_ROWS 32

static const char *const total_labels[] = {
  "total",       "totals",          "subtotal",       "sub-total",   "grand total",
  "sum",         "totales",         "suma",           "summe",       "gesamt",
  "gesamtsumme", "zwischensumme",   "totale",         "totaal",      "somme",
  "sous-total",  "closing balance", "ending balance", "saldo final", "endsaldo",
};

typedef struct {
  const LoamGrid *grid;
  LoamHeading heading;
  guint usual_filled;    /* on average, in the first rows of data */
  guint key_column;      /* where those start */
  gboolean key_is_value; /* all have a number or a date there */
} Layout;

static gboolean
is_date (const LoamCell *cell)
{
  LoamValueReading reading;

  return cell->kind >= LOAM_CELL_DATE
         || (cell->kind == LOAM_CELL_TEXT && loam_read_date (cell->text, &reading));
}

static gboolean
is_words (const LoamCell *cell)
{
  LoamValueReading reading;

  return cell->kind == LOAM_CELL_TEXT && !loam_read_number (cell->text, &reading)
         && !is_date (cell);
}

static gboolean
row_has (const LoamGrid *grid, guint row, gboolean (*test) (const LoamCell *cell))
{
  for (guint i = 0; i < loam_grid_row (grid, row)->length; i++)
    if (test (loam_grid_cell (grid, row, i)))
      return TRUE;
  return FALSE;
}

/* ---- Rows that are not data ---- */

typedef enum { LABEL_OTHER, LABEL_STARTS_AS_TOTAL, LABEL_TOTAL } Label;

static Label
label_of (const LoamGrid *grid, guint row)
{
  const LoamCell *cell = loam_grid_cell (grid, row, loam_grid_first_column (grid, row));

  if (cell->kind != LOAM_CELL_TEXT || !g_ascii_isalpha (*cell->text))
    return LABEL_OTHER;
  for (gsize i = 0; i < G_N_ELEMENTS (total_labels); i++) {
    gsize length = strlen (total_labels[i]);

    if (g_ascii_strncasecmp (cell->text, total_labels[i], length) != 0)
      continue;
    if (cell->length == length + (cell->text[length] == ':'))
      return LABEL_TOTAL;
    if (cell->text[length] == ' ' || cell->text[length] == ':')
      return LABEL_STARTS_AS_TOTAL;
  }
  return LABEL_OTHER;
}

static void
sample_body (Layout *layout)
{
  const LoamGrid *grid = layout->grid;
  guint body = layout->heading.body;
  /* The later half may be footers. */
  guint n_rows = MIN ((grid->rows->len - body + 1) / 2, SAMPLE_ROWS);
  guint sum = 0;

  if (n_rows == 0)
    return;
  layout->key_column = loam_grid_first_column (grid, body);
  layout->key_is_value = TRUE;
  for (guint row = body; row < body + n_rows; row++) {
    const LoamCell *key = loam_grid_cell (grid, row, layout->key_column);

    sum += loam_grid_row (grid, row)->n_filled;
    if (row == body || label_of (grid, row) != LABEL_TOTAL)
      layout->key_is_value &= key->kind != LOAM_CELL_EMPTY && !is_words (key);
  }
  layout->usual_filled = (sum + n_rows / 2) / n_rows;
}

/* "Total" is also a fuel company and a category in statistics, so the word alone is not enough. The
 * row must lack something that the others have, or be the last and have no date. */
static gboolean
is_total (const Layout *layout, guint row, gboolean is_last)
{
  const LoamGrid *grid = layout->grid;
  Label label = label_of (grid, row);
  guint n_filled = loam_grid_row (grid, row)->n_filled;

  if (label == LABEL_OTHER || n_filled < 2)
    return FALSE;
  if (layout->key_is_value)
    return TRUE;
  if (row_has (grid, row, is_date))
    return FALSE;
  if (n_filled < layout->usual_filled)
    return is_last || label == LABEL_TOTAL;
  return is_last && label == LABEL_TOTAL;
}

/* A footer row is nearly empty, and does not start as the data rows do. */
static gboolean
is_remark (const Layout *layout, guint row)
{
  const LoamGrid *grid = layout->grid;
  const LoamCell *key = loam_grid_cell (grid, row, layout->key_column);
  guint n_filled = loam_grid_row (grid, row)->n_filled;

  if (layout->key_is_value && n_filled < layout->usual_filled) {
    if (key->kind == LOAM_CELL_EMPTY)
      return !row_has (grid, row, is_words) && !row_has (grid, row, is_date);
    return is_words (key) && n_filled <= MAX (layout->usual_filled / 2, 2);
  }
  return n_filled == 1 && layout->usual_filled > 1 && is_words (key)
         && (loam_grid_row (grid, row)->after_gap || *key->text == '#' || *key->text == '*'
             || is_total (layout, row - 1, TRUE));
}

/* Below rows that start with a date: a gap, a short heading, and no more dates in that column. */
static guint
find_summary (const Layout *layout)
{
  const LoamGrid *grid = layout->grid;
  guint start = grid->rows->len;

  for (guint row = start;
       row-- > layout->heading.body && grid->rows->len - row <= MAX_FOOTER_ROWS;) {
    const LoamCell *key = loam_grid_cell (grid, row, layout->key_column);

    if (is_date (key))
      return start;
    if (loam_grid_row (grid, row)->after_gap && is_words (key)
        && loam_grid_row (grid, row)->n_filled == 1 && layout->usual_filled > 1)
      start = row;
  }
  return grid->rows->len;
}

static guint
find_end_of_body (const Layout *layout)
{
  guint n_rows = layout->grid->rows->len;
  guint end = find_summary (layout);

  while (end > layout->heading.body + 1 && n_rows - end < MAX_FOOTER_ROWS
         && (is_total (layout, end - 1, TRUE) || is_remark (layout, end - 1)))
    end--;
  return end;
}

static gboolean
is_repeat_of (const LoamGrid *grid, guint row, guint original)
{
  if (loam_grid_row (grid, row)->length != loam_grid_row (grid, original)->length)
    return FALSE;
  for (guint i = 0; i < loam_grid_row (grid, row)->length; i++) {
    const LoamCell *a = loam_grid_cell (grid, row, i);
    const LoamCell *b = loam_grid_cell (grid, original, i);

    if (a->kind != b->kind
        || (a->kind == LOAM_CELL_TEXT ? g_ascii_strcasecmp (a->text, b->text) != 0
                                      : a->digits != b->digits))
      return FALSE;
  }
  return TRUE;
}

/* Exports that are in pages, or were joined, have their heading more than once. In a list of one
 * column, a repeat is as likely to be an item. */
static gboolean
repeats_heading (const Layout *layout, guint row)
{
  const LoamGrid *grid = layout->grid;

  if (layout->usual_filled < 2)
    return FALSE;
  for (guint original = 0; original < layout->heading.body; original++)
    if (is_repeat_of (grid, row, original))
      return TRUE;
  return FALSE;
}

static void
add_row_text (GStrvBuilder *texts, const LoamGrid *grid, guint row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < loam_grid_row (grid, row)->length; i++) {
    const LoamCell *cell = loam_grid_cell (grid, row, i);

    if (cell->kind != LOAM_CELL_EMPTY && text->len > 0)
      g_string_append_c (text, ' ');
    loam_cell_print (cell, text);
  }
  g_strv_builder_add (texts, text->str);
}

/* Answers the numbers of the rows of data, and gives the table the others. */
static GArray *
choose_rows (const Layout *layout, LoamTable *table)
{
  const LoamGrid *grid = layout->grid;
  const LoamHeading *heading = &layout->heading;
  GArray *rows = g_array_sized_new (FALSE, FALSE, sizeof (guint), grid->rows->len);
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) footers = g_strv_builder_new ();
  guint end = find_end_of_body (layout);

  for (guint row = 0; row < (heading->header >= 0 ? (guint) heading->header : heading->body); row++)
    add_row_text (titles, grid, row);
  for (guint row = heading->body; row < grid->rows->len; row++) {
    if (repeats_heading (layout, row))
      continue;
    if (row >= end || is_total (layout, row, FALSE))
      add_row_text (footers, grid, row);
    else
      g_array_append_val (rows, row);
  }
  table->titles = g_strv_builder_end (titles);
  table->footers = g_strv_builder_end (footers);
  return rows;
}

/* An unquoted 1,200.00 pushes the rest of its row aside, and would be read as 1. If most rows are
 * that long, it is only the header that lacks a name. */
static gboolean
check_widths (const Layout *layout, GArray *rows, GError **error)
{
  int header = layout->heading.header;
  guint width = header >= 0 ? loam_grid_row (layout->grid, header)->n_fields : 0;
  const LoamGridRow *first = NULL;
  guint n_long = 0;

  for (guint i = 0; i < rows->len && width > 0; i++) {
    const LoamGridRow *row = loam_grid_row (layout->grid, g_array_index (rows, guint, i));

    if (row->length > width && n_long++ == 0)
      first = row;
  }
  if (!first || n_long * 2 > rows->len)
    return TRUE;
  return loam_table_fail (error, BROKEN,
                          _ ("line %u has more cells than the header. A cell with a separator in "
                             "it needs quotation marks."),
                          first->line);
}

/* ---- Columns ---- */

static void
mark_columns (const LoamGrid *grid, guint row, gboolean *is_used)
{
  const LoamGridRow *found = loam_grid_row (grid, row);

  for (guint i = 0; i < found->length; i++)
    is_used[i] |= grid->cells[found->start + i].kind != LOAM_CELL_EMPTY;
}

static GArray *
choose_columns (const Layout *layout, GArray *rows)
{
  g_autofree gboolean *is_used = g_new0 (gboolean, LOAM_GRID_MAX_COLUMNS);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));

  mark_columns (layout->grid,
                layout->heading.header >= 0 ? (guint) layout->heading.header : layout->heading.body,
                is_used);
  for (guint i = 0; i < rows->len; i++)
    mark_columns (layout->grid, g_array_index (rows, guint, i), is_used);
  for (guint i = 0; i < LOAM_GRID_MAX_COLUMNS; i++)
    if (is_used[i])
      g_array_append_val (columns, i);
  return columns;
}

/* On one line, or NULL. */
static char *
text_at (const LoamGrid *grid, int row, guint column)
{
  GString *text;

  if (row < 0 || loam_grid_cell (grid, row, column)->kind == LOAM_CELL_EMPTY)
    return NULL;
  text = g_string_new (NULL);
  loam_cell_print (loam_grid_cell (grid, row, column), text);
  return g_strdelimit (g_string_free (text, FALSE), "\n\t", ' ');
}

/* Names are keys in Smalltalk, so those made here are not translated. `taken` has the last number
 * that was tried after each name. */
static char *
make_name (const Layout *layout, guint source, guint position, GHashTable *taken)
{
  int header = layout->heading.header;
  g_autofree char *name = text_at (layout->grid, header, source);
  char *unique;

  /* A cell that is merged down both rows of a header has its text in the upper. */
  if (!name && header > 0 && loam_grid_row (layout->grid, header - 1)->n_filled > 1
      && !loam_grid_row (layout->grid, header)->after_gap)
    name = text_at (layout->grid, header - 1, source);
  if (!name)
    name = g_strdup_printf ("Column %u", position + 1);
  unique = g_strdup (name);
  while (g_hash_table_contains (taken, unique)) {
    guint number = GPOINTER_TO_UINT (g_hash_table_lookup (taken, name)) + 1;

    g_hash_table_insert (taken, g_strdup (name), GUINT_TO_POINTER (number));
    loam_take_string (&unique, g_strdup_printf ("%s %u", name, number));
  }
  g_hash_table_insert (taken, g_strdup (unique), GUINT_TO_POINTER (1));
  return unique;
}

static char *
find_unit (const Layout *layout, guint source)
{
  GPtrArray *units = layout->grid->units;
  char *unit = text_at (layout->grid, layout->heading.units, source);

  if (unit && !loam_is_placeholder (unit))
    return g_strstrip (g_strdelimit (unit, "()[]", ' '));
  g_free (unit);
  unit = source < units->len ? units->pdata[source] : NULL;
  return unit && *unit != '\0' ? g_strdup (unit) : NULL;
}

static void
fill_table (LoamTable *table, const Layout *layout, GArray *rows, GArray *columns)
{
  g_autoptr (GHashTable) taken = loam_text_table_new ();
  LoamCell *cell;

  table->n_rows = rows->len;
  table->n_columns = columns->len;
  table->columns = g_new0 (LoamColumn, columns->len);
  for (guint i = 0; i < columns->len; i++) {
    table->columns[i].name = make_name (layout, g_array_index (columns, guint, i), i, taken);
    table->columns[i].unit = find_unit (layout, g_array_index (columns, guint, i));
  }
  cell = table->cells = g_new (LoamCell, (gsize) rows->len * columns->len);
  for (guint row = 0; row < rows->len; row++)
    for (guint i = 0; i < columns->len; i++)
      *cell++ = *loam_grid_cell (layout->grid, g_array_index (rows, guint, row),
                                 g_array_index (columns, guint, i));
}

LoamTable *
loam_grid_to_table (const LoamGrid *grid, GBytes *storage, const LoamTableOptions *options,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (LoamTable) table = g_atomic_rc_box_new0 (LoamTable);
  Layout layout = { grid, loam_grid_find_heading (grid) };
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GArray) columns = NULL;

  table->storage = g_bytes_ref (storage);
  sample_body (&layout);
  rows = choose_rows (&layout, table);
  columns = choose_columns (&layout, rows);
  if (!check_widths (&layout, rows, error)
      || !loam_check_area ((guint64) rows->len * columns->len, grid->n_filled, error))
    return NULL;
  fill_table (table, &layout, rows, columns);
  if (!loam_table_type_columns (table, options, cancellable, error))
    return NULL;
  return g_steal_pointer (&table);
}
