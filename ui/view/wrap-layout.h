/* Lays children out in lines, as words are: each at its natural width, and as many on a line as
 * fit.
 *
 * Children that expand share what is left of their line. A child with the CSS class
 * LOAM_WHOLE_LINE has a line to itself. A label is a note on the child before it, and goes below
 * the line that this child is on. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_WHOLE_LINE "view-whole-line"

#define LOAM_TYPE_WRAP_LAYOUT (loam_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (LoamWrapLayout, loam_wrap_layout, LOAM, WRAP_LAYOUT, GtkLayoutManager)

/* One that justifies stretches the children of a line that is nearly full. */
GtkLayoutManager *loam_wrap_layout_new (int spacing, gboolean justifies);
