/* Text for the model: bounded, and matched by its words. All of it is valid UTF-8. */
#pragma once

#include "loam-text.h"
#include "loam-util.h"

/* Appends at most that many bytes, and then says how many were left out. */
void loam_text_append_clipped (GString *out, const char *text, gsize most);
/* Likewise, but with all white space as single spaces, and only "…" to mark a cut. */
void loam_text_append_line (GString *out, const char *text, gsize most);
/* Appends each line with two spaces before it and a line end after it. */
void loam_text_append_indented (GString *out, const char *text);

void loam_texts_sort (GPtrArray *texts); /* By their bytes, whatever the locale. */

/* The line with that number, from 1, without its end; NULL if there is none. */
char *loam_text_line_at (const char *text, guint number);

/* The words of prose or of a camel-case name, in lower case and without a plural's "s". */
GStrv loam_text_words (const char *text);
/* The same as a set, without filler words. */
GHashTable *loam_text_keywords (const char *text);
/* How many different keywords the text has. It may be NULL. */
guint loam_text_count_keywords (const char *text, GHashTable *keywords);

/* Whether the text has each of the space-separated parts of the query, in any case. */
gboolean loam_text_matches (const char *text, const char *query);
