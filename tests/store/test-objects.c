/* What is committed is there after reopening. The sample world covers each kind of value. */
#include "fixture.h"

static void
test_identity (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class,
             "| box | box := Box new. box a: box; b: { box. 'x' copy }. "
             "Smalltalk at: #One put: box; at: #Text put: box b last");
  g_autofree char *hashes = world_print (world, "{ One identityHash. Text identityHash }");
  world_reopen (world);
  assert_prints (world, "{ One a == One. One b first == One. One b last == Text }",
                 "#(true true true)");
  assert_prints (world, "{ One identityHash. Text identityHash }", hashes);
}

/* Whatever Smalltalk can make and commit must open again, sensible or not. */
static void
test_every_kernel_class (void)
{
  const char *names = "Held collect: [ :each | each class isMeta ifTrue: [ each ] ifFalse: ["
                      " each isString ifTrue: [ each size ] ifFalse: [ each class ] ] ]";
  g_autoptr (World) world = world_new ();
  world_act (world, NULL,
             "| held | held := OrderedCollection new. Object withAllSubclasses do: [ :class |"
             " held add: class; add: class class."
             " [ held add: class basicNew. nil ] on: Error do: [ :error | nil ]."
             " [ held add: (class basicNew: 3). nil ] on: Error do: [ :error | nil ] ]."
             " Smalltalk at: #Held put: held");
  g_autofree char *digest = g_strdup_printf ("((%s) collect: #printString) asArray hash", names);
  g_autofree char *before = world_print (world, digest);
  world_reopen (world);
  assert_prints (world, "Held size > 500", "true");
  assert_prints (world, digest, before);

  g_autofree char *folder = new_test_path ("export");
  g_autoptr (World) copy = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  g_assert_true (loam_store_export (world->store, folder, NULL, 0, NULL));
  world_import (copy, folder);
  assert_prints (copy, digest, before);
}

static void
test_odd_subclasses (void)
{
  const char *code =
      "Held collect: [ :each | each class name , (Array withAll: each) printString ]";
  g_autoptr (World) world = world_new ();
  world_act (world,
             "Class { #name : 'Name', #superclass : 'ByteString' }"
             "Class { #name : 'Blob', #superclass : 'ByteArray' }"
             "Class { #name : 'Row', #superclass : 'Array', #instVars : [ 'tag' ] }"
             "Class { #name : 'Pile', #superclass : 'OrderedCollection', #instVars : [ 'tag' ] }"
             "Class { #name : 'Club', #superclass : 'IdentitySet' }"
             "Class { #name : 'Table', #superclass : 'Dictionary', #instVars : [ 'tag' ] }",
             "Smalltalk at: #Held put: { (Name new: 2) at: 1 put: $€; at: 2 put: $a; yourself."
             " Blob new: 2. Row new: 2. Pile with: 1. Club with: nil. Table new at: nil put: 2; "
             "yourself }");
  g_autofree char *before = world_print (world, code);
  world_reopen (world);
  assert_prints (world, code, before);

  world_act (world, NULL, "Held do: [ :each | each class removeFromSystem ]");
  world_reopen (world);
  assert_prints (world, code, before);
  world_act (world, "Class { #name : 'Other', #superclass : 'Object' }",
             "Smalltalk at: #Pile put: 1");
  world_reopen (world);
  assert_prints (world, "{ Pile. (Held at: 4) first }", "#(1 1)");
}

static void
test_long_chain (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, NULL,
             "| list | 1 to: 100000 do: [ :i | list := i -> list ]. Smalltalk at: #List put: list");
  g_assert_true (loam_store_sweep (world->store, NULL));
  world_reopen (world);
  assert_prints (world,
                 "| n link | n := 0. link := List. "
                 "[ link notNil ] whileTrue: [ n := n + link key. link := link value ]. n",
                 "5000050000");
}

