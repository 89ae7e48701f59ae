/* Dragging on the canvas: panning, moving, resizing, linking and the lasso; and the click that is a
 * drag of no length.
 *
 * The one gesture is on the canvas, whose coordinates stand still while a card moves. It decides in
 * the capture phase, and leaves alone what begins on a card's controls. */
#include <math.h>

#include "base/util.h"
#include "canvas/canvas-private.h"
#include "view/drawing.h"

#define CLICK_SLOP 4
#define STRAIGHT_SLOP 12

static gboolean
has_gesture (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE (controller))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_over_control (LoamCanvas *self, LoamPoint point)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);

  for (; widget && widget != GTK_WIDGET (self); widget = gtk_widget_get_parent (widget))
    if (has_gesture (widget))
      return TRUE;
  return FALSE;
}

/* A drawing that takes no clicks is no control, since its card can be dragged by it. */
static gboolean
is_over_drawing (LoamCanvas *self, LoamPoint point)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);

  return widget && gtk_widget_get_ancestor (widget, LOAM_TYPE_DRAWING);
}

static LoamDragKind
choose_kind (LoamCanvas *self, guint button)
{
  LoamDrag *drag = &self->drag;
  LoamPort port = loam_canvas_get_port_at (self, self->pointer);
  LoamItem *gripped;

  if (button != GDK_BUTTON_PRIMARY)
    return button == GDK_BUTTON_MIDDLE ? LOAM_DRAG_PAN : LOAM_DRAG_NONE;
  if (is_over_control (self, self->pointer))
    return LOAM_DRAG_NONE;
  if (drag->modifiers & GDK_SHIFT_MASK)
    return LOAM_DRAG_LASSO;
  if (port.card != 0) {
    drag->card = port.card;
    drag->edges = port.edge;
    return LOAM_DRAG_LINK;
  }
  gripped = loam_canvas_get_edges_at (self, self->pointer.x, self->pointer.y, &drag->edges);
  if (!gripped)
    return drag->card != 0 ? LOAM_DRAG_MOVE : LOAM_DRAG_PAN;
  drag->card = gripped->card->id;
  drag->original = gripped->rect;
  return LOAM_DRAG_RESIZE;
}

