/* Paints the shapes of a drawing with Cairo. AgentPen makes them, and their labels name them. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

/* The drawing's children from "first" up to "end", in the drawing's own units. The widget gives the
 * font and the colours, and keeps the pictures that have been decoded. */
void loam_shapes_paint (GtkWidget *widget, cairo_t *cr, const LoamView *drawing, guint first,
                        guint end);
/* Drops the decoded pictures that the drawing no longer has. */
void loam_shapes_drop_unused (GtkWidget *widget, const LoamView *drawing);

/* The topmost tooltip at a point, and its area; NULL if there is none. */
const char *loam_shapes_find_tooltip (const LoamView *drawing, double x, double y,
                                      graphene_rect_t *area);
gboolean loam_shapes_have_tooltips (const LoamView *drawing);
/* Its first texts and tooltips, for screen readers. */
char *loam_shapes_describe (const LoamView *drawing);
