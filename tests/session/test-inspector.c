/* The inspector's and the playground's half of a session, without a window. */
#include "harness.h"

#include "loam-playground.h"

#include <stdio.h>

#define ODD_CLASSES                                                                                \
  "Class { #name : 'Broken', #superclass : 'Object' }\n"                                           \
  "Broken >> printOn: s [ 1 / 0 ]\n"                                                               \
  "Class { #name : 'Stuck', #superclass : 'Object' }\n"                                            \
  "Stuck >> printOn: s [ [ ] repeat ]\n"                                                           \
  "Class { #name : 'Sleepy', #superclass : 'Object' }\n"                                           \
  "Sleepy >> printOn: s [ 1 hour wait ]\n"                                                         \
  "Class { #name : 'Deep', #superclass : 'Object' }\n"                                             \
  "Deep >> printOn: s [ self printOn: s. s space ]\n"                                              \
  "Class { #name : 'Vain', #superclass : 'Object', #instVars : [ 'looks' ],\n"                     \
  "  #classVars : [ 'Mirrors' ], #classInstVars : [ 'made' ] }\n"                                  \
  "Vain >> printOn: s [ looks := (looks ifNil: [ 0 ]) + 1. Transcript show: 'me'. s << 'fair' ]\n"

static void
set_up (Window *window, gconstpointer data)
{
  g_autofree char *odd = g_build_filename (g_get_home_dir (), "odd.st", NULL);

  window_set_up (window, data);
  window_prepare (window, "Tally summon");
  g_assert_true (g_file_set_contents (odd, ODD_CLASSES, -1, NULL));
  g_free (window_run (window, 0, "eval", "--load", odd, "nil", NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
}

/* ---- Calls that wait for their answers ---- */

static LoamEvaluated *
finish (GAsyncResult **result)
{
  WAIT_UNTIL (*result != NULL);
  return loam_session_finish (*result, NULL);
}

static LoamEvaluated *
evaluate (Window *window, LoamHandle *self, const char *code, LoamEvaluateMode mode)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_evaluate (window->session, self, code, mode, keep_result, &result);
  return finish (&result);
}

static LoamHandle *
value_of (Window *window, const char *code)
{
  g_autoptr (LoamEvaluated) evaluated = evaluate (window, NULL, code, LOAM_EVALUATE_DO);

  g_assert_cmpstr (evaluated->text, ==, NULL);
  return loam_handle_ref (evaluated->value);
}

static void
assert_prints (Window *window, LoamHandle *self, const char *code, const char *expected)
{
  g_autoptr (LoamEvaluated) evaluated = evaluate (window, self, code, LOAM_EVALUATE_PRINT);

  g_assert_cmpstr (evaluated->text, ==, expected);
}

static LoamInspection *
inspect (Window *window, LoamHandle *object, gsize position)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_inspect (window->session, object, position, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return loam_session_finish (result, NULL);
}

static LoamEvaluated *
assign (Window *window, LoamHandle *object, LoamSlot *slot, const char *code)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_assign (window->session, object, slot, code, keep_result, &result);
  return finish (&result);
}

static LoamHandle *
card_handle (Window *window, gint64 card, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_get_card_handle (window->session, card, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return loam_session_finish (result, error);
}

static LoamPlaygroundState *
playground_state (Window *window)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_get_playground_state (window->session, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return loam_session_finish (result, NULL);
}

/* "name=summary, …" */
static char *
list_slots (GPtrArray *slots)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < slots->len; i++) {
    const LoamSlot *slot = slots->pdata[i];

    g_string_append_printf (text, "%s%s=%s", i > 0 ? ", " : "", slot->name, slot->summary);
  }
  return g_string_free (text, FALSE);
}

