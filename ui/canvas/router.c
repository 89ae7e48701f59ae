#include "canvas/router.h"

#include <math.h>

#define EDGE_MARGIN 12
#define MAX_SIDESTEPS 16

#define MIN_HANDLE 36
#define ARCH_HANDLE 52
#define ANCHOR_SPACING 16
/* What must be seen of a wire at each end, beside its tag. */
#define STUB 18
#define TAG_MARGIN 2

/* A curve costs its length in pixels, and these on top: the first three for each pixel. */
#define COST_OVER_CARD 2
#define COST_OUT_OF_VIEW 8
#define COST_OVER_OWN_CARD 50
#define COST_OF_HIDDEN_END 600
#define COST_OF_HIDDEN_TAG 600
#define N_SAMPLES 16

static const LoamPoint sides[] = { { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 } };

LoamRouter
loam_router_new (const LoamRect *view)
{
  return (LoamRouter){ *view, g_array_new (FALSE, FALSE, sizeof (LoamRect)),
                       g_array_new (FALSE, FALSE, sizeof (LoamRect)),
                       g_array_new (FALSE, FALSE, sizeof (LoamPoint)) };
}

void
loam_router_clear (LoamRouter *router)
{
  g_array_unref (router->cards);
  g_array_unref (router->reserved);
  g_array_unref (router->anchors);
}

void
loam_router_reserve (LoamRouter *router, const LoamRect *box)
{
  g_array_append_vals (router->reserved, box, 1);
}

void
loam_router_reserve_in_use (LoamRouter *router, LoamBoard *board, const LoamCamera *camera)
{
  g_autoptr (GList) items = loam_board_list_selected (board);

  for (GList *link = items; link; link = link->next) {
    const LoamItem *item = link->data;

    if (item->is_group)
      continue;

    LoamRect box = loam_camera_to_view (camera, &item->rect);

    if (loam_rect_intersects (&box, &router->view))
      loam_router_reserve (router, &box);
  }
}

static gboolean
meets_any (GArray *boxes, const LoamRect *box)
{
  for (guint i = 0; i < boxes->len; i++)
    if (loam_rect_intersects (&g_array_index (boxes, LoamRect, i), box))
      return TRUE;
  return FALSE;
}

/* ---- Curves ---- */

static gboolean
is_taken (LoamRouter *router, LoamPoint point)
{
  for (guint i = 0; i < router->anchors->len; i++) {
    LoamPoint other = g_array_index (router->anchors, LoamPoint, i);

    if (fabs (other.x - point.x) + fabs (other.y - point.y) < ANCHOR_SPACING)
      return TRUE;
  }
  return FALSE;
}

/* On one side, leaning towards the other box, and clear of other wires' ends if there is room. */
static LoamPoint
find_anchor (LoamRouter *router, const LoamRect *box, LoamPoint side, const LoamRect *other)
{
  LoamPoint middle = loam_rect_center (box), far = loam_rect_center (other), anchor;
  double reach = MAX (hypot (far.x - middle.x, far.y - middle.y), 1);
  double most = side.x != 0 ? box->height / 2 : box->width / 2;
  double lean = .7 * most * (side.x != 0 ? far.y - middle.y : far.x - middle.x) / reach;

  for (int i = 0; i < 5; i++) {
    int steps = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
    double along = CLAMP (lean + steps * ANCHOR_SPACING, -.8 * most, .8 * most);

    anchor = (LoamPoint){ middle.x + (side.x != 0 ? side.x * box->width / 2 : along),
                          middle.y + (side.x != 0 ? along : side.y * box->height / 2) };
    if (!is_taken (router, anchor))
      break;
  }
  return anchor;
}

static LoamPoint
find_handle (LoamPoint anchor, LoamPoint side, LoamPoint other, gboolean is_arch)
{
  double ahead = (other.x - anchor.x) * side.x + (other.y - anchor.y) * side.y;
  double length = is_arch ? MAX (ahead, 0) + ARCH_HANDLE : MAX (ahead * .55, MIN_HANDLE);

  return (LoamPoint){ anchor.x + side.x * length, anchor.y + side.y * length };
}

static LoamRect
center_tag (const LoamCurve *curve, const LoamRect *tag, double margin)
{
  LoamPoint middle = loam_curve_get_point (curve, .5);

  return loam_rect_grow (
      &(LoamRect){ middle.x - tag->width / 2, middle.y - tag->height / 2, tag->width, tag->height },
      margin);
}

/* A tag is left out where it would cover the card in use. */
static gboolean
hides_its_tag (LoamRouter *router, const LoamCurve *curve, const LoamRect *tag)
{
  LoamRect box = center_tag (curve, tag, TAG_MARGIN);

  return meets_any (router->reserved, &box);
}

static gboolean
hides_an_end (const LoamCurve *curve, const LoamRect *tag)
{
  LoamRect box = center_tag (curve, tag, STUB);

  return loam_rect_contains (&box, curve->from) || loam_rect_contains (&box, curve->to);
}

/* It gives up once the cost has reached the least so far. */
static double
cost_of (LoamRouter *router, const LoamCurve *curve, const LoamRect *from, const LoamRect *to,
         double least)
{
  LoamPoint last = curve->from;
  double cost = 0;

  for (int i = 1; i <= N_SAMPLES && cost < least; i++) {
    LoamPoint next = loam_curve_get_point (curve, (double) i / N_SAMPLES);
    LoamPoint at = { (last.x + next.x) / 2, (last.y + next.y) / 2 };
    double length = hypot (next.x - last.x, next.y - last.y);

    if (loam_rect_contains (from, at) || loam_rect_contains (to, at))
      cost += length * COST_OVER_OWN_CARD;
    else if (!loam_rect_contains (&router->view, at))
      cost += length * COST_OUT_OF_VIEW;
    else if (meets_any (router->cards, &(LoamRect){ at.x, at.y }))
      cost += length * COST_OVER_CARD;
    cost += length;
    last = next;
  }
  return cost;
}

