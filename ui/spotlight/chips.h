/* The cards that a request is about, as a row of chips. */
#pragma once

#include "canvas/cards/board.h"

/* Replaces the box's children with chips for these cards (gint64), and hides it if there are none.
 * A chip activates "spotlight.deselect" with its card; one for many cards, with 0. */
void loam_chips_fill (GtkBox *box, LoamBoard *board, GArray *ids);
