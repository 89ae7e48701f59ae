/* Cards without their widgets, from afar or until they have one. Each is its small picture, or else
 * a tinted box, with its title over it. */
#pragma once

#include "canvas/cards/board.h"

/* The part of the canvas whose items bear on the view, since a title may lie beside its item. */
LoamRect loam_tiles_get_reach (const LoamRect *viewport, double zoom);

/* Draws items (LoamItem), of which the groups come first. Rendering new titles gets only a slice of
 * the frame; answers FALSE if some are left for another. */
gboolean loam_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera,
                              GPtrArray *items);
