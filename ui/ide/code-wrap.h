/* Indents the rest of a line that wraps beyond the line's own start, so that the shape of the code
 * survives a narrow panel. */
#pragma once

#include <gtk/gtk.h>

void loam_code_wrap_attach (GtkTextView *view);
