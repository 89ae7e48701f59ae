#include "canvas/arrow-paths.h"

#include <math.h>

#include "base/compat.h"
#include "canvas/cards/groups.h"
#include "canvas/raster.h"
#include "canvas/router.h"

/* Routing and stroking a curve takes about a tenth of a millisecond. */
#define MAX_CURVES 48
#define MIN_CURVE_ZOOM .1
#define MAX_OBSTACLES 64

#define REACH 200   /* How far a curve may stray from the straight line. */
#define SIDESTEP 8  /* Of a straight arrow, so that one in the other direction misses it. */
#define BARB 6      /* Of a straight arrow's head, in pixels. */
#define TAG_ROOM 16 /* At the edge of the view, in pixels. */
#define N_SAMPLES 24

/* ---- Straight lines ---- */

static LoamPoint
between (LoamPoint from, LoamPoint to, double fraction)
{
  return (LoamPoint){ from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction };
}

/* Narrows a range of fractions to those at which a coordinate is between two limits. */
static void
narrow (double from, double to, double least, double most, double range[2])
{
  double step = to != from ? to - from : 1e-9, a = (least - from) / step, b = (most - from) / step;

  range[0] = MAX (range[0], MIN (a, b));
  range[1] = MIN (range[1], MAX (a, b));
}

/* Answers whether a line meets a box, and from which fraction of its length to which. */
static gboolean
find_inside (LoamPoint from, LoamPoint to, const LoamRect *box, double range[2])
{
  range[0] = 0;
  range[1] = 1;
  narrow (from.x, to.x, box->x, box->x + box->width, range);
  narrow (from.y, to.y, box->y, box->y + box->height, range);
  return range[0] <= range[1];
}

static void
straighten (LoamArrowPath *path)
{
  LoamPoint from = loam_rect_center (&path->from_box), to = loam_rect_center (&path->to_box);
  double dx = to.x - from.x, dy = to.y - from.y, step = SIDESTEP / MAX (hypot (dx, dy), 1);
  double first[2], last[2];

  from = (LoamPoint){ from.x - dy * step, from.y + dx * step };
  to = (LoamPoint){ from.x + dx, from.y + dy };
  find_inside (from, to, &path->from_box, first);
  find_inside (from, to, &path->to_box, last);
  /* Between cards that overlap, it runs from middle to middle. */
  if (first[1] >= last[0]) {
    first[1] = 0;
    last[0] = 1;
  }
  path->curve.from = between (from, to, first[1]);
  path->curve.to = between (from, to, last[0]);
  path->curve.from_handle = between (path->curve.from, path->curve.to, 1 / 3.0);
  path->curve.to_handle = between (path->curve.from, path->curve.to, 2 / 3.0);
  path->is_routed = FALSE;
}

/* ---- Curves ---- */

static gboolean
has_ends_in (const LoamArrowPath *path, const LoamRect *viewport)
{
  return loam_rect_contains (viewport, loam_rect_center (&path->from_box))
         && loam_rect_contains (viewport, loam_rect_center (&path->to_box));
}

/* An arch between two cards at the edge of the view would take its label out of sight. */
static gboolean
has_strayed (const LoamArrowPath *path, const LoamRect *viewport)
{
  return has_ends_in (path, viewport)
         && !loam_rect_contains (viewport, loam_curve_get_point (&path->curve, .5));
}

static void
route (LoamArrowPath *path, LoamRouter *router, LoamBoard *board, const LoamRect *viewport)
{
  GPtrArray *items = loam_board_get_items (board);
  LoamRect both = loam_rect_union (&path->from_box, &path->to_box);

  router->view = loam_rect_grow (&both, REACH);
  g_array_set_size (router->cards, 0);
  for (guint i = 0; i < items->len && router->cards->len < MAX_OBSTACLES; i++) {
    const LoamItem *item = items->pdata[i];

    if (loam_rect_intersects (&item->rect, &router->view) && !item->folded) {
      LoamRect box = loam_item_get_frame_rect (item);

      g_array_append_val (router->cards, box);
    }
  }
  if (has_ends_in (path, viewport))
    router->view = *viewport;
  path->curve = loam_router_route (router, &path->from_box, &path->to_box, &path->tag_box);
  path->is_routed = TRUE;
}

