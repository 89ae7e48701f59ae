/* The debugger, driven as the window drives it. */
#include "harness.h"
#include "loam-arrange.h"
#include "loam-code.h"
#include "loam-debug.h"
#include "loam-inspector.h"
#include "view/controls.h"

typedef struct {
  Window window;
  GQueue stacks; /* Those that have come, and have not been looked at. */
  LoamStack *stack;
} Fixture;

#define assert_has(text, part) g_assert_nonnull (strstr ((text), (part)))

static void
on_stack (LoamStack *stack, gpointer data)
{
  g_queue_push_tail (&((Fixture *) data)->stacks, loam_stack_ref (stack));
}

static void
set_up (Fixture *f, gconstpointer data)
{
  window_set_up (&f->window, data);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_tear_down (&f->window, data);
  g_queue_clear_full (&f->stacks, (GDestroyNotify) loam_stack_unref);
  g_clear_pointer (&f->stack, loam_stack_unref);
}

static void
reopen (Fixture *f)
{
  window_open (&f->window, LOAM_SESSION_ALLOW_CLIENTS);
  g_assert_no_error (f->window.open_error);
  loam_session_watch_stacks (f->window.session, on_stack, f);
  window_show_cards (&f->window, 1);
}

static void
open_with (Fixture *f, const char *code)
{
  g_free (window_run (&f->window, 0, "eval", "--load",
                      g_test_get_filename (G_TEST_DIST, "bugs.st", NULL), code, NULL));
  reopen (f);
}

/* Passes over those that only say that it is under way. */
static void
expect (Fixture *f, LoamStackState state)
{
  do {
    WAIT_UNTIL (f->stacks.length > 0);
    g_clear_pointer (&f->stack, loam_stack_unref);
    f->stack = g_queue_pop_head (&f->stacks);
    g_test_message ("state %d: %s", f->stack->state, f->stack->reason);
  } while (f->stack->state != state
           && (f->stack->state == LOAM_STACK_RUNNING || f->stack->state == LOAM_STACK_WAITING));
  g_assert_cmpint (f->stack->state, ==, state);
}

static const LoamStackFrame *
top (Fixture *f)
{
  return f->stack->frames->pdata[loam_stack_find_own_frame (f->stack)];
}

static void
assert_at (Fixture *f, const char *name, const char *code)
{
  g_autofree char *marked =
      g_strndup (top (f)->source + top (f)->start, top (f)->end - top (f)->start);

  g_test_message ("at: %s", marked);
  g_assert_cmpstr (top (f)->name, ==, name);
  assert_has (marked, code);
}

static const char *
value_of (Fixture *f, const char *name)
{
  GArray *variables = top (f)->variables;

  for (guint i = 0; i < variables->len; i++)
    if (g_str_equal (g_array_index (variables, LoamStackVariable, i).name, name))
      return g_array_index (variables, LoamStackVariable, i).summary;
  return NULL;
}

static void
move (Fixture *f, LoamDebugMove how, LoamStackState state)
{
  loam_session_debug (f->window.session, how, 0);
  expect (f, state);
}

static void
abandon (Fixture *f)
{
  loam_session_abandon (f->window.session);
  expect (f, LOAM_STACK_ENDED);
}

static void
show_failure (Fixture *f)
{
  loam_session_show_failure (f->window.session, 1);
  expect (f, LOAM_STACK_CAPTURED);
}

static void
debug_failure (Fixture *f)
{
  show_failure (f);
  loam_session_run_again (f->window.session);
  expect (f, LOAM_STACK_PAUSED);
}

static void
press_and_fail (Fixture *f, const char *label)
{
  window_press (&f->window, 1, label);
  WAIT_UNTIL (window_card (&f->window, 1)->error != NULL);
}

static void
debug_press (Fixture *f, const char *label)
{
  open_with (f, "Till summon");
  press_and_fail (f, label);
  debug_failure (f);
}

static void
halt_in (Fixture *f, const char *label)
{
  open_with (f, "Till summon");
  window_press (&f->window, 1, label);
  expect (f, LOAM_STACK_PAUSED);
}

