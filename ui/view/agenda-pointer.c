/* Hovering over, clicking and dragging the pieces of a calendar or a timeline. */

#include "base/util.h"
#include "view/agenda-sheet.h"

#include <math.h>

#define DRAG_THRESHOLD 5
/* How far from its end a piece is stretched instead of moved. */
#define GRIP_SIZE 7.0
#define SCROLL_STEP 12.0

static double
unmirror (LoamAgendaSheet *self, double x)
{
  return loam_agenda_sheet_mirror (self, LOAM_RECT (x, 0, 0, 0)).origin.x;
}

static const LoamPiece *
piece_at (LoamAgendaSheet *self, double x, double y)
{
  for (guint i = self->pieces->len; i > 0; i--) {
    const LoamPiece *piece = &g_array_index (self->pieces, LoamPiece, i - 1);
    graphene_rect_t area;

    /* A timeline's bars may be too thin to hit. */
    graphene_rect_inset_r (&piece->area, piece->kind == LOAM_PIECE_SPAN ? -GRIP_SIZE / 2 : 0, 0,
                           &area);
    if (piece->is_in_head == (y < self->head)
        && graphene_rect_contains_point (&area, &GRAPHENE_POINT_INIT (x, y)))
      return piece;
  }
  return NULL;
}

static LoamGrip
grip_at (LoamAgendaSheet *self, const LoamPiece *piece, double x, double y)
{
  if (!piece || !self->state.can_move || piece->kind == LOAM_PIECE_MORE
      || piece->kind == LOAM_PIECE_ROW)
    return LOAM_GRIP_NONE;
  if (piece->kind == LOAM_PIECE_LINE)
    return LOAM_GRIP_WHOLE;

  gboolean is_upright = piece->kind == LOAM_PIECE_BLOCK;
  double along = is_upright ? y - piece->area.origin.y : x - piece->area.origin.x;
  double length = is_upright ? piece->area.size.height : piece->area.size.width;
  double reach = MIN (GRIP_SIZE, length / 4);

  if (piece->has_end && along >= length - reach)
    return LOAM_GRIP_END;
  return piece->has_start && along < reach ? LOAM_GRIP_START : LOAM_GRIP_WHOLE;
}

static void
show_pointer (LoamAgendaSheet *self, const LoamPiece *piece, LoamGrip grip)
{
  const char *name = NULL;

  if (grip == LOAM_GRIP_START || grip == LOAM_GRIP_END)
    name = piece->kind == LOAM_PIECE_BLOCK ? "ns-resize" : "ew-resize";
  else if (self->edit.grip)
    name = "grabbing";
  else if (piece && (self->state.can_select || piece->kind == LOAM_PIECE_MORE))
    name = "pointer";
  else if (grip)
    name = "grab";
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
hover (LoamAgendaSheet *self, guint event)
{
  if (self->hovered != event)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = event;
}

static void
on_motion (LoamAgendaSheet *self, double x, double y)
{
  const LoamPiece *piece = piece_at (self, unmirror (self, x), y);

  if (self->press.is_down)
    return;
  hover (self, piece ? piece->event : LOAM_NO_EVENT);
  show_pointer (self, piece, grip_at (self, piece, unmirror (self, x), y));
}

static void
on_leave (LoamAgendaSheet *self)
{
  hover (self, LOAM_NO_EVENT);
}

static gboolean
on_query_tooltip (LoamAgendaSheet *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const LoamPiece *piece = piece_at (self, unmirror (self, x), y);
  g_autofree char *text = NULL;

  if (!piece || self->press.is_down || (self->list && gtk_widget_get_visible (self->list)))
    return FALSE;
  text = loam_agenda_sheet_describe (self, piece, "\n");
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* ---- Pressing ---- */

static guint
count_more_until (LoamAgendaSheet *self, const LoamPiece *last)
{
  guint count = 0;

  for (const LoamPiece *piece = (LoamPiece *) (gpointer) self->pieces->data; piece <= last; piece++)
    count += piece->kind == LOAM_PIECE_MORE && piece->first_day == last->first_day;
  return count;
}

/* The finer of the keyboard's two steps. */
static gint64
find_step (LoamAgendaSheet *self)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, self->current);

  return MIN (self->style->step (self, event, GTK_ORIENTATION_HORIZONTAL),
              self->style->step (self, event, GTK_ORIENTATION_VERTICAL));
}

