/* Jobs, and the main loop source that gives their processes turns.
 *
 * Each live process has its job as its data, and the scheduler holds a job for as long as it has a
 * live process. */
#include "world/world-private.h"

#define MOST_TRANSCRIPT_BYTES ((gsize) 64 * 1024)

/* How long ready processes may keep the main loop from its other sources, between turns. */
#define SLICE (4 * G_TIME_SPAN_MILLISECOND)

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

/* Once typed code has ended, nobody is watching its forks, or would think to stop them. */
#define TYPED_FORK_TURN_LIMIT (60 * G_TIME_SPAN_SECOND)

typedef enum {
  JOB_NEW,
  JOB_RUNNING,
  JOB_ENDED, /* Its forks may go on. */
} JobState;

struct LoamJob {
  LoamWorld *world;
  LoamJobOptions options;
  JobState state;
  guint origin; /* Marks the frames of its evaluated code. */

  /* What to run. The process is made only when the job starts, because it is ready at once. */
  char *text;      /* A selector, or the source of an evaluation. */
  StRoot *message; /* An array of the receiver and the arguments; NULL for an evaluation. */

  StProcess *first;
  StProcess *own;        /* The first, and then the one that prints its result. */
  GHashTable *processes; /* References to those that are live, its own included. */

  gboolean is_asynchronous;
  LoamJobFunc done;
  gpointer done_data;
  gint64 deadline; /* Monotonic; or 0. */
  GSource *deadline_source;
  guint n_holds; /* While there are any, the deadline moves on with the time. */
  gint64 held_since;
  GCancellable *cancellable; /* Made at need. */

  gboolean has_committed; /* Changes that would have to be taken back, since the mark. */
  guint64 history_mark;

  LoamFailure *failure;
  StRoot *result;
  char *printed;
  GString *transcript;
  GArray *cards;
};

struct Scheduler {
  GSource source;
  LoamWorld *world;
  GHashTable *jobs; /* References to those that have live processes. */
  GQueue ended;     /* References to those whose callers have yet to hear. */
  LoamJob *current;
  int evaluating; /* Atomic: whether the current job is an evaluation by the model. */
  guint last_origin;
};

/* ---- Making jobs ---- */

static LoamJob *
job_new (LoamWorld *world, const LoamJobOptions *options, const char *text)
{
  LoamJob *job = g_rc_box_new0 (LoamJob);

  job->world = world;
  job->options = *options;
  if (options->action != NULL)
    loam_action_ref (options->action);
  if (options->selection != NULL)
    job->options.selection = g_array_copy (options->selection);
  job->text = g_strdup (text);
  job->processes = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) st_process_unref, NULL);
  job->cards = g_array_new (FALSE, FALSE, sizeof (gint64));
  return job;
}

LoamJob *
loam_job_new_send (LoamWorld *world, const LoamJobOptions *options, StValue receiver,
                   const char *selector, const StValue *args, guint n_args)
{
  LoamJob *job = job_new (world, options, selector);
  g_autofree StValue *message = g_new (StValue, n_args + 1);

  message[0] = receiver;
  for (guint i = 0; i < n_args; i++)
    message[i + 1] = args[i];
  job->message = st_root_new (world->vm, st_array_new (world->vm, message, n_args + 1));
  return job;
}

LoamJob *
loam_job_new_evaluation (LoamWorld *world, const LoamJobOptions *options, const char *source)
{
  LoamJob *job = job_new (world, options, source);

  job->origin = ++world->scheduler->last_origin;
  return job;
}

static void
job_clear (gpointer data)
{
  LoamJob *job = data;

  g_clear_pointer (&job->options.action, loam_action_unref);
  g_clear_pointer (&job->options.selection, g_array_unref);
  g_free (job->text);
  g_clear_pointer (&job->message, st_root_free);
  g_clear_pointer (&job->first, st_process_unref);
  g_clear_pointer (&job->own, st_process_unref);
  g_hash_table_unref (job->processes);
  g_clear_object (&job->cancellable);
  g_clear_pointer (&job->failure, loam_failure_unref);
  g_clear_pointer (&job->result, st_root_free);
  g_free (job->printed);
  if (job->transcript != NULL)
    g_string_free (job->transcript, TRUE);
  g_array_unref (job->cards);
}

LoamJob *
loam_job_ref (LoamJob *job)
{
  return g_rc_box_acquire (job);
}

void
loam_job_unref (LoamJob *job)
{
  g_rc_box_release_full (job, job_clear);
}

