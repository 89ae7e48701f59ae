/* Pausing, stepping, reading and restarting processes. */
#include "fixture.h"
#include "st-debug.h"

static const char classes[] =
    "Class { #name : 'Shop', #superclass : 'Object', #instVars : [ 'total' ] }\n"
    "Shop >> initialize [ total := 0 ]\n"
    "Shop >> total [ ^ total ]\n"
    "Shop >> double: n [ | twice | twice := n * 2. ^ twice ]\n"
    "Shop >> add: n [ total := total + (self double: n) ]\n"
    "Shop >> addAll: items [ items do: [ :each | self add: each ]. ^ total ]\n"
    "Shop >> share: n [ | part | part := 12 / n. ^ part ]\n"
    "Shop >> guarded [ ^ [ self share: 0 ] ensure: [ Transcript show: 'closed ' ] ]\n"
    "Shop >> leave [ [ ^ 1 ] ensure: [ total := 7 ]. ^ 2 ]\n"
    "Shop >> adderOf: n and: m [ ^ [ :k | k + n + 1 frobnicate ] ]\n";

static StProcess *
run (StProcess *process, StProcessState expected)
{
  g_assert_cmpint (st_process_run (process, 0), ==, expected);
  return process;
}

static StProcess *
new_debugged (Fixture *self, const char *code)
{
  fixture_load (self, classes);
  StProcess *process = st_process_new_evaluation (self->vm, code, NULL, NULL);
  g_assert_nonnull (process);
  st_process_set_pauses (process, ST_PAUSE_AT_FAILURE);
  return process;
}

/* The innermost frame that is not the kernel's, or the one so many further out. */
static StFrameState
own_frame (StProcess *process, guint skipped)
{
  g_autoptr (GArray) states = st_process_get_frame_states (process, 100);

  for (guint i = 0; i < states->len; i++) {
    StFrameState state = g_array_index (states, StFrameState, i);
    if (!st_method_is_kernel (state.method) && skipped-- == 0)
      return state;
  }
  g_assert_not_reached ();
}

static void
append_place (GString *out, StFrameState state)
{
  g_string_append_len (out, st_method_source (state.method) + state.start, state.end - state.start);
}

static void
assert_at (StProcess *process, const char *expected)
{
  g_autoptr (GString) place = g_string_new (NULL);
  append_place (place, own_frame (process, 0));
  g_assert_cmpstr (place->str, ==, expected);
}

static StProcessState
step (StProcess *process, StStep kind)
{
  g_assert_true (st_process_go_on (process, kind, own_frame (process, 0).id, FALSE));
  return st_process_run (process, 0);
}

static void
step_to (StProcess *process, StStep kind, const char *expected)
{
  g_assert_cmpint (step (process, kind), ==, ST_PROCESS_PAUSED);
  assert_at (process, expected);
}

/* Every place at which steps of one kind end, from the start of the code to its end. */
static void
assert_walk (Fixture *self, const char *code, StStep kind, const char *expected)
{
  g_autoptr (StProcess) process = new_debugged (self, code);
  g_autoptr (GString) places = g_string_new (NULL);

  for (StStep next = ST_STEP_INTO; step (process, next) == ST_PROCESS_PAUSED; next = kind) {
    g_assert_cmpint (st_process_get_pause_reason (process), ==, ST_PAUSED_AFTER_STEP);
    g_string_append (places, places->len > 0 ? " | " : "");
    append_place (places, own_frame (process, 0));
    st_vm_collect (self->vm);
  }
  g_assert_cmpint (st_process_get_state (process), ==, ST_PROCESS_FINISHED);
  g_assert_cmpstr (places->str, ==, expected);
}