static void
test_blocks (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, NULL);
  world_act (world,
             "Box >> pair: step [ | n | n := 0. ^ { [ n := n + step ]. [ n + a ]. [ ^ 1 ] } ]",
             "Smalltalk at: #Pair put: ((Box new a: 100) pair: 5)");
  world_act (world, NULL, "Pair first value");
  world_reopen (world);
  guint64 second = world_act (world, NULL, "Pair first value");
  assert_prints (world, "Pair second value", "110");
  world_undo (world, second);
  world_reopen (world);
  assert_prints (world, "Pair second value", "105");
  assert_prints (world, "[ Pair third value ] on: Error do: [ :e | #gone ]", "#gone");
}

static void
test_variables (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world,
             "Class { #name : 'A', #superclass : 'Object', #classVars : [ 'Shared' ],"
             " #classInstVars : [ 'own' ] } Class { #name : 'B', #superclass : 'A' }"
             "A class >> set: x [ Shared := x. own := x ] A class >> get [ ^ { Shared. own } ]"
             "Integer >> twice [ ^ self * 2 ] Integer class >> seven [ ^ 7 ]",
             "A set: 1. B set: 2. Smalltalk at: #Nothing put: nil");
  world_reopen (world);
  assert_prints (world, "{ A get. B get. Integer seven twice. Smalltalk includesKey: #Nothing }",
                 "#(#(2 1) #(2 2) 14 true)");

  world_act (world, "Class { #name : 'A', #superclass : 'Object' }", NULL);
  world_reopen (world);
  world_undo (world, 0);
  assert_prints (world, "{ A get. B get }", "#(#(2 1) #(2 2))");
}

/* Each step is done to a saved collection and to a copy that is never saved. */
static void
check_edits (const char *start, const char *const *steps, guint n_steps)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (World) world = world_new ();
  g_autoptr (World) peer = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  g_autofree char *setup = g_strconcat ("Smalltalk at: #C put: (", start, ")", NULL);
  world_act (world, NULL, setup);
  world_evaluate (peer, ST_NONE, setup);

  for (guint i = 1; i <= 120; i++) {
    g_autofree char *code = g_strdup_printf (
        "| n at | n := %d. at := n \\\\ (C size max: 1) + 1. %s",
        g_rand_int_range (random, 1, 1 << 20), steps[g_rand_int_range (random, 0, n_steps)]);
    g_autofree char *failing = g_strconcat (code, ". nil boom", NULL);
    if (i % 7 == 0)
      g_assert_true (world_evaluate (world, ST_NONE, failing) == ST_NONE);
    world_act (world, NULL, code);
    g_assert_true (world_evaluate (peer, ST_NONE, code) != ST_NONE);
    st_write_log_clear (peer->vm);
    if (i % 30 != 0)
      continue;

    const char *digest = "C inject: C size into: [ :h :e | h * 31 + e hash \\\\ 1000000007 ]";
    g_autofree char *expected = world_print (peer, digest);
    world_reopen (world);
    assert_prints (world, digest, expected);
  }
  assert_sound (world->path);
}

static void
test_large_list (void)
{
  static const char *const steps[] = {
    "C add: n",
    "C addFirst: n",
    "C add: n beforeIndex: at",
    "C addAll: (1 to: n \\\\ 300)",
    "C ifNotEmpty: [ C removeAt: at ]",
    "C ifNotEmpty: [ C at: at put: n ]",
    "C removeFirst: (n \\\\ 200 min: C size)",
    "(n \\\\ 200 min: C size - at) timesRepeat: [ C removeAt: at ]",
    "n \\\\ 5 = 0 ifTrue: [ C sort ]",
  };
  check_edits ("(1 to: 5000) asOrderedCollection", steps, G_N_ELEMENTS (steps));
}

static void
test_large_dictionary (void)
{
  static const char *const steps[] = {
    "C at: n put: n",
    "C at: at put: n",
    "C removeKey: at ifAbsent: [ ]",
    "at to: at + (n \\\\ 300) do: [ :k | C removeKey: k ifAbsent: [ ] ]",
    "n to: n + (n \\\\ 150) do: [ :k | C at: k put: k ]",
  };
  check_edits ("(1 to: 3000) inject: Dictionary new into: [ :d :i | d at: i put: i; yourself ]",
               steps, G_N_ELEMENTS (steps));
}

