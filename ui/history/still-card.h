/* A card's snapshot, drawn as on the canvas but not connected to a world. */
#pragma once

#include <gtk/gtk.h>

#include "loam-card.h"

GtkWidget *loam_still_card_new (const LoamCard *card);
