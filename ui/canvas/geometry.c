#include "canvas/geometry.h"

#include <math.h>

/* How far a straight stroke may stray, as a part of its length. A hand draws a slight arc. */
#define MAX_BOW .18

LoamPoint
loam_camera_to_canvas (const LoamCamera *camera, double x, double y)
{
  return (LoamPoint){ camera->x + x / camera->zoom, camera->y + y / camera->zoom };
}

LoamRect
loam_camera_to_view (const LoamCamera *camera, const LoamRect *box)
{
  double zoom = camera->zoom;

  /* Rounding the two terms apart makes every card step at the same moment during a pan. */
  return (LoamRect){ round (box->x * zoom) - round (camera->x * zoom),
                     round (box->y * zoom) - round (camera->y * zoom), box->width * zoom,
                     box->height * zoom };
}

LoamCamera
loam_camera_zoom_about (const LoamCamera *camera, double zoom, double x, double y)
{
  LoamPoint anchor = loam_camera_to_canvas (camera, x, y);

  zoom = CLAMP (zoom, LOAM_ZOOM_MIN, LOAM_ZOOM_MAX);
  /* Steps in and out again must end at exactly 1, where text is sharpest. */
  if (fabs (zoom - 1) < 1e-6)
    zoom = 1;
  return (LoamCamera){ anchor.x - x / zoom, anchor.y - y / zoom, zoom };
}

LoamCamera
loam_camera_fit (const LoamRect *box, const LoamRect *area, double max_zoom)
{
  double fit = MIN (area->width / MAX (box->width, 1), area->height / MAX (box->height, 1));
  double zoom = CLAMP (fit, LOAM_ZOOM_MIN, max_zoom);
  LoamPoint target = loam_rect_center (box), middle = loam_rect_center (area);

  return (LoamCamera){ target.x - middle.x / zoom, target.y - middle.y / zoom, zoom };
}

static double
overhang (double start, double length, double area_start, double area_length)
{
  if (start < area_start || length > area_length)
    return start - area_start;
  return MAX (0, start + length - area_start - area_length);
}

LoamCamera
loam_camera_reveal (const LoamCamera *camera, const LoamRect *box, const LoamRect *area)
{
  LoamRect seen = loam_camera_to_view (camera, box);

  return (LoamCamera){
    camera->x + overhang (seen.x, seen.width, area->x, area->width) / camera->zoom,
    camera->y + overhang (seen.y, seen.height, area->y, area->height) / camera->zoom,
    camera->zoom,
  };
}

LoamCamera
loam_camera_between (const LoamCamera *from, const LoamCamera *to, double fraction)
{
  /* The zoom changes at an even rate, and the position follows the width of the view, so that the
   * point which both cameras show at the same place stays still all the way. */
  double zoom = from->zoom * pow (to->zoom / from->zoom, fraction);
  double span = 1 / to->zoom - 1 / from->zoom;
  double along = fabs (span) > 1e-6 ? (1 / zoom - 1 / from->zoom) / span : fraction;

  if (fraction >= 1)
    return *to;
  return (LoamCamera){ from->x + (to->x - from->x) * along, from->y + (to->y - from->y) * along,
                       zoom };
}

gboolean
loam_outline_encloses (GArray *outline, LoamPoint point)
{
  int winding = 0;

  /* Counts windings rather than crossings, so that going around a card twice still selects it. */
  for (guint i = 0; i < outline->len; i++) {
    LoamPoint a = g_array_index (outline, LoamPoint, i);
    LoamPoint b = g_array_index (outline, LoamPoint, (i + 1) % outline->len);

    if ((a.y > point.y) != (b.y > point.y)
        && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      winding += a.y > point.y ? 1 : -1;
  }
  return winding != 0;
}

gboolean
loam_outline_is_straight (GArray *outline, double slack)
{
  LoamPoint first = g_array_index (outline, LoamPoint, 0);
  LoamPoint last = g_array_index (outline, LoamPoint, outline->len - 1);
  double dx = last.x - first.x, dy = last.y - first.y, length = hypot (dx, dy);

  for (guint i = 1; i < outline->len; i++) {
    LoamPoint point = g_array_index (outline, LoamPoint, i);
    double x = point.x - first.x, y = point.y - first.y;
    double stray = length > 0 ? fabs (x * dy - y * dx) / length : hypot (x, y);

    if (stray > MAX (slack, length * MAX_BOW))
      return FALSE;
  }
  return TRUE;
}

LoamRect
loam_outline_get_span (GArray *outline)
{
  LoamPoint first = g_array_index (outline, LoamPoint, 0);
  LoamPoint last = g_array_index (outline, LoamPoint, outline->len - 1);

  return (LoamRect){ MIN (first.x, last.x), MIN (first.y, last.y), fabs (last.x - first.x),
                     fabs (last.y - first.y) };
}
