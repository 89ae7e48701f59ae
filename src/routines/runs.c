/* One run of a routine, from noting that it begins to recording how it ended. */
#include "routines/routines-private.h"

#include "world/edits.h"
#include "world/failure-words.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define MAX_FAILURES 5

/* In seconds. It doubles with each failure in a row. */
#define FIRST_BACK_OFF 120
/* A run that starts this long after its time was missed. */
#define GRACE 60
/* One that starts this late may be due to a wrong clock. */
#define JUMP (2 * G_GINT64_CONSTANT (86400))
/* A run whose beginning cannot be saved, as on a full disk, stays due. */
#define RETRY_DELAY 30

static gboolean
record (Routine *routine, const LoamRunEntry *entry)
{
  LoamRoutines *routines = routine->routines;
  gboolean saved = loam_run_log_save (&routine->log, routines->store, entry);

  if (saved && entry && routines->listener)
    routines->listener->recorded (routine->log.card, entry, routines->listener_data);
  return saved;
}

/* ---- Ending ---- */

/* Outside history, so that neither the message nor the pause conflicts with an undo. */
/* The cause is either a failure, or words about the network. */
static void
post_failure_message (Routine *routine, const LoamFailure *failure, const char *trouble)
{
  LoamWorld *world = routine->routines->world;
  StVm *vm = loam_world_get_vm (world);
  g_autofree char *title = loam_world_card_title (world, routine->log.card);
  gboolean pauses = routine->log.n_failures >= MAX_FAILURES && routine->plan.is_active;
  g_autofree char *text =
      pauses ? g_strdup_printf (ngettext ("“%s” is paused, because it failed %d time in a row.",
                                          "“%s” is paused, because it failed %d times in a row.",
                                          MAX_FAILURES),
                                title, MAX_FAILURES)
             : g_strdup_printf (_ ("“%s” failed."), title);
  g_autofree char *whole = g_strjoin (" ", text, trouble, NULL);
  LoamCardInfo card;

  if (!loam_world_get_card (world, routine->log.card, &card))
    return;

  StValue args[] = { failure ? loam_failure_new_message (world, text, NULL, failure)
                             : st_string_new (vm, whole, -1),
                     card.object, st_bool (pauses) };
  g_autoptr (LoamJob) job = loam_job_new_class_send (
      world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND }, "AgentAutomation",
      "privateReport:about:pausing:", args, G_N_ELEMENTS (args));

  loam_job_run (job);
}

static void
count_failure (LoamRunLog *log)
{
  log->retry = (LoamRetry){ 0 };
  log->n_failures++;
  log->not_before = routines_now () + (FIRST_BACK_OFF << (MIN (log->n_failures, MAX_FAILURES) - 1));
  log->has_failed = TRUE;
}

static void
record_end (Routine *routine, LoamRunOutcome outcome, const char *text)
{
  gint64 elapsed = routine->began != 0 ? g_get_monotonic_time () - routine->began : 0;
  LoamRunEntry entry = { routine->log.started, elapsed / 1000, outcome, (char *) text };

  routine->log.started = 0;
  routine->free_since = routines_now ();
  record (routine, &entry);
}

static void
record_interruption (Routine *routine, const char *cause)
{
  LoamRunLog *log = &routine->log;
  gboolean repeats = log->was_due && !log->has_sent && routine->plan.is_active;
  const char *sequel = repeats         ? _ ("It had sent nothing, so it is still due.")
                       : log->has_sent ? _ ("It may have sent something, so it is not repeated.")
                                       : NULL;
  g_autofree char *text = g_strjoin (" ", cause, sequel, NULL);

  log->is_owed |= repeats;
  record_end (routine, LOAM_RUN_INTERRUPTED, text);
}

