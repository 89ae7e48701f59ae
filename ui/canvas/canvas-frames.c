/* Which cards are widgets. */
#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"

/* Cards this many pixels outside the view are made ready for a pan. */
#define READY_MARGIN 64

/* Building frames gets only this much of each frame's time. The others wait for the next. */
#define BUILD_MICROSECONDS 2000
#define BUILD_MICROSECONDS_FAR 1200 /* Drawing the pictures takes its share too. */

/* Frames that have left the view are kept, with their scroll positions. */
#define MAX_HIDDEN 120

/* With more cards than this in view, the lower ones in the stack stay tiles. */
#define MAX_SHOWN 300
#define MAX_FAR_GROUPS 50

gboolean
loam_item_has_visible_frame (LoamItem *item)
{
  return item->frame && gtk_widget_get_visible (item->frame);
}

gboolean
loam_item_is_shown (LoamItem *item)
{
  return loam_item_has_visible_frame (item) && !item->capture.is_active;
}

static void
release_focus (LoamCanvas *self, LoamItem *item)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == item->frame)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A frame that was built only for a picture has nothing of the user's, and is the first to go. */
static void
hide_frame (LoamCanvas *self, LoamItem *item)
{
  if (item->capture.is_active && item->capture.origin == LOAM_CAPTURE_NEW)
    g_queue_push_head (&self->hidden, item);
  else
    g_queue_push_tail (&self->hidden, item);
  release_focus (self, item);
  gtk_widget_set_visible (item->frame, FALSE);
  loam_item_end_capture (item);
  loam_sprite_clear (&item->sprite);
}

/* Answers FALSE if the card has to wait for a later frame. */
static gboolean
show_frame (LoamCanvas *self, LoamItem *item, gint64 deadline)
{
  if (loam_item_has_visible_frame (item))
    return TRUE;
  if (g_get_monotonic_time () > deadline)
    return FALSE;
  if (!item->frame) {
    item->frame = loam_card_frame_new (self->session, item->card);
    gtk_widget_set_parent (item->frame, GTK_WIDGET (self));
    loam_card_frame_use_drafts (LOAM_CARD_FRAME (item->frame), self->drafts);
  } else {
    g_queue_remove (&self->hidden, item);
    loam_card_frame_set_card (LOAM_CARD_FRAME (item->frame), item->card);
    gtk_widget_set_visible (item->frame, TRUE);
  }
  /* Styling and measuring cost more than building, and must count against the same deadline. */
  gtk_widget_measure (item->frame, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  return TRUE;
}

static LoamItem *
find_focused (LoamCanvas *self)
{
  GtkWidget *frame = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (!LOAM_IS_CARD_FRAME (frame))
    return NULL;
  return loam_board_lookup (self->board, loam_card_frame_get_card (LOAM_CARD_FRAME (frame))->id);
}

/* Farthest first. */
static GPtrArray *
list_wanted (LoamCanvas *self)
{
  GPtrArray *wanted = g_ptr_array_new ();
  LoamRect viewport = loam_canvas_get_viewport (self);
  LoamRect near = loam_rect_grow (&viewport, READY_MARGIN / self->camera.zoom);
  LoamItem *kept = find_focused (self);
  /* The card that has the keyboard stays a widget, however far away it is. */
  g_autoptr (GPtrArray) items = kept && !loam_rect_intersects (&kept->rect, &near)
                                    ? g_ptr_array_ref (loam_board_get_items (self->board))
                                    : loam_board_dup_items_near (self->board, &near);

  for (guint i = 0; i < items->len; i++) {
    LoamItem *item = items->pdata[i];

    if ((loam_rect_intersects (&item->rect, &near) || item == kept) && !item->folded)
      g_ptr_array_add (wanted, item);
  }
  if (wanted->len > MAX_SHOWN)
    g_ptr_array_remove_range (wanted, 0, wanted->len - MAX_SHOWN);
  return wanted;
}

/* From afar groups have no widgets, but their titles must stay current. */
static void
add_far_groups (LoamCanvas *self, GArray *ids, const LoamRect *viewport)
{
  LoamItem *group;
  guint most = ids->len + MAX_FAR_GROUPS;

  for (guint i = 0; (group = loam_groups_get (self->board, i)); i++)
    if (group->selected || (ids->len < most && loam_rect_intersects (&group->rect, viewport)))
      g_array_append_val (ids, group->card->id);
}

static void
report_view (LoamCanvas *self, GPtrArray *wanted)
{
  g_autoptr (GArray) ids = loam_ids_new ();
  LoamRect viewport = loam_canvas_get_viewport (self);

  for (guint i = 0; i < wanted->len; i++)
    g_array_append_val (ids, ((LoamItem *) wanted->pdata[i])->card->id);
  if (self->camera.zoom < LOAM_ZOOM_READABLE)
    add_far_groups (self, ids, &viewport);
  viewport = loam_canvas_get_free_viewport (self);
  loam_session_set_view (self->session, &self->camera, &viewport, LOAM_IDS (ids));
}

/* GTK picks among children in their order, which must therefore be that of the stack. Each is moved
 * only if it is out of order, because moving a widget restyles its siblings. */
static void
restack (LoamCanvas *self)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; i < self->shown->len; i++) {
    GtkWidget *frame = ((LoamItem *) self->shown->pdata[i])->frame;

    while (next != frame && (GTK_IS_POPOVER (next) || !gtk_widget_get_visible (next)))
      next = gtk_widget_get_next_sibling (next);
    if (next == frame)
      next = gtk_widget_get_next_sibling (next);
    else
      gtk_widget_insert_before (frame, GTK_WIDGET (self), next);
  }
}

