/* Which card has the keyboard, and how the selection follows it.
 *
 * The keyboard is either on a card as a whole, where keys act on the selection, or inside it, where
 * they belong to its controls. A click on a control, Enter or Tab goes inside, and Esc comes out.
 */
#include "canvas/canvas-focus.h"

#include "base/util.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"
#include "loam-made.h"
#include "view/scroller.h"

/* The card that a widget is, or is in. */
static LoamItem *
get_item_of (LoamCanvas *self, GtkWidget *widget)
{
  GtkWidget *frame = widget ? gtk_widget_get_ancestor (widget, LOAM_TYPE_CARD_FRAME) : NULL;

  if (!frame || !gtk_widget_is_ancestor (frame, GTK_WIDGET (self)))
    return NULL;
  return loam_board_lookup (self->board, loam_card_frame_get_card (LOAM_CARD_FRAME (frame))->id);
}

static GtkWidget *
get_focus (LoamCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root ? gtk_root_get_focus (root) : NULL;
}

/* ---- Working in a card ---- */

static void
work_in (LoamCanvas *self, LoamItem *item)
{
  loam_board_select_only (self->board, item);
  self->entered = item->card->id;
}

/* It is remembered, since a control may take no focus, or go away while it has it. */
LoamItem *
loam_canvas_get_entered (LoamCanvas *self)
{
  LoamItem *item = loam_board_lookup (self->board, self->entered);

  return item && item->selected && loam_item_is_shown (item) ? item : NULL;
}

void
loam_canvas_press_control (LoamCanvas *self, LoamPoint point)
{
  LoamItem *item =
      get_item_of (self, gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT));

  if (!item)
    return;
  /* A drawing, for one, does not take the keyboard by itself. */
  if (!loam_widget_contains_focus (item->frame))
    gtk_widget_grab_focus (item->frame);
  work_in (self, item);
}

static void
focus_moved (LoamCanvas *self)
{
  GtkWidget *focus = get_focus (self);
  LoamItem *item = self->board ? get_item_of (self, focus) : NULL;

  if (!item || loam_scroller_is_moving_focus ())
    return;
  self->is_passing = FALSE;
  if (focus != item->frame)
    work_in (self, item);
  else if (!item->selected)
    loam_board_select_only (self->board, item);
}

/* The selection may have gone elsewhere while the keyboard stayed, as when the debugger opens. */
static gboolean
key_seen (LoamCanvas *self)
{
  LoamItem *item = get_item_of (self, get_focus (self));

  if (item && !item->selected)
    focus_moved (self);
  return GDK_EVENT_PROPAGATE;
}

gboolean
loam_canvas_may_remove_selection (LoamCanvas *self)
{
  if (!loam_canvas_get_entered (self))
    return TRUE;
  gtk_widget_error_bell (GTK_WIDGET (self));
  return FALSE;
}

gboolean
loam_canvas_leave_card (LoamCanvas *self)
{
  LoamItem *item = loam_canvas_get_entered (self);

  if (!item)
    return FALSE;
  gtk_widget_grab_focus (item->frame);
  self->entered = 0;
  self->is_passing = TRUE;
  return TRUE;
}

/* ---- What was just made ---- */

static gboolean
is_busy (LoamCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self), *focus = get_focus (self);
  gboolean is_on_canvas = loam_widget_contains_focus (widget);

  if (self->drag.kind != LOAM_DRAG_NONE)
    return TRUE;
  /* The card may be one that fills the window. */
  if (loam_widget_is_typing (widget))
    return is_on_canvas || gtk_widget_get_ancestor (focus, LOAM_TYPE_CARD_FRAME);
  return is_on_canvas && gtk_widget_get_native (focus) != gtk_widget_get_native (widget);
}

gboolean
loam_canvas_select_made (LoamCanvas *self, GArray *ids, gboolean is_chosen)
{
  LoamRect bounds;

  if (is_busy (self) || !loam_board_get_bounds (self->board, ids, &bounds))
    return FALSE;
  loam_board_select_ids (self->board, ids, is_chosen);
  if (!get_focus (self) || loam_widget_contains_focus (GTK_WIDGET (self)))
    loam_canvas_focus_selection (self);
  return TRUE;
}

static void
cards_made (GArray *ids, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *only;

  if (loam_canvas_select_made (self, ids, TRUE)
      && (only = loam_board_get_only_selected (self->board)))
    loam_canvas_pan_to_item (self, only);
}

/* ---- Tab ---- */

/* From the top down. The order of the widgets would not do: it changes as cards come to the
 * front. */
static int
compare_places (const LoamItem *a, const LoamItem *b)
{
  if (a->rect.y != b->rect.y)
    return a->rect.y < b->rect.y ? -1 : 1;
  if (a->rect.x != b->rect.x)
    return a->rect.x < b->rect.x ? -1 : 1;
  return (a->card->id > b->card->id) - (a->card->id < b->card->id);
}

