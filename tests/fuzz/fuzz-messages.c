/* Sends random messages, private ones too, with awkward arguments to kernel objects. A finding is a
 * crash, or a turn that goes on long after its deadline.
 *
 * The input only seeds the choices. With FUZZ_TRACE set, each step is printed as Smalltalk before
 * it runs. */
#include "fuzz-vm.h"
#include "fuzz.h"
#include "vm/vm.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#define N_STEPS 40
#define POOL_SIZE 8
#define MAX_ARGS 15
#define TURN_MICROSECONDS 2000
#define MAX_TURNS 8

/* Processor time, so that a busy machine is no finding. */
#ifdef __SANITIZE_ADDRESS__
#define OVERRUN_SECONDS 6
#else
#define OVERRUN_SECONDS 2
#endif

/* Arguments that get past a method's checks, or only just do not. */
/* clang-format off */
static const char *const plain_values[] = {
  "0", "1", "2", "3", "-1", "10", "nil", "true", "false", "$a", "#size", "#at:put:", "'abc' copy",
  "[ 1 ]", "[ :a | a ]", "[ :a | true ]", "[ :a :b | a ]", "[ :a :b | false ]", "{ 3. 1. 2 }",
  "String new writeStream",
};

static const char *const awkward_values[] = {
  "255", "256", "65536", "16rD800", "16r110000", "1000000", "16r7FFFFFFF", "16r80000000",
  "16rFFFFFFFF", "16r100000001", "-16r80000000", "SmallInteger maxVal", "SmallInteger minVal",
  "1 << 60", "1 << 63", "-1 << 63", "(1 << 64) - 1", "(1 << 4000) - 1", "1 - (1 << 100000)", "0.5",
  "-0.0", "1.0e308", "Float fmin", "Float nan", "Float infinity", "-7 / 2", "1 / (1 << 2000)",
  "1.25s2", "Character value: 0", "Character value: 16r10FFFF", "$é", "''", "'literal'",
  "'añ€😀' copy", "#'€:'", "#''", "'a b,c' , String crlf , '1.5' , String cr",
  "'{1} %2 <1p> *#'", "'(a*)*b'", "'[1,{\"a\":[null,2.5]}]'", "'2026-03-29T01:30:00+01:00'",
  "'Europe/Lisbon'", "'foo ^ self foo'", "'x y'", "'Existing'", "#Existing",
  "String new: 300000 withAll: $a", "(String new: 200000 withAll: $a) , '€'",
  "String new: 100000 withAll: $[", "String with: (Character value: 16rD800)", "#(  )",
  "#( 1 $a 'b' #( c ) 2.5 )", "Array new: 200000", "(1 to: 20000) asArray", "#[ 255 0 195 ]",
  "#[ 240 159 152 ] copy", "ByteArray new: 500000", "1 to: 0", "9 to: 1 by: -2",
  "1 to: SmallInteger maxVal", "0.5 to: Float infinity", "(1 to: 9) asOrderedCollection",
  "(1 to: 9) asOrderedCollection removeFirst; removeLast; yourself",
  "#( 3 1 2 ) asSortedCollection", "(1 to: 40) asSet remove: 3; yourself", "#( a b ) asIdentitySet",
  "#( 1 1 2 ) asBag", "{ 1 -> 2. 'a' -> nil. #( 1 ) -> 3 } asDictionary removeKey: 1; yourself",
  "{ #a -> 1 } asOrderedDictionary", "{ 1 -> 2 } asDictionary associationAt: 1",
  "#( 1 2 ) as: LinkedList", "#( 2 1 ) as: Heap", "Array2D new: 2", "1 -> 2",
  "| a | a := Array new: 2. a at: 1 put: a; at: 2 put: a; yourself",
  "| c | c := OrderedCollection new. c add: c; yourself",
  "| d | d := Dictionary new. d at: 1 put: d; yourself", "| s | s := Set new. s add: s; yourself",
  "(1 to: 20000) inject: #(  ) into: [ :inner :each | { inner } ]", "'one two' readStream",
  "#( 1 2 ) readStream", "#[ 1 2 ] copy writeStream", "ReadWriteStream with: 'añ€' copy",
  "'(a|b)+(c)?' asRegex", "'(a*)*b' asRegex", "'(a)|b' asRegex search: 'xb'; yourself", "3 @ -4",
  "0 @ 0 corner: 5 @ 5", "Color red", "Date today", "DateAndTime now", "Time noon", "3 seconds",
  "(1 << 70) days", "Month current", "Random seed: 1", "[ ^ 1 ]", "[ :a | ^ a ]", "[ 1 / 0 ]",
  "[ :a :b | Error signal ]", "[ [  ] repeat ]", "| b | b := [ b value + 1 ]", "[ thisContext ]",
  "[ :a | Processor yield ]", "[ :a :b :c :d :e | e ]", "[ Processor activeProcess terminate ]",
  "[ :e | e retry ]", "[ :e | e resume: e ]", "[ :e | e pass ]", "| n | n := 0. [ :a | n := a ]",
  "thisContext", "[ 1 / 0 ] on: ZeroDivide do: [ :e | e ]", "[ nil foo ] on: Error do: [ :e | e ]",
  "Error , Warning", "Message selector: #+ argument: 1", "[ 1 ] newProcess", "[ 1 ] fork",
  "[ [ Semaphore new wait ] ensure: [ 1 / 0 ] ] fork", "Processor", "Smalltalk",
  "Smalltalk globals", "Smalltalk compiler", "Transcript", "Object >> #printString",
  "Integer >> #+", "Existing", "Existing class", "Existing new",
  "Existing compile: 'slot ^ [ slot := Shared ]'; >> #slot",
  "Existing compile: 'slot ^ [ slot := Shared ]'. Existing new slot", "Object << #Other",
  "Existing compile: 'hash ^ slot'; compile: '= other slot removeAll. ^ true'; new",
};

