/* A view tree for readers who have no window: people at a terminal, programs, the model, search. */
#pragma once

#include "loam-view.h"

/* One indented line for each node, each ending in a newline. Unless max_bytes is 0, long lists and
 * texts are shortened, and what still does not fit is cut off, and the outline says so. */
char *loam_view_to_outline (const LoamView *root, gsize max_bytes);

char *loam_view_to_json (const LoamView *root);

/* Just the words that the card shows, a line for each node. */
char *loam_view_to_plain_text (const LoamView *root);

/* About the size that the window would give the tree, in pixels, without the card's frame. Given
 * a width to keep, which is otherwise 0, text wraps and pictures shrink rather than widen it. */
void loam_view_estimate_size (const LoamView *root, double kept_width, double *width,
                              double *height);