void
loam_job_set_time_limit (LoamJob *job, gint64 time_limit)
{
  job->options.time_limit = time_limit;
}

/* ---- Processes ---- */

static void
add_process (LoamJob *job, StProcess *process)
{
  if (g_hash_table_size (job->processes) == 0)
    g_hash_table_add (job->world->scheduler->jobs, loam_job_ref (job));
  g_hash_table_add (job->processes, st_process_ref (process));
  st_process_set_data (process, job, NULL);
}

void
scheduler_adopt_fork (Scheduler *scheduler, StProcess *parent, StProcess *child)
{
  add_process (scheduler->current, child);
}

/* For any process, whether or not it has ended. */
void
scheduler_kill (Scheduler *scheduler, StProcess *process)
{
  LoamJob *job = st_process_get_data (process);
  StProcessState state = st_process_get_state (process);

  if (job == NULL)
    return;
  if (state != ST_PROCESS_FINISHED && state != ST_PROCESS_FAILED)
    st_process_kill (process);
  st_process_set_data (process, NULL, NULL);
  g_hash_table_remove (job->processes, process);
  if (g_hash_table_size (job->processes) == 0)
    g_hash_table_remove (scheduler->jobs, job);
}

static void
kill_processes (LoamJob *job)
{
  g_autoptr (GList) processes = g_hash_table_get_keys (job->processes);

  for (GList *link = processes; link != NULL; link = link->next)
    scheduler_kill (job->world->scheduler, link->data);
}

static StProcess *
new_send (LoamJob *job)
{
  StValue message = st_root_get (job->message);
  gsize count = st_object_n_elements (message);
  g_autofree StValue *args = g_new (StValue, count);

  for (gsize i = 1; i < count; i++)
    args[i - 1] = st_object_element (message, i);
  return st_process_new_send (job->world->vm, st_object_element (message, 0), job->text, args,
                              count - 1);
}

GArray *
job_get_selection (LoamJob *job)
{
  return job->options.selection != NULL ? job->options.selection : job->world->selection;
}

static StProcess *
new_evaluation (LoamJob *job, GError **error)
{
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (StVariable));
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GArray *selection = job_get_selection (job);

  for (guint i = 0; i < selection->len; i++) {
    /* A card that has been deleted since keeps its number, so that the others keep theirs. */
    const Card *card = canvas_lookup (job->world->canvas, g_array_index (selection, gint64, i));
    StValue object = card != NULL ? st_root_get (card->object) : ST_NIL;

    g_ptr_array_add (names, g_strdup_printf ("Selection%u", i + 1));
    g_array_append_vals (variables, &(StVariable){ names->pdata[i], object }, 1);
    if (card != NULL)
      g_array_append_val (cards, object);
  }

  StVariable all = {
    "SelectionAll", st_array_new (job->world->vm, (StValue *) (gpointer) cards->data, cards->len)
  };

  if (all.value != ST_NONE)
    g_array_append_val (variables, all);

  StEvaluation evaluation = {
    .variables = (StVariable *) (gpointer) variables->data,
    .n_variables = variables->len,
    .origin = job->origin,
  };

  return st_process_new_evaluation (job->world->vm, job->text, &evaluation, error);
}

/* ---- Ending ---- */

static void
clear_deadline_source (LoamJob *job)
{
  if (job->deadline_source != NULL)
    g_source_destroy (job->deadline_source);
  g_clear_pointer (&job->deadline_source, g_source_unref);
}

static void
end (LoamJob *job)
{
  job->state = JOB_ENDED;
  clear_deadline_source (job);
  if (!job->world->held && !loam_world_in_trial (job->world))
    WORLD_TELL (job->world, ended, job);
  if (job->is_asynchronous)
    g_queue_push_tail (&job->world->scheduler->ended, loam_job_ref (job));
}

static void
take_back_earlier_turns (LoamJob *job)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;

  if (loam_history_take_back (job->world->store, job->options.action, job->history_mark, &undo,
                              &error))
    world_adopt (job->world, job->options.action, undo.records);
  else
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
  kill_processes (job);
  if (job->has_committed)
    take_back_earlier_turns (job);
  end (job);
  g_cancellable_cancel (job->cancellable);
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
  return limits[job->options.kind].turn;
}

