/* Detects a file's format. The first bytes outrank the name, because exports often have the wrong
 * extension. */
#pragma once

#include "formats/table.h"
#include "loam-files.h"

/* A row of the table in format.c. docs/internals/extending.md says how to add one. */
typedef struct {
  const char *name; /* The symbol that an AgentFile keeps, and so part of the world's format. */
  /* What its card shows and answers: "table", "sheets", "json", "text", "markdown", "image", "pdf"
   * or "other". */
  const char *shown_as;
  const char *extensions[12]; /* In lower case. Like the next, the list ends in NULL. */
  const char *signatures[5];  /* First bytes that prove it, whatever the file is called. */
  const char *pasted_ending;  /* What the name of a pasted one ends in; may be NULL. */

  /* At most one of these is set. The second answers an array of LoamTable. The third checks a file
   * that has no tables, and fills in its picture and text. */
  LoamTable *(*read_table) (GBytes *bytes, const LoamTableOptions *options,
                            GCancellable *cancellable, GError **error);
  GPtrArray *(*read_tables) (GBytes *bytes, const LoamTableOptions *options,
                             GCancellable *cancellable, GError **error);
  gboolean (*check) (LoamReading *reading, GCancellable *cancellable, GError **error);
} LoamFormat;

const LoamFormat *loam_format_find (const char *name); /* Or NULL; the name may be NULL too. */
const LoamFormat *loam_format_guess (const char *name, GBytes *bytes);

/* Of LoamTable: the sheets of a workbook, none for JSON that is no table, or else one. A format
 * that has no tables, such as plain text, is read as CSV, and so is NULL. */
GPtrArray *loam_read_tables (GBytes *bytes, const LoamFormat *format,
                             const LoamTableOptions *options, GCancellable *cancellable,
                             GError **error);
