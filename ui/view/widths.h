/* How wide a card has to be for what it shows.
 *
 * GTK knows a minimum and a natural width. A card that took the natural one would change its width
 * with each line of text, error message and picture, although all of those can wrap or shrink. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  int least;   /* With less, something has to be scrolled sideways. */
  int firm;    /* Controls, columns and charts have their room; text wraps and pictures shrink. */
  int natural; /* Everything has its room. */
  gboolean is_loading; /* It has a spinner, so its real content is yet to come. */
} LoamWidths;

/* Of a card's frame, or of anything in one. It visits every widget, so keep the answer. */
LoamWidths loam_widths_of (GtkWidget *widget);
