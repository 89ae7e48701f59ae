/* The live processes of all jobs, and the main loop source that gives them turns. Turns never
 * overlap. Completion callbacks run from the source, between turns, so they may start other
 * jobs. */
#include "base/sources.h"
#include "world/job-private.h"
#include "world/typed.h"

/* How long ready processes may keep the main loop from its other sources, between turns. */
#define SLICE (4 * G_TIME_SPAN_MILLISECOND)

/* ---- Processes ---- */

void
job_add_process (LoamJob *job, StProcess *process)
{
  if (g_hash_table_size (job->processes) == 0)
    g_hash_table_add (job->world->scheduler->jobs, loam_job_ref (job));
  g_hash_table_add (job->processes, st_process_ref (process));
  st_process_set_data (process, job, NULL);
}

void
scheduler_adopt_fork (Scheduler *scheduler, StProcess *parent, StProcess *child)
{
  job_add_process (scheduler->current, child);
  job_pass_on_pauses (scheduler->current, child);
}

/* Also accepts a process that has ended. Removing a job's last process may free the job. */
void
scheduler_kill (Scheduler *scheduler, StProcess *process)
{
  LoamJob *job = st_process_get_data (process);
  StProcessState state = st_process_get_state (process);

  if (!job)
    return;
  if (state != ST_PROCESS_FINISHED && state != ST_PROCESS_FAILED)
    st_process_kill (process);
  st_process_set_data (process, NULL, NULL);
  g_hash_table_remove (job->processes, process);
  if (g_hash_table_size (job->processes) == 0)
    g_hash_table_remove (scheduler->jobs, job);
}

void
job_kill_processes (LoamJob *job)
{
  g_autoptr (GList) processes = g_hash_table_get_keys (job->processes);

  for (GList *link = processes; link; link = link->next)
    scheduler_kill (job->world->scheduler, link->data);
}

/* ---- All jobs ---- */

/* Answers a copy with references, because stopping a job removes it from the table. */
GPtrArray *
scheduler_list_jobs (Scheduler *scheduler)
{
  GPtrArray *jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_job_unref);
  GHashTableIter iter;
  gpointer job;

  g_hash_table_iter_init (&iter, scheduler->jobs);
  while (g_hash_table_iter_next (&iter, &job, NULL))
    g_ptr_array_add (jobs, loam_job_ref (job));
  return jobs;
}

void
loam_world_stop_jobs (LoamWorld *world)
{
  g_autoptr (GPtrArray) jobs = scheduler_list_jobs (world->scheduler);

  for (guint i = 0; i < jobs->len; i++)
    loam_job_stop (jobs->pdata[i]);
}

void
scheduler_stop_action (Scheduler *scheduler, guint64 action)
{
  g_autoptr (GPtrArray) jobs = scheduler_list_jobs (scheduler);

  for (guint i = 0; i < jobs->len; i++) {
    LoamJob *job = jobs->pdata[i];

    if (job->options.action && loam_action_get_id (job->options.action) == action) {
      job->has_committed = FALSE;
      loam_job_stop (job);
    }
  }
}

void
loam_world_interrupt (LoamWorld *world)
{
  st_vm_interrupt (world->vm);
}

void
loam_world_interrupt_typed (LoamWorld *world)
{
  if (g_atomic_int_get (&world->scheduler->typing))
    st_vm_interrupt (world->vm);
}

void
loam_world_interrupt_evaluation (LoamWorld *world)
{
  if (g_atomic_int_get (&world->scheduler->evaluating))
    st_vm_interrupt (world->vm);
}

static gboolean
is_parked (gpointer process, gpointer value, gpointer data)
{
  return st_process_get_state (process) == ST_PROCESS_PARKED;
}

static gboolean
has_parked_process (gpointer job, gpointer value, gpointer data)
{
  return g_hash_table_find (((LoamJob *) job)->processes, is_parked, NULL) != NULL;
}

gboolean
loam_world_is_busy (LoamWorld *world)
{
  return world->scheduler->ended.length > 0 || st_vm_next_ready (world->vm)
         || st_vm_next_wakeup (world->vm) >= 0
         || g_hash_table_find (world->scheduler->jobs, has_parked_process, NULL);
}

/* ---- The source ---- */

static gboolean
scheduler_check (GSource *source)
{
  Scheduler *scheduler = (Scheduler *) source;

  return scheduler->ended.length > 0 || st_vm_next_ready (scheduler->world->vm);
}

static gboolean
scheduler_prepare (GSource *source, int *timeout)
{
  gboolean ready = scheduler_check (source);
  gint64 wakeup = st_vm_next_wakeup (((Scheduler *) source)->world->vm);

  *timeout = -1;
  if (wakeup >= 0) {
    gint64 milliseconds = (wakeup - g_get_monotonic_time ()) / 1000 + 1;

    *timeout = (int) CLAMP (milliseconds, 0, G_MAXINT);
  }
  return ready;
}

void
loam_job_report_failure (LoamJob *job)
{
  if (job->failure && !failure_is_abandonment (job->failure))
    WORLD_TELL (job->world, failed, job->options.action, job->options.card, job->failure);
}

static void
tell_caller (LoamJob *job)
{
  if (job->done)
    job->done (job, job->done_data);
  else
    loam_job_report_failure (job);
}

static gboolean
scheduler_dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  Scheduler *scheduler = (Scheduler *) source;
  gint64 until = g_get_monotonic_time () + SLICE;

  do {
    g_autoptr (LoamJob) ended = g_queue_pop_head (&scheduler->ended);

    if (ended)
      tell_caller (ended);
    else if (st_vm_next_ready (scheduler->world->vm))
      job_take_turn (st_vm_next_ready (scheduler->world->vm));
    else
      break;
  } while (g_get_monotonic_time () < until);
  return G_SOURCE_CONTINUE;
}

Scheduler *
scheduler_new (LoamWorld *world)
{
  static GSourceFuncs funcs = { scheduler_prepare, scheduler_check, scheduler_dispatch };
  Scheduler *scheduler = (Scheduler *) g_source_new (&funcs, sizeof (Scheduler));

  scheduler->world = world;
  scheduler->jobs = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) loam_job_unref, NULL);
  g_source_attach (&scheduler->source, world->context);
  return scheduler;
}

void
scheduler_free (Scheduler *scheduler)
{
  g_autoptr (GPtrArray) jobs = scheduler_list_jobs (scheduler);

  for (guint i = 0; i < jobs->len; i++) {
    g_clear_pointer (&((LoamJob *) jobs->pdata[i])->deadline_source, loam_stop_source);
    job_kill_processes (jobs->pdata[i]);
  }
  g_queue_clear_full (&scheduler->ended, (GDestroyNotify) loam_job_unref);
  g_hash_table_unref (scheduler->jobs);
  loam_stop_source (&scheduler->source);
}