/* Code that pulls the ground from under whatever runs it. Subject is the receiver. */
static const char *const meddling[] = {
  "Subject removeAll", "Subject add: Subject", "Subject removeFirst", "Subject at: 1 put: $€",
  "Subject instVarAt: 1 put: nil", "Subject beReadOnlyObject", "Subject resume: 1", "Subject retry",
  "Subject terminate", "Smalltalk garbageCollect", "Existing removeFromSystem",
  "Existing removeSelector: #slot", "Existing compile: 'slot ^ super size'",
  "Existing compile: 'initialize slot := [ slot := self ]'", "(Existing subclass: #Other) new",
  "Existing class instanceVariableNames: 'one two'", "(Object subclass: #Existing) new",
  "(Object << #Existing slots: #( a slot )) install new",
  "(Array subclass: #Existing) withAll: #( 1 2 )",
  "(OrderedCollection subclass: #Existing) with: 1", "(Set subclass: #Existing) with: 1",
  "(IdentitySet subclass: #Existing) with: 'a'", "(Dictionary subclass: #Existing) with: 1 -> 2",
  "(WideString subclass: #Existing) withAll: 'a€'", "(ByteArray subclass: #Existing) new: 3",
  "(Interval subclass: #Existing) from: 1 to: 3",
  "(WriteStream subclass: #Existing) on: String new", "(Error subclass: #Existing) new",
  "(ProtoObject subclass: #Existing) new",
};
/* clang-format on */

typedef struct {
  StVm *vm;
  GRand *random;
  StRoot *pool[POOL_SIZE];
  guint64 next_id;
} Fuzzer;

static guint
below (Fuzzer *fuzzer, gsize limit)
{
  return (guint) g_rand_int_range (fuzzer->random, 0, (gint32) limit);
}

static gpointer
pick (Fuzzer *fuzzer, GPtrArray *items)
{
  return items->len == 0 ? NULL : g_ptr_array_index (items, below (fuzzer, items->len));
}

static void
trace (guint target, const char *code)
{
  if (g_getenv ("FUZZ_TRACE"))
    g_printerr ("v%u := %s.\n", target, code);
}

static void
on_overrun (int signal_number)
{
  abort ();
}

static void
run_turn (StProcess *process)
{
  struct itimerval limit = { .it_value.tv_sec = OVERRUN_SECONDS }, off = { 0 };

  setitimer (ITIMER_PROF, &limit, NULL);
  if (st_process_run (process, TURN_MICROSECONDS) == ST_PROCESS_FAILED)
    g_array_unref (st_process_get_frames (process, 8));
  setitimer (ITIMER_PROF, &off, NULL);
}

