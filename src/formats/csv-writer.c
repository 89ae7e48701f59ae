#include "formats/grid.h"

gboolean
loam_text_looks_like_formula (const char *text, gsize length)
{
  gsize at = 0;

  /* Some spreadsheets skip leading spaces. Apostrophes are skipped too, so that the reader can
   * always remove one. */
  while (at < length && (text[at] == ' ' || text[at] == '\''))
    at++;
  return at < length && text[at] != '\0' && strchr ("=+-@\t\r\n", text[at]);
}

/* Semicolons and tabs are quoted too: where they are the separator, a spreadsheet would start a
 * cell after one, and that cell could be a formula. */
static gboolean
needs_quotes (const LoamCell *cell)
{
  for (guint i = 0; i < cell->length; i++)
    if (strchr ("\",;|\t\r\n", cell->text[i]))
      return TRUE;
  return FALSE;
}

static void
append_text (GString *out, const LoamCell *cell)
{
  gboolean quoted = needs_quotes (cell);

  if (quoted)
    g_string_append_c (out, '"');
  if (loam_text_looks_like_formula (cell->text, cell->length))
    g_string_append_c (out, '\'');
  for (guint i = 0; i < cell->length; i++) {
    if (cell->text[i] == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, cell->text[i]);
  }
  if (quoted)
    g_string_append_c (out, '"');
}

void
loam_csv_append_row (GString *out, const LoamCell *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++) {
    gsize start;

    if (i > 0)
      g_string_append_c (out, ',');
    start = out->len;
    if (cells[i].kind == LOAM_CELL_TEXT)
      append_text (out, &cells[i]);
    else
      loam_cell_print (&cells[i], out);
    /* Spreadsheets take it for a date only with a space. */
    if (cells[i].kind == LOAM_CELL_DATE_TIME)
      *strchr (out->str + start, 'T') = ' ';
  }
  g_string_append (out, "\r\n");
}

GBytes *
loam_table_to_csv (const LoamTable *table)
{
  GString *out = g_string_new (LOAM_CSV_START);
  g_autofree LoamCell *names = g_new0 (LoamCell, table->n_columns);

  for (guint i = 0; i < table->n_columns; i++) {
    const char *name = table->columns[i].name;

    names[i] = (LoamCell){ LOAM_CELL_TEXT, .length = strlen (name), .text = name };
  }
  loam_csv_append_row (out, names, table->n_columns);
  for (guint row = 0; row < table->n_rows; row++)
    loam_csv_append_row (out, loam_table_cell (table, row, 0), table->n_columns);
  return g_string_free_to_bytes (out);
}
