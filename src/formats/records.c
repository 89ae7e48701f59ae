/* A JSON list of flat objects as a table. The text has been made strict, so nothing is checked here
 * but its shape. */
#include "base/numbers.h"
#include "formats/grid.h"
#include "st-json.h"

typedef struct {
  LoamCell cell;
  guint row;
  guint column;
} Member;

typedef struct {
  StJsonReader reader;
  GHashTable *columns; /* from 1, by key */
  GPtrArray *keys;
  GArray *members;
  guint n_rows;
  GStringChunk *texts;
  GString *scratch;
} Records;

/* The cell points into the scratch string. */
static LoamCell
read_cell (Records *records)
{
  StJsonToken token = records->reader.token;
  GString *text = st_json_get_text (&records->reader, records->scratch);
  LoamValueReading reading;
  gsize length = 0;

  if (token == ST_JSON_NULL)
    return (LoamCell){ LOAM_CELL_EMPTY };
  if (token == ST_JSON_TRUE || token == ST_JSON_FALSE)
    return (LoamCell){ LOAM_CELL_BOOLEAN, .truth = token == ST_JSON_TRUE };
  if ((token == ST_JSON_INTEGER || token == ST_JSON_FLOAT) && loam_read_number (text->str, &reading)
      && !reading.is_code && reading.ways[0].kind != LOAM_CELL_EMPTY)
    return reading.ways[0];
  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != '\0' && text->str[i] != '\r')
      text->str[length++] = text->str[i];
  return loam_cell_from_text (g_string_truncate (text, length)->str, length);
}

static guint
read_column (Records *records)
{
  LoamCell cell = read_cell (records);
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
  StJsonReader *reader = &records->reader;

  if (st_json_next (reader) != ST_JSON_ARRAY)
    return FALSE;
  for (; st_json_next (reader) == ST_JSON_OBJECT; records->n_rows++) {
    while (st_json_next (reader) == ST_JSON_KEY) {
      Member member = { .row = records->n_rows, .column = read_column (records) };

      if (st_json_next (reader) > ST_JSON_STRING || records->keys->len > LOAM_GRID_MAX_COLUMNS)
        return FALSE;
      member.cell = read_cell (records);
      if (member.cell.kind == LOAM_CELL_TEXT)
        member.cell.text = g_string_chunk_insert (records->texts, member.cell.text);
      g_array_append_val (records->members, member);
    }
  }
  return reader->token == ST_JSON_CLOSE && records->keys->len > 0;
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
  Records records = { { 0 }, columns, keys, members, 0, texts, scratch };

  *table = NULL;
  if (!text)
    return FALSE;
  records.reader = (StJsonReader){ text, text + strlen (text), ST_JSON_TOLERANT, 3 };
  if (!read_records (&records)
      || !loam_check_area ((guint64) records.n_rows * keys->len, members->len, NULL))
    return TRUE;
  *table = make_table (&records, storage);
  if (!loam_table_type_columns (*table, options, cancellable, error))
    g_clear_pointer (table, loam_table_unref);
  return *table != NULL;
}
