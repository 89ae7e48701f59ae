/* The room that the view has for cards, and keeping what the user is working on inside it. */
#include "canvas/canvas-private.h"

#define CARET_MARGIN 24

/* In a view that is narrower, the map takes a strip along the bottom instead of the side. */
#define WIDE_VIEW 900

static gboolean
sync_if_open (gpointer self)
{
  if (LOAM_CANVAS (self)->board)
    loam_canvas_queue_sync (self);
  return G_SOURCE_REMOVE;
}

/* The wires can avoid its new place only once it has been laid out there. */
static void
corner_changed (LoamCanvas *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, sync_if_open, g_object_ref (self), g_object_unref);
}

void
loam_canvas_set_corner (LoamCanvas *self, GtkWidget *corner)
{
  self->corner = corner;
  g_signal_connect_object (corner, "notify", G_CALLBACK (corner_changed), self, G_CONNECT_SWAPPED);
}

/* All of the view if that would leave too little. */
static LoamRect
get_area_without_corner (LoamCanvas *self, gboolean is_beside)
{
  LoamRect area = { 0, 0, self->width, self->height };
  GtkRequisition taken = { 0 };

  if (self->corner)
    gtk_widget_get_preferred_size (self->corner, NULL, &taken);
  if (is_beside && area.width > 2 * taken.width
      && gtk_widget_get_direction (GTK_WIDGET (self)) != GTK_TEXT_DIR_RTL)
    area.width -= taken.width;
  else if (area.height > 2 * taken.height)
    area.height -= taken.height;
  return area;
}

LoamRect
loam_canvas_get_free_area (LoamCanvas *self)
{
  return get_area_without_corner (self, self->width >= WIDE_VIEW);
}

LoamRect
loam_canvas_get_area_for (LoamCanvas *self, const LoamRect *bounds)
{
  LoamRect usual = loam_canvas_get_free_area (self);
  LoamRect other = get_area_without_corner (self, self->width < WIDE_VIEW);
  LoamRect padded = loam_rect_grow (bounds, LOAM_VIEW_MARGIN);

  return loam_camera_fit (&padded, &other, 1).zoom > loam_camera_fit (&padded, &usual, 1).zoom
             ? other
             : usual;
}

LoamRect
loam_canvas_get_free_viewport (LoamCanvas *self)
{
  LoamRect area = loam_canvas_get_free_area (self);

  return (LoamRect){ self->camera.x, self->camera.y, area.width / self->camera.zoom,
                     area.height / self->camera.zoom };
}

gboolean
loam_canvas_is_in_use_at (LoamCanvas *self, const LoamRect *area)
{
  g_autoptr (GList) items = loam_board_list_selected (self->board);

  for (GList *link = items; link; link = link->next) {
    const LoamItem *item = link->data;

    if (!item->is_group) {
      LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);

      if (loam_rect_intersects (&seen, area))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_within (const LoamRect *box, double width, double height)
{
  return box->x >= 0 && box->y >= 0 && box->x + box->width <= width
         && box->y + box->height <= height;
}

static gboolean
return_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamCanvas *self = LOAM_CANVAS (widget);
  LoamItem *item = self->board ? loam_board_get_only_selected (self->board) : NULL;

  if (!item || self->drag.kind != LOAM_DRAG_NONE)
    return G_SOURCE_REMOVE;
  /* The toast that comes with a requested card must not cut it off. */
  if (self->pursuit != 0 && loam_canvas_get_destination (self)->zoom >= LOAM_ZOOM_READABLE
      && !loam_canvas_get_entered (self))
    loam_canvas_show_whole (self, item);
  else
    loam_canvas_pan_to_item (self, item);
  return G_SOURCE_REMOVE;
}

/* A panel, a banner or the shelf that opens takes its room from the view. The camera cannot move
 * during layout, so it follows in the next frame. */
void
loam_canvas_keep_card_in_view (LoamCanvas *self, int width, int height)
{
  LoamItem *item = loam_board_get_only_selected (self->board);
  LoamRect seen;

  if (!item || item->is_group)
    return;
  seen = loam_camera_to_view (loam_canvas_get_destination (self), &item->rect);
  if (is_within (&seen, self->width, self->height) && !is_within (&seen, width, height))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), return_to_selection, NULL, NULL);
}

/* A card grows as it is filled, which can take its field out of the view. */
static void
show_caret (gpointer data, GtkWidget *focus, const graphene_rect_t *caret)
{
  LoamCanvas *self = data;
  GtkWidget *frame = gtk_widget_get_focus_child (data);
  LoamRect view = { 0, 0, self->width, self->height }, area = loam_rect_grow (&view, -CARET_MARGIN);
  double zoom = self->camera.zoom;
  graphene_rect_t card;
  graphene_point_t at;

  if (!frame || !gtk_widget_compute_point (focus, data, &caret->origin, &at)
      || !gtk_widget_compute_bounds (frame, data, &card))
    return;

  /* The card may not have scrolled to the caret yet. */
  LoamRect seen = { at.x, at.y, caret->size.width * zoom, caret->size.height * zoom };

  seen.x = MAX (MIN (seen.x, card.origin.x + card.size.width - seen.width), card.origin.x);
  seen.y = MAX (MIN (seen.y, card.origin.y + card.size.height - seen.height), card.origin.y);
  if (is_within (&seen, view.width, view.height))
    return;

  LoamPoint origin = loam_camera_to_canvas (&self->camera, seen.x, seen.y);
  LoamRect box = { origin.x, origin.y, caret->size.width, caret->size.height };
  LoamCamera camera = loam_camera_reveal (&self->camera, &box, &area);

  loam_canvas_fly (self, &camera);
}

void
loam_canvas_init_room (LoamCanvas *self)
{
  self->caret = loam_caret_watch_new (GTK_WIDGET (self), show_caret);
}
