/* From renderOn: to trees and back, in a real world and without a window. */

#include "fixture.h"
#include "view/controls.h"
#include "view/outline.h"

#include <string.h>

static LoamView *
render (Fixture *f)
{
  return loam_views_render (f->views, f->card);
}

static char *
outline (Fixture *f)
{
  g_autoptr (LoamView) tree = render (f);

  return loam_view_to_outline (tree, 0);
}

static void
assert_outline (Fixture *f, const char *expected)
{
  g_autofree char *text = outline (f);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_shows (Fixture *f, const char *part)
{
  g_autofree char *text = outline (f);

  assert_contains (text, part);
}

static void
send (Fixture *f, LoamViewEvent *event)
{
  loam_views_handle_event (f->views, f->card, event);
  loam_view_event_unref (event);
  fixture_finish_jobs (f);
}

static void
press_in (Fixture *f, LoamView *tree, const char *label, const char *value)
{
  g_autoptr (GError) error = NULL;
  LoamViewEvent *event = loam_view_press (tree, label, 0, value, &error);

  g_assert_no_error (error);
  send (f, event);
}

static void
press (Fixture *f, const char *label, const char *value)
{
  g_autoptr (LoamView) tree = render (f);

  press_in (f, tree, label, value);
}

static void
assert_refused (Fixture *f, const char *label, guint nth, const char *value, const char *why)
{
  g_autoptr (LoamView) tree = render (f);
  g_autoptr (GError) error = NULL;

  g_assert_null (loam_view_press (tree, label, nth, value, &error));
  assert_contains (error->message, why);
}

static void
show_rows (Fixture *f, guint first, int sort)
{
  g_autoptr (LoamView) tree = render (f);

  send (f, loam_view_event_new (tree, tree->children[0], LOAM_INPUT_ROWS,
                                g_variant_new ("(ui)", first, sort)));
}

static void
test_outline (Fixture *f, gconstpointer data)
{
  fixture_show (f, "ui hero: 3. ui label: 'Left' value: nil. ui text: 'a', String lf, '<b>'."
                   "ui row: [ (ui button: '+' do: []) enabled: false. ui checkbox: 'Milk' value: "
                   "true onChange: [] ]."
                   "ui choice: 'Size' among: #(small large) value: #large onChange: []."
                   "ui table: #(1 2) columns: { 'N' -> [ :n | n ]. 'Half' -> [ :n | n / 2.0 ] }."
                   "ui chart: #bar data: { 'a' -> 1. 'b' -> Float nan. 'c' -> (5/2) }."
                   "ui every: 2 seconds do: []");
  assert_outline (f, "hero \"3\"\n"
                     "property \"Left\" = \"—\"\n"
                     "text \"a\\n<b>\"\n"
                     "row\n"
                     "  button \"+\" (disabled)\n"
                     "  checkbox \"Milk\" = true\n"
                     "choice \"Size\" = \"large\" among \"small\" \"large\"\n"
                     "table of 2 rows: \"N\" \"Half\"\n"
                     "  - \"1\" | \"0.5\"\n"
                     "  - \"2\" | \"1.0\"\n"
                     "chart \"bar chart: a = 1, c = 2.5\"\n"
                     "tick every 2000 ms\n");
}

static void
test_other_forms (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) tree = NULL;
  g_autofree char *printed = NULL, *words = NULL, *brief = NULL;
  double width, height;

  fixture_show (f, "(ui text: 'Hi') bold; color: Color red. ui number: 'N' value: 2 onChange: []");
  tree = render (f);
  printed = loam_view_to_json (tree);
  words = loam_view_to_plain_text (tree);
  g_assert_cmpstr (printed, ==,
                   "{\"type\":\"column\",\"children\":[{\"type\":\"text\",\"text\":\"Hi\","
                   "\"color\":\"#ff0000ff\",\"bold\":true},"
                   "{\"type\":\"number\",\"label\":\"N\",\"value\":2}]}");
  g_assert_cmpstr (words, ==, "Hi\nN\n");
  loam_view_unref (tree);

  fixture_show (f, "1 to: 50 do: [ :n | ui text: 'Line ', n printString ]");
  tree = render (f);
  brief = loam_view_to_outline (tree, 100);
  g_assert_cmpuint (strlen (brief), <=, 100);
  g_assert_true (g_str_has_suffix (brief, "cut off)\n"));
  loam_view_estimate_size (tree, 0, &width, &height);
  g_assert_cmpfloat (height, >, 50 * 20);
  g_assert_cmpfloat (width, <, 100);

  /* A long line wraps in a card that has a width to keep. */
  fixture_show (f, "ui text: (String new: 100 withAll: $x)");

  g_autoptr (LoamView) line = render (f);

  loam_view_estimate_size (line, 200, &width, &height);
  g_assert_cmpfloat (width, ==, 200);
  g_assert_cmpfloat (height, >, 3 * 20);
}

