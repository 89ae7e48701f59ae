#include "fixture.h"

#include <string.h>

static void
load (Fixture *fixture, const char *tonel)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Define");
  StSource source = { "test", tonel, strlen (tonel) };
  g_autoptr (StLoadReport) report =
      loam_world_load (fixture->world, action, &source, 1, ST_LOAD_RELAXED, &error);

  g_assert_no_error (error);
  g_assert_nonnull (report);
}

static char *
evaluate (Fixture *fixture, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Evaluate");
  LoamJobOptions options = { .kind = LOAM_JOB_EVALUATION, .action = action, .print = TRUE };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (fixture->world, &options, code);

  if (!loam_job_run (job))
    g_error ("%s", loam_failure_report (loam_job_get_failure (job)));
  return g_strdup (loam_job_get_printed (job));
}

char *
fixture_evaluate (Fixture *fixture, const char *code)
{
  g_autofree char *method = g_strdup_printf ("Probe >> probe [ ^ [ %s ] value ]", code);

  load (fixture, method);
  return evaluate (fixture, "Card probe");
}

void
fixture_do (Fixture *fixture, const char *code)
{
  g_free (fixture_evaluate (fixture, code));
}

void
fixture_show (Fixture *fixture, const char *body)
{
  g_autofree char *method = g_strdup_printf ("Probe >> renderOn: ui [ %s ]", body);

  load (fixture, method);
}

void
fixture_finish_jobs (Fixture *fixture)
{
  while (loam_world_is_busy (fixture->world)
         || loam_views_is_loading (fixture->views, fixture->card))
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
fixture_set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;

  fixture->world = loam_world_open (NULL, LOAM_WORLD_DEFAULT, &error);
  g_assert_no_error (error);
  fixture->views = loam_views_new (fixture->world);
  load (fixture,
        "Class { #name : 'Probe', #superclass : 'AgentWidget', #instVars : [ 'a', 'b' ] }");
  id = evaluate (fixture, "(Smalltalk at: #Card put: Probe summon) id");
  fixture->card = g_ascii_strtoll (id, NULL, 10);
}

void
fixture_tear_down (Fixture *fixture, gconstpointer data)
{
  loam_views_free (fixture->views);
  loam_world_free (fixture->world);
}
