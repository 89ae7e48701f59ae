/* One value of a table, or one that a person typed: text, an exact number, a truth or a date. */
#pragma once

#include <glib.h>

typedef enum {
  LOAM_CELL_EMPTY,
  LOAM_CELL_TEXT,
  LOAM_CELL_NUMBER,
  LOAM_CELL_BOOLEAN,
  LOAM_CELL_DATE,
  LOAM_CELL_DATE_TIME,
} LoamCellKind;

#define LOAM_CELL_NO_OFFSET G_MAXINT16

/* Sixteen bytes. A number is exact: `digits` times ten to the `exponent`, as it was written, so
 * 12.50 is 1250 and -2, and only a whole number written without a point has the exponent 0. */
typedef struct {
  guint8 kind; /* LoamCellKind */
  union {
    gint16 exponent; /* of a number */
    gint16 offset;   /* of a date with a time: minutes east of UTC, or LOAM_CELL_NO_OFFSET */
  };
  union {
    guint32 length; /* of a text, in bytes */
    guint32 second; /* of a date with a time: since midnight, as written */
  };
  union {
    const char *text; /* UTF-8, terminated and trimmed, with "\n" for any line break */
    gint64 digits;
    gboolean truth;
    struct {
      gint16 year;
      guint8 month;
      guint8 day;
    };
  };
} LoamCell;

/* The nearest double. */
double loam_cell_to_double (const LoamCell *number);

/* Appends the cell in no locale: 1234.50, true, 2024-03-01, 2024-03-01T09:30:00+01:00. */
void loam_cell_print (const LoamCell *cell, GString *out);
