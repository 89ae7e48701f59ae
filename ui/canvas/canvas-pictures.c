/* Taking the small pictures that stand for cards from afar.
 *
 * A card is captured from its own frame, so its picture is what the user would see, and its size is
 * measured and reported as ever. For that the frame is shown for a moment, though not drawn, and
 * kept still: it takes no input and its ticks do not run. */
#include <math.h>

#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"

/* The world renders each card that has a picture in view again after every change. */
#define MAX_PICTURED 1500
/* Where cards are piled up, the lower ones get no picture once the others have covered the view
 * this many times. */
#define MAX_LAYERS 4

/* Cards this many pixels outside the view are made ready for a pan. */
#define READY_MARGIN 32

/* While the camera moves there is only one, so that no frame both builds a card and draws one. */
#define MAX_CAPTURES 12
#define MAX_CAPTURES_MOVING 1
/* Painting more pictures than this takes most of a frame, so new ones wait until the camera rests.
 */
#define MAX_PICTURED_MOVING 300

/* What drawing pictures gets of each frame's time. */
#define DRAW_MICROSECONDS 2000
#define DRAW_MICROSECONDS_MOVING 1000

/* A card that never comes to rest, such as one with a spinner, is taken as it is after this. */
#define MAX_WAIT (400 * G_TIME_SPAN_MILLISECOND)

