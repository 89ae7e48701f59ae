/* A job's life: its start, each of its turns, and its end.
 *
 * A turn lasts until the process ends or waits, and is committed then, since other jobs may run
 * next. So a job that fails after waiting needs two steps: the write log rolls back the current
 * turn, and history undoes the committed ones. */
#include "base/sources.h"
#include "world/edits.h"
#include "world/failure-messages.h"
#include "world/job-private.h"
#include "world/measuring.h"
#include "world/trust-private.h"

/* 0 is no limit. */
static const struct {
  gint64 turn;
  gint64 whole;
} limits[] = {
  [LOAM_JOB_TYPED] = { 0, 0 },
  [LOAM_JOB_EVALUATION] = { 10 * G_TIME_SPAN_SECOND, 120 * G_TIME_SPAN_SECOND },
  [LOAM_JOB_HANDLER] = { 2 * G_TIME_SPAN_SECOND, 0 },
  [LOAM_JOB_RENDER] = { 2 * G_TIME_SPAN_SECOND, 0 },
  [LOAM_JOB_BACKGROUND] = { 10 * G_TIME_SPAN_SECOND, 0 },
};

/* Forks that outlive typed code get a limit, because the user is no longer watching them. */
#define TYPED_FORK_TURN_LIMIT (60 * G_TIME_SPAN_SECOND)

/* ---- Ending ---- */

static void
end (LoamJob *job)
{
  job->state = JOB_ENDED;
  g_clear_pointer (&job->deadline_source, loam_stop_source);
  if (job->world->state == WORLD_LIVE)
    WORLD_TELL (job->world, ended, job);
  if (job->is_asynchronous)
    g_queue_push_tail (&job->world->scheduler->ended, loam_job_ref (job));
}

static void
take_back_earlier_turns (LoamJob *job)
{
  g_autoptr (GError) error = NULL;

  if (!loam_world_take_back (job->world, job->options.action, job->history_mark, &error))
    job->failure->not_undone = g_strdup_printf (
        "What it changed before it last waited is still in effect. %s", error->message);
}

/* Takes the failure. The turn, if there was one, has been rolled back. */
static void
fail (LoamJob *job, LoamFailure *failure)
{
  job->failure = failure;
  g_clear_pointer (&job->result, st_root_free);
  g_clear_pointer (&job->printed, g_free);
  g_array_set_size (job->cards, 0);
  job_kill_processes (job);
  if (job->has_committed)
    take_back_earlier_turns (job);
  end (job);
  g_cancellable_cancel (job->cancellable);
  job_note_turn_end (job, job->own, failure);
}

static LoamFailure *
deadline_failure (StProcess *process, gint64 limit)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *message = g_strdup_printf (
      "it did not finish within its time limit of %s s, and was stopped",
      g_ascii_formatd (seconds, sizeof seconds, "%g", (double) limit / G_TIME_SPAN_SECOND));

  return failure_new (process, ST_FAILURE_DEADLINE, "Deadline", message);
}

/* ---- Turns ---- */

static gint64
whole_limit (const LoamJob *job)
{
  return job->options.time_limit > 0 ? job->options.time_limit : limits[job->options.kind].whole;
}

static gint64
turn_limit (const LoamJob *job)
{
  if (job->options.kind == LOAM_JOB_TYPED && job->state == JOB_ENDED)
    return job->options.time_limit > 0 ? job->options.time_limit : TYPED_FORK_TURN_LIMIT;
  if (job->options.kind == LOAM_JOB_HANDLER && job->has_timer_limit)
    return limits[LOAM_JOB_BACKGROUND].turn;
  return limits[job->options.kind].turn;
}

/* Answers the failure, if it fails or pauses at one. */
static LoamFailure *
run_once (LoamJob *job, StProcess *process)
{
  Scheduler *scheduler = job->world->scheduler;
  gint64 limit = turn_limit (job);
  gint64 allowed = limit;

  if (job->state == JOB_RUNNING && job->deadline != 0 && job->n_holds == 0) {
    gint64 left = MAX (job->deadline - g_get_monotonic_time (), 1);

    if (allowed == 0 || left < allowed) {
      allowed = left;
      limit = whole_limit (job);
    }
  }

  scheduler->current = job;
  g_atomic_int_set (&scheduler->evaluating, job->options.kind == LOAM_JOB_EVALUATION);
  g_atomic_int_set (&scheduler->typing, job->options.kind == LOAM_JOB_TYPED);
  g_atomic_int_set (&scheduler->debugging,
                    job->is_debugged || (job->world->state & WORLD_PAUSED) != 0);
  StProcessState state = st_process_run (process, allowed);
  g_atomic_int_set (&scheduler->debugging, FALSE);
  g_atomic_int_set (&scheduler->evaluating, FALSE);
  g_atomic_int_set (&scheduler->typing, FALSE);
  scheduler->current = NULL;

  if (state != ST_PROCESS_FAILED
      && (state != ST_PROCESS_PAUSED
          || st_process_get_pause_reason (process) == ST_PAUSED_AFTER_STEP))
    return NULL;
  if (st_process_get_failure (process)->kind == ST_FAILURE_DEADLINE)
    return deadline_failure (process, limit);
  return failure_new_from_process (process);
}

