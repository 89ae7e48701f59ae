/* Geometry on the canvas: the camera and the lasso's outline.
 *
 * Everything is in doubles, and the camera is subtracted before anything is handed to GTK, whose
 * floats would make a card far from the origin tremble. */
#pragma once

#include "loam-arrange.h"

#define LOAM_ZOOM_MIN 0.02
#define LOAM_ZOOM_MAX 3.0

LoamPoint loam_camera_to_canvas (const LoamCamera *camera, double x, double y);
LoamRect loam_camera_to_view (const LoamCamera *camera, const LoamRect *box);

/* Zooms so that what is under the view's point (x, y) stays there. */
LoamCamera loam_camera_zoom_about (const LoamCamera *camera, double zoom, double x, double y);

/* Centres the box in an area of the view, as large as fits but at most at max_zoom. */
LoamCamera loam_camera_fit (const LoamRect *box, const LoamRect *area, double max_zoom);

/* Pans as little as brings the box into an area of the view; its top left corner, if too large. */
LoamCamera loam_camera_reveal (const LoamCamera *camera, const LoamRect *box, const LoamRect *area);

/* The camera at a fraction of the way between two others. */
LoamCamera loam_camera_between (const LoamCamera *from, const LoamCamera *to, double fraction);

/* Whether a closed outline, an array of LoamPoint, goes around the point. */
gboolean loam_outline_encloses (GArray *outline, LoamPoint point);
/* Whether it stays near the line from its first point to its last. The slack is for a short one. */
gboolean loam_outline_is_straight (GArray *outline, double slack);
/* The rectangle that has those two points as opposite corners. */
LoamRect loam_outline_get_span (GArray *outline);