static LoamPoint
slide (LoamPoint point, LoamPoint by, const LoamRect *box)
{
  return (LoamPoint){ CLAMP (point.x + by.x, box->x, box->x + box->width),
                      CLAMP (point.y + by.y, box->y, box->y + box->height) };
}

/* Between large neighbours there may be no way round, and a tag would hide all of a curve that went
 * straight across. So the ends slide apart along the gap, until they show on either side of it. */
static void
stagger (LoamCurve *curve, const LoamRect *from, const LoamRect *to, const LoamRect *tag)
{
  gboolean is_across = curve->from_handle.y == curve->from.y;
  double way = (is_across ? curve->to.y - curve->from.y : curve->to.x - curve->from.x) < 0 ? -1 : 1;
  double step = way * ((is_across ? tag->height : tag->width) / 2 + 2 * STUB);
  LoamPoint by = { is_across ? 0 : step, is_across ? step : 0 };
  LoamPoint start = slide (curve->from, (LoamPoint){ -by.x, -by.y }, from);
  LoamPoint end = slide (curve->to, by, to);

  *curve =
      (LoamCurve){ start, is_across ? (LoamPoint){ end.x, start.y } : (LoamPoint){ start.x, end.y },
                   is_across ? (LoamPoint){ start.x, end.y } : (LoamPoint){ end.x, start.y }, end };
}

LoamCurve
loam_router_route (LoamRouter *router, const LoamRect *from, const LoamRect *to,
                   const LoamRect *tag)
{
  LoamPoint starts[G_N_ELEMENTS (sides)], ends[G_N_ELEMENTS (sides)];
  LoamCurve best = { 0 };
  double least = INFINITY;
  gboolean crosses_gap = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    starts[i] = find_anchor (router, from, sides[i], to);
    ends[i] = find_anchor (router, to, sides[i], from);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (sides); j++) {
      LoamCurve curve = { starts[i], find_handle (starts[i], sides[i], ends[j], i == j),
                          find_handle (ends[j], sides[j], starts[i], i == j), ends[j] };
      double cost = cost_of (router, &curve, from, to, least);

      if (tag && hides_an_end (&curve, tag))
        cost += COST_OF_HIDDEN_END;
      if (tag && hides_its_tag (router, &curve, tag))
        cost += COST_OF_HIDDEN_TAG;
      if (cost < least) {
        least = cost;
        best = curve;
        crosses_gap = sides[i].x == -sides[j].x && sides[i].y == -sides[j].y;
      }
    }
  if (tag && tag->width > 0 && crosses_gap && hides_an_end (&best, tag))
    stagger (&best, from, to, tag);
  g_array_append_val (router->anchors, best.from);
  g_array_append_val (router->anchors, best.to);
  return best;
}

/* ---- Buttons ---- */

/* Puts the middle of the box at the point, or as near as the view allows. Answers whether that
 * place is free. */
static gboolean
try_at (LoamRouter *router, LoamRect *box, LoamPoint point)
{
  LoamRect area = loam_rect_grow (&router->view, -EDGE_MARGIN), reach;

  box->x = round (MAX (MIN (point.x - box->width / 2, area.x + area.width - box->width), area.x));
  box->y =
      round (MAX (MIN (point.y - box->height / 2, area.y + area.height - box->height), area.y));
  reach = loam_rect_grow (box, TAG_MARGIN);
  return !meets_any (router->reserved, &reach);
}

gboolean
loam_router_place_tag (LoamRouter *router, LoamRect *box, const LoamCurve *curve)
{
  static const double fractions[] = { .5, .65, .35, .78, .22 };

  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (try_at (router, box, loam_curve_get_point (curve, fractions[i])))
      return TRUE;
  return FALSE;
}

gboolean
loam_router_place_signpost (LoamRouter *router, LoamRect *box, const LoamRect *near,
                            const LoamRect *far)
{
  LoamPoint from = loam_rect_center (near), to = loam_rect_center (far), way_out;
  double dx = to.x - from.x, dy = to.y - from.y;
  double part = fmin ((dx > 0 ? router->view.width - from.x : from.x) / fmax (fabs (dx), 1),
                      (dy > 0 ? router->view.height - from.y : from.y) / fmax (fabs (dy), 1));
  LoamRect card = loam_rect_grow (near, STUB);

  try_at (router, box, (LoamPoint){ from.x + dx * part, from.y + dy * part });
  way_out = loam_rect_center (box);
  for (int i = 0; i <= 2 * MAX_SIDESTEPS; i++) {
    int steps = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
    LoamPoint beside = { way_out.x, way_out.y + steps * (box->height + 6) };

    if (try_at (router, box, beside) && !loam_rect_intersects (box, &card))
      return TRUE;
  }

  /* The card may be as tall as the view. The side that faces the far card comes first. */
  LoamPoint left = { card.x - box->width / 2, way_out.y };
  LoamPoint right = { card.x + card.width + box->width / 2, way_out.y };

  return try_at (router, box, dx < 0 ? left : right) || try_at (router, box, dx < 0 ? right : left);
}
