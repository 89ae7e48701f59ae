#include "files/table-saving.h"

#include "formats/table.h"
#include "loam-files.h"

#include <glib/gi18n.h>

/* More would overflow a cell's digits. */
#define MAX_DIGITS 18

/* From how Smalltalk prints it: -12.5, or 1.0e-9. */
static gboolean
parse_number (const char *text, LoamCell *cell)
{
  const char *at = text + (*text == '-');
  gboolean after_point = FALSE;
  guint count = 0;

  *cell = (LoamCell){ .kind = LOAM_CELL_NUMBER };
  for (; g_ascii_isdigit (*at) || *at == '.'; at++) {
    if (*at == '.') {
      after_point = TRUE;
      continue;
    }
    count += cell->digits != 0 || *at != '0';
    if (count > MAX_DIGITS)
      return FALSE;
    cell->digits = cell->digits * 10 + (*at - '0');
    cell->exponent = (gint16) (cell->exponent - after_point);
  }
  cell->digits *= *text == '-' ? -1 : 1;
  if (*at == 'e')
    cell->exponent = (gint16) (cell->exponent + g_ascii_strtoll (at + 1, NULL, 10));
  return *at == 'e' || *at == '\0';
}

/* A cell is nil, a boolean, a string, or an array that holds a number's text. */
static LoamCell
cell_from (StValue value, GPtrArray *texts)
{
  gboolean is_number = st_kind_of (value) == ST_KIND_ARRAY && st_object_n_elements (value) == 1;
  char *text = st_string_dup (is_number ? st_object_element (value, 0) : value);
  LoamCell cell;

  if (st_kind_of (value) == ST_KIND_BOOLEAN)
    return (LoamCell){ .kind = LOAM_CELL_BOOLEAN, .truth = value == ST_TRUE };
  if (!text)
    return (LoamCell){ .kind = LOAM_CELL_EMPTY };
  g_ptr_array_add (texts, text);
  if (is_number && parse_number (text, &cell))
    return cell;
  return (LoamCell){ .kind = LOAM_CELL_TEXT, .length = strlen (text), .text = text };
}

static gboolean
append_row (GString *out, StValue row)
{
  if (st_kind_of (row) != ST_KIND_ARRAY)
    return FALSE;

  gsize count = st_object_n_elements (row);
  g_autofree LoamCell *cells = g_new (LoamCell, count + 1);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < count; i++)
    cells[i] = cell_from (st_object_element (row, i), texts);
  loam_csv_append_row (out, cells, count);
  return TRUE;
}

/* csvOf: an array of rows. */
static StValue
csv_of_rows (StVm *vm, const StValue *args)
{
  g_autoptr (GString) out = g_string_new (LOAM_CSV_START);

  if (st_kind_of (args[1]) != ST_KIND_ARRAY)
    return ST_NONE;
  for (gsize i = 0; i < st_object_n_elements (args[1]); i++)
    if (!append_row (out, st_object_element (args[1], i)))
      return ST_NONE;
  return st_bytes_new (vm, out->str, out->len);
}

const StPrimitive loam_table_saving_primitives[] = { { "table.csv", 1, csv_of_rows }, { NULL } };

static GBytes *
ask_node (LoamWorld *world, gint64 card, StValue node, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .card = card };
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, node, "csv", NULL, 0);
  StValue csv = loam_job_run (job) ? loam_job_get_result (job) : ST_NIL;

  if (st_kind_of (csv) == ST_KIND_BYTES)
    return g_bytes_new (st_bytes_data (csv), st_object_n_elements (csv));
  return loam_fail_null (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("Cannot save the table: %s"),
                         loam_job_get_failure (job) ? loam_job_get_failure (job)->cause.message
                                                    : _ ("one of its cells waits for something."));
}

GBytes *
loam_save_table (LoamWorld *world, gint64 card, LoamView *root, const LoamView *table,
                 GError **error)
{
  StValue node = loam_views_find_node (loam_views_from_world (world), root, table);

  if (node == ST_NONE)
    return loam_fail_null (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                           _ ("Cannot save the table: %s"), _ ("it is no longer on the card."));
  loam_world_begin_trial (world);

  GBytes *csv = ask_node (world, card, node, error);

  loam_world_end_trial (world);
  return csv;
}

static void
add_tables (const LoamView *node, GPtrArray *tables)
{
  if (node->kind == LOAM_VIEW_TABLE)
    g_ptr_array_add (tables, (gpointer) node);
  for (guint i = 0; node->kind != LOAM_VIEW_TABLE && i < node->n_children; i++)
    add_tables (node->children[i], tables);
}

GPtrArray *
loam_view_list_tables (const LoamView *root)
{
  GPtrArray *tables = g_ptr_array_new ();

  if (root)
    add_tables (root, tables);
  return tables;
}
