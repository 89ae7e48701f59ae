/* The keyboard in a calendar or a timeline. As for cards, Ctrl and an arrow moves, and with Shift
 * too it resizes. All that is done while those are held is one change. */

#include "base/util.h"
#include "view/agenda-sheet.h"
#include "view/part.h"
#include "view/view-host.h"

#define MODIFIERS (GDK_CONTROL_MASK | GDK_SHIFT_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

/* ---- Tab ---- */

static void
go_to_row (LoamAgendaSheet *self, gint64 row)
{
  if (self->events->len == 0)
    return;
  self->current = (guint) CLAMP (row, 0, (gint64) self->events->len - 1);
  self->cursor = CLAMP (self->first, loam_agenda_sheet_event (self, self->current)->start,
                        loam_agenda_sheet_event (self, self->current)->end);
}

/* After the cursor come the pieces of its day. */
static gboolean
step_within_day (LoamAgendaSheet *self, int step)
{
  const LoamPiece *current = loam_agenda_sheet_current_piece (self), *next;
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  guint at = 0;

  g_ptr_array_add (stops, NULL);
  for (guint i = 0; i < self->pieces->len; i++)
    if (loam_piece_is_on (&g_array_index (self->pieces, LoamPiece, i), self->cursor))
      g_ptr_array_add (stops, &g_array_index (self->pieces, LoamPiece, i));
  g_ptr_array_find (stops, current, &at);
  at += step;

  next = at < stops->len ? stops->pdata[at] : NULL;
  self->current = next ? next->event : LOAM_NO_EVENT;
  self->more = 0;
  for (guint i = 1; next && next->kind == LOAM_PIECE_MORE && i <= at; i++)
    self->more += ((LoamPiece *) stops->pdata[i])->kind == LOAM_PIECE_MORE;
  return at < stops->len;
}

gboolean
loam_agenda_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LoamAgendaSheet *self = LOAM_AGENDA_SHEET (widget);
  int step = (direction == GTK_DIR_TAB_FORWARD) - (direction == GTK_DIR_TAB_BACKWARD);
  gboolean stays;

  if (self->list && gtk_widget_get_visible (self->list))
    return gtk_widget_child_focus (self->list, direction);

  if (gtk_widget_is_focus (self->marker)) {
    loam_agenda_finish_edit (self);
    stays = step != 0 && self->style->cursor_area && step_within_day (self, step);
  } else {
    if (!self->style->cursor_area && self->current == LOAM_NO_EVENT)
      go_to_row (self, (gint64) (self->scroll / MAX (self->unit, 1)));
    stays = loam_agenda_sheet_take_focus (self);
  }

  if (stays)
    loam_agenda_sheet_reveal (self);
  else
    loam_agenda_sheet_refresh (self);
  return stays;
}

/* ---- Arrows ---- */

