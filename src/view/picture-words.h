/* What outlines and JSON say of maps, their parts, and heat maps. */
#pragma once

#include "loam-view.h"

/* In English. NULL for any other kind of node. */
char *loam_view_summarize_picture (const LoamView *node);

/* With at most that many significant digits. Translated, it is written as the locale does. */
char *loam_view_print_number (double number, int digits, gboolean translate);
