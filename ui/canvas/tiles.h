/* Cards without their widgets, from afar or until they have one. Each is its small picture, or else
 * a tinted box, with its title over it. */
#pragma once

#include "canvas/cards/board.h"

/* The part of the canvas whose items bear on the view, since a title may lie beside its item. */
LoamRect loam_tiles_get_reach (const LoamRect *viewport, double zoom);

/* What was last painted, for a view that stands still while its pictures come in one by one. */
GArray *loam_tiles_memory_new (void);

/* Draws items (LoamItem), of which the groups come first. Rendering new titles gets only a slice of
 * the frame; answers FALSE if some are left for another. The memory is NULL while the camera moves.
 */
gboolean loam_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const LoamCamera *camera,
                              GPtrArray *items, GArray *memory);
