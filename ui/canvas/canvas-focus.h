/* The selection follows what the user is working on. */
#pragma once

#include "canvas/canvas.h"

/* Selects cards (gint64) that have just been made or changed, and gives them the keyboard unless
 * that is in a panel. See loam_board_select_ids() for "is_chosen". It does nothing, and answers
 * FALSE, while the user is typing in a card, dragging or in a menu; the camera should then stay
 * where it is too. */
gboolean loam_canvas_select_made (LoamCanvas *self, GArray *ids, gboolean is_chosen);

/* Before deleting or cutting it. While the keyboard is inside a card, the key was meant for
 * something in there, so this rings the bell and answers FALSE. */
gboolean loam_canvas_may_remove_selection (LoamCanvas *self);