/* Integers are shown as they are, nil as "nil" and anything else as "?". */
static void
assert_variables (StProcess *process, guint skipped, const char *expected)
{
  g_autoptr (GArray) all = st_process_get_variables (process, own_frame (process, skipped).id);
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++) {
    StFrameVariable variable = g_array_index (all, StFrameVariable, i);
    g_string_append_printf (out, "%s%s=", i > 0 ? " " : "", variable.name);
    if (st_is_int (variable.value))
      g_string_append_printf (out, "%d", (int) st_int_value (variable.value));
    else
      g_string_append (out, variable.value == ST_NIL ? "nil" : "?");
  }
  g_assert_cmpstr (out->str, ==, expected);
}

static void
assert_proceeds_to (StProcess *process, int expected)
{
  g_assert_true (st_process_go_on (process, ST_STEP_NONE, 0, FALSE));
  run (process, ST_PROCESS_FINISHED);
  g_assert_true (st_is_int (st_process_get_result (process)));
  g_assert_cmpint (st_int_value (st_process_get_result (process)), ==, expected);
}

static void
restart (StProcess *process, guint skipped, const char *expected)
{
  g_autoptr (GError) error = NULL;
  st_process_restart_frame (process, own_frame (process, skipped).id, &error);
  g_assert_no_error (error);
  assert_at (run (process, ST_PROCESS_PAUSED), expected);
}

static void
compile (Fixture *self, const char *source)
{
  g_assert_nonnull (st_class_compile (self->vm, st_vm_find_class (self->vm, "Shop"), source, NULL,
                                      ST_DEFINE_DEFAULT, NULL));
  st_write_log_clear (self->vm);
  st_vm_collect (self->vm);
}

static void
test_sends (Fixture *self, gconstpointer data)
{
  const char *code = "| s | s := Shop new. s add: 3. s total";

  assert_walk (self, code, ST_STEP_OVER, "new | add: 3 | total");
  assert_walk (self, code, ST_STEP_INTO,
               "new | total := 0 | add: 3 | double: n | * 2 | ^ twice | + (self double: n) | "
               "total := total + (self double: n) | total | ^ total");
  assert_walk (self, "| a | a := 1. a := 'é'. a yourself; size", ST_STEP_OVER,
               "a := 1 | a := 'é' | yourself | size");
}

static void
test_blocks (Fixture *self, gconstpointer data)
{
  const char *code = "#(1 2) do: [ :n | Shop basicNew double: n ]. 0";

  assert_walk (self, code, ST_STEP_OVER, "do: [ :n | Shop basicNew double: n ] | 0");
  assert_walk (self, code, ST_STEP_THROUGH,
               "do: [ :n | Shop basicNew double: n ] | basicNew | double: n | basicNew | "
               "double: n | 0");
  assert_walk (self, "([ :n | n ] value: 1) + 2", ST_STEP_INTO, "value: 1 | n | + 2");
}

static void
test_inlined (Fixture *self, gconstpointer data)
{
  assert_walk (self, "1 to: 2 do: [ :i | i squared ]. 0", ST_STEP_OVER,
               "to: 2 do: | squared | to: 2 do: | squared | to: 2 do: | 0");
  assert_walk (self, "| n | n := 0. [ n < 2 ] whileTrue: [ n := n + 1 ]", ST_STEP_OVER,
               "n := 0 | < 2 | + 1 | < 2 | + 1 | < 2");
  assert_walk (self, "2 timesRepeat: [ 1 abs ]", ST_STEP_INTO,
               "timesRepeat: | abs | timesRepeat: | abs | timesRepeat:");
  assert_walk (self, "| f | f := false. f ifTrue: [ 1 ]. (f or: [ f == f ]) ifTrue: [ 2 ]",
               ST_STEP_OVER, "f := false | f | f | f == f | 2");
  assert_walk (self, "nil ifNil: [ 1 ] ifNotNil: [ 2 ]", ST_STEP_OVER, "ifNil: | 1");
}

