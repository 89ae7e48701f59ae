/* A JSON list of flat objects as a table. The text has been made strict, so nothing is checked here
 * but its shape. */
#include "formats/grid.h"
#include "formats/values.h"

typedef struct {
  LoamCell cell;
  guint row;
  guint column;
} Member;

typedef struct {
  char *at;
  GHashTable *columns; /* from 1, by key */
  GPtrArray *keys;
  GArray *members;
  guint n_rows;
  GStringChunk *texts;
  GString *scratch;
} Records;

/* Commas and colons say nothing that the order does not. */
static char
peek (Records *records)
{
  records->at += strspn (records->at, " \t\n,:");
  return *records->at;
}

static gunichar
code_unit_at (const char *at)
{
  char digits[5] = { at[0], at[1], at[2], at[3] };

  return strtoul (digits, NULL, 16);
}

/* `at` is after the backslash. */
static char *
append_escape (GString *out, char *at)
{
  static const char letters[] = "bfnrt";
  const char *letter = strchr (letters, *at);
  gunichar c = letter ? "\b\f\n\r\t"[letter - letters] : *at;

  if (*at++ == 'u') {
    c = code_unit_at (at);
    at += 4;
  }
  if ((c & 0xFC00) == 0xD800 && g_str_has_prefix (at, "\\u")
      && (code_unit_at (at + 2) & 0xFC00) == 0xDC00) {
    c = 0x10000 + ((c & 0x3FF) << 10) + (code_unit_at (at + 2) & 0x3FF);
    at += 6;
  }
  if (c != '\0' && c != '\r')
    g_string_append_unichar (out, g_unichar_validate (c) ? c : 0xFFFD);
  return at;
}

/* The cell points into the scratch string. */
static LoamCell
read_string (Records *records)
{
  GString *out = g_string_truncate (records->scratch, 0);

  for (records->at++; *records->at != '"';) {
    gsize run = strcspn (records->at, "\"\\");

    g_string_append_len (out, records->at, (gssize) run);
    records->at += run;
    if (*records->at == '\\')
      records->at = append_escape (out, records->at + 1);
  }
  records->at++;
  return loam_cell_from_text (out->str, out->len);
}

static LoamCell
read_scalar (Records *records)
{
  gsize length = strcspn (records->at, " \t\n,}");
  GString *word =
      g_string_append_len (g_string_truncate (records->scratch, 0), records->at, (gssize) length);
  LoamValueReading reading;

  records->at += length;
  if (*word->str == 'n')
    return (LoamCell){ LOAM_CELL_EMPTY };
  if (*word->str == 't' || *word->str == 'f')
    return (LoamCell){ LOAM_CELL_BOOLEAN, .truth = *word->str == 't' };
  if (loam_read_number (word->str, &reading) && !reading.is_code
      && reading.ways[0].kind != LOAM_CELL_EMPTY)
    return reading.ways[0];
  return loam_cell_from_text (word->str, word->len);
}

static guint
read_column (Records *records)
{
  LoamCell cell = read_string (records);
  const char *key = cell.kind == LOAM_CELL_TEXT ? cell.text : "Column";
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (records->columns, key));

  if (number == 0) {
    char *kept = g_string_chunk_insert (records->texts, key);

    g_ptr_array_add (records->keys, kept);
    number = records->keys->len;
    g_hash_table_insert (records->columns, kept, GUINT_TO_POINTER (number));
  }
  return number - 1;
}

/* FALSE if it has another shape. */
static gboolean
read_records (Records *records)
{
  if (peek (records) != '[')
    return FALSE;
  for (records->at++; peek (records) == '{'; records->at++, records->n_rows++) {
    for (records->at++; peek (records) == '"';) {
      Member member = { .row = records->n_rows, .column = read_column (records) };

      if (peek (records) == '{' || *records->at == '['
          || records->keys->len > LOAM_GRID_MAX_COLUMNS)
        return FALSE;
      member.cell = *records->at == '"' ? read_string (records) : read_scalar (records);
      if (member.cell.kind == LOAM_CELL_TEXT)
        member.cell.text = g_string_chunk_insert (records->texts, member.cell.text);
      g_array_append_val (records->members, member);
    }
  }
  return *records->at == ']' && records->keys->len > 0;
}

static LoamTable *
make_table (const Records *records, GBytes *storage)
{
  LoamTable *table = g_atomic_rc_box_new0 (LoamTable);

  table->storage = g_bytes_ref (storage);
  table->titles = g_new0 (char *, 1);
  table->footers = g_new0 (char *, 1);
  table->n_rows = records->n_rows;
  table->n_columns = records->keys->len;
  table->columns = g_new0 (LoamColumn, table->n_columns);
  for (guint i = 0; i < table->n_columns; i++)
    table->columns[i].name = g_strdup (records->keys->pdata[i]);
  table->cells = g_new0 (LoamCell, (gsize) table->n_rows * table->n_columns);
  for (guint i = 0; i < records->members->len; i++) {
    const Member *member = &g_array_index (records->members, Member, i);

    table->cells[(gsize) member->row * table->n_columns + member->column] = member->cell;
  }
  return table;
}

gboolean
loam_table_read_json (GBytes *bytes, const LoamTableOptions *options, LoamTable **table,
                      GCancellable *cancellable, GError **error)
{
  g_autofree char *text = loam_json_decode (bytes, NULL, error);
  g_autoptr (GHashTable) columns = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GString) scratch = g_string_new (NULL);
  GStringChunk *texts = g_string_chunk_new (65536);
  g_autoptr (GBytes) storage =
      g_bytes_new_with_free_func (texts, 1, (GDestroyNotify) g_string_chunk_free, texts);
  Records records = { text, columns, keys, members, 0, texts, scratch };

  *table = NULL;
  if (!text)
    return FALSE;
  if (!read_records (&records)
      || !loam_check_area ((guint64) records.n_rows * keys->len, members->len, NULL))
    return TRUE;
  *table = make_table (&records, storage);
  if (!loam_table_type_columns (*table, options, cancellable, error))
    g_clear_pointer (table, loam_table_unref);
  return *table != NULL;
}
