/* Finds the row that names the columns, among the titles and details that exports put above it.
 *
 * A header has words where the rows below it have numbers and dates, and no row of words before it
 * is as full. */
#include "formats/dates.h"
#include "formats/grid.h"

#define MAX_TITLE_ROWS 64
/* How many of the rows below a header say how wide the table is. */
#define LOOK_AHEAD 9

typedef enum { SORT_NOTHING, SORT_WORDS, SORT_PERIOD, SORT_VALUE } Sort;

static Sort
sort_of (const LoamCell *cell)
{
  LoamValueReading reading;

  if (cell->kind == LOAM_CELL_TEXT) {
    if (loam_read_date (cell->text, &reading))
      return SORT_PERIOD;
    if (!loam_read_number (cell->text, &reading))
      return SORT_WORDS;
    cell = &reading.ways[0];
    if (!reading.is_digits)
      return SORT_VALUE;
  }
  if (cell->kind == LOAM_CELL_NUMBER)
    return cell->exponent == 0 && cell->digits >= 1900 && cell->digits <= 2100 ? SORT_PERIOD
                                                                               : SORT_VALUE;
  if (cell->kind == LOAM_CELL_EMPTY)
    return SORT_NOTHING;
  return cell->kind == LOAM_CELL_BOOLEAN ? SORT_VALUE : SORT_PERIOD;
}

/* A name, and then weeks or months as 1, 2, 3. */
static gboolean
counts_up (const LoamGrid *grid, guint row)
{
  guint length = loam_grid_row (grid, row)->length;

  for (guint i = 1; i < length; i++) {
    const LoamCell *cell = loam_grid_cell (grid, row, i);
    LoamValueReading reading;

    if (cell->kind == LOAM_CELL_TEXT && loam_read_number (cell->text, &reading))
      cell = &reading.ways[0];
    if (cell->kind != LOAM_CELL_NUMBER || cell->digits != i || cell->exponent != 0)
      return FALSE;
  }
  return length > 3 && sort_of (loam_grid_cell (grid, row, 0)) <= SORT_WORDS;
}

/* Years and dates can be names too, when what is below them is something else. */
static gboolean
has_values (const LoamGrid *grid, guint row)
{
  guint n_periods = 0;
  guint n_above_values = 0;

  if (row >= grid->rows->len || counts_up (grid, row))
    return FALSE;
  for (guint i = 0; i < loam_grid_row (grid, row)->length; i++) {
    Sort sort = sort_of (loam_grid_cell (grid, row, i));

    if (sort == SORT_VALUE)
      return TRUE;
    if (sort == SORT_PERIOD) {
      n_periods++;
      n_above_values += sort_of (loam_grid_cell (grid, row + 1, i)) == SORT_VALUE;
    }
  }
  return n_periods > 0 && n_above_values * 2 <= n_periods;
}

/* A column of row labels often has no name, and counts all the same. */
static guint
count_names (const LoamGrid *grid, guint row)
{
  guint first = loam_grid_first_column (grid, row);

  return loam_grid_row (grid, row)->n_filled
         + (first == 1 && loam_grid_cell (grid, row + 1, 0)->kind != LOAM_CELL_EMPTY);
}

/* Whether most of the rows below `row` reach across more than that many columns. */
static gboolean
is_wider_below (const LoamGrid *grid, guint row, guint width)
{
  guint end = MIN (row + 1 + LOOK_AHEAD, grid->rows->len);
  guint n_wider = 0;

  for (guint i = row + 1; i < end; i++)
    n_wider += loam_grid_row (grid, i)->length - loam_grid_first_column (grid, i) > width;
  return n_wider * 2 >= end - row - 1;
}

/* "Account:" or "# Exported" */
static gboolean
is_detail (const LoamGrid *grid, guint row)
{
  const LoamCell *cell = loam_grid_cell (grid, row, loam_grid_first_column (grid, row));

  return cell->kind == LOAM_CELL_TEXT
         && (cell->text[cell->length - 1] == ':' || g_str_has_prefix (cell->text, "# "));
}

