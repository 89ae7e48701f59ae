/* The browser's backend, through a session and without a window. */
#include "harness.h"
#include "loam-code.h"

/* Starts a command whose last two arguments are left out, and waits for its result. */
#define ASK(result, function, ...)                                                                 \
  g_autoptr (GAsyncResult) result = NULL;                                                          \
  function (__VA_ARGS__, keep_result, &(result));                                                  \
  WAIT_UNTIL ((result) != NULL)

#define TALLY 1

static void
open_tally (Window *window)
{
  window_prepare (window, "Tally summon");
  window_open (window, LOAM_SESSION_DEFAULT);
  window_show_cards (window, 1);
}

static LoamCodePage *
browse (Window *window, const char *class_name, const char *selector)
{
  ASK (result, loam_session_browse, window->session, class_name, selector);
  return loam_session_finish (result, NULL);
}

static LoamEditOutcome *
edit (Window *window, LoamEditKind kind, const char *class_name, const char *text)
{
  ASK (result, loam_session_edit_code, window->session,
       &((LoamCodeEdit){ kind, class_name, text }));
  return loam_session_finish (result, NULL);
}

static void
change (Window *window, LoamEditKind kind, const char *class_name, const char *text)
{
  g_autoptr (LoamEditOutcome) outcome = edit (window, kind, class_name, text);

  if (!outcome->is_done)
    g_error ("%s", ((LoamCodeProblem *) outcome->problems->pdata[0])->message);
}

static void
assert_refused (Window *window, LoamEditKind kind, const char *class_name, const char *text,
                const char *words)
{
  g_autoptr (GPtrArray) before = window_history (window);
  g_autoptr (LoamEditOutcome) outcome = edit (window, kind, class_name, text);
  g_autoptr (GPtrArray) after = window_history (window);

  g_assert_false (outcome->is_done);
  g_assert_cmpuint (outcome->problems->len, ==, 1);
  g_assert_nonnull (strstr (((LoamCodeProblem *) outcome->problems->pdata[0])->message, words));
  g_assert_cmpuint (before->len, ==, after->len);
}

/* The stretches of a method that its problems mark, each followed by a space. */
static void
assert_marks (Window *window, const char *source, const char *expected)
{
  g_autoptr (LoamEditOutcome) outcome = edit (window, LOAM_EDIT_METHOD, "Tally", source);
  g_autoptr (GString) marked = g_string_new (NULL);

  for (guint i = 0; i < outcome->problems->len; i++) {
    const LoamCodeProblem *problem = outcome->problems->pdata[i];

    g_assert_cmpint (problem->is_error, ==, !outcome->is_done);
    g_string_append_printf (marked, "%.*s ", (int) (problem->end - problem->start),
                            source + problem->start);
  }
  g_assert_cmpstr (marked->str, ==, expected);
}

/* The world's entries, as "Class>>selector Class ". */
static char *
name_entries (GPtrArray *entries)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++) {
    const LoamCodeEntry *entry = entries->pdata[i];

    if (!entry->is_kernel)
      g_string_append_printf (names, "%s%s%s ", entry->class_name, entry->selector ? ">>" : "",
                              entry->selector ? entry->selector : "");
  }
  return g_string_free (names, FALSE);
}

static void
assert_entries (GPtrArray *entries, const char *expected)
{
  g_autofree char *names = name_entries (entries);

  g_assert_cmpstr (names, ==, expected);
}

/* A "‸" in the text makes it a method of Tally with the cursor there. */
static LoamCodeQuery
make_query (LoamFindKind kind, GString *text)
{
  const char *cursor = strstr (text->str, "‸");
  guint position = cursor ? cursor - text->str : 0;

  g_string_replace (text, "‸", "", 1);
  return (LoamCodeQuery){ kind, "Tally", text->str, cursor != NULL, position, TRUE };
}

static LoamCodeMatches *
find (Window *window, LoamFindKind kind, const char *text)
{
  g_autoptr (GString) source = g_string_new (text);
  LoamCodeQuery query = make_query (kind, source);

  ASK (result, loam_session_find_code, window->session, &query);
  return loam_session_finish (result, NULL);
}

static void
assert_found (Window *window, LoamFindKind kind, const char *text, const char *expected)
{
  g_autoptr (LoamCodeMatches) matches = find (window, kind, text);

  assert_entries (matches->entries, expected);
}

