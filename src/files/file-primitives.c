/* What AgentFile cannot do for itself: decoding its bytes, and reaching their tables. Sheets, rows
 * and columns count from one, as in Smalltalk. */
#include "files/cache.h"
#include "files/excerpt.h"
#include "st-time.h"
#include "world/trust.h"

static StValue
raise_unreadable (StVm *vm, StValue file, const GError *error)
{
  g_autofree char *text = st_string_dup (st_object_slot_named (vm, file, "name"));

  return st_vm_raise (vm, "Error", "Cannot read %s: %s", text ? text : "the file", error->message);
}

static gboolean
is_file (StVm *vm, StValue value)
{
  g_autoptr (GBytes) bytes = loam_file_peek_bytes (vm, value);

  return bytes != NULL;
}

static gboolean
is_between (StValue value, gint64 least, gint64 most)
{
  return st_is_int (value) && st_int_value (value) >= least && st_int_value (value) <= most;
}

/* All callers share these objects and no rollback would restore them, so they are read-only. */
static StValue
frozen (StValue value)
{
  if (value != ST_NONE)
    st_object_set_read_only (value);
  return value;
}

static StValue
text_or_nil (StVm *vm, const char *text)
{
  StValue string = text ? frozen (st_string_new (vm, text, -1)) : ST_NONE;

  return string != ST_NONE ? string : ST_NIL;
}

static StValue
memo (StVm *vm, const StValue *args)
{
  /* The memo is not saved, so no rollback would undo what untrusted code put in it. */
  if (loam_world_in_preview (loam_world_from_vm (vm)))
    return st_object_new (vm, st_vm_find_kernel_class (vm, "IdentityDictionary"), 0);
  return is_file (vm, args[0]) ? loam_file_cache_get_memo (loam_file_cache_from_vm (vm), args[0])
                               : ST_NONE;
}

/* ---- Text ---- */

static char *
decode (StVm *vm, StValue file, gboolean as_json, gsize *length, GError **error)
{
  g_autoptr (GBytes) bytes = loam_file_peek_bytes (vm, file);

  return as_json ? loam_json_decode (bytes, length, error)
                 : loam_text_decode (bytes, length, error);
}

/* privateTextAsJson: */
static StValue
whole_text (StVm *vm, const StValue *args)
{
  if (!is_file (vm, args[0]))
    return ST_NONE;

  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree char *text = decode (vm, args[0], args[1] == ST_TRUE, &length, &error);

  return text ? frozen (st_string_new (vm, text, (gssize) length))
              : raise_unreadable (vm, args[0], error);
}

/* privateExcerptAsJson:lines:bytes: */
static StValue
excerpt (StVm *vm, const StValue *args)
{
  if (!is_file (vm, args[0]) || !is_between (args[2], 1, G_MAXINT)
      || !is_between (args[3], 1, G_MAXINT))
    return ST_NONE;

  g_autoptr (GError) error = NULL;
  g_autofree char *text = decode (vm, args[0], args[1] == ST_TRUE, NULL, &error);

  if (!text)
    return raise_unreadable (vm, args[0], error);

  g_autofree char *start = (args[1] == ST_TRUE ? loam_excerpt_json : loam_excerpt_text) (
      text, st_int_value (args[2]), st_int_value (args[3]));

  return text_or_nil (vm, start);
}

/* privateFreeze: makes what was read from JSON read-only, all the way down. */
static StValue
freeze (StVm *vm, const StValue *args)
{
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (StValue));

  g_array_append_val (left, args[1]);
  while (left->len > 0) {
    StValue value = g_array_index (left, StValue, left->len - 1);
    StKind kind = value != ST_NONE ? st_kind_of (value) : ST_KIND_NIL;
    gboolean has_parts = kind == ST_KIND_ARRAY || kind == ST_KIND_MAP;

    g_array_set_size (left, left->len - 1);
    if ((!has_parts && kind != ST_KIND_STRING) || st_object_id (value) != 0
        || st_object_is_read_only (value))
      continue;
    st_object_set_read_only (value);
    for (gsize i = 0; has_parts && i < st_object_n_elements (value); i++) {
      StValue part = st_object_element (value, i);

      g_array_append_val (left, part);
    }
  }
  return args[1];
}