/* A run that was started by hand is not retried, and does not change the schedule. */
static void
record_network_failure (Routine *routine, const char *report)
{
  LoamRunLog *log = &routine->log;
  gboolean repeats = log->was_due && !log->has_sent;
  gboolean has_lasted = log->was_due && retries_plan (routine, repeats);
  g_autofree char *trouble = retries_describe_trouble (routine);
  const char *sequel = log->has_sent ? _ ("It may have sent something, so it is not repeated.")
                       : repeats     ? _ ("It will be tried again.")
                                     : NULL;
  g_autofree char *cause = g_strjoin (" ", trouble, sequel, NULL);
  /* The card shows the first line, beside the time of the next try. */
  g_autofree char *text =
      g_strjoin ("\n", repeats ? trouble : cause, report, repeats ? sequel : NULL, NULL);

  log->has_failed = TRUE;
  record_end (routine, LOAM_RUN_FAILED, text);
  if (!routine->is_borrowed && (!repeats || has_lasted))
    post_failure_message (routine, NULL, cause);
}

static void
record_outcome (Routine *routine, LoamJob *job)
{
  LoamFailure *failure = loam_job_get_failure (job);
  LoamRunLog *log = &routine->log;

  if (!failure) {
    g_autofree char *result = st_string_dup (loam_job_get_result (job));

    log->n_failures = log->not_before = 0;
    log->has_failed = FALSE;
    log->retry = (LoamRetry){ 0 };
    record_end (routine, LOAM_RUN_SUCCEEDED, result ? result : "");
  } else if (failure->cause.kind == ST_FAILURE_STOPPED) {
    /* The user stopped it, so do not repeat it until the world is next opened. */
    routine->owed_at = LOAM_NEVER;
    record_interruption (routine, _ ("It was stopped before it had finished."));
  } else if (retries_blames_network (routine, failure)) {
    g_autofree char *report = loam_failure_report (failure);

    record_network_failure (routine, report);
  } else {
    g_autofree char *report = loam_failure_report (failure);

    count_failure (log);
    record_end (routine, LOAM_RUN_FAILED, report);
    /* A run that is part of the caller's action reports to the caller instead. */
    if (!routine->is_borrowed)
      post_failure_message (routine, failure, NULL);
  }
}

static void
finish (Routine *routine)
{
  g_autoptr (LoamJob) job = g_steal_pointer (&routine->job);
  g_autoptr (StProcess) caller = g_steal_pointer (&routine->caller);

  g_ptr_array_remove (routine->routines->running, routine);
  g_clear_pointer (&routine->asked_host, g_free);
  g_clear_pointer (&routine->reloaded, g_array_unref);
  g_clear_pointer (&routine->awaiting_loads, st_process_unref);
  if (routine->is_borrowed)
    g_clear_pointer (&routine->action, loam_action_unref);
  record_outcome (routine, job);
  g_clear_slist (&routine->traffic.unanswered, NULL);
  if (caller)
    st_process_wake (caller, st_bool (!loam_job_get_failure (job)));
  routine_update (routine);
}

/* The routine is looked up again, because an interruption may have finished the run already. */
static void
on_ended (LoamJob *job, gpointer world)
{
  LoamRoutines *routines = loam_world_get_part (world, ROUTINES_PART);
  Routine *routine = routines ? routines_find (routines, loam_job_get_options (job)->card) : NULL;

  if (routine && routine->job == job)
    finish (routine);
}

void
run_interrupt (Routine *routine)
{
  if (!routine->job)
    return;
  loam_job_stop (routine->job);
  finish (routine);
}

/* An id from an imported log names some other action here, so this checks whose it is. */
static gboolean
was_action_of_run (Routine *routine)
{
  const LoamRunLog *log = &routine->log;
  LoamHistoryFilter filter = { .before = log->action + 1, .limit = 1 };
  g_autoptr (GPtrArray) entries = loam_history_list (routine->routines->store, &filter, NULL);
  const LoamHistoryEntry *entry = entries && entries->len > 0 ? entries->pdata[0] : NULL;

  return entry && entry->id == (guint64) log->action
         && g_str_equal (entry->actor, LOAM_ACTOR_ROUTINE)
         && entry->time / G_USEC_PER_SEC >= log->started;
}

