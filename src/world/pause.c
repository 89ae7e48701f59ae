/* Where jobs meet the debugger. A paused turn is simply one that has not returned yet: the hook
 * serves the user from inside it, so nothing else on the world's thread can run. */
#include "world/job-private.h"

void
loam_world_set_debug_hooks (LoamWorld *world, const LoamDebugHooks *hooks, gpointer data)
{
  world->scheduler->hooks = hooks;
  world->scheduler->hooks_data = data;
}

void
loam_world_interrupt_debugged (LoamWorld *world)
{
  if (g_atomic_int_get (&world->scheduler->debugging))
    st_vm_interrupt (world->vm);
}

static const LoamDebugHooks *
hooks_for (LoamJob *job)
{
  return job->world->state == WORLD_LIVE ? job->world->scheduler->hooks : NULL;
}

/* The deadline stays suspended for good, since the user now controls the job's pace. */
static void
debug (LoamJob *job, StProcess *process)
{
  if (!job->is_debugged)
    loam_job_hold_clock (job, TRUE);
  job->is_debugged = TRUE;
  st_process_set_pauses (process, ST_PAUSE_AT_HALT | ST_PAUSE_AT_FAILURE);
}

void
job_offer_to_debugger (LoamJob *job)
{
  const LoamDebugHooks *hooks = hooks_for (job);
  gboolean at_start = job->stops_at_start;

  if (!hooks)
    return;
  if (hooks->beginning (job, job->own, &at_start, job->world->scheduler->hooks_data) || at_start)
    debug (job, job->own);
  else if (job->is_debuggable)
    st_process_set_pauses (job->own, ST_PAUSE_AT_HALT);
  if (at_start)
    st_process_go_on (job->own, ST_STEP_INTO, 0, FALSE);
}

void
job_pass_on_pauses (LoamJob *job, StProcess *process)
{
  if (!hooks_for (job))
    return;
  if (job->is_debugged && process == job->own)
    debug (job, process);
  else if (job->is_debugged || job->is_debuggable)
    st_process_set_pauses (process, ST_PAUSE_AT_HALT);
}

static void
hold_clocks (GPtrArray *jobs, gboolean hold)
{
  for (guint i = 0; i < jobs->len; i++)
    loam_job_hold_clock (jobs->pdata[i], hold);
}

gboolean
job_pause (LoamJob *job, StProcess *process, LoamFailure *failure)
{
  LoamWorld *world = job->world;

  if (!world->scheduler->hooks)
    return FALSE;

  g_autoptr (GPtrArray) jobs = scheduler_list_jobs (world->scheduler);

  debug (job, process);
  hold_clocks (jobs, TRUE);
  world->state |= WORLD_PAUSED;
  gboolean goes_on =
      world->scheduler->hooks->paused (job, process, failure, world->scheduler->hooks_data);
  world->state &= ~WORLD_PAUSED;
  hold_clocks (jobs, FALSE);
  return goes_on;
}

void
job_note_failure (LoamJob *job, StProcess *process, LoamFailure *failure)
{
  if (hooks_for (job) && !failure_is_abandonment (failure))
    hooks_for (job)->failing (job, process, failure, job->world->scheduler->hooks_data);
}

void
job_note_turn_end (LoamJob *job, StProcess *process, LoamFailure *failure)
{
  if (!job->is_debugged || loam_world_is_paused (job->world))
    return;
  world_settle_kept_methods (job->world, failure != NULL);
  if (hooks_for (job))
    hooks_for (job)->turn_ended (job, process, failure, job->world->scheduler->hooks_data);
}

void
scheduler_note_edit (Scheduler *scheduler)
{
  if (scheduler->hooks)
    scheduler->hooks->edited (scheduler->hooks_data);
}

/* ---- Jobs that a debugger makes ---- */

static StRoot *
copy_root (StVm *vm, const StRoot *root)
{
  return root ? st_root_new (vm, st_root_get (root)) : NULL;
}

LoamJob *
loam_job_copy (LoamJob *job, LoamAction *action)
{
  LoamJobOptions options = job->options;

  options.action = action;

  LoamJob *copy = loam_job_new_evaluation (job->world, &options, job->text);

  copy->message = copy_root (job->world->vm, job->message);
  copy->scope = copy_root (job->world->vm, job->scope);
  copy->scope_names = g_strdupv (job->scope_names);
  copy->is_debuggable = job->is_debuggable;
  return copy;
}

LoamJob *
loam_job_new_in_frame (LoamJob *job, StProcess *process, StFrameId frame, const char *source)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND,
                             .action = job->options.action,
                             .card = job->options.card };
  LoamJob *inner = loam_job_new_evaluation (job->world, &options, source);

  inner->outer = st_process_ref (process);
  inner->outer_frame = frame;
  return inner;
}

const char *
loam_job_get_selector (LoamJob *job)
{
  return job->message ? job->text : NULL;
}

gboolean
loam_job_is_debuggable (LoamJob *job)
{
  return job->is_debuggable;
}

gboolean
loam_job_is_own_process (LoamJob *job, StProcess *process)
{
  return process == job->own || process == job->first;
}
