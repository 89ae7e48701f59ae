/* Matching words in text, whatever their case and accents. The world's search and the window's
 * marks share this, so that both count the same lines. All text is valid UTF-8. */
#pragma once

#include <glib.h>

/* The text in lower case and without accents, so that "cafe" finds "Café". It has the same lines.
 * A length of -1 means "up to the NUL". */
char *loam_fold (const char *text, gssize length);
/* The character of the text that became the byte at that offset of its folded form. */
const char *loam_unfold (const char *text, gsize offset);

guint loam_count_line_breaks (const char *start, const char *end);

/* The folded words of what the user typed, the longest first. There may be none. */
GStrv loam_query_parse (const char *text);

/* The first word's place in the next line of folded text that holds all the words; or NULL. Start
 * at the beginning of a line, or at the end of the one before. */
const char *loam_query_find_line (GStrv words, const char *folded);
guint loam_query_count_lines (GStrv words, const char *folded);

typedef struct {
  guint start, end; /* In bytes. */
  int line; /* Which of the lines that hold all the words it is in, from 0; -1 for another line. */
} LoamSpan;

/* Of LoamSpan, in order: where any of the words is in a text that is not folded. */
GArray *loam_query_mark (GStrv words, const char *text);
