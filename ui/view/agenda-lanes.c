/* Stacking events in a row of days, as a month's weeks and the head of a week do. */

#include "view/agenda-sheet.h"

#define MAX_LANES 64
#define MARGIN 2

typedef struct {
  guint event;
  int first, last; /* Days of the row. */
  int lane;
} Bar;

gint64
loam_agenda_week_start (gint64 time)
{
  /* 1970 began on a Thursday. */
  gint64 offset = ((gint64) loam_locale_first_weekday () - G_DATE_THURSDAY) * LOAM_DAY;

  return loam_agenda_floor (time - offset, LOAM_WEEK) + offset;
}

gboolean
loam_agenda_is_weekend (gint64 time)
{
  gint64 since_thursday = (time - loam_agenda_floor (time, LOAM_WEEK)) / LOAM_DAY;

  return since_thursday == 2 || since_thursday == 3;
}

gboolean
loam_agenda_event_is_long (const LoamAgendaEvent *event)
{
  return event->is_all_day || event->end - event->start >= LOAM_DAY;
}

static guint
days_of (const Bar *bar)
{
  return (2u << bar->last) - (1u << bar->first);
}

/* Longer bars go on top. The sort is stable, so the events of one day stay in their order. */
static int
compare_bars (gconstpointer a, gconstpointer b)
{
  const Bar *one = a, *other = b;

  return (other->last - other->first) - (one->last - one->first);
}

static GArray *
collect_bars (LoamAgendaSheet *self, const LoamLanes *lanes)
{
  g_autoptr (GArray) events =
      loam_agenda_sheet_list (self, lanes->first, lanes->first + lanes->n_days * LOAM_DAY);
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (Bar));

  for (guint i = 0; i < events->len; i++) {
    guint index = g_array_index (events, guint, i);
    const LoamAgendaEvent *event = loam_agenda_sheet_event (self, index);
    Bar bar = { index, (int) (MAX (event->start - lanes->first, 0) / LOAM_DAY),
                (int) MIN ((loam_agenda_last_day (event) - lanes->first) / LOAM_DAY,
                           lanes->n_days - 1) };

    if (!lanes->is_head || loam_agenda_event_is_long (event))
      g_array_append_val (bars, bar);
  }
  g_array_sort (bars, compare_bars);
  return bars;
}

/* A bar with no room gets max_lanes. On a day with such a bar, the last lane is left for their
 * count. */
static void
assign_lanes (GArray *bars, int max_lanes)
{
  guint taken[MAX_LANES + 1] = { 0 };

  for (guint i = 0; i < bars->len; i++) {
    Bar *bar = &g_array_index (bars, Bar, i);

    for (bar->lane = 0; bar->lane < max_lanes && taken[bar->lane] & days_of (bar);)
      bar->lane++;
    taken[bar->lane] |= days_of (bar);
  }
  for (guint i = 0; i < bars->len; i++) {
    Bar *bar = &g_array_index (bars, Bar, i);

    if (bar->lane == max_lanes - 1 && taken[max_lanes] & days_of (bar))
      bar->lane = max_lanes;
  }
}

/* The event that the user is at is never hidden. */
static void
raise_current (LoamAgendaSheet *self, GArray *bars, int max_lanes)
{
  for (guint i = 0; i < bars->len; i++) {
    Bar bar = g_array_index (bars, Bar, i);

    if (bar.event == self->current && bar.lane == max_lanes) {
      g_array_prepend_val (g_array_remove_index (bars, i), bar);
      assign_lanes (bars, max_lanes);
      return;
    }
  }
}

static LoamPiece
make_piece (const LoamLanes *lanes, const Bar *bar)
{
  double left = (int) (lanes->x + bar->first * lanes->day_width) + 1 + MARGIN;
  double right = (int) (lanes->x + (bar->last + 1) * lanes->day_width) - MARGIN;

  return (LoamPiece){
    .kind = LOAM_PIECE_MORE,
    .area = LOAM_RECT (left, lanes->y + bar->lane * lanes->lane_height, right - left,
                       lanes->lane_height - 2),
    .event = bar->event,
    .first_day = lanes->first + bar->first * LOAM_DAY,
    .last_day = lanes->first + bar->last * LOAM_DAY,
    .is_in_head = lanes->is_head,
  };
}

static void
add_bar (LoamAgendaSheet *self, const LoamLanes *lanes, const Bar *bar)
{
  const LoamAgendaEvent *event = loam_agenda_sheet_event (self, bar->event);
  gboolean is_one_day = loam_agenda_last_day (event) <= event->start;
  LoamPiece piece = make_piece (lanes, bar);

  piece.kind = is_one_day && !loam_agenda_event_is_long (event) ? LOAM_PIECE_LINE : LOAM_PIECE_BAR;
  piece.has_start = event->start >= piece.first_day;
  piece.has_end = loam_agenda_last_day (event) == piece.last_day;
  g_array_append_val (self->pieces, piece);
}

static void
add_counts (LoamAgendaSheet *self, const LoamLanes *lanes, GArray *bars, int max_lanes)
{
  for (int day = 0; day < lanes->n_days; day++) {
    LoamPiece piece = make_piece (lanes, &(Bar){ LOAM_NO_EVENT, day, day, max_lanes - 1 });

    for (guint i = 0; i < bars->len; i++) {
      const Bar *bar = &g_array_index (bars, Bar, i);

      piece.n_hidden += bar->lane == max_lanes && days_of (bar) & (1u << day);
    }
    if (piece.n_hidden > 0)
      g_array_append_val (self->pieces, piece);
  }
}

int
loam_agenda_lay_out_lanes (LoamAgendaSheet *self, const LoamLanes *lanes)
{
  g_autoptr (GArray) bars = collect_bars (self, lanes);
  int max_lanes = CLAMP (lanes->max_lanes, 2, MAX_LANES), n_lanes = 0;

  assign_lanes (bars, max_lanes);
  raise_current (self, bars, max_lanes);
  for (guint i = 0; i < bars->len; i++) {
    const Bar *bar = &g_array_index (bars, Bar, i);

    n_lanes = MAX (n_lanes, MIN (bar->lane + 1, max_lanes));
    if (bar->lane < max_lanes)
      add_bar (self, lanes, bar);
  }
  add_counts (self, lanes, bars, max_lanes);
  return n_lanes;
}
