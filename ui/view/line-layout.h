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
/* Lets a row go on to further lines when its children would be cramped on one. */
void loam_line_set_wraps (GtkWidget *line, gboolean wraps);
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

/* Text can shrink to a letter, but a line breaks before it has less than this on top. It is less
 * than LOAM_FIT_FIRM_TEXT, so that a card which has the width it asked for does not wrap. */
#define LOAM_COMFORT 56

/* For layouts that wrap: the least width in which a child is not cramped; and how many to put on
 * each line, up to the most that fit, so that the last line is not left nearly empty. */
int loam_comfortable_width (const GtkRequestedSize *size);
int loam_balance_columns (int count, int most);
