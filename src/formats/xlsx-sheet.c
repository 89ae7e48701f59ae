/* The cells of a sheet, and the strings that sheets share. */
#include "config.h"

#include "formats/xlsx.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>
#include <math.h>

typedef struct {
  LoamWorkbook *workbook;
  LoamGrid *grid; /* NULL for the shared strings */
  guint row;
  guint column;
  /* The open cell or string. */
  char type; /* the first letter of its "t", but 't' for "str" */
  guint style;
  gboolean has_value;
  gboolean in_phonetics;
  GString *value;
  GString *formula;
} Sheet;

/* Characters that XML cannot hold are written as _x000D_. */
static void
append_unescaped (GString *out, const char *text)
{
  for (const char *escape; (escape = strchr (text, '_'));) {
    gboolean is_escape =
        escape[1] == 'x' && strspn (escape + 2, "0123456789ABCDEFabcdef") == 4 && escape[6] == '_';
    gunichar c = is_escape ? strtoul (escape + 2, NULL, 16) : '_';

    g_string_append_len (out, text, escape - text);
    if (c != '\0' && c != '\r' && g_unichar_validate (c))
      g_string_append_unichar (out, c);
    text = escape + (is_escape ? 7 : 1);
  }
  g_string_append (out, text);
}

static LoamCell
keep_text (Sheet *sheet, const GString *text)
{
  return loam_cell_from_text (
      g_string_chunk_insert_len (sheet->workbook->texts, text->str, (gssize) text->len), text->len);
}

/* ---- Numbers ---- */

/* With the 15 digits that spreadsheets show: 0.3, where the file has 0.30000000000000004. */
static LoamCell
parse_number (const char *text)
{
  char rounded[G_ASCII_DTOSTR_BUF_SIZE];
  LoamValueReading reading;

  if (strlen (text) > 15 && strpbrk (text, ".eE"))
    text = g_ascii_formatd (rounded, sizeof rounded, "%.15g", g_ascii_strtod (text, NULL));
  if (!loam_read_number (text, &reading) || (reading.is_code && strlen (text) > 15))
    return (LoamCell){ LOAM_CELL_EMPTY };
  return reading.ways[0];
}

/* Twelve per cent is 12, as it is when the sheet is saved as CSV. */
static void
scale_to_percent (LoamCell *number)
{
  for (int i = 0; i < 2; i++)
    if (number->exponent == 0 && ABS (number->digits) < G_MAXINT64 / 100)
      number->digits *= 10;
    else
      number->exponent++;
}

/* A column whose cells differ in their units has none. */
static void
note_unit (Sheet *sheet, const char *unit)
{
  GPtrArray *units = sheet->grid->units;

  if (sheet->column >= LOAM_GRID_MAX_COLUMNS)
    return;
  if (sheet->column >= units->len)
    g_ptr_array_set_size (units, (int) sheet->column + 1);
  if (!units->pdata[sheet->column])
    units->pdata[sheet->column] = g_strdup (unit);
  else if (strcmp (units->pdata[sheet->column], unit) != 0)
    *(char *) units->pdata[sheet->column] = '\0';
}

static LoamCell
apply_format (Sheet *sheet, LoamCell number, const LoamCellFormat *format)
{
  double value = loam_cell_to_double (&number);

  if (format->is_date) {
    LoamCell date = loam_date_from_serial (value, sheet->workbook->from_1904);

    return date.kind != LOAM_CELL_EMPTY ? date : number;
  }
  if (format->is_time && value >= 0 && value < 1e6) {
    gint64 seconds = llround (value * 86400);

    g_string_printf (sheet->value, "%02" PRId64 ":%02d:%02d", seconds / 3600,
                     (int) (seconds / 60 % 60), (int) (seconds % 60));
    return keep_text (sheet, sheet->value);
  }
  if (format->n_zeros > 1 && number.exponent == 0) {
    g_string_printf (sheet->value, "%0*" PRId64, (int) format->n_zeros, number.digits);
    return keep_text (sheet, sheet->value);
  }
  if (format->unit[0] == '%')
    scale_to_percent (&number);
  if (format->unit[0] != '\0')
    note_unit (sheet, format->unit);
  return number;
}

static LoamCell
make_number (Sheet *sheet)
{
  GArray *formats = sheet->workbook->formats;
  LoamCell number = parse_number (sheet->value->str);

  if (number.kind == LOAM_CELL_EMPTY)
    return keep_text (sheet, sheet->value);
  if (sheet->style >= formats->len)
    return number;
  return apply_format (sheet, number, &g_array_index (formats, LoamCellFormat, sheet->style));
}

/* ---- Cells ---- */

