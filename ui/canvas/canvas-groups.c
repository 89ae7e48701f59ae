/* Groups on the canvas: their backdrops, dropping cards in and out of them, and the glide with
 * which cards go where Tidy or an undo has put them. */
#include "base/compat.h"
#include "base/kinds.h"
#include "canvas/canvas-private.h"
#include "loam-ids.h"

#define GLIDE_MILLISECONDS 450
#define RADIUS 18

/* ---- Backdrops ---- */

/* Filling through a rounded clip is slow without a GPU, so only the top and the bottom get one. */
static void
snapshot_backdrop (GtkSnapshot *snapshot, const LoamRect *box, float radius, const GdkRGBA *fill,
                   const GdkRGBA *border, float width)
{
  int across = (int) box->width, down = (int) box->height, rim = MIN ((int) radius + 1, down / 2);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (box->x, box->y, across, down),
                                   radius);
  gtk_snapshot_append_color (snapshot, fill,
                             &GRAPHENE_RECT_INIT (box->x, box->y + rim, across, down - 2 * rim));
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, fill, &GRAPHENE_RECT_INIT (box->x, box->y, across, rim));
  gtk_snapshot_append_color (snapshot, fill,
                             &GRAPHENE_RECT_INIT (box->x, box->y + down - rim, across, rim));
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ *border, *border, *border, *border });
}

void
loam_canvas_snapshot_groups (LoamCanvas *self, GtkSnapshot *snapshot)
{
  float radius = (float) (RADIUS * self->camera.zoom);
  /* Far enough out that the corners of a group which is cut there are not seen. */
  LoamRect view = loam_rect_grow (&(LoamRect){ 0, 0, self->width, self->height }, 2 * (int) radius);
  LoamRect viewport = loam_canvas_get_viewport (self), near = loam_rect_grow (&viewport, RADIUS);
  g_autoptr (GPtrArray) items = loam_board_dup_items_near (self->board, &near);
  GdkRGBA fill, border, accent;

  loam_kind_get_group_colors (&fill, &border);
  loam_compat_get_color (GTK_WIDGET (self), &accent);
  for (guint i = 0; i < items->len && ((LoamItem *) items->pdata[i])->is_group; i++) {
    LoamItem *group = items->pdata[i];

    if (!loam_rect_intersects (&group->rect, &near))
      continue;

    LoamRect seen = loam_camera_to_view (&self->camera, &group->rect);
    gboolean is_lit = group->selected || group->card->id == self->drag.target;

    seen = loam_rect_clip (&seen, &view);
    snapshot_backdrop (snapshot, &seen, MIN (radius, (float) MIN (seen.width, seen.height) / 2),
                       &fill, is_lit ? &accent : &border, is_lit ? 2 : 1);
  }
}

void
loam_canvas_fit_groups (LoamCanvas *self)
{
  loam_groups_fit (self->board, self->drag.kind == LOAM_DRAG_MOVE);
}

/* ---- Dropping ---- */

/* A card that is moved with its group stays in it. */
static gboolean
may_change_group (const LoamItem *item)
{
  return item && !item->is_group && (!item->group || !item->group->held);
}

gint64
loam_canvas_find_drop_group (LoamCanvas *self)
{
  LoamPoint point = loam_camera_to_canvas (&self->camera, self->pointer.x, self->pointer.y);
  LoamItem *group;
  gint64 found = 0;

  if (!may_change_group (loam_board_lookup (self->board, self->drag.card)))
    return 0;
  for (guint i = 0; (group = loam_groups_get (self->board, i)); i++)
    if (!group->held && !group->card->grouping.collapsed
        && loam_rect_contains (&group->rect, point))
      found = group->card->id;
  return found;
}

/* Outside any group, a card leaves its own once it is clear of it. */
void
loam_canvas_drop_in_group (LoamCanvas *self)
{
  LoamItem *target = loam_board_lookup (self->board, self->drag.target);
  g_autoptr (GArray) ids = loam_ids_new ();

  for (guint i = 0; i < self->drag.held->len; i++) {
    LoamItem *item = loam_board_lookup (self->board, g_array_index (self->drag.held, gint64, i));

    if (!may_change_group (item) || item->group == target
        || (!target && loam_rect_intersects (&item->rect, &item->group->rect)))
      continue;
    item->group = target;
    g_array_append_val (ids, item->card->id);
  }
  if (ids->len > 0)
    loam_session_drop_in_group (self->session, LOAM_IDS (ids), target ? target->card->id : 0);
}

/* ---- Gliding ---- */

static void
advance_glide (double fraction, gpointer data)
{
  loam_board_glide (LOAM_CANVAS (data)->board, fraction);
}

static void
begin_glide (LoamCanvas *self)
{
  adw_animation_play (self->glide);
}

void
loam_canvas_finish_glide (LoamCanvas *self)
{
  if (adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->glide);
}

void
loam_canvas_init_groups (LoamCanvas *self)
{
  self->glide =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_MILLISECONDS,
                               adw_callback_animation_target_new (advance_glide, self, NULL));
  g_signal_connect_swapped (self->board, "moved", G_CALLBACK (begin_glide), self);
  g_signal_connect_swapped (self->board, "reshaped", G_CALLBACK (loam_canvas_fit_groups), self);
}