static void
test_large_text_and_bytes (void)
{
  static const char *const text[] = {
    "C at: at put: (Character value: n \\\\ 256)",
    "C at: at put: (Character value: n)",
    "C at: at put: (Character value: 16rD800 + (n \\\\ 2048))",
  };
  static const char *const bytes[] = { "C at: at put: n \\\\ 256" };
  check_edits ("String new: 9000 withAll: $a", text, G_N_ELEMENTS (text));
  check_edits ("ByteArray new: 90000", bytes, G_N_ELEMENTS (bytes));
}

static void
test_commit_is_small (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, NULL,
             "Smalltalk at: #List put: (1 to: 100000) asOrderedCollection; "
             "at: #Members put: (1 to: 100000) asSet");
  world_reopen (world);
  g_autofree char *log = g_strconcat (world->path, "-wal", NULL);
  const guint rounds = 100;
  for (guint i = 0; i < rounds; i++)
    world_act (world, NULL, i % 2 ? "List add: 7" : "Members add: Members size + 1");
  g_autoptr (GBytes) written = read_bytes (log);
  g_assert_cmpuint (g_bytes_get_size (written) / rounds, <, 8000);
}

static void
test_removed_class (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #Held put: { Box new a: 'kept' copy. Box }");
  guint64 removal = world_act (world, NULL, "Box removeFromSystem");
  world_reopen (world);
  assert_prints (world, "{ Held first class == Held last. Smalltalk includesKey: #Box }",
                 "#(true false)");
  g_assert_true (loam_store_sweep (world->store, NULL));
  world_undo (world, removal);
  assert_prints (world, "{ Held first a. Held last == Box }", "#('kept' true)");
}

static void
test_unknown_slot (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, NULL, "Smalltalk at: #Pair put: 1 -> 'kept' copy");
  world_close (world);
  run_sql (world->path, "UPDATE shapes SET slots = 'key later' WHERE class = 'Association'");
  world_reopen (world);
  world_turn (world, NULL, "Pair key: 2", NULL);
  g_assert_true (loam_store_sweep (world->store, NULL));
  world_close (world);
  run_sql (world->path,
           "UPDATE shapes SET slots = 'key old value' WHERE slots = 'key value later'");
  world_reopen (world);
  assert_prints (world, "Pair", "2->'kept'");
}

static void
assert_problem (World *world, const char *part)
{
  g_autoptr (GPtrArray) problems = loam_store_take_problems (world->store);
  g_ptr_array_add (problems, NULL);
  g_autofree char *all = g_strjoinv ("\n", (char **) problems->pdata);
  assert_contains (all, part);
}

static void
test_broken_code (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 1; b: [ 6 * 7 ])");
  world_close (world);
  run_sql (world->path, "UPDATE definitions SET value = char (10) || 'a ^ a +' WHERE name = 'a';"
                        "UPDATE objects SET body = CAST (replace (body, '6 * 7', '6 * *') AS BLOB)"
                        " WHERE instr (body, CAST ('6 * 7' AS BLOB))");
  world_reopen (world);
  assert_problem (world, "Box>>a no longer compiles");
  assert_prints (world, "[ One b value ] on: Error do: [ :e | e messageText ]",
                 "'This stored block no longer compiles'");

  world_act (world, "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'b', 'a' ] }",
             NULL);
  world_reopen (world);
  assert_problem (world, "a ^ a +");
  world_act (world, "Box >> a [ ^ a ]", NULL);
  world_reopen (world);
  assert_prints (world, "One a", "1");
}

