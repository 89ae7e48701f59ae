/* The pixels of a drawing's first shapes, so that a new stroke does not cost painting all the
 * others again. They are exact for one place and zoom, and are dropped as soon as the widget has
 * another, so that they never show blurred for more than a frame. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

typedef struct LoamShapeCache LoamShapeCache;

/* The widget is mapped, and frees the cache before it is unmapped. "moved" is called when the
 * pixels no longer fit, and must free it too. */
LoamShapeCache *loam_shape_cache_new (GtkWidget *widget, void (*moved) (GtkWidget *widget));
void loam_shape_cache_free (LoamShapeCache *cache);

/* How many shapes two drawings have in common at their start. */
guint loam_shapes_count_common (const LoamView *a, const LoamView *b);

/* Shows the first shapes of the drawing, and answers how many. It adds those up to "n_steady" to
 * the ones that it has. The scale is from the drawing's units to the widget's. */
guint loam_shape_cache_snapshot (LoamShapeCache *cache, GtkSnapshot *snapshot, LoamView *drawing,
                                 guint n_steady, double scale);
