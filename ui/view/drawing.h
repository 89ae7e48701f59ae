/* What a card draws with a pen. It shrinks to fit a narrow card, and grows if it is to expand. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_DRAWING (loam_drawing_get_type ())
G_DECLARE_FINAL_TYPE (LoamDrawing, loam_drawing, LOAM, DRAWING, GtkWidget)

double loam_drawing_get_scale (GtkWidget *drawing); /* Pixels to each of the pen's units. */
/* Makes it quick to paint when only its last shapes change, until it is zoomed or hidden. */
void loam_drawing_expect_changes (GtkWidget *drawing);