static GPtrArray *
complete (Window *window, const char *text)
{
  g_autoptr (GString) source = g_string_new (text);
  LoamCodeQuery query = make_query (LOAM_FIND_TEXT, source);

  ASK (result, loam_session_complete, window->session, &query,
       ((const char *[]){ "lasting", NULL }));
  return loam_session_finish (result, NULL);
}

static void
test_the_world_comes_first_and_the_kernel_is_read_only (Window *window, gconstpointer data)
{
  open_tally (window);
  change (window, LOAM_EDIT_METHOD, "String", "shouted ^ self asUppercase");
  change (window, LOAM_EDIT_METHOD, "Endless class", "zero ^ 0");

  g_autoptr (LoamCodePage) kernel = browse (window, "Object", "printString");
  g_autoptr (LoamCodePage) own = browse (window, "Endless class", "zero");
  g_autoptr (LoamCodePage) missing = browse (window, "Nowhere", "zero");

  assert_entries (own->classes, "String Endless Tally ");
  g_assert_false (((LoamCodeEntry *) own->classes->pdata[2])->is_kernel);
  assert_entries (own->methods, "Endless>>renderOn: Endless class>>zero ");
  g_assert_cmpstr (own->source, ==, "zero ^ 0");
  g_assert_true (kernel->is_kernel);
  g_assert_false (missing->has_class);
  assert_refused (window, LOAM_EDIT_METHOD, "Object", "printString ^ ''", "kernel");
  assert_refused (window, LOAM_EDIT_REMOVE_METHOD, "Object", "printString", "kernel");
  assert_refused (window, LOAM_EDIT_REMOVE_CLASS, "Object", NULL, "kernel");
  assert_refused (window, LOAM_EDIT_ADD_SLOT, "Point", "z", "kernel");
  assert_refused (window, LOAM_EDIT_METHOD, "Nowhere", "zero ^ 0", "no longer exists");
}

static void
test_compiling_keeps_the_state_and_can_be_undone (Window *window, gconstpointer data)
{
  open_tally (window);
  window_press (window, TALLY, "Step");
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));
  change (window, LOAM_EDIT_METHOD, "Tally", "renderOn: ui ui text: 'now ' , count printString");
  WAIT_UNTIL (window_shows (window, TALLY, "now 1"));

  g_autoptr (LoamCodePage) edited = browse (window, "Tally", "renderOn:");
  g_autofree char *summary = window_undo (window);
  g_autoptr (LoamCodePage) undone = browse (window, "Tally", "renderOn:");

  g_assert_cmpstr (summary, ==, "Edited Tally>>renderOn:");
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));
  g_assert_cmpuint (edited->versions->len, ==, 2);
  g_assert_cmpint (edited->current_version, ==, 0);
  g_assert_cmpint (undone->current_version, ==, 1);
}

static void
test_problems_mark_their_words (Window *window, gconstpointer data)
{
  open_tally (window);
  assert_marks (window, "a\n\t'é€' size.\r\n\t'ü' , ) size", ") ");
  assert_marks (window, "b 'é' size. cuont + cuont. Nowhere new", "cuont Nowhere ");
  assert_marks (window, "c \"frob\" #(frob) size. log frob. log at: 1 frob: (log at: 2)",
                "frob at: ");
  assert_marks (window, "d self asUppercase. Date tomorow. count asUppercase",
                "asUppercase tomorow ");
  assert_marks (window, "e: x | y | y := [ :z | z + self count max: x ]. ^ self e: y; yourself",
                "");
}

static void
test_a_protocol_stays_until_it_is_changed (Window *window, gconstpointer data)
{
  open_tally (window);
  ASK (result, loam_session_edit_code, window->session,
       &((LoamCodeEdit){ LOAM_EDIT_METHOD, "Tally", "at: a put: b ^ a", "accessing" }));
  change (window, LOAM_EDIT_METHOD, "Tally", "at: a \"why\" put: b ^ b");

  g_autoptr (LoamCodePage) page = browse (window, "Tally", "at:put:");

  g_assert_cmpstr (page->protocol, ==, "accessing");
}

