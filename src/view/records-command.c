#include "loam-records.h"

#define COMMAND "(uuuuu@aas)"

GVariant *
loam_cells_new_row (const char *const *texts)
{
  GVariant *row = g_variant_new_strv (texts, -1);

  return g_variant_new_array (NULL, &row, 1);
}

char *
loam_cells_dup_text (GVariant *cells, guint row, guint column)
{
  g_autoptr (GVariant) texts =
      row < g_variant_n_children (cells) ? g_variant_get_child_value (cells, row) : NULL;
  char *text = NULL;

  if (texts && column < g_variant_n_children (texts))
    g_variant_get_child (texts, column, "s", &text);
  return text;
}

GVariant *
loam_records_command_new (LoamRecordsVerb verb, LoamCellRange range, GVariant *cells)
{
  return g_variant_new (COMMAND, verb, range.row, range.column, range.n_rows, range.n_columns,
                        cells ? cells : g_variant_new ("aas", NULL));
}

LoamRecordsVerb
loam_records_command_get (GVariant *command, LoamCellRange *range, GVariant **cells)
{
  LoamCellRange found;
  guint verb;

  g_variant_get (command, COMMAND, &verb, &found.row, &found.column, &found.n_rows,
                 &found.n_columns, cells);
  if (range)
    *range = found;
  return verb;
}

GVariant *
loam_records_command_with_text (GVariant *command, const char *text)
{
  LoamCellRange range;
  LoamRecordsVerb verb = loam_records_command_get (command, &range, NULL);

  return loam_records_command_new (verb, range,
                                   loam_cells_new_row ((const char *[]){ text, NULL }));
}

gboolean
loam_records_is_command (const LoamViewEvent *event)
{
  return event->node->kind == LOAM_VIEW_RECORDS && event->value
         && g_variant_is_of_type (event->value, G_VARIANT_TYPE ("(uuuuuaas)"));
}

gboolean
loam_records_is_quiet (const LoamViewEvent *event)
{
  return loam_records_is_command (event)
         && loam_records_command_get (event->value, NULL, NULL) >= LOAM_RECORDS_CHECK;
}

static guint
column_bits (const LoamView *records, guint column)
{
  return column < records->n_numbers ? (guint) MAX (records->numbers[column], 0) : 0;
}

LoamColumnType
loam_records_column_type (const LoamView *records, guint column)
{
  return column_bits (records, column) % LOAM_COLUMN_NEEDED;
}

gboolean
loam_records_needs_column (const LoamView *records, guint column)
{
  return (column_bits (records, column) & LOAM_COLUMN_NEEDED) != 0;
}

const LoamView *
loam_records_get_table (const LoamView *records)
{
  return records->n_children > 0 && records->children[0]->kind == LOAM_VIEW_TABLE
             ? records->children[0]
             : NULL;
}

const LoamView *
loam_records_get_row (const LoamView *records, guint row)
{
  const LoamView *table = loam_records_get_table (records);

  if (!table || row < table->rows.first || row >= table->rows.total
      || row - table->rows.first >= table->n_children)
    return NULL;
  return table->children[row - table->rows.first];
}

const LoamView *
loam_records_get_cell (const LoamView *records, guint row, guint column)
{
  const LoamView *item = loam_records_get_row (records, row);

  return item && column < item->n_children ? item->children[column] : NULL;
}
