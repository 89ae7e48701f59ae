/* Number literals: where one ends, and its value.
 *
 * The form is [radix "r" ["-"]] digits ["." digits] [exponent | "s" [scale]]. An underscore may
 * stand between two digits. */
#pragma once

#include "compiler/lexer.h"

/* Bounds exponents and scales, so that a few characters of source cannot ask for a huge number. */
#define ST_MAX_LITERAL_EXPONENT 10000

typedef struct {
  guint radix;
  gboolean negative;
  guint digits_start; /* The digits with their point and underscores. */
  guint digits_end;
  guint n_fraction_digits;
  int exponent;
  int scale; /* -1 unless it is a scaled decimal. */
  guint end;
} StNumberSyntax;

/* There must be a digit at start. Answers NULL, or static text that says what is wrong. */
const char *st_number_scan (const StText *text, guint start, StNumberSyntax *number);
/* The literal's strings are added to memory. */
void st_number_evaluate (const StText *text, const StNumberSyntax *number, StLiteral *literal,
                         GPtrArray *memory);
