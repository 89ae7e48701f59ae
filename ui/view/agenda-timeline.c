/* A timeline: a row for each event, with its title and a bar, under a scale from hours to
 * centuries. */

#include "view/agenda-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SPAN (2 * LOAM_HOUR)
#define MAX_SPAN (5000 * YEAR)
#define MONTH (LOAM_DAY * 61 / 2)
#define YEAR (12 * MONTH)
#define MIN_ROWS 3
#define MAX_ROWS 12
#define MIN_BAR 4
/* A step of an event is at least this many pixels, unless it is a day. */
#define MIN_STEP 4

/* The distances that ticks can be apart. Those of a month or more stand for whole months. */
static const gint64 units[] = {
  LOAM_HOUR / 4, LOAM_HOUR, 3 * LOAM_HOUR, 6 * LOAM_HOUR, LOAM_DAY,  LOAM_WEEK,  MONTH,
  3 * MONTH,     YEAR,      5 * YEAR,      10 * YEAR,     50 * YEAR, 100 * YEAR, 1000 * YEAR,
};

static double
pixels_for (LoamAgendaSheet *self, gint64 seconds)
{
  return (double) seconds * (self->width - self->gutter) / (double) (self->end - self->first);
}

static double
x_of (LoamAgendaSheet *self, gint64 time)
{
  return round (self->gutter + pixels_for (self, time - self->first));
}

static double
row_height (LoamAgendaSheet *self)
{
  return self->line_height + 12;
}

static double
head_height (LoamAgendaSheet *self)
{
  return 2 * self->line_height + 10;
}

static void
fit_events (LoamAgendaSheet *self)
{
  gint64 first = G_MAXINT64, end = G_MININT64, unit = LOAM_HOUR, margin;

  for (guint i = 0; i < self->events->len; i++) {
    const LoamAgendaEvent *event = loam_agenda_sheet_event (self, i);

    first = MIN (first, event->start);
    end = MAX (end, event->end);
    unit = event->is_all_day ? LOAM_DAY : unit;
  }
  if (self->events->len == 0) {
    first = loam_agenda_week_start (loam_agenda_now ());
    end = first + 2 * LOAM_WEEK;
  }
  /* The margin leaves room to drag the first and the last bar outwards. */
  unit = end - first > 3 * LOAM_DAY ? LOAM_DAY : unit;
  margin = (end - first) / 25 + unit;
  self->first = loam_agenda_floor (first - margin + unit - 1, unit);
  self->end = loam_agenda_floor (end + margin, unit);
}

static void
find_period (LoamAgendaSheet *self)
{
  gint64 span = CLAMP (self->state.place.span, MIN_SPAN, MAX_SPAN);

  if (self->state.place.span == 0) {
    fit_events (self);
    return;
  }
  self->first = loam_agenda_clamp (self->state.place.time - span / 2);
  self->first = loam_agenda_clamp (self->first + span) - span;
  self->end = self->first + span;
}

void
loam_agenda_zoom (LoamAgendaSheet *self, double factor)
{
  gint64 span = self->end - self->first, middle = self->first + span / 2;

  if (self->current != LOAM_NO_EVENT && factor > 1)
    middle = CLAMP (middle, loam_agenda_sheet_event (self, self->current)->start,
                    loam_agenda_sheet_event (self, self->current)->end);
  span = factor > 0 ? CLAMP ((gint64) ((double) span / factor), MIN_SPAN, MAX_SPAN) : 0;
  loam_agenda_sheet_go_to (self, (LoamAgendaPlace){ middle, span });
}

/* ---- Rows ---- */

static void
add_row (LoamAgendaSheet *self, guint index)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, index);
  double top = self->head + index * self->unit - self->scroll;
  double left = MAX (x_of (self, event->start), self->gutter);
  double right = MIN (MAX (x_of (self, event->end), left + MIN_BAR), self->width);
  /* Pieces of a timeline are on no day, so the row is the one that takes the focus. */
  LoamPiece row = { LOAM_PIECE_ROW, LOAM_RECT (0, top, self->width, self->unit), index,
                    .first_day = G_MAXINT64 };
  LoamPiece bar = { LOAM_PIECE_SPAN,
                    LOAM_RECT (left, top + 5, right - left, self->unit - 10),
                    index,
                    .first_day = G_MAXINT64,
                    .has_start = event->start >= self->first,
                    .has_end = event->end <= self->end };

  g_array_append_val (self->pieces, row);
  if (loam_agenda_event_touches (event, self->first, self->end))
    g_array_append_val (self->pieces, bar);
}

