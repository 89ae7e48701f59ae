/* Numbers as people write them: 1,234.50  1.234,50 €  (12.00)  12-  CHF 1'200  5 %
 *
 * A text may have two meanings. The caller chooses, as a table does from the whole column. */
#pragma once

#include "base/cell.h"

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

/* The length of the currency or unit that the text starts with, or 0. */
gsize loam_unit_length (const char *text);

/* "n/a", a dash, and others that stand for nothing. */
gboolean loam_is_placeholder (const char *text);

/* A list is like " one two ". The second asks about each word of a text, in any case. */
gboolean loam_is_listed (const char *word, gsize length, const char *list);
gboolean loam_has_word (const char *text, const char *list);
