/* A month: a row of seven days for each of its weeks. */

#include "view/agenda-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

static int
count_weeks (LoamAgendaSheet *self)
{
  return (int) ((self->end - self->first) / LOAM_WEEK);
}

static double
number_height (LoamAgendaSheet *self)
{
  return self->line_height + 9;
}

static double
lane_height (LoamAgendaSheet *self)
{
  /* Days that are too narrow for titles need less height too. */
  return self->width > 0 && self->width / 7 < 2.4 * self->line_height ? self->line_height - 1
                                                                      : self->line_height + 4;
}

static graphene_rect_t
day_area (LoamAgendaSheet *self, gint64 time)
{
  gint64 days = (time - self->first) / LOAM_DAY, week = days / 7;
  double left = floor ((double) (days % 7) * self->width / 7);
  double right = floor ((double) (days % 7 + 1) * self->width / 7);

  return LOAM_RECT (left, self->head + (double) week * self->unit - self->scroll, right - left,
                    self->unit);
}

static void
find_period (LoamAgendaSheet *self)
{
  gint64 time = self->state.place.time;

  self->first = loam_agenda_week_start (loam_agenda_month_start (time, 0));
  self->end = loam_agenda_week_start (loam_agenda_month_start (time, 1) - 1) + LOAM_WEEK;
}

static void
lay_out (LoamAgendaSheet *self)
{
  self->gutter = 0;
  self->head = self->line_height + 8;
  self->unit = MAX (floor ((self->height - self->head) / count_weeks (self)),
                    number_height (self) + 2 * lane_height (self));
  self->full_height = self->head + count_weeks (self) * self->unit;
  for (gint64 week = self->first; week < self->end; week += LOAM_WEEK)
    loam_agenda_lay_out_lanes (
        self, &(LoamLanes){ week, 7, 0, day_area (self, week).origin.y + number_height (self),
                            self->width / 7, lane_height (self),
                            (int) ((self->unit - number_height (self)) / lane_height (self)) });
}

static void
paint_day (LoamAgendaSheet *self, gint64 day, gboolean is_in_month)
{
  graphene_rect_t area = day_area (self, day);

  if (!is_in_month)
    loam_agenda_fill (self, area, 0, loam_agenda_ink (self, 0.03f));
  if (area.origin.x > 0)
    loam_agenda_rule (self, LOAM_RECT (area.origin.x, area.origin.y, 1, self->unit));
  else if (day > self->first)
    loam_agenda_rule (self, LOAM_RECT (0, area.origin.y, self->width, 1));
  area.size.height = (float) number_height (self) + 1;
  area.size.width = MIN (area.size.width, area.size.height + 2);
  loam_agenda_write_day (self, day, area, is_in_month ? 0.9f : 0.45f);
}

static void
paint_body (LoamAgendaSheet *self)
{
  gint64 start = loam_agenda_month_start (self->state.place.time, 0);
  gint64 end = loam_agenda_month_start (self->state.place.time, 1);

  for (gint64 day = self->first; day < self->end; day += LOAM_DAY)
    paint_day (self, day, day >= start && day < end);
}

static void
paint_head (LoamAgendaSheet *self)
{
  gboolean is_narrow = self->width / 7 < 2.4 * self->line_height;

  for (gint64 day = self->first; day < self->first + LOAM_WEEK; day += LOAM_DAY) {
    g_autofree char *name = loam_agenda_show_time (day, LOAM_SHOW_WEEKDAY);
    graphene_rect_t area = day_area (self, day);

    if (is_narrow && *name != '\0')
      *g_utf8_next_char (name) = '\0';
    loam_agenda_write (self, name,
                       LOAM_RECT (area.origin.x + (is_narrow ? 0 : 7), 0,
                                  area.size.width - (is_narrow ? 0 : 7), self->head),
                       loam_agenda_ink (self, 0.65f),
                       LOAM_TEXT_BOLD | (is_narrow ? LOAM_TEXT_CENTERED : 0));
  }
}

static gint64
time_at (LoamAgendaSheet *self, double x, double y)
{
  int day = (int) CLAMP (x * 7 / self->width, 0, 6);
  int week = (int) CLAMP ((y - self->head + self->scroll) / self->unit, 0, count_weeks (self) - 1);

  return self->first + week * LOAM_WEEK + day * LOAM_DAY;
}

static graphene_rect_t
cursor_area (LoamAgendaSheet *self)
{
  return day_area (self, self->cursor);
}

static gint64
step (LoamAgendaSheet *self, const LoamAgendaEvent *event, GtkOrientation orientation)
{
  return orientation == GTK_ORIENTATION_HORIZONTAL ? LOAM_DAY : LOAM_WEEK;
}

static gint64
turn (LoamAgendaSheet *self, int pages)
{
  return loam_agenda_month_start (self->state.place.time, pages);
}

static char *
title (LoamAgendaSheet *self)
{
  return loam_agenda_name_month (self->state.place.time);
}

/* It is the same for every month, so that the card keeps its size. */
static double
natural_height (LoamAgendaSheet *self)
{
  return self->line_height + 8 + 5 * (4 * self->line_height + 23);
}

const LoamAgendaStyle loam_agenda_month = {
  find_period,
  lay_out,
  paint_body,
  paint_head,
  time_at,
  cursor_area,
  step,
  turn,
  title,
  natural_height,
  .previous = N_ ("Previous Month"),
  .next = N_ ("Next Month"),
};
