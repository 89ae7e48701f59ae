/* The overview map: every card in miniature, and the part that the camera sees. A click, a drag or
 * the arrow keys move the camera. */
#pragma once

#include "canvas/canvas.h"

#define LOAM_TYPE_OVERVIEW (loam_overview_get_type ())
G_DECLARE_FINAL_TYPE (LoamOverview, loam_overview, LOAM, OVERVIEW, GtkWidget)

GtkWidget *loam_overview_new (LoamBoard *board, LoamCanvas *canvas);