static gboolean
make_cell (Sheet *sheet, LoamCell *cell, GError **error)
{
  GArray *strings = sheet->workbook->strings;
  const char *value = sheet->value->str;

  if (*value == '\0') {
    /* Programs that write formulas seldom compute them, so show the formula rather than nothing. */
    gboolean is_uncomputed = sheet->formula->len > 0 && !(sheet->has_value && sheet->type == 't');

    *cell = is_uncomputed ? keep_text (sheet, sheet->formula) : (LoamCell){ LOAM_CELL_EMPTY };
  } else if (sheet->type == 's') {
    guint64 index = g_ascii_strtoull (value, NULL, 10);

    if (index >= strings->len)
      return loam_table_fail (error, BROKEN, _ ("the text of a cell in row %u is missing."),
                              sheet->row);
    *cell = g_array_index (strings, LoamCell, index);
  } else if (sheet->type == 'b') {
    *cell = (LoamCell){ LOAM_CELL_BOOLEAN, .truth = *value == '1' || *value == 't' };
  } else {
    *cell = sheet->type == 'n' || sheet->type == '\0' ? make_number (sheet)
                                                      : keep_text (sheet, sheet->value);
  }
  return TRUE;
}

static gboolean
end_cell (Sheet *sheet, GError **error)
{
  LoamCell cell;

  if (!make_cell (sheet, &cell, error))
    return FALSE;
  if (cell.kind == LOAM_CELL_TEXT)
    sheet->workbook->n_text_bytes += cell.length;
  if (sheet->workbook->n_text_bytes > 2 * LOAM_TABLE_MAX_BYTES)
    return loam_table_fail (error, TOO_LARGE, _ ("it would be too large when unpacked."));
  if (sheet->column < sheet->grid->open.length)
    return loam_table_fail (error, BROKEN, _ ("the cells of row %u are out of order."), sheet->row);
  return loam_grid_add (sheet->grid, sheet->column++, cell, error);
}

static void
start_cell (Sheet *sheet, LoamXml *xml)
{
  const char *type = loam_xml_attribute (xml, "t");
  guint column = 0;

  sheet->type = strcmp (type, "str") == 0 ? 't' : *type;
  sheet->style = loam_xml_number (xml, "s");
  /* Without a reference such as AB12, a cell follows the one before. */
  for (const char *at = loam_xml_attribute (xml, "r"); g_ascii_isalpha (*at); at++)
    column = MIN (column * 26 + g_ascii_toupper (*at) - 'A' + 1, 2 * LOAM_GRID_MAX_COLUMNS);
  if (column > 0)
    sheet->column = column - 1;
  sheet->has_value = FALSE;
  g_string_truncate (sheet->value, 0);
  g_string_truncate (sheet->formula, 0);
}

static void
start_row (Sheet *sheet, guint number)
{
  if (number > sheet->row + 1)
    loam_grid_end_row (sheet->grid);
  sheet->row = number > 0 ? number : sheet->row + 1;
  sheet->column = 0;
}

static void
start_element (LoamXml *xml, const char *name, gpointer data)
{
  Sheet *sheet = data;

  if (strcmp (name, "c") == 0)
    start_cell (sheet, xml);
  else if (strcmp (name, "row") == 0 && sheet->grid)
    start_row (sheet, loam_xml_number (xml, "r"));
  else if (strcmp (name, "rPh") == 0)
    sheet->in_phonetics = TRUE;
}

static void
end_element (LoamXml *xml, const char *name, GString *text, gpointer data)
{
  Sheet *sheet = data;

  if (strcmp (name, "v") == 0 || (strcmp (name, "t") == 0 && !sheet->in_phonetics)) {
    append_unescaped (sheet->value, text->str);
    sheet->has_value = TRUE;
  } else if (strcmp (name, "f") == 0) {
    g_string_append (g_string_assign (sheet->formula, "="), text->str);
  } else if (strcmp (name, "rPh") == 0) {
    sheet->in_phonetics = FALSE;
  } else if (!sheet->grid) {
    if (strcmp (name, "si") == 0) {
      LoamCell cell = keep_text (sheet, sheet->value);

      g_array_append_val (sheet->workbook->strings, cell);
      g_string_truncate (sheet->value, 0);
    }
  } else if (strcmp (name, "c") == 0) {
    end_cell (sheet, loam_xml_error (xml));
  } else if (strcmp (name, "row") == 0) {
    loam_grid_end_row (sheet->grid);
  }
}

gboolean
loam_xlsx_read_sheet (LoamWorkbook *workbook, const GString *document, const char *path,
                      LoamGrid *grid, GError **error)
{
  static const LoamXmlHandler handler = { start_element, end_element };
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new (NULL);
  Sheet sheet = { workbook, grid, .value = value, .formula = formula };

  return loam_xml_parse (document, path, &handler, &sheet, workbook->cancellable, error);
}

gboolean
loam_xlsx_read_strings (LoamWorkbook *workbook, const GString *document, const char *path,
                        GError **error)
{
  return loam_xlsx_read_sheet (workbook, document, path, NULL, error);
}
