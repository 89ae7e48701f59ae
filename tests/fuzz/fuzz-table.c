/* Any bytes as CSV, as JSON, as a workbook, and as the XML inside one. A table must keep the
 * promises of its header, and what passes as JSON must be strict enough to pass again unchanged. */
#include "../formats/fixture.h"
#include "fuzz.h"

static void
check_cell (const LoamCell *cell, const LoamColumn *column)
{
  if (cell->kind == LOAM_CELL_TEXT) {
    g_assert_true (g_utf8_validate (cell->text, -1, NULL));
    g_assert_cmpuint (strlen (cell->text), ==, cell->length);
    g_assert_true (column->kind == LOAM_CELL_TEXT || column->n_odd > 0);
  } else if (cell->kind != LOAM_CELL_EMPTY) {
    g_assert_cmpint (cell->kind, ==, column->kind);
  }
  if (cell->kind >= LOAM_CELL_DATE)
    g_assert_true (g_date_valid_dmy (cell->day, cell->month, cell->year));
}

static void
check_table (const LoamTable *table)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *description = describe_table (table);

  g_assert_true (g_utf8_validate (description, -1, NULL));
  g_assert_cmpuint (table->n_columns, >, 0);
  for (guint i = 0; i < table->n_columns; i++) {
    g_assert_true (g_hash_table_add (names, table->columns[i].name));
    for (guint row = 0; row < table->n_rows; row++)
      check_cell (loam_table_cell (table, row, i), &table->columns[i]);
  }
  g_bytes_unref (loam_table_to_csv (table));
}

static void
try_csv (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamTable) table = loam_table_read_csv (bytes, NULL, NULL, &error);

  g_assert_true ((!table) == (error != NULL));
  if (table)
    check_table (table);
}

static void
try_xlsx (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) tables = loam_table_read_xlsx (bytes, NULL, NULL, &error);

  g_assert_true ((!tables) == (error != NULL));
  for (guint i = 0; tables && i < tables->len; i++)
    check_table (tables->pdata[i]);
}

static void
try_json (GBytes *bytes)
{
  gsize length;
  g_autofree char *json = loam_json_decode (bytes, &length, NULL);
  g_autoptr (GBytes) strict = json ? g_bytes_new_static (json, length) : NULL;
  g_autofree char *again = json ? loam_json_decode (strict, NULL, NULL) : NULL;
  g_autoptr (LoamTable) table = NULL;

  g_assert_cmpstr (again, ==, json);
  if (loam_table_read_json (bytes, NULL, &table, NULL, NULL) && table)
    check_table (table);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  try_csv (bytes);
  try_json (bytes);
  try_xlsx (bytes);
  /* Few mutations get past a zip's checksums. Each part ignores what is meant for the others. */
  if (size > 0 && data[0] == '<') {
    g_autofree char *xml = g_strndup ((const char *) data, size);
    g_autoptr (GBytes) workbook = make_workbook (xml, xml, xml, size % 2 == 1);

    try_xlsx (workbook);
  }
  return 0;
}
