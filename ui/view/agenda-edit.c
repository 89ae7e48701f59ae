/* Selecting, moving and stretching an event, whether by pointer or by keyboard. The world hears of
 * a change only when it is finished, so that it is one action. */

#include "view/agenda-sheet.h"

#define SHORTEST (15 * LOAM_MINUTE)

void
loam_agenda_begin_edit (LoamAgendaSheet *self, LoamGrip grip, gboolean by_pointer)
{
  if (!self->edit.grip)
    self->edit.original = *loam_agenda_sheet_event (self, self->current);
  self->edit.grip = grip;
  self->edit.by_pointer = by_pointer;
}

void
loam_agenda_shift (LoamAgendaSheet *self, LoamAgendaEvent from, gint64 seconds)
{
  LoamAgendaEvent *event = loam_agenda_sheet_event (self, self->current);
  gint64 length = self->edit.original.end - self->edit.original.start;
  gint64 least = event->is_all_day ? LOAM_DAY : MIN (length, SHORTEST);

  event->start = from.start;
  event->end = from.end;
  if (self->edit.grip != LOAM_GRIP_END)
    event->start = loam_agenda_clamp (from.start + seconds);
  if (self->edit.grip != LOAM_GRIP_START)
    event->end = MAX (loam_agenda_clamp (from.end + seconds), event->start + least);
  else
    event->start = MIN (event->start, event->end - least);
}

void
loam_agenda_finish_edit (LoamAgendaSheet *self)
{
  const LoamAgendaEvent *event;

  if (!self->edit.grip)
    return;

  event = loam_agenda_sheet_event (self, self->current);
  self->edit.grip = LOAM_GRIP_NONE;
  if (event->start != self->edit.original.start || event->end != self->edit.original.end) {
    self->is_awaiting = TRUE;
    loam_agenda_sheet_use (
        self, g_variant_new (LOAM_AGENDA_MOVE, self->current, event->start, event->end));
  }
  loam_agenda_sheet_refresh (self);
}

void
loam_agenda_cancel_edit (LoamAgendaSheet *self)
{
  self->press.is_down = FALSE;
  if (!self->edit.grip)
    return;

  loam_agenda_shift (self, self->edit.original, 0);
  self->edit.grip = LOAM_GRIP_NONE;
  loam_agenda_sheet_refresh (self);
}

void
loam_agenda_activate (LoamAgendaSheet *self)
{
  const LoamPiece *piece = loam_agenda_sheet_current_piece (self);

  if (piece && piece->kind == LOAM_PIECE_MORE) {
    loam_agenda_show_list (self, piece);
  } else if (self->state.can_select && self->current != LOAM_NO_EVENT) {
    loam_agenda_sheet_use (self, g_variant_new_uint32 (self->current));
  } else if (self->state.can_select && self->style->cursor_area) {
    self->shows_cursor = TRUE;
    loam_agenda_sheet_use (self, g_variant_new (LOAM_AGENDA_SELECT_DAY, self->cursor,
                                                self->style == &loam_agenda_week));
    loam_agenda_sheet_refresh (self);
  }
}
