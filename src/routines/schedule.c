#include "routines/schedule.h"
#include "loam-locale.h"

#include <glib/gi18n.h>

#define DAY G_GINT64_CONSTANT (86400)
#define EVERY_DAY 127

/* In the year 2900: GLib knows zones' rules up to 2999. */
#define LATEST G_GINT64_CONSTANT (29348006400)
#define MAX_PERIOD_LENGTH (3660 * DAY)

/* GDate counts days from the year 1. */
#define JULIAN_DAY_OF_1970 719163

/* Clocks around the world differ by 26 hours at most. */
#define MAX_AHEAD (2 * DAY)

static const struct {
  const char *word;
  guint n_numbers;
  gint64 least, most; /* For the first number. */
} forms[] = {
  [LOAM_SCHEDULE_EVERY] = { "every", 1, 1, MAX_PERIOD_LENGTH },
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

/* A local time that occurs twice means the first occurrence, and one that is skipped moves forward
 * by the gap. The offset from before the change gives both results. */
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
  return next <= LATEST - MAX_AHEAD ? next : LOAM_NEVER;
}

gint64
loam_schedule_advance (const LoamSchedule *schedule, gint64 *cursor, gint64 time, GTimeZone *zone)
{
  gint64 count = 0;

  time = MIN (time, LATEST - MAX_AHEAD);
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
                            ? cursor > now + MAX_AHEAD
                            : schedule->kind == LOAM_SCHEDULE_EVERY
                                  && cursor > now + MIN (schedule->value, MAX_AHEAD);

  return is_too_far ? loam_schedule_begin (schedule, now, zone) : cursor;
}

/* ---- Words ---- */

/* A text domain that has no catalogue. NULL is the user's language. */
#define ENGLISH "loam-untranslated"

static const char *const day_names[] = { N_ ("Monday"),   N_ ("Tuesday"), N_ ("Wednesday"),
                                         N_ ("Thursday"), N_ ("Friday"),  N_ ("Saturday"),
                                         N_ ("Sunday") };

static char *
format_time (const char *domain, gint64 time, GTimeZone *zone)
{
  static const char *const months[] = { "Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                        "Jul", "Aug", "Sep", "Oct", "Nov", "Dec" };
  g_autoptr (GDateTime) universal = g_date_time_new_from_unix_utc (bounded (time));
  g_autoptr (GDateTime) local = g_date_time_to_timezone (universal, zone);

  if (!domain)
    return loam_locale_format_time (local, LOAM_SHOW_MOMENT);
  /* GLib would take the names from the locale. */
  return g_strdup_printf (
      "%.3s %d %.3s %d, %02d:%02d", day_names[g_date_time_get_day_of_week (local) - 1],
      g_date_time_get_day_of_month (local), months[g_date_time_get_month (local) - 1],
      g_date_time_get_year (local), g_date_time_get_hour (local), g_date_time_get_minute (local));
}

static char *
format_clock (const char *domain, int minute)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) minute * 60);

  return !domain ? loam_locale_format_time (time, LOAM_SHOW_TIME) : g_date_time_format (time, "%R");
}

char *
loam_schedule_format_time (gint64 time, GTimeZone *zone)
{
  return format_time (NULL, time, zone);
}

static char *
describe_period (const char *domain, int seconds)
{
  if (seconds % 3600 == 0)
    return seconds == 3600 ? g_strdup (dgettext (domain, "Every hour"))
                           : g_strdup_printf (dngettext (domain, "Every %d hour", "Every %d hours",
                                                         seconds / 3600),
                                              seconds / 3600);
  if (seconds % 60 == 0)
    return seconds == 60 ? g_strdup (dgettext (domain, "Every minute"))
                         : g_strdup_printf (dngettext (domain, "Every %d minute",
                                                       "Every %d minutes", seconds / 60),
                                            seconds / 60);
  return seconds == 1
             ? g_strdup (dgettext (domain, "Every second"))
             : g_strdup_printf (dngettext (domain, "Every %d second", "Every %d seconds", seconds),
                                seconds);
}

static char *
describe_days (const char *domain, gint64 days, const char *time)
{
  static const gint64 weekdays = 31;
  g_autoptr (GString) others = g_string_new (NULL);
  const char *last = NULL;

  if (days == EVERY_DAY)
    return g_strdup_printf (dgettext (domain, "Every day at %s"), time);
  if (days == weekdays)
    return g_strdup_printf (dgettext (domain, "Every weekday at %s"), time);
  for (gsize i = 0; i < G_N_ELEMENTS (day_names); i++)
    if ((days >> i & 1) != 0) {
      if (last)
        g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", last);
      last = dgettext (domain, day_names[i]);
    }
  if (others->len == 0)
    /* Translators: a day of the week, and a time. */
    return g_strdup_printf (dgettext (domain, "Every %s at %s"), last, time);
  /* Translators: one or more days of the week, one more, and a time. */
  return g_strdup_printf (dgettext (domain, "Every %s and %s at %s"), others->str, last, time);
}

static char *
describe_day_of_month (const char *domain, int day, const char *time)
{
  if (day == 31)
    return g_strdup_printf (dgettext (domain, "On the last day of each month at %s"), time);
  switch (day / 10 != 1 ? day % 10 : 0) {
  case 1:
    return g_strdup_printf (dgettext (domain, "On the %dst of each month at %s"), day, time);
  case 2:
    return g_strdup_printf (dgettext (domain, "On the %dnd of each month at %s"), day, time);
  case 3:
    return g_strdup_printf (dgettext (domain, "On the %drd of each month at %s"), day, time);
  default:
    return g_strdup_printf (dgettext (domain, "On the %dth of each month at %s"), day, time);
  }
}

static char *
describe (const char *domain, const LoamSchedule *schedule, GTimeZone *zone)
{
  g_autofree char *time = schedule->kind == LOAM_SCHEDULE_ONCE
                              ? format_time (domain, schedule->value, zone)
                              : format_clock (domain, (int) schedule->minute);

  switch (schedule->kind) {
  case LOAM_SCHEDULE_EVERY:
    return describe_period (domain, (int) schedule->value);
  case LOAM_SCHEDULE_WEEKLY:
    return describe_days (domain, schedule->value, time);
  case LOAM_SCHEDULE_MONTHLY:
    return describe_day_of_month (domain, (int) schedule->value, time);
  case LOAM_SCHEDULE_ONCE:
    return g_strdup_printf (dgettext (domain, "Once, on %s"), time);
  case LOAM_SCHEDULE_CHANGED:
    return g_strdup (dgettext (domain, "When a card changes"));
  case LOAM_SCHEDULE_NONE:
  default:
    return g_strdup ("");
  }
}

char *
loam_schedule_describe (const LoamSchedule *schedule, GTimeZone *zone)
{
  return describe (ENGLISH, schedule, zone);
}

char *
loam_schedule_describe_translated (const LoamSchedule *schedule, GTimeZone *zone)
{
  return describe (NULL, schedule, zone);
}