static void
give_wanted_focus (LoamCanvas *self)
{
  LoamItem *item = loam_board_lookup (self->board, self->focus_wanted);

  if (!item || !loam_item_is_shown (item))
    return;
  self->focus_wanted = 0;
  if (item->selected && gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (item->frame);
}

static void
fit_first_cards (LoamCanvas *self)
{
  LoamCamera camera;

  if (loam_canvas_get_fit (self, &camera))
    loam_canvas_set_camera (self, &camera);
  self->needs_first_fit = FALSE;
}

/* These two answer FALSE if the card has to wait for a later frame. */
static gboolean
show_for_use (LoamCanvas *self, LoamItem *item, gint64 deadline)
{
  if (!show_frame (self, item, deadline))
    return FALSE;
  loam_item_end_capture (item);
  loam_card_frame_set_selected (LOAM_CARD_FRAME (item->frame), item->selected != 0);
  loam_card_frame_set_lost_sources (LOAM_CARD_FRAME (item->frame), self->lost_sources);
  loam_card_frame_set_n_members (LOAM_CARD_FRAME (item->frame), item->n_members);
  if (item->card->id == self->flash_wanted) {
    self->flash_wanted = 0;
    loam_card_frame_flash (LOAM_CARD_FRAME (item->frame));
  }
  return TRUE;
}

static gboolean
show_for_picture (LoamCanvas *self, LoamItem *item, gint64 deadline)
{
  LoamCaptureOrigin origin = loam_item_has_visible_frame (item) ? LOAM_CAPTURE_IN_VIEW
                             : item->frame                      ? LOAM_CAPTURE_KEPT
                                                                : LOAM_CAPTURE_NEW;

  if (!show_frame (self, item, deadline))
    return FALSE;
  release_focus (self, item);
  loam_card_frame_set_lost_sources (LOAM_CARD_FRAME (item->frame), self->lost_sources);
  loam_item_begin_capture (item, origin);
  return TRUE;
}

/* Answers whether all is done. */
static gboolean
show_only (LoamCanvas *self, GPtrArray *wanted, gboolean is_far)
{
  gint64 deadline =
      g_get_monotonic_time () + (is_far ? BUILD_MICROSECONDS_FAR : BUILD_MICROSECONDS);
  gboolean done = TRUE;

  for (guint i = 0; i < self->shown->len; i++)
    if (!g_ptr_array_find (wanted, self->shown->pdata[i], NULL))
      hide_frame (self, self->shown->pdata[i]);
  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < wanted->len; i++) {
    LoamItem *item = wanted->pdata[i];

    if (!item->card->view && !item->frame)
      continue;
    if ((is_far ? show_for_picture : show_for_use) (self, item, deadline))
      g_ptr_array_add (self->shown, item);
    else
      done = FALSE;
  }
  for (int i = 0; i < 8 && self->hidden.length > MAX_HIDDEN; i++)
    g_clear_pointer (&((LoamItem *) g_queue_pop_head (&self->hidden))->frame, gtk_widget_unparent);
  return done;
}

