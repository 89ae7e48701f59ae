#include "ide/code-tests.h"

#include <glib/gi18n.h>

#include "code/index.h"
#include "ide/code-values.h"
#include "world/edits.h"

#define PART "test-runs"

typedef struct {
  LoamWorld *world;
  GPtrArray *waiting; /* Of LoamCodeEntry; the first is the one that runs. */
  LoamAction *action; /* Of that test, like the next. */
  guint64 mark;
  LoamTestResults *results;
  LoamTestsFunc done;
  gpointer data;
} Run;

/* ---- Finding ---- */

static gboolean
is_about (StVm *vm, StClass *test_case, const char *name)
{
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, test_case);
  g_autofree char *usual_name = g_strconcat (name, "Test", NULL);

  for (guint i = 0; i < methods->len; i++)
    if (loam_index_find_use (vm, methods->pdata[i], name, LOAM_USE (ST_REFERENCE_GLOBAL)) > 0)
      return TRUE;
  return g_str_has_prefix (st_class_name (test_case), usual_name);
}

GPtrArray *
loam_tests_find_cases (StVm *vm, const StClass *klass)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);
  const StClass *root = st_vm_find_kernel_class (vm, "TestCase");
  GPtrArray *cases = g_ptr_array_new ();

  klass = st_class_instance_side (klass);
  for (guint i = 0; i < classes->len; i++) {
    StClass *each = classes->pdata[i];

    if (!st_class_is_kernel (each) && st_class_inherits (each, root)
        && (st_class_inherits (klass, root) ? st_class_inherits (each, klass)
                                            : is_about (vm, each, st_class_name (klass))))
      g_ptr_array_add (cases, each);
  }
  return cases;
}

/* Asks the class, which may inherit tests or be abstract. If it cannot say, that is a failure. */
static void
list_tests (Run *run, StClass *klass)
{
  g_autoptr (LoamJob) job =
      loam_job_new_send (run->world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND },
                         st_class_value (klass), "runnableTests", NULL, 0);
  StVm *vm = loam_world_get_vm (run->world);
  StValue pairs = loam_job_run (job) ? loam_job_get_result (job) : ST_NIL;

  if (loam_job_get_failure (job))
    loam_code_entries_add_class (run->results->failed, klass, NULL)->detail =
        loam_failure_summary (loam_job_get_failure (job));
  for (gsize i = 0; st_kind_of (pairs) == ST_KIND_ARRAY && i < st_object_n_elements (pairs); i++) {
    StValue pair = st_object_element (pairs, i);
    g_autofree char *selector = NULL;

    if (st_kind_of (pair) == ST_KIND_ARRAY && st_object_n_elements (pair) == 2
        && st_class_from_value (vm, st_object_element (pair, 0)) == klass)
      selector = st_string_dup (st_object_element (pair, 1));
    if (selector)
      loam_code_entries_add (run->waiting, st_class_name (klass), selector, NULL);
  }
}

/* ---- One test ---- */

LoamJob *
loam_tests_new_job (LoamWorld *world, LoamAction *action, StClass *klass, const char *selector)
{
  LoamJobOptions options = { LOAM_JOB_BACKGROUND, action, .time_limit = LOAM_TEST_TIME_LIMIT };
  StValue symbol = st_symbol_new (loam_world_get_vm (world), selector, -1);

  return loam_job_new_send (world, &options, st_class_value (klass), "outcomeOf:", &symbol, 1);
}

const char *
loam_tests_read_outcome (LoamJob *job, char **message)
{
  static const char *const known[] = { "passed", "failed", "error", "skipped", NULL };
  StValue answer = loam_job_get_result (job);
  gboolean is_pair = st_kind_of (answer) == ST_KIND_ARRAY && st_object_n_elements (answer) == 2;
  g_autofree char *outcome = is_pair ? st_string_dup (st_object_element (answer, 0)) : NULL;

  if (!outcome || !g_strv_contains (known, outcome)) {
    *message = loam_job_get_failure (job) ? loam_failure_report (loam_job_get_failure (job))
                                          : g_strdup ("it ended without an outcome");
    return g_intern_static_string ("error");
  }
  *message = st_string_dup (st_object_element (answer, 1));
  if (!*message)
    *message = g_strdup ("");
  return g_intern_string (outcome);
}

