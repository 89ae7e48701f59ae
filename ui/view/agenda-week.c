/* A week: a column of hours for each day, under the events that take whole days. */

#include "view/agenda-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

/* Below this width, seven columns could not be read. */
#define NARROW 360
#define NARROW_DAYS 3
#define HEAD_LANES 3
#define SHOWN_HOURS 10
#define MAX_COLUMNS 16
/* A shorter event takes this much room, so that its title fits. */
#define LEAST_LENGTH (25 * LOAM_MINUTE)

/* The part of an event that is in one day. */
typedef struct {
  guint event;
  gint64 start, end;
  int column;
} Block;

static int
count_days (LoamAgendaSheet *self)
{
  return (int) ((self->end - self->first) / LOAM_DAY);
}

static double
day_width (LoamAgendaSheet *self)
{
  return (self->width - self->gutter) / count_days (self);
}

static double
x_of (LoamAgendaSheet *self, gint64 time)
{
  gint64 days = (time - self->first) / LOAM_DAY;

  return floor (self->gutter + (double) days * day_width (self));
}

static double
y_of (LoamAgendaSheet *self, gint64 since_midnight)
{
  return self->head + round ((double) since_midnight * self->unit / LOAM_HOUR) - self->scroll;
}

static double
names_height (LoamAgendaSheet *self)
{
  return self->line_height + 12;
}

static double
least_hour_height (LoamAgendaSheet *self)
{
  return 2 * self->line_height + 10;
}

static void
find_period (LoamAgendaSheet *self)
{
  gint64 today = loam_agenda_floor (loam_agenda_now (), LOAM_DAY), time = self->state.place.time;
  gint64 length = self->width > 0 && self->width < NARROW ? NARROW_DAYS * LOAM_DAY : LOAM_WEEK;

  self->first = length == LOAM_WEEK ? loam_agenda_week_start (time)
                                    : today + loam_agenda_floor (time - today, length);
  self->end = self->first + length;
}

/* ---- Events side by side ---- */

static GArray *
collect_blocks (LoamAgendaSheet *self, gint64 day)
{
  g_autoptr (GArray) events = loam_agenda_sheet_list (self, day, day + LOAM_DAY);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));

  for (guint i = 0; i < events->len; i++) {
    guint index = g_array_index (events, guint, i);
    const LoamAgendaEvent *event = loam_agenda_sheet_event (self, index);
    gint64 start = CLAMP (event->start - day, 0, LOAM_DAY - LEAST_LENGTH);
    Block block = { index, start, CLAMP (event->end - day, start + LEAST_LENGTH, LOAM_DAY) };

    if (!loam_agenda_event_is_long (event))
      g_array_append_val (blocks, block);
  }
  return blocks;
}

/* Gives each block the first column that is free, or max_columns if none is. Stops at the first
 * block that overlaps none before it, and answers how many those are. */
static guint
assign_columns (Block *blocks, guint count, int max_columns, gint64 *end)
{
  gint64 ends[MAX_COLUMNS + 1] = { 0 };
  guint n = 0;

  for (*end = blocks[0].end; n < count && blocks[n].start < *end; n++) {
    Block *block = &blocks[n];

    for (block->column = 0; block->column < max_columns && ends[block->column] > block->start;)
      block->column++;
    ends[block->column] = block->end;
    *end = MAX (*end, block->end);
  }
  return n;
}

/* A block widens until the next column that has something beside it. */
static int
find_right_edge (const Block *blocks, guint count, const Block *block, int n_columns)
{
  int edge = n_columns;

  for (guint i = 0; i < count; i++)
    if (blocks[i].column > block->column && blocks[i].start < block->end
        && blocks[i].end > block->start)
      edge = MIN (edge, blocks[i].column);
  return edge;
}

static void
add_block (LoamAgendaSheet *self, gint64 day, const Block *block, double left, double right)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, block->event);
  double top = y_of (self, block->start) + 1;
  LoamPiece piece = {
    LOAM_PIECE_BLOCK,
    LOAM_RECT (floor (left), top, floor (right) - floor (left) - 1,
               y_of (self, block->end) - top - 1),
    block->event,
    day,
    day,
    .has_start = event->start >= day,
    .has_end = event->end <= day + LOAM_DAY,
  };

  g_array_append_val (self->pieces, piece);
}