/* Answers the failure, if it fails. */
static LoamFailure *
run_process (LoamJob *job, StProcess *process)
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
  StProcessState state = st_process_run (process, allowed);
  g_atomic_int_set (&scheduler->evaluating, FALSE);
  scheduler->current = NULL;

  if (state != ST_PROCESS_FAILED)
    return NULL;
  if (st_process_get_failure (process)->kind == ST_FAILURE_DEADLINE)
    return deadline_failure (process, limit);
  return failure_new_from_process (process);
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

  if (failure == NULL && has_finished (job->own) && job->own == job->first) {
    job->result = st_root_new (vm, st_process_get_result (job->own));
    if (job->options.print) {
      st_process_unref (job->own);
      job->own = st_process_new_send (vm, st_root_get (job->result), "printString", NULL, 0);
      add_process (job, job->own);
      scheduler_kill (job->world->scheduler, job->first);
      failure = run_process (job, job->own);
    }
  }
  if (failure == NULL && has_finished (job->own) && job->options.print) {
    job->printed = st_string_dup (st_process_get_result (job->own));
    if (job->printed == NULL)
      failure = failure_new (NULL, ST_FAILURE_ERROR, "Error",
                             "the result's printString did not answer a string");
  }
  return failure;
}

/* Answers the failure, if it cannot be saved. */
static LoamFailure *
commit (LoamJob *job)
{
  LoamWorld *world = job->world;
  gboolean changed = world_has_changes (world);
  gboolean may_yet_fail = changed && job->options.action != NULL && job->state == JOB_RUNNING
                          && !has_finished (job->own);
  g_autoptr (GError) error = NULL;

  if (world->held || loam_world_in_trial (world))
    return NULL;
  if (changed && (job->options.kind == LOAM_JOB_EVALUATION || job->options.kind == LOAM_JOB_TYPED))
    world_add_touched_cards (world, job->cards);
  if (may_yet_fail && !job->has_committed)
    job->history_mark = loam_history_mark (world->store);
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
  gboolean goes_on = failure == NULL && !has_finished (job->own);

  if (goes_on && !job->is_asynchronous && !loam_world_in_trial (world))
    failure = failure_new (job->own, ST_FAILURE_ERROR, "CannotWait",
                           "this code has to finish at once, and cannot wait");
  if (failure == NULL)
    failure = commit (job);

  if (failure != NULL) {
    world_roll_back (world, &mark);
    fail (job, failure);
  } else if (!goes_on || !job->is_asynchronous) {
    scheduler_kill (world->scheduler, job->own);
    end (job);
  }
}

/* A fork that fails takes only that turn with it: it may have been running for days. */
static void
take_fork_turn (LoamJob *job, StProcess *process)
{
  LoamWorld *world = job->world;
  Mark mark = world_mark (world);
  g_autoptr (LoamFailure) failure = run_process (job, process);

  if (failure == NULL)
    failure = commit (job);
  if (failure != NULL)
    world_roll_back (world, &mark);
  if (failure != NULL || has_finished (process))
    scheduler_kill (world->scheduler, process);
  if (failure != NULL)
    WORLD_TELL (world, failed, job->options.action, job->options.card, failure);
}

static void
take_turn (StProcess *ready)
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
  job->first = job->message != NULL ? new_send (job) : new_evaluation (job, &error);
  g_clear_pointer (&job->message, st_root_free);
  if (job->first == NULL) {
    fail (job, failure_new (NULL, ST_FAILURE_ERROR, "SyntaxError", error->message));
    return FALSE;
  }
  job->own = st_process_ref (job->first);
  add_process (job, job->own);
  return TRUE;
}

static gboolean
on_deadline (gpointer data)
{
  g_autoptr (LoamJob) job = loam_job_ref (data);

  fail (job, deadline_failure (job->own, whole_limit (job)));
  return G_SOURCE_REMOVE;
}

void
loam_job_start (LoamJob *job, LoamJobFunc done, gpointer data)
{
  g_return_if_fail (!loam_world_in_trial (job->world));

  job->is_asynchronous = TRUE;
  job->done = done;
  job->done_data = data;
  if (!begin (job) || job->deadline == 0)
    return;
  job->deadline_source = g_timeout_source_new (G_MAXINT);
  g_source_set_ready_time (job->deadline_source, job->deadline);
  g_source_set_callback (job->deadline_source, on_deadline, job, NULL);
  g_source_attach (job->deadline_source, job->world->context);
}

void
loam_job_hold_clock (LoamJob *job, gboolean hold)
{
  if (hold && job->n_holds++ == 0)
    job->held_since = g_get_monotonic_time ();
  else if (!hold && --job->n_holds == 0 && job->deadline != 0)
    job->deadline += g_get_monotonic_time () - job->held_since;
  if (job->deadline_source != NULL)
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
  g_return_val_if_fail (job->world->scheduler->current == NULL, FALSE);

  if (begin (job))
    take_own_turn (job);
  return job->failure == NULL;
}