static void
save (Fixture *f, const char *class_name, const char *source)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  loam_session_edit_code (f->window.session,
                          &(LoamCodeEdit){ LOAM_EDIT_METHOD, class_name, source }, keep_result,
                          &result);
  WAIT_UNTIL (result != NULL);

  g_autoptr (LoamEditOutcome) outcome = loam_session_finish (result, &error);

  g_assert_no_error (error);
  g_assert_true (outcome->is_done);
  expect (f, LOAM_STACK_PAUSED);
}

static void
edit (Fixture *f, const char *old, const char *new)
{
  g_autoptr (GString) source = g_string_new (top (f)->source);

  g_assert_cmpuint (g_string_replace (source, old, new, 1), ==, 1);
  save (f, top (f)->class_name, source->str);
  g_assert_true (top (f)->is_stale);
}

/* The result, or else the error. */
static char *
evaluate (Fixture *f, const char *source, const char *variable)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  loam_session_evaluate_in_frame (f->window.session, 0, source, variable, keep_result, &result);
  WAIT_UNTIL (result != NULL);

  char *text = loam_session_finish (result, &error);

  if (!text)
    return g_strdup (error->message);
  expect (f, LOAM_STACK_PAUSED);
  return text;
}

static void
assert_evaluates (Fixture *f, const char *source, const char *variable, const char *part)
{
  g_autofree char *text = evaluate (f, source, variable);

  g_test_message ("%s: %s", source, text);
  assert_has (text, part);
}

static void
wait_to_show (Fixture *f, const char *text)
{
  WAIT_UNTIL (window_shows (&f->window, 1, text));
}

/* In the file, as another program reads it. */
static void
assert_saved (Fixture *f, const char *code, const char *part)
{
  g_autofree char *output = window_run (&f->window, 0, "eval", code, NULL);

  assert_has (output, part);
}

/* ---- Captured stacks ---- */

static void
test_values_are_from_before_the_rollback (Fixture *f, gconstpointer data)
{
  open_with (f, "Till summon");
  press_and_fail (f, "Share");
  show_failure (f);
  g_assert_cmpstr (f->stack->title, ==, "Press “Share”");
  assert_has (f->stack->reason, "ZeroDivide");
  assert_at (f, "Till>>share:", "/ rate");
  g_assert_cmpstr (value_of (f, "amount"), ==, "12");
  g_assert_cmpstr (value_of (f, "presses"), ==, "1");
  assert_has (f->stack->report, "in Till>>share:, line 3: part := amount / rate.\n    amount = 12");
  g_assert_true (window_shows (&f->window, 1, "presses 0."));
}

static void
test_endless_recursion_and_printing (Fixture *f, gconstpointer data)
{
  open_with (f, "Unprintable summon. nil");
  press_and_fail (f, "Dive");
  show_failure (f);
  g_assert_true (f->stack->is_cut);
  assert_has (value_of (f, "self"), "an Unprintable");
}

static void
test_a_fork_cannot_run_again (Fixture *f, gconstpointer data)
{
  open_with (f, "Till summon");
  press_and_fail (f, "Fork");
  show_failure (f);
  assert_at (f, "Till>>share:", "/ rate");
  g_assert_false (f->stack->can_run_again);
}

/* ---- Mending ---- */

static void
test_mending_a_method (Fixture *f, gconstpointer data)
{
  debug_press (f, "Share");
  g_assert_false (f->stack->can_go_on);
  g_assert_null (window_card (&f->window, 1)->error);
  edit (f, "/ rate", "/ 4");
  move (f, LOAM_DEBUG_RESTART, LOAM_STACK_PAUSED);
  assert_at (f, "Till>>share:", "/ 4");
  g_assert_true (f->stack->may_repeat_writes);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  wait_to_show (f, "total 3, presses 1.");

  reopen (f);
  wait_to_show (f, "total 3, presses 1.");
  g_autofree char *press = window_undo (&f->window);
  g_autofree char *change = window_undo (&f->window);

  g_assert_cmpstr (press, ==, "Pressed ‘Share’ in Till (total: 3)");
  assert_has (change, "share:");
  press_and_fail (f, "Share");
}

