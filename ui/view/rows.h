/* What a card's frame needs to know about the table in it. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

/* FALSE while a table is in the order that its card asks for. */
gboolean loam_rows_are_sorted_by_user (const LoamView *node);

/* A table that scrolls ends with a whole row. Answers the height that this leaves unused in a frame
 * that is that much short of its natural height; 0 if several tables or lists share the loss. */
int loam_rows_measure_leftover (GtkWidget *frame, int width, int shortfall);
