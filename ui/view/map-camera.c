#include "view/map-camera.h"

#include <math.h>

/* Where the square ends. */
#define MAX_LATITUDE 85.0511
/* A single place is shown with the streets around it. */
#define MAX_FITTED_ZOOM 15
/* Room around the content for pins, the scale and the buttons, in pixels. */
#define MARGIN_TOP 36
#define MARGIN_BOTTOM 28
#define MARGIN_SIDE 40

LoamMapPoint
loam_map_project (double latitude, double longitude)
{
  double angle = CLAMP (latitude, -MAX_LATITUDE, MAX_LATITUDE) * G_PI / 180;

  return (LoamMapPoint){ CLAMP (longitude, -180, 180) / 360 + 0.5,
                         0.5 - asinh (tan (angle)) / (2 * G_PI) };
}

double
loam_map_latitude (double y)
{
  return atan (sinh ((0.5 - y) * 2 * G_PI)) * 180 / G_PI;
}

double
loam_map_longitude (double x)
{
  return (x - 0.5) * 360;
}

double
loam_map_camera_scale (const LoamMapCamera *camera)
{
  return ldexp (LOAM_MAP_TILE_SIZE, camera->zoom);
}

LoamMapPoint
loam_map_camera_locate (const LoamMapCamera *camera, LoamMapPoint place)
{
  double scale = loam_map_camera_scale (camera);

  return (LoamMapPoint){ camera->width / 2 + remainder (place.x - camera->center.x, 1) * scale,
                         camera->height / 2 + (place.y - camera->center.y) * scale };
}

/* Keeps the poles out of sight, and the tiles on whole pixels. */
static void
settle (LoamMapCamera *camera)
{
  double scale = loam_map_camera_scale (camera);
  double reach = MIN (camera->height / 2 / scale, 0.5);
  double x = camera->center.x - floor (camera->center.x);
  double y = CLAMP (camera->center.y, reach, 1 - reach);

  camera->center.x = (round (x * scale - camera->width / 2) + camera->width / 2) / scale;
  camera->center.y = (round (y * scale - camera->height / 2) + camera->height / 2) / scale;
  camera->center.x -= floor (camera->center.x);
}

/* Further out, the world would be smaller than the map. */
static int
least_zoom (const LoamMapCamera *camera)
{
  return (int) floor (log2 (MAX (camera->width / LOAM_MAP_TILE_SIZE, 1)));
}

typedef struct {
  double low, high;
} Span;

static void
widen (Span *span, double value)
{
  *span = (Span){ MIN (span->low, value), MAX (span->high, value) };
}

/* Places on both sides of the Pacific are closer together if the square is cut at Greenwich. */
static gboolean
find_bounds (const LoamView *map, Span *across, Span *down)
{
  Span pacific = *across = *down = (Span){ INFINITY, -INFINITY };

  for (guint i = 0; i < map->n_children; i++) {
    const LoamView *part = map->children[i];

    for (gsize j = 0; j + 1 < part->n_numbers; j += 2) {
      LoamMapPoint place = loam_map_project (part->numbers[j], part->numbers[j + 1]);

      widen (across, place.x);
      widen (&pacific, place.x < 0.5 ? place.x + 1 : place.x);
      widen (down, place.y);
    }
  }
  if (pacific.high - pacific.low < across->high - across->low)
    *across = pacific;
  return down->low <= down->high;
}

void
loam_map_camera_fit (LoamMapCamera *camera, const LoamView *map)
{
  double width = camera->width - 2 * MARGIN_SIDE;
  double height = camera->height - MARGIN_TOP - MARGIN_BOTTOM;
  Span across, down;

  if (!find_bounds (map, &across, &down))
    across = down = (Span){ 0, 1 };
  camera->zoom = MAX_FITTED_ZOOM;
  while (camera->zoom > 0
         && ((across.high - across.low) * loam_map_camera_scale (camera) > width
             || (down.high - down.low) * loam_map_camera_scale (camera) > height))
    camera->zoom--;
  camera->center = (LoamMapPoint){ (across.low + across.high) / 2, (down.low + down.high) / 2 };
  loam_map_camera_pan (camera, 0, (MARGIN_BOTTOM - MARGIN_TOP) / 2.0);
}

void
loam_map_camera_pan (LoamMapCamera *camera, double dx, double dy)
{
  camera->center.x += dx / loam_map_camera_scale (camera);
  camera->center.y += dy / loam_map_camera_scale (camera);
  settle (camera);
}

void
loam_map_camera_zoom (LoamMapCamera *camera, int steps, LoamMapPoint pixel)
{
  double dx = pixel.x - camera->width / 2, dy = pixel.y - camera->height / 2;

  camera->center.x += dx / loam_map_camera_scale (camera);
  camera->center.y += dy / loam_map_camera_scale (camera);
  camera->zoom =
      CLAMP (camera->zoom + steps, MIN (least_zoom (camera), camera->zoom), LOAM_MAP_MAX_ZOOM);
  loam_map_camera_pan (camera, -dx, -dy);
}