/* Answers the failure, if any. The turn's time limit restarts after each pause in the debugger. */
static LoamFailure *
run_process (LoamJob *job, StProcess *process)
{
  LoamFailure *failure = trust_refuse_job (job->world, &job->options);

  if (!failure)
    failure = run_once (job, process);
  while (st_process_get_state (process) == ST_PROCESS_PAUSED) {
    g_autoptr (LoamFailure) cause = failure;

    if (!job_pause (job, process, cause))
      return failure_new_abandonment ();
    failure = run_once (job, process);
  }
  return failure;
}

static gboolean
has_finished (StProcess *process)
{
  return st_process_get_state (process) == ST_PROCESS_FINISHED;
}

static LoamFailure *
run_own_process (LoamJob *job)
{
  StVm *vm = job->world->vm;
  LoamFailure *failure = run_process (job, job->own);

  if (!failure && has_finished (job->own) && job->own == job->first) {
    job->result = st_root_new (vm, st_process_get_result (job->own));
    if (job->options.print) {
      st_process_unref (job->own);
      job->own = st_process_new_send (vm, st_root_get (job->result), "printString", NULL, 0);
      job_add_process (job, job->own);
      job_pass_on_pauses (job, job->own);
      scheduler_kill (job->world->scheduler, job->first);
      failure = run_process (job, job->own);
    }
  }
  if (!failure && has_finished (job->own) && job->options.print) {
    job->printed = st_string_dup (st_process_get_result (job->own));
    if (!job->printed)
      failure = failure_new (NULL, ST_FAILURE_ERROR, "Error",
                             "the result's printString did not answer a string");
  }
  return failure;
}

/* Holds notices back until the job succeeds, or a failing job would notify on every retry. */
static void
hold_notices (LoamJob *job)
{
  GArray *notices = job->world->notices;
  gsize count;

  if (!job->held_notices)
    job->held_notices = notice_array_new ();

  g_autofree Notice *recent = g_array_steal (notices, &count);

  g_array_append_vals (job->held_notices, recent, count);
  if (has_finished (job->own)) {
    g_autofree Notice *all = g_array_steal (job->held_notices, &count);

    g_array_append_vals (notices, all, count);
  }
}

/* Answers the failure, if it cannot be saved. */
static LoamFailure *
commit (LoamJob *job)
{
  LoamWorld *world = job->world;
  gboolean changed = world_has_changes (world);
  gboolean may_yet_fail =
      changed && job->options.action && job->state == JOB_RUNNING && !has_finished (job->own);
  g_autoptr (GError) error = NULL;

  if (world->state != WORLD_LIVE)
    return NULL;
  if (changed
      && (job->options.kind == LOAM_JOB_EVALUATION || job->options.kind == LOAM_JOB_TYPED)) {
    world_add_touched_cards (world, job->cards);
    measuring_note_changes (world, job->cards);
  }
  if (may_yet_fail && !job->has_committed)
    job->history_mark = loam_history_mark (world->store);
  if (job->options.holds_notices && job->state == JOB_RUNNING)
    hold_notices (job);
  if (!world_commit (world, &job->options, &error))
    return failure_new (NULL, ST_FAILURE_ERROR, "NotSaved", error->message);
  job->has_committed |= may_yet_fail;
  return NULL;
}

static void
take_own_turn (LoamJob *job)
{
  LoamWorld *world = job->world;
  Mark mark = world_mark (world);
  LoamFailure *failure = run_own_process (job);
  gboolean goes_on = !failure && !has_finished (job->own);

  if (goes_on && !job->is_asynchronous && !loam_world_in_trial (world))
    failure = failure_new (job->own, ST_FAILURE_ERROR, "CannotWait",
                           "this code has to finish at once, and cannot wait");
  if (!failure && job->options.kind == LOAM_JOB_RENDER)
    job_judge_render_writes (job, &mark);
  if (!failure)
    failure = commit (job);

  if (failure) {
    job_note_failure (job, job->own, failure);
    world_roll_back (world, &mark);
    fail (job, failure);
    return;
  }
  if (!goes_on || !job->is_asynchronous) {
    scheduler_kill (world->scheduler, job->own);
    end (job);
  }
  job_note_turn_end (job, job->own, NULL);
}

