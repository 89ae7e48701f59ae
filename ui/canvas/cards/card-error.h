/* The strip at the foot of a card whose handler or timer failed, with the offer to fix it. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_CARD_ERROR (loam_card_error_get_type ())
G_DECLARE_FINAL_TYPE (LoamCardError, loam_card_error, LOAM, CARD_ERROR, GtkBox)

GtkWidget *loam_card_error_new (const char *message);
