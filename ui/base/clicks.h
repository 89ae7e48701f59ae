/* Keeps GTK from losing clicks, in every window and popover. */
#pragma once

#include <gtk/gtk.h>

void loam_clicks_install (void);

/* Lets a gesture, which has its widget, see a double click just after a click elsewhere. */
void loam_clicks_count_by_place (GtkGestureClick *gesture);