static void
lay_out (LoamAgendaSheet *self)
{
  guint count = self->events->len, first, end;
  const char *longest = count > 0 ? loam_agenda_sheet_event (self, self->longest)->title : NULL;

  self->gutter =
      longest ? floor (MIN (1.1 * loam_agenda_text_width (self, longest) + 18, 0.34 * self->width))
              : 0;
  self->head = head_height (self);
  self->unit = row_height (self);
  self->full_height = self->head + count * self->unit;
  first = (guint) (self->scroll / self->unit);
  end = MIN (count, (guint) ((self->scroll + self->height) / self->unit) + 1);
  for (guint i = first; i < end; i++)
    add_row (self, i);
  if (self->current != LOAM_NO_EVENT && (self->current < first || self->current >= end))
    add_row (self, self->current);
}

/* ---- The scale ---- */

/* The tick at or before the time, or that many after it. */
static gint64
find_tick (gint64 time, gint64 unit, int later)
{
  g_autoptr (GDateTime) date = NULL;
  int months = (int) (unit / MONTH), past;

  if (unit == LOAM_WEEK)
    return loam_agenda_week_start (time) + later * unit;
  if (unit < MONTH)
    return loam_agenda_floor (time, unit) + later * unit;
  date = loam_agenda_to_date (time);
  past = (g_date_time_get_year (date) * 12 + g_date_time_get_month (date) - 1) % months;
  return loam_agenda_month_start (time, later * months - past);
}

static char *
name_tick (gint64 time, gint64 unit)
{
  if (unit < LOAM_DAY)
    return loam_agenda_show_time (time, LOAM_SHOW_TIME);
  return loam_agenda_format (time, unit < MONTH ? "%-d" : unit < YEAR ? "%Ob" : "%Y");
}

/* The finest whose labels do not touch. */
static gint64
choose_unit (LoamAgendaSheet *self)
{
  /* 22:00 on 28 May 1970 has wide labels. */
  gint64 wide = 147 * LOAM_DAY + 22 * LOAM_HOUR;

  for (guint i = 0; i < G_N_ELEMENTS (units); i++) {
    g_autofree char *name = name_tick (wide, units[i]);
    double gap = units[i] == LOAM_DAY ? 4 : 9;

    if (pixels_for (self, units[i]) >= loam_agenda_text_width (self, name) + gap)
      return units[i];
  }
  return units[G_N_ELEMENTS (units) - 1];
}

typedef void (*TickFunc) (LoamAgendaSheet *self, gint64 tick, gint64 unit, double left,
                          double right);

static void
for_each_tick (LoamAgendaSheet *self, gint64 unit, TickFunc func)
{
  gint64 tick = find_tick (self->first, unit, 0), next = find_tick (tick, unit, 1);

  /* Ticks stop advancing where GLib's calendar ends. */
  for (; tick < self->end && next > tick; tick = next, next = find_tick (tick, unit, 1))
    func (self, tick, unit, MAX (x_of (self, tick), self->gutter),
          MIN (x_of (self, next), self->width));
}

static void
paint_line (LoamAgendaSheet *self, gint64 tick, gint64 unit, double left, double right)
{
  if (tick >= self->first)
    loam_agenda_fill (self, LOAM_RECT (left, self->head, 1, self->height), 0,
                      loam_agenda_ink (self, 0.07f));
}

static void
paint_weekend (LoamAgendaSheet *self, gint64 tick, gint64 unit, double left, double right)
{
  if (loam_agenda_is_weekend (tick))
    loam_agenda_fill (self, LOAM_RECT (left, self->head, right - left, self->height), 0,
                      loam_agenda_ink (self, 0.035f));
}

/* A day, a month or a year is named in its middle, and a longer stretch at its start. */
static void
paint_tick (LoamAgendaSheet *self, gint64 tick, gint64 unit, double left, double right)
{
  g_autofree char *name = name_tick (tick, unit);
  gboolean is_whole = unit == LOAM_DAY || unit == MONTH || unit == YEAR;
  gboolean is_now = is_whole && find_tick (loam_agenda_now (), unit, 0) == tick;
  double indent = is_whole ? 0 : 4;

  if ((!is_whole && tick < self->first)
      || loam_agenda_text_width (self, name) + 3 > right - left - indent)
    return;
  if (!is_whole)
    loam_agenda_rule (self, LOAM_RECT (left, self->head / 2 + 2, 1, self->head / 2 - 3));
  loam_agenda_write (
      self, name,
      LOAM_RECT (left + indent, self->head / 2, right - left - indent, self->head / 2 - 2),
      is_now ? loam_agenda_accent (self, 1) : loam_agenda_ink (self, 0.65f),
      (is_whole ? LOAM_TEXT_CENTERED : 0) | (is_now ? LOAM_TEXT_BOLD : 0));
}