/* Blocks that have no column share one narrow piece at the side. */
static LoamPiece
count_hidden (LoamAgendaSheet *self, gint64 day, const Block *blocks, guint count, int max_columns)
{
  LoamPiece more = { LOAM_PIECE_MORE, .event = LOAM_NO_EVENT, .first_day = day, .last_day = day };
  double width = MIN (1.7 * self->line_height, day_width (self) / 2);
  gint64 start = LOAM_DAY, end = 0;

  for (guint i = 0; i < count; i++) {
    if (blocks[i].column == max_columns) {
      more.n_hidden++;
      start = MIN (start, blocks[i].start);
      end = MAX (end, blocks[i].end);
    }
  }
  if (more.n_hidden > 0)
    more.area = LOAM_RECT (x_of (self, day + LOAM_DAY) - width - 1, y_of (self, start) + 1, width,
                           y_of (self, end) - y_of (self, start) - 2);
  return more;
}

static void
add_cluster (LoamAgendaSheet *self, gint64 day, const Block *blocks, guint count, int max_columns)
{
  LoamPiece more = count_hidden (self, day, blocks, count, max_columns);
  double left = x_of (self, day) + 2;
  double width = x_of (self, day + LOAM_DAY) - left - more.area.size.width - 1;
  int n_columns = 1;

  for (guint i = 0; i < count; i++)
    n_columns = MAX (n_columns, MIN (blocks[i].column + 1, max_columns));
  for (guint i = 0; i < count; i++)
    if (blocks[i].column < max_columns)
      add_block (self, day, &blocks[i], left + width * blocks[i].column / n_columns,
                 left + width * find_right_edge (blocks, count, &blocks[i], n_columns) / n_columns);
  /* The event that the user is at is never hidden, and covers the others if it must. */
  for (guint i = 0; i < count; i++)
    if (blocks[i].column == max_columns && blocks[i].event == self->current)
      add_block (self, day, &blocks[i], left, left + width);
  if (more.n_hidden > 0)
    g_array_append_val (self->pieces, more);
}

static void
lay_out_day (LoamAgendaSheet *self, gint64 day)
{
  g_autoptr (GArray) blocks = collect_blocks (self, day);
  int max_columns = (int) CLAMP (day_width (self) / (1.7 * self->line_height), 2, MAX_COLUMNS);

  for (guint i = 0, count; i < blocks->len; i += count) {
    Block *first = &g_array_index (blocks, Block, i);
    int n_columns = max_columns;
    gint64 end;

    count = assign_columns (first, blocks->len - i, n_columns, &end);
    if (count_hidden (self, day, first, count, n_columns).n_hidden > 0)
      assign_columns (first, count, --n_columns, &end);
    add_cluster (self, day, first, count, n_columns);
  }
}

static char *
name_hour (int hour)
{
  g_autofree char *evening = loam_agenda_show_time (20 * LOAM_HOUR, LOAM_SHOW_TIME);
  GString *name = g_string_new (NULL);
  g_autofree char *time = loam_agenda_show_time (hour * LOAM_HOUR, LOAM_SHOW_TIME);

  /* "8 PM" says as much as "8:00 PM". */
  g_string_assign (name, time);
  if (!strstr (evening, "20"))
    g_string_replace (name, ":00", "", 1);
  return g_string_free (name, FALSE);
}

static void
lay_out (LoamAgendaSheet *self)
{
  g_autofree char *widest = name_hour (10);
  double lane_height = self->line_height + 4;
  int n_lanes;

  self->gutter = loam_agenda_text_width (self, widest) + 10;
  n_lanes = loam_agenda_lay_out_lanes (
      self, &(LoamLanes){ self->first, count_days (self), self->gutter, names_height (self),
                          day_width (self), lane_height, HEAD_LANES, .is_head = TRUE });
  /* The hours must not shift while an event is dragged among them. */
  if (!self->edit.grip || !self->edit.by_pointer || self->press.piece.is_in_head)
    self->head = names_height (self) + n_lanes * lane_height + 2;
  self->unit = MAX (least_hour_height (self), floor (self->height / 16));
  self->full_height = self->head + 24 * self->unit;
  for (gint64 day = self->first; day < self->end; day += LOAM_DAY)
    lay_out_day (self, day);
}

/* ---- Painting ---- */

static void
paint_hour (LoamAgendaSheet *self, int hour)
{
  g_autofree char *name = name_hour (hour);
  double y = y_of (self, hour * LOAM_HOUR), top = y - self->line_height / 2;

  loam_agenda_rule (self, LOAM_RECT (self->gutter - 3, y, self->width, 1));
  if (top >= self->head && top + self->line_height <= self->height)
    loam_agenda_write (self, name, LOAM_RECT (0, top, self->gutter - 7, self->line_height),
                       loam_agenda_ink (self, 0.6f), LOAM_TEXT_AT_END);
}

