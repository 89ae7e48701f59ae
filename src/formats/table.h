/* Tables as people save them: CSV with any common separator, xlsx and JSON.
 *
 * This folder knows nothing of the VM and keeps no state, so any thread may call it. A table is
 * immutable and atomically reference-counted. The same bytes and options always give the same
 * table. */
#pragma once

#include "base/cell.h"
#include "loam-util.h"

#include <gio/gio.h>

/* A larger file would take more memory as objects than a desktop can spare. */
#define LOAM_TABLE_MAX_BYTES ((gsize) 200 * 1000 * 1000)

#define LOAM_TABLE_ERROR (loam_table_error_quark ())
GQuark loam_table_error_quark (void);

/* Messages are translated, and complete "Cannot add NAME: ", as in "it is empty." */
typedef enum {
  LOAM_TABLE_ERROR_EMPTY,
  LOAM_TABLE_ERROR_TOO_LARGE,
  LOAM_TABLE_ERROR_NOT_TEXT,
  LOAM_TABLE_ERROR_BROKEN,
  LOAM_TABLE_ERROR_UNSUPPORTED,
} LoamTableError;

/* What the user must be asked about a column whose cells can be read in two ways. */
typedef enum {
  LOAM_QUESTION_NONE,
  LOAM_QUESTION_DATE_ORDER,   /* 01/02/2024 */
  LOAM_QUESTION_DECIMAL_MARK, /* 1.234 */
} LoamColumnQuestion;

/* The user's answers. They apply only where the file is ambiguous, so they can be kept for its next
 * version. */
typedef struct {
  enum { LOAM_DATE_ORDER_UNKNOWN, LOAM_DAY_FIRST, LOAM_MONTH_FIRST } date_order;
  char decimal_mark; /* '.', ',' or 0 */
} LoamTableOptions;

typedef struct {
  char *name;                  /* never empty and unique in the table: "Column 3", "Amount 2" */
  LoamCellKind kind;           /* of its cells, but for empty and odd ones; never LOAM_CELL_EMPTY */
  char *unit;                  /* the unit beside its numbers, such as "€" or "%"; or NULL */
  guint n_odd;                 /* cells that are not of its kind, and stayed text */
  LoamColumnQuestion question; /* while there is one, the column is text, as written */
  guint example_row;           /* a cell that shows the question, or else the first odd one */
} LoamColumn;

typedef struct {
  char *name; /* of the sheet; NULL for CSV */
  guint n_columns;
  guint n_rows;
  LoamColumn *columns;
  LoamCell *cells;         /* row by row */
  LoamTableOptions proven; /* the options that its cells prove */
  /* The rows that are not data, for the card to report: each as its cells joined by spaces.
   * NULL-terminated, and never NULL. */
  GStrv titles;    /* above the header */
  GStrv footers;   /* totals and remarks */
  GBytes *storage; /* what the texts point into */
} LoamTable;

void loam_table_unref (LoamTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamTable, loam_table_unref)

static inline const LoamCell *
loam_table_cell (const LoamTable *table, guint row, guint column)
{
  return &table->cells[(gsize) row * table->n_columns + column];
}

/* ---- Reading. `options` and `cancellable` may be NULL. ---- */

/* Refuses a size above LOAM_TABLE_MAX_BYTES, so that the file need not be read first. */
gboolean loam_table_check_size (guint64 size, GError **error);

/* UTF-8, UTF-16, UTF-32 or Windows-1252 as terminated UTF-8 without a BOM, and with "\n" for every
 * line end. LOAM_TABLE_ERROR_NOT_TEXT for anything else. `length` may be NULL. */
char *loam_text_decode (GBytes *bytes, gsize *length, GError **error);

/* Decodes a JSON file and answers it as strict JSON: without comments, trailing commas or a
 * Markdown fence, with null for NaN, and with JSON Lines as one array. An error names the line. */
char *loam_json_decode (GBytes *bytes, gsize *length, GError **error);

/* CSV, TSV and their like, in any encoding that loam_text_decode() takes. */
LoamTable *loam_table_read_csv (GBytes *bytes, const LoamTableOptions *options,
                                GCancellable *cancellable, GError **error);

/* Sets `table` if the JSON is a list of objects with nothing nested in them, and else to NULL. */
gboolean loam_table_read_json (GBytes *bytes, const LoamTableOptions *options, LoamTable **table,
                               GCancellable *cancellable, GError **error);

/* A LoamTable for each sheet that holds something, at least one. Cover notes and hidden sheets come
 * last. */
GPtrArray *loam_table_read_xlsx (GBytes *bytes, const LoamTableOptions *options,
                                 GCancellable *cancellable, GError **error);

/* ---- Writing ---- */

/* Appends a row of RFC 4180. A text that a spreadsheet would run as a formula gets an apostrophe
 * before it, which loam_table_read_csv() takes off again. Start a file with LOAM_CSV_START, without
 * which Excel does not take it for UTF-8. A text need not be terminated here. */
#define LOAM_CSV_START "\xEF\xBB\xBF"
void loam_csv_append_row (GString *out, const LoamCell *cells, guint n_cells);

GBytes *loam_table_to_csv (const LoamTable *table);
