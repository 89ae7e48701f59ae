/* The start of a text, for a preview. Each ends in "…" if it leaves anything out. */
#pragma once

#include <glib.h>

char *loam_excerpt_text (const char *text, guint most_lines, gsize most_bytes);
/* Of strict JSON, laid out afresh, so that the shape shows however the file was written. A list
 * gives only its first few elements, which leaves room for what follows it. */
char *loam_excerpt_json (const char *json, guint most_lines, gsize most_bytes);
