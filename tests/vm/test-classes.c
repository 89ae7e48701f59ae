#include "fixture.h"
#include "vm/vm.h"

#include <string.h>

static const char pair[] =
    "Class { #name : 'Pair', #superclass : 'Object', #instVars : [ 'a', 'b' ] }\n"
    "Pair >> initialize [ a := 1. b := 2 ]\n"
    "Pair >> reader [ ^ [ b ] ]\n"
    "Pair >> await: semaphore [ semaphore wait. Transcript print: b ]";

static void
test_superseded_code_follows_slots (Fixture *self, gconstpointer data)
{
  fixture_load (self, pair);
  fixture_evaluate (self, "Smalltalk at: #P put: Pair new. Smalltalk at: #Reader put: P reader; "
                          "at: #Gate put: Semaphore new;"
                          "at: #Seen put: (IdentitySet with: P). [ P await: Gate ] fork");
  fixture_evaluate (
      self,
      "Pair removeSelector: #reader; removeSelector: #await:; instanceVariableNames: 'x y z b'");
  assert_prints (self, "Gate signal. { Reader value. Seen includes: P }", "#(2 true)");
  g_assert_cmpstr (self->transcript->str, ==, "2");

  fixture_evaluate (self, "Pair instanceVariableNames: ''");
  assert_prints (self, "Reader on: Error do: #messageText", "'b is not declared'");
}

static void
test_a_new_superclass_leaves_no_stray_reads (Fixture *self, gconstpointer data)
{
  fixture_load (self, pair);
  assert_prints (self,
                 "| child reader | child := (Pair subclass: #Child) new. reader := child reader."
                 "Object subclass: #Child. { reader value. child class instSize }",
                 "#(nil 0)");
}

static void
test_collections_keep_their_elements (Fixture *self, gconstpointer data)
{
  assert_prints (self,
                 "{ Array. OrderedCollection. Set } collect: [ :kind | | it |"
                 "  it := (kind subclass: #Mine , kind name) withAll: #( 1 2 3 )."
                 "  it class instanceVariableNames: 'extra'. it instVarNamed: #extra put: 4."
                 "  it class instanceVariableNames: 'more extra'."
                 "  (it instVarNamed: #extra) + it sum + ((it includes: 2) asBit) ]",
                 "#(11 11 11)");
}

static void
assert_refused (Fixture *self, const char *code, const char *reason)
{
  g_autoptr (StProcess) process = fixture_run (self, code, 0);
  const StFailure *failure = st_process_get_failure (process);

  g_assert_nonnull (failure);
  if (!strstr (failure->message, reason))
    g_error ("%s: %s", code, failure->message);
}

static void
test_the_kernel_is_protected (Fixture *self, gconstpointer data)
{
  fixture_load (self, pair);
  assert_refused (self, "Object subclass: #Point", "Point is a name in the kernel");
  assert_refused (self, "Point addInstVarNamed: 'z'", "Point is a name in the kernel");
  assert_refused (self, "Point removeFromSystem", "belongs to the kernel");
  assert_refused (self, "Point removeSelector: #x", "belongs to the kernel");
  assert_refused (self, "Point compile: 'x ^ 0'", "would replace the kernel's Point>>x");
  assert_refused (self, "Point compile: 'yourself ^ 0'",
                  "would replace the kernel's Object>>yourself");
  assert_refused (self, "Pair compile: 'peek <primitive: ''object.size''>'", "only the kernel");
  assert_refused (self, "Smalltalk at: #Point put: 3", "cannot be changed");
  assert_refused (self, "Point := 3", "cannot be assigned");
  assert_refused (self, "Pair := 3", "cannot be assigned");
  assert_refused (self, "SmallInteger subclass: #Tiny", "only the system makes");
  assert_refused (self, "String subclass: #Tagged instanceVariableNames: 'tag'",
                  "cannot have slots");
  assert_refused (self, "Pair subclass: #Triple instanceVariableNames: 'a'",
                  "inherits one from Pair");
  assert_refused (self, "(Pair subclass: #Child) subclass: #Pair", "which inherits from it");
  assert_refused (self, "(Pair >> #reader) valueWithReceiver: 3", "cannot be run");
  assert_refused (self, "| p | p := Pair new. Child removeFromSystem. Array subclass: #Pair. p",
                  "has instances");
}