/* ---- Tables ---- */

static StValue
texts (StVm *vm, GStrv lines)
{
  guint count = g_strv_length (lines);
  g_autofree StValue *values = g_new (StValue, count + 1);

  for (guint i = 0; i < count; i++)
    values[i] = text_or_nil (vm, lines[i]);
  return st_array_new (vm, values, count);
}

/* In the order of AgentFileColumn's slots. */
static StValue
describe_column (StVm *vm, const LoamTable *table, guint index)
{
  static const char *const kinds[] = {
    [LOAM_CELL_EMPTY] = "text",    [LOAM_CELL_TEXT] = "text",
    [LOAM_CELL_NUMBER] = "number", [LOAM_CELL_BOOLEAN] = "boolean",
    [LOAM_CELL_DATE] = "date",     [LOAM_CELL_DATE_TIME] = "dateAndTime",
  };
  const LoamColumn *column = &table->columns[index];
  const char *question = column->question == LOAM_QUESTION_DATE_ORDER ? "dateOrder" : "decimalMark";
  guint n_empty = 0;
  int decimals = 0;

  for (guint row = 0; row < table->n_rows; row++) {
    const LoamCell *cell = loam_table_cell (table, row, index);

    n_empty += cell->kind == LOAM_CELL_EMPTY;
    if (cell->kind == LOAM_CELL_NUMBER)
      decimals = MAX (decimals, -cell->exponent);
  }

  StValue fields[] = {
    text_or_nil (vm, column->name),
    st_symbol_new (vm, kinds[column->kind], -1),
    text_or_nil (vm, column->unit),
    st_int (decimals),
    st_int (n_empty),
    st_int (column->n_odd),
    column->question != LOAM_QUESTION_NONE ? st_symbol_new (vm, question, -1) : ST_NIL,
    st_int (column->example_row + 1),
  };

  return st_array_new (vm, fields, G_N_ELEMENTS (fields));
}

static StValue
describe_table (StVm *vm, const LoamTable *table)
{
  g_autofree StValue *columns = g_new (StValue, table->n_columns + 1);

  for (guint i = 0; i < table->n_columns; i++)
    columns[i] = describe_column (vm, table, i);

  StValue fields[] = { text_or_nil (vm, table->name), st_int (table->n_rows),
                       st_array_new (vm, columns, table->n_columns), texts (vm, table->titles),
                       texts (vm, table->footers) };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (fields[i] == ST_NONE)
      return ST_NONE;
  return st_array_new (vm, fields, G_N_ELEMENTS (fields));
}

/* privateSheets */
static StValue
sheets (StVm *vm, const StValue *args)
{
  if (!is_file (vm, args[0]))
    return ST_NONE;

  g_autoptr (GError) error = NULL;
  GPtrArray *tables = loam_file_cache_get_tables (loam_file_cache_from_vm (vm), args[0], &error);

  if (!tables)
    return raise_unreadable (vm, args[0], error);

  g_autofree StValue *values = g_new (StValue, tables->len);

  for (guint i = 0; i < tables->len; i++)
    if ((values[i] = describe_table (vm, tables->pdata[i])) == ST_NONE)
      return ST_NONE;
  return st_array_new (vm, values, tables->len);
}

static const LoamTable *
find_table (StVm *vm, StValue file, StValue sheet)
{
  GPtrArray *tables = is_file (vm, file)
                          ? loam_file_cache_get_tables (loam_file_cache_from_vm (vm), file, NULL)
                          : NULL;

  return tables && is_between (sheet, 1, tables->len) ? tables->pdata[st_int_value (sheet) - 1]
                                                      : NULL;
}

/* The calendar is Smalltalk's. It gets an array of YYYYMMDD and, where there is a time, the second
 * and the offset in minutes or nil. */
static StValue
moment (StVm *vm, const LoamCell *cell)
{
  StValue fields[] = { st_int (cell->year * 10000 + cell->month * 100 + cell->day),
                       st_int (cell->second),
                       cell->offset != LOAM_CELL_NO_OFFSET ? st_int (cell->offset) : ST_NIL };

  return st_array_new (vm, fields, cell->kind == LOAM_CELL_DATE ? 1 : 3);
}

