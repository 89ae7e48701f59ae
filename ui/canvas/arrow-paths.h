/* Where the user's arrows run, and drawing their lines.
 *
 * A path is in canvas units and is kept until something moves, or the camera leaves its middle out
 * of sight. A few arrows are curves that avoid cards. Many, or far ones, are straight and thin. */
#pragma once

#include "canvas/cards/board.h"
#include "canvas/curve.h"
#include "loam-arrows.h"

typedef struct {
  LoamArrow arrow;           /* First, so that a path can stand for it. */
  LoamRect from_box, to_box; /* What its ends are attached to. */
  LoamCurve curve;
  gboolean is_routed;  /* The curve is the router's, for those boxes. */
  gboolean is_in_view; /* Only then are the three above current. */

  /* The layer's. */
  gboolean is_saved; /* The world has it. */
  GtkWidget *tag;    /* Or NULL. */
  LoamRect tag_box;  /* In the view. Its size is the tag's, or 0. */
} LoamArrowPath;

/* Brings up to date those of the paths that cross the viewport, and lists them in "seen". */
void loam_arrow_paths_follow (GPtrArray *paths, GPtrArray *seen, LoamBoard *board,
                              const LoamRect *viewport, double zoom);

LoamCurve loam_arrow_path_to_view (const LoamArrowPath *path, const LoamCamera *camera);
/* From a point in the view to its line, in pixels. */
double loam_arrow_path_get_distance (const LoamArrowPath *path, const LoamCamera *camera,
                                     LoamPoint point);

/* Each draws what is "seen" if it is of its kind. The selected one, which may be NULL, is drawn as
 * a curve in either case, in the accent colour. */
void loam_arrow_paths_snapshot_straight (GPtrArray *seen, GtkWidget *layer,
                                         const LoamCamera *camera, GtkSnapshot *snapshot);
void loam_arrow_paths_snapshot_curves (GPtrArray *seen, const LoamArrowPath *selected,
                                       GtkWidget *layer, const LoamCamera *camera,
                                       GtkSnapshot *snapshot);
