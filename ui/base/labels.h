/* What a label needs so that none of its text is out of reach. */
#pragma once

#include <gtk/gtk.h>

/* Gives the label a tooltip with its whole text, for as long as that is ellipsized. */
void loam_label_offer_whole_text (gpointer label);