static StValue
value_of (StVm *vm, const LoamCell *cell)
{
  switch (cell->kind) {
  case LOAM_CELL_TEXT:
    return frozen (st_string_new (vm, cell->text, cell->length));
  case LOAM_CELL_NUMBER:
    return cell->exponent == 0 ? st_integer_new (vm, cell->digits)
                               : st_float_new (vm, loam_cell_to_double (cell));
  case LOAM_CELL_BOOLEAN:
    return st_bool (cell->truth);
  case LOAM_CELL_DATE:
  case LOAM_CELL_DATE_TIME:
    return moment (vm, cell);
  default:
    return ST_NIL;
  }
}

/* privateSheet:column:from:to: */
static StValue
cells (StVm *vm, const StValue *args)
{
  const LoamTable *table = find_table (vm, args[0], args[1]);

  if (!table || !is_between (args[2], 1, table->n_columns)
      || !is_between (args[3], 1, table->n_rows)
      || !is_between (args[4], st_int_value (args[3]), table->n_rows))
    return ST_NONE;

  guint column = st_int_value (args[2]) - 1;
  guint first = st_int_value (args[3]) - 1;
  guint count = st_int_value (args[4]) - first;
  g_autofree StValue *values = g_new (StValue, count);

  /* Rows are built only once, so that time must not count against the first card that asks. */
  if (count > 1)
    st_vm_renew_time_limit (vm);
  for (guint i = 0; i < count; i++)
    if ((values[i] = value_of (vm, loam_table_cell (table, first + i, column))) == ST_NONE)
      return ST_NONE;
  return st_array_new (vm, values, count);
}

/* privateSheet:linesFrom:to: has a line for each row, with a tab after each cell. */
static StValue
lines (StVm *vm, const StValue *args)
{
  const LoamTable *table = find_table (vm, args[0], args[1]);
  g_autoptr (GString) out = g_string_new (NULL);

  if (!table || !is_between (args[2], 1, table->n_rows) || !is_between (args[3], 1, table->n_rows))
    return ST_NONE;
  for (guint row = st_int_value (args[2]) - 1; row < st_int_value (args[3]); row++) {
    for (guint column = 0; column < table->n_columns; column++) {
      gsize start = out->len;

      loam_cell_print (loam_table_cell (table, row, column), out);
      for (char *at = out->str + start; (at = strpbrk (at, "\t\n"));)
        *at = ' ';
      g_string_append_c (out, '\t');
    }
    g_string_append_c (out, '\n');
  }
  return st_string_new (vm, out->str, (gssize) out->len);
}

/* privateVersion differs for each version of a file that has been saved. */
static StValue
version (StVm *vm, const StValue *args)
{
  return is_file (vm, args[0])
             ? st_int ((gint64) st_object_id (st_object_slot_named (vm, args[0], "bytes")))
             : ST_NONE;
}

/* privateCsvOfSheet: */
static StValue
csv (StVm *vm, const StValue *args)
{
  const LoamTable *table = find_table (vm, args[0], args[1]);
  g_autoptr (GBytes) bytes = table ? loam_table_to_csv (table) : NULL;

  return bytes ? st_bytes_new (vm, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
               : ST_NONE;
}

/* privateShownAs */
static StValue
shown_as (StVm *vm, const StValue *args)
{
  const LoamFormat *format = is_file (vm, args[0]) ? loam_file_get_format (vm, args[0]) : NULL;

  return format ? st_symbol_new (vm, format->shown_as, -1) : ST_NONE;
}

const StPrimitive loam_file_primitives[] = {
  { "file.memo", 0, memo },
  { "file.text", 1, whole_text },
  { "file.excerpt", 3, excerpt },
  { "file.freeze", 1, freeze },
  { "file.sheets", 0, sheets },
  { "file.cells", 4, cells },
  { "file.lines", 3, lines },
  { "file.version", 0, version },
  { "file.csv", 1, csv },
  { "file.shownAs", 0, shown_as },
  { NULL },
};
