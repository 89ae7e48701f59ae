/* Below a card that waits for trust: what its code names, and the button that lets it run. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_TRUST_BAR (loam_trust_bar_get_type ())
G_DECLARE_FINAL_TYPE (LoamTrustBar, loam_trust_bar, LOAM, TRUST_BAR, GtkBox)

GtkWidget *loam_trust_bar_new (GPtrArray *listing);