static void
test_slots_come_and_go (Window *window, gconstpointer data)
{
  open_tally (window);
  window_press (window, TALLY, "Step");
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));
  change (window, LOAM_EDIT_METHOD, "Tally", "initialize count := 0. unit := ' laps'");
  change (window, LOAM_EDIT_ADD_SLOT, "Tally", "unit");
  change (window, LOAM_EDIT_METHOD, "Tally", "renderOn: ui ui text: count printString , unit");
  WAIT_UNTIL (window_shows (window, TALLY, "1 laps"));

  g_autoptr (LoamCodePage) page = browse (window, "Tally", NULL);
  g_autoptr (GString) text = g_string_new (page->source);

  g_string_replace (text, "'count',", "", 1);
  g_string_prepend (text, "\"Counts \"\"laps\"\".\"\n");

  g_autoptr (LoamEditOutcome) outcome = edit (window, LOAM_EDIT_DEFINITION, "Tally", text->str);
  g_autoptr (LoamCodePage) changed = browse (window, "Tally", NULL);

  g_assert_true (outcome->is_done);
  g_assert_nonnull (
      strstr (((LoamCodeProblem *) outcome->problems->pdata[0])->message, "slot count"));
  g_assert_nonnull (strstr (changed->source, "Counts \"\"laps\"\"."));
  g_free (window_undo (window));
  WAIT_UNTIL (window_shows (window, TALLY, "1 laps"));
}

static void
test_classes_come_and_go (Window *window, gconstpointer data)
{
  open_tally (window);
  window_press (window, TALLY, "Step");
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));
  assert_refused (window, LOAM_EDIT_DEFINITION, "",
                  "Class { #name : 'Tally', #superclass : 'Object' }", "already a class");
  assert_refused (window, LOAM_EDIT_DEFINITION, "Endless",
                  "Class { #name : 'Tally', #superclass : 'Object' }", "already a class");
  assert_refused (window, LOAM_EDIT_DEFINITION, "", "", "no class");
  assert_refused (window, LOAM_EDIT_DEFINITION, "", "Class { #name : 'A', #superclass : 'B' }",
                  "no class named B");
  change (window, LOAM_EDIT_DEFINITION, "", "Class { #name : 'Score', #superclass : 'Tally' }");
  assert_refused (window, LOAM_EDIT_REMOVE_CLASS, "Tally", NULL, "subclass Score");
  change (window, LOAM_EDIT_REMOVE_CLASS, "Score", NULL);
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));

  change (window, LOAM_EDIT_REMOVE_CLASS, "Tally class", NULL);
  WAIT_UNTIL (!window_card (window, TALLY));
  window_close (window);
  g_free (window_run (window, 0, "check", NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
  g_free (window_undo (window));
  window_show_cards (window, 1);
  WAIT_UNTIL (window_shows (window, TALLY, "log of 1"));
}

static void
test_a_new_class_side_initialize_runs_once (Window *window, gconstpointer data)
{
  open_tally (window);
  change (window, LOAM_EDIT_ADD_SLOT, "Tally class", "limit");
  change (window, LOAM_EDIT_METHOD, "Tally class", "limit ^ limit");
  change (window, LOAM_EDIT_METHOD, "Tally class", "initialize limit := 41");
  change (window, LOAM_EDIT_METHOD, "Tally class", "initialize limit := 42");
  change (window, LOAM_EDIT_METHOD, "Tally", "renderOn: ui ui hero: Tally limit");
  WAIT_UNTIL (window_shows (window, TALLY, "41"));
}

static void
test_finding (Window *window, gconstpointer data)
{
  open_tally (window);
  change (window, LOAM_EDIT_DEFINITION, "",
          "Class { #name : 'Other', #superclass : 'Object', #instVars : [ 'log' ] } Other >> a [ ^ "
          "log ]");
  assert_found (window, LOAM_FIND_TEXT, " GREE ", "Tally>>greet ");
  assert_found (window, LOAM_FIND_TEXT, "tally", "Tally Tally>>describe Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_TEXT, "Café", "Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_IMPLEMENTORS,
                "renderOn:", "Endless>>renderOn: Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_SENDERS, "ring", "Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_SENDERS, "ifNotNil:", "Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_REFERENCES, "Transcript", "Tally>>greet ");
  assert_found (window, LOAM_FIND_SENDERS, "a ^ friend cou‸nt", "Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_SENDERS, "a ^ log‸", "Tally>>initialize Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_SENDERS, "a ui button: (b at: 1) ‸do: [ c at: 2 ]",
                "Tally>>renderOn: ");
  assert_found (window, LOAM_FIND_IMPLEMENTORS, "‸friend: a b c: d", "Tally>>friend: ");
  assert_found (window, LOAM_FIND_IMPLEMENTORS, "a ^ End‸less new", "Endless ");

  g_autoptr (LoamCodeMatches) nothing = find (window, LOAM_FIND_SENDERS, "a \"cou‸nt\"");
  g_autoptr (LoamCodeMatches) many = find (window, LOAM_FIND_TEXT, "e");

  g_assert_null (nothing->name);
  g_assert_cmpuint (many->n_left_out, >, 0);
}

static void
test_completion (Window *window, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "a ^ fri‸", "friend" },
    { "a self gre‸", "greet" },
    { "a ^ Tal‸ new", "Tally" },
    { "a: größe | total | ^ gr‸", "größe" },
    { "a | total | ^ [ :each | each + to‸", "total" },
    { "a ^ las‸", "lasting" },
    { "renderOn: ui ui her‸", "hero:" },
    { "renderOn: ui ui button: 'x' d‸", "do:" },
    { "a Date toda‸", "today" },
    { "a log first gree‸", "greet" },
    { "a 'self gre‸", NULL },
    { "a \"self gre‸\"", NULL },
    { "gre‸", NULL },
  };

  open_tally (window);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) found = complete (window, cases[i][0]);

    g_assert_cmpstr (found->len > 0 ? ((LoamCompletion *) found->pdata[0])->text : NULL, ==,
                     cases[i][1]);
  }
}