static void
test_same_tree_new_handler (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) first = NULL, second = NULL;

  fixture_show (f, "ui button: 'Go' do: [ a := 1 ]");
  first = render (f);
  fixture_show (f, "ui button: 'Go' do: [ a := 10 ]");
  second = render (f);
  g_assert_true (first == second);
  press_in (f, first, "Go", NULL);
  assert_value (f, "a", "10");
}

static void
test_handler_that_was_seen (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) seen = NULL;

  fixture_do (f, "a := 0");
  fixture_show (f, "| shown | shown := a. ui text: a. ui button: 'Pick' do: [ b := shown ]");
  seen = render (f);
  for (int i = 0; i < 40; i++) {
    fixture_do (f, "a := a + 1");
    loam_view_unref (render (f));
  }
  st_vm_collect (loam_world_get_vm (f->world));
  press_in (f, seen, "Pick", NULL);
  assert_value (f, "b", "0");
}

static void
test_values (Fixture *f, gconstpointer data)
{
  static const char *const cases[][4] = {
    { "field: 'X' onSubmit:", "olá", "a", "'olá'" },
    { "textArea: 'X' value: nil onChange:", "", "a", "''" },
    { "number: 'X' value: nil onChange:", "3.0", "a", "3" },
    { "number: 'X' value: 1 onChange:", "-0.25", "a", "-0.25" },
    { "checkbox: 'X' value: nil onChange:", NULL, "a", "true" },
    { "switch: 'X' value: true onChange:", "off", "a", "false" },
    { "slider: 'X' value: 0 from: 0 to: 9 onChange:", "9", "a", "9" },
    { "choice: 'X' among: { 1@2. 3@4 } value: nil onChange:", "(3@4)", "a y", "4" },
    { "date: 'X' value: nil onChange:", "2024-02-29", "a yyyymmdd", "'2024-02-29'" },
    { "form: 'X' fields: { 'N' -> #number. #T -> #text. 'K' -> #(7 8). 'B' -> #boolean. 'D' -> "
      "#date } onSubmit:",
      "{\"n\": 2.5, \"K\": 8}",
      "{ a at: 'N'. a at: #T. a at: 'K'. a at: 'B'. (a at: 'D') class } = { 2.5. ''. 8. false. "
      "Date }",
      "true" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *body = g_strdup_printf ("ui %s [ :value | a := value ]", cases[i][0]);

    fixture_show (f, body);
    press (f, "X", cases[i][1]);
    assert_value (f, cases[i][2], cases[i][3]);
  }
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  fixture_show (
      f, "ui button: 'Go' do: []. (ui row: [ ui button: 'Off' do: [] ]) enabled: false."
         "ui slider: 'S' value: 1 from: 0 to: 5 onChange: []. ui date: 'D' value: nil onChange: []."
         "ui choice: 'C' among: #(a b) value: nil onChange: []."
         "ui form: 'F' fields: { 'N' -> #number } onSubmit: []");
  assert_refused (f, "Stop", 0, NULL, "It has “Go”, “Off”, “S”");
  assert_refused (f, "Go", 2, NULL, "only 1 of “Go”");
  assert_refused (f, "Go", 0, "1", "takes no value");
  assert_refused (f, "Off", 0, NULL, "is disabled");
  assert_refused (f, "S", 0, "6", "from 0 to 5");
  assert_refused (f, "S", 0, "nan", "takes a number");
  assert_refused (f, "D", 0, "2023-02-29", "takes a date");
  assert_refused (f, "C", 0, "c", "one of “a”, “b”");
  assert_refused (f, "F", 0, "[1]", "a JSON object");
  assert_refused (f, "F", 0, "{\"M\": 1}", "Its fields are “N”");
  assert_refused (f, "F", 0, "{\"N\": {}}", "takes a number");
}

static void
test_failures (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) tree = NULL;
  g_autoptr (LoamViewEvent) event = NULL;

  fixture_show (f, "a := 1. 1 / 0");
  assert_shows (f, "failure \"ZeroDivide");
  assert_value (f, "a", "nil");
  fixture_show (f, "1 second wait");
  assert_shows (f, "ui load:");

  fixture_show (f, "ui button: 'Go' do: [ a := 1. nil foo ]");
  tree = render (f);
  event = loam_view_press (tree, "Go", 0, NULL, NULL);
  send (f, loam_view_event_ref (event));
  g_assert_true (loam_view_event_has_failed (event));
  g_assert_false (loam_view_event_is_pending (event));
  assert_value (f, "a", "nil");
}

