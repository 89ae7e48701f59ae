/* Following one process at a time, from its start or its first pause to its end. Should another
 * pause while that one waits, the debugger follows the other, and comes back if the first pauses.
 */
#include "ide/debugger-private.h"

#include "base/sources.h"
#include "ide/summary.h"

#include <glib/gi18n.h>

/* ---- Showing ---- */

void
debugger_show (LoamDebugger *debugger, LoamStack *stack)
{
  g_clear_pointer (&debugger->shown, loam_stack_unref);
  debugger->shown = stack;
  debugger->host->show (stack, debugger->data);
}

void
debugger_set_replay (LoamDebugger *debugger, LoamReplay *replay)
{
  g_autoptr (LoamReplay) old = debugger->replay;

  debugger->replay = replay ? loam_replay_ref (replay) : NULL;
}

static LoamStack *
new_stack (LoamDebugger *debugger, LoamStackState state, const char *reason)
{
  const LoamReplay *replay = debugger->replay;

  if (replay)
    return loam_stack_new (state, loam_replay_get_card (replay), loam_replay_get_title (replay),
                           reason);
  return loam_stack_new (state, loam_job_get_options (debugger->job)->card, _ ("A forked process"),
                         reason);
}

static void
show_state (LoamDebugger *debugger, LoamStackState state, const char *reason)
{
  debugger_show (debugger, new_stack (debugger, state, reason));
}

static const char *
describe_pause (LoamDebugger *debugger)
{
  static const char *const causes[] = {
    [STOPPED_AFTER_STEP] = N_ ("The marked code runs next."),
    [STOPPED_AFTER_RESTART] = N_ ("The frame has begun again."),
    [STOPPED_AFTER_RESTART_WITH_WRITES] =
        N_ ("The frame has begun again. What was already changed is not undone."),
    [STOPPED_AFTER_STARTING_OVER] = N_ ("It has been rolled back, and begun again."),
  };

  switch (st_process_get_pause_reason (debugger->process)) {
  case ST_PAUSED_AT_HALT:
    return _ ("Stopped at a halt.");
  case ST_PAUSED_BY_INTERRUPT:
    return debugger->failure && debugger->failure->cause.kind == ST_FAILURE_DEADLINE
               ? _ ("It was still running at its time limit.")
               : _ ("Interrupted.");
  case ST_PAUSED_AT_ERROR:
  case ST_PAUSED_AFTER_STEP:
  default:
    return _ (causes[debugger->stop_cause]);
  }
}

void
debugger_show_pause (LoamDebugger *debugger)
{
  LoamStack *stack = new_stack (debugger, LOAM_STACK_PAUSED, describe_pause (debugger));
  StPauseReason reason = st_process_get_pause_reason (debugger->process);

  stack->can_go_on = st_process_can_go_on (debugger->process);
  stack->can_run_again = debugger->replay != NULL;
  stack->may_repeat_writes =
      reason == ST_PAUSED_AFTER_STEP && debugger->stop_cause == STOPPED_AFTER_RESTART_WITH_WRITES;
  loam_stack_read (stack, debugger->world, debugger->process);
  if (reason == ST_PAUSED_AT_ERROR)
    loam_stack_explain (stack, debugger->failure);
  else
    loam_stack_write_report (stack);
  debugger_show (debugger, stack);
}

gboolean
debugger_is_paused (LoamDebugger *debugger)
{
  return loam_world_is_paused (debugger->world) && debugger->verdict == VERDICT_NONE;
}

/* ---- Following ---- */

static void
let_go (LoamDebugger *debugger)
{
  g_clear_pointer (&debugger->process, st_process_unref);
  g_clear_pointer (&debugger->job, loam_job_unref);
  debugger->stop_cause = STOPPED_AFTER_STEP;
}

static void
follow (LoamDebugger *debugger, LoamJob *job, StProcess *process)
{
  g_autoptr (LoamReplay) replay = loam_job_is_own_process (job, process)
                                      ? loam_replay_new (debugger->world, debugger->routines, job)
                                      : NULL;

  debugger_set_replay (debugger, replay);
  if (job == debugger->job && process == debugger->process)
    return;
  let_go (debugger);
  debugger->job = loam_job_ref (job);
  debugger->process = st_process_ref (process);
  debugger->has_paused = debugger->has_edits = FALSE;
}