static double
get_scale (LoamCanvas *self)
{
  return self->camera.zoom * gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static gboolean
needs_picture (LoamCanvas *self, LoamItem *item)
{
  return item->card->view
         && !loam_picture_is_current (item->picture, item->card, &item->rect, get_scale (self));
}

/* ---- Which cards ---- */

GPtrArray *
loam_canvas_list_pictured (LoamCanvas *self)
{
  GPtrArray *pictured = g_ptr_array_new ();
  double zoom = self->camera.zoom, scale = get_scale (self);
  LoamRect viewport = loam_canvas_get_viewport (self);
  LoamRect near = loam_rect_grow (&viewport, READY_MARGIN / zoom);
  g_autoptr (GPtrArray) items = loam_board_dup_items_near (self->board, &near);
  double pixels_left = MAX_LAYERS * near.width * near.height * scale * scale;
  guint n_kept = 0;

  for (guint i = items->len; i-- > 0 && pictured->len < MAX_PICTURED && pixels_left > 0;) {
    LoamItem *item = items->pdata[i];

    if (!loam_rect_intersects (&item->rect, &near) || item->is_group || item->folded
        || !loam_picture_is_worthwhile (&item->rect, zoom))
      continue;
    g_ptr_array_add (pictured, item);
    pixels_left -= loam_picture_count_pixels (&item->rect, scale);
    if (item->picture) {
      loam_picture_touch (item->picture);
      n_kept++;
    }
  }
  loam_picture_cache_trim (&self->pictures, n_kept);
  return pictured;
}

static double
distance_from (const LoamItem *item, const LoamPoint *point)
{
  LoamPoint center = loam_rect_center (&item->rect);

  return (center.x - point->x) * (center.x - point->x)
         + (center.y - point->y) * (center.y - point->y);
}

/* Moves the item that is nearest to the point from one array to the other. */
static void
move_nearest (GPtrArray *from, GPtrArray *to, LoamPoint point)
{
  double least = INFINITY;
  guint nearest = 0;

  for (guint i = 0; i < from->len; i++) {
    double distance = distance_from (from->pdata[i], &point);

    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  g_ptr_array_add (to, g_ptr_array_remove_index_fast (from, nearest));
}

/* During a zoom no capture begins, since its picture would be for the wrong size. */
GPtrArray *
loam_canvas_list_captures (LoamCanvas *self, GPtrArray *pictured)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  GPtrArray *captures = g_ptr_array_new ();
  guint most_moving = pictured->len > MAX_PICTURED_MOVING ? 0 : MAX_CAPTURES_MOVING;
  guint most = self->is_moving ? most_moving : MAX_CAPTURES;
  LoamRect viewport = loam_canvas_get_viewport (self);

  for (guint i = pictured->len; i-- > 0;) {
    LoamItem *item = pictured->pdata[i];

    /* One that was a widget until now may have been scrolled or typed in since its last picture. */
    if (loam_item_has_visible_frame (item) && !item->capture.is_done)
      g_ptr_array_add (captures, item);
    else if (needs_picture (self, item))
      g_ptr_array_add (waiting, item);
  }
  while (waiting->len > 0 && captures->len < most && !self->is_zooming)
    move_nearest (waiting, captures, loam_rect_center (&viewport));
  return captures;
}

/* ---- One capture ---- */

gboolean
loam_item_is_drawn_as_widget (LoamItem *item)
{
  const LoamCapture *capture = &item->capture;

  return loam_item_is_shown (item)
         || (capture->is_active && capture->origin == LOAM_CAPTURE_IN_VIEW && !capture->is_done);
}

void
loam_item_begin_capture (LoamItem *item, LoamCaptureOrigin origin)
{
  if (item->capture.is_active && !item->capture.is_done)
    return;
  origin = item->capture.is_active ? LOAM_CAPTURE_KEPT : origin;
  g_clear_pointer (&item->capture.node, gsk_render_node_unref);
  item->capture = (LoamCapture){ .is_active = TRUE,
                                 .origin = origin,
                                 .is_settled = origin == LOAM_CAPTURE_IN_VIEW,
                                 .began = g_get_monotonic_time () };
  loam_card_frame_set_selected (LOAM_CARD_FRAME (item->frame), FALSE);
  loam_card_frame_set_still (LOAM_CARD_FRAME (item->frame), TRUE);
}

void
loam_item_end_capture (LoamItem *item)
{
  if (!item->capture.is_active)
    return;
  g_clear_pointer (&item->capture.node, gsk_render_node_unref);
  item->capture = (LoamCapture){ 0 };
  loam_card_frame_set_still (LOAM_CARD_FRAME (item->frame), FALSE);
}

/* A new widget may finish itself in an idle callback after its first layout, as a long list does
 * with its rows. This callback comes after those. */
static void
settle_captures (gpointer data)
{
  LoamCanvas *self = data;

  self->settle_idle = 0;
  for (guint i = 0; i < self->shown->len; i++) {
    LoamCapture *capture = &((LoamItem *) self->shown->pdata[i])->capture;

    capture->is_settled |= capture->node != NULL;
  }
  loam_canvas_sync_later (self);
}

/* Answers whether the frame draws the same as it last did, and so has no transition running. */
static gboolean
observe (LoamItem *item)
{
  GskRenderNode *before = item->capture.node;
  gboolean is_steady;

  item->capture.node = loam_sprite_draw_child (item->frame);
  is_steady = item->capture.node == before || item->capture.origin == LOAM_CAPTURE_IN_VIEW;
  g_clear_pointer (&before, gsk_render_node_unref);
  return item->capture.node
         && (is_steady || g_get_monotonic_time () > item->capture.began + MAX_WAIT);
}

/* Text is slow to draw at a size that is new, so pictures from the middle of a zoom share one. */
static void
take_picture (LoamCanvas *self, LoamItem *item)
{
  double scale = get_scale (self) * (self->is_zooming ? LOAM_ZOOM_READABLE / self->camera.zoom : 1);

  loam_picture_take (&item->picture, &self->pictures, item->capture.node, item->card, &item->rect,
                     scale);
  item->capture.is_done = TRUE;
}

void
loam_canvas_take_pictures (LoamCanvas *self)
{
  gint64 time_left = self->is_moving ? DRAW_MICROSECONDS_MOVING : DRAW_MICROSECONDS;

  for (guint i = 0; i < self->shown->len; i++) {
    LoamItem *item = self->shown->pdata[i];
    gint64 start = g_get_monotonic_time ();

    if (!item->capture.is_active || item->capture.is_done)
      continue;
    if (!item->capture.is_settled) {
      observe (item);
      if (self->settle_idle == 0)
        self->settle_idle = g_idle_add_once (settle_captures, self);
      continue;
    }
    if (time_left > 0 && observe (item))
      take_picture (self, item);
    time_left -= g_get_monotonic_time () - start;
    loam_canvas_sync_later (self);
  }
}

/* ---- The style ---- */

void
loam_canvas_forget_pictures (LoamCanvas *self)
{
  GPtrArray *items = loam_board_get_items (self->board);

  for (guint i = 0; i < items->len; i++)
    g_clear_pointer (&((LoamItem *) items->pdata[i])->lettering, loam_lettering_free);
  loam_picture_cache_clear (&self->pictures);
  loam_canvas_sync_later (self);
}

void
loam_canvas_init_pictures (LoamCanvas *self)
{
  g_signal_connect_swapped (adw_style_manager_get_default (), "notify",
                            G_CALLBACK (loam_canvas_forget_pictures), self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (loam_canvas_forget_pictures), NULL);
}

void
loam_canvas_clear_pictures (LoamCanvas *self)
{
  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
  g_signal_handlers_disconnect_by_func (self, loam_canvas_forget_pictures, NULL);
  g_clear_handle_id (&self->settle_idle, g_source_remove);
  loam_picture_cache_clear (&self->pictures);
}
