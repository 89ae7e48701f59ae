/* Moving the camera, at once or in a flight. */
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"
#include "loam-ids.h"

#define FLIGHT_MILLISECONDS 250
#define MAX_REMEMBERED 100

static void
place_camera (LoamCanvas *self, const LoamCamera *camera)
{
  self->camera = *camera;
  self->needs_first_fit = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  loam_canvas_queue_sync (self);
  g_signal_emit_by_name (self, "camera-changed");
}

static void
advance_flight (double fraction, gpointer data)
{
  LoamCanvas *self = data;
  LoamCamera camera = loam_camera_between (&self->flight_from, &self->flight_to, fraction);

  place_camera (self, &camera);
}

void
loam_canvas_init_camera (LoamCanvas *self)
{
  self->flight =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLIGHT_MILLISECONDS,
                               adw_callback_animation_target_new (advance_flight, self, NULL));
  self->earlier = g_array_new (FALSE, FALSE, sizeof (LoamCamera));
  self->later = g_array_new (FALSE, FALSE, sizeof (LoamCamera));
}

const LoamCamera *
loam_canvas_get_camera (LoamCanvas *self)
{
  return &self->camera;
}

void
loam_canvas_set_camera (LoamCanvas *self, const LoamCamera *camera)
{
  adw_animation_pause (self->flight);
  place_camera (self, camera);
}

const LoamCamera *
loam_canvas_get_destination (LoamCanvas *self)
{
  gboolean flying = adw_animation_get_state (self->flight) == ADW_ANIMATION_PLAYING;

  return flying ? &self->flight_to : &self->camera;
}

gboolean
loam_canvas_is_bound_for (LoamCanvas *self, const LoamCamera *camera)
{
  const LoamCamera *destination = loam_canvas_get_destination (self);

  return camera->x == destination->x && camera->y == destination->y
         && camera->zoom == destination->zoom;
}

void
loam_canvas_fly (LoamCanvas *self, const LoamCamera *camera)
{
  if (loam_canvas_is_bound_for (self, camera))
    return;
  self->flight_from = self->camera;
  self->flight_to = *camera;
  adw_animation_play (self->flight);
}

void
loam_canvas_remember_view (LoamCanvas *self)
{
  if (self->earlier->len == MAX_REMEMBERED)
    g_array_remove_index (self->earlier, 0);
  g_array_append_vals (self->earlier, loam_canvas_get_destination (self), 1);
  g_array_set_size (self->later, 0);
}

void
loam_canvas_jump (LoamCanvas *self, const LoamCamera *camera)
{
  if (!loam_canvas_is_bound_for (self, camera))
    loam_canvas_remember_view (self);
  loam_canvas_fly (self, camera);
}

void
loam_canvas_retrace (LoamCanvas *self, gboolean forward)
{
  GArray *from = forward ? self->later : self->earlier, *to = forward ? self->earlier : self->later;
  LoamCamera camera;

  if (from->len == 0) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }
  camera = g_array_index (from, LoamCamera, from->len - 1);
  g_array_set_size (from, from->len - 1);
  g_array_append_vals (to, loam_canvas_get_destination (self), 1);
  loam_canvas_fly (self, &camera);
}

LoamRect
loam_canvas_get_viewport (LoamCanvas *self)
{
  return (LoamRect){ self->camera.x, self->camera.y, self->width / self->camera.zoom,
                     self->height / self->camera.zoom };
}

/* The part of the view that cards are brought into. */
static LoamRect
get_clear_area (LoamCanvas *self, const LoamRect *bounds)
{
  LoamRect area = loam_canvas_get_area_for (self, bounds);

  return (LoamRect){ LOAM_VIEW_MARGIN, LOAM_VIEW_MARGIN, MAX (area.width - 2 * LOAM_VIEW_MARGIN, 1),
                     MAX (area.height - 2 * LOAM_VIEW_MARGIN, 1) };
}

void
loam_canvas_zoom_to (LoamCanvas *self, double zoom)
{
  LoamCamera camera = loam_camera_zoom_about (loam_canvas_get_destination (self), zoom,
                                              self->width / 2.0, self->height / 2.0);

  loam_canvas_fly (self, &camera);
}

static LoamCamera
aim_at_all (LoamCanvas *self, const LoamRect *bounds, GArray *foremost)
{
  LoamRect area = get_clear_area (self, bounds);

  return loam_camera_fit (bounds, &area, 1);
}

gboolean
loam_canvas_get_fit (LoamCanvas *self, LoamCamera *camera)
{
  LoamRect bounds;

  if (!loam_board_get_bounds (self->board, NULL, &bounds))
    return FALSE;
  *camera = aim_at_all (self, &bounds, NULL);
  return TRUE;
}

void
loam_canvas_zoom_to_fit (LoamCanvas *self, GArray *ids)
{
  GPtrArray *items = loam_board_get_items (self->board);
  g_autoptr (GArray) fitted = ids ? g_array_ref (ids) : loam_ids_new ();

  for (guint i = 0; !ids && i < items->len; i++)
    g_array_append_val (fitted, ((LoamItem *) items->pdata[i])->card->id);
  loam_canvas_pursue (self, fitted, fitted, aim_at_all);
}

static void
pan_into_view (LoamCanvas *self, const LoamRect *rect)
{
  LoamRect area = get_clear_area (self, rect);
  LoamCamera camera = loam_camera_reveal (loam_canvas_get_destination (self), rect, &area);

  loam_canvas_fly (self, &camera);
}

void
loam_canvas_pan_to_item (LoamCanvas *self, LoamItem *item)
{
  LoamRect rect = loam_item_get_frame_rect (item);

  pan_into_view (self, &rect);
}

