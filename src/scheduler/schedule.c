#include "scheduler/schedule.h"

#define DAY G_GINT64_CONSTANT (86400)
#define EVERY_DAY 127

/* In the year 2900: GLib knows zones' rules up to 2999. */
#define LATEST G_GINT64_CONSTANT (29348006400)
#define LONGEST_PERIOD (3660 * DAY)

/* GDate counts days from the year 1. */
#define JULIAN_DAY_OF_1970 719163

/* Clocks around the world differ by 26 hours at most. */
#define MOST_AHEAD (2 * DAY)

static const struct {
  const char *word;
  guint n_numbers;
  gint64 least, most; /* For the first number. */
} forms[] = {
  [LOAM_SCHEDULE_EVERY] = { "every", 1, 1, LONGEST_PERIOD },
  [LOAM_SCHEDULE_WEEKLY] = { "weekly", 2, 1, EVERY_DAY },
  [LOAM_SCHEDULE_MONTHLY] = { "monthly", 2, 1, 31 },
  [LOAM_SCHEDULE_ONCE] = { "once", 1, 1, LATEST },
  [LOAM_SCHEDULE_CHANGED] = { "changed", 0 },
};

LoamSchedule
loam_schedule_parse (const char *rule)
{
  g_auto (GStrv) words = g_strsplit (rule, " ", 4);

  for (gsize kind = LOAM_SCHEDULE_EVERY; kind < G_N_ELEMENTS (forms); kind++) {
    LoamSchedule schedule = { (LoamScheduleKind) kind };
    guint count = forms[kind].n_numbers;

    if (g_strv_length (words) == count + 1 && g_str_equal (words[0], forms[kind].word)
        && (count < 1
            || g_ascii_string_to_signed (words[1], 10, forms[kind].least, forms[kind].most,
                                         &schedule.value, NULL))
        && (count < 2
            || g_ascii_string_to_signed (words[2], 10, 0, DAY / 60 - 1, &schedule.minute, NULL)))
      return schedule;
  }
  return (LoamSchedule){ LOAM_SCHEDULE_NONE };
}

/* ---- Local clocks ---- */

static gint64
bounded (gint64 time)
{
  return CLAMP (time, 0, LATEST);
}

static gint64
offset_at (GTimeZone *zone, gint64 time)
{
  return g_time_zone_get_offset (zone,
                                 g_time_zone_find_interval (zone, G_TIME_TYPE_UNIVERSAL, time));
}

/* A reading that the clock shows twice means the first time, and one that it skips moves on by the
 * gap. In both cases that is what the earlier offset gives. */
static gint64
time_of_reading (GTimeZone *zone, gint64 reading)
{
  gint64 before = offset_at (zone, reading - DAY);
  gint64 after = offset_at (zone, reading + DAY);

  if (offset_at (zone, reading - before) != before && offset_at (zone, reading - after) == after)
    return reading - after;
  return reading - before;
}

static gboolean
follows_calendar (const LoamSchedule *schedule)
{
  return schedule->kind == LOAM_SCHEDULE_WEEKLY || schedule->kind == LOAM_SCHEDULE_MONTHLY;
}

static gboolean
falls_on (const LoamSchedule *schedule, gint64 day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, (guint32) (day + JULIAN_DAY_OF_1970));
  if (schedule->kind == LOAM_SCHEDULE_WEEKLY)
    return (schedule->value >> (g_date_get_weekday (&date) - G_DATE_MONDAY) & 1) != 0;

  gint64 last = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));

  return g_date_get_day (&date) == MIN (schedule->value, last);
}

static gint64
next_reading (const LoamSchedule *schedule, gint64 cursor)
{
  gint64 day = cursor / DAY;

  while (day * DAY + schedule->minute * 60 <= cursor || !falls_on (schedule, day))
    day++;
  return day * DAY + schedule->minute * 60;
}

/* ---- Cursors ---- */

gint64
loam_schedule_next (const LoamSchedule *schedule, gint64 cursor, GTimeZone *zone)
{
  gint64 next = LOAM_NEVER;

  cursor = bounded (cursor);
  if (follows_calendar (schedule))
    next = time_of_reading (zone, next_reading (schedule, cursor));
  else if (schedule->kind == LOAM_SCHEDULE_EVERY)
    next = cursor + schedule->value;
  else if (schedule->kind == LOAM_SCHEDULE_ONCE && cursor < schedule->value)
    next = schedule->value;
  return next <= LATEST - MOST_AHEAD ? next : LOAM_NEVER;
}

