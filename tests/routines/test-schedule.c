/* The arithmetic of schedules, and routines in a world that stays open while its clock jumps. */
#include "routines/schedule.h"
#include "runtime/runtime.h"

static gint64
parse (const char *text)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (text, NULL);

  return g_date_time_to_unix (time);
}

/* The times end in NULL. */
static void
check (const char *rule, const char *zone_name, const char *start, const char *const *times)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_name);
  LoamSchedule schedule = loam_schedule_parse (rule);
  gint64 cursor = loam_schedule_begin (&schedule, parse (start), zone);

  for (; *times; times++) {
    gint64 time = parse (*times);

    g_assert_cmpint (loam_schedule_next (&schedule, cursor, zone), ==, time);
    g_assert_cmpint (loam_schedule_advance (&schedule, &cursor, time - 1, zone), ==, 0);
    g_assert_cmpint (loam_schedule_advance (&schedule, &cursor, time, zone), ==, 1);
  }
}

#define CHECK(rule, zone, start, ...)                                                              \
  check (rule, zone, start, (const char *const[]){ __VA_ARGS__, NULL })

static void
test_summer_time_begins (void)
{
  CHECK ("weekly 127 150", "Europe/Berlin", "2030-03-30T00:00:00Z", "2030-03-30T02:30:00+01",
         "2030-03-31T03:30:00+02", "2030-04-01T02:30:00+02");
  CHECK ("weekly 127 420", "America/New_York", "2030-03-09T00:00:00Z", "2030-03-09T07:00:00-05",
         "2030-03-10T07:00:00-04");
  CHECK ("every 3600", "Europe/Berlin", "2030-03-31T00:30:00+01", "2030-03-31T01:30:00+01",
         "2030-03-31T03:30:00+02");
}

static void
test_summer_time_ends (void)
{
  CHECK ("weekly 127 150", "Europe/Berlin", "2030-10-26T12:00:00Z", "2030-10-27T02:30:00+02",
         "2030-10-28T02:30:00+01");
  CHECK ("weekly 127 150", "Europe/Berlin", "2030-10-27T02:10:00+01", "2030-10-28T02:30:00+01");
  CHECK ("every 3600", "Europe/Berlin", "2030-10-27T01:30:00+02", "2030-10-27T02:30:00+02",
         "2030-10-27T02:30:00+01");
}

static void
test_short_months (void)
{
  CHECK ("monthly 31 540", "UTC", "2032-01-31T09:00:00Z", "2032-02-29T09:00:00Z",
         "2032-03-31T09:00:00Z", "2032-04-30T09:00:00Z");
  CHECK ("monthly 30 0", "UTC", "2030-02-01T00:00:00Z", "2030-02-28T00:00:00Z",
         "2030-03-30T00:00:00Z");
}

static void
test_days_of_the_week (void)
{
  CHECK ("weekly 17 0", "Pacific/Auckland", "2030-01-01T00:00:00Z", "2030-01-04T00:00:00+13",
         "2030-01-07T00:00:00+13", "2030-01-11T00:00:00+13");
}

static void
test_every_day_comes_once (void)
{
  static const char *const names[] = { "Europe/Lisbon", "America/Santiago", "Australia/Lord_Howe" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (gint64 minute = 0; minute < 1440; minute += 45) {
      g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (names[i]);
      LoamSchedule schedule = { LOAM_SCHEDULE_WEEKLY, 127, minute };
      gint64 cursor = loam_schedule_begin (&schedule, parse ("2030-01-01T00:00:00Z"), zone);
      gint64 count = 0;

      for (gint64 now = parse ("2030-01-01T00:00:00Z"), end = parse ("2031-01-01T00:00:00Z");
           now <= end; now += 3600)
        count += loam_schedule_advance (&schedule, &cursor, now, zone);
      g_assert_cmpint (count, ==, 365);
    }
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "every 60", "Every minute" },
    { "every 5400", "Every 90 minutes" },
    { "weekly 31 485", "Every weekday at 08:05" },
    { "weekly 81 0", "Every Monday, Friday and Sunday at 00:00" },
    { "monthly 22 60", "On the 22nd of each month at 01:00" },
    { "monthly 12 60", "On the 12th of each month at 01:00" },
    { "", "" },
    { "every 0", "" },
    { "weekly 0 0", "" },
    { "monthly 1 1440", "" },
  };
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    LoamSchedule schedule = loam_schedule_parse (cases[i][0]);
    g_autofree char *words = loam_schedule_describe (&schedule, zone);

    g_assert_cmpstr (words, ==, cases[i][1]);
  }
}

