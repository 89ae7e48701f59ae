/* Below a card that waits for trust: what its code names, and the button that lets it run. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *loam_trust_bar_new (GPtrArray *listing, gboolean with_others);
