/* How Smalltalk looks in a buffer: our language definition, in the system's light or dark. */
#pragma once

#include <gtksourceview/gtksource.h>

/* Initialises GtkSourceView, which is put off until code is first shown. */
void loam_code_style_init (void);

/* Also gives it the tags "error", "warning" and "highlight". */
void loam_code_style_apply (GtkSourceBuffer *buffer);
