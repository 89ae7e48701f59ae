/* The keys that work while the canvas or a card's frame has the focus. Those that need no focus are
 * the window's shortcuts. */
#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"

#define PAN_STEP 96   /* In pixels. */
#define NUDGE_STEP 20 /* In canvas units. */

static gboolean
get_direction (guint keyval, LoamPoint *direction)
{
  direction->x = (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
                 - (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left);
  direction->y = (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
                 - (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up);
  return direction->x != 0 || direction->y != 0;
}

static LoamItem *
get_last_selected (LoamCanvas *self)
{
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  return ids->len > 0 ? loam_board_lookup (self->board, g_array_index (ids, gint64, ids->len - 1))
                      : NULL;
}

/* With nothing selected, an arrow key starts from the opposite edge of the view. */
static void
select_neighbour (LoamCanvas *self, LoamPoint direction, gboolean extend)
{
  LoamItem *current = get_last_selected (self), *next;
  LoamRect viewport = loam_canvas_get_viewport (self);
  LoamPoint from = current ? loam_item_get_center (current) : loam_rect_center (&viewport);

  if (!current) {
    from.x -= direction.x * viewport.width / 2;
    from.y -= direction.y * viewport.height / 2;
  }
  next = loam_board_get_neighbour (self->board, from, direction);
  if (!next) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }
  if (!extend)
    loam_board_select_only (self->board, next);
  else if (next->selected)
    loam_board_set_selected (self->board, current, FALSE);
  else
    loam_board_set_selected (self->board, next, TRUE);
  loam_canvas_pan_to_item (self, next);
  loam_canvas_focus_selection (self);
}

static void
pan (LoamCanvas *self, LoamPoint direction)
{
  LoamCamera camera = *loam_canvas_get_destination (self);

  camera.x += direction.x * PAN_STEP / camera.zoom;
  camera.y += direction.y * PAN_STEP / camera.zoom;
  loam_canvas_fly (self, &camera);
}

static void
nudge (LoamCanvas *self, LoamPoint direction)
{
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);
  double dx = direction.x * NUDGE_STEP, dy = direction.y * NUDGE_STEP;

  loam_canvas_finish_glide (self);
  loam_groups_add_members (self->board, ids);
  loam_canvas_shift_cards (self, ids, dx, dy);
  loam_session_move (self->session, LOAM_IDS (ids), dx, dy);
  loam_canvas_pan_to_item (self, get_last_selected (self));
}

static void
stretch (LoamCanvas *self, LoamPoint direction)
{
  LoamItem *item = loam_board_get_only_selected (self->board);

  if (!item || item->is_group)
    return;
  loam_canvas_finish_glide (self);
  item->rect.width += direction.x * NUDGE_STEP;
  item->rect.height += direction.y * NUDGE_STEP;
  item->sized |= direction.x != 0 ? LOAM_SIZED_WIDTH : LOAM_SIZED_HEIGHT;
  loam_item_constrain (item, &item->rect);
  loam_canvas_fit_groups (self);
  loam_canvas_send_size (self, item);
  loam_canvas_queue_sync (self);
}

static gboolean
arrow_pressed (LoamCanvas *self, LoamPoint direction, GdkModifierType modifiers)
{
  if (modifiers == 0 || modifiers == GDK_SHIFT_MASK)
    select_neighbour (self, direction, modifiers != 0);
  else if (modifiers == GDK_CONTROL_MASK && loam_board_count_selected (self->board) == 0)
    pan (self, direction);
  else if (modifiers == GDK_CONTROL_MASK)
    nudge (self, direction);
  else if (modifiers == (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    stretch (self, direction);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
enter_card (LoamCanvas *self, guint keyval)
{
  LoamItem *item = loam_board_get_only_selected (self->board);

  if (!item)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_F2)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "rename", NULL);
  else if (item->is_group && loam_item_is_shown (item))
    loam_session_collapse_group (self->session, item->card->id, !item->card->grouping.collapsed);
  else if (loam_item_is_shown (item))
    loam_card_frame_enter (LOAM_CARD_FRAME (item->frame));
  else {
    loam_canvas_center (self, item);
    loam_canvas_focus_selection (self);
  }
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed (LoamCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));
  LoamPoint direction;

  if (GTK_IS_POPOVER (child))
    return GDK_EVENT_PROPAGATE;
  if (self->drag.kind == LOAM_DRAG_NONE && loam_canvas_offer_key_to_arrow (self, keyval, modifiers))
    return GDK_EVENT_STOP;
  /* Inside a card, keys go to its controls, except for Esc, which leaves it. */
  if (keyval == GDK_KEY_Escape)
    return loam_canvas_cancel_drag (self) || loam_canvas_leave_card (self);
  if (child && !gtk_widget_is_focus (child))
    return GDK_EVENT_PROPAGATE;
  if (get_direction (keyval, &direction))
    return loam_canvas_get_entered (self) || arrow_pressed (self, direction, modifiers);
  if (modifiers == 0
      && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_F2))
    return enter_card (self, keyval);
  return GDK_EVENT_PROPAGATE;
}

void
loam_canvas_init_keys (LoamCanvas *self)
{
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE,
                              "key-pressed", G_CALLBACK (key_pressed));
}