static LoamGrip
grip_for (GdkModifierType modifiers)
{
  if (modifiers == (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    return LOAM_GRIP_END;
  if (modifiers == GDK_CONTROL_MASK)
    return LOAM_GRIP_WHOLE;
  return modifiers == GDK_SHIFT_MASK ? LOAM_GRIP_START : LOAM_GRIP_NONE;
}

static void
shift_current (LoamAgendaSheet *self, LoamGrip grip, GtkOrientation orientation, int sign)
{
  LoamAgendaEvent *event = loam_agenda_sheet_event (self, self->current);
  gint64 seconds = sign * self->style->step (self, event, orientation);

  loam_agenda_begin_edit (self, grip, FALSE);
  loam_agenda_shift (self, *event, seconds);
  if (grip == LOAM_GRIP_WHOLE)
    self->cursor = CLAMP (self->cursor + seconds, event->start, MAX (event->start, event->end - 1));
  else
    self->cursor = grip == LOAM_GRIP_START ? event->start : MAX (event->start, event->end - 1);
}

static void
move_cursor (LoamAgendaSheet *self, GtkOrientation orientation, int sign)
{
  gint64 step = self->style->step (self, NULL, orientation);
  gint64 day = loam_agenda_floor (self->cursor, LOAM_DAY);
  gint64 time = loam_agenda_floor (self->cursor, LOAM_HOUR / 2) + sign * step;

  if (step >= LOAM_DAY || loam_agenda_floor (time, LOAM_DAY) == day)
    self->cursor = loam_agenda_clamp (time);
  self->current = LOAM_NO_EVENT;
  self->more = 0;
  self->shows_cursor = FALSE;
}

static gboolean
press_arrow (LoamAgendaSheet *self, guint keyval, GdkModifierType modifiers)
{
  gboolean is_sideways = keyval == GDK_KEY_Left || keyval == GDK_KEY_Right;
  gboolean is_mirrored =
      is_sideways && gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkOrientation orientation = is_sideways ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  int sign = (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down) != is_mirrored ? 1 : -1;

  if (modifiers != 0) {
    if (!grip_for (modifiers) || !self->state.can_move || self->current == LOAM_NO_EVENT)
      return FALSE;
    shift_current (self, grip_for (modifiers), orientation, sign);
  } else if (self->style->cursor_area) {
    move_cursor (self, orientation, sign);
  } else if (is_sideways) {
    loam_agenda_sheet_turn (self, sign);
    return TRUE;
  } else {
    go_to_row (self, self->current == LOAM_NO_EVENT ? 0 : (gint64) self->current + sign);
  }
  loam_agenda_sheet_reveal (self);
  return TRUE;
}

/* ---- Typing ---- */

static LoamPart *
find_prompt (GtkWidget *widget)
{
  LoamPart *part = loam_part_of (widget);

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return NULL;
  if (part && part->node->kind == LOAM_VIEW_PROMPT)
    return part;
  LOAM_FOR_EACH_CHILD (child, widget) {
    if ((part = find_prompt (child)))
      return part;
  }
  return NULL;
}

/* Typing at a free time selects it, and goes on in the card's first field that is submitted, which
 * is where a planner asks for a new event. */
static gboolean
type_at_cursor (LoamAgendaSheet *self, gunichar letter)
{
  GtkWidget *host = gtk_widget_get_ancestor (GTK_WIDGET (self), LOAM_TYPE_VIEW_HOST);
  gboolean is_free = self->state.can_select && self->current == LOAM_NO_EVENT && self->more == 0;
  LoamPart *prompt = host && is_free && g_unichar_isalnum (letter) ? find_prompt (host) : NULL;
  char text[7] = "";
  int position;

  if (!prompt)
    return FALSE;

  g_autoptr (GtkWidget) entry = g_object_ref (prompt->control);

  if (!self->shows_cursor)
    loam_agenda_activate (self);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (entry));
  position = gtk_entry_get_text_length (GTK_ENTRY (entry));
  gtk_editable_insert_text (GTK_EDITABLE (entry), text, g_unichar_to_utf8 (letter, text),
                            &position);
  gtk_editable_set_position (GTK_EDITABLE (entry), position);
  return TRUE;
}

/* ---- Other keys ---- */

static gboolean
press_in_timeline (LoamAgendaSheet *self, guint keyval)
{
  gint64 page = MAX ((gint64) ((self->height - self->head) / self->unit) - 1, 1);
  gint64 row = self->current == LOAM_NO_EVENT ? 0 : self->current;

  if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add) {
    loam_agenda_zoom (self, 2);
  } else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract) {
    loam_agenda_zoom (self, 0.5);
  } else if (keyval == GDK_KEY_0 || keyval == GDK_KEY_KP_0) {
    loam_agenda_zoom (self, 0);
  } else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down) {
    go_to_row (self, row + (keyval == GDK_KEY_Page_Up ? -page : page));
    loam_agenda_sheet_reveal (self);
  } else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End) {
    go_to_row (self, keyval == GDK_KEY_Home ? 0 : G_MAXINT);
    loam_agenda_sheet_reveal (self);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
press_in_calendar (LoamAgendaSheet *self, guint keyval)
{
  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    loam_agenda_sheet_turn (self, keyval == GDK_KEY_Page_Up ? -1 : 1);
  else if (keyval == GDK_KEY_Home)
    loam_agenda_sheet_go_to_today (self);
  else
    return type_at_cursor (self, gdk_keyval_to_unicode (keyval));
  return TRUE;
}

static gboolean
is_modifier (guint keyval)
{
  return keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Control_R;
}

static gboolean
on_key_pressed (LoamAgendaSheet *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
  gboolean was_editing = self->edit.grip != LOAM_GRIP_NONE;

  if (keyval == GDK_KEY_Escape && was_editing) {
    loam_agenda_cancel_edit (self);
    return TRUE;
  }
  /* No key may take an event from under the pointer that holds it. */
  if (self->press.is_down || is_modifier (keyval))
    return self->press.is_down;
  if (!is_arrow || !grip_for (state & MODIFIERS))
    loam_agenda_finish_edit (self);
  if (is_arrow)
    return press_arrow (self, keyval, state & MODIFIERS);
  if (state & MODIFIERS & ~GDK_SHIFT_MASK)
    return FALSE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space) {
    if (!was_editing)
      loam_agenda_activate (self);
    return TRUE;
  }
  return self->style->cursor_area ? press_in_calendar (self, keyval)
                                  : press_in_timeline (self, keyval);
}

static void
finish_by_keyboard (LoamAgendaSheet *self)
{
  if (!self->edit.by_pointer)
    loam_agenda_finish_edit (self);
}

static void
on_key_released (LoamAgendaSheet *self, guint keyval)
{
  if (is_modifier (keyval))
    finish_by_keyboard (self);
}

/* The marker outlives the sheet while it has the focus. */
void
loam_agenda_add_keys (LoamAgendaSheet *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (finish_by_keyboard), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->marker, keys);
  gtk_widget_add_controller (self->marker, focus);
}