static void
test_ensure (Fixture *self, gconstpointer data)
{
  assert_walk (self, "[ 1 abs ] ensure: [ 2 sqrt ]. 0", ST_STEP_INTO,
               "ensure: [ 2 sqrt ] | abs | sqrt | 0");

  /* Stepping over a return that leaves the block leads into the ensure: block. */
  g_autoptr (StProcess) process = new_debugged (self, "Shop basicNew leave + 10");
  step_to (process, ST_STEP_INTO, "basicNew");
  step_to (process, ST_STEP_INTO, "leave");
  step_to (process, ST_STEP_INTO, "ensure: [ total := 7 ]");
  step_to (process, ST_STEP_INTO, "^ 1");
  step_to (process, ST_STEP_OVER, "total := 7");
  step_to (process, ST_STEP_OVER, "+ 10");
  assert_proceeds_to (process, 11);
}

static void
test_handled_error (Fixture *self, gconstpointer data)
{
  assert_walk (self, "[ 1 / 0. 2 abs ] on: ZeroDivide do: [ :e | e return: 3 ]. 0", ST_STEP_INTO,
               "on: ZeroDivide do: [ :e | e return: 3 ] | / 0 | return: 3 | 0");
}

static void
test_out (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "(Shop new addAll: #(1 2 3)) + 100");

  step_to (process, ST_STEP_INTO, "new");
  step_to (process, ST_STEP_OVER, "addAll: #(1 2 3)");
  step_to (process, ST_STEP_INTO, "do: [ :each | self add: each ]");
  step_to (process, ST_STEP_INTO, "add: each");
  step_to (process, ST_STEP_OVER, "add: each");
  assert_variables (process, 0, "each=2");
  step_to (process, ST_STEP_OUT, "^ total");
  step_to (process, ST_STEP_OUT, "+ 100");
  g_assert_cmpint (step (process, ST_STEP_OUT), ==, ST_PROCESS_FINISHED);
  g_assert_cmpint (st_int_value (st_process_get_result (process)), ==, 112);
}

static void
test_kernel (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "#(1 2) inject: 0 into: [ :a :b | a + b ]");

  step_to (process, ST_STEP_INTO, "inject: 0 into: [ :a :b | a + b ]");
  g_assert_true (st_process_go_on (process, ST_STEP_INTO, 0, TRUE));
  g_autoptr (GArray) states = st_process_get_frame_states (run (process, ST_PROCESS_PAUSED), 1);
  StFrameState top = g_array_index (states, StFrameState, 0);
  g_assert_cmpstr (st_method_selector (top.method), ==, "inject:into:");

  g_autoptr (GArray) variables = st_process_get_variables (process, top.id);
  StFrameVariable first = g_array_index (variables, StFrameVariable, 0);
  g_assert_cmpuint (first.value, ==, st_int (0));
  g_assert_false (st_process_set_variable (process, top.id, first.name, ST_NIL, NULL));
  assert_proceeds_to (process, 3);
}

static void
test_wait (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "Processor yield. 5 abs");

  step_to (process, ST_STEP_INTO, "yield");
  g_assert_cmpint (step (process, ST_STEP_OVER), ==, ST_PROCESS_READY);
  assert_at (run (process, ST_PROCESS_PAUSED), "abs");
  g_assert_null (st_vm_next_ready (self->vm));
  assert_proceeds_to (process, 5);
}

static void
test_variables (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (
      self, "| sum base late | sum := 0. base := 10. #(1) do: [ :n | 5 to: 5 do: [ :i | | t | "
            "t := i + n. self halt. sum := sum + t + base ] ]. late := sum. late");

  run (process, ST_PROCESS_PAUSED);
  g_assert_cmpint (st_process_get_pause_reason (process), ==, ST_PAUSED_AT_HALT);
  assert_at (process, "halt");
  assert_variables (process, 0, "sum=0 base=10 n=1 i=5 t=6");
  assert_variables (process, 1, "sum=0 base=10 late=nil");

  StFrameId block = own_frame (process, 0).id;
  g_assert_true (st_process_set_variable (process, block, "sum", st_int (100), NULL));
  g_assert_true (
      st_process_set_variable (process, block, "t", st_float_new (self->vm, 1e300), NULL));
  g_assert_false (st_process_set_variable (process, block, "late", ST_NIL, NULL));
  g_assert_false (
      st_process_set_variable (process, own_frame (process, 1).id, "late", ST_NIL, NULL));

  g_autoptr (StProcess) inside =
      st_process_new_evaluation_in (process, block, "sum := sum + i. (t / 1e300) rounded", NULL);
  g_assert_cmpuint (st_process_get_result (run (inside, ST_PROCESS_FINISHED)), ==, st_int (1));
  g_assert_true (st_process_set_variable (process, block, "t", st_int (1000), NULL));
  assert_proceeds_to (process, 1115);
}

