#include "view/map-paint.h"

#include "loam-locale.h"
#include "loam-map.h"
#include "view/palette.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

/* In pixels. A pin's head is above the place that it points at. */
#define PIN_RADIUS 8.0
#define PIN_RISE 15.0
#define DOT_RADIUS 4.0
#define ROUTE_WIDTH 4.0
#define LABEL_PADDING 6
#define MAX_LABEL_WIDTH 150
#define MAX_SCALE_WIDTH 90
#define GRID_SPACING 170
#define REACH 6.0
/* More markers than this in sight are dots without labels. */
#define MAX_PINS 60
/* And more than this are specks, which Cairo paints many times faster than circles. */
#define MAX_DOTS 600

typedef struct {
  const LoamMapScene *scene;
  const LoamMapCamera *camera;
  cairo_t *cr;
  PangoLayout *text;
  GArray *taken; /* The graphene_rect_t of each pin and label so far. */
} Painter;

static Painter
begin_painting (const LoamMapScene *scene, GtkSnapshot *snapshot)
{
  const LoamMapCamera *camera = scene->camera;
  Painter painter = {
    scene,
    camera,
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, camera->width, camera->height)),
    gtk_widget_create_pango_layout (scene->widget, NULL),
    g_array_new (FALSE, FALSE, sizeof (graphene_rect_t)),
  };

  pango_layout_set_ellipsize (painter.text, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (painter.text, TRUE);
  pango_layout_set_auto_dir (painter.text, FALSE);
  pango_layout_set_width (painter.text, MAX_LABEL_WIDTH * PANGO_SCALE);
  cairo_set_line_cap (painter.cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painter.cr, CAIRO_LINE_JOIN_ROUND);
  return painter;
}

static void
end_painting (Painter *painter)
{
  cairo_destroy (painter->cr);
  g_object_unref (painter->text);
  g_array_unref (painter->taken);
}

static void
use_color (Painter *painter, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (painter->cr, &color);
}

static void
use_ink (Painter *painter, float alpha)
{
  use_color (painter, loam_palette_ink (painter->scene->widget, alpha));
}

/* What sets a mark off from the streets behind it. */
static void
use_paper (Painter *painter, double alpha)
{
  double gray = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0.14 : 1;

  cairo_set_source_rgba (painter->cr, gray, gray, gray, alpha);
}

static GdkRGBA
color_of (Painter *painter, const LoamView *part, LoamColorKind usual)
{
  LoamColor color = part->color.kind != LOAM_COLOR_NONE ? part->color : painter->scene->node->color;

  if (color.kind == LOAM_COLOR_NONE)
    color.kind = usual;
  return loam_palette_resolve (painter->scene->widget, color);
}

static graphene_size_t
set_text (Painter *painter, const char *text)
{
  int width, height;

  pango_layout_set_text (painter->text, text, -1);
  pango_layout_get_pixel_size (painter->text, &width, &height);
  return GRAPHENE_SIZE_INIT (width, height);
}

static void
show_text (Painter *painter, double x, double y)
{
  PangoRectangle extent;

  pango_layout_get_pixel_extents (painter->text, NULL, &extent);
  cairo_move_to (painter->cr, round (x) - extent.x, round (y));
  pango_cairo_show_layout (painter->cr, painter->text);
  cairo_new_path (painter->cr);
}

/* The largest of 1, 2 or 5 times a power of ten that is no more than the limit. */
static double
round_down (double limit)
{
  double power = pow (10, floor (log10 (limit)));

  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

static char *
print_degrees (double degrees, gboolean is_latitude)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *number = loam_locale_format_number (
      g_ascii_formatd (buffer, sizeof buffer, "%.9g", round (fabs (degrees) * 1e4) / 1e4), FALSE);

  if (is_latitude)
    /* Translators: in this and the next entries, degrees north, south, east and west. */
    return g_strdup_printf (degrees >= 0 ? _ ("%s° N") : _ ("%s° S"), number);
  return g_strdup_printf (degrees >= 0 ? _ ("%s° E") : _ ("%s° W"), number);
}

/* ---- The ground ---- */