static void
test_mending_a_handler_counts_the_press_once (Fixture *f, gconstpointer data)
{
  debug_press (f, "Inline");
  edit (f, "total + nil", "total + 7");
  move (f, LOAM_DEBUG_RESTART, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Till>>renderOn:", "+ 1");
  g_assert_false (top (f)->is_stale);
  g_assert_cmpstr (value_of (f, "presses"), ==, "0");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  wait_to_show (f, "total 7, presses 1.");
  reopen (f);
  window_press (&f->window, 1, "Inline");
  wait_to_show (f, "total 14, presses 2.");
}

static void
test_creating_a_missing_method (Fixture *f, gconstpointer data)
{
  debug_press (f, "Missing");
  g_assert_cmpstr (f->stack->missing_class, ==, "Till");

  g_autofree char *source = g_strconcat (f->stack->missing_source, "^ argument1 + argument2", NULL);

  save (f, "Till", source);
  move (f, LOAM_DEBUG_STEP_INTO, LOAM_STACK_PAUSED);
  assert_at (f, "Till>>add:to:", "+ argument2");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  wait_to_show (f, "total 7,");
}

static void
test_abandoning_keeps_only_the_edits (Fixture *f, gconstpointer data)
{
  debug_press (f, "Share");
  edit (f, "/ rate", "/ 6");
  assert_evaluates (f, "items add: 'dogwood'", NULL, "dogwood");
  abandon (f);
  assert_has (f->stack->reason, "edits are kept");
  window_press (&f->window, 1, "Share");
  wait_to_show (f, "total 2, presses 1.");
  g_assert_false (window_shows (&f->window, 1, "dogwood"));
  g_assert_null (window_card (&f->window, 1)->error);

  g_autoptr (GPtrArray) history = window_history (&f->window);

  g_assert_cmpuint (history->len, ==, 3);
}

static void
test_closing_abandons_and_keeps_the_edits (Fixture *f, gconstpointer data)
{
  debug_press (f, "Share");
  edit (f, "/ rate", "/ 6");

  double x = window_card (&f->window, 1)->frame.x;

  loam_session_move (f->window.session, (const gint64[]){ 1 }, 1, 10, 0);
  reopen (f);
  g_assert_cmpfloat (window_card (&f->window, 1)->frame.x, ==, x + 10);
  window_press (&f->window, 1, "Share");
  wait_to_show (f, "total 2, presses 1.");
}

static void
test_a_row_is_found_again_by_its_words (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  open_with (f, "Till summon");

  g_autoptr (LoamViewEvent) event =
      loam_view_press (window_card (&f->window, 1)->view, "Drop", 2, NULL, &error);

  g_assert_no_error (error);
  loam_session_send_event (f->window.session, 1, event);
  WAIT_UNTIL (window_card (&f->window, 1)->error != NULL);
  assert_saved (f,
                "Till allInstances first rate: 1. "
                "Till allInstances first items removeFirst; addLast: 'elm'",
                "elm");
  show_failure (f);
  loam_session_run_again (f->window.session);
  expect (f, LOAM_STACK_ENDED);
  assert_has (f->stack->reason, "without an error");
  assert_saved (f, "Till allInstances first items asArray", "('cedar' 'elm')");
}

/* ---- Stepping ---- */

static void
test_stepping_from_a_halt (Fixture *f, gconstpointer data)
{
  halt_in (f, "Halt");
  assert_at (f, "[ ] in Till>>renderOn:", "halt");
  move (f, LOAM_DEBUG_STEP_OVER, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Till>>renderOn:", "double: 4");
  move (f, LOAM_DEBUG_STEP_INTO, LOAM_STACK_PAUSED);
  assert_at (f, "Till>>double:", "* 2");
  assert_evaluates (f, "aNumber + 6", "aNumber", "10");
  g_assert_cmpstr (value_of (f, "aNumber"), ==, "10");
  move (f, LOAM_DEBUG_STEP_OUT, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Till>>renderOn:", "total :=");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  wait_to_show (f, "total 21, presses 1.");
}

static void
test_evaluating_in_a_frame (Fixture *f, gconstpointer data)
{
  debug_press (f, "Share");
  assert_evaluates (f, "presses := 50. 1 / 0", NULL, "ZeroDivide");
  assert_evaluates (f, "presses", NULL, "1");
  assert_evaluates (f, "1 +", NULL, "SyntaxError");
  assert_evaluates (f, "1 second wait", NULL, "cannot wait");
  assert_evaluates (f, "self halt", NULL, "Halt");
  assert_evaluates (f, "3", "self", "cannot be changed");
  assert_evaluates (f, "amount / 6", "rate", "2");
  move (f, LOAM_DEBUG_RESTART, LOAM_STACK_PAUSED);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  wait_to_show (f, "total 6, presses 1.");
}

static void
test_a_step_lasts_across_a_wait (Fixture *f, gconstpointer data)
{
  halt_in (f, "Wait");
  for (int i = 0; i < 2; i++)
    move (f, LOAM_DEBUG_STEP_OVER, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Till>>renderOn:", "wait");
  move (f, LOAM_DEBUG_STEP_OVER, LOAM_STACK_WAITING);
  expect (f, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Till>>renderOn:", "total := 5");
  edit (f, "total := 6", "total := 7");
  abandon (f);
  reopen (f);
  wait_to_show (f, "total 0, presses 0.");
  assert_saved (f, "(Till >> #renderOn:) sourceCode", "total := 7");
}

static void
test_abandoning_a_wait (Fixture *f, gconstpointer data)
{
  halt_in (f, "Sleep");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_WAITING);
  wait_to_show (f, "presses 1.");
  abandon (f);
  wait_to_show (f, "presses 0.");
}

static void
test_a_runaway_pauses_and_stop_ends_it (Fixture *f, gconstpointer data)
{
  halt_in (f, "Spin");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_PAUSED);
  assert_has (f->stack->reason, "time limit");
  g_assert_true (f->stack->can_go_on);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_RUNNING);
  loam_session_stop (f->window.session);
  expect (f, LOAM_STACK_PAUSED);
  expect (f, LOAM_STACK_ENDED);
  assert_saved (f, "Till allInstances first instVarNamed: #presses", "0");
}

/* ---- The paused world ---- */

static void
keep_outcome (LoamOutcome *outcome, gpointer slot)
{
  *(LoamOutcome **) slot = loam_outcome_ref (outcome);
}

static void
test_nothing_else_changes_a_paused_world (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  open_with (f, "Till summon");
  assert_saved (f, "6 * 7", "42");
  window_press (&f->window, 1, "Halt");
  expect (f, LOAM_STACK_PAUSED);
  window_press (&f->window, 1, "Halt");
  WAIT_UNTIL (f->window.toast != NULL);
  assert_has (f->window.toast, "paused");
  loam_session_undo (f->window.session, 0, FALSE, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  g_assert_null (loam_session_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);

  g_autofree char *refusal = window_run (&f->window, 1, "eval", "Till summon", NULL);
  g_autoptr (LoamRequest) request = loam_request_new ("a counter");
  g_autoptr (LoamOutcome) outcome = NULL;

  assert_has (refusal, "paused in the debugger");
  loam_session_ask (f->window.session, request, NULL,
                    &(LoamRequestListener){ .done = keep_outcome }, &outcome);
  WAIT_UNTIL (outcome != NULL);
  assert_has (outcome->error->message, "paused in the debugger");

  double x = window_card (&f->window, 1)->frame.x;

  g_clear_pointer (&f->window.toast, g_free);
  loam_session_move (f->window.session, (const gint64[]){ 1 }, 1, 100, 0);
  loam_session_duplicate (f->window.session, (const gint64[]){ 1 }, 1);
  loam_session_tidy (f->window.session);
  loam_session_delete (f->window.session, (const gint64[]){ 1 }, 1);
  WAIT_UNTIL (f->window.toast != NULL);
  assert_has (f->window.toast, "paused");
  abandon (f);
  reopen (f);
  wait_to_show (f, "presses 0.");
  g_assert_null (window_card (&f->window, 2));
  g_assert_cmpfloat (window_card (&f->window, 1)->frame.x, ==, x + 100);
}

static void
test_halt_fails_for_the_command_line (Fixture *f, gconstpointer data)
{
  open_with (f, "Till summon");

  g_autofree char *typed = window_run (&f->window, 1, "eval", "self halt", NULL);
  g_autofree char *pressed = window_run (&f->window, 1, "press", "1", "Halt", NULL);

  assert_has (typed, "Halt");
  assert_has (pressed, "Halt");
  window_sync (&f->window);
  g_assert_cmpuint (f->stacks.length, ==, 0);
}

/* ---- What else can fail ---- */

static void
mend_division (Fixture *f, const char *name, const char *old, const char *new)
{
  debug_failure (f);
  assert_at (f, name, old);
  edit (f, old, new);
  move (f, LOAM_DEBUG_RESTART, LOAM_STACK_PAUSED);
  g_assert_false (top (f)->is_stale);
  g_assert_false (f->stack->may_repeat_writes);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  g_assert_false (f->stack->has_failed);
}

static void
test_a_render (Fixture *f, gconstpointer data)
{
  open_with (f, "Blank summon");
  mend_division (f, "Blank>>caption", "/ 0", "+ 41");
  wait_to_show (f, "42");
}

static void
test_a_timer (Fixture *f, gconstpointer data)
{
  open_with (f, "Till summon");
  press_and_fail (f, "Later");
  mend_division (f, "Till>>share:", "/ rate", "/ 2");
  wait_to_show (f, "total 50,");
}

static void
test_a_load (Fixture *f, gconstpointer data)
{
  open_with (f, "Loader summon");
  wait_to_show (f, "ZeroDivide");
  mend_division (f, "[ ] in Loader>>renderOn:", "/ 0", "+ 41");
  wait_to_show (f, "loaded 42");
}

static void
test_a_routine (Fixture *f, gconstpointer data)
{
  open_with (f, "Chore summon");
  loam_session_run_routine (f->window.session, 1);
  WAIT_UNTIL (window_card (&f->window, 1)->routine.has_failed);
  mend_division (f, "Chore>>run", "/ 0", "+ 41");
  WAIT_UNTIL (!window_card (&f->window, 1)->routine.has_failed);
  assert_saved (f, "Chore allInstances first done", "42");
}

/* ---- Typed code ---- */

static void
type_code (Fixture *f, const char *code, LoamEvaluateMode mode, GAsyncResult **result)
{
  loam_session_evaluate (f->window.session, NULL, code, mode, keep_result, result);
}

static LoamEvaluated *
await_evaluation (GAsyncResult **result)
{
  WAIT_UNTIL (*result != NULL);
  return loam_session_finish (*result, NULL);
}

static void
test_typed_code_runs_again (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  open_with (f, "Till summon");
  type_code (f, "till := Till allInstances first. till share: 30", LOAM_EVALUATE_PRINT, &result);

  g_autoptr (LoamEvaluated) evaluated = await_evaluation (&result);

  g_assert_true (evaluated->can_debug);
  loam_session_show_failure (f->window.session, LOAM_DEBUG_TYPED);
  expect (f, LOAM_STACK_CAPTURED);
  assert_has (f->stack->report, "The evaluated code: till := Till");
  loam_session_run_again (f->window.session);
  expect (f, LOAM_STACK_PAUSED);
  assert_evaluates (f, "5", "rate", "5");
  move (f, LOAM_DEBUG_RESTART, LOAM_STACK_PAUSED);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  assert_has (f->stack->reason, "answered 6");
}

static void
test_typed_code_is_stepped_and_answers (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  open_with (f, "Till summon");
  type_code (f,
             "| sum | sum := 0. [ #(3 4) do: [ :each | sum := sum + each ] ] ensure: [ sum := sum "
             "* 6 ]. sum",
             LOAM_EVALUATE_DEBUG, &result);
  expect (f, LOAM_STACK_PAUSED);
  while (!value_of (f, "each"))
    move (f, LOAM_DEBUG_STEP_INTO, LOAM_STACK_PAUSED);
  assert_at (f, "[ ] in Evaluated code", "+ each");
  g_assert_cmpstr (value_of (f, "each"), ==, "3");
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_ENDED);
  assert_has (f->stack->reason, "answered 42");

  g_autoptr (LoamEvaluated) evaluated = await_evaluation (&result);

  g_assert_cmpint (evaluated->state, ==, LOAM_EVALUATED);
}

static void
test_endless_typed_code_can_be_paused (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  open_with (f, "Till summon");
  type_code (f, "Till allInstances first rate: 9. self halt. [ ] repeat", LOAM_EVALUATE_DO,
             &result);
  expect (f, LOAM_STACK_PAUSED);
  move (f, LOAM_DEBUG_PROCEED, LOAM_STACK_RUNNING);
  /* A pause that comes before it runs finds nothing to interrupt. */
  while (f->stacks.length == 0) {
    loam_session_pause (f->window.session);
    g_usleep (G_TIME_SPAN_MILLISECOND);
    g_main_context_iteration (NULL, FALSE);
  }
  expect (f, LOAM_STACK_PAUSED);
  assert_has (f->stack->reason, "Interrupted");
  abandon (f);

  g_autoptr (LoamEvaluated) evaluated = await_evaluation (&result);

  g_assert_cmpint (evaluated->state, ==, LOAM_EVALUATED_STOPPED);
  assert_saved (f, "Till allInstances first instVarNamed: #rate", "0");
}

static void
test_abandoning_ends_a_loop_that_runs_in_the_pause (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) halted = NULL;
  g_autoptr (GAsyncResult) looped = NULL;

  open_with (f, "Till summon");
  type_code (f, "self halt", LOAM_EVALUATE_DO, &halted);
  expect (f, LOAM_STACK_PAUSED);
  type_code (f, "Till allInstances first rate: 9. [ ] repeat", LOAM_EVALUATE_DO, &looped);
  /* One that comes before the loop runs finds nothing to interrupt. */
  while (!looped) {
    loam_session_abandon (f->window.session);
    g_usleep (G_TIME_SPAN_MILLISECOND);
    g_main_context_iteration (NULL, FALSE);
  }
  expect (f, LOAM_STACK_ENDED);
  loam_evaluated_free (await_evaluation (&looped));
  loam_evaluated_free (await_evaluation (&halted));
  assert_saved (f, "Till allInstances first instVarNamed: #rate", "0");
}

static void
test_a_halt_in_a_fork (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  open_with (f, "Till summon");
  type_code (f, "t := Till allInstances first. t rate: 2. [ t rate: 3. self halt ] fork",
             LOAM_EVALUATE_DO, &result);
  expect (f, LOAM_STACK_PAUSED);
  g_assert_false (f->stack->can_run_again);
  abandon (f);
  loam_evaluated_free (await_evaluation (&result));
  assert_saved (f, "Till allInstances first share: 84", "42");
  g_assert_null (f->window.toast);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/debugger/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("values-are-from-before-the-rollback", test_values_are_from_before_the_rollback);
  add ("endless-recursion-and-printing", test_endless_recursion_and_printing);
  add ("a-fork-cannot-run-again", test_a_fork_cannot_run_again);
  add ("mending-a-method", test_mending_a_method);
  add ("mending-a-handler-counts-the-press-once", test_mending_a_handler_counts_the_press_once);
  add ("creating-a-missing-method", test_creating_a_missing_method);
  add ("abandoning-keeps-only-the-edits", test_abandoning_keeps_only_the_edits);
  add ("closing-abandons-and-keeps-the-edits", test_closing_abandons_and_keeps_the_edits);
  add ("a-row-is-found-again-by-its-words", test_a_row_is_found_again_by_its_words);
  add ("stepping-from-a-halt", test_stepping_from_a_halt);
  add ("evaluating-in-a-frame", test_evaluating_in_a_frame);
  add ("a-step-lasts-across-a-wait", test_a_step_lasts_across_a_wait);
  add ("abandoning-a-wait", test_abandoning_a_wait);
  add ("a-runaway-pauses-and-stop-ends-it", test_a_runaway_pauses_and_stop_ends_it);
  add ("nothing-else-changes-a-paused-world", test_nothing_else_changes_a_paused_world);
  add ("halt-fails-for-the-command-line", test_halt_fails_for_the_command_line);
  add ("a-render", test_a_render);
  add ("a-timer", test_a_timer);
  add ("a-load", test_a_load);
  add ("a-routine", test_a_routine);
  add ("typed-code-runs-again", test_typed_code_runs_again);
  add ("typed-code-is-stepped-and-answers", test_typed_code_is_stepped_and_answers);
  add ("endless-typed-code-can-be-paused", test_endless_typed_code_can_be_paused);
  add ("abandoning-ends-a-loop-that-runs-in-the-pause",
       test_abandoning_ends_a_loop_that_runs_in_the_pause);
  add ("a-halt-in-a-fork", test_a_halt_in_a_fork);
  return run_tests_in_a_new_home ();
}