static void
test_absurd_views (Fixture *f, gconstpointer data)
{
  static const char *const bodies[] = {
    "[ ui text: 'again' ] repeat",
    "a := [ :n | n > 0 ifTrue: [ ui row: [ a value: n - 1 ] ] ]. a value: 500. a := nil",
    "| node | node := ui column: []. 3 timesRepeat: [ node addChild: node ]",
    "ui text: (String new: 200000 withAll: $x)",
    "ui text: (String new: 20001 withAll: $x)",
    "50 timesRepeat: [ ui button: (String new: 450 withAll: $x) do: [] ]",
    "2001 timesRepeat: [ ui text: 1 ]",
    "334 timesRepeat: [ ui number: 'N' value: 1 onChange: [] ]",
    "ui draw: 1e9 @ 1e9 with: [ :pen | [ pen line: 0 @ 0 to: Float infinity @ Float nan ] repeat ]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++) {
    fixture_show (f, bodies[i]);
    assert_shows (f, "cut off");
  }
}

/* Whatever a slot holds, the tree is one that every reader can walk. */
static void
test_corrupted_nodes (Fixture *f, gconstpointer data)
{
  fixture_do (f, "a := Random seed: 7");
  fixture_show (f, "| junk | junk := { nil. 3. -1. 1e300. Float nan. 'x'. #choice. #drawing. "
                   "#table. #chart. #form. #(). #(1 2 3). { nil. ui }. #[1 2]. ui }."
                   "{ ui choice: 'C' among: #(1 2) value: 1 onChange: []. ui draw: 5 @ 5 with: [ "
                   ":pen | pen text: 1 at: 0 @ 0 ]."
                   "  ui table: #(1) columns: { 'A' -> #yourself }. ui form: 'F' fields: { 'N' -> "
                   "#date } onSubmit: [] }"
                   "do: [ :node | 4 timesRepeat: [ node instVarAt: (a nextInt: 18) put: (junk at: "
                   "(a nextInt: junk size)) ] ]");

  for (int i = 0; i < 300; i++) {
    g_autoptr (LoamView) tree = render (f);
    g_autofree char *text = loam_view_to_outline (tree, 0);
    g_autofree char *words = loam_view_to_plain_text (tree);
    double width, height;

    g_assert_null (loam_view_get_failure (tree));
    g_assert_true (g_utf8_validate (text, -1, NULL) && g_utf8_validate (words, -1, NULL));
    g_free (loam_view_to_json (tree));
    g_ptr_array_unref (loam_view_sample_events (tree));
    loam_view_estimate_size (tree, 0, &width, &height);
    g_assert_cmpfloat (width + height, <, 1e6);
  }
}