static void
drag_began (LoamCanvas *self, double x, double y, GtkGesture *gesture)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  LoamItem *item = loam_canvas_get_item_at (self, x, y);

  loam_canvas_cancel_drag (self);
  if (loam_canvas_is_own_event (self, controller)) {
    self->pointer = (LoamPoint){ x, y };
    self->drag.primary = button == GDK_BUTTON_PRIMARY;
    self->drag.modifiers = gtk_event_controller_get_current_event_state (controller);
    self->drag.card = item ? item->card->id : 0;
    self->drag.anchor = loam_camera_to_canvas (&self->camera, x, y);
    self->drag.kind = choose_kind (self, button);
    if (self->drag.kind == LOAM_DRAG_NONE && self->drag.primary)
      loam_canvas_press_control (self, self->pointer);
  }
  gtk_gesture_set_state (gesture, self->drag.kind == LOAM_DRAG_NONE ? GTK_EVENT_SEQUENCE_DENIED
                                                                    : GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
hold (LoamCanvas *self, GArray *ids, gboolean held)
{
  for (guint i = 0; i < ids->len; i++) {
    LoamItem *item = loam_board_lookup (self->board, g_array_index (ids, gint64, i));

    if (!item)
      continue;
    item->held = held;
    if (item->frame)
      loam_widget_set_css_class (item->frame, "held", held && ids->len == 1);
  }
}

static void
start (LoamCanvas *self)
{
  LoamDrag *drag = &self->drag;
  LoamItem *item = loam_board_lookup (self->board, drag->card);

  drag->started = TRUE;
  /* In a busy window a whole drag can fall between two frames, where a pursuit would not see it. */
  loam_canvas_end_pursuit (self);
  if (drag->kind == LOAM_DRAG_LASSO) {
    drag->outline = g_array_new (FALSE, FALSE, sizeof (LoamPoint));
    g_array_append_val (drag->outline, drag->anchor);
  } else if (drag->kind != LOAM_DRAG_PAN && drag->kind != LOAM_DRAG_LINK && item) {
    /* A card that is not selected moves alone, and the selection stays as it is. */
    drag->held = drag->kind == LOAM_DRAG_MOVE && item->selected
                     ? loam_board_dup_selection (self->board)
                     : loam_ids_new_single (drag->card);
    loam_canvas_finish_glide (self);
    loam_groups_add_members (self->board, drag->held);
    hold (self, drag->held, TRUE);
    loam_session_raise (self->session, LOAM_IDS (drag->held));
  }
  /* Esc must reach the canvas. */
  if (!loam_widget_contains_focus (GTK_WIDGET (self)) && drag->kind != LOAM_DRAG_PAN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
resize (LoamCanvas *self, LoamItem *item, LoamPoint by)
{
  LoamEdges edges = self->drag.edges;
  const LoamRect *original = &self->drag.original;
  LoamRect rect = *original;

  if (edges & (LOAM_EDGE_LEFT | LOAM_EDGE_RIGHT))
    item->sized |= LOAM_SIZED_WIDTH;
  if (edges & (LOAM_EDGE_TOP | LOAM_EDGE_BOTTOM))
    item->sized |= LOAM_SIZED_HEIGHT;
  rect.width += edges & LOAM_EDGE_RIGHT ? by.x : edges & LOAM_EDGE_LEFT ? -by.x : 0;
  rect.height += edges & LOAM_EDGE_BOTTOM ? by.y : edges & LOAM_EDGE_TOP ? -by.y : 0;
  loam_item_constrain (item, &rect);
  if (edges & LOAM_EDGE_LEFT)
    rect.x += original->width - rect.width;
  if (edges & LOAM_EDGE_TOP)
    rect.y += original->height - rect.height;
  item->rect = rect;
  loam_canvas_fit_groups (self);
}

/* A rectangle takes the cards that it touches, but a whole group only by its header's middle. */
static gboolean
is_enclosed (const LoamDrag *drag, const LoamItem *item)
{
  LoamRect span = loam_outline_get_span (drag->outline);

  if (!drag->is_straight)
    return loam_outline_encloses (drag->outline, loam_item_get_center (item));
  return item->is_group ? loam_rect_contains (&span, loam_item_get_center (item))
                        : loam_rect_intersects (&span, &item->rect);
}

static gboolean
is_in_lasso (LoamItem *item, gpointer data)
{
  LoamDrag *drag = data;

  return (item->selected && drag->modifiers & GDK_CONTROL_MASK) || is_enclosed (drag, item);
}

void
loam_canvas_follow_pointer (LoamCanvas *self)
{
  LoamDrag *drag = &self->drag;
  LoamPoint here = loam_camera_to_canvas (&self->camera, self->pointer.x, self->pointer.y);
  LoamPoint by = { round (here.x - drag->anchor.x), round (here.y - drag->anchor.y) };
  LoamItem *item = loam_board_lookup (self->board, drag->card);

  if (!drag->started)
    return;
  if (drag->kind == LOAM_DRAG_PAN)
    loam_canvas_set_camera (self, &(LoamCamera){ self->camera.x + drag->anchor.x - here.x,
                                                 self->camera.y + drag->anchor.y - here.y,
                                                 self->camera.zoom });
  else if (drag->kind == LOAM_DRAG_LASSO) {
    g_array_append_val (drag->outline, here);
    drag->is_straight = loam_outline_is_straight (drag->outline, STRAIGHT_SLOP / self->camera.zoom);
  } else if (drag->kind == LOAM_DRAG_LINK)
    drag->target = loam_canvas_find_link_target (self);
  else if (drag->kind == LOAM_DRAG_MOVE && drag->held) {
    loam_canvas_shift_cards (self, drag->held, by.x - drag->moved.x, by.y - drag->moved.y);
    drag->target = loam_canvas_find_drop_group (self);
  } else if (item)
    resize (self, item, by);
  drag->moved = by;
  loam_canvas_queue_sync (self);
}

/* GTK delivers one motion a frame. A lasso also needs the skipped ones, which may be its
 * corners. */
static void
trace_skipped_motion (LoamCanvas *self, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  g_autofree GdkTimeCoord *history = NULL;
  guint count = 0;
  double x, y;

  if (!event || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &x, &y))
    return;
  history = gdk_event_get_history (event, &count);
  for (guint i = 0; i < count; i++) {
    LoamPoint point =
        loam_camera_to_canvas (&self->camera, self->pointer.x + history[i].axes[GDK_AXIS_X] - x,
                               self->pointer.y + history[i].axes[GDK_AXIS_Y] - y);

    if (history[i].flags & GDK_AXIS_FLAG_X)
      g_array_append_val (self->drag.outline, point);
  }
}

static void
drag_updated (LoamCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (self->drag.kind == LOAM_DRAG_NONE || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  self->pointer = (LoamPoint){ x + dx, y + dy };
  if (!self->drag.started && hypot (dx, dy) > CLICK_SLOP)
    start (self);
  if (self->drag.outline)
    trace_skipped_motion (self, GTK_EVENT_CONTROLLER (gesture));
  loam_canvas_follow_pointer (self);
  loam_canvas_update_cursor (self);
}

static void
finish (LoamCanvas *self)
{
  if (self->drag.held) {
    hold (self, self->drag.held, FALSE);
    loam_canvas_fit_groups (self);
  }
  g_clear_pointer (&self->drag.held, g_array_unref);
  g_clear_pointer (&self->drag.outline, g_array_unref);
  self->drag = (LoamDrag){ LOAM_DRAG_NONE };
  loam_canvas_update_cursor (self);
  loam_canvas_queue_sync (self);
}

static void
click (LoamCanvas *self, LoamItem *item)
{
  if (self->drag.kind != LOAM_DRAG_LINK && self->drag.kind != LOAM_DRAG_RESIZE
      && loam_canvas_select_arrow_at (self, self->pointer.x, self->pointer.y))
    return;
  if (!(self->drag.modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    loam_board_select_only (self->board, item);
  else if (item)
    loam_board_set_selected (self->board, item, !item->selected);
  if (item)
    loam_session_raise (self->session, &item->card->id, 1);
  loam_canvas_focus_selection (self);
  if (!(self->drag.modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
      && is_over_drawing (self, self->pointer))
    loam_canvas_press_control (self, self->pointer);
}

static void
drag_ended (LoamCanvas *self)
{
  LoamDrag *drag = &self->drag;
  LoamItem *item = loam_board_lookup (self->board, drag->card);

  if (drag->kind == LOAM_DRAG_NONE)
    return;
  if (!drag->started && drag->primary)
    click (self, item);
  else if (drag->outline) {
    loam_board_select_where (self->board, is_in_lasso, drag);
    loam_canvas_focus_selection (self);
  } else if (drag->kind == LOAM_DRAG_LINK)
    loam_canvas_link (self);
  else if (drag->held && drag->kind == LOAM_DRAG_MOVE) {
    loam_session_move (self->session, LOAM_IDS (drag->held), drag->moved.x, drag->moved.y);
    loam_canvas_drop_in_group (self);
  } else if (drag->held && item)
    loam_canvas_send_size (self, item);
  finish (self);
}

gboolean
loam_canvas_cancel_drag (LoamCanvas *self)
{
  LoamDrag *drag = &self->drag;

  if (drag->kind == LOAM_DRAG_NONE)
    return FALSE;
  for (guint i = 0; drag->held && i < drag->held->len; i++) {
    LoamItem *item = loam_board_lookup (self->board, g_array_index (drag->held, gint64, i));

    if (!item)
      continue;
    item->rect = item->card->frame;
    item->sized = item->card->sized;
  }
  finish (self);
  return TRUE;
}

void
loam_canvas_init_drag (LoamCanvas *self)
{
  GtkGesture *gesture = loam_widget_add_controller (
      self, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE, "drag-begin", G_CALLBACK (drag_began));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), 0);
  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (drag_updated), self);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (gesture, "cancel", G_CALLBACK (loam_canvas_cancel_drag), self);
  self->drag_gesture = gesture;
}
