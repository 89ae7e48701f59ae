/* The possible meanings of one cell's text. Choosing between two needs the whole column. */
#pragma once

#include "formats/table.h"

#define LOAM_UNIT_SIZE 12

/* What stands beside an amount. */
typedef enum {
  LOAM_MARK_NONE,
  LOAM_MARK_SIGN,   /* a plus, a minus or brackets */
  LOAM_MARK_DEBIT,  /* DR */
  LOAM_MARK_CREDIT, /* CR */
  LOAM_MARK_SHORT_DEBIT,
  LOAM_MARK_SHORT_CREDIT,
} LoamMark;

/* A reading that is not possible is an empty cell. At least one is possible. */
typedef struct {
  /* A number with a decimal point, and with a decimal comma. A date with its day first, and with
   * its month first. */
  LoamCell ways[2];
  char unit[LOAM_UNIT_SIZE];
  LoamMark mark;
  gboolean is_code;   /* digits that would not survive as a number: 007 */
  gboolean is_digits; /* and nothing else */
} LoamValueReading;

gboolean loam_read_number (const char *text, LoamValueReading *reading);
gboolean loam_read_date (const char *text, LoamValueReading *reading);

/* The length of the currency or unit that the text starts with, or 0. */
gsize loam_unit_length (const char *text);

/* A spreadsheet's count of days, with the time as its fraction. Empty if it is out of range. */
LoamCell loam_date_from_serial (double serial, gboolean from_1904);
LoamCell loam_date_new (int year, int month, int day);

/* "n/a", a dash, and others that stand for nothing. */
gboolean loam_is_placeholder (const char *text);

/* Whether a word of the text, in any case, is in the list, which is like " one two ". */
gboolean loam_has_word (const char *text, const char *list);
