/* An arrow: a cubic Bézier curve, in the view's pixels. */
#pragma once

#include <gtk/gtk.h>

#include "canvas/geometry.h"

typedef struct {
  LoamPoint from, from_handle, to_handle, to;
} LoamCurve;

/* From a point, leaving along an axis, to another. */
LoamCurve loam_curve_to_point (LoamPoint from, LoamPoint direction, LoamPoint to);

LoamPoint loam_curve_get_point (const LoamCurve *curve, double fraction);
LoamRect loam_curve_get_bounds (const LoamCurve *curve); /* Of all that is drawn. */

/* A dot, the line and an arrowhead, with a halo that sets them off from what they cross. */
void loam_curve_draw (const LoamCurve *curve, cairo_t *cr, const GdkRGBA *color);
