/* Changes to facts that cards make after the request that wrote them has ended. */

#include "fixture.h"
#include "world/removal-notices.h"

static void
assert_notices (Fixture *f, const char *expected)
{
  g_autoptr (GPtrArray) lines = loam_world_list_removals (f->world, 10);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (all, "[%s]", ((LoamRemoved *) lines->pdata[i])->text);
  g_assert_cmpstr (all->str, ==, expected);
}

/* As a timer, a load or a routine does: with no action, or one of the actor's. */
static void
run_for_card (Fixture *f, const char *actor, const char *code)
{
  g_autoptr (LoamAction) action = actor ? loam_action_new (actor, "Run") : NULL;
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = action, .card = f->card };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (f->world, &options, code);

  g_assert_true (loam_job_run (job));
}

static void
type_in (Fixture *f, gint64 card, const char *text)
{
  g_autoptr (LoamView) tree = loam_views_render (f->views, card);
  g_autoptr (LoamViewEvent) event = loam_view_event_new (
      tree, tree->children[0], LOAM_INPUT_ACTIVATE, g_variant_new_string (text));

  loam_views_handle_event (f->views, card, event);
  fixture_finish_jobs (f);
}

static void
test_timer (Fixture *f, gconstpointer data)
{
  fixture_do (f, "AgentFact key: #rate body: 1.5");
  run_for_card (f, NULL, "AgentFact key: #rate body: 2");
  assert_notices (f, "[Changed the fact Rate from “1.5” to “2”]");

  /* The card keeps the fact up to date from now on, until the user takes it back. */
  loam_world_dismiss_removals (f->world, 0);
  run_for_card (f, NULL, "AgentFact key: #rate body: 3");
  assert_value (f, "(AgentKnowledge factAt: #rate) origin", "'Set by “Probe”'");
  type_in (f, f->card + 1, "4");
  assert_notices (f, "");
  run_for_card (f, LOAM_ACTOR_ROUTINE, "AgentFact key: #rate body: 5");
  assert_notices (f, "[Changed the fact Rate from “4” to “5”]");
}

static void
test_own_fact (Fixture *f, gconstpointer data)
{
  run_for_card (f, NULL, "AgentFact key: #seen body: OrderedCollection new");
  run_for_card (f, NULL, "(AgentKnowledge at: #seen) add: 1");
  assert_notices (f, "");
  run_for_card (f, NULL, "(AgentKnowledge factAt: #seen) delete");
  assert_notices (f, "[Removed the fact Seen]");
}

static void
test_handler (Fixture *f, gconstpointer data)
{
  fixture_do (f, "AgentFact key: #city body: 'Porto'");
  fixture_show (
      f,
      "ui editable: 'City' value: '' onCommit: [ :it | AgentFact key: #city body: it ] show: []");
  type_in (f, f->card, "Oslo");
  assert_notices (f, "[Changed the fact City from “Porto” to “Oslo”]");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, fixture_set_up, test, fixture_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/facts/timer", test_timer);
  add ("/facts/own-fact", test_own_fact);
  add ("/facts/handler", test_handler);
  return g_test_run ();
}
