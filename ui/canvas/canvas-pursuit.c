/* Keeping the camera on the cards that it was sent to. A card's size is known only once it has been
 * drawn, which takes being near the view, and it may then push others. So the camera aims again
 * when that takes them out of view, until they come to rest or the user does something. */
#include "canvas/canvas-private.h"

#define SETTLE_MICROSECONDS (2 * G_USEC_PER_SEC)

typedef struct {
  GArray *ids, *foremost;
  LoamAimFunc choose;
  LoamCamera aim;
  LoamRect bounds;         /* When the camera was last aimed. */
  double first_bulk, bulk; /* The sum of the cards' widths and heights: at first, and at most. */
  gboolean was_resized;
  gint64 until;
} Pursuit;

static void
pursuit_free (gpointer data)
{
  Pursuit *pursuit = data;

  g_array_unref (pursuit->ids);
  g_array_unref (pursuit->foremost);
  g_free (pursuit);
}

static double
measure_bulk (LoamCanvas *self, GArray *ids)
{
  double bulk = 0;

  for (guint i = 0; i < ids->len; i++) {
    const LoamItem *item = loam_board_lookup (self->board, g_array_index (ids, gint64, i));
    LoamRect rect = item ? loam_item_get_destination (item) : (LoamRect){ 0 };

    bulk += rect.width + rect.height;
  }
  return bulk;
}

static gboolean
is_cut_off (LoamCanvas *self, const LoamCamera *camera, const LoamRect *bounds)
{
  LoamRect area = loam_canvas_get_area_for (self, bounds);
  LoamRect seen = loam_camera_to_view (camera, bounds);

  return !loam_rect_contains (&area, (LoamPoint){ seen.x, seen.y })
         || !loam_rect_contains (&area, (LoamPoint){ seen.x + seen.width, seen.y + seen.height });
}

static gboolean
advance (LoamCanvas *self, Pursuit *pursuit)
{
  LoamRect bounds;
  double bulk;

  if (!self->board || self->drag.kind != LOAM_DRAG_NONE || loam_canvas_get_entered (self)
      || !loam_canvas_is_bound_for (self, &pursuit->aim)
      || !loam_board_get_bounds (self->board, pursuit->ids, &bounds))
    return FALSE;
  bulk = measure_bulk (self, pursuit->ids);
  if (bulk > pursuit->bulk) {
    pursuit->bulk = bulk;
    pursuit->until = 0;
  }
  pursuit->was_resized |= bulk != pursuit->first_bulk;
  /* Cards that have only been moved are not chased. */
  if (pursuit->was_resized && !loam_rect_equal (&bounds, &pursuit->bounds)
      && is_cut_off (self, &pursuit->aim, &bounds)) {
    pursuit->bounds = bounds;
    pursuit->aim = pursuit->choose (self, &bounds, pursuit->foremost);
    loam_canvas_fly (self, &pursuit->aim);
  }
  if (pursuit->until == 0)
    pursuit->until = g_get_monotonic_time () + SETTLE_MICROSECONDS;
  return g_get_monotonic_time () < pursuit->until;
}

static gboolean
advance_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer pursuit)
{
  if (advance (LOAM_CANVAS (widget), pursuit))
    return G_SOURCE_CONTINUE;
  LOAM_CANVAS (widget)->pursuit = 0;
  return G_SOURCE_REMOVE;
}

void
loam_canvas_end_pursuit (LoamCanvas *self)
{
  if (self->pursuit != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->pursuit);
  self->pursuit = 0;
}

void
loam_canvas_pursue (LoamCanvas *self, GArray *ids, GArray *foremost, LoamAimFunc choose)
{
  Pursuit pursuit = { .choose = choose, .first_bulk = measure_bulk (self, ids) };

  if (!loam_board_get_bounds (self->board, ids, &pursuit.bounds))
    return;
  pursuit.ids = g_array_copy (ids);
  pursuit.foremost = g_array_copy (foremost);
  pursuit.aim = choose (self, &pursuit.bounds, foremost);
  loam_canvas_jump (self, &pursuit.aim);
  loam_canvas_end_pursuit (self);
  self->pursuit = gtk_widget_add_tick_callback (GTK_WIDGET (self), advance_on_tick,
                                                g_memdup2 (&pursuit, sizeof pursuit), pursuit_free);
}
