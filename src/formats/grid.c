#include "config.h"

#include "formats/grid.h"

#include <glib/gi18n-lib.h>

/* Composing takes quadratic time on a run of accents, and only short texts are compared. */
#define MAX_COMPOSED 1024

void
loam_grid_init (LoamGrid *grid)
{
  *grid = (LoamGrid){
    .rows = g_array_new (FALSE, FALSE, sizeof (LoamGridRow)),
    .units = g_ptr_array_new_with_free_func (g_free),
  };
}

void
loam_grid_clear (LoamGrid *grid)
{
  g_clear_pointer (&grid->cells, g_free);
  g_clear_pointer (&grid->rows, g_array_unref);
  g_clear_pointer (&grid->units, g_ptr_array_unref);
}

gboolean
loam_check_area (guint64 n_cells, guint64 n_filled, GError **error)
{
  if (n_cells > LOAM_GRID_MAX_CELLS)
    return loam_table_fail (error, TOO_LARGE, _ ("it has more than %d million cells."),
                            LOAM_GRID_MAX_CELLS / 1000000);
  if (n_cells > 1000000 + 200 * n_filled)
    return loam_table_fail (error, TOO_LARGE,
                            _ ("its cells are scattered too widely to be a table."));
  return TRUE;
}

gboolean
loam_grid_add (LoamGrid *grid, guint column, LoamCell cell, GError **error)
{
  gsize at = (gsize) grid->open.start + column;

  if (cell.kind == LOAM_CELL_EMPTY)
    return TRUE;
  if (column >= LOAM_GRID_MAX_COLUMNS)
    return loam_table_fail (error, TOO_LARGE, _ ("it has more than %d columns."),
                            LOAM_GRID_MAX_COLUMNS);
  if (at >= grid->capacity) {
    if (!loam_check_area (at + 1, grid->n_filled, error))
      return FALSE;
    grid->capacity = MIN (2 * at + 64, LOAM_GRID_MAX_CELLS);
    grid->cells = g_renew (LoamCell, grid->cells, grid->capacity);
  }
  while (grid->n_cells < at)
    grid->cells[grid->n_cells++] = (LoamCell){ LOAM_CELL_EMPTY };
  grid->cells[grid->n_cells++] = cell;
  grid->n_filled++;
  grid->open.n_filled++;
  grid->open.length = column + 1;
  return TRUE;
}

/* A line of stars or dashes that is drawn across the columns. */
static gboolean
is_rule (const LoamGrid *grid, const LoamGridRow *row)
{
  for (guint i = 0; i < row->length; i++) {
    const LoamCell *cell = &grid->cells[row->start + i];

    if (cell->kind != LOAM_CELL_EMPTY
        && (cell->kind != LOAM_CELL_TEXT || cell->length < 3
            || strspn (cell->text, "*-=_") < cell->length))
      return FALSE;
  }
  return row->n_filled > 1;
}

void
loam_grid_end_row (LoamGrid *grid)
{
  gboolean is_empty = grid->open.length == 0 || is_rule (grid, &grid->open);

  if (!is_empty)
    g_array_append_val (grid->rows, grid->open);
  grid->open = (LoamGridRow){ .start = grid->n_cells, .after_gap = is_empty };
}

const LoamCell *
loam_grid_cell (const LoamGrid *grid, guint row, guint column)
{
  static const LoamCell empty = { LOAM_CELL_EMPTY };

  if (row >= grid->rows->len || column >= loam_grid_row (grid, row)->length)
    return &empty;
  return &grid->cells[loam_grid_row (grid, row)->start + column];
}

guint
loam_grid_first_column (const LoamGrid *grid, guint row)
{
  const LoamCell *cells = &grid->cells[loam_grid_row (grid, row)->start];
  guint column = 0;

  while (cells[column].kind == LOAM_CELL_EMPTY)
    column++;
  return column;
}

static gboolean
is_ascii (const char *text, gsize length)
{
  guchar all = 0;

  for (gsize i = 0; i < length; i++)
    all |= (guchar) text[i];
  return all < 0x80;
}

/* Texts that look the same should be equal: no-break spaces become spaces, and accents that macOS
 * keeps apart are joined to their letters. Answers the new length, which is no greater. */
static gsize
regularize (char *text, gsize length)
{
  gboolean has_marks = FALSE;
  char *out = text;

  for (const char *at = text; at < text + length;) {
    gunichar c = g_utf8_get_char (at);

    at = g_utf8_next_char (at);
    has_marks |= c >= 0x300 && (g_unichar_ismark (c) || (c >= 0x1160 && c < 0x1200));
    if (c == 0xA0 || c == 0x2007 || c == 0x2009 || c == 0x202F)
      *out++ = ' ';
    else if (c != 0xFEFF)
      out += g_unichar_to_utf8 (c, out);
  }
  length = out - text;
  if (has_marks && length <= MAX_COMPOSED) {
    g_autofree char *composed = g_utf8_normalize (text, (gssize) length, G_NORMALIZE_NFC);

    if (strlen (composed) <= length)
      return g_strlcpy (text, composed, length + 1);
  }
  return length;
}

LoamCell
loam_cell_from_text (char *text, gsize length)
{
  if (!is_ascii (text, length))
    length = regularize (text, length);
  while (length > 0 && g_ascii_isspace (text[length - 1]))
    length--;
  for (; length > 0 && g_ascii_isspace (*text); length--)
    text++;
  text[length] = '\0';
  if (length == 0)
    return (LoamCell){ LOAM_CELL_EMPTY };
  return (LoamCell){ LOAM_CELL_TEXT, .length = length, .text = text };
}
