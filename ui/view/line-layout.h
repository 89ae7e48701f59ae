/* Lays children out in a row or a column, as GtkBoxLayout does, but strictly height for width.
 *
 * GtkBoxLayout also asks its children for their width at a given height, which a wrapping label
 * answers by search. In nested boxes those searches multiply. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_LINE_LAYOUT (loam_line_layout_get_type ())
G_DECLARE_FINAL_TYPE (LoamLineLayout, loam_line_layout, LOAM, LINE_LAYOUT, GtkLayoutManager)

GtkLayoutManager *loam_line_layout_new (GtkOrientation orientation, int spacing);

/* These take the widget that has the layout. */
void loam_line_set_orientation (GtkWidget *line, GtkOrientation orientation);
void loam_line_set_spacing (GtkWidget *line, int spacing);
void loam_line_set_even (GtkWidget *line, gboolean even); /* Gives a row's children one width. */
gboolean loam_line_is_row (GtkWidget *line);
gboolean loam_line_is_even (GtkWidget *line);

/* How a child uses a line that has much more room than it needs. */
typedef enum {
  LOAM_PLACE_FILL,
  LOAM_PLACE_START,  /* In a column: no wider than is easy to read. */
  LOAM_PLACE_MIDDLE, /* The same, centred. */
  LOAM_PLACE_FITTED, /* As large as fits in its share, in its natural proportions, and centred. */
} LoamPlace;

void loam_line_set_place (GtkWidget *line, GtkWidget *child, LoamPlace place);