static gboolean
is_better_header (const LoamGrid *grid, guint row, guint earlier)
{
  guint n_names = count_names (grid, row);
  guint n_earlier = count_names (grid, earlier);

  /* In a table of nothing but words, any row could be the header. */
  if (!has_values (grid, row + 1) && !has_values (grid, row + 2))
    return (n_names >= 2 * n_earlier && is_wider_below (grid, row, n_earlier))
           || (n_names >= n_earlier && is_detail (grid, earlier) && !is_detail (grid, row));
  if (n_names == n_earlier)
    return is_detail (grid, earlier) || loam_grid_row (grid, row)->after_gap;
  return n_names >= 2 * n_earlier || (n_names > n_earlier && is_wider_below (grid, row, n_earlier));
}

/* The width that two of the first rows reach, since one alone may have a stray separator. */
static guint
find_full_width (const LoamGrid *grid)
{
  guint widest = 0;
  guint second = 0;

  for (guint row = 0; row < MIN (grid->rows->len, 2 * MAX_TITLE_ROWS); row++) {
    guint n_filled = loam_grid_row (grid, row)->n_filled;

    second = MAX (second, MIN (widest, n_filled));
    widest = MAX (widest, n_filled);
  }
  return second > 1 ? second : widest;
}

static int
find_header (const LoamGrid *grid, guint full_width)
{
  guint n_full_rows = 0;
  int best = -1;

  for (guint row = 0; row < MIN (grid->rows->len, MAX_TITLE_ROWS) && n_full_rows < 3; row++) {
    if (!has_values (grid, row)) {
      if (best < 0 ? n_full_rows < 2 || loam_grid_row (grid, row)->after_gap
                   : is_better_header (grid, row, best))
        best = (int) row;
    } else if (!is_detail (grid, row)) {
      if (best >= 0 && count_names (grid, best) >= full_width && !is_detail (grid, best))
        break;
      n_full_rows += loam_grid_row (grid, row)->n_filled * 4U >= full_width * 3;
    }
  }
  return best;
}

static gboolean
is_units_row (const LoamGrid *grid, guint row)
{
  gboolean is_above_value = FALSE;

  if (row + 1 >= grid->rows->len || has_values (grid, row))
    return FALSE;
  for (guint i = 0; i < loam_grid_row (grid, row)->length; i++) {
    const LoamCell *cell = loam_grid_cell (grid, row, i);

    if (cell->kind != LOAM_CELL_TEXT || strcmp (cell->text, "-") == 0)
      continue;
    if (loam_unit_length (cell->text) != cell->length && !strchr ("([", *cell->text))
      return FALSE;
    is_above_value |= sort_of (loam_grid_cell (grid, row + 1, i)) >= SORT_PERIOD;
  }
  return is_above_value;
}

/* Without a header, the account and its balance may still come before the dated rows. */
static gboolean
is_lead_line (const LoamGrid *grid, guint row)
{
  return sort_of (loam_grid_cell (grid, row, 0)) == SORT_WORDS
         && sort_of (loam_grid_cell (grid, row + 1, 0)) == SORT_PERIOD
         && sort_of (loam_grid_cell (grid, row + 2, 0)) == SORT_PERIOD
         && loam_grid_row (grid, row)->length != loam_grid_row (grid, row + 1)->length;
}

LoamHeading
loam_grid_find_heading (const LoamGrid *grid)
{
  guint full_width = find_full_width (grid);
  int header = find_header (grid, full_width);
  guint body = 0;

  if (header >= 0
      && (count_names (grid, header) * 2 > full_width
          || !is_wider_below (grid, header, 2 * count_names (grid, header) - 1))) {
    gboolean has_units = is_units_row (grid, header + 1);

    return (LoamHeading){ header, has_units ? header + 1 : -1, header + 1 + has_units };
  }
  while (body + 1 < grid->rows->len && !has_values (grid, body)
         && loam_grid_row (grid, body)->n_filled * 2U <= full_width)
    body++;
  return (LoamHeading){ -1, -1, body + is_lead_line (grid, body) };
}
