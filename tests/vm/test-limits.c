#include "fixture.h"

#include <string.h>

/* The VM must be as good as new after each of these. */
static void
assert_fails (Fixture *self, const char *code, gint64 time_limit, StFailureKind kind,
              const char *name)
{
  g_autoptr (StProcess) process = fixture_run (self, code, time_limit);
  const StFailure *failure = st_process_get_failure (process);

  g_assert_nonnull (failure);
  g_assert_cmpstr (failure->class_name, ==, name);
  g_assert_cmpint (failure->kind, ==, kind);
  g_clear_pointer (&process, st_process_unref);
  st_write_log_roll_back (self->vm, 0);
  assert_prints (self, "((1 to: 200000) collect: [ :i | i -> i ]) size", "200000");
}

static void
test_deadline_cannot_be_caught (Fixture *self, gconstpointer data)
{
  static const char *const endless[] = {
    "[ [ ] repeat ] on: Exception do: [ 1 ]",
    "[ 1 to: SmallInteger maxVal do: [ :i | ] ] ensure: [ Transcript show: 'ran' ]",
    "[ Error signal ] on: Error do: [ :e | e retry ]",
    "| f | f := [ :n | n > 0 ifTrue: [ f value: n - 1; value: n - 1 ] ]. f value: 99",
    "[ Smalltalk garbageCollect ] repeat",
  };

  for (guint i = 0; i < G_N_ELEMENTS (endless); i++)
    assert_fails (self, endless[i], 20000, ST_FAILURE_DEADLINE, "Deadline");
  g_assert_cmpstr (self->transcript->str, ==, "");
}

static gpointer
interrupt_until_done (gpointer data)
{
  Fixture *self = data;
  while (g_atomic_pointer_get (&self->last_id) == 0) {
    st_vm_interrupt (self->vm);
    g_usleep (1000);
  }
  return NULL;
}

static void
test_stop_from_another_thread (Fixture *self, gconstpointer data)
{
  GThread *thread = g_thread_new ("stop", interrupt_until_done, self);
  g_autoptr (StProcess) process = fixture_run (self, "[ ] repeat", 0);

  g_atomic_pointer_set (&self->last_id, 1);
  g_thread_join (thread);
  g_assert_cmpint (st_process_get_failure (process)->kind, ==, ST_FAILURE_STOPPED);
  st_vm_interrupt (self->vm);
  assert_prints (self, "3 + 4", "7");
}

static void
test_recursion (Fixture *self, gconstpointer data)
{
  assert_prints (
      self,
      "| f | f := [ :n | n = 0 ifTrue: [ 0 ] ifFalse: [ 1 + (f value: n - 1) ] ]. f value: 200000",
      "200000");
}

static void
test_endless_recursion (Fixture *self, gconstpointer data)
{
  assert_fails (self, "| f | f := [ f value ]. f value", 0, ST_FAILURE_ERROR, "StackOverflow");
  assert_fails (self, "| f | f := [ f value ]. f on: Error do: f", 0, ST_FAILURE_MEMORY,
                "StackOverflow");
  assert_prints (self, "| f | f := [ f value ]. (1 to: 3) collect: [ :i | f on: Error do: [ i ] ]",
                 "#(1 2 3)");
}

static void
test_full_heap (Fixture *self, gconstpointer data)
{
  static const char *const greedy[] = {
    "| all | [ [ all := all -> (Array new: 100) ] repeat ] on: Exception do: [ 1 ]",
    "Smalltalk at: #All put: OrderedCollection new. [ All add: (ByteArray new: 1000000) ] repeat",
    "| all | all := Set new. [ all add: (all size printString , (String new: 999)) asSymbol ] "
    "repeat",
  };

  for (guint i = 0; i < G_N_ELEMENTS (greedy); i++)
    assert_fails (self, greedy[i], 0, ST_FAILURE_MEMORY, "OutOfMemory");
}

static void
test_absurd_sizes (Fixture *self, gconstpointer data)
{
  assert_prints (
      self,
      "({ [ Array new: 1e12 ]. [ String new: 1e9 ]. [ WideString new: SmallInteger maxVal ]."
      "   [ ByteArray new: 1e30 ]. [ | s | s := 'ab'. [ s := s , s ] repeat ] }"
      "  collect: [ :each | each on: OutOfMemory do: [ #refused ] ]) asSet",
      "a Set(#refused)");
}

static void
test_printing_a_cycle (Fixture *self, gconstpointer data)
{
  assert_prints (self,
                 "| list | list := OrderedCollection new. list add: list. list printString last: 9",
                 "'...etc...'");
}

static void
test_too_many_variables (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 300; i++)
    g_string_append_printf (code, "v%d := %d. ", i, i);
  g_assert_null (st_process_new_evaluation (self->vm, code->str, NULL, &error));
  g_assert_nonnull (strstr (error->message, "too many variables"));
}

static void
test_failure_says_where (Fixture *self, gconstpointer data)
{
  g_autoptr (StProcess) process =
      fixture_run (self, "| a |\n#( 1 ) do: [ :each |\n  each frobnicate: a ]", 0);
  g_autoptr (GArray) frames = st_process_get_frames (process, 10);
  const StFailure *failure = st_process_get_failure (process);
  const StFrame *frame = &g_array_index (frames, StFrame, 1);

  g_assert_cmpstr (failure->unknown_selector, ==, "frobnicate:");
  g_assert_cmpstr (st_class_name (failure->receiver_class), ==, "SmallInteger");
  g_assert_true (frame->is_block && !frame->is_kernel);
  g_assert_cmpuint (frame->line, ==, 3);
  g_assert_cmpuint (frame->column, ==, 8);
  g_assert_cmpstr (frame->source_line, ==, "  each frobnicate: a ]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_limited ("/limits/deadline-cannot-be-caught", test_deadline_cannot_be_caught);
  fixture_add_limited ("/limits/stop-from-another-thread", test_stop_from_another_thread);
  fixture_add_limited ("/limits/recursion", test_recursion);
  fixture_add_limited ("/limits/endless-recursion", test_endless_recursion);
  fixture_add_limited ("/limits/full-heap", test_full_heap);
  fixture_add_limited ("/limits/absurd-sizes", test_absurd_sizes);
  fixture_add_limited ("/limits/printing-a-cycle", test_printing_a_cycle);
  fixture_add_limited ("/limits/too-many-variables", test_too_many_variables);
  fixture_add ("/limits/failure-says-where", test_failure_says_where);
  return g_test_run ();
}