static void
test_long_table (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) tree = NULL;

  fixture_show (
      f,
      "b := 0. ui table: (1 to: 100000) columns: { 'N' -> [ :n | n ]. 'Seen' -> [ b := b + 1 ] }");
  tree = render (f);
  g_assert_cmpuint (tree->children[0]->rows.total, ==, 100000);
  assert_value (f, "b", "100");

  show_rows (f, 5000, 0);
  assert_shows (f, "\"Seen\"\n  - \"5001\"");
  show_rows (f, G_MAXINT, -1);
  assert_shows (f, "\"Seen\"\n  - \"100\"");
}

static void
test_sorting (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "{ 10. nil. 9. 1/2 }", "(1/2)\n9\n10\n" },
    { "#('item 10' 'Item 2' 'apple')", "apple\nItem 2\nitem 10\n" },
    { "{ Date year: 2024 month: 2 day: 1. Date year: 2023 month: 12 day: 9 }",
      "9 December 2023\n1 February 2024\n" },
    { "{ 2 days. 3 hours }", "3 h\n2 days\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *body =
        g_strdup_printf ("ui table: %s columns: { '' -> #yourself }", cases[i][0]);
    g_autoptr (LoamView) tree = NULL;
    g_autofree char *words = NULL;

    fixture_show (f, body);
    show_rows (f, 0, 1);
    tree = render (f);
    words = loam_view_to_plain_text (tree);
    g_assert_cmpstr (words, ==, cases[i][1]);
  }
}

static void
test_drop (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamView) tree = NULL;

  fixture_show (f, "(ui text: 'A') draggable: 1 @ 2. (ui panel: []) onDrop: [ :it | a := it ]");
  tree = render (f);
  send (f, loam_view_event_new_drop (tree, tree->children[1], tree, tree->children[0]));
  assert_value (f, "a = (1 @ 2)", "true");
}

static void
test_load (Fixture *f, gconstpointer data)
{
  fixture_do (f, "a := 2. b := 0");
  fixture_show (f, "ui load: a with: [ :key | 1 milliSecond wait. b := b + 1. 10 / key ] show: [ "
                   ":value | ui text: value ]");
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  assert_outline (f, "column\n  text \"5\"\n");

  /* All that is left after a restart is what was saved with the card. */
  loam_views_free (f->views);
  f->views = loam_views_new (f->world);
  assert_outline (f, "column\n  text \"5\"\n");
  g_assert_false (loam_views_is_loading (f->views, f->card));

  fixture_do (f, "self reload");
  fixture_finish_jobs (f);
  assert_value (f, "b", "2");

  fixture_do (f, "a := 0");
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  assert_shows (f, "failure \"ZeroDivide");
  press (f, "Retry", NULL);
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  assert_shows (f, "Retry");
  assert_value (f, "b", "2");
}

static void
test_failed_load_follows_code (Fixture *f, gconstpointer data)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Write");
  LoamJobOptions options = { .kind = LOAM_JOB_EVALUATION, .action = action };
  g_autoptr (LoamJob) job =
      loam_job_new_evaluation (f->world, &options, "Card instVarAt: 1 put: 5");

  fixture_show (f, "ui load: [ self fetch ] show: [ :value | ui text: value ]");
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  g_assert_true (loam_job_run (job));
  assert_shows (f, "Retry");

  fixture_do (f, "Probe compile: 'fetch ^ 7'");
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  assert_shows (f, "text \"7\"");

  fixture_do (f, "Probe compile: 'fetch ^ 8'");
  assert_shows (f, "text \"7\"");
  g_assert_false (loam_views_is_loading (f->views, f->card));
}

