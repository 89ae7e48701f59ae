#include "canvas/curve.h"

#include <adwaita.h>
#include <math.h>

/* The room that a tag and an arrowhead need between two boxes. */
#define LEAST_ACROSS 110
#define LEAST_DOWN 64

#define ARCH_INSET 64 /* From the near corner to where an arch stands. */
#define ARCH_RISE 44
#define ARCH_SWING 72

#define LINE_WIDTH 2
#define HALO 1.5
#define DOT_RADIUS 3.5
#define HEAD_LENGTH 10
#define HEAD_WIDTH 10

static LoamRect
flip_rect (const LoamRect *box)
{
  return (LoamRect){ box->y, box->x, box->height, box->width };
}

static LoamPoint
flip_point (LoamPoint point)
{
  return (LoamPoint){ point.y, point.x };
}

static LoamCurve
flip_curve (LoamCurve curve)
{
  return (LoamCurve){ flip_point (curve.from), flip_point (curve.from_handle),
                      flip_point (curve.to_handle), flip_point (curve.to) };
}

static double
gap_across (const LoamRect *a, const LoamRect *b)
{
  return MAX (b->x - a->x - a->width, a->x - b->x - b->width);
}

/* On the side that faces the other box, and leaning towards it, so that several wires fan out. */
static LoamPoint
side_anchor (const LoamRect *box, const LoamRect *other)
{
  LoamPoint middle = loam_rect_center (box), far = loam_rect_center (other);
  double reach = hypot (far.x - middle.x, far.y - middle.y);

  return (LoamPoint){ far.x > middle.x ? box->x + box->width : box->x,
                      middle.y + (far.y - middle.y) / MAX (reach, 1) * box->height * .45 };
}

static LoamCurve
go_across (const LoamRect *from, const LoamRect *to)
{
  LoamPoint start = side_anchor (from, to), end = side_anchor (to, from);
  double middle = (start.x + end.x) / 2;

  return (LoamCurve){ start, { middle, start.y }, { middle, end.y }, end };
}

static LoamPoint
top_anchor (const LoamRect *box, gboolean at_right)
{
  double inset = MIN (ARCH_INSET, box->width / 2);

  return (LoamPoint){ at_right ? box->x + box->width - inset : box->x + inset, box->y };
}

/* One that runs the other way stands higher, so that both can be seen. */
static LoamCurve
go_over (const LoamRect *from, const LoamRect *to, double rise)
{
  gboolean rightwards = loam_rect_center (from).x < loam_rect_center (to).x;
  LoamPoint start = top_anchor (from, rightwards), end = top_anchor (to, !rightwards);
  double top = MIN (start.y, end.y) - rise * (rightwards ? 1 : 1.25);

  return (LoamCurve){ start, { start.x, top }, { end.x, top }, end };
}

LoamCurve
loam_curve_between (const LoamRect *from, const LoamRect *to)
{
  LoamRect flipped_from = flip_rect (from), flipped_to = flip_rect (to);
  double across = gap_across (from, to), down = gap_across (&flipped_from, &flipped_to);

  if (across >= LEAST_ACROSS && across >= down)
    return go_across (from, to);
  if (down >= LEAST_DOWN)
    return flip_curve (go_across (&flipped_from, &flipped_to));
  return across > down ? go_over (from, to, ARCH_RISE)
                       : flip_curve (go_over (&flipped_from, &flipped_to, ARCH_SWING));
}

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
