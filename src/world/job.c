/* Creating a job, and reading its results. */
#include "world/job-private.h"
#include "world/typed.h"

#include "world/debuggable.h"

#define MAX_TRANSCRIPT_BYTES ((gsize) 64 * 1024)

/* ---- Making jobs ---- */

static LoamJob *
job_new (LoamWorld *world, const LoamJobOptions *options, const char *text)
{
  LoamJob *job = g_rc_box_new0 (LoamJob);

  job->world = world;
  job->made_at = g_get_monotonic_time ();
  job->options = *options;
  if (options->action)
    loam_action_ref (options->action);
  if (options->selection)
    job->options.selection = g_array_copy (options->selection);
  job->text = g_strdup (text);
  job->processes = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) st_process_unref, NULL);
  job->cards = loam_ids_new ();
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
loam_job_new_class_send (LoamWorld *world, const LoamJobOptions *options, const char *class_name,
                         const char *selector, const StValue *args, guint n_args)
{
  StValue receiver = st_class_value (st_vm_find_kernel_class (world->vm, class_name));

  return loam_job_new_send (world, options, receiver, selector, args, n_args);
}

LoamJob *
loam_job_new_evaluation (LoamWorld *world, const LoamJobOptions *options, const char *source)
{
  LoamJob *job = job_new (world, options, source);

  job->origin = ++world->scheduler->last_origin;
  return job;
}

void
loam_job_set_scope (LoamJob *job, StValue self, const StVariable *variables, guint n_variables)
{
  g_autofree StValue *values = g_new (StValue, n_variables + 1);

  g_return_if_fail (!job->scope);

  values[0] = self;
  job->scope_names = g_new0 (char *, n_variables + 1);
  for (guint i = 0; i < n_variables; i++) {
    job->scope_names[i] = g_strdup (variables[i].name);
    values[i + 1] = variables[i].value;
  }
  job->scope = st_root_new (job->world->vm, st_array_new (job->world->vm, values, n_variables + 1));
}

gboolean
loam_job_has_processes (LoamJob *job)
{
  return g_hash_table_size (job->processes) > 0;
}

static void
job_clear (gpointer data)
{
  LoamJob *job = data;

  g_clear_pointer (&job->options.action, loam_action_unref);
  g_clear_pointer (&job->options.selection, g_array_unref);
  g_free (job->text);
  g_clear_pointer (&job->message, st_root_free);
  g_clear_pointer (&job->scope, st_root_free);
  g_strfreev (job->scope_names);
  g_clear_pointer (&job->outer, st_process_unref);
  g_clear_pointer (&job->first, st_process_unref);
  g_clear_pointer (&job->own, st_process_unref);
  g_hash_table_unref (job->processes);
  g_clear_object (&job->cancellable);
  g_clear_pointer (&job->failure, loam_failure_unref);
  g_clear_pointer (&job->result, st_root_free);
  g_free (job->printed);
  if (job->transcript)
    g_string_free (job->transcript, TRUE);
  g_array_unref (job->cards);
  g_clear_pointer (&job->held_notices, g_array_unref);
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

void
loam_job_make_debuggable (LoamJob *job)
{
  job->is_debuggable = TRUE;
}

void
loam_job_debug_from_start (LoamJob *job)
{
  job->is_debuggable = job->stops_at_start = TRUE;
}

/* ---- Its first process ---- */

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
  return job->options.selection ? job->options.selection : job->world->selection;
}

/* Adds its variables to an array of StVariable, and answers its self. */
static StValue
unpack_scope (LoamJob *job, GArray *variables)
{
  if (!job->scope)
    return ST_NIL;

  StValue values = st_root_get (job->scope);

  for (guint i = 0; job->scope_names[i]; i++) {
    StVariable variable = { job->scope_names[i], st_object_element (values, i + 1) };

    g_array_append_val (variables, variable);
  }
  return st_object_element (values, 0);
}

static StProcess *
new_evaluation (LoamJob *job, GError **error)
{
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (StVariable));
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GArray *selection = job_get_selection (job);

  for (guint i = 0; i < selection->len; i++) {
    /* A deleted card becomes nil, so that the other SelectionN variables keep their numbers. */
    const Card *card = canvas_lookup (job->world->canvas, g_array_index (selection, gint64, i));
    StValue object = card ? st_root_get (card->object) : ST_NIL;

    g_ptr_array_add (names, g_strdup_printf ("Selection%u", i + 1));
    g_array_append_vals (variables, &(StVariable){ names->pdata[i], object }, 1);
    if (card)
      g_array_append_val (cards, object);
  }

  StVariable all = {
    "SelectionAll", st_array_new (job->world->vm, (StValue *) (gpointer) cards->data, cards->len)
  };

  if (all.value != ST_NONE)
    g_array_append_val (variables, all);

  StValue self = unpack_scope (job, variables);
  StEvaluation evaluation = {
    .self = self,
    .variables = (StVariable *) (gpointer) variables->data,
    .n_variables = variables->len,
    .origin = job->origin,
  };

  return st_process_new_evaluation (job->world->vm, job->text, &evaluation, error);
}

StProcess *
job_new_first_process (LoamJob *job, GError **error)
{
  if (job->outer)
    return st_process_new_evaluation_in (job->outer, job->outer_frame, job->text, error);
  return job->message ? new_send (job) : new_evaluation (job, error);
}

/* ---- What a job leaves ---- */

void
scheduler_record_output (Scheduler *scheduler, const char *text, gsize length)
{
  LoamJob *job = scheduler->current;

  if (!job->transcript)
    job->transcript = g_string_new (NULL);

  const char *valid_end;

  g_utf8_validate_len (text, MIN (length, MAX_TRANSCRIPT_BYTES - job->transcript->len), &valid_end);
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
  return job->result ? st_root_get (job->result) : ST_NIL;
}

const char *
loam_job_get_printed (LoamJob *job)
{
  return job->printed;
}

const char *
loam_job_get_transcript (LoamJob *job)
{
  return job->transcript ? job->transcript->str : "";
}

StMethod *
loam_job_get_method (LoamJob *job)
{
  return job->first ? st_process_get_method (job->first) : NULL;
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
  if (!job->cancellable)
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
