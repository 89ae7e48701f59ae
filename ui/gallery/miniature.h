/* Shows a widget scaled down to fit, as a picture: it takes no input, and is not read aloud. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_MINIATURE (loam_miniature_get_type ())
G_DECLARE_FINAL_TYPE (LoamMiniature, loam_miniature, LOAM, MINIATURE, GtkWidget)

/* The child is laid out at that width, or at its least if that is more. */
void loam_miniature_set_child (LoamMiniature *self, GtkWidget *child, int width);
