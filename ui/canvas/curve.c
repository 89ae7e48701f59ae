#include "canvas/curve.h"

#include <adwaita.h>
#include <math.h>

#define LINE_WIDTH 2
#define HALO 1.5
#define DOT_RADIUS 3.5
#define HEAD_LENGTH 10
#define HEAD_WIDTH 10

LoamCurve
loam_curve_to_point (LoamPoint from, LoamPoint direction, LoamPoint to)
{
  double reach = hypot (to.x - from.x, to.y - from.y) / 2;
  LoamPoint handle = { from.x + direction.x * reach, from.y + direction.y * reach };

  return (LoamCurve){ from, handle, { (handle.x + to.x) / 2, (handle.y + to.y) / 2 }, to };
}

LoamPoint
loam_curve_get_point (const LoamCurve *curve, double fraction)
{
  double t = fraction, s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t,
         d = t * t * t;

  return (LoamPoint){
    a * curve->from.x + b * curve->from_handle.x + c * curve->to_handle.x + d * curve->to.x,
    a * curve->from.y + b * curve->from_handle.y + c * curve->to_handle.y + d * curve->to.y,
  };
}

LoamRect
loam_curve_get_bounds (const LoamCurve *curve)
{
  const LoamPoint points[] = { curve->from, curve->from_handle, curve->to_handle, curve->to };
  LoamRect bounds = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    loam_rect_include (&bounds, &(LoamRect){ floor (points[i].x), floor (points[i].y), 1, 1 });
  return loam_rect_grow (&bounds, 2 * HEAD_LENGTH);
}

static void
draw_widened (const LoamCurve *curve, cairo_t *cr, double by)
{
  double angle = atan2 (curve->to.y - curve->to_handle.y, curve->to.x - curve->to_handle.x);
  LoamPoint back = { -cos (angle) * HEAD_LENGTH, -sin (angle) * HEAD_LENGTH };
  LoamPoint neck = { curve->to.x + back.x, curve->to.y + back.y };
  LoamPoint side = { -sin (angle) * HEAD_WIDTH / 2, cos (angle) * HEAD_WIDTH / 2 };

  cairo_move_to (cr, curve->from.x, curve->from.y);
  cairo_curve_to (cr, curve->from_handle.x, curve->from_handle.y, curve->to_handle.x + back.x / 2,
                  curve->to_handle.y + back.y / 2, neck.x, neck.y);
  cairo_set_line_width (cr, LINE_WIDTH + 2 * by);
  cairo_stroke (cr);

  cairo_arc (cr, curve->from.x, curve->from.y, DOT_RADIUS, 0, 2 * G_PI);
  cairo_move_to (cr, curve->to.x, curve->to.y);
  cairo_line_to (cr, neck.x + side.x, neck.y + side.y);
  cairo_line_to (cr, neck.x - side.x, neck.y - side.y);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 1 + 2 * by);
  cairo_stroke (cr);
}

void
loam_curve_draw (const LoamCurve *curve, cairo_t *cr, const GdkRGBA *color)
{
  double shade = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? .12 : 1;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, shade, shade, shade, .7);
  draw_widened (curve, cr, HALO);
  gdk_cairo_set_source_rgba (cr, color);
  draw_widened (curve, cr, 0);
}
