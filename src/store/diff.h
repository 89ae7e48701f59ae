/* Comparing two texts line by line. */
#pragma once

#include <glib.h>

/* Every line of both, each after " ", "-" or "+" and before a newline. Either may be NULL. */
char *loam_diff_lines (const char *before, const char *after);