static void
paint_grid_line (Painter *painter, double degrees, double at, gboolean is_latitude)
{
  const LoamMapCamera *camera = painter->camera;
  g_autofree char *name = print_degrees (degrees, is_latitude);
  graphene_size_t size = set_text (painter, name);

  use_ink (painter, 0.08f);
  if (is_latitude)
    cairo_rectangle (painter->cr, 0, round (at), camera->width, 1);
  else
    cairo_rectangle (painter->cr, round (at), 0, 1, camera->height);
  cairo_fill (painter->cr);

  /* The corners belong to the buttons and the scale. */
  use_ink (painter, 0.4f);
  if (is_latitude && at > 60 && at < camera->height - 40)
    show_text (painter, 6, at - size.height - 1);
  else if (!is_latitude && at > 120 && at + size.width < camera->width - 48)
    show_text (painter, at + 5, 3);
}

void
loam_map_paint_ground (const LoamMapScene *scene, GtkSnapshot *snapshot)
{
  Painter painter = begin_painting (scene, snapshot);
  const LoamMapCamera *camera = scene->camera;
  double scale = loam_map_camera_scale (camera);
  double step = MIN (round_down (GRID_SPACING / scale * 360), 30);
  double west = loam_map_longitude (camera->center.x - camera->width / 2 / scale);
  double north = loam_map_latitude (MAX (camera->center.y - camera->height / 2 / scale, 0));
  double south = loam_map_latitude (MIN (camera->center.y + camera->height / 2 / scale, 1));

  for (int i = (int) ceil (west / step); (i * step - west) / 360 * scale < camera->width; i++)
    paint_grid_line (&painter, remainder (i * step, 360), (i * step - west) / 360 * scale, FALSE);
  for (int i = (int) ceil (south / step); i * step < north; i++)
    paint_grid_line (&painter, i * step,
                     loam_map_camera_locate (camera, loam_map_project (i * step, 0)).y, TRUE);
  end_painting (&painter);
}

/* ---- Routes ---- */

/* Cuts a leg down to what is near the map, since Cairo's coordinates are only 24-bit. */
static gboolean
clip_leg (const LoamMapCamera *camera, LoamMapPoint *from, LoamMapPoint *to)
{
  double dx = to->x - from->x, dy = to->y - from->y, enter = 0, leave = 1;
  const double edges[][2] = { { -dx, from->x + REACH },
                              { dx, camera->width + REACH - from->x },
                              { -dy, from->y + REACH },
                              { dy, camera->height + REACH - from->y } };

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++) {
    if (edges[i][0] < 0)
      enter = MAX (enter, edges[i][1] / edges[i][0]);
    else if (edges[i][0] > 0)
      leave = MIN (leave, edges[i][1] / edges[i][0]);
    else if (edges[i][1] < 0)
      return FALSE;
  }
  *to = (LoamMapPoint){ from->x + leave * dx, from->y + leave * dy };
  *from = (LoamMapPoint){ from->x + enter * dx, from->y + enter * dy };
  return enter <= leave;
}

static LoamMapPoint
locate (const LoamMapCamera *camera, const LoamView *part, gsize index)
{
  return loam_map_camera_locate (
      camera, loam_map_project (part->numbers[index * 2], part->numbers[index * 2 + 1]));
}

static double
distance (LoamMapPoint a, LoamMapPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* The ends of each leg that is in sight, in turn. A leg takes the short way round the world. A
 * recorded track has many places to a pixel, which are passed over. */
static GArray *
list_legs (const LoamMapCamera *camera, const LoamView *route)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (LoamMapPoint));
  double scale = loam_map_camera_scale (camera);
  gsize count = route->n_numbers / 2;
  LoamMapPoint last = count > 0 ? locate (camera, route, 0) : (LoamMapPoint){ 0, 0 };

  for (gsize i = 1; i < count; i++) {
    LoamMapPoint next = locate (camera, route, i);
    double turn = round ((next.x - last.x) / scale) * scale;
    LoamMapPoint leg[] = { last, { next.x - turn, next.y } };
    LoamMapPoint rest[] = { { last.x + turn, last.y }, next };

    if (distance (last, next) < 2 && i + 1 < count)
      continue;
    if (clip_leg (camera, &leg[0], &leg[1]))
      g_array_append_vals (ends, leg, 2);
    if (turn != 0 && clip_leg (camera, &rest[0], &rest[1]))
      g_array_append_vals (ends, rest, 2);
    last = next;
  }
  return ends;
}

