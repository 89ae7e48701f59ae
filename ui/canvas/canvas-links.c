/* Dragging from one card's edge to another, which draws an arrow and asks for its label.
 *
 * An edge also resizes its card, so a link begins only at the port in its middle, which shows when
 * the pointer comes near. */
#include <math.h>

#include "base/compat.h"
#include "canvas/canvas-private.h"
#include "canvas/curve.h"

/* In pixels. */
#define PORT_RADIUS 5
#define PORT_GRIP 9
#define PORT_NEAR 48

static LoamPoint
direction_of (LoamEdges edge)
{
  return (LoamPoint){ (edge == LOAM_EDGE_RIGHT) - (edge == LOAM_EDGE_LEFT),
                      (edge == LOAM_EDGE_BOTTOM) - (edge == LOAM_EDGE_TOP) };
}

static LoamPoint
locate_port (LoamCanvas *self, const LoamItem *item, LoamEdges edge)
{
  LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);
  LoamPoint middle = loam_rect_center (&seen), direction = direction_of (edge);

  return (LoamPoint){ middle.x + direction.x * seen.width / 2,
                      middle.y + direction.y * seen.height / 2 };
}

/* The nearest that no other card covers. */
static LoamPort
find_port (LoamCanvas *self, LoamPoint point, double reach)
{
  LoamPort port = { 0 };

  for (guint i = self->shown->len; i-- > 0;) {
    const LoamItem *item = self->shown->pdata[i];
    LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);

    for (guint edge = LOAM_EDGE_LEFT;
         !item->is_group && !item->capture.is_active && edge <= LOAM_EDGE_BOTTOM; edge <<= 1) {
      LoamPoint place = locate_port (self, item, edge);
      double distance = hypot (place.x - point.x, place.y - point.y);

      if (distance <= reach) {
        reach = distance;
        port = (LoamPort){ item->card->id, edge };
      }
    }
    if (loam_rect_contains (&seen, point))
      break;
  }
  return port;
}

LoamPort
loam_canvas_get_port_at (LoamCanvas *self, LoamPoint point)
{
  return find_port (self, point, PORT_GRIP);
}

void
loam_canvas_show_near_port (LoamCanvas *self)
{
  LoamPort port = find_port (self, self->pointer, PORT_NEAR);

  if (port.card == self->near_port.card && port.edge == self->near_port.edge)
    return;
  self->near_port = port;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gint64
loam_canvas_find_link_target (LoamCanvas *self)
{
  LoamItem *item = loam_canvas_get_item_at (self, self->pointer.x, self->pointer.y);
  gint64 id =
      item && !item->is_group ? item->card->id : loam_canvas_get_port_at (self, self->pointer).card;

  return id != self->drag.card ? id : 0;
}

void
loam_canvas_link (LoamCanvas *self)
{
  LoamItem *from = loam_board_lookup (self->board, self->drag.card);
  LoamItem *to = loam_board_lookup (self->board, self->drag.target);

  if (from && to)
    loam_arrow_layer_edit (self->arrows, from->card->id, to->card->id);
}

/* ---- Drawing ---- */

static void
snapshot_ring (GtkSnapshot *snapshot, const LoamRect *box, float radius, const GdkRGBA *color,
               const GdkRGBA *fill)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline, &GRAPHENE_RECT_INIT (round (box->x), round (box->y), box->width, box->height),
      radius);
  if (fill) {
    gtk_snapshot_push_rounded_clip (snapshot, &outline);
    gtk_snapshot_append_color (snapshot, fill, &outline.bounds);
    gtk_snapshot_pop (snapshot);
  }
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ *color, *color, *color, *color });
}

static void
snapshot_port (LoamCanvas *self, GtkSnapshot *snapshot, LoamPort port, const GdkRGBA *color)
{
  LoamItem *item = loam_board_lookup (self->board, port.card);

  if (item && loam_item_is_shown (item)) {
    LoamPoint place = locate_port (self, item, port.edge);
    LoamRect box = loam_rect_grow (&(LoamRect){ place.x, place.y }, PORT_RADIUS + 1);

    snapshot_ring (snapshot, &box, PORT_RADIUS + 1, color, &(GdkRGBA){ 1, 1, 1, 1 });
  }
}

static void
snapshot_link (LoamCanvas *self, GtkSnapshot *snapshot, LoamItem *from, const GdkRGBA *color)
{
  LoamItem *to = loam_board_lookup (self->board, self->drag.target);
  LoamCurve curve = loam_curve_to_point (locate_port (self, from, self->drag.edges),
                                         direction_of (self->drag.edges), self->pointer);
  cairo_t *cr;

  if (to) {
    LoamRect seen = loam_camera_to_view (&self->camera, &to->rect);

    snapshot_ring (snapshot, &seen, (float) (12 * self->camera.zoom), color, NULL);
  }
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->width, self->height));
  loam_curve_draw (&curve, cr, color);
  cairo_destroy (cr);
}

void
loam_canvas_snapshot_links (LoamCanvas *self, GtkSnapshot *snapshot)
{
  LoamItem *from = loam_board_lookup (self->board, self->drag.card);
  GdkRGBA color;

  loam_compat_get_color (GTK_WIDGET (self), &color);
  if (self->drag.kind == LOAM_DRAG_LINK && self->drag.started && from)
    snapshot_link (self, snapshot, from, &color);
  else if (!self->drag.started)
    snapshot_port (self, snapshot, self->near_port, &color);
}