/* Runs the process and whatever it wakes, and keeps its result. Some results get an id, as if the
 * world held them, so that later writes go through the write log. */
static void
run_into (Fuzzer *fuzzer, StProcess *process, guint target)
{
  StProcess *next = process;
  for (guint turn = 0; turn < MAX_TURNS && next; turn++) {
    g_autoptr (StProcess) running = st_process_ref (next);
    run_turn (running);
    next = st_vm_next_ready (fuzzer->vm);
  }
  if (st_process_get_state (process) != ST_PROCESS_FINISHED)
    return;

  StValue result = st_process_get_result (process);
  StKind kind = st_kind_of (result);
  if (below (fuzzer, 3) == 0 && kind >= ST_KIND_OBJECT && kind < ST_KIND_TRANSIENT
      && st_object_id (result) == 0)
    st_object_set_id (fuzzer->vm, result, ++fuzzer->next_id);
  st_root_free (fuzzer->pool[target]);
  fuzzer->pool[target] = st_root_new (fuzzer->vm, result);
}

static void
evaluate (Fuzzer *fuzzer, const char *code, guint target)
{
  StEvaluation evaluation = { 0 };
  g_autoptr (GError) error = NULL;

  trace (target, code);
  g_autoptr (StProcess) process = st_process_new_evaluation (fuzzer->vm, code, &evaluation, &error);
  if (process)
    run_into (fuzzer, process, target);
}

/* A class, or an instance of it that may never have been initialised. */
static char *
any_instance (Fuzzer *fuzzer)
{
  static const char *const messages[] = {
    "", "", "new", "new", "basicNew", "basicNew: 3", "class"
  };
  g_autoptr (GPtrArray) classes = st_vm_list_classes (fuzzer->vm);
  const char *name = st_class_name (pick (fuzzer, classes));

  return g_strconcat (name, " ", messages[below (fuzzer, G_N_ELEMENTS (messages))], NULL);
}

/* To be run now, or by the method that gets it as a block. */
static char *
any_meddling (Fuzzer *fuzzer)
{
  static const char *const heads[] = { "", "", "[ ", "[ :a | ", "[ :a | ", "[ :a :b | " };
  const char *head = heads[below (fuzzer, G_N_ELEMENTS (heads))];
  const char *code = meddling[below (fuzzer, G_N_ELEMENTS (meddling))];

  return g_strconcat (head, code, head[0] != '\0' ? ". true ]" : "", NULL);
}

static void
renew (Fuzzer *fuzzer, guint target, guint plain_percent)
{
  g_autofree char *code = NULL;

  if (below (fuzzer, 100) < plain_percent)
    code = g_strdup (plain_values[below (fuzzer, G_N_ELEMENTS (plain_values))]);
  else if (below (fuzzer, 4) == 0)
    code = any_instance (fuzzer);
  else if (below (fuzzer, 5) == 0)
    code = any_meddling (fuzzer);
  else
    code = g_strdup (awkward_values[below (fuzzer, G_N_ELEMENTS (awkward_values))]);
  evaluate (fuzzer, code, target);
}

/* From one of the receiver's classes, the nearer ones more often. Half the time it looks for a
 * primitive, because that is where C meets the arguments. */
static const char *
pick_selector (Fuzzer *fuzzer, StValue receiver)
{
  const char *selector = "yourself";

  for (guint tries = below (fuzzer, 2) == 0 ? 1 : 12; tries > 0; tries--) {
    StClass *klass = st_class_of (fuzzer->vm, receiver);
    while (st_class_superclass (klass) && below (fuzzer, 5) < 3)
      klass = st_class_superclass (klass);

    g_autoptr (GPtrArray) methods = st_class_list_methods (fuzzer->vm, klass);
    StMethod *method = pick (fuzzer, methods);
    if (!method)
      continue;
    selector = st_method_selector (method);
    if (strstr (st_method_source (method), "<primitive:"))
      break;
  }
  return g_intern_string (selector);
}