static void
paint_route (Painter *painter, const LoamView *route)
{
  g_autoptr (GArray) ends = list_legs (painter->camera, route);

  for (guint i = 0; i < ends->len; i += 2) {
    const LoamMapPoint *leg = &g_array_index (ends, LoamMapPoint, i);

    if (i == 0 || distance (leg[-1], leg[0]) > 0.01)
      cairo_move_to (painter->cr, leg[0].x, leg[0].y);
    cairo_line_to (painter->cr, leg[1].x, leg[1].y);
  }
  use_paper (painter, 0.9);
  cairo_set_line_width (painter->cr, ROUTE_WIDTH + 3);
  cairo_stroke_preserve (painter->cr);
  use_color (painter, color_of (painter, route, LOAM_COLOR_ACCENT));
  cairo_set_line_width (painter->cr, ROUTE_WIDTH);
  cairo_stroke (painter->cr);
}

static gboolean
is_on_route (const LoamMapCamera *camera, const LoamView *route, LoamMapPoint pixel)
{
  g_autoptr (GArray) ends = list_legs (camera, route);

  for (guint i = 0; i < ends->len; i += 2) {
    const LoamMapPoint *leg = &g_array_index (ends, LoamMapPoint, i);
    double dx = leg[1].x - leg[0].x, dy = leg[1].y - leg[0].y;
    double along =
        ((pixel.x - leg[0].x) * dx + (pixel.y - leg[0].y) * dy) / MAX (dx * dx + dy * dy, 1e-9);

    along = CLAMP (along, 0, 1);
    if (distance (pixel, (LoamMapPoint){ leg[0].x + along * dx, leg[0].y + along * dy }) < REACH)
      return TRUE;
  }
  return FALSE;
}

/* ---- Markers ---- */

typedef struct {
  const LoamView *node;
  LoamMapPoint at;
} Marker;

static GArray *
list_markers (const LoamMapScene *scene)
{
  GArray *markers = g_array_new (FALSE, FALSE, sizeof (Marker));

  for (guint i = 0; i < scene->node->n_children; i++) {
    Marker marker = { scene->node->children[i] };

    if (marker.node->kind != LOAM_VIEW_MARKER || marker.node->n_numbers < 2)
      continue;
    marker.at = locate (scene->camera, marker.node, 0);
    if (marker.at.x > -PIN_RADIUS && marker.at.x < scene->camera->width + PIN_RADIUS
        && marker.at.y > 0 && marker.at.y < scene->camera->height + PIN_RISE + PIN_RADIUS)
      g_array_append_val (markers, marker);
  }
  return markers;
}

static void
paint_marker (Painter *painter, const Marker *marker, gboolean is_pin)
{
  cairo_t *cr = painter->cr;
  double x = marker->at.x, y = marker->at.y, spread = acos (PIN_RADIUS / PIN_RISE);

  if (is_pin) {
    cairo_move_to (cr, x, y);
    cairo_arc (cr, x, y - PIN_RISE, PIN_RADIUS, G_PI_2 + spread, G_PI_2 - spread);
    cairo_close_path (cr);
  } else {
    cairo_arc (cr, x, y, DOT_RADIUS, 0, 2 * G_PI);
  }
  use_paper (painter, 1);
  cairo_set_line_width (cr, is_pin ? 3 : 2);
  cairo_stroke_preserve (cr);
  use_color (painter, color_of (painter, marker->node, LOAM_COLOR_ERROR));
  cairo_fill (cr);
  if (!is_pin)
    return;
  use_paper (painter, 1);
  cairo_arc (cr, x, y - PIN_RISE, 3, 0, 2 * G_PI);
  cairo_fill (cr);
  g_array_append_vals (painter->taken,
                       &GRAPHENE_RECT_INIT (x - PIN_RADIUS, y - PIN_RISE - PIN_RADIUS,
                                            2 * PIN_RADIUS, PIN_RISE + PIN_RADIUS),
                       1);
}

