/* What a command reads before it runs. */
#pragma once

#include "st.h"

char *loam_read_standard_input (GError **error); /* All of it, as text. */

/* Adds a copy to an array from st_sources_new(). */
void loam_source_array_add (GArray *sources, const char *name, const char *text, gsize length);

/* Adds a file, or every *.st file beneath a folder, in order of name. What cannot be read adds a
 * sentence to the problems instead. */
void loam_read_tonel (const char *path, GArray *sources, GPtrArray *problems);
/* The same, for one file of any kind. Its text is not terminated. */
void loam_read_any_file (const char *path, GArray *sources, GPtrArray *problems);
