/* The row of one object: its shape, its slots in that shape's order, and its contents. */
#pragma once

#include "store/shape.h"

#define LOAM_HASH_MAX ((1 << 22) - 1)

typedef struct {
  gint64 id;
  LoamShape *shape;
  gboolean read_only;
  guint32 hash;
  LoamSpan slots;    /* One valid item for each slot of the shape. */
  LoamSpan contents; /* A node (contents.h), or empty for a kind that has none. */
} LoamRow;

/* The identity hash of an object that had none when it got its id. It takes no room in the row. */
guint32 loam_default_hash (gint64 id);

/* Answers the bytes that the row points into, or NULL; a missing row is damage. */
GBytes *loam_row_read (LoamFile *file, gint64 id, LoamRow *row);
void loam_row_write (LoamFile *file, const LoamRow *row);

LoamSpan loam_row_slot (const LoamRow *row, const char *name); /* Nil if it has no such slot. */

/* Reads many rows, and fastest in the order of their ids. Ids are given out breadth first, so a
 * walk in that order is nearly a scan. Start from { file }; use one at a time, and do not write. */
typedef struct {
  LoamFile *file;
  sqlite3_stmt *rows;
  gint64 id;
} LoamRowCursor;

/* The row is valid until the next call. */
gboolean loam_row_cursor_read (LoamRowCursor *cursor, gint64 id, LoamRow *row);
