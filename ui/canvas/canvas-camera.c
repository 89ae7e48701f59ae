/* Moving the camera, at once or in a flight. */
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"

#define FLIGHT_MILLISECONDS 250
#define MAX_REMEMBERED 100
#define SETTLE_MICROSECONDS (2 * G_USEC_PER_SEC)
#define VIEW_MARGIN 24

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

static gboolean
is_bound_for (LoamCanvas *self, const LoamCamera *camera)
{
  const LoamCamera *destination = loam_canvas_get_destination (self);

  return camera->x == destination->x && camera->y == destination->y
         && camera->zoom == destination->zoom;
}

void
loam_canvas_fly (LoamCanvas *self, const LoamCamera *camera)
{
  if (is_bound_for (self, camera))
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
  if (!is_bound_for (self, camera))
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
get_clear_area (LoamCanvas *self)
{
  LoamRect area = loam_canvas_get_free_area (self);

  return (LoamRect){ VIEW_MARGIN, VIEW_MARGIN, MAX (area.width - 2 * VIEW_MARGIN, 1),
                     MAX (area.height - 2 * VIEW_MARGIN, 1) };
}

void
loam_canvas_zoom_to (LoamCanvas *self, double zoom)
{
  LoamCamera camera = loam_camera_zoom_about (loam_canvas_get_destination (self), zoom,
                                              self->width / 2.0, self->height / 2.0);

  loam_canvas_fly (self, &camera);
}

gboolean
loam_canvas_get_fit (LoamCanvas *self, GArray *ids, LoamCamera *camera)
{
  LoamRect bounds, area = get_clear_area (self);

  if (!loam_board_get_bounds (self->board, ids, &bounds))
    return FALSE;
  *camera = loam_camera_fit (&bounds, &area, 1);
  return TRUE;
}

static void
pan_into_view (LoamCanvas *self, const LoamRect *rect)
{
  LoamRect area = get_clear_area (self);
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
  LoamRect area = get_clear_area (self);
  LoamPoint middle = loam_rect_center (&area);
  LoamCamera nearer = loam_camera_zoom_about (camera, LOAM_ZOOM_READABLE, middle.x, middle.y);

  return camera->zoom < LOAM_ZOOM_READABLE ? loam_camera_reveal (&nearer, card, &area) : *camera;
}

void
loam_canvas_center (LoamCanvas *self, LoamItem *item)
{
  LoamRect area = get_clear_area (self), rect = loam_item_get_destination (item);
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
  LoamRect area = get_clear_area (self), seen = loam_camera_to_view (camera, bounds);
  LoamCamera fit = loam_camera_fit (bounds, &area, 1);

  if (camera->zoom < LOAM_ZOOM_READABLE || (fit.zoom < 1 && fit.zoom < camera->zoom))
    return fit;
  return loam_rect_intersects (&seen, &area) ? loam_camera_reveal (camera, bounds, &area)
                                             : loam_camera_fit (bounds, &area, camera->zoom);
}

static void
flash (LoamCanvas *self, LoamItem *item)
{
  if (item && loam_item_is_shown (item))
    loam_card_frame_flash (LOAM_CARD_FRAME (item->frame));
  else if (item)
    self->flash_wanted = item->card->id;
}

void
loam_canvas_reveal (LoamCanvas *self, GArray *ids)
{
  LoamItem *only =
      ids->len == 1 ? loam_board_lookup (self->board, g_array_index (ids, gint64, 0)) : NULL;
  LoamCamera camera;
  LoamRect bounds;

  /* Never move the camera during a drag. */
  if (self->drag.kind != LOAM_DRAG_NONE || !loam_board_get_bounds (self->board, ids, &bounds))
    return;
  if (only && only->folded) {
    loam_session_collapse_group (self->session, only->group->card->id, FALSE);
    bounds = only->card->frame;
  }
  if (only)
    loam_session_raise (self->session, &only->card->id, 1);
  camera = aim_at (self, &bounds);
  if (only && !only->is_group)
    camera = keep_readable (self, &camera, &bounds);
  loam_canvas_jump (self, &camera);
  for (guint i = 0; i < ids->len; i++)
    flash (self, loam_board_lookup (self->board, g_array_index (ids, gint64, i)));
}

/* A card's size is known only once it has been drawn, which takes being near the view. So the
 * camera follows imported cards until they stop growing, or something else moves it. */
typedef struct {
  GArray *ids, *foremost;
  LoamRect bounds; /* All that they have covered so far. */
  LoamCamera aim;
  gint64 aimed_at; /* A frame's time, or 0 before the first. */
} NewCards;

static void
new_cards_free (gpointer data)
{
  NewCards *new_cards = data;

  g_array_unref (new_cards->ids);
  g_array_unref (new_cards->foremost);
  g_free (new_cards);
}

static LoamCamera
aim_at_new_cards (LoamCanvas *self, const NewCards *new_cards)
{
  LoamRect area = get_clear_area (self), bounds = new_cards->bounds;
  LoamCamera fit = loam_camera_fit (&bounds, &area, 1);

  if (fit.zoom < LOAM_ZOOM_READABLE
      && loam_board_get_bounds (self->board, new_cards->foremost, &bounds))
    fit = loam_camera_fit (&bounds, &area, 1);
  if (fit.zoom >= LOAM_ZOOM_READABLE)
    return aim_at (self, &bounds);
  fit.zoom = LOAM_ZOOM_READABLE;
  return loam_camera_reveal (&fit, &bounds, &area);
}

static gboolean
follow_new_cards (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamCanvas *self = LOAM_CANVAS (widget);
  NewCards *new_cards = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  LoamRect bounds;

  if (!self->board || self->drag.kind != LOAM_DRAG_NONE
      || !loam_board_get_bounds (self->board, new_cards->ids, &bounds))
    return G_SOURCE_REMOVE;
  if (self->width == 0)
    return G_SOURCE_CONTINUE;
  if (new_cards->aimed_at == 0) {
    loam_canvas_remember_view (self);
  } else {
    if (!is_bound_for (self, &new_cards->aim))
      return G_SOURCE_REMOVE;
    bounds = loam_rect_union (&bounds, &new_cards->bounds);
    if (bounds.width < new_cards->bounds.width + 1 && bounds.height < new_cards->bounds.height + 1)
      return now - new_cards->aimed_at < SETTLE_MICROSECONDS;
  }
  new_cards->bounds = bounds;
  new_cards->aim = aim_at_new_cards (self, new_cards);
  new_cards->aimed_at = now;
  loam_canvas_fly (self, &new_cards->aim);
  return G_SOURCE_CONTINUE;
}

void
loam_canvas_show_new_cards (LoamCanvas *self, GArray *ids, GArray *foremost)
{
  NewCards new_cards = { .ids = g_array_ref (ids), .foremost = g_array_ref (foremost) };

  if (foremost->len > 0) {
    self->needs_first_fit = FALSE;
    flash (self, loam_board_lookup (self->board, g_array_index (foremost, gint64, 0)));
  }
  gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_new_cards,
                                g_memdup2 (&new_cards, sizeof new_cards), new_cards_free);
}
