/* What the window, `loam press` and trials ask of a records node, and cells as text.
 *
 * The node's first child is a table, and its second, if there is one, the form of the record that
 * is open. Its numbers are a LoamColumnType for each column, and its value changes with each
 * command that writes. A command names rows by their place in the tree of its event, so it reaches
 * the records that the user saw. AgentRecordsEditor carries it out. */
#pragma once

#include "loam-view.h"

/* AgentRecordColumn uses the same numbers. */
typedef enum {
  LOAM_COLUMN_COMPUTED,
  LOAM_COLUMN_TEXT,
  LOAM_COLUMN_LONG_TEXT,
  LOAM_COLUMN_LINK,
  LOAM_COLUMN_CHOICE,
  LOAM_COLUMN_SEVERAL,
  LOAM_COLUMN_FILE,
  LOAM_COLUMN_FIGURE,
  LOAM_COLUMN_RATING,
  LOAM_COLUMN_BOOLEAN,
  LOAM_COLUMN_OTHER,
  LOAM_COLUMN_NEEDED = 1 << 4, /* Added if no record can be made without it. */
} LoamColumnType;

typedef enum {
  LOAM_RECORDS_EDIT,   /* The text of one cell. */
  LOAM_RECORDS_TOGGLE, /* No cells, like the next three. */
  LOAM_RECORDS_CLEAR,
  LOAM_RECORDS_DUPLICATE,
  LOAM_RECORDS_DELETE,
  LOAM_RECORDS_PASTE,     /* Rows past the last become new records. */
  LOAM_RECORDS_ADD,       /* A text for each column. */
  LOAM_RECORDS_ADD_JSON,  /* One cell, with an object by column title. */
  LOAM_RECORDS_EDIT_JSON, /* The same. */
  LOAM_RECORDS_TRY,       /* Adds a made-up record, with values in the range's columns. */
  /* The rest change nothing in the world. */
  LOAM_RECORDS_CHECK,   /* Refuses a text that the cell could not take. */
  LOAM_RECORDS_READ,    /* Answers the range's texts. */
  LOAM_RECORDS_OFFER,   /* Answers one row: the cell's text, and then its options. */
  LOAM_RECORDS_OPEN,    /* Past the last row, it opens an empty form. */
  LOAM_RECORDS_CLOSE,   /* Closes the form. */
  LOAM_RECORDS_RELEASE, /* Lets rows that were edited or added go to their sorted places. */
} LoamRecordsVerb;

typedef struct {
  guint row; /* From 0, like the next. */
  guint column;
  guint n_rows;
  guint n_columns;
} LoamCellRange;

/* Cells are "aas": rows of texts. Floating values are consumed and answered. */
#define LOAM_CELLS_TYPE G_VARIANT_TYPE ("aas")
GVariant *loam_cells_new_row (const char *const *texts);
char *loam_cells_dup_text (GVariant *cells, guint row, guint column); /* NULL if there is none. */

/* The value of a LOAM_INPUT_ACTIVATE. The cells may be NULL. */
GVariant *loam_records_command_new (LoamRecordsVerb verb, LoamCellRange range, GVariant *cells);
/* Either result may be NULL. The caller owns the cells. */
LoamRecordsVerb loam_records_command_get (GVariant *command, LoamCellRange *range,
                                          GVariant **cells);
GVariant *loam_records_command_with_text (GVariant *command, const char *text);
gboolean loam_records_is_command (const LoamViewEvent *event);
gboolean loam_records_is_quiet (const LoamViewEvent *event);

LoamColumnType loam_records_column_type (const LoamView *records, guint column);
gboolean loam_records_needs_column (const LoamView *records, guint column);
const LoamView *loam_records_get_table (const LoamView *records); /* NULL if it was cut off. */
/* The item at that position; NULL if the table does not carry it. */
const LoamView *loam_records_get_row (const LoamView *records, guint row);
const LoamView *loam_records_get_cell (const LoamView *records, guint row, guint column);

/* ---- The clipboard's formats, as spreadsheets write them. These answer floating cells. ---- */

GVariant *loam_cells_from_text (const char *text);
/* The cells are those of the node's columns from the given one on. */
char *loam_cells_to_text (GVariant *cells, const LoamView *records, guint column);
char *loam_cells_to_html (GVariant *cells, const LoamView *records, guint column);
