/* A GtkScrolledWindow for use in a card. Its scrollbars show whenever there is more to see, and a
 * turn of the wheel that it has no use for goes on to whatever is around it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *loam_scrolled_new (GtkWidget *child);

/* Makes another scrolled window treat the wheel in the same way. */
void loam_scrolled_share_wheel (GtkWidget *window);