void
run_recover (Routine *routine)
{
  const char *cause = _ ("Loam ended unexpectedly while it was running.");
  g_auto (LoamUndo) undo = { 0 };

  if (routine->log.started == 0)
    return;
  /* Do not undo a run that has sent something: that cannot be recalled, so keep the run's record of
   * it. */
  if (!routine->log.has_sent && routine->log.action != 0 && was_action_of_run (routine))
    loam_world_undo (routine->routines->world, routine->log.action, FALSE, &undo, NULL);
  /* Count it as a failure, so that a routine that crashes Loam ends up paused. */
  count_failure (&routine->log);
  record_interruption (routine, cause);
  post_failure_message (routine, NULL, cause);
  routine_update (routine);
}

/* ---- Under way ---- */

void
run_note_change (Routine *routine)
{
  gint64 action = (gint64) loam_action_get_id (routine->action);

  routine->has_left = !routine->is_on_canvas;
  if (routine->is_borrowed || routine->log.action == action)
    return;
  routine->log.action = action;
  record (routine, NULL);
}

void
run_note_sending (Routine *routine, LoamJob *job, const char *host, gboolean writes)
{
  gboolean is_news = loam_run_log_add_host (&routine->log, host);

  is_news |= writes && !routine->log.has_sent;
  routine->log.has_sent |= writes;
  routine->traffic.n_writes += writes;
  routine->traffic.unanswered = g_slist_prepend (routine->traffic.unanswered, job);
  routine->traffic.last_host = g_intern_string (host);
  if (is_news)
    record (routine, NULL);
}

void
run_note_reply (Routine *routine, LoamJob *job, const LoamReplyNews *news)
{
  /* A load may have sent its request before it became part of the run. */
  if (!g_slist_find (routine->traffic.unanswered, job))
    run_note_sending (routine, job, news->host, news->writes);
  routine->traffic.unanswered = g_slist_remove (routine->traffic.unanswered, job);
  if (news->writes && !news->was_sent && --routine->traffic.n_writes == 0)
    routine->log.has_sent = FALSE;
  retries_note_reply (routine, news);
}

/* ---- Beginning ---- */

static void
note_beginning (LoamRunLog *log, gboolean was_due)
{
  log->started = routines_now ();
  log->was_due = was_due;
  log->has_sent = FALSE;
  log->action = 0;
}

static LoamAction *
new_action (Routine *routine)
{
  g_autofree char *title = loam_world_card_title (routine->routines->world, routine->log.card);
  g_autofree char *summary = g_strdup_printf (_ ("Ran ‘%s’"), title);

  return loam_action_new (LOAM_ACTOR_ROUTINE, summary);
}

/* Takes the action that it is to borrow and the chain, either of which may be NULL. */
static void
launch (Routine *routine, LoamAction *borrowed, GArray *chain)
{
  LoamWorld *world = routine->routines->world;
  g_autoptr (GArray) no_selection = loam_ids_new ();
  LoamCardInfo card = { .object = ST_NIL };

  g_clear_pointer (&routine->action, loam_action_unref);
  g_clear_pointer (&routine->chain, g_array_unref);
  routine->is_borrowed = borrowed != NULL;
  routine->action = borrowed ? borrowed : new_action (routine);
  routine->chain = chain ? chain : loam_ids_new ();
  g_array_append_val (routine->chain, routine->log.card);
  routine->has_left = FALSE;
  routine->traffic = (RunTraffic){ 0 };
  routine->began = g_get_monotonic_time ();

  LoamJobOptions options = { .kind = LOAM_JOB_EVALUATION,
                             .action = routine->action,
                             .card = routine->log.card,
                             .selection = no_selection,
                             .holds_notices = TRUE };

  loam_world_get_card (world, routine->log.card, &card);
  routine->job = loam_job_new_send (world, &options, card.object, "privateRun", NULL, 0);
  g_ptr_array_add (routine->routines->running, routine);
  loam_job_start (routine->job, on_ended, world);
  routine_update (routine);
}

void
run_start_demanded (Routine *routine, Demand *demand)
{
  note_beginning (&routine->log, FALSE);
  record (routine, NULL);
  routine->caller = g_steal_pointer (&demand->caller);
  launch (routine, g_steal_pointer (&demand->action), g_steal_pointer (&demand->chain));
}