static void
paint_speck (Painter *painter, const Marker *marker)
{
  use_color (painter, color_of (painter, marker->node, LOAM_COLOR_ERROR));
  cairo_rectangle (painter->cr, round (marker->at.x) - 1, round (marker->at.y) - 1, 3, 3);
  cairo_fill (painter->cr);
}

static gboolean
is_free (Painter *painter, const graphene_rect_t *area, gboolean may_cover)
{
  if (!graphene_rect_contains_rect (
          &GRAPHENE_RECT_INIT (2, 2, painter->camera->width - 4, painter->camera->height - 4),
          area))
    return FALSE;
  for (guint i = 0; !may_cover && i < painter->taken->len; i++)
    if (graphene_rect_intersection (area, &g_array_index (painter->taken, graphene_rect_t, i),
                                    NULL))
      return FALSE;
  return TRUE;
}

static void
show_pill (Painter *painter, const graphene_rect_t *area, gboolean is_inverted)
{
  double radius = area->size.height / 2, y = area->origin.y + radius;

  cairo_arc (painter->cr, area->origin.x + radius, y, radius, G_PI_2, 3 * G_PI_2);
  cairo_arc (painter->cr, area->origin.x + area->size.width - radius, y, radius, -G_PI_2, G_PI_2);
  cairo_close_path (painter->cr);
  use_ink (painter, 0.15f);
  cairo_set_line_width (painter->cr, 2);
  cairo_stroke_preserve (painter->cr);
  if (is_inverted)
    use_ink (painter, 1);
  else
    use_paper (painter, 0.95);
  cairo_fill (painter->cr);
  if (is_inverted)
    use_paper (painter, 1);
  else
    use_ink (painter, 1);
  show_text (painter, area->origin.x + LABEL_PADDING, area->origin.y + 1);
  g_array_append_vals (painter->taken, area, 1);
}

/* Right of the pin, left, below or above: the first place that is free. Without one, the tooltip
 * has to do. */
static void
paint_label (Painter *painter, const Marker *marker, gboolean is_current)
{
  g_autofree char *text = loam_map_describe (marker->node);
  graphene_size_t size = set_text (painter, text);
  double width = size.width + 2 * LABEL_PADDING, height = size.height + 2;
  double x = marker->at.x, y = marker->at.y - PIN_RISE, gap = PIN_RADIUS + 4;
  const LoamMapPoint corners[] = { { x + gap, y - height / 2 },
                                   { x - gap - width, y - height / 2 },
                                   { x - width / 2, marker->at.y + 4 },
                                   { x - width / 2, y - gap - height } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++) {
    graphene_rect_t area =
        GRAPHENE_RECT_INIT (round (corners[i].x), round (corners[i].y), width, height);

    if (is_free (painter, &area, is_current)) {
      show_pill (painter, &area, is_current);
      return;
    }
  }
}

static void
paint_markers (Painter *painter)
{
  g_autoptr (GArray) markers = list_markers (painter->scene);
  const Marker *all = (const Marker *) (gpointer) markers->data;
  gboolean are_pins = markers->len <= MAX_PINS;

  for (guint i = 0; i < markers->len; i++) {
    if (markers->len > MAX_DOTS)
      paint_speck (painter, &all[i]);
    else
      paint_marker (painter, &all[i], are_pins);
  }
  for (guint i = 0; i < markers->len; i++) {
    if (all[i].node == painter->scene->current) {
      paint_marker (painter, &all[i], TRUE);
      paint_label (painter, &all[i], TRUE);
    }
  }
  for (guint i = 0; are_pins && i < markers->len; i++)
    if (all[i].node != painter->scene->current && all[i].node->label && *all[i].node->label)
      paint_label (painter, &all[i], FALSE);
}

/* ---- The scale ---- */

static double
choose_distance (double most)
{
  double large = loam_map_uses_miles () ? LOAM_METRES_PER_MILE : 1000;
  double unit = most >= large ? large : loam_map_uses_miles () ? LOAM_METRES_PER_FOOT : 1;

  return round_down (most / unit) * unit;
}

