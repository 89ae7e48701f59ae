/* Running the tests of one class, each as a job of its own. */
#pragma once

#include "loam-code.h"
#include "world/world.h"

#define LOAM_TEST_TIME_LIMIT (10 * G_TIME_SPAN_SECOND)

/* Of StClass: the class if it is a TestCase, else the world's TestCases that use it or are named
 * after it. */
GPtrArray *loam_tests_find_cases (StVm *vm, const StClass *klass);

/* Takes the results. */
typedef void (*LoamTestsFunc) (LoamTestResults *results, gpointer data);

/* Calls back once, maybe before it returns. */
void loam_tests_run (LoamWorld *world, const char *class_name, LoamTestsFunc done, gpointer data);
/* Just before the world is freed: ends each run as stopped. */
void loam_tests_end_runs (LoamWorld *world);

/* What a job that sent #outcomeOf: to a TestCase came to: "passed", "failed", "error" or "skipped",
 * interned. The message is never NULL. */
const char *loam_tests_read_outcome (LoamJob *job, char **message);
/* That job, with a test's time limit. The action may be NULL. */
LoamJob *loam_tests_new_job (LoamWorld *world, LoamAction *action, StClass *klass,
                             const char *selector);