/* ---- A run ---- */

static void
conclude (Run *run)
{
  loam_world_set_part (run->world, PART,
                       g_slist_remove (loam_world_get_part (run->world, PART), run));
  run->done (run->results, run->data);
  g_ptr_array_unref (run->waiting);
  g_clear_pointer (&run->action, loam_action_unref);
  g_free (run);
}

static void
record (Run *run, LoamJob *job)
{
  LoamCodeEntry *test = g_ptr_array_steal_index (run->waiting, 0);
  const char *outcome = loam_tests_read_outcome (job, &test->detail);

  if (*test->detail == '\0')
    g_clear_pointer (&test->detail, g_free);
  if (g_str_equal (outcome, "passed"))
    g_ptr_array_add (run->results->passed, test);
  else
    g_ptr_array_add (
        g_str_equal (outcome, "skipped") ? run->results->skipped : run->results->failed, test);
}

/* Resources last from test to test, and the next run must not find them as this one left them. */
static void
tear_down_resources (Run *run)
{
  LoamJobOptions options = { LOAM_JOB_BACKGROUND, .time_limit = LOAM_TEST_TIME_LIMIT };
  StClass *resource = st_vm_find_kernel_class (loam_world_get_vm (run->world), "TestResource");
  g_autoptr (LoamJob) job =
      loam_job_new_send (run->world, &options, st_class_value (resource), "resetAll", NULL, 0);

  loam_job_start (job, NULL, NULL);
}

static void start_next (Run *run);

static void
on_tested (LoamJob *job, gpointer data)
{
  Run *run = data;
  const LoamFailure *failure = loam_job_get_failure (job);

  run->results->was_stopped = failure && failure->cause.kind == ST_FAILURE_STOPPED;
  if (!run->results->was_stopped)
    record (run, job);
  loam_job_stop (job);
  /* If a later action conflicts with undoing the test, its changes stay as an action in history. */
  if (!failure && loam_action_get_id (run->action) != 0)
    loam_world_take_back (run->world, run->action, run->mark, NULL);
  start_next (run);
}

static void
start_next (Run *run)
{
  const LoamCodeEntry *test = run->waiting->len > 0 ? run->waiting->pdata[0] : NULL;
  StClass *klass =
      test ? st_vm_find_class (loam_world_get_vm (run->world), test->class_name) : NULL;
  g_autofree char *summary = NULL;
  g_autoptr (LoamJob) job = NULL;

  if (!klass || run->results->was_stopped) {
    run->results->was_stopped = test != NULL;
    tear_down_resources (run);
    conclude (run);
    return;
  }
  summary = g_strdup_printf (_ ("Ran the test %s>>%s"), test->class_name, test->selector);
  g_clear_pointer (&run->action, loam_action_unref);
  run->action = loam_action_new (LOAM_ACTOR_USER, summary);
  run->mark = loam_history_mark (loam_world_get_store (run->world));
  job = loam_tests_new_job (run->world, run->action, klass, test->selector);
  loam_job_start (job, on_tested, run);
}

void
loam_tests_run (LoamWorld *world, const char *class_name, LoamTestsFunc done, gpointer data)
{
  StVm *vm = loam_world_get_vm (world);
  StClass *klass = st_vm_find_class (vm, class_name);
  g_autoptr (GPtrArray) cases = klass ? loam_tests_find_cases (vm, klass) : g_ptr_array_new ();
  LoamTestResults results = { loam_code_entries_new (), loam_code_entries_new (),
                              loam_code_entries_new () };
  Run *run = g_new (Run, 1);

  *run = (Run){ world, loam_code_entries_new (), .results = g_memdup2 (&results, sizeof results),
                .done = done, .data = data };
  loam_world_set_part (world, PART, g_slist_prepend (loam_world_get_part (world, PART), run));
  for (guint i = 0; i < cases->len; i++)
    list_tests (run, cases->pdata[i]);
  start_next (run);
}

void
loam_tests_end_runs (LoamWorld *world)
{
  for (GSList *runs; (runs = loam_world_get_part (world, PART));) {
    Run *run = runs->data;

    run->results->was_stopped = TRUE;
    conclude (run);
  }
}