static void
route_all (GPtrArray *seen, LoamBoard *board, const LoamRect *viewport)
{
  g_auto (LoamRouter) router = loam_router_new (&(LoamRect){ 0 });

  for (guint i = 0; i < seen->len; i++) {
    LoamArrowPath *path = seen->pdata[i];

    path->is_routed = path->is_routed && !has_strayed (path, viewport);
    if (path->is_routed)
      g_array_append_vals (router.anchors, (LoamPoint[]){ path->curve.from, path->curve.to }, 2);
  }
  for (guint i = 0; i < seen->len; i++)
    if (!((LoamArrowPath *) seen->pdata[i])->is_routed)
      route (seen->pdata[i], &router, board, viewport);
}

/* ---- Following the cards ---- */

/* A card in a collapsed group is stood for by that. */
static const LoamItem *
find_end (LoamBoard *board, gint64 card)
{
  const LoamItem *item = loam_board_lookup (board, card);

  return item && item->folded ? item->group : item;
}

/* Answers whether it may be seen. */
static gboolean
attach (LoamArrowPath *path, LoamBoard *board, const LoamRect *near)
{
  const LoamItem *from = find_end (board, path->arrow.from), *to = find_end (board, path->arrow.to);
  double range[2];

  if (!from || !to || from == to)
    return FALSE;
  if (!loam_rect_equal (&from->rect, &path->from_box)
      || !loam_rect_equal (&to->rect, &path->to_box))
    path->is_routed = FALSE;
  path->from_box = from->rect;
  path->to_box = to->rect;
  return loam_rect_intersects (&from->rect, near) || loam_rect_intersects (&to->rect, near)
         || find_inside (loam_rect_center (&from->rect), loam_rect_center (&to->rect), near, range);
}

void
loam_arrow_paths_follow (GPtrArray *paths, GPtrArray *seen, LoamBoard *board,
                         const LoamRect *viewport, double zoom)
{
  LoamRect near = loam_rect_grow (viewport, REACH),
           inner = loam_rect_grow (viewport, -TAG_ROOM / zoom);

  g_ptr_array_set_size (seen, 0);
  for (guint i = 0; i < paths->len; i++) {
    LoamArrowPath *path = paths->pdata[i];

    path->is_in_view = attach (path, board, &near);
    if (path->is_in_view)
      g_ptr_array_add (seen, path);
  }
  if (seen->len <= MAX_CURVES && zoom >= MIN_CURVE_ZOOM)
    route_all (seen, board, &inner);
  else
    for (guint i = 0; i < seen->len; i++)
      straighten (seen->pdata[i]);
}

/* ---- In the view ---- */

static LoamPoint
point_to_view (LoamPoint point, const LoamCamera *camera)
{
  return (LoamPoint){ point.x * camera->zoom - round (camera->x * camera->zoom),
                      point.y * camera->zoom - round (camera->y * camera->zoom) };
}

LoamCurve
loam_arrow_path_to_view (const LoamArrowPath *path, const LoamCamera *camera)
{
  return (LoamCurve){ point_to_view (path->curve.from, camera),
                      point_to_view (path->curve.from_handle, camera),
                      point_to_view (path->curve.to_handle, camera),
                      point_to_view (path->curve.to, camera) };
}

static double
distance_to_line (LoamPoint point, LoamPoint from, LoamPoint to)
{
  double dx = to.x - from.x, dy = to.y - from.y;
  double along =
      ((point.x - from.x) * dx + (point.y - from.y) * dy) / MAX (dx * dx + dy * dy, 1e-9);
  LoamPoint nearest = between (from, to, CLAMP (along, 0, 1));

  return hypot (point.x - nearest.x, point.y - nearest.y);
}

double
loam_arrow_path_get_distance (const LoamArrowPath *path, const LoamCamera *camera, LoamPoint point)
{
  LoamCurve curve = loam_arrow_path_to_view (path, camera);
  int count = path->is_routed ? N_SAMPLES : 1;
  double least = INFINITY;

  for (int i = 0; i < count; i++)
    least = fmin (least, distance_to_line (point, loam_curve_get_point (&curve, (double) i / count),
                                           loam_curve_get_point (&curve, (i + 1.0) / count)));
  return least;
}