/* Half-typed code is anything at all. */
static void
test_any_text_is_read_to_its_end (Window *window, gconstpointer data)
{
  static const char *const pieces[] = { "(", ")",  "[",  "]", "{",  "}", "#",  "#(",   "$",
                                        "'", "\"", "|",  ":", ":=", ".", ";",  "^",    "-",
                                        "1", "a",  "b:", "é", "€",  " ", "\n", "self " };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  open_tally (window);
  for (guint round = 0; round < 300; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (LoamEditOutcome) outcome = NULL;

    for (int i = g_rand_int_range (random, 0, 12); i > 0; i--)
      g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    outcome = edit (window, LOAM_EDIT_METHOD, "Endless", text->str);
    for (guint i = 0; i < outcome->problems->len; i++)
      g_assert_cmpuint (((LoamCodeProblem *) outcome->problems->pdata[i])->end, <=, text->len);
    g_ptr_array_unref (complete (window, g_string_append (text, "‸")->str));
  }
}

static void
test_tests_leave_no_trace (Window *window, gconstpointer data)
{
  open_tally (window);
  change (window, LOAM_EDIT_DEFINITION, "",
          "Class { #name : 'Checks', #superclass : 'TestCase' }"
          "Checks >> testRings [ (AgentCanvas current cardAt: 1) ring. 1 milliSecond wait. Tally "
          "summon ]"
          "Checks >> testWrong [ self assert: 1 equals: 2 ] Checks >> testBroken [ nil foo ]"
          "Checks >> testLater [ self skip ]");

  g_autoptr (GPtrArray) before = window_history (window);
  ASK (result, loam_session_run_tests, window->session, "Tally");
  g_autoptr (LoamTestResults) tests = loam_session_finish (result, NULL);
  g_autoptr (GPtrArray) after = window_history (window);
  g_autoptr (LoamCodePage) untested = browse (window, "Endless", NULL);

  assert_entries (tests->passed, "Checks>>testRings ");
  assert_entries (tests->failed, "Checks>>testBroken Checks>>testWrong ");
  assert_entries (tests->skipped, "Checks>>testLater ");
  g_assert_cmpuint (after->len, ==, before->len);
  g_assert_false (untested->has_tests);
  window_close (window);

  g_autofree char *state =
      window_run (window, 0, "eval", "AgentCanvas current cards collect: #count", NULL);

  g_assert_nonnull (strstr (state, "(0)"));
}