gint64
loam_schedule_advance (const LoamSchedule *schedule, gint64 *cursor, gint64 time, GTimeZone *zone)
{
  gint64 count = 0;

  time = MIN (time, LATEST - MOST_AHEAD);
  *cursor = bounded (*cursor);
  if (schedule->kind == LOAM_SCHEDULE_EVERY) {
    count = MAX (time - *cursor, 0) / schedule->value;
    *cursor += count * schedule->value;
  }
  for (; loam_schedule_next (schedule, *cursor, zone) <= time; count++)
    *cursor = follows_calendar (schedule) ? next_reading (schedule, *cursor) : schedule->value;
  return count;
}

gint64
loam_schedule_begin (const LoamSchedule *schedule, gint64 time, GTimeZone *zone)
{
  /* A time that has passed already is overdue, and not dropped. */
  if (schedule->kind == LOAM_SCHEDULE_ONCE)
    return schedule->value - 1;
  if (!follows_calendar (schedule))
    return time;

  gint64 cursor = time + offset_at (zone, bounded (time));

  /* In an hour that is repeated, a later reading may have been shown before. */
  loam_schedule_advance (schedule, &cursor, time, zone);
  return cursor;
}

gint64
loam_schedule_correct (const LoamSchedule *schedule, gint64 cursor, gint64 now, GTimeZone *zone)
{
  gboolean is_too_far = follows_calendar (schedule)
                            ? cursor > now + MOST_AHEAD
                            : schedule->kind == LOAM_SCHEDULE_EVERY
                                  && cursor > now + MIN (schedule->value, MOST_AHEAD);

  return is_too_far ? loam_schedule_begin (schedule, now, zone) : cursor;
}

/* ---- Words ---- */

char *
loam_schedule_format_time (gint64 time, GTimeZone *zone)
{
  g_autoptr (GDateTime) universal = g_date_time_new_from_unix_utc (bounded (time));
  g_autoptr (GDateTime) local = g_date_time_to_timezone (universal, zone);

  return g_date_time_format (local, "%a %-d %b %Y, %R");
}

static void
append_period (GString *out, gint64 seconds)
{
  static const struct {
    const char *name;
    gint64 length;
  } units[] = { { "hour", 3600 }, { "minute", 60 }, { "second", 1 } };
  gsize i = 0;

  while (seconds % units[i].length != 0)
    i++;
  if (seconds == units[i].length)
    g_string_append_printf (out, "Every %s", units[i].name);
  else
    g_string_append_printf (out, "Every %" G_GINT64_FORMAT " %ss", seconds / units[i].length,
                            units[i].name);
}

static void
append_days (GString *out, gint64 days)
{
  static const char *const names[] = { "Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday" };
  static const gint64 weekdays = 31;

  if (days == EVERY_DAY || days == weekdays) {
    g_string_append (out, days == EVERY_DAY ? "Every day" : "Every weekday");
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if ((days >> i & 1) != 0) {
      const char *joint = days >> (i + 1) == 0 ? " and " : ", ";

      g_string_append_printf (out, "%s%s", out->len == 0 ? "Every " : joint, names[i]);
    }
}

static void
append_day_of_month (GString *out, int day)
{
  static const char *const endings[] = { "th", "st", "nd", "rd" };

  if (day == 31)
    g_string_append (out, "On the last day of each month");
  else
    g_string_append_printf (out, "On the %d%s of each month", day,
                            endings[day % 10 <= 3 && day / 10 != 1 ? day % 10 : 0]);
}

char *
loam_schedule_describe (const LoamSchedule *schedule, GTimeZone *zone)
{
  GString *out = g_string_new (NULL);
  g_autofree char *time = NULL;

  switch (schedule->kind) {
  case LOAM_SCHEDULE_EVERY:
    append_period (out, schedule->value);
    break;
  case LOAM_SCHEDULE_WEEKLY:
    append_days (out, schedule->value);
    break;
  case LOAM_SCHEDULE_MONTHLY:
    append_day_of_month (out, (int) schedule->value);
    break;
  case LOAM_SCHEDULE_ONCE:
    time = loam_schedule_format_time (schedule->value, zone);
    g_string_append_printf (out, "Once, on %s", time);
    break;
  case LOAM_SCHEDULE_CHANGED:
    g_string_append (out, "When a card changes");
    break;
  case LOAM_SCHEDULE_NONE:
  default:
    break;
  }
  if (follows_calendar (schedule))
    g_string_append_printf (out, " at %02d:%02d", (int) schedule->minute / 60,
                            (int) schedule->minute % 60);
  return g_string_free (out, FALSE);
}