/* ---- Drawing ---- */

/* Cairo would take several frames over thousands of lines, so these go straight into pixels. */
static void
plot_line (LoamRaster *raster, LoamPoint from, LoamPoint to, guint32 color)
{
  LoamRect inside = { .5, .5, raster->area.width - 1.5, raster->area.height - 1.5 };
  double range[2];

  if (!find_inside (from, to, &inside, range))
    return;

  LoamPoint at = between (from, to, range[0]), end = between (from, to, range[1]);
  int count = (int) MAX (fabs (end.x - at.x), fabs (end.y - at.y)) + 1;
  double dx = (end.x - at.x) / count, dy = (end.y - at.y) / count;

  for (int i = 0; i <= count; i++)
    raster->pixels[(gsize) (at.y + i * dy) * raster->area.width + (gsize) (at.x + i * dx)] = color;
}

static void
plot_arrow (LoamRaster *raster, LoamPoint from, LoamPoint to, int scale, guint32 color)
{
  double dx = to.x - from.x, dy = to.y - from.y;
  double part = MIN (BARB * scale / MAX (hypot (dx, dy), 1), .5);

  plot_line (raster, from, to, color);
  for (int side = -1; side <= 1; side += 2)
    plot_line (
        raster, to,
        (LoamPoint){ to.x - (dx + side * dy / 2) * part, to.y - (dy - side * dx / 2) * part },
        color);
}

static gboolean
are_curves (GPtrArray *seen)
{
  return seen->len > 0 && ((LoamArrowPath *) seen->pdata[0])->is_routed;
}

void
loam_arrow_paths_snapshot_straight (GPtrArray *seen, GtkWidget *layer, const LoamCamera *camera,
                                    GtkSnapshot *snapshot)
{
  int scale = gtk_widget_get_scale_factor (layer);
  LoamCamera device = { camera->x, camera->y, camera->zoom * scale };
  LoamRaster raster;
  GdkRGBA color;

  if (seen->len == 0 || are_curves (seen) || gtk_widget_get_width (layer) < 2
      || gtk_widget_get_height (layer) < 2)
    return;
  loam_compat_get_color (layer, &color);
  loam_raster_init (&raster, &(GdkRectangle){ 0, 0, gtk_widget_get_width (layer) * scale,
                                              gtk_widget_get_height (layer) * scale });
  for (guint i = 0; i < seen->len; i++) {
    const LoamArrowPath *path = seen->pdata[i];

    plot_arrow (&raster, point_to_view (path->curve.from, &device),
                point_to_view (path->curve.to, &device), scale, loam_raster_color (&color));
  }
  loam_raster_finish (&raster, snapshot, scale);
}

/* Its width and its head follow the zoom only part of the way. */
static void
snapshot_curves (const LoamArrowPath *const *paths, guint count, GtkWidget *layer,
                 const LoamCamera *camera, const GdkRGBA *color, GtkSnapshot *snapshot)
{
  double weight = CLAMP (camera->zoom, .6, 1.5);
  LoamCamera weighted = { camera->x, camera->y, camera->zoom / weight };
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (layer),
                                                                gtk_widget_get_height (layer)));

  cairo_scale (cr, weight, weight);
  for (guint i = 0; i < count; i++) {
    LoamCurve curve = loam_arrow_path_to_view (paths[i], &weighted);

    loam_curve_draw (&curve, cr, color);
  }
  cairo_destroy (cr);
}

void
loam_arrow_paths_snapshot_curves (GPtrArray *seen, const LoamArrowPath *selected, GtkWidget *layer,
                                  const LoamCamera *camera, GtkSnapshot *snapshot)
{
  GdkRGBA color;

  loam_compat_get_color (layer, &color);
  if (are_curves (seen))
    snapshot_curves ((gconstpointer) seen->pdata, seen->len, layer, camera, &color, snapshot);
  if (selected && selected->is_in_view) {
    loam_compat_get_color (gtk_widget_get_parent (layer), &color);
    snapshot_curves (&selected, 1, layer, camera, &color, snapshot);
  }
}
