/* Takes the user to a match: flies to its card at a zoom where it can be read, and has the card
 * scroll to it and mark it. The card's widget, its view and its rows each arrive in their own time,
 * so this follows them frame by frame until it is there. */
#pragma once

#include "canvas/canvas.h"
#include "loam-search.h"

typedef struct LoamMatchGuide LoamMatchGuide;

/* Takes the place. The marks stay until the guide is freed. */
LoamMatchGuide *loam_match_guide_new (LoamCanvas *canvas, gint64 card, LoamMatchPlace *place);
void loam_match_guide_free (LoamMatchGuide *guide);