/* Were self replaced, the method would read slots of an object that has none. */
static void
test_self_stays (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "Shop new odd");

  compile (self, "odd ^ self ifNotNil: [ :me | me halt. total ]");
  run (process, ST_PROCESS_PAUSED);
  g_assert_false (st_process_set_variable (process, own_frame (process, 0).id, "me", ST_NIL, NULL));
  assert_proceeds_to (process, 0);
}

static void
test_failed (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "| a | a := 4. Shop new share: a - 4");
  g_autoptr (StProcess) halting = st_process_new_evaluation (self->vm, "1 halt", NULL, NULL);

  st_process_set_pauses (process, ST_PAUSE_AT_HALT);
  assert_at (run (process, ST_PROCESS_FAILED), "/ n");
  assert_variables (process, 0, "n=0 part=nil");
  assert_variables (process, 1, "a=4");
  g_assert_false (st_process_can_go_on (process));
  g_assert_false (st_process_restart_frame (process, own_frame (process, 0).id, NULL));
  g_assert_cmpstr (st_process_get_failure (run (halting, ST_PROCESS_FAILED))->class_name, ==,
                   "Halt");
}

static void
test_edit_and_restart (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "Shop new guarded + 1");

  run (process, ST_PROCESS_PAUSED);
  g_assert_cmpstr (st_process_get_failure (process)->class_name, ==, "ZeroDivide");
  g_assert_false (st_process_go_on (process, ST_STEP_NONE, 0, FALSE));

  compile (self, "share: n n = 0 ifTrue: [ ^ 41 ]. ^ 12 / n");
  g_assert_true (own_frame (process, 0).is_stale);
  restart (process, 0, "= 0");
  g_assert_false (own_frame (process, 0).is_stale);
  g_assert_null (st_process_get_failure (process));
  g_assert_cmpstr (self->transcript->str, ==, "");
  assert_proceeds_to (process, 42);
  g_assert_cmpstr (self->transcript->str, ==, "closed ");
}

static void
test_restart_runs_ensure (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "Shop new guarded + 1");

  run (process, ST_PROCESS_PAUSED);
  compile (self, "guarded ^ 5");
  restart (process, 2, "^ 5");
  g_assert_cmpstr (self->transcript->str, ==, "closed ");
  assert_proceeds_to (process, 6);
}

static void
test_restart_block (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "(Shop new adderOf: 20 and: 1) value: 3");
  g_autoptr (GError) error = NULL;

  run (process, ST_PROCESS_PAUSED);
  compile (self, "adderOf: n and: m ^ [ :k | k + m ]");
  g_assert_false (st_process_restart_frame (process, own_frame (process, 0).id, &error));
  g_assert_nonnull (strstr (error->message, "needs m"));
  compile (self, "adderOf: n and: m ^ nil");
  g_assert_false (st_process_restart_frame (process, own_frame (process, 0).id, NULL));

  compile (self, "adderOf: n and: m ^ [ :k | (#(1) collect: [ :one | k * n + one ]) first ]");
  restart (process, 0, "collect: [ :one | k * n + one ]");
  assert_variables (process, 0, "n=20 k=3");
  assert_proceeds_to (process, 61);
}

static void
test_missing_method (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "(Shop new take: 7 from: 10) * 2");

  run (process, ST_PROCESS_PAUSED);
  g_assert_cmpint (step (process, ST_STEP_NONE), ==, ST_PROCESS_PAUSED);
  g_assert_cmpstr (st_process_get_failure (process)->unknown_selector, ==, "take:from:");

  compile (self, "take: a from: b ^ b - a");
  step_to (process, ST_STEP_INTO, "- a");
  assert_variables (process, 0, "a=7 b=10");
  assert_proceeds_to (process, 6);
}

