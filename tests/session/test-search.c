/* The index behind a session's search: it is never stale, and reads only the cards that it must. */
#include "harness.h"
#include "loam-query.h"
#include "loam-search.h"
#include "runtime/runtime.h"
#include "search/fingerprints.h"

static const char cards[] =
    "Smalltalk at: #Motto put: 'onward'. Shelf label: 'jam'. "
    "list := OrderedCollection with: 'first' copy. "
    "a := (Holder new held: list) summon. (Holder new held: a) summon. "
    "(Holder new held: list) summon. (Holder new held: [ list size * 111 ]) summon. "
    "ShelfReader summon. GlobalReader summon. FactReader summon. CanvasReader summon";

static void
prepare (Window *window)
{
  g_free (window_run (window, 0, "eval", "--load",
                      g_test_get_filename (G_TEST_DIST, "readers.st", NULL), cards, NULL));
}

static void
assert_found (Window *window, const char *text, const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GString) ids = g_string_new (NULL);

  loam_session_search (window->session, text, NULL, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  g_autoptr (GArray) found = loam_session_finish (result, NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (ids, "%s%d", i > 0 ? " " : "",
                            (int) g_array_index (found, LoamMatch, i).card);
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_every_kind_of_change_is_seen (Window *window, gconstpointer data)
{
  static const char *const changes[][3] = {
    { "(AgentCanvas current cardAt: 1) held add: 'second'", "second", "1 2 3" },
    { "(AgentCanvas current cardAt: 1) held add: 3", "222", "4" },
    { "(AgentCanvas current cardAt: 1) held first at: 1 put: $w", "wirst", "1 2 3" },
    { "Shelf label: 'honey'", "honey", "5" },
    { "Shelf class compile: 'label ^ ''pickles'''", "pickles", "5" },
    { "Smalltalk at: #Motto put: 'upward'", "upward", "6" },
    { "AgentKnowledge at: #city put: 'Oslo'", "lives oslo", "7" },
    { "(AgentCanvas current cardAt: 6) delete", "counted7", "8" },
    { "Object compile: 'flavour ^ #extended'", "extended", "7" },
  };

  prepare (window);
  window_open (window, LOAM_SESSION_ALLOW_CLIENTS);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    assert_found (window, changes[i][1], "");
    g_free (window_run (window, 0, "eval", changes[i][0], NULL));
    assert_found (window, changes[i][1], changes[i][2]);
    g_free (window_undo (window));
  }
  assert_found (window, "extended", "");
  assert_found (window, "onward", "6");
}

static void
assert_affected (LoamWorld *world, LoamFingerprints *prints, const char *code, const char *expected)
{
  g_autoptr (LoamJob) job =
      loam_job_new_evaluation (world, &(LoamJobOptions){ .kind = LOAM_JOB_TYPED }, code);
  g_autoptr (GString) ids = g_string_new (NULL);

  g_assert_true (loam_job_run (job));
  st_vm_collect (loam_world_get_vm (world));

  g_autoptr (GArray) affected = loam_fingerprints_take (prints, 0);

  loam_ids_sort (affected);
  for (guint i = 0; i < affected->len; i++)
    g_string_append_printf (ids, "%d", (int) g_array_index (affected, gint64, i));
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_only_what_may_differ_is_read_again (Window *window, gconstpointer data)
{
  prepare (window);

  g_autoptr (LoamRuntime) runtime = loam_runtime_open (window->path, LOAM_WORLD_DEFAULT, NULL);
  LoamFingerprints *prints = loam_fingerprints_new (runtime->world);

  assert_affected (runtime->world, prints, "nil", "12345678");
  assert_affected (runtime->world, prints, "nil", "8");
  assert_affected (runtime->world, prints, "Shelf label: 'honey'", "58");
  assert_affected (runtime->world, prints, "(AgentCanvas current cardAt: 2) held: 1e300", "28");
  assert_affected (runtime->world, prints, "GlobalReader compile: 'spare ^ 1'", "68");
  loam_fingerprints_free (prints);
}

static void
test_marks_are_in_the_text_as_it_is_written (Window *window, gconstpointer data)
{
  const char *text = "Ein ÉCLAIR\nStraße, e\u0301clair\n\nﬁn strasse";
  g_auto (GStrv) words = loam_query_parse (" eclair  STRASSE f ");
  g_autoptr (GArray) spans = NULL;
  g_autoptr (GString) marked = g_string_new (NULL);

  spans = loam_query_mark (words, text);
  for (guint i = 0; i < spans->len; i++) {
    const LoamSpan *span = &g_array_index (spans, LoamSpan, i);

    g_string_append_printf (marked, "[%.*s]", (int) (span->end - span->start), text + span->start);
  }
  g_assert_cmpstr (marked->str, ==, "[ÉCLAIR][Straße][e\u0301clair][ﬁ][strasse]");
}

static void
add (const char *name, void (*test) (Window *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/search/", name, NULL);

  g_test_add (path, Window, NULL, window_set_up, test, window_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("every-kind-of-change-is-seen", test_every_kind_of_change_is_seen);
  add ("only-what-may-differ-is-read-again", test_only_what_may_differ_is_read_again);
  add ("marks-are-in-the-text-as-it-is-written", test_marks_are_in_the_text_as_it_is_written);
  return run_tests_in_a_new_home ();
}
