/* Picks the text out of a tool call's arguments while they are still arriving, so that the user
 * sees code being written and not escaped JSON. It is for showing only. */
#pragma once

#include <glib.h>

/* All zeros is the start. */
typedef struct {
  gboolean in_string;
  gboolean in_value;
  gboolean escaped;
  int digits_wanted; /* Of a \u escape. */
  gunichar unit;
  gunichar high_surrogate;
} LoamCodePreview;

/* The piece is valid UTF-8, and so is the answer: the string values in it, a line end after each.
 */
char *loam_code_preview_feed (LoamCodePreview *preview, const char *piece);