static gboolean
on_paused (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data)
{
  LoamDebugger *debugger = data;

  follow (debugger, job, process);
  debugger->has_paused = TRUE;
  debugger->failure = failure;
  debugger->verdict = VERDICT_NONE;
  debugger_show_pause (debugger);
  while (debugger->verdict == VERDICT_NONE)
    if (!debugger->host->serve (debugger->data))
      debugger->verdict = VERDICT_ABANDON;
  debugger->failure = NULL;
  show_state (debugger, LOAM_STACK_RUNNING, _ ("Running…"));
  return debugger->verdict == VERDICT_GO_ON;
}

static void
on_edited (gpointer data)
{
  LoamDebugger *debugger = data;

  debugger->has_edits = TRUE;
  debugger->host->edited (debugger->data);
  debugger_show_pause (debugger);
}

static char *
describe_success (LoamDebugger *debugger)
{
  LoamJob *job = debugger->job;

  if (!loam_job_get_selector (job) && loam_job_is_own_process (job, debugger->process)) {
    g_autofree char *result =
        loam_summarize (debugger->world, loam_job_get_result (job), &(LoamSummaryBudget){ 0 });

    return g_strdup_printf (_ ("It ran to its end, and answered %s"), result);
  }
  return g_strdup (debugger->has_paused ? _ ("It ran to its end.")
                                        : _ ("It ran to its end, without an error this time."));
}

static char *
describe_end (LoamDebugger *debugger, const LoamFailure *failure)
{
  if (!failure)
    return describe_success (debugger);
  if (failure->cause.kind != ST_FAILURE_STOPPED)
    return loam_failure_summary (failure);

  const char *text = debugger->has_edits
                         ? _ ("It was abandoned and rolled back. Your edits are kept.")
                         : _ ("It was abandoned and rolled back.");

  return g_strjoin (" ", text, failure->not_undone, NULL);
}

static void
finish (LoamDebugger *debugger, const LoamFailure *failure)
{
  g_autofree char *reason = describe_end (debugger, failure);
  LoamStack *stack = new_stack (debugger, LOAM_STACK_ENDED, reason);

  stack->has_failed = failure && failure->cause.kind != ST_FAILURE_STOPPED;
  stack->can_run_again = failure && debugger->replay;
  loam_world_invalidate_card (debugger->world, stack->card);
  let_go (debugger);
  /* Do not show the end of a job that is only being restarted. */
  if (!debugger->wanted)
    debugger_show (debugger, stack);
  else
    loam_stack_unref (stack);
}

/* FALSE once the user is looking at another stack. */
static gboolean
is_watched (LoamDebugger *debugger)
{
  return debugger->shown->state == LOAM_STACK_RUNNING
         || debugger->shown->state == LOAM_STACK_WAITING;
}

static void
on_turn_ended (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data)
{
  LoamDebugger *debugger = data;

  if (process != debugger->process
      && (job != debugger->job || !loam_job_is_own_process (job, process)
          || !loam_job_is_own_process (job, debugger->process)))
    return;
  if (!failure && st_process_get_state (process) != ST_PROCESS_FINISHED) {
    if (debugger->shown->state == LOAM_STACK_RUNNING)
      show_state (debugger, LOAM_STACK_WAITING,
                  _ ("It is waiting, as for a delay or a reply. The world goes on meanwhile."));
  } else if (is_watched (debugger)) {
    finish (debugger, failure);
  } else {
    let_go (debugger);
  }
}

/* ---- Running again ---- */

static void
do_soon (LoamDebugger *debugger, int priority, GSourceFunc func)
{
  g_clear_pointer (&debugger->starter, loam_stop_source);
  debugger->starter = g_idle_source_new ();
  g_source_set_priority (debugger->starter, priority);
  loam_start_source (debugger->starter, func, debugger, loam_world_get_context (debugger->world));
}

