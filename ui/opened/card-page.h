/* A card that fills the window in place of the canvas, below a bar with its title and the way back.
 */
#pragma once

#include <adwaita.h>

#include "canvas/opening.h"

#define LOAM_TYPE_CARD_PAGE (loam_card_page_get_type ())
G_DECLARE_FINAL_TYPE (LoamCardPage, loam_card_page, LOAM, CARD_PAGE, AdwBin)

/* The board and the canvas must last for as long as the page is in a window. */
LoamCardPage *loam_card_page_new (LoamBoard *board, LoamCanvas *canvas, LoamCardFrame *frame);
LoamCardFrame *loam_card_page_get_frame (LoamCardPage *self);
void loam_card_page_set_card (LoamCardPage *self, LoamCard *card);