static void
test_reload_every (Fixture *f, gconstpointer data)
{
  fixture_do (f, "a := 1 hour. b := 0");
  fixture_show (f, "(ui load: [ b := b + 1 ] show: [ :value | ui text: value ]) reloadEvery: a");
  assert_shows (f, "tick");
  fixture_finish_jobs (f);
  assert_shows (f, "text \"1\"");
  g_assert_false (loam_views_is_loading (f->views, f->card));

  fixture_do (f, "a := 20 milliSeconds");
  g_usleep (30000);
  assert_shows (f, "text \"1\"");
  fixture_do (f, "a := 1 hour");
  fixture_finish_jobs (f);
  assert_shows (f, "text \"2\"");
}

static void
test_load_asks_for_fact (Fixture *f, gconstpointer data)
{
  fixture_show (f, "ui load: (AgentKnowledge at: #city) with: [ :city | a := city size ] show: [ "
                   ":n | ui text: n ]");
  assert_shows (f, "prompt \"city\"");
  g_assert_false (loam_views_is_loading (f->views, f->card));
  press (f, "city", "Porto");
  assert_shows (f, "spinner");
  fixture_finish_jobs (f);
  assert_shows (f, "text \"5\"");
}

static void
test_trials (Fixture *f, gconstpointer data)
{
  g_autoptr (GArray) failures = NULL;

  fixture_do (f, "a := 1");
  fixture_show (
      f, "ui text: 1 / a. ui button: 'Fine' do: [ b := 5 ]. ui button: 'Zero' do: [ a := 0 ]."
         "ui field: 'Typo' onSubmit: [ :text | text foo ]. (ui button: 'Off' do: [ 1 / 0 ]) "
         "enabled: false."
         "ui button: 'No' do: [ self refuse: 'Not today' ]."
         "ui button: 'Fresh' do: [ b ifNotNil: [ 1 / 0 ] ]. ui load: [ b := 9 ] show: []");
  failures = loam_views_try_controls (f->views, f->card);
  g_assert_cmpuint (failures->len, ==, 2);
  g_assert_cmpstr (g_array_index (failures, LoamTrialFailure, 0).control, ==, "Press “Zero”");
  g_assert_true (g_array_index (failures, LoamTrialFailure, 0).in_view);
  g_assert_cmpstr (g_array_index (failures, LoamTrialFailure, 1).control, ==, "Submit “Typo”");
  g_assert_false (g_array_index (failures, LoamTrialFailure, 1).in_view);
  fixture_finish_jobs (f);
  assert_value (f, "{ a. b } = #(1 nil)", "true");
}

static void
tick_in (Fixture *f, gint64 card)
{
  g_autoptr (LoamView) tree = loam_views_render (f->views, card);
  g_autoptr (LoamViewEvent) event =
      loam_view_event_new (tree, tree->children[tree->n_children - 1], LOAM_INPUT_ACTIVATE, NULL);

  g_assert_cmpint (event->node->kind, ==, LOAM_VIEW_TICK);
  loam_views_handle_event (f->views, card, event);
  fixture_finish_jobs (f);
}

static void
test_inner_card_ticks_once (Fixture *f, gconstpointer data)
{
  g_autofree char *id = NULL;

  fixture_show (f, "b ifNil: [ ui every: 1 hour do: [ a := a + 1 ] ] ifNotNil: [ ui card: b ]");
  id = fixture_evaluate (f, "a := 0. (self class summon instVarNamed: 'b' put: self; yourself) id");
  for (int i = 0; i < 2; i++) {
    tick_in (f, g_ascii_strtoll (id, NULL, 10));
    tick_in (f, f->card);
  }
  assert_value (f, "a", "2");
}

static void
do_in_request (Fixture *f, const char *words, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_REQUEST, words);
  LoamJobOptions options = { .kind = LOAM_JOB_EVALUATION, .action = action };
  g_autoptr (LoamJob) job = loam_job_new_evaluation (f->world, &options, code);

  loam_views_set_request (f->views, action, words);
  g_assert_true (loam_job_run (job));
  loam_views_set_request (f->views, NULL, NULL);
}