static void
test_missing_super_method (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "nil");
  fixture_load (self, "Class { #name : 'Kiosk', #superclass : 'Shop' }\n"
                      "Kiosk >> count [ total := total + 1. ^ super count + total ]");
  g_autoptr (StProcess) kiosk = st_process_new_evaluation (self->vm, "Kiosk new count", NULL, NULL);

  st_process_kill (process);
  st_process_set_pauses (kiosk, ST_PAUSE_AT_FAILURE);
  run (kiosk, ST_PROCESS_PAUSED);
  compile (self, "count ^ 10");
  assert_proceeds_to (kiosk, 11);
}

static void
test_deadline (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "| n | n := 1. [ n > 0 ] whileTrue. n");

  while (st_process_run (process, 1000) == ST_PROCESS_PAUSED
         && !st_process_set_variable (process, own_frame (process, 0).id, "n", st_int (-3), NULL))
    st_process_go_on (process, ST_STEP_NONE, 0, FALSE);
  g_assert_cmpint (st_process_get_pause_reason (process), ==, ST_PAUSED_BY_INTERRUPT);
  assert_proceeds_to (process, -3);
}

static void
test_overflow (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "Shop new deep");

  compile (self, "deep ^ self deep + 1");
  run (process, ST_PROCESS_PAUSED);
  g_assert_cmpstr (st_process_get_failure (process)->class_name, ==, "StackOverflow");
  compile (self, "deep ^ 0");

  g_autoptr (GArray) states = st_process_get_frame_states (process, G_MAXUINT);
  StFrameId outermost = g_array_index (states, StFrameState, states->len - 2).id;
  g_assert_true (st_process_restart_frame (process, outermost, NULL));
  assert_proceeds_to (run (process, ST_PROCESS_PAUSED), 0);
}

static void
test_halt_answers_nil (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process = new_debugged (self, "self halt isNil asBit");

  run (process, ST_PROCESS_PAUSED);
  step_to (process, ST_STEP_OVER, "isNil");
  assert_proceeds_to (process, 1);
}

static void
test_abandon (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process =
      new_debugged (self, "Smalltalk at: #Paused put: Processor activeProcess. Shop new guarded");

  run (process, ST_PROCESS_PAUSED);
  fixture_evaluate (self, "Paused terminate; resume");
  g_assert_cmpint (st_process_get_state (process), ==, ST_PROCESS_PAUSED);
  st_process_kill (process);
  g_assert_null (st_process_get_failure (process));
  g_assert_false (st_process_can_go_on (process));
  g_assert_cmpstr (self->transcript->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/step/sends", test_sends);
  fixture_add ("/step/blocks", test_blocks);
  fixture_add ("/step/inlined", test_inlined);
  fixture_add ("/step/ensure", test_ensure);
  fixture_add ("/step/handled-error", test_handled_error);
  fixture_add ("/step/out", test_out);
  fixture_add ("/step/kernel", test_kernel);
  fixture_add ("/step/wait", test_wait);
  fixture_add ("/frames/variables", test_variables);
  fixture_add ("/frames/self-stays", test_self_stays);
  fixture_add ("/frames/failed", test_failed);
  fixture_add ("/restart/edit", test_edit_and_restart);
  fixture_add ("/restart/ensure", test_restart_runs_ensure);
  fixture_add ("/restart/block", test_restart_block);
  fixture_add ("/restart/missing-method", test_missing_method);
  fixture_add ("/restart/missing-super-method", test_missing_super_method);
  fixture_add_limited ("/restart/overflow", test_overflow);
  fixture_add ("/pause/deadline", test_deadline);
  fixture_add ("/pause/halt-answers-nil", test_halt_answers_nil);
  fixture_add ("/pause/abandon", test_abandon);
  return g_test_run ();
}
