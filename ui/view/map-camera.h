/* What a map shows, and where on it things are.
 *
 * A place is in the square of the Web Mercator projection, from 0 to 1 eastward and southward. The
 * square repeats from side to side. Zoom levels are whole, so that streets are drawn sharp. */
#pragma once

#include "loam-view.h"

#define LOAM_MAP_TILE_SIZE 256
#define LOAM_MAP_MAX_ZOOM 19

typedef struct {
  double x, y;
} LoamMapPoint;

typedef struct {
  LoamMapPoint center;
  int zoom;
  double width, height; /* In pixels. */
} LoamMapCamera;

LoamMapPoint loam_map_project (double latitude, double longitude);
double loam_map_latitude (double y);
double loam_map_longitude (double x);

/* The side of the whole square, in pixels. */
double loam_map_camera_scale (const LoamMapCamera *camera);
/* The pixel of the place's nearest repetition. */
LoamMapPoint loam_map_camera_locate (const LoamMapCamera *camera, LoamMapPoint place);

/* Shows all the markers and routes of the node, as large as they fit. */
void loam_map_camera_fit (LoamMapCamera *camera, const LoamView *map);
void loam_map_camera_pan (LoamMapCamera *camera, double dx, double dy);
/* What is at that pixel stays there. */
void loam_map_camera_zoom (LoamMapCamera *camera, int steps, LoamMapPoint pixel);