/* ---- In an open world ---- */

static void
settle (LoamRuntime *runtime)
{
  while (g_main_context_iteration (NULL, loam_world_is_busy (runtime->world)))
    continue;
}

static void
expect (LoamRuntime *runtime, const char *code, const char *printed)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, code);
  LoamJobOptions options = { .kind = LOAM_JOB_TYPED, .action = action, .print = TRUE };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (runtime->world, &options, code);

  loam_job_start (job, NULL, NULL);
  settle (runtime);
  g_assert_cmpstr (loam_job_get_printed (job), ==, printed);
}

static void
jump (LoamRuntime *runtime, const char *time)
{
  st_clock_set (parse (time) * G_USEC_PER_SEC);
  loam_routines_note_clock (runtime->routines);
  settle (runtime);
}

static LoamRuntime *
open_with_routine (const char *body)
{
  LoamRuntime *runtime = loam_runtime_open (NULL, LOAM_WORLD_TIMERS, NULL);
  g_autofree char *code = g_strdup_printf (
      "| job | job := AgentAutomation subclass: #Job. job compile: 'run %s'."
      "Smalltalk at: #J put: (job new schedule: (AgentSchedule everyHours: 1); resume). J status",
      body);

  jump (runtime, "2030-01-01T00:00:00Z");
  expect (runtime, code, "#active");
  return runtime;
}

#define OUTCOMES "J history collect: [ :each | each outcome ]"

static void
test_sleep_and_a_clock_set_back (void)
{
  g_autoptr (LoamRuntime) runtime = open_with_routine ("");

  jump (runtime, "2030-01-01T09:30:00Z");
  expect (runtime, OUTCOMES, "#(#missed #succeeded)");
  jump (runtime, "2030-01-01T08:45:00Z");
  jump (runtime, "2030-01-01T09:15:00Z");
  expect (runtime, "{ J history size. J nextRun asUTC hour }", "#(2 10)");
}

static void
test_the_alarm_rings (void)
{
  g_autoptr (LoamRuntime) runtime = open_with_routine ("");
  gint64 due = loam_routines_get_state (runtime->routines, 1).next_run;

  st_clock_set (due * G_USEC_PER_SEC - 50 * G_TIME_SPAN_MILLISECOND);
  loam_routines_note_clock (runtime->routines);
  while (loam_routines_get_state (runtime->routines, 1).next_run == due)
    g_main_context_iteration (NULL, TRUE);
  settle (runtime);
  expect (runtime, OUTCOMES, "#(#succeeded)");
}

static void
test_deleting_stops_a_run (void)
{
  g_autoptr (LoamRuntime) runtime =
      open_with_routine ("Smalltalk at: #X put: 1. Semaphore new wait");

  jump (runtime, "2030-01-01T01:00:30Z");
  g_assert_cmpint (loam_routines_get_state (runtime->routines, 1).activity, ==,
                   LOAM_ROUTINE_RUNNING);
  jump (runtime, "2030-01-01T02:00:30Z");
  expect (runtime, "J delete. J history size", "0");
  expect (runtime, "Smalltalk includesKey: #X", "false");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/summer-time-begins", test_summer_time_begins);
  g_test_add_func ("/schedule/summer-time-ends", test_summer_time_ends);
  g_test_add_func ("/schedule/short-months", test_short_months);
  g_test_add_func ("/schedule/days-of-the-week", test_days_of_the_week);
  g_test_add_func ("/schedule/every-day-comes-once", test_every_day_comes_once);
  g_test_add_func ("/schedule/words", test_words);
  g_test_add_func ("/routines/sleep-and-a-clock-set-back", test_sleep_and_a_clock_set_back);
  g_test_add_func ("/routines/the-alarm-rings", test_the_alarm_rings);
  g_test_add_func ("/routines/deleting-stops-a-run", test_deleting_stops_a_run);
  return g_test_run ();
}