static void
test_proposals (Fixture *f, gconstpointer data)
{
  do_in_request (f, "I live up north", "AgentFact key: #city body: 'Braga'");
  do_in_request (f, "I moved to PORTO!", "AgentFact key: #city body: 'Porto'");
  assert_value (f, "(AgentKnowledge factAt: #city) origin", "'From “I moved to PORTO!”'");

  do_in_request (f, "Is Lisbonne far?", "AgentFact key: #city body: 'Lisbon'");
  assert_value (f, "AgentKnowledge at: #city", "'Porto'");
  assert_value (f, "(AgentKnowledge factAt: #city) acceptProposal; body", "'Lisbon'");

  fixture_do (f, "AgentFact key: #budget body: 900");
  do_in_request (f, "make my budget €1,500", "AgentFact key: #budget body: 1500");
  do_in_request (f, "make my budget €1,500", "AgentFact key: #budget body: 500");
  assert_value (f, "AgentKnowledge at: #budget", "1500");

  fixture_do (f, "AgentFact key: #avoid body: #('nuts')");
  do_in_request (f, "No milk either", "AgentFact key: #avoid body: #('nuts' 'milk')");
  do_in_request (f, "No milk either", "AgentFact key: #avoid body: #('milk')");
  assert_value (f, "AgentKnowledge at: #avoid", "#('nuts' 'milk')");
}

static void
test_no_way_round_proposals (Fixture *f, gconstpointer data)
{
  static const char *const attempts[] = {
    "fact delete. AgentFact key: #CITY body: 'Oslo'",
    "fact edit: 'Oslo'",
    "fact body: 'Oslo'; acceptProposal",
    "fact body: 'Oslo' origin: 'Entered by you'",
    "fact body: nil; body: 'Oslo'",
    "fact instVarNamed: 'body' put: 'Oslo'",
    "fact setKey: #old. AgentFact key: #city body: 'Oslo'",
    "[ fact delete. (AgentFact body: 'Oslo') setKey: #city ] ensure: [ fact summon ]",
  };

  fixture_do (f, "AgentFact key: #city body: 'Porto'");
  for (guint i = 0; i < G_N_ELEMENTS (attempts); i++) {
    g_autofree char *code = g_strdup_printf (
        "| fact | fact := AgentKnowledge factAt: #city. [ %s ] on: Error do: []", attempts[i]);

    do_in_request (f, "Is it cold?", code);
    assert_value (f, "AgentKnowledge at: #city", "'Porto'");
  }
  assert_value (f, "(AgentKnowledge factAt: #city) proposal", "'Oslo'");
  assert_value (f, "AgentKnowledge facts count: [ :each | each key = #city ]", "1");

  do_in_request (f, "Forget my city", "(AgentKnowledge factAt: #city) delete");
  assert_value (f, "AgentKnowledge includesKey: #city", "false");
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
  add ("/views/outline", test_outline);
  add ("/views/other-forms", test_other_forms);
  add ("/views/same-tree-new-handler", test_same_tree_new_handler);
  add ("/views/handler-that-was-seen", test_handler_that_was_seen);
  add ("/views/values", test_values);
  add ("/views/refusals", test_refusals);
  add ("/views/failures", test_failures);
  add ("/views/absurd", test_absurd_views);
  add ("/views/corrupted-nodes", test_corrupted_nodes);
  add ("/views/long-table", test_long_table);
  add ("/views/sorting", test_sorting);
  add ("/views/drop", test_drop);
  add ("/views/load", test_load);
  add ("/views/failed-load-follows-code", test_failed_load_follows_code);
  add ("/views/reload-every", test_reload_every);
  add ("/views/load-asks-for-fact", test_load_asks_for_fact);
  add ("/views/trials", test_trials);
  add ("/views/inner-card-ticks-once", test_inner_card_ticks_once);
  add ("/views/proposals", test_proposals);
  add ("/views/no-way-round-proposals", test_no_way_round_proposals);
  return g_test_run ();
}