static gboolean
sync_near (LoamCanvas *self)
{
  g_autoptr (GPtrArray) wanted = list_wanted (self);
  gboolean done;

  report_view (self, wanted);
  done = show_only (self, wanted, FALSE);
  restack (self);
  give_wanted_focus (self);
  loam_canvas_start_wanted_edit (self);
  return done;
}

static gboolean
sync_far (LoamCanvas *self)
{
  g_autoptr (GPtrArray) pictured = loam_canvas_list_pictured (self);
  g_autoptr (GPtrArray) captures = loam_canvas_list_captures (self, pictured);

  report_view (self, pictured);
  return show_only (self, captures, TRUE);
}

static gboolean
sync_frames (LoamCanvas *self)
{
  return self->camera.zoom < LOAM_ZOOM_READABLE ? sync_far (self) : sync_near (self);
}

static gboolean
sync_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamCanvas *self = LOAM_CANVAS (widget);

  if (self->width > 0 && self->needs_first_fit)
    fit_first_cards (self);
  gboolean has_all_arrows = loam_arrow_layer_update (self->arrows);

  loam_wire_layer_update (self->wires);
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
  if ((self->width > 0 && !sync_frames (self)) || !has_all_arrows)
    return G_SOURCE_CONTINUE;
  self->sync_tick = 0;
  return G_SOURCE_REMOVE;
}

void
loam_canvas_queue_sync (LoamCanvas *self)
{
  /* An animation's step must show in this frame, although the tick may come only in the next. */
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  loam_wire_layer_queue_layout (self->wires);
  loam_arrow_layer_queue_layout (self->arrows);
  loam_canvas_sync_later (self);
}

void
loam_canvas_sync_later (LoamCanvas *self)
{
  if (self->sync_tick == 0)
    self->sync_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), sync_on_tick, NULL, NULL);
}

/* Signals from the board */

static void
item_changed (LoamCanvas *self, LoamItem *item)
{
  LoamCardFrame *frame = LOAM_CARD_FRAME (item->frame);

  if (!loam_item_has_visible_frame (item))
    return;
  if (item->card->changed_by_itself && !item->capture.is_active
      && loam_card_frame_get_card (frame)->view != item->card->view)
    loam_card_frame_flash (frame);
  loam_card_frame_set_card (frame, item->card);
}

static void
item_removed (LoamCanvas *self, LoamItem *item)
{
  if (!item->frame)
    return;
  release_focus (self, item);
  loam_item_end_capture (item);
  if (!g_ptr_array_remove (self->shown, item))
    g_queue_remove (&self->hidden, item);
  g_clear_pointer (&item->frame, gtk_widget_unparent);
}

static void
keep_text (gint64 card, const char *text, LoamViewEvent *event, gpointer self)
{
  loam_session_keep_text (LOAM_CANVAS (self)->session, card, text, event);
}

void
loam_canvas_keep_drafts (LoamCanvas *self)
{
  loam_arrow_layer_finish_editing (self->arrows);
  loam_card_drafts_hand_over (self->drafts);
}

void
loam_canvas_init_frames (LoamCanvas *self)
{
  self->drafts = loam_card_drafts_new (keep_text, self);
  self->shown = g_ptr_array_new ();
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (loam_canvas_queue_sync), self);
  g_signal_connect_swapped (self->board, "item-changed", G_CALLBACK (item_changed), self);
  g_signal_connect_swapped (self->board, "item-removed", G_CALLBACK (item_removed), self);
}

void
loam_canvas_clear_frames (LoamCanvas *self)
{
  GPtrArray *items = loam_board_get_items (self->board);

  for (guint i = 0; i < self->shown->len; i++)
    loam_item_end_capture (self->shown->pdata[i]);
  for (guint i = 0; i < items->len; i++)
    g_clear_pointer (&((LoamItem *) items->pdata[i])->frame, gtk_widget_unparent);
  g_queue_clear (&self->hidden);
  g_clear_pointer (&self->drafts, loam_card_drafts_free);
  g_clear_pointer (&self->shown, g_ptr_array_unref);
  if (self->sync_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->sync_tick);
}