static void
paint_now (LoamAgendaSheet *self)
{
  gint64 now = loam_agenda_now ();
  double x = x_of (self, now), y = y_of (self, now - loam_agenda_floor (now, LOAM_DAY));

  if (now < self->first || now >= self->end)
    return;
  loam_agenda_fill (self, LOAM_RECT (x, self->head, day_width (self), self->height), 0,
                    loam_agenda_accent (self, 0.05f));
  loam_agenda_fill (self, LOAM_RECT (x, y - 1, day_width (self), 2), 0,
                    loam_agenda_accent (self, 1));
  loam_agenda_fill (self, LOAM_RECT (x - 4, y - 4, 8, 8), 4, loam_agenda_accent (self, 1));
}

static void
paint_body (LoamAgendaSheet *self)
{
  for (int hour = 1; hour < 24; hour++)
    paint_hour (self, hour);
  for (gint64 day = self->first; day < self->end; day += LOAM_DAY)
    loam_agenda_rule (self, LOAM_RECT (x_of (self, day), self->head, 1, self->height));
  paint_now (self);
}

static void
paint_name (LoamAgendaSheet *self, gint64 day)
{
  g_autofree char *name = loam_agenda_show_time (day, LOAM_SHOW_WEEKDAY);
  double height = names_height (self), disc = self->line_height + 8;
  double width = MIN (loam_agenda_text_width (self, name) + 2, day_width (self) - disc);
  double x = x_of (self, day) + floor ((day_width (self) - width - disc) / 2);

  if (width < loam_agenda_text_width (self, name) && *name != '\0')
    *g_utf8_next_char (name) = '\0';
  loam_agenda_write (self, name, LOAM_RECT (x, 0, width, height), loam_agenda_ink (self, 0.65f),
                     LOAM_TEXT_CENTERED);
  loam_agenda_write_day (self, day, LOAM_RECT (x + width, 0, disc, height), 0.9f);
}

static void
paint_head (LoamAgendaSheet *self)
{
  for (gint64 day = self->first; day < self->end; day += LOAM_DAY) {
    paint_name (self, day);
    loam_agenda_rule (self, LOAM_RECT (x_of (self, day), names_height (self) - 3, 1,
                                       self->head - names_height (self) + 2));
  }
}

/* ---- Times and places ---- */

static gint64
time_at (LoamAgendaSheet *self, double x, double y)
{
  int day = (int) CLAMP ((x - self->gutter) / day_width (self), 0, count_days (self) - 1);
  double seconds = (y - self->head + self->scroll) / self->unit * LOAM_HOUR;

  return self->first + day * LOAM_DAY + (gint64) CLAMP (seconds, 0, LOAM_DAY - 1);
}

static graphene_rect_t
cursor_area (LoamAgendaSheet *self)
{
  gint64 slot = loam_agenda_floor (self->cursor, LOAM_HOUR / 2);

  return LOAM_RECT (x_of (self, slot), y_of (self, slot - loam_agenda_floor (slot, LOAM_DAY)),
                    day_width (self), self->unit / 2);
}

static gint64
step (LoamAgendaSheet *self, const LoamAgendaEvent *event, GtkOrientation orientation)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL || (event && loam_agenda_event_is_long (event)))
    return LOAM_DAY;
  return event ? LOAM_HOUR / 4 : LOAM_HOUR / 2;
}

static gint64
turn (LoamAgendaSheet *self, int pages)
{
  return self->state.place.time + pages * (self->end - self->first);
}

static char *
title (LoamAgendaSheet *self)
{
  return loam_agenda_name_months (self->first, self->end - 1);
}

static double
natural_height (LoamAgendaSheet *self)
{
  return names_height (self) + SHOWN_HOURS * least_hour_height (self);
}

/* To where the most events begin in sight, as near to the morning as may be. */
static double
first_scroll (LoamAgendaSheet *self)
{
  int shown = MAX ((int) ((self->height - self->head) / self->unit), 1), best = 8;
  guint starts[24] = { 0 }, most = 0;

  for (guint i = 0; i < self->events->len; i++) {
    const LoamAgendaEvent *event = loam_agenda_sheet_event (self, i);

    if (!loam_agenda_event_is_long (event) && event->start >= self->first
        && event->start < self->end)
      starts[(event->start - self->first) % LOAM_DAY / LOAM_HOUR]++;
  }
  for (int top = 0; top < 24; top++) {
    guint count = 0;

    for (int hour = top; hour < MIN (top + shown, 24); hour++)
      count += starts[hour];
    if (count > most || (count == most && ABS (top - 8) < ABS (best - 8))) {
      most = count;
      best = top;
    }
  }
  return best * self->unit - self->line_height / 2 - 2;
}

const LoamAgendaStyle loam_agenda_week = {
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
  first_scroll,
  N_ ("Previous Week"),
  N_ ("Next Week"),
};
