/* Shows its child whole, up to a height, and scrolls it when there is less room than it needs.
 *
 * Unlike GtkScrolledWindow it measures height for width. It also puts off making one until it has
 * to scroll, because most cards never do, and many are built in each frame of a pan. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_SCROLLER (loam_scroller_get_type ())
G_DECLARE_FINAL_TYPE (LoamScroller, loam_scroller, LOAM, SCROLLER, GtkWidget)

GtkWidget *loam_scroller_new (GtkWidget *child, int max_height);
GtkWidget *loam_scroller_get_child (LoamScroller *self);
void loam_scroller_scroll_to_top (LoamScroller *self);
/* Whether a scroller is moving its child just now, so that the focus leaves it for a moment. */
gboolean loam_scroller_is_moving_focus (void);

/* Whether it has been laid out too small for its child, and has yet to start scrolling. */
gboolean loam_scroller_is_settling (LoamScroller *self);
/* How much of its child's height at that width it leaves out of its own natural height. */
int loam_scroller_measure_excess (LoamScroller *self, int width);