static gboolean
on_beginning (LoamJob *job, StProcess *process, gboolean *at_start, gpointer data)
{
  LoamDebugger *debugger = data;

  if (!debugger->wanted || !loam_replay_matches (debugger->wanted, job))
    return FALSE;
  *at_start = debugger->wanted_at_start;
  g_clear_pointer (&debugger->wanted, loam_replay_unref);
  g_clear_pointer (&debugger->starter, loam_stop_source);
  follow (debugger, job, process);
  if (*at_start)
    debugger->stop_cause = STOPPED_AFTER_STARTING_OVER;
  show_state (debugger, LOAM_STACK_RUNNING, _ ("Running…"));
  return TRUE;
}

static gboolean
give_up (gpointer data)
{
  LoamDebugger *debugger = data;
  g_autoptr (LoamReplay) replay = g_steal_pointer (&debugger->wanted);

  debugger_set_replay (debugger, replay);
  show_state (debugger, LOAM_STACK_ENDED,
              _ ("It cannot be run again, because what started it has changed or gone. Try it on "
                 "the card itself."));
  return G_SOURCE_REMOVE;
}

static gboolean
start_replay (gpointer data)
{
  LoamDebugger *debugger = data;
  g_autoptr (LoamReplay) replay = loam_replay_ref (debugger->wanted);

  do_soon (debugger, G_PRIORITY_LOW, give_up);
  loam_replay_start (replay);
  return G_SOURCE_REMOVE;
}

/* From the main loop, so that a job that is abandoned for it has ended first. */
void
loam_debugger_run_again (LoamDebugger *debugger)
{
  if (debugger->wanted || !debugger->shown || !debugger->shown->can_run_again)
    return;
  debugger->wanted = loam_replay_ref (debugger->replay);
  debugger->wanted_at_start = debugger_is_paused (debugger);
  if (debugger->wanted_at_start)
    debugger->verdict = VERDICT_ABANDON;
  do_soon (debugger, G_PRIORITY_DEFAULT, start_replay);
}

void
loam_debugger_abandon (LoamDebugger *debugger)
{
  if (debugger_is_paused (debugger)) {
    debugger->verdict = VERDICT_ABANDON;
  } else if (debugger->job) {
    g_autoptr (LoamJob) job = loam_job_ref (debugger->job);
    g_autoptr (StProcess) process = st_process_ref (debugger->process);

    loam_job_abandon_process (job, process);
  }
}

/* ---- Its life ---- */

static void
on_card_changed (gint64 card, gpointer data)
{
  LoamDebugger *debugger = data;

  if (!loam_world_get_card (debugger->world, card, NULL))
    captures_forget (debugger, card);
}

static const LoamWorldObserver observer = { .card_changed = on_card_changed };

static const LoamDebugHooks hooks = {
  .beginning = on_beginning,
  .failing = captures_add,
  .paused = on_paused,
  .edited = on_edited,
  .turn_ended = on_turn_ended,
};

LoamDebugger *
loam_debugger_new (LoamWorld *world, LoamRoutines *routines, const LoamDebuggerHost *host,
                   gpointer data)
{
  LoamDebugger *debugger = g_new0 (LoamDebugger, 1);

  *debugger = (LoamDebugger){ routines, world, host, data, captures_new () };
  loam_world_set_debug_hooks (debugger->world, &hooks, debugger);
  loam_world_add_observer (debugger->world, &observer, debugger);
  return debugger;
}

void
loam_debugger_free (LoamDebugger *debugger)
{
  loam_world_remove_observer (debugger->world, &observer, debugger);
  loam_world_set_debug_hooks (debugger->world, NULL, NULL);
  g_clear_pointer (&debugger->starter, loam_stop_source);
  let_go (debugger);
  g_hash_table_unref (debugger->captures);
  g_clear_pointer (&debugger->shown, loam_stack_unref);
  g_clear_pointer (&debugger->replay, loam_replay_unref);
  g_clear_pointer (&debugger->wanted, loam_replay_unref);
  g_free (debugger);
}
