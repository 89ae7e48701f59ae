/* A sheet as it was found, and the steps that make a table of it: csv.c or xlsx-sheet.c fills a
 * grid, header.c and layout.c find the data in it, and columns.c decides what its cells mean. */
#pragma once

#include "formats/table.h"

/* As many as a spreadsheet has. */
#define LOAM_GRID_MAX_COLUMNS 16384
/* 640 MB. An ordinary file of LOAM_TABLE_MAX_BYTES has half as many. */
#define LOAM_GRID_MAX_CELLS 40000000

typedef struct {
  guint32 start;    /* in the grid's cells */
  guint32 line;     /* of CSV: where it ends */
  guint32 n_fields; /* of CSV: with the empty ones at its end */
  guint16 length;   /* up to its last cell that holds something */
  guint16 n_filled : 15;
  guint16 after_gap : 1; /* empty rows are not kept, but they set titles and footers apart */
} LoamGridRow;

typedef struct {
  LoamCell *cells;
  gsize n_cells;
  gsize capacity;
  gsize n_filled;
  GArray *rows;     /* of LoamGridRow */
  LoamGridRow open; /* the one that is being added */
  GPtrArray *units; /* by column, from a workbook's number formats; may be short, and hold NULL */
} LoamGrid;

void loam_grid_init (LoamGrid *grid);
void loam_grid_clear (LoamGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamGrid, loam_grid_clear)

/* Puts a cell into the open row. `column` is beyond those that it has. */
gboolean loam_grid_add (LoamGrid *grid, guint column, LoamCell cell, GError **error);
void loam_grid_end_row (LoamGrid *grid);

/* Refuses too many cells, and too many empty ones: a small file must not take gigabytes. */
gboolean loam_check_area (guint64 n_cells, guint64 n_filled, GError **error);

static inline const LoamGridRow *
loam_grid_row (const LoamGrid *grid, guint row)
{
  return &g_array_index (grid->rows, LoamGridRow, row);
}

/* An empty cell outside the grid. */
const LoamCell *loam_grid_cell (const LoamGrid *grid, guint row, guint column);
guint loam_grid_first_column (const LoamGrid *grid, guint row);

/* A text or empty cell that points into `text`, which is trimmed, composed and terminated in place.
 * So `text[length]` is written. */
LoamCell loam_cell_from_text (char *text, gsize length);

/* ---- The steps ---- */

typedef struct {
  int header; /* or -1 */
  int units;  /* a row of units below the header, or -1 */
  guint body; /* the first row of data */
} LoamHeading;

LoamHeading loam_grid_find_heading (const LoamGrid *grid);

/* The grid has at least one row. */
LoamTable *loam_grid_to_table (const LoamGrid *grid, GBytes *storage,
                               const LoamTableOptions *options, GCancellable *cancellable,
                               GError **error);

gboolean loam_table_type_columns (LoamTable *table, const LoamTableOptions *options,
                                  GCancellable *cancellable, GError **error);

/* ---- Shared by the readers ---- */

#define loam_table_fail(error, code, ...)                                                          \
  loam_fail (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_##code, __VA_ARGS__)

gboolean loam_text_looks_like_formula (const char *text, gsize length);

/* Blanks the lines of a Markdown code fence around the whole text, so that the rest keep their
 * numbers. */
void loam_text_blank_fence (char *text, gsize length);

/* The number of the line that `at` is in. */
guint loam_text_line_number (const char *text, const char *at);
