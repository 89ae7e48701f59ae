/* The bar along the bottom of the workspace: the shelf's summary, the toast and the zoom controls.
 *
 * They have room of their own, below the canvas and the panels, so that they can cover neither a
 * card nor each other. In a narrow window they take a row each. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_BOTTOM_BAR (loam_bottom_bar_get_type ())
G_DECLARE_FINAL_TYPE (LoamBottomBar, loam_bottom_bar, LOAM, BOTTOM_BAR, GtkWidget)

/* Each may be called once. The bar is blank while there is nothing visible at its end. */
void loam_bottom_bar_set_start (LoamBottomBar *self, GtkWidget *widget);
void loam_bottom_bar_set_end (LoamBottomBar *self, GtkWidget *widget);

AdwToastOverlay *loam_bottom_bar_get_toasts (LoamBottomBar *self);
