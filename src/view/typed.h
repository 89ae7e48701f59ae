/* One value as a person types it, read by the readers that tables use. A table settles what 1,250
 * or 3/4/2026 means from the rest of its column; here the user's locale does. */
#pragma once

#include "base/numbers.h"

typedef struct {
  LoamCell cell;
  char unit[LOAM_UNIT_SIZE]; /* Or the currency; may be empty. */
} LoamTypedNumber;

/* The decimal mark is that of the locale if it is '\0'. */
gboolean loam_typed_read_number (const char *typed, char decimal_mark, LoamTypedNumber *number);
gboolean loam_typed_find_number (const char *typed, LoamTypedNumber *number); /* Among words. */
/* A date that was typed without its year gets that one. */
gboolean loam_typed_read_date (const char *typed, int year, LoamCell *date);
gboolean loam_typed_read_time (const char *typed, guint *second); /* Since midnight. */

/* ---- For those readers ---- */

/* The text, trimmed, with ASCII's digits and spaces in place of any others and without invisible
 * characters. NULL if there is none, or it has more bytes than that. */
char *loam_typed_dup_plain (const char *text, gsize max_length);

/* The groups of the first match, or NULL. The pattern is compiled once, into the cache. */
GStrv loam_typed_match (GRegex **cache, const char *pattern, const char *text);