static void
send (Fuzzer *fuzzer, guint receiver, const char *selector, guint target)
{
  g_auto (GStrv) keywords = g_strsplit (selector, ":", -1);
  gboolean binary = g_ascii_ispunct (selector[0]) && selector[0] != '_';
  guint n_args = MIN (binary ? 1 : g_strv_length (keywords) - 1, MAX_ARGS);
  g_autoptr (GString) code = g_string_new (NULL);
  guint places[MAX_ARGS];
  StValue args[MAX_ARGS];

  g_string_printf (code, "v%u %s", receiver, n_args == 0 ? selector : "");
  for (guint i = 0; i < n_args; i++) {
    places[i] = below (fuzzer, POOL_SIZE);
    if (places[i] != receiver && below (fuzzer, 4) != 0)
      renew (fuzzer, places[i], 50);
    g_string_append_printf (code, "%s%s v%u ", keywords[i], binary ? "" : ":", places[i]);
  }
  for (guint i = 0; i < n_args; i++)
    args[i] = st_root_get (fuzzer->pool[places[i]]);

  st_variable_set (fuzzer->vm, NULL, "Subject", st_root_get (fuzzer->pool[receiver]));
  trace (target, g_strchomp (code->str));
  g_autoptr (StProcess) process = st_process_new_send (
      fuzzer->vm, st_root_get (fuzzer->pool[receiver]), selector, args, n_args);
  run_into (fuzzer, process, target);
}

/* Puts any value in any slot, as instVarAt:put: lets a program do. */
static void
corrupt (Fuzzer *fuzzer, guint place)
{
  guint other = (place + 1) % POOL_SIZE;
  renew (fuzzer, other, 30);

  StValue object = st_root_get (fuzzer->pool[place]);
  guint index = below (fuzzer, st_class_n_slots (st_class_of (fuzzer->vm, object)) + 1) + 1;
  StValue args[] = { st_int (index), st_root_get (fuzzer->pool[other]) };
  g_autofree char *code = g_strdup_printf ("v%u instVarAt: %u put: v%u", place, index, other);

  trace (other, code);
  g_autoptr (StProcess) process =
      st_process_new_send (fuzzer->vm, object, "instVarAt:put:", args, 2);
  run_into (fuzzer, process, other);
}

static void
end_action (Fuzzer *fuzzer)
{
  g_array_unref (st_write_log_get_changes (fuzzer->vm));
  if (below (fuzzer, 2) == 0) {
    trace (POOL_SIZE, "#rollBack");
    st_write_log_roll_back (fuzzer->vm, 0);
  }
  st_write_log_clear (fuzzer->vm);
  if (below (fuzzer, 4) == 0) {
    trace (POOL_SIZE, "#collect");
    st_vm_collect (fuzzer->vm);
  }
}

static void
step (Fuzzer *fuzzer)
{
  guint receiver = below (fuzzer, POOL_SIZE);

  if (below (fuzzer, 4) != 0)
    renew (fuzzer, receiver, 5);
  if (below (fuzzer, 6) == 0)
    corrupt (fuzzer, receiver);
  for (guint n = below (fuzzer, 3) + 1; n > 0; n--) {
    const char *selector = pick_selector (fuzzer, st_root_get (fuzzer->pool[receiver]));
    for (guint tries = strchr (selector, ':') ? 4 : 1; tries > 0; tries--)
      send (fuzzer, receiver, selector, (receiver + 1 + below (fuzzer, POOL_SIZE - 1)) % POOL_SIZE);
  }
  if (below (fuzzer, 20) == 0)
    end_action (fuzzer);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_bytes_hash (input));
  g_autoptr (StVm) vm = fuzz_vm_new ();
  Fuzzer fuzzer = { .vm = vm, .random = random };

  (void) signal (SIGPROF, on_overrun);
  trace (POOL_SIZE, "#start");
  /* A pinned object is an allocation of its own, so a sanitizer sees an access just beyond it. */
  st_heap_set_pinning (&vm->heap, below (&fuzzer, 2) == 0);
  for (guint i = 0; i < POOL_SIZE; i++)
    fuzzer.pool[i] = st_root_new (vm, ST_NIL);
  for (guint i = 0; i < N_STEPS; i++)
    step (&fuzzer);
  for (guint i = 0; i < POOL_SIZE; i++)
    st_root_free (fuzzer.pool[i]);
  return 0;
}