static void
show_text_with_halo (Painter *painter, double x, double y)
{
  cairo_save (painter->cr);
  cairo_move_to (painter->cr, round (x), round (y));
  pango_cairo_layout_path (painter->cr, painter->text);
  use_paper (painter, 0.7);
  cairo_set_line_width (painter->cr, 3);
  cairo_stroke (painter->cr);
  cairo_restore (painter->cr);
  show_text (painter, x, y);
}

/* It is true at the middle of the map. */
static void
paint_scale (Painter *painter)
{
  const LoamMapCamera *camera = painter->camera;
  double per_pixel = 2 * G_PI * LOAM_EARTH_RADIUS / loam_map_camera_scale (camera)
                     * cos (loam_map_latitude (camera->center.y) * G_PI / 180);
  double metres = choose_distance (per_pixel * MAX_SCALE_WIDTH);
  double x = 10.5, y = camera->height - painter->scene->scale_bottom - 9.5;
  g_autofree char *text = loam_map_print_distance (metres, TRUE);
  graphene_size_t size = set_text (painter, text);

  cairo_move_to (painter->cr, x, y - 5);
  cairo_rel_line_to (painter->cr, 0, 5);
  cairo_rel_line_to (painter->cr, round (metres / per_pixel), 0);
  cairo_rel_line_to (painter->cr, 0, -5);
  use_paper (painter, 0.7);
  cairo_set_line_width (painter->cr, 3);
  cairo_stroke_preserve (painter->cr);
  use_ink (painter, 0.9f);
  cairo_set_line_width (painter->cr, 1);
  cairo_stroke (painter->cr);
  show_text_with_halo (painter, x + 3.5, y - size.height - 1.5);
  g_array_append_vals (
      painter->taken,
      &GRAPHENE_RECT_INIT (x, y - size.height, MAX (metres / per_pixel, size.width), size.height),
      1);
}

void
loam_map_paint_content (const LoamMapScene *scene, GtkSnapshot *snapshot)
{
  Painter painter = begin_painting (scene, snapshot);

  /* No label goes under a button. */
  for (GtkWidget *child = gtk_widget_get_first_child (scene->widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    graphene_rect_t area;

    if (gtk_widget_get_mapped (child) && gtk_widget_get_halign (child) != GTK_ALIGN_FILL
        && gtk_widget_compute_bounds (child, scene->widget, &area))
      g_array_append_val (painter.taken, area);
  }
  for (guint i = 0; i < scene->node->n_children; i++)
    if (scene->node->children[i]->kind == LOAM_VIEW_ROUTE)
      paint_route (&painter, scene->node->children[i]);
  paint_scale (&painter);
  paint_markers (&painter);
  end_painting (&painter);
}

const LoamView *
loam_map_pick (const LoamMapScene *scene, LoamMapPoint pixel)
{
  g_autoptr (GArray) markers = list_markers (scene);
  double rise = markers->len <= MAX_PINS ? PIN_RISE - 3 : 0, least = PIN_RADIUS + REACH;
  const LoamView *found = NULL;

  for (guint i = 0; i < markers->len; i++) {
    const Marker *marker = &g_array_index (markers, Marker, i);
    double gap = distance (pixel, (LoamMapPoint){ marker->at.x, marker->at.y - rise });

    if (gap <= least) {
      least = gap;
      found = marker->node;
    }
  }
  for (guint i = 0; !found && i < scene->node->n_children; i++)
    if (is_on_route (scene->camera, scene->node->children[i], pixel))
      found = scene->node->children[i];
  return found;
}

char *
loam_map_describe (const LoamView *part)
{
  g_autofree char *north = NULL, *east = NULL;

  if (part->label && *part->label)
    return g_strdup (part->translated.label ? part->translated.label : part->label);
  if (part->kind == LOAM_VIEW_ROUTE || part->n_numbers < 2)
    return loam_map_print_distance (loam_map_measure_route (part), TRUE);
  north = print_degrees (part->numbers[0], TRUE);
  east = print_degrees (part->numbers[1], FALSE);
  return g_strdup_printf ("%s, %s", north, east);
}
