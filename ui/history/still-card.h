/* A card's snapshot, drawn as on the canvas but not connected to a world. */
#pragma once

#include <gtk/gtk.h>

#include "loam-card.h"

#define LOAM_TYPE_STILL_CARD (loam_still_card_get_type ())
G_DECLARE_FINAL_TYPE (LoamStillCard, loam_still_card, LOAM, STILL_CARD, GtkBox)

GtkWidget *loam_still_card_new (const LoamCard *card);