static void
test_missing_superclass (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 1)");
  world_close (world);
  run_sql (world->path, "UPDATE definitions SET value = CAST (replace (value, 'Object', 'Absent')"
                        " AS BLOB) WHERE place = 4");
  world_reopen (world);
  assert_problem (world, "The class Box no longer loads");
  world_act (world, NULL, "One instVarNamed: 'b' put: 2");
  g_assert_true (loam_store_sweep (world->store, NULL));
  world_act (world, "Class { #name : 'Absent', #superclass : 'Object' }", NULL);
  world_reopen (world);
  assert_prints (world, "{ One a. One b }", "#(1 2)");
}

static void
test_newer_kernel (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world,
             "Class { #name : 'Bog', #superclass : 'Object' } Bog >> whose [ ^ #mine ]"
             "Integer >> factorual [ ^ #mine ]",
             "Smalltalk at: #Both put: { Bog new. Bag new add: 1; yourself }");
  world_close (world);
  run_sql (world->path,
           "UPDATE definitions SET owner = 'Bag' WHERE owner = 'Bog';"
           "UPDATE shapes SET class = 'Bag' WHERE class = 'Bog';"
           "UPDATE definitions SET name = 'factorial',"
           " value = replace (value, 'factorual', 'factorial') WHERE name = 'factorual'");
  world_reopen (world);
  assert_problem (world, "a class named Bag of its own");
  assert_prints (world, "{ Both first whose. Both last size. Bag new whose. 3 factorial }",
                 "#(#mine 1 #mine #mine)");
}

static void
test_records (void)
{
  g_autoptr (World) world = world_new ();
  LoamRecord *record = loam_record_new ("setting", "camera");
  loam_record_set_int (record, "int", G_MININT64);
  loam_record_set_double (record, "double", -0.1);
  loam_record_set_text (record, "text", "día");
  loam_record_set_boolean (record, "truth", TRUE);
  loam_record_set_value (record, "value", world->vm, st_int (4));
  loam_record_set_quiet (record);
  g_assert_cmpuint (world_commit_record (world, record), ==, 0);
  world_put_card (world, 10, "Object new", 0);
  world_put_card (world, 9, "Object new", 0);
  world_reopen (world);

  g_autoptr (LoamRecord) read = loam_store_read_record (world->store, "setting", "camera", NULL);
  g_assert_cmpint (loam_record_get_int (read, "int", 0), ==, G_MININT64);
  g_assert_cmpfloat (loam_record_get_double (read, "double", 0), ==, -0.1);
  g_assert_cmpstr (loam_record_get_text (read, "text"), ==, "día");
  g_assert_true (loam_record_get_boolean (read, "truth", FALSE));
  g_assert_true (loam_record_get_value (read, "value") == st_int (4));
  g_autoptr (GPtrArray) cards = loam_store_read_records (world->store, LOAM_RECORD_CARD, NULL);
  g_assert_cmpstr (loam_record_get_key (cards->pdata[0]), ==, "9");
  g_assert_cmpuint (loam_store_new_card_id (world->store), ==, 11);
}

void
add_object_tests (void)
{
  g_test_add_func ("/objects/identity", test_identity);
  g_test_add_func ("/objects/every-kernel-class", test_every_kernel_class);
  g_test_add_func ("/objects/odd-subclasses", test_odd_subclasses);
  g_test_add_func ("/objects/long-chain", test_long_chain);
  g_test_add_func ("/objects/blocks", test_blocks);
  g_test_add_func ("/objects/variables", test_variables);
  g_test_add_func ("/objects/large-list", test_large_list);
  g_test_add_func ("/objects/large-dictionary", test_large_dictionary);
  g_test_add_func ("/objects/large-text-and-bytes", test_large_text_and_bytes);
  g_test_add_func ("/objects/commit-is-small", test_commit_is_small);
  g_test_add_func ("/objects/removed-class", test_removed_class);
  g_test_add_func ("/objects/unknown-slot", test_unknown_slot);
  g_test_add_func ("/objects/broken-code", test_broken_code);
  g_test_add_func ("/objects/missing-superclass", test_missing_superclass);
  g_test_add_func ("/objects/newer-kernel", test_newer_kernel);
  g_test_add_func ("/objects/records", test_records);
}
