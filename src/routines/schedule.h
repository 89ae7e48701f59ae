/* The arithmetic of schedules: pure functions of a rule, a time and a zone.
 *
 * A rule is one of these texts, in which MINUTE counts from local midnight:
 *
 *   every SECONDS | weekly DAYS MINUTE | monthly DAY MINUTE | once TIME | changed
 *
 * DAYS has a bit for each day from Monday, so 127 is daily. Times are in seconds since 1970.
 *
 * A cursor says how far a schedule has been dealt with. For weekly and monthly rules it is what the
 * local clock showed, and not an instant: each day's occurrence then comes exactly once, whatever
 * summer time or a journey does to the clock. For the others it is an instant. */
#pragma once

#include <glib.h>

#define LOAM_NEVER G_MAXINT64

typedef enum {
  LOAM_SCHEDULE_NONE,
  LOAM_SCHEDULE_EVERY,
  LOAM_SCHEDULE_WEEKLY,
  LOAM_SCHEDULE_MONTHLY,
  LOAM_SCHEDULE_ONCE,
  LOAM_SCHEDULE_CHANGED,
} LoamScheduleKind;

typedef struct {
  LoamScheduleKind kind;
  gint64 value; /* The rule's first number. */
  gint64 minute;
} LoamSchedule;

/* Of the kind NONE if the rule is malformed. */
LoamSchedule loam_schedule_parse (const char *rule);
/* "Every day at 07:00" */
char *loam_schedule_describe (const LoamSchedule *schedule, GTimeZone *zone);
char *loam_schedule_describe_translated (const LoamSchedule *schedule, GTimeZone *zone);

/* The cursor of a schedule that begins at that time. */
gint64 loam_schedule_begin (const LoamSchedule *schedule, gint64 time, GTimeZone *zone);
/* A cursor that is ahead of the clock keeps what has run from running again. But one that is too
 * far ahead was left by a clock that was wrong, and this brings it back. */
gint64 loam_schedule_correct (const LoamSchedule *schedule, gint64 cursor, gint64 now,
                              GTimeZone *zone);
/* The time of the first occurrence after the cursor, or LOAM_NEVER. */
gint64 loam_schedule_next (const LoamSchedule *schedule, gint64 cursor, GTimeZone *zone);
/* Moves the cursor past every occurrence up to that time, and answers how many there were. */
gint64 loam_schedule_advance (const LoamSchedule *schedule, gint64 *cursor, gint64 time,
                              GTimeZone *zone);

/* "Fri 25 Dec 2026, 07:00" */
char *loam_schedule_format_time (gint64 time, GTimeZone *zone);