/* A tall card does not fit a short view at a zoom at which it can be used. Its top is shown. */
static LoamCamera
keep_readable (LoamCanvas *self, const LoamCamera *camera, const LoamRect *card)
{
  LoamRect area = get_clear_area (self, card);
  LoamPoint middle = loam_rect_center (&area);
  LoamCamera nearer = loam_camera_zoom_about (camera, LOAM_ZOOM_READABLE, middle.x, middle.y);

  return camera->zoom < LOAM_ZOOM_READABLE ? loam_camera_reveal (&nearer, card, &area) : *camera;
}

void
loam_canvas_center (LoamCanvas *self, LoamItem *item)
{
  LoamRect rect = loam_item_get_destination (item), area = get_clear_area (self, &rect);
  double zoom = loam_canvas_get_destination (self)->zoom;
  LoamCamera camera = loam_camera_fit (&rect, &area, MAX (zoom, 1));

  if (!item->is_group)
    camera = keep_readable (self, &camera, &rect);
  loam_canvas_jump (self, &camera);
}

/* A partly visible target is only scrolled into view. One that is out of view is centred. */
static LoamCamera
aim_at (LoamCanvas *self, const LoamRect *bounds)
{
  const LoamCamera *camera = loam_canvas_get_destination (self);
  LoamRect area = get_clear_area (self, bounds), seen = loam_camera_to_view (camera, bounds);
  LoamCamera fit = loam_camera_fit (bounds, &area, 1);

  if (camera->zoom < LOAM_ZOOM_READABLE || (fit.zoom < 1 && fit.zoom < camera->zoom))
    return fit;
  return loam_rect_intersects (&seen, &area) ? loam_camera_reveal (camera, bounds, &area)
                                             : loam_camera_fit (bounds, &area, camera->zoom);
}

void
loam_canvas_show_whole (LoamCanvas *self, LoamItem *item)
{
  LoamRect rect = loam_item_get_destination (item);
  LoamCamera camera = aim_at (self, &rect);

  camera = keep_readable (self, &camera, &rect);
  loam_canvas_fly (self, &camera);
}

static void
flash (LoamCanvas *self, LoamItem *item)
{
  if (item && loam_item_is_shown (item))
    loam_card_frame_flash (LOAM_CARD_FRAME (item->frame));
  else if (item)
    self->flash_wanted = item->card->id;
}

static LoamItem *
find_only (LoamCanvas *self, GArray *ids)
{
  return ids->len == 1 ? loam_board_lookup (self->board, g_array_index (ids, gint64, 0)) : NULL;
}

static LoamCamera
aim_to_reveal (LoamCanvas *self, const LoamRect *bounds, GArray *ids)
{
  LoamItem *only = find_only (self, ids);
  /* Its group is about to open. */
  const LoamRect *target = only && only->folded ? &only->card->frame : bounds;
  LoamCamera camera = aim_at (self, target);

  return only && !only->is_group ? keep_readable (self, &camera, target) : camera;
}

void
loam_canvas_reveal (LoamCanvas *self, GArray *ids)
{
  LoamItem *only = find_only (self, ids);

  /* Never move the camera during a drag. */
  if (self->drag.kind != LOAM_DRAG_NONE)
    return;
  if (only && only->folded)
    loam_session_collapse_group (self->session, only->group->card->id, FALSE);
  if (only)
    loam_session_raise (self->session, &only->card->id, 1);
  loam_canvas_pursue (self, ids, ids, aim_to_reveal);
  for (guint i = 0; i < ids->len; i++)
    flash (self, loam_board_lookup (self->board, g_array_index (ids, gint64, i)));
}

static LoamCamera
aim_at_new_cards (LoamCanvas *self, const LoamRect *all, GArray *foremost)
{
  LoamRect bounds = *all, area;
  LoamCamera fit = aim_at_all (self, &bounds, NULL);

  if (fit.zoom < LOAM_ZOOM_READABLE && loam_board_get_bounds (self->board, foremost, &bounds))
    fit = aim_at_all (self, &bounds, NULL);
  if (fit.zoom >= LOAM_ZOOM_READABLE)
    return aim_at (self, &bounds);
  fit.zoom = LOAM_ZOOM_READABLE;
  area = get_clear_area (self, &bounds);
  return loam_camera_reveal (&fit, &bounds, &area);
}

typedef struct {
  GArray *ids, *foremost;
} NewCards;

static void
new_cards_free (gpointer data)
{
  NewCards *new_cards = data;

  g_array_unref (new_cards->ids);
  g_array_unref (new_cards->foremost);
  g_free (new_cards);
}

/* A window that was opened for them has no size yet. */
static gboolean
show_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamCanvas *self = LOAM_CANVAS (widget);
  NewCards *new_cards = data;

  if (self->board && self->width == 0)
    return G_SOURCE_CONTINUE;
  if (self->board && self->drag.kind == LOAM_DRAG_NONE)
    loam_canvas_pursue (self, new_cards->ids, new_cards->foremost, aim_at_new_cards);
  return G_SOURCE_REMOVE;
}

void
loam_canvas_show_new_cards (LoamCanvas *self, GArray *ids, GArray *foremost)
{
  NewCards new_cards = { .ids = g_array_ref (ids), .foremost = g_array_ref (foremost) };

  if (foremost->len > 0) {
    self->needs_first_fit = FALSE;
    flash (self, loam_board_lookup (self->board, g_array_index (foremost, gint64, 0)));
  }
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_once_laid_out,
                                g_memdup2 (&new_cards, sizeof new_cards), new_cards_free);
}