static void
test_stored_code_wins_for_the_world (Fixture *self, gconstpointer data)
{
  StClassDefinition point = { "Point", "Object" };
  StClass *integer = st_vm_find_class (self->vm, "Number");

  g_assert_nonnull (st_class_define (self->vm, &point, ST_DEFINE_STORED, NULL));
  g_assert_nonnull (
      st_class_compile (self->vm, integer, "squared ^ #mine", NULL, ST_DEFINE_STORED, NULL));
  assert_prints (self, "{ Point new respondsTo: #x. (3 @ 4) x. 3 squared. #( 3 ) squared }",
                 "#(false 3 #mine #(9))");
  g_assert_true (st_class_remove_method (self->vm, integer, "squared", NULL));
  assert_prints (self, "3 squared", "9");
}

static void
test_shortcuts_respect_overrides (Fixture *self, gconstpointer data)
{
  fixture_load (self, pair);
  assert_prints (self,
                 "| probe results | probe := [ Pair new isNil ifTrue: [ #null ] ifFalse: [ Pair "
                 "basicNew class ] ]."
                 "results := OrderedCollection with: probe value."
                 "Pair class compile: 'basicNew ^ 3'. results add: probe value."
                 "Pair class compile: 'new ^ super basicNew'. Pair compile: 'isNil ^ true'."
                 "results add: probe value. results asArray",
                 "{Pair. SmallInteger. #null}");
}

/* Whether it names a primitive that the VM was not given, or gives it other arguments. */
static gboolean
lacks_primitive (StVm *vm, const StMethod *method)
{
  const StCode *code = method->codes[0];
  const StUnitInstruction *first = st_code_unit_instruction (code, code->instructions);
  if (first->op != ST_OP_PRIMITIVE)
    return FALSE;

  const StPrimitive *primitive =
      g_hash_table_lookup (vm->primitives, st_unit_text (method->unit, first->literal));
  return !primitive || primitive->n_args != code->n_args;
}

/* A misspelt or miscounted primitive would otherwise show only when its method is first sent. */
static void
test_every_kernel_primitive_exists (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (self->vm);
  guint n_primitives = 0;

  for (guint i = 0; i < 2 * classes->len; i++) {
    StClass *klass =
        i % 2 == 0 ? classes->pdata[i / 2] : st_class_class_side (classes->pdata[i / 2]);
    g_autoptr (GPtrArray) methods = st_class_list_methods (self->vm, klass);
    for (guint j = 0; j < methods->len; j++) {
      n_primitives += strstr (st_method_source (methods->pdata[j]), "<primitive:") != NULL;
      if (lacks_primitive (self->vm, methods->pdata[j]))
        g_error ("%s>>%s", st_class_name (klass), st_method_selector (methods->pdata[j]));
    }
  }
  g_assert_cmpuint (n_primitives, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/classes/superseded-code-follows-slots", test_superseded_code_follows_slots);
  fixture_add ("/classes/a-new-superclass-leaves-no-stray-reads",
               test_a_new_superclass_leaves_no_stray_reads);
  fixture_add ("/classes/collections-keep-their-elements", test_collections_keep_their_elements);
  fixture_add ("/classes/the-kernel-is-protected", test_the_kernel_is_protected);
  fixture_add ("/classes/stored-code-wins-for-the-world", test_stored_code_wins_for_the_world);
  fixture_add ("/classes/shortcuts-respect-overrides", test_shortcuts_respect_overrides);
  fixture_add_limited ("/classes/every-kernel-primitive-exists",
                       test_every_kernel_primitive_exists);
  return g_test_run ();
}