static void
on_drag_begin (LoamAgendaSheet *self, double x, double y, GtkGesture *gesture)
{
  const LoamPiece *piece;

  loam_agenda_finish_edit (self);
  x = unmirror (self, x);
  piece = piece_at (self, x, y);
  self->press.is_down = TRUE;
  self->press.has_moved = FALSE;
  self->press.piece = piece ? *piece : (LoamPiece){ .is_in_head = y < self->head };
  self->press.grip = grip_at (self, piece, x, y);
  self->press.time = self->style->time_at (self, x, y);
  self->current = piece ? piece->event : LOAM_NO_EVENT;
  self->more = piece && piece->kind == LOAM_PIECE_MORE ? count_more_until (self, piece) : 0;
  self->cursor = loam_agenda_floor (self->press.time, LOAM_HOUR / 2);
  self->shows_cursor = FALSE;
  if (self->press.grip) {
    self->press.step = find_step (self);
    /* A finger that is on no event scrolls instead. */
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  }
  loam_agenda_sheet_refresh (self);
  loam_agenda_sheet_take_focus (self);
}

/* In a calendar, an event of whole days goes to the day that the pointer is in. */
static gint64
measure_drag (LoamAgendaSheet *self, gint64 time)
{
  gint64 step = self->press.step;

  if (self->style->cursor_area && step == LOAM_DAY)
    return loam_agenda_floor (time, step) - loam_agenda_floor (self->press.time, step);
  return loam_agenda_floor (time - self->press.time + step / 2, step);
}

static void
scroll_towards (LoamAgendaSheet *self, double y)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double beyond = y - CLAMP (y, self->head, self->height);

  if (self->style->cursor_area && !self->press.piece.is_in_head)
    gtk_adjustment_set_value (adjustment, self->scroll + CLAMP (beyond, -SCROLL_STEP, SCROLL_STEP));
}

static void
on_drag_update (LoamAgendaSheet *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;
  gint64 time;

  self->press.has_moved |= hypot (dx, dy) >= DRAG_THRESHOLD;
  if (!self->press.is_down || !self->press.has_moved || !self->press.grip
      || self->current == LOAM_NO_EVENT || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  loam_agenda_begin_edit (self, self->press.grip, TRUE);
  scroll_towards (self, y + dy);
  y = CLAMP (y + dy, self->head, self->height);
  time = self->style->time_at (self, unmirror (self, x + dx), y);
  loam_agenda_shift (self, self->edit.original, measure_drag (self, time));
  self->cursor = loam_agenda_floor (time, LOAM_HOUR / 2);
  show_pointer (self, &self->press.piece, self->press.grip);
  loam_agenda_sheet_refresh (self);
}

static void
click (LoamAgendaSheet *self)
{
  gboolean is_heading =
      self->press.piece.is_in_head && self->current == LOAM_NO_EVENT && !self->more;

  if (!is_heading)
    loam_agenda_activate (self);
  else if (self->style == &loam_agenda_week && self->state.can_select)
    loam_agenda_sheet_use (self, g_variant_new (LOAM_AGENDA_SELECT_DAY, self->cursor, FALSE));
}

static void
on_drag_end (LoamAgendaSheet *self)
{
  if (!self->press.is_down)
    return;

  self->press.is_down = FALSE;
  if (self->press.has_moved)
    loam_agenda_finish_edit (self);
  else
    click (self);
  show_pointer (self, NULL, LOAM_GRIP_NONE);
}

/* Scrolling sideways moves along a timeline that has been zoomed or turned. */
static gboolean
on_scroll (LoamAgendaSheet *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double turn = state & GDK_SHIFT_MASK ? dx + dy : fabs (dx) > fabs (dy) ? dx : 0;
  double pixels = unmirror (self, turn * (is_wheel ? 40 : 1)) - unmirror (self, 0);
  LoamAgendaPlace place = self->state.place;

  if (place.span == 0 || turn == 0 || self->press.is_down)
    return GDK_EVENT_PROPAGATE;
  place.time += (gint64) (pixels / self->width * (double) place.span);
  loam_agenda_sheet_go_to (self, place);
  return GDK_EVENT_STOP;
}

void
loam_agenda_add_pointer (LoamAgendaSheet *self)
{
  GtkGesture *drag = loam_widget_add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_BUBBLE,
                                                 "drag-begin", G_CALLBACK (on_drag_begin));
  GtkEventController *motion = loam_widget_add_controller (
      self, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, "motion", G_CALLBACK (on_motion));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (loam_agenda_cancel_edit), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  loam_widget_add_controller (
      self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
      GTK_PHASE_BUBBLE, "scroll", G_CALLBACK (on_scroll));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}
