/* Tiles: cards drawn as tinted boxes with their titles, from afar or until they have a widget. */
#pragma once

#include "canvas/cards/board.h"

/* Draws items (LoamItem) that are in the widget's view. Rendering new titles gets only a slice of
 * the frame; answers FALSE if some are left for another. */
gboolean loam_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera,
                              GPtrArray *items);