void
loam_job_stop (LoamJob *job)
{
  g_autoptr (LoamJob) held = loam_job_ref (job);

  if (held->state == JOB_ENDED) {
    kill_processes (held);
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
                            "it waits for a signal that no process is left to give"));
}

static GPtrArray *
list_jobs (Scheduler *scheduler)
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
  g_autoptr (GPtrArray) jobs = list_jobs (world->scheduler);

  for (guint i = 0; i < jobs->len; i++)
    loam_job_stop (jobs->pdata[i]);
}

void
scheduler_stop_action (Scheduler *scheduler, guint64 action)
{
  g_autoptr (GPtrArray) jobs = list_jobs (scheduler);

  for (guint i = 0; i < jobs->len; i++) {
    LoamJob *job = jobs->pdata[i];

    if (job->options.action != NULL && loam_action_get_id (job->options.action) == action) {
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
  return world->scheduler->ended.length > 0 || st_vm_next_ready (world->vm) != NULL
         || st_vm_next_wakeup (world->vm) >= 0
         || g_hash_table_find (world->scheduler->jobs, has_parked_process, NULL) != NULL;
}

/* ---- The source ---- */

static gboolean
scheduler_check (GSource *source)
{
  Scheduler *scheduler = (Scheduler *) source;

  return scheduler->ended.length > 0 || st_vm_next_ready (scheduler->world->vm) != NULL;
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
  if (job->failure != NULL)
    WORLD_TELL (job->world, failed, job->options.action, job->options.card, job->failure);
}

static void
tell_caller (LoamJob *job)
{
  if (job->done != NULL)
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

    if (ended != NULL)
      tell_caller (ended);
    else if (st_vm_next_ready (scheduler->world->vm) != NULL)
      take_turn (st_vm_next_ready (scheduler->world->vm));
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
  g_autoptr (GPtrArray) jobs = list_jobs (scheduler);

  for (guint i = 0; i < jobs->len; i++) {
    clear_deadline_source (jobs->pdata[i]);
    kill_processes (jobs->pdata[i]);
  }
  g_queue_clear_full (&scheduler->ended, (GDestroyNotify) loam_job_unref);
  g_hash_table_unref (scheduler->jobs);
  g_source_destroy (&scheduler->source);
  g_source_unref (&scheduler->source);
}

/* ---- What a job leaves ---- */

void
scheduler_record_output (Scheduler *scheduler, const char *text, gsize length)
{
  LoamJob *job = scheduler->current;

  if (job->transcript == NULL)
    job->transcript = g_string_new (NULL);

  const char *valid_end;

  g_utf8_validate_len (text, MIN (length, MOST_TRANSCRIPT_BYTES - job->transcript->len),
                       &valid_end);
  g_string_append_len (job->transcript, text, valid_end - text);
}

gboolean
loam_job_has_ended (LoamJob *job)
{
  return job->state == JOB_ENDED;
}

LoamFailure *
loam_job_get_failure (LoamJob *job)
{
  return job->failure;
}

StValue
loam_job_get_result (LoamJob *job)
{
  return job->result != NULL ? st_root_get (job->result) : ST_NIL;
}

const char *
loam_job_get_printed (LoamJob *job)
{
  return job->printed;
}

const char *
loam_job_get_transcript (LoamJob *job)
{
  return job->transcript != NULL ? job->transcript->str : "";
}

StMethod *
loam_job_get_method (LoamJob *job)
{
  return job->first != NULL ? st_process_get_method (job->first) : NULL;
}

GArray *
loam_job_get_cards (LoamJob *job)
{
  return job->cards;
}

const LoamJobOptions *
loam_job_get_options (LoamJob *job)
{
  return &job->options;
}

GCancellable *
loam_job_get_cancellable (LoamJob *job)
{
  if (job->cancellable == NULL)
    job->cancellable = g_cancellable_new ();
  return job->cancellable;
}

gboolean
loam_job_was_typed (LoamJob *job, const StFrame *frame)
{
  return job->options.kind == LOAM_JOB_TYPED && job->origin != 0 && frame->origin == job->origin;
}

LoamJob *
loam_world_current_job (LoamWorld *world)
{
  return world->scheduler->current;
}

char *
loam_world_get_text (LoamWorld *world, StValue receiver, const char *selector)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER };
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, receiver, selector, NULL, 0);

  return loam_job_run (job) ? st_string_dup (loam_job_get_result (job)) : NULL;
}