static void
test_tests_can_be_stopped_or_left_running (Window *window, gconstpointer data)
{
  g_autoptr (GAsyncResult) stopped = NULL;
  g_autoptr (GAsyncResult) left = NULL;

  open_tally (window);
  change (window, LOAM_EDIT_DEFINITION, "",
          "Class { #name : 'Slow', #superclass : 'TestCase' } Slow >> testA [ 1 hour wait ] Slow "
          ">> testB [ ]");
  loam_session_run_tests (window->session, "Slow", keep_result, &stopped);
  window_sync (window);
  loam_session_stop (window->session);
  WAIT_UNTIL (stopped != NULL);

  g_autoptr (LoamTestResults) tests = loam_session_finish (stopped, NULL);

  g_assert_true (tests->was_stopped);
  g_assert_cmpuint (tests->passed->len + tests->failed->len, ==, 0);
  loam_session_run_tests (window->session, "Slow", keep_result, &left);
  window_close (window);
  WAIT_UNTIL (left != NULL);
  g_assert_null (loam_session_finish (left, NULL));
}

static void
save_draft (Window *window, const char *const *parts)
{
  LoamDraft *draft = loam_draft_new (parts[0], parts[1], parts[2], parts[3]);

  loam_session_save_draft (window->session, draft);
  loam_draft_free (draft);
}

static void
test_drafts_outlast_undo_export_and_import (Window *window, gconstpointer data)
{
  static const char *const drafts[][4] = {
    { "", NULL, "Class {", "x" },
    { "Tally", NULL, "\"é", "" },
    { "Tally", "", "ne", "" },
    { "Tally class", ">>", ">> a (", NULL },
  };
  g_autofree char *folder = g_strconcat (window->path, ".export", NULL);

  open_tally (window);
  change (window, LOAM_EDIT_METHOD, "Tally", "a ^ 1");
  for (guint i = 0; i < G_N_ELEMENTS (drafts); i++)
    save_draft (window, drafts[i]);
  save_draft (window, (const char *[4]){ "Tally", "a", "a ^", "a ^ 1" });
  save_draft (window, (const char *[4]){ "Tally", "a" });

  g_autofree char *summary = window_undo (window);

  g_assert_cmpstr (summary, ==, "Added Tally>>a");
  window_close (window);
  g_free (window_run (window, 0, "export", folder, NULL));
  g_free (window->path);
  window->path = g_strconcat (folder, ".loam", NULL);
  g_free (window_run (window, 0, "import", folder, NULL));
  window_open (window, LOAM_SESSION_SAFE);
  ASK (result, loam_session_list_drafts, window->session);

  g_autoptr (GPtrArray) stored = loam_session_finish (result, NULL);

  g_assert_cmpuint (stored->len, ==, G_N_ELEMENTS (drafts));
  for (guint i = 0; i < stored->len; i++) {
    const LoamDraft *draft = stored->pdata[i];

    g_assert_cmpstr (draft->class_name, ==, drafts[i][0]);
    g_assert_cmpstr (draft->selector, ==, drafts[i][1]);
    g_assert_cmpstr (draft->text, ==, drafts[i][2]);
    g_assert_cmpstr (draft->base, ==, drafts[i][3]);
  }
}

static void
add (const char *name, void (*test) (Window *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/code/", name, NULL);

  g_test_add (path, Window, NULL, window_set_up, test, window_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("the-world-comes-first-and-the-kernel-is-read-only",
       test_the_world_comes_first_and_the_kernel_is_read_only);
  add ("compiling-keeps-the-state-and-can-be-undone",
       test_compiling_keeps_the_state_and_can_be_undone);
  add ("problems-mark-their-words", test_problems_mark_their_words);
  add ("a-protocol-stays-until-it-is-changed", test_a_protocol_stays_until_it_is_changed);
  add ("slots-come-and-go", test_slots_come_and_go);
  add ("classes-come-and-go", test_classes_come_and_go);
  add ("a-new-class-side-initialize-runs-once", test_a_new_class_side_initialize_runs_once);
  add ("finding", test_finding);
  add ("completion", test_completion);
  add ("any-text-is-read-to-its-end", test_any_text_is_read_to_its_end);
  add ("tests-leave-no-trace", test_tests_leave_no_trace);
  add ("tests-can-be-stopped-or-left-running", test_tests_can_be_stopped_or_left_running);
  add ("drafts-outlast-undo-export-and-import", test_drafts_outlast_undo_export_and_import);
  return run_tests_in_a_new_home ();
}
