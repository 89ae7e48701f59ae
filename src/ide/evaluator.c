#include "ide/evaluator.h"

#include "ide/handles.h"
#include "ide/summary.h"
#include "st-statements.h"
#include "world/debuggable.h"
#include "world/narration.h"
#include "world/typed.h"

#include <glib/gi18n.h>

#define PART "evaluator"
#define MAX_SUMMARY_CHARS 60

/* The name by which an assignment reaches its index or key. */
#define KEY_NAME "KeyOfSlot"

typedef struct {
  LoamEvaluator *evaluator;
  LoamJob *job;
  gboolean is_debuggable;
  LoamEvaluatedFunc done; /* NULL once it has been called. */
  gpointer data;
  LoamHandle *inspected;
} Run;

struct LoamEvaluator {
  LoamWorld *world;
  LoamPlayground *playground;
  GPtrArray *runs;
};

/* ---- Outcomes ---- */

static LoamEvaluated *
evaluated_new (LoamEvaluatedState state, const char *text)
{
  LoamEvaluated *evaluated = g_new0 (LoamEvaluated, 1);

  evaluated->state = state;
  evaluated->text = g_strdup (text);
  return evaluated;
}

void
loam_evaluated_free (LoamEvaluated *evaluated)
{
  g_free (evaluated->text);
  g_clear_pointer (&evaluated->value, loam_handle_unref);
  g_clear_pointer (&evaluated->inspected, loam_handle_unref);
  g_free (evaluated);
}

static LoamEvaluated *
describe_failure (const Run *run, const LoamFailure *failure)
{
  gboolean stopped = failure->cause.kind == ST_FAILURE_STOPPED;
  g_autofree char *summary = stopped ? g_strdup (_ ("Stopped")) : loam_failure_summary (failure);
  g_autofree char *text = g_strjoin ("\n", summary, failure->not_undone, NULL);
  LoamEvaluated *evaluated =
      evaluated_new (stopped ? LOAM_EVALUATED_STOPPED : LOAM_EVALUATED_FAILURE, text);

  evaluated->can_debug = run->is_debuggable && !stopped && failure->frames->len > 0;
  return evaluated;
}

static LoamEvaluated *
describe_end (const Run *run)
{
  if (loam_job_get_failure (run->job))
    return describe_failure (run, loam_job_get_failure (run->job));

  LoamEvaluated *evaluated = evaluated_new (LOAM_EVALUATED, loam_job_get_printed (run->job));

  evaluated->value = loam_handle_new (run->evaluator->world, loam_job_get_result (run->job));
  return evaluated;
}

/* ---- Runs ---- */

static void
run_free (gpointer data)
{
  Run *run = data;

  loam_job_unref (run->job);
  g_clear_pointer (&run->inspected, loam_handle_unref);
  g_free (run);
}

static void
drop_finished_runs (LoamEvaluator *self)
{
  for (guint i = self->runs->len; i-- > 0;) {
    const Run *run = self->runs->pdata[i];

    if (!run->done && !loam_job_has_processes (run->job))
      g_ptr_array_remove_index (self->runs, i);
  }
}

static void
tell_end (Run *run)
{
  LoamEvaluatedFunc done = run->done;
  LoamEvaluated *evaluated = describe_end (run);

  evaluated->inspected = g_steal_pointer (&run->inspected);
  run->done = NULL;
  done (evaluated, run->data);
}

static void
on_ended (LoamJob *job, gpointer data)
{
  LoamEvaluator *self = ((Run *) data)->evaluator;

  tell_end (data);
  drop_finished_runs (self);
}

static void
launch (LoamEvaluator *self, LoamJob *job, LoamEvaluateMode mode, LoamEvaluatedFunc done,
        gpointer data)
{
  Run *run = g_new (Run, 1);

  *run = (Run){ self, loam_job_ref (job), !loam_world_is_paused (self->world), done, data };
  g_ptr_array_add (self->runs, run);
  if (!run->is_debuggable) {
    loam_job_run (job);
    on_ended (job, run);
    return;
  }
  if (mode == LOAM_EVALUATE_DEBUG)
    loam_job_debug_from_start (job);
  else
    loam_job_make_debuggable (job);
  loam_job_start (job, on_ended, run);
}

static LoamJob *
new_job (LoamEvaluator *self, const char *summary, const char *code, gboolean print)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  LoamJobOptions options = { .kind = LOAM_JOB_TYPED, .action = action, .print = print };

  return loam_job_new_evaluation (self->world, &options, code);
}

static char *
shorten (const char *code)
{
  g_autofree char *stripped = g_strstrip (g_strdup (code));

  return loam_one_line (stripped, MAX_SUMMARY_CHARS);
}

/* Answers the names that it assigns, or calls back and answers NULL. */
static GStrv
check_syntax (const char *code, LoamEvaluatedFunc done, gpointer data)
{
  g_autoptr (GError) error = NULL;
  guint position;
  GStrv names = st_statements_list_assigned (code, &position, &error);

  if (!names) {
    LoamEvaluated *evaluated = evaluated_new (LOAM_EVALUATED_SYNTAX_ERROR, error->message);

    evaluated->position = position;
    done (evaluated, data);
  }
  return names;
}

/* ---- Evaluating ---- */

