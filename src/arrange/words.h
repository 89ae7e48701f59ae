/* The words that say what a card is about. */
#pragma once

#include <glib.h>

/* A set of filler words, in English and in the user's language. */
GHashTable *loam_words_list_filler (void);

/* The other words of a text, each once: in lower case and without a plural's "s". */
GPtrArray *loam_words_of (const char *text, GHashTable *filler);
