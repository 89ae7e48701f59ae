/* Shortening text. The text must be valid UTF-8, and each result is a new string. */
#pragma once

#include <glib.h>

/* The first characters, with nothing to mark a cut. */
char *loam_text_start (const char *text, gsize max_chars);
/* The first characters, followed by "…" if there are more. */
char *loam_text_shorten (const char *text, gsize max_chars);
/* For a space of fixed size: here the "…" counts as one of the characters. */
char *loam_text_fit (const char *text, gsize max_chars);
/* Shortens as well, and turns each run of white space or control characters into one space. */
char *loam_text_shorten_line (const char *text, gsize max_chars);