/* Nothing can be saved while the world is paused, so new names are then only temporaries. */
static gboolean
give_variables (LoamEvaluator *self, LoamJob *job, GStrv assigned, GError **error)
{
  if (!loam_world_is_paused (self->world)
      && !loam_playground_declare (self->playground, (const char *const *) assigned, error))
    return FALSE;

  g_autoptr (GArray) variables = loam_playground_list_variables (self->playground, error);

  if (variables)
    loam_job_set_scope (job, ST_NIL, (StVariable *) (gpointer) variables->data, variables->len);
  return variables != NULL;
}

void
loam_evaluator_evaluate (LoamEvaluator *self, LoamHandle *object, const char *code,
                         LoamEvaluateMode mode, LoamEvaluatedFunc done, gpointer data)
{
  g_auto (GStrv) assigned = check_syntax (code, done, data);

  if (!assigned)
    return;

  const char *summary = object ? _ ("Ran code in the inspector") : _ ("Ran code");
  g_autoptr (LoamJob) job = new_job (self, summary, code, mode != LOAM_EVALUATE_DO);
  g_autoptr (GError) error = NULL;

  loam_narrate_code (loam_job_get_options (job)->action, summary, code);
  if (mode == LOAM_EVALUATE_DEBUG && loam_world_is_paused (self->world))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("The debugger is in use. Proceed or abandon there first."));
  else if (object)
    loam_job_set_scope (job, loam_handle_get (object), NULL, 0);
  else
    give_variables (self, job, assigned, &error);

  if (error)
    done (evaluated_new (LOAM_EVALUATED_FAILURE, error->message), data);
  else
    launch (self, job, mode, done, data);
}

/* ---- Assigning ---- */

/* Computing the value and storing it are one evaluation, so that they are all or nothing. It goes
 * through #at:put:, since a collection may have rules of its own. A "^" would leave too early. */
static char *
write_assignment (const LoamSlot *slot, const char *code)
{
  while (g_ascii_isspace (*code) || *code == '^')
    code++;
  if (slot->kind == LOAM_SLOT_NAMED || slot->kind == LOAM_SLOT_VARIABLE)
    return g_strdup_printf ("%s := [ %s ] value", slot->name, code);
  return g_strdup_printf ("self at: " KEY_NAME " put: [ %s ] value", code);
}

static char *
summarize_assignment (LoamEvaluator *self, LoamHandle *object, const LoamSlot *slot,
                      const char *code)
{
  StClass *klass = st_class_of (loam_world_get_vm (self->world), loam_handle_get (object));
  g_autofree char *name = shorten (slot->name);
  g_autofree char *value = shorten (code);

  /* Translators: a slot, an index or a key; the class of the object that has it; the new value. */
  return g_strdup_printf (_ ("Set %s of %s to %s"), name, st_class_name (klass), value);
}

void
loam_evaluator_assign (LoamEvaluator *self, LoamHandle *object, const LoamSlot *slot,
                       const char *code, LoamEvaluatedFunc done, gpointer data)
{
  if (slot->kind == LOAM_SLOT_FIXED) {
    done (evaluated_new (LOAM_EVALUATED_FAILURE, _ ("This value cannot be replaced.")), data);
    return;
  }

  g_auto (GStrv) assigned = check_syntax (code, done, data);

  if (!assigned)
    return;

  g_autofree char *summary = summarize_assignment (self, object, slot, code);
  g_autofree char *source = write_assignment (slot, code);
  g_autoptr (LoamJob) job = new_job (self, summary, source, FALSE);
  StVariable key = { slot->kind == LOAM_SLOT_VARIABLE ? slot->name : KEY_NAME,
                     slot->key ? loam_handle_get (slot->key) : ST_NIL };

  loam_job_set_scope (job, loam_handle_get (object), &key, 1);
  launch (self, job, LOAM_EVALUATE_DO, done, data);
}

/* ---- The evaluator ---- */

static StValue
inspect (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  const LoamEvaluator *self = loam_world_get_part (world, PART);

  for (guint i = 0; self && i < self->runs->len; i++) {
    Run *run = self->runs->pdata[i];

    if (run->job == loam_world_current_job (world)) {
      g_clear_pointer (&run->inspected, loam_handle_unref);
      run->inspected = loam_handle_new (world, args[0]);
    }
  }
  return args[0];
}

const StPrimitive loam_evaluator_primitives[] = {
  { "tools.inspect", 0, inspect },
  { NULL },
};

gboolean
loam_evaluator_is_running (LoamEvaluator *self)
{
  drop_finished_runs (self);
  return self->runs->len > 0;
}

void
loam_evaluator_stop (LoamEvaluator *self)
{
  for (guint i = 0; i < self->runs->len; i++)
    loam_job_stop (((Run *) self->runs->pdata[i])->job);
}

LoamPlayground *
loam_evaluator_get_playground (LoamEvaluator *self)
{
  return self->playground;
}

LoamEvaluator *
loam_evaluator_new (LoamWorld *world)
{
  LoamEvaluator *self = g_new0 (LoamEvaluator, 1);

  self->world = world;
  self->playground = loam_playground_new (world);
  self->runs = g_ptr_array_new_with_free_func (run_free);
  loam_world_set_part (world, PART, self);
  return self;
}

void
loam_evaluator_free (LoamEvaluator *self)
{
  /* A job that has ended calls back from the main context, and its run must be there for that. */
  for (loam_evaluator_stop (self); loam_evaluator_is_running (self); loam_evaluator_stop (self))
    g_main_context_iteration (loam_world_get_context (self->world), FALSE);
  loam_world_set_part (self->world, PART, NULL);
  g_ptr_array_unref (self->runs);
  loam_playground_free (self->playground);
  g_free (self);
}