static gboolean
pass_to (LoamCanvas *self, LoamItem *item)
{
  loam_board_select_only (self->board, item);
  loam_canvas_focus_selection (self);
  loam_canvas_pan_to_item (self, item);
  self->is_passing = TRUE;
  return TRUE;
}

/* With a step of 1 or -1; from NULL, to the first or the last card in view. */
static gboolean
pass_on (LoamCanvas *self, const LoamItem *from, int step)
{
  LoamItem *next = NULL;

  for (guint i = 0; i < self->shown->len; i++) {
    LoamItem *item = self->shown->pdata[i];

    if (loam_item_is_shown (item) && (!from || compare_places (item, from) == step)
        && (!next || compare_places (next, item) == step))
      next = item;
  }
  return next && pass_to (self, next);
}

/* Answers FALSE after the last control, or before the first. */
static gboolean
focus_next_control (GtkWidget *frame, GtkDirectionType direction)
{
  return gtk_widget_child_focus (frame, direction) && !gtk_widget_is_focus (frame);
}

static void
focus_first_control (GtkWidget *frame, GtkDirectionType direction)
{
  gboolean is_back = direction == GTK_DIR_TAB_BACKWARD;
  GtkWidget *part =
      is_back ? gtk_widget_get_last_child (frame) : gtk_widget_get_first_child (frame);

  gtk_widget_grab_focus (frame);
  while (part && !gtk_widget_child_focus (part, direction))
    part = is_back ? gtk_widget_get_prev_sibling (part) : gtk_widget_get_next_sibling (part);
}

static gboolean
move_inside (LoamItem *item, GtkDirectionType direction, gboolean is_tab)
{
  if (!loam_widget_contains_focus (item->frame))
    gtk_widget_grab_focus (item->frame);
  if (!focus_next_control (item->frame, direction) && is_tab)
    focus_first_control (item->frame, direction);
  return TRUE;
}

static gboolean
is_carrying (LoamCanvas *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                                   "view-carrying");
}

/* What was picked up with the keyboard may be on its way to another card, and Esc would drop it. */
static gboolean
carry_on (LoamCanvas *self, LoamItem *item, GtkDirectionType direction, int step)
{
  if (!focus_next_control (item->frame, direction)
      && (pass_on (self, item, step) || pass_on (self, NULL, step)))
    focus_first_control (loam_board_get_only_selected (self->board)->frame, direction);
  return TRUE;
}

/* Each card in view is followed by its wires, and the arrows come last. */
static gboolean
move_among_cards (LoamCanvas *self, GtkDirectionType direction, int step)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));
  GtkWidget *wires = GTK_WIDGET (self->wires);
  GtkWidget *arrows = GTK_WIDGET (self->arrows);
  LoamItem *item = loam_board_get_only_selected (self->board);

  if (child == arrows)
    return gtk_widget_child_focus (arrows, direction) || (step < 0 && pass_on (self, NULL, step));
  if (item && !loam_item_is_shown (item))
    item = NULL;
  if (!loam_widget_contains_focus (GTK_WIDGET (self)))
    return item ? pass_to (self, item) : gtk_widget_grab_focus (GTK_WIDGET (self));
  if (item && child == item->frame && step > 0 && !self->is_passing
      && gtk_widget_child_focus (child, direction))
    return TRUE;
  if ((child == wires || step > 0) && gtk_widget_child_focus (wires, direction))
    return TRUE;
  if (child == wires && step < 0 && item)
    return pass_to (self, item);
  if (step < 0)
    return item && pass_on (self, item, step);
  return pass_on (self, item, step) || gtk_widget_child_focus (arrows, direction);
}

gboolean
loam_canvas_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LoamCanvas *self = LOAM_CANVAS (widget);
  LoamItem *entered = loam_canvas_get_entered (self);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  int step = (direction == GTK_DIR_TAB_FORWARD) - (direction == GTK_DIR_TAB_BACKWARD);

  if (GTK_IS_POPOVER (child))
    return gtk_widget_child_focus (child, direction);
  if (entered && step != 0 && is_carrying (self))
    return carry_on (self, entered, direction, step);
  if (entered)
    return move_inside (entered, direction, step != 0);
  if (step == 0)
    return child ? gtk_widget_child_focus (child, direction) : gtk_widget_grab_focus (widget);
  return move_among_cards (self, direction, step);
}

/* ---- Setting up ---- */

static void
root_focus_changed (LoamCanvas *self)
{
  focus_moved (self);
  loam_canvas_report_in_use (self);
}

/* No signal of the canvas's own tells when the focus moves from one of its cards to another. */
static void
follow_root (LoamCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root)
    g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (root_focus_changed), self,
                             G_CONNECT_SWAPPED);
}

void
loam_canvas_init_focus (LoamCanvas *self)
{
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE,
                              "key-pressed", G_CALLBACK (key_seen));
  g_signal_connect (self, "notify::root", G_CALLBACK (follow_root), NULL);
  loam_session_watch_made (self->session, cards_made, self);
}