static void
assert_slots (GPtrArray *slots, const char *expected)
{
  g_autofree char *text = list_slots (slots);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_variables (Window *window, const char *expected)
{
  g_autoptr (LoamPlaygroundState) state = playground_state (window);

  assert_slots (state->variables, expected);
}

static void
assert_text (Window *window, const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;

  loam_session_load_playground (window->session, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  g_autofree char *text = loam_session_finish (result, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_inside (Window *window, const char *code, const char *slots, const char *elements)
{
  g_autoptr (LoamHandle) object = value_of (window, code);
  g_autoptr (LoamInspection) inspection = inspect (window, object, 0);

  assert_slots (inspection->slots, slots);
  assert_slots (inspection->elements, elements);
}

static guint
count_actions (Window *window)
{
  g_autoptr (GPtrArray) history = window_history (window);

  return history->len;
}

/* ---- The inspector ---- */

static void
test_card_is_edited_and_undone (Window *window, gconstpointer data)
{
  g_autoptr (LoamHandle) card = card_handle (window, 1, NULL);
  g_autoptr (LoamInspection) inspection = inspect (window, card, 0);
  LoamSlot *count = inspection->slots->pdata[0];

  g_assert_cmpstr (inspection->class_name, ==, "Tally");
  g_assert_cmpint (inspection->card, ==, 1);
  g_assert_cmpstr (count->name, ==, "count");
  g_assert_cmpstr (count->source, ==, "0");

  window_show_cards (window, 1);
  loam_evaluated_free (assign (window, card, count, "^ log size + 42"));
  WAIT_UNTIL (window_shows (window, 1, "42"));
  assert_prints (window, card, "count + self count", "84");

  g_autofree char *undone = window_undo (window);

  g_assert_cmpstr (undone, ==, "Set count of Tally to ^ log size + 42");
  assert_prints (window, card, "count", "0");
}

static void
test_missing_card (Window *window, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (card_handle (window, 99, &error));
  g_assert_nonnull (strstr (error->message, "99"));
}

static void
test_failed_edit_changes_nothing (Window *window, gconstpointer data)
{
  g_autoptr (LoamHandle) bytes = value_of (window, "n := 0. bytes := ByteArray new: 1");
  g_autoptr (LoamInspection) inspection = inspect (window, bytes, 0);
  LoamSlot *first = inspection->elements->pdata[0];
  guint before = count_actions (window);
  g_autoptr (LoamEvaluated) refused = assign (window, bytes, first, "Tally summon. 300");
  g_autoptr (LoamEvaluated) garbled = assign (window, bytes, first, "1 ] value. [ 2");

  g_assert_cmpint (refused->state, ==, LOAM_EVALUATED_FAILURE);
  g_assert_cmpint (garbled->state, ==, LOAM_EVALUATED_SYNTAX_ERROR);
  g_assert_cmpuint (garbled->position, ==, 2);
  g_assert_cmpuint (count_actions (window), ==, before);
  assert_prints (window, NULL, "AgentCanvas current cards size + bytes first", "1");
}

static void
test_each_kind_of_slot_is_assigned (Window *window, gconstpointer data)
{
  static const struct {
    const char *object;
    gboolean is_element;
    guint index;
    const char *check;
  } cases[] = {
    { "{ 1. 2 }", TRUE, 1, "self last" },
    { "OrderedCollection withAll: #(1 2 3)", TRUE, 2, "self last" },
    { "Dictionary new at: 3 @ 4 put: 1; yourself", TRUE, 0, "self at: 3 @ 4" },
    { "| n | n := 0. [ n := n + 0 ]", FALSE, 1, "self value" },
    { "Vain", FALSE, 0, "made" },
    { "Vain", FALSE, 1, "Mirrors" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (LoamHandle) object = value_of (window, cases[i].object);
    g_autoptr (LoamInspection) inspection = inspect (window, object, 0);
    GPtrArray *slots = cases[i].is_element ? inspection->elements : inspection->slots;
    g_autoptr (LoamEvaluated) evaluated =
        assign (window, object, slots->pdata[cases[i].index], "7 \"lucky\"");

    g_assert_cmpstr (evaluated->text, ==, NULL);
    assert_prints (window, object, cases[i].check, "7");
  }
}

static void
test_what_is_inside (Window *window, gconstpointer data)
{
  assert_inside (window, "3 @ 4.5", "x=3, y=4.5", "");
  assert_inside (window, "nil", "", "");
  assert_inside (window, "100 factorial", "", "");
  assert_inside (window, "Vain class", "", "");
  assert_inside (window, "Vain", "made=nil, Mirrors=nil", "");
  assert_inside (window, "#[7 8]", "", "1=7, 2=8");
  assert_inside (window, "{ 'it''s' , String lf. #a. $b. Vain }", "",
                 "1='it''s↵', 2=#a, 3=$b, 4=Vain");
  assert_inside (window, "#(5 6 7) asSet remove: 6; yourself", "", "1=5, 2=7");
  assert_inside (window, "{ #a -> 1. 'b' -> 2. 3 -> 3 } asDictionary removeKey: #a; yourself", "",
                 "'b'=2, 3=3");
  assert_inside (window, "| n | n := 4. [ ^ n ]", "self=nil, n=4", "");
}

static void
test_large_contents_are_paged (Window *window, gconstpointer data)
{
  static const char *const collections[] = {
    "(1 to: 100020) asArray",
    "(0 to: 100020) asOrderedCollection removeFirst; yourself",
    "(0 to: 100020) asSet remove: 0; yourself",
    "((0 to: 100020) collect: [ :n | n -> n ]) asDictionary removeKey: 0; yourself",
  };

  for (guint i = 0; i < G_N_ELEMENTS (collections); i++) {
    g_autoptr (LoamHandle) object = value_of (window, collections[i]);
    g_autoptr (LoamInspection) middle = inspect (window, object, 777);
    g_autoptr (LoamInspection) last = inspect (window, object, G_MAXINT64);

    g_assert_cmpuint (middle->size, ==, 100020);
    g_assert_cmpuint (middle->elements->len, ==, 50);
    g_assert_cmpstr (((LoamSlot *) middle->elements->pdata[0])->name, ==, "751");
    g_assert_cmpstr (((LoamSlot *) middle->elements->pdata[0])->summary, ==, "751");
    g_assert_cmpuint (last->first, ==, 100000);
    g_assert_cmpuint (last->elements->len, ==, 20);
    g_assert_cmpuint (strlen (middle->summary), <, 300);
  }

  g_autoptr (LoamHandle) string = value_of (window, "(String new: 4000 withAll: $é) , 'fin €'");
  g_autoptr (LoamInspection) end = inspect (window, string, 4002);

  g_assert_cmpstr (end->text, ==, "fin €");
  g_assert_cmpuint (end->size, ==, 4005);
}

static void
test_bad_printing_is_contained (Window *window, gconstpointer data)
{
  g_autoptr (LoamHandle) odd = value_of (window, "{ Broken new. Sleepy new. Deep new. 5 }");
  g_autoptr (LoamInspection) inspection = inspect (window, odd, 0);
  g_autofree char *text = list_slots (inspection->elements);

  g_assert_true (g_pattern_match_simple ("1=a Broken (printing it failed: ZeroDivide), "
                                         "2=a Sleepy (printing it gave no text), 3=a Deep*, 4=5",
                                         text));

  /* Only the first of a class is waited for. */
  assert_inside (window, "{ Stuck new. Stuck new. Stuck new. 1 @ 2 }", "",
                 "1=a Stuck (printing it takes too long), 2=a Stuck, 3=a Stuck, 4=(1@2)");

  /* And only a few in all. */
  g_autoptr (LoamHandle) many = value_of (window, "(1 to: 50) collect: [ :n | { Stuck new } ]");
  g_autoptr (LoamInspection) rows = inspect (window, many, 0);

  g_assert_cmpstr (((LoamSlot *) rows->elements->pdata[2])->summary, ==, "an Array");
}

static void
test_looking_changes_nothing (Window *window, gconstpointer data)
{
  g_autoptr (LoamHandle) vain = value_of (window, "vain := Vain new");
  guint before = count_actions (window);

  loam_inspection_free (inspect (window, vain, 0));

  g_autoptr (LoamInspection) again = inspect (window, vain, 0);
  g_autofree char *output = loam_session_take_output (window->session);

  g_assert_cmpstr (again->summary, ==, "fair");
  assert_slots (again->slots, "looks=nil");
  g_assert_cmpstr (output, ==, "");
  g_assert_cmpuint (count_actions (window), ==, before);
}

static void
test_safe_mode_prints_nothing_of_the_worlds (Window *window, gconstpointer data)
{
  window_open (window, LOAM_SESSION_SAFE);
  assert_inside (window, "{ Vain new. { Vain new }. 1 @ 2 }", "", "1=a Vain, 2=an Array, 3=(1@2)");
}

static void
test_handles_keep_objects (Window *window, gconstpointer data)
{
  g_autoptr (LoamHandle) kept = value_of (window, "'ke' , 'pt'");

  loam_handle_unref (value_of (window, "Broken new"));
  assert_prints (window, NULL, "Smalltalk garbageCollect. Broken allInstances size", "0");
  assert_prints (window, kept, "self", "'kept'");
  window_close (window); /* The handle outlives it. */
}

/* ---- The playground ---- */

static void
test_variables_last (Window *window, gconstpointer data)
{
  assert_prints (window, NULL, "| t | t := 2. n := t + 1. more := [ n := n + 1 ]. 'u := 1' size",
                 "6");
  assert_prints (window, NULL, "more value. n", "4");
  window_open (window, LOAM_SESSION_DEFAULT);
  assert_prints (window, NULL, "more value. n", "5");
  assert_prints (window, NULL, "n := 0. 1 / n", "ZeroDivide");
  assert_variables (window, "more=[ n := n + 1 ], n=5");
  g_free (window_undo (window));
  assert_prints (window, NULL, "| n | n := 9", "9");
  assert_prints (window, NULL, "n", "4");

  loam_session_remove_variable (window->session, "n");
  assert_variables (window, "more=[ n := n + 1 ]");
  g_free (window_undo (window));
  assert_prints (window, NULL, "more value. n", "5");
}

static void
test_text_is_saved_and_no_history (Window *window, gconstpointer data)
{
  g_autofree char *folder = g_strconcat (window->path, ".export", NULL);
  guint before = count_actions (window);

  loam_session_save_playground (window->session, "\"Olá\"\n3 + 4");
  g_assert_cmpuint (count_actions (window), ==, before);
  g_free (window_undo (window));
  assert_prints (window, NULL, "list := OrderedCollection with: 1", "an OrderedCollection(1)");
  window_close (window);

  g_free (window_run (window, 0, "check", NULL));
  g_free (window_run (window, 0, "export", folder, NULL));
  g_assert_cmpint (remove (window->path), ==, 0);
  g_free (window_run (window, 0, "import", folder, NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
  assert_text (window, "\"Olá\"\n3 + 4");
  assert_variables (window, "list=an OrderedCollection(1)");
}

static void
test_import_keeps_the_text (Window *window, gconstpointer data)
{
  g_autofree char *folder = g_strconcat (window->path, ".export", NULL);

  loam_session_save_playground (window->session, "theirs");
  window_close (window);
  g_free (window_run (window, 0, "export", folder, NULL));
  g_assert_cmpint (remove (window->path), ==, 0);

  window_open (window, LOAM_SESSION_DEFAULT);
  loam_session_save_playground (window->session, "mine");
  window_close (window);
  g_free (window_run (window, 0, "import", folder, NULL));
  window_open (window, LOAM_SESSION_DEFAULT);
  assert_text (window, "mine");
}

static void
test_errors_are_told_apart (Window *window, gconstpointer data)
{
  g_autoptr (LoamEvaluated) syntax = evaluate (window, NULL, "x := 'é' , )", LOAM_EVALUATE_DO);
  g_autoptr (LoamEvaluated) failure = evaluate (window, NULL, "nil foo", LOAM_EVALUATE_DO);

  g_assert_cmpint (syntax->state, ==, LOAM_EVALUATED_SYNTAX_ERROR);
  g_assert_cmpuint (syntax->position, ==, strlen ("x := 'é' , "));
  g_assert_false (syntax->can_debug);
  g_assert_cmpint (failure->state, ==, LOAM_EVALUATED_FAILURE);
  g_assert_true (failure->can_debug);
  assert_variables (window, "");
}

static void
test_inspect_names_an_object (Window *window, gconstpointer data)
{
  g_autoptr (LoamEvaluated) evaluated =
      evaluate (window, NULL, "1 inspect. (3 @ 4) inspect x", LOAM_EVALUATE_PRINT);

  g_assert_cmpstr (evaluated->text, ==, "3");
  assert_prints (window, evaluated->inspected, "y", "4");
  window_close (window);

  g_autofree char *elsewhere = window_run (window, 0, "eval", "3 inspect + 4", NULL);

  g_assert_cmpstr (elsewhere, ==, "7\n");
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for_output (Window *window)
{
  gboolean has_output = FALSE;

  loam_session_watch_output (window->session, set_flag, &has_output);
  WAIT_UNTIL (has_output);
  loam_session_watch_output (window->session, NULL, NULL);
}

static void
test_stop_rolls_back (Window *window, gconstpointer data)
{
  static const char *const endless[] = {
    "n := 2. [ Transcript show: 'é' ] repeat",
    "n := 2. Transcript show: 'é'. 1 hour wait",
  };

  assert_prints (window, NULL, "n := 1", "1");
  for (guint i = 0; i < G_N_ELEMENTS (endless); i++) {
    g_autoptr (GAsyncResult) result = NULL;

    loam_session_evaluate (window->session, NULL, endless[i], LOAM_EVALUATE_DO, keep_result,
                           &result);
    wait_for_output (window);
    loam_session_stop_evaluations (window->session);

    g_autoptr (LoamEvaluated) evaluated = finish (&result);
    g_autofree char *output = loam_session_take_output (window->session);

    g_assert_cmpint (evaluated->state, ==, LOAM_EVALUATED_STOPPED);
    g_assert_true (g_str_has_suffix (output, "é"));
    assert_prints (window, NULL, "n", "1");
  }
}

static void
test_stop_ends_only_its_own_forks (Window *window, gconstpointer data)
{
  window_show_cards (window, 1);
  window_press (window, 1, "Run");
  assert_prints (window, NULL, "p := [ 1 hour wait ] fork. Smalltalk garbageCollect. 1", "1");

  g_autoptr (LoamPlaygroundState) before = playground_state (window);

  g_assert_true (before->is_running);
  assert_prints (window, NULL, "Smalltalk garbageCollect. p isTerminated", "false");
  loam_session_stop_evaluations (window->session);

  g_autoptr (LoamPlaygroundState) after = playground_state (window);

  g_assert_false (after->is_running);
  assert_prints (window, NULL,
                 "| card n | card := AgentCanvas current cardAt: 1. n := card count. "
                 "[ card count = n ] whileTrue: [ 1 milliSecond wait ]. p isTerminated",
                 "true");
}

static void
test_flood_keeps_its_end (Window *window, gconstpointer data)
{
  assert_prints (window, NULL, "1 to: 100000 do: [ :n | Transcript show: '€'; show: n; cr ]", "1");

  g_autofree char *output = loam_session_take_output (window->session);

  g_assert_true (g_str_has_prefix (output, "…"));
  g_assert_true (g_str_has_suffix (output, "€100000\n"));
  g_assert_cmpuint (strlen (output), <, 100000);
}

static void
test_closing_ends_evaluations (Window *window, gconstpointer data)
{
  g_autoptr (GAsyncResult) waiting = NULL;
  g_autoptr (GAsyncResult) looping = NULL;

  loam_session_evaluate (window->session, NULL, "1 hour wait", LOAM_EVALUATE_DO, keep_result,
                         &waiting);
  loam_session_evaluate (window->session, NULL, "Transcript cr. [ ] repeat", LOAM_EVALUATE_DO,
                         keep_result, &looping);
  wait_for_output (window);
  window_close (window);
  g_assert_null (finish (&waiting));
  g_assert_null (finish (&looping));
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*func) (Window *window, gconstpointer data);
  } tests[] = {
    { "/inspector/card-is-edited-and-undone", test_card_is_edited_and_undone },
    { "/inspector/missing-card", test_missing_card },
    { "/inspector/failed-edit-changes-nothing", test_failed_edit_changes_nothing },
    { "/inspector/each-kind-of-slot-is-assigned", test_each_kind_of_slot_is_assigned },
    { "/inspector/what-is-inside", test_what_is_inside },
    { "/inspector/large-contents-are-paged", test_large_contents_are_paged },
    { "/inspector/bad-printing-is-contained", test_bad_printing_is_contained },
    { "/inspector/looking-changes-nothing", test_looking_changes_nothing },
    { "/inspector/safe-mode", test_safe_mode_prints_nothing_of_the_worlds },
    { "/inspector/handles-keep-objects", test_handles_keep_objects },
    { "/playground/variables-last", test_variables_last },
    { "/playground/text-is-saved-and-no-history", test_text_is_saved_and_no_history },
    { "/playground/import-keeps-the-text", test_import_keeps_the_text },
    { "/playground/errors-are-told-apart", test_errors_are_told_apart },
    { "/playground/inspect-names-an-object", test_inspect_names_an_object },
    { "/playground/stop-rolls-back", test_stop_rolls_back },
    { "/playground/stop-ends-only-its-own-forks", test_stop_ends_only_its_own_forks },
    { "/playground/flood-keeps-its-end", test_flood_keeps_its_end },
    { "/playground/closing-ends-evaluations", test_closing_ends_evaluations },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Window, NULL, set_up, tests[i].func, window_tear_down);
  return run_tests_in_a_new_home ();
}
