/* The cards that a request is about, as a row of chips. */
#pragma once

#include "canvas/cards/board.h"

/* Replaces the box's children with chips for the selection, and hides it if there is none.
 * A chip activates "spotlight.deselect" with its card; one for many cards, with 0. A selection
 * that the user did not choose has only an offer, which activates "spotlight.narrow". */
void loam_chips_fill (GtkBox *box, LoamBoard *board);
