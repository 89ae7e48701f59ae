#include "canvas/match-guide.h"

#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"
#include "view/marker.h"

/* A card that fits only at a smaller zoom is shown in part, at its actual size. */
#define MIN_ZOOM 0.8
/* A match stays this far from the edges, which clears the controls that float there. */
#define MARGIN 72
/* The card may never show the match, as when its view is cut off. */
#define MAX_WAIT (10 * G_TIME_SPAN_SECOND)

struct LoamMatchGuide {
  LoamCanvas *canvas; /* Weak. */
  gint64 card;
  LoamMatchPlace *place; /* Until the marker has it. */
  LoamMarker *marker;
  LoamRect aimed_at;
  GtkWidget *window; /* Weak. It ticks also while a card that fills it hides the canvas. */
  guint tick;
  gint64 until;
};

static LoamViewHost *
find_host (GtkWidget *widget)
{
  if (LOAM_IS_VIEW_HOST (widget))
    return LOAM_VIEW_HOST (widget);
  LOAM_FOR_EACH_CHILD (child, widget) {
    LoamViewHost *host = find_host (child);

    if (host)
      return host;
  }
  return NULL;
}

static void
pan_to (LoamCanvas *canvas, LoamCamera from, const LoamRect *rect)
{
  LoamRect area = { MARGIN, MARGIN, MAX (canvas->width - 2 * MARGIN, 1),
                    MAX (canvas->height - 2 * MARGIN, 1) };
  LoamCamera camera = loam_camera_reveal (&from, rect, &area);

  loam_canvas_fly (canvas, &camera);
}

static void
fly_to_card (LoamMatchGuide *guide, LoamItem *item)
{
  LoamCanvas *canvas = guide->canvas;
  const LoamCamera *camera;

  guide->aimed_at = loam_item_get_destination (item);
  loam_canvas_center (canvas, item);
  camera = loam_canvas_get_destination (canvas);
  if (camera->zoom < MIN_ZOOM)
    pan_to (canvas, loam_camera_zoom_about (camera, 1, canvas->width / 2.0, canvas->height / 2.0),
            &guide->aimed_at);
}

static void
pan_to_match (LoamMatchGuide *guide, LoamItem *item, GtkWidget *widget, graphene_rect_t bounds)
{
  LoamCanvas *canvas = guide->canvas;
  const LoamCamera *camera = loam_canvas_get_destination (canvas);
  LoamRect card = loam_item_get_destination (item), seen = loam_camera_to_view (camera, &card);
  graphene_point_t corner;

  if (seen.x >= 0 && seen.y >= 0 && seen.x + seen.width <= canvas->width
      && seen.y + seen.height <= canvas->height)
    return;
  if (gtk_widget_compute_point (widget, item->frame, &bounds.origin, &corner))
    pan_to (
        canvas, *camera,
        &(LoamRect){ card.x + corner.x, card.y + corner.y, bounds.size.width, bounds.size.height });
}

/* Answers whether it has arrived. */
static gboolean
advance (LoamMatchGuide *guide, LoamItem *item)
{
  LoamCanvas *canvas = guide->canvas;
  LoamRect rect = loam_item_get_destination (item);
  graphene_rect_t bounds;
  GtkWidget *widget;

  if (item->folded)
    return FALSE;
  /* Its group has opened, and so it is no longer where the group's header is. */
  if (rect.x != guide->aimed_at.x || rect.y != guide->aimed_at.y)
    fly_to_card (guide, item);
  if (!guide->marker)
    loam_board_select_only (canvas->board, item);

  /* Selecting it has closed any other card that filled the window. */
  GtkWidget *frame = canvas->cover ? canvas->cover : loam_item_is_shown (item) ? item->frame : NULL;

  if (item->is_group || !frame)
    return item->is_group;
  if (!guide->marker) {
    /* Its title matched, and there may be nothing else to mark. */
    if (guide->place->kind == LOAM_PLACE_CARD && !canvas->cover)
      loam_card_frame_flash (LOAM_CARD_FRAME (frame));
    guide->marker = loam_marker_new (find_host (frame), g_steal_pointer (&guide->place));
  }
  if (loam_marker_advance (guide->marker, &widget, &bounds) != LOAM_MARKER_ARRIVED)
    return FALSE;
  if (!canvas->cover)
    pan_to_match (guide, item, widget, bounds);
  return TRUE;
}

static gboolean
on_tick (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  LoamMatchGuide *guide = data;
  LoamItem *item = guide->canvas && !loam_widget_is_gone (guide->canvas)
                       ? loam_board_lookup (guide->canvas->board, guide->card)
                       : NULL;

  if (item && guide->canvas->drag.kind == LOAM_DRAG_NONE && !advance (guide, item)
      && g_get_monotonic_time () < guide->until)
    return G_SOURCE_CONTINUE;
  guide->tick = 0;
  return G_SOURCE_REMOVE;
}

LoamMatchGuide *
loam_match_guide_new (LoamCanvas *canvas, gint64 card, LoamMatchPlace *place)
{
  LoamMatchGuide *guide = g_new0 (LoamMatchGuide, 1);
  LoamItem *item = loam_board_lookup (canvas->board, card);

  g_set_weak_pointer (&guide->canvas, canvas);
  guide->card = card;
  guide->place = place;
  guide->until = g_get_monotonic_time () + MAX_WAIT;
  loam_board_select_only (canvas->board, item);
  if (!item)
    return guide;
  if (item->folded)
    loam_session_collapse_group (canvas->session, item->group->card->id, FALSE);
  fly_to_card (guide, item);
  g_set_weak_pointer (&guide->window, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (canvas))));
  guide->tick = gtk_widget_add_tick_callback (guide->window, on_tick, guide, NULL);
  return guide;
}

void
loam_match_guide_free (LoamMatchGuide *guide)
{
  if (guide->window && guide->tick)
    gtk_widget_remove_tick_callback (guide->window, guide->tick);
  g_clear_weak_pointer (&guide->window);
  g_clear_weak_pointer (&guide->canvas);
  g_clear_pointer (&guide->marker, loam_marker_free);
  g_clear_pointer (&guide->place, loam_match_place_free);
  g_free (guide);
}