/* A failing fork loses only its current turn, because it may have been running for days. */
static void
take_fork_turn (LoamJob *job, StProcess *process)
{
  LoamWorld *world = job->world;
  Mark mark = world_mark (world);
  g_autoptr (LoamFailure) failure = run_process (job, process);

  if (!failure)
    failure = commit (job);
  if (failure) {
    job_note_failure (job, process, failure);
    world_roll_back (world, &mark);
  }
  if (failure || has_finished (process))
    scheduler_kill (world->scheduler, process);
  job_note_turn_end (job, process, failure);
  if (failure && !failure_is_abandonment (failure)) {
    WORLD_TELL (world, failed, job->options.action, job->options.card, failure);
    failure_messages_post_for_fork (job, failure);
  }
}

/* Holds references, because the turn may end the process and so release its job. */
void
job_take_turn (StProcess *ready)
{
  g_autoptr (StProcess) process = st_process_ref (ready);
  g_autoptr (LoamJob) job = loam_job_ref (st_process_get_data (process));

  if (process == job->own)
    take_own_turn (job);
  else
    take_fork_turn (job, process);
}

/* ---- Starting and stopping ---- */

static gboolean
begin (LoamJob *job)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (job->state == JOB_NEW, FALSE);

  job->state = JOB_RUNNING;
  if (whole_limit (job) > 0)
    job->deadline = g_get_monotonic_time () + whole_limit (job);
  job->first = job_new_first_process (job, &error);
  if (!job->first) {
    LoamFailure *failure = failure_new (NULL, ST_FAILURE_ERROR, "SyntaxError", error->message);

    failure->place = st_error_get_place (error, NULL);
    fail (job, failure);
    return FALSE;
  }
  job->own = st_process_ref (job->first);
  job_add_process (job, job->own);
  job_offer_to_debugger (job);
  return TRUE;
}

static gboolean
on_deadline (gpointer data)
{
  g_autoptr (LoamJob) job = loam_job_ref (data);
  LoamFailure *failure = deadline_failure (job->own, whole_limit (job));

  job_note_failure (job, job->own, failure);
  fail (job, failure);
  return G_SOURCE_REMOVE;
}

void
loam_job_start (LoamJob *job, LoamJobFunc done, gpointer data)
{
  g_return_if_fail (!loam_world_in_trial (job->world));

  job->is_asynchronous = TRUE;
  job->done = done;
  job->done_data = data;
  if (!begin (job) || job->deadline == 0 || job->is_debugged)
    return;
  job->deadline_source = g_timeout_source_new (G_MAXINT);
  g_source_set_ready_time (job->deadline_source, job->deadline);
  loam_start_source (job->deadline_source, on_deadline, job, job->world->context);
}

void
loam_job_hold_clock (LoamJob *job, gboolean hold)
{
  if (hold && job->n_holds++ == 0)
    job->held_since = g_get_monotonic_time ();
  else if (!hold && --job->n_holds == 0 && job->deadline != 0)
    job->deadline += g_get_monotonic_time () - job->held_since;
  if (job->deadline_source)
    g_source_set_ready_time (job->deadline_source, job->n_holds > 0 ? -1 : job->deadline);
}

void
job_start_at_once (LoamJob *job)
{
  loam_job_start (job, NULL, NULL);
  if (job->state == JOB_RUNNING)
    take_own_turn (job);
}

gboolean
loam_job_run (LoamJob *job)
{
  g_return_val_if_fail (!job->world->scheduler->current, FALSE);

  if (begin (job))
    take_own_turn (job);
  return !job->failure;
}

void
loam_job_stop (LoamJob *job)
{
  g_autoptr (LoamJob) held = loam_job_ref (job);

  if (held->state == JOB_ENDED) {
    job_kill_processes (held);
    g_cancellable_cancel (held->cancellable);
  } else {
    fail (held, failure_new (held->own, ST_FAILURE_STOPPED, "Stopped", "it was stopped"));
  }
}

void
loam_job_abandon (LoamJob *job)
{
  if (job->state == JOB_RUNNING)
    fail (job, failure_new (job->own, ST_FAILURE_ERROR, "Deadlock",
                            "it waits for a signal, and no process is left to send one"));
}

void
loam_job_abandon_process (LoamJob *job, StProcess *process)
{
  g_autoptr (LoamFailure) failure = failure_new_abandonment ();

  if (job->state == JOB_RUNNING && loam_job_is_own_process (job, process)) {
    fail (job, g_steal_pointer (&failure));
  } else {
    scheduler_kill (job->world->scheduler, process);
    job_note_turn_end (job, process, failure);
  }
}
