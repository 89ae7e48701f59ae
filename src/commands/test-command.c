/* Each test is a job of its own, so one that hangs or fills the heap costs only itself. */
#include "commands/invocation.h"
#include "ide/code-tests.h"

typedef enum {
  OUTCOME_PASSED,
  OUTCOME_FAILED,
  OUTCOME_ERROR,
  OUTCOME_SKIPPED,
  N_OUTCOMES,
} Outcome;

static const struct {
  const char *symbol;
  const char *label;
  const char *element; /* In JUnit's XML. */
} outcomes[] = {
  [OUTCOME_PASSED] = { "passed", NULL, NULL },
  [OUTCOME_FAILED] = { "failed", "FAIL", "failure" },
  [OUTCOME_ERROR] = { "error", "ERROR", "error" },
  [OUTCOME_SKIPPED] = { "skipped", "SKIP", "skipped" },
};

typedef struct {
  StClass *klass;
  char *selector;
} Test;

typedef struct {
  LoamInvocation *invocation;
  GArray *tests;
  guint next;
  gint64 test_began;
  guint counts[N_OUTCOMES];
  guint n_load_errors;
  gboolean tear_down_failed;
  GString *cases; /* Their XML. */
} Run;

static void
run_free (Run *run)
{
  for (guint i = 0; i < run->tests->len; i++)
    g_free (g_array_index (run->tests, Test, i).selector);
  g_array_unref (run->tests);
  g_string_free (run->cases, TRUE);
  g_free (run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

/* ---- Reporting ---- */

/* XML 1.0 has no way at all to write most control characters. */
static void
append_attribute (GString *xml, const char *name, const char *value)
{
  g_autofree char *clean = g_utf8_make_valid (value, -1);

  for (char *at = clean; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';

  g_autofree char *escaped = g_markup_escape_text (clean, -1);

  g_string_append_printf (xml, " %s=\"%s\"", name, escaped);
}

static void
append_case (Run *run, const char *class_name, const char *name, Outcome outcome,
             const char *message)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  double elapsed = (double) (g_get_monotonic_time () - run->test_began) / G_USEC_PER_SEC;

  g_string_append (run->cases, "    <testcase");
  append_attribute (run->cases, "classname", class_name);
  append_attribute (run->cases, "name", name);
  append_attribute (run->cases, "time", g_ascii_formatd (seconds, sizeof seconds, "%.3f", elapsed));
  if (outcome == OUTCOME_PASSED) {
    g_string_append (run->cases, "/>\n");
    return;
  }
  g_string_append_printf (run->cases, "><%s", outcomes[outcome].element);
  append_attribute (run->cases, "message", message);
  g_string_append (run->cases, "/></testcase>\n");
}

static void
record (Run *run, const Test *test, Outcome outcome, const char *message)
{
  const char *class_name = st_class_name (test->klass);

  run->counts[outcome]++;
  append_case (run, class_name, test->selector, outcome, message);
  if (outcome != OUTCOME_PASSED)
    loam_invocation_print (run->invocation, "%s %s>>%s: %s\n", outcomes[outcome].label, class_name,
                           test->selector, message);
}

static void
record_load_error (Run *run, const char *message)
{
  run->n_load_errors++;
  append_case (run, "Loading", message, OUTCOME_ERROR, message);
  loam_invocation_tell (run->invocation, "error: %s", message);
}

static gboolean
write_junit (Run *run, GError **error)
{
  g_autofree char *path = loam_arguments_get_path (run->invocation->arguments, "--junit");

  if (!path)
    return TRUE;

  g_autofree char *xml = g_strdup_printf (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"loam\" tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\">\n"
      "%s  </testsuite>\n</testsuites>\n",
      run->next + run->n_load_errors, run->counts[OUTCOME_FAILED],
      run->counts[OUTCOME_ERROR] + run->n_load_errors, run->counts[OUTCOME_SKIPPED],
      run->cases->str);

  return g_file_set_contents_full (path, xml, -1, G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static void
conclude (Run *taken)
{
  g_autoptr (Run) run = taken;
  g_autoptr (GError) error = NULL;
  guint n_failed = run->counts[OUTCOME_FAILED] + run->counts[OUTCOME_ERROR];
  gboolean passed = n_failed == 0 && run->n_load_errors == 0 && !run->tear_down_failed
                    && run->next == run->tests->len;

  if (!write_junit (run, &error)) {
    loam_invocation_tell (run->invocation, "loam: %s", error->message);
    passed = FALSE;
  }
  if (run->tests->len == 0)
    loam_invocation_tell (run->invocation, "warning: found no test. A test is a method whose name "
                                           "begins with “test”, in a subclass of TestCase.");
  if (run->n_load_errors > 0)
    loam_invocation_print (run->invocation, "%u could not be loaded\n", run->n_load_errors);
  if (run->counts[OUTCOME_SKIPPED] > 0)
    loam_invocation_print (run->invocation, "%u skipped\n", run->counts[OUTCOME_SKIPPED]);
  loam_invocation_print (run->invocation, "%u passed, %u failed\n", run->counts[OUTCOME_PASSED],
                         n_failed);
  loam_invocation_finish (run->invocation, passed ? LOAM_EXIT_DONE : LOAM_EXIT_FAILED);
}

/* ---- Running ---- */

static gboolean
is_pair (StValue value)
{
  return st_kind_of (value) == ST_KIND_ARRAY && st_object_n_elements (value) == 2;
}

static void
on_torn_down (LoamJob *job, gpointer data)
{
  Run *run = data;

  if (loam_job_get_failure (job)) {
    g_autofree char *summary = loam_failure_summary (loam_job_get_failure (job));

    loam_invocation_print (run->invocation, "ERROR tearing down resources: %s\n", summary);
    run->tear_down_failed = TRUE;
  }
  loam_job_stop (job);
  conclude (run);
}

static void
tear_down_resources (Run *run)
{
  LoamWorld *world = run->invocation->runtime->world;
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .time_limit = LOAM_TEST_TIME_LIMIT };
  StClass *resource = st_vm_find_kernel_class (loam_world_get_vm (world), "TestResource");
  g_autoptr (LoamJob) job =
      loam_job_new_send (world, &options, st_class_value (resource), "resetAll", NULL, 0);

  loam_invocation_start_job (run->invocation, job, on_torn_down, run);
}

static void start_next (Run *run);

static void
on_tested (LoamJob *job, gpointer data)
{
  Run *run = data;
  const Test *test = &g_array_index (run->tests, Test, run->next++);
  g_autofree char *message = NULL;
  const char *symbol = loam_tests_read_outcome (job, &message);

  for (Outcome outcome = 0; outcome < N_OUTCOMES; outcome++)
    if (g_str_equal (symbol, outcomes[outcome].symbol))
      record (run, test, outcome, message);
  loam_job_stop (job);
  start_next (run);
}

static void
start_next (Run *run)
{
  LoamWorld *world = run->invocation->runtime->world;

  if (g_cancellable_is_cancelled (run->invocation->cancellable)) {
    conclude (run);
    return;
  }
  if (run->next == run->tests->len) {
    tear_down_resources (run);
    return;
  }

  const Test *test = &g_array_index (run->tests, Test, run->next);
  g_autoptr (LoamJob) job = loam_tests_new_job (world, NULL, test->klass, test->selector);

  run->test_began = g_get_monotonic_time ();
  loam_invocation_start_job (run->invocation, job, on_tested, run);
}

static void
load (Run *run)
{
  const LoamArguments *arguments = run->invocation->arguments;
  g_autoptr (GError) error = NULL;
  g_autoptr (StLoadReport) report = loam_world_load (
      run->invocation->runtime->world, NULL, (StSource *) (gpointer) arguments->sources->data,
      arguments->sources->len, ST_LOAD_KEEP_GOING, &error);

  for (guint i = 0; i < arguments->unread->len; i++)
    record_load_error (run, arguments->unread->pdata[i]);
  if (!report) {
    record_load_error (run, error->message);
    return;
  }
  loam_invocation_tell_all (run->invocation, "warning: ", report->warnings);
  for (guint i = 0; i < report->errors->len; i++)
    record_load_error (run, report->errors->pdata[i]);
}

static gboolean
is_chosen (Run *run, const Test *test)
{
  GPtrArray *patterns = g_hash_table_lookup (run->invocation->arguments->values, "--only");
  g_autofree char *name = g_strconcat (st_class_name (test->klass), ">>", test->selector, NULL);

  for (guint i = 0; patterns && i < patterns->len; i++)
    if (g_pattern_match_simple (patterns->pdata[i], name)
        || g_pattern_match_simple (patterns->pdata[i], st_class_name (test->klass)))
      return TRUE;
  return !patterns;
}

static void
list_tests (Run *run)
{
  LoamWorld *world = run->invocation->runtime->world;
  StVm *vm = loam_world_get_vm (world);
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND };
  StValue test_case = st_class_value (st_vm_find_kernel_class (vm, "TestCase"));
  g_autoptr (LoamJob) job =
      loam_job_new_send (world, &options, test_case, "runnableTests", NULL, 0);

  if (!loam_job_run (job)) {
    g_autofree char *report = loam_failure_report (loam_job_get_failure (job));

    record_load_error (run, report);
    return;
  }

  StValue pairs = loam_job_get_result (job);

  for (gsize i = 0; st_kind_of (pairs) == ST_KIND_ARRAY && i < st_object_n_elements (pairs); i++) {
    StValue pair = st_object_element (pairs, i);

    if (!is_pair (pair))
      continue;

    Test test = { st_class_from_value (vm, st_object_element (pair, 0)),
                  st_string_dup (st_object_element (pair, 1)) };

    if (test.klass && test.selector && is_chosen (run, &test))
      g_array_append_val (run->tests, test);
    else
      g_free (test.selector);
  }
}

static void
run_test (LoamInvocation *invocation)
{
  Run *run = g_new0 (Run, 1);

  run->invocation = invocation;
  run->tests = g_array_new (FALSE, FALSE, sizeof (Test));
  run->cases = g_string_new (NULL);
  run->test_began = g_get_monotonic_time ();
  invocation->shows_transcript = TRUE;
  load (run);
  list_tests (run);
  start_next (run);
}

static LoamAccess
choose_access (const LoamArguments *arguments)
{
  return loam_arguments_has (arguments, "PATH") ? LOAM_ACCESS_SCRATCH : LOAM_ACCESS_READ;
}

const LoamCommand loam_test_command = {
  "test",
  "Run the TestCases in Tonel files, or else the world's",
  (const LoamParameter[]){
      { "--junit", LOAM_VALUE_PATH, "FILE", "Also write the results as JUnit XML" },
      { "--only", LOAM_VALUE_TEXT, "PATTERN", "Only Class or Class>>selector; * matches anything",
        LOAM_PARAMETER_REPEATS },
      { "PATH", LOAM_VALUE_TONEL, NULL, "A file or folder to load into a scratch world",
        LOAM_PARAMETER_OPTIONAL | LOAM_PARAMETER_REPEATS },
      { NULL },
  },
  LOAM_ACCESS_SCRATCH,
  run_test,
  choose_access,
};
