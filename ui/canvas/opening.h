/* What the canvas offers to those who show a card elsewhere: on a page, or in a window. */
#pragma once

#include "canvas/canvas.h"
#include "canvas/cards/card-frame.h"

/* A second frame for the card, without a header and laid out for a whole window. It takes over what
 * the user was doing in the canvas's. A card has at most one. It is floating, and its owner must
 * give it the card's new snapshots. */
LoamCardFrame *loam_canvas_open_frame (LoamCanvas *self, LoamItem *item);

/* Before that frame is destroyed: gives back to the canvas what the user was doing in it. */
void loam_canvas_close_frame (LoamCanvas *self, LoamCardFrame *frame);

/* Hides the canvas, and passes the focus that is meant for it to the cover. NULL shows it again. */
void loam_canvas_set_cover (LoamCanvas *self, GtkWidget *cover);