static char *
describe_missed (Routine *routine, gint64 count, gint64 first)
{
  g_autofree char *time = loam_schedule_format_time (first, routines_get_zone (routine->routines));

  if (routine->log.not_before > first && routines_now () - routine->log.not_before <= GRACE)
    return count == 1 ? g_strdup_printf (_ ("Missed the run of %s, while it was backing off after "
                                            "a failure. One run makes up for that."),
                                         time)
                      : g_strdup_printf (
                          ngettext ("Missed %" PRId64 " run from %s on, while it was backing off "
                                    "after a failure. One run makes up for that.",
                                    "Missed %" PRId64 " runs from %s on, while it was backing off "
                                    "after a failure. One run makes up for that.",
                                    count),
                          count, time);
  if (routine->free_since > first)
    return count == 1 ? g_strdup_printf (_ ("Missed the run of %s, while its last run was still "
                                            "going. One run makes up for that."),
                                         time)
                      : g_strdup_printf (
                          ngettext ("Missed %" PRId64 " run from %s on, while its last run was "
                                    "still going. One run makes up for that.",
                                    "Missed %" PRId64 " runs from %s on, while its last run was "
                                    "still going. One run makes up for that.",
                                    count),
                          count, time);
  return count == 1
             ? g_strdup_printf (_ ("Missed the run of %s, while Loam was closed or the computer "
                                   "was asleep. One run makes up for that."),
                                time)
             : g_strdup_printf (
                 ngettext ("Missed %" PRId64 " run from %s on, while Loam was closed or the "
                           "computer was asleep. One run makes up for that.",
                           "Missed %" PRId64 " runs from %s on, while Loam was closed or the "
                           "computer was asleep. One run makes up for that.",
                           count),
                 count, time);
}

/* In case the clock turns out to be wrong, this notes how far the schedule had really got. */
static void
note_clock (Routine *routine, gint64 cursor, gint64 first)
{
  LoamRunLog *log = &routine->log;
  gboolean is_simulated = routines_clock_is_simulated ();

  if ((is_simulated && !log->was_simulated) || routines_now () - first > JUMP)
    log->cursor_before_jump = cursor;
  else if (!is_simulated || log->since != routine->plan.since)
    log->cursor_before_jump = 0;
  log->was_simulated = is_simulated;
}

/* The cursor is saved before anything runs, so no crash can make an occurrence come twice. */
void
run_start_due (Routine *routine)
{
  GTimeZone *zone = routines_get_zone (routine->routines);
  LoamSchedule schedule = loam_schedule_parse (routine->plan.rule);
  LoamRunLog *log = &routine->log;
  LoamRunLog before = *log;
  gint64 now = routines_now ();
  gint64 cursor = routines_cursor (routine->routines, routine, &routine->plan);
  gint64 first = loam_schedule_next (&schedule, cursor, zone);

  note_clock (routine, cursor, first);

  gint64 on_time_from =
      now - MIN (GRACE, schedule.kind == LOAM_SCHEDULE_EVERY ? schedule.value : GRACE);
  gint64 n_missed = loam_schedule_advance (&schedule, &cursor, on_time_from, zone);
  g_autofree char *missed = n_missed > 0 ? describe_missed (routine, n_missed, first) : NULL;

  loam_schedule_advance (&schedule, &cursor, now, zone);
  log->since = routine->plan.since;
  log->cursor = cursor;
  log->last_due = now;
  log->is_owed = log->retry.is_offline = FALSE;
  log->retry.at = 0;
  note_beginning (log, TRUE);
  if (record (routine, missed ? &(LoamRunEntry){ first, 0, LOAM_RUN_MISSED, missed } : NULL)) {
    launch (routine, NULL, g_steal_pointer (&routine->owed_chain));
    return;
  }
  *log = before;
  log->not_before = now + RETRY_DELAY;
  routine->owed_at = LOAM_NEVER;
  routine_update (routine);
}