static char *
name_stretch (gint64 tick, gint64 unit, gboolean is_short)
{
  if (unit == LOAM_DAY)
    return loam_agenda_show_time (tick, LOAM_SHOW_DAY | (is_short ? 0 : LOAM_SHOW_WEEKDAY));
  return loam_agenda_format (tick, unit == YEAR ? "%Y" : is_short ? "%Ob" : "%OB");
}

static void
paint_stretch (LoamAgendaSheet *self, gint64 tick, gint64 unit, double left, double right)
{
  if (tick > self->first)
    loam_agenda_rule (self, LOAM_RECT (left, 2, 1, self->head / 2 - 2));
  for (int is_short = FALSE; is_short <= TRUE; is_short++) {
    g_autofree char *name = name_stretch (tick, unit, is_short);

    if (1.15 * loam_agenda_text_width (self, name) + 5 <= right - left) {
      loam_agenda_write (self, name, LOAM_RECT (left + 4, 0, right - left - 4, self->head / 2),
                         loam_agenda_ink (self, 0.8f), LOAM_TEXT_BOLD);
      return;
    }
  }
}

static void
paint_head (LoamAgendaSheet *self)
{
  gint64 unit = choose_unit (self);

  for_each_tick (self, unit, paint_tick);
  if (unit < YEAR)
    for_each_tick (self, unit < LOAM_DAY ? LOAM_DAY : unit < MONTH ? MONTH : YEAR, paint_stretch);
}

static void
paint_body (LoamAgendaSheet *self)
{
  gint64 now = loam_agenda_now ();

  if (self->events->len == 0) {
    loam_agenda_write (self, _ ("Nothing planned yet"),
                       LOAM_RECT (0, self->head, self->width, self->height - self->head),
                       loam_agenda_ink (self, 0.6f), LOAM_TEXT_CENTERED);
    return;
  }
  if (pixels_for (self, LOAM_DAY) >= 8)
    for_each_tick (self, LOAM_DAY, paint_weekend);
  for_each_tick (self, choose_unit (self), paint_line);
  if (now >= self->first && now < self->end) {
    loam_agenda_fill (self, LOAM_RECT (x_of (self, now) - 1, self->head, 2, self->height), 0,
                      loam_agenda_accent (self, 0.8f));
    loam_agenda_fill (self, LOAM_RECT (x_of (self, now) - 4, self->head - 4, 8, 8), 4,
                      loam_agenda_accent (self, 1));
  }
}

/* ---- Times and places ---- */

static gint64
time_at (LoamAgendaSheet *self, double x, double y)
{
  return self->first + (gint64) ((x - self->gutter) / pixels_for (self, 1));
}

/* Left and right take the finest step that can be seen, and up and down a coarser one. */
static gint64
step (LoamAgendaSheet *self, const LoamAgendaEvent *event, GtkOrientation orientation)
{
  static const gint64 steps[] = { LOAM_HOUR / 4, LOAM_HOUR, LOAM_DAY, LOAM_WEEK };
  guint i = 0;

  while (steps[i] < LOAM_DAY && (event->is_all_day || pixels_for (self, steps[i]) < MIN_STEP))
    i++;
  return steps[i + (orientation == GTK_ORIENTATION_VERTICAL)];
}

static gint64
turn (LoamAgendaSheet *self, int pages)
{
  return self->first + (self->end - self->first) * (1 + pages) / 2;
}

static char *
title (LoamAgendaSheet *self)
{
  return loam_agenda_name_months (self->first, self->end - 1);
}

static double
natural_height (LoamAgendaSheet *self)
{
  return head_height (self) + CLAMP (self->events->len, MIN_ROWS, MAX_ROWS) * row_height (self);
}

const LoamAgendaStyle loam_agenda_timeline = {
  find_period,
  lay_out,
  paint_body,
  paint_head,
  time_at,
  NULL,
  step,
  turn,
  title,
  natural_height,
  .previous = N_ ("Earlier"),
  .next = N_ ("Later"),
};
