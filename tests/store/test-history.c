/* Undo, redo and their conflicts, case by case. test-model.c mixes them at random. */
#include "fixture.h"

static World *
world_with_box (void)
{
  World *world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 0; b: 0)");
  return world;
}

/* The later action is the oldest of them. */
static void
assert_conflicts (World *world, guint64 id, guint64 later, guint count, const char *reason)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  g_assert_false (loam_history_undo (world->store, id, FALSE, &undo, &error));
  g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_CONFLICT);
  g_assert_cmpuint (undo.conflicts->len, ==, count);
  const LoamHistoryEntry *entry = undo.conflicts->pdata[count - 1];
  g_assert_cmpuint (entry->id, ==, later);
  g_assert_false (entry->undone);
  g_autofree char *name = g_strdup_printf ("“%.20s", entry->summary);
  assert_contains (error->message, name);
  assert_contains (error->message, reason);
}

static void
assert_conflict (World *world, guint64 id, guint64 later)
{
  assert_conflicts (world, id, later, 1, "");
}

static guint64
tick (World *world, gint64 card, const char *code)
{
  g_autoptr (LoamAction) action = loam_action_new_automatic (card, "tick");
  g_assert_true (world_turn (world, action, code, NULL));
  return loam_action_get_id (action);
}

static void
undo_with_later (World *world, guint64 id, guint expected)
{
  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_undo (world->store, id, TRUE, &undo, NULL));
  g_assert_cmpuint (undo.entries->len, ==, expected);
}

static char *
list_summaries (World *world, LoamHistoryFilter filter)
{
  g_autoptr (GPtrArray) entries = loam_history_list (world->store, &filter, NULL);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < entries->len; i++) {
    const LoamHistoryEntry *entry = entries->pdata[i];
    g_string_append_printf (text, "%s%s|", entry->undone ? "~" : "", entry->summary);
  }
  return g_string_free (text, FALSE);
}

static guint64
newest_entry (World *world)
{
  g_autoptr (GPtrArray) entries = loam_history_list (world->store, NULL, NULL);
  return ((LoamHistoryEntry *) entries->pdata[0])->id;
}

static void
test_code_and_state (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, "Box >> press [ a := a + 1 ]", "One press; press; press");
  guint64 by_ten = world_act (world, "Box >> press [ a := a + 10 ]", NULL);
  world_act (world, NULL, "One press");
  world_reopen (world);
  world_undo (world, by_ten);
  assert_prints (world, "One press; a", "14");
  world_reopen (world);
  world_redo (world);
  assert_prints (world, "One press; a", "23");
}

static void
test_same_slot (void)
{
  g_autoptr (World) world = world_with_box ();
  guint64 first = world_act (world, NULL, "One a: 1");
  world_act (world, NULL, "One b: 1");
  guint64 second = world_act (world, NULL, "One a: 2");
  assert_conflict (world, first, second);
  undo_with_later (world, first, 2);
  assert_prints (world, "{ One a. One b }", "#(0 1)");
  world_redo (world);
  assert_prints (world, "{ One a. One b }", "#(2 1)");
  world_undo (world, second);
  world_undo (world, first);
  assert_prints (world, "{ One a. One b }", "#(0 1)");
}

static void
test_class_in_use (void)
{
  static const char *const uses[][2] = {
    { NULL, "Smalltalk at: #Held put: Box new" },
    { "Class { #name : 'Crate', #superclass : 'Box' }", NULL },
    { "Box >> more [ ]", NULL },
  };
  for (guint i = 0; i < G_N_ELEMENTS (uses); i++) {
    g_autoptr (World) world = world_new ();
    guint64 definition = world_act (world, box_class, NULL);
    assert_conflict (world, definition, world_act (world, uses[i][0], uses[i][1]));
    world_undo (world, 0);
    guint64 undo_of_use = newest_entry (world);
    world_undo (world, 0);
    g_assert_null (st_vm_find_class (world->vm, "Box"));

    g_auto (LoamUndo) undo = { 0 };
    g_autoptr (GError) error = NULL;
    g_assert_false (loam_history_undo (world->store, undo_of_use, FALSE, &undo, &error));
    assert_contains (error->message, "needs the class Box");
    world_reopen (world);
    world_redo (world);
    world_redo (world);
    assert_prints (world, "(Box new a: 3) a", "3");
  }
}

static void
test_card_comes_back (void)
{
  g_autoptr (World) world = world_new ();
  world_load (world, "Class { #name : 'Tally', #superclass : 'Object', #instVars : [ 'n' ],"
                     " #classVars : [ 'Total' ] }"
                     "Tally >> n: x [ n := x. Total := x ] Tally >> both [ ^ { n. Total } ]");
  guint64 made = world_put_card (world, 1, "Tally new", 0);
  world_evaluate (world, world_card_object (world, 1), "self n: 'three' copy");
  guint64 entry = world_put_card (world, 1, NULL, 50);
  world_put_card (world, 1, NULL, 60);
  assert_conflicts (world, made, entry, 2, "It would take away Tally, with the entries made there");

  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_undo (world->store, made, TRUE, &undo, NULL));
  g_assert_true (loam_record_is_removed (undo.records->pdata[0]));
  world_reopen (world);
  g_assert_true (loam_store_sweep (world->store, NULL));

  g_auto (LoamUndo) redo = { 0 };
  g_assert_true (loam_history_redo (world->store, &redo, NULL));
  g_assert_cmpint (loam_record_get_int (redo.records->pdata[0], "x", 0), ==, 60);
  StValue object = loam_record_get_value (redo.records->pdata[0], "object");
  g_assert_true (world_evaluate (world, object, "self both = #('three' 'three')") == ST_TRUE);
}

static void
test_over_automatic_writes (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, NULL, "One b: (1 to: 500) asSet");
  world_act (world, NULL, "One a: 1. One b remove: 7; add: 0");
  guint64 run = tick (world, 1, "One a: 2. 1 to: 400 do: [ :i | One b remove: i ifAbsent: [ ] ]");
  g_assert_cmpuint (tick (world, 1, "One b add: 501"), ==, run);
  world_undo (world, 0);
  assert_prints (world, "{ One a. One b size. One b includesAll: #(7 501) }", "#(0 102 true)");
  world_redo (world);
  assert_prints (world, "{ One a. One b size. One b includes: 7 }", "#(2 102 false)");
  world_reopen (world);
  world_undo (world, run);
  assert_prints (world, "{ One a. One b size. One b includes: 501 }", "#(1 500 false)");
}

static void
test_begun_collection_stays (void)
{
  static const char *const cases[][2] = {
    { "(One a at: #jan ifAbsentPut: [ OrderedCollection new ])", "(One a at: #jan) asArray" },
    { "(One b ifNil: [ One b: OrderedCollection new; b ])", "One b asArray" },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (World) world = world_with_box ();
    g_autofree char *press = g_strconcat (cases[i][0], " add: #mine", NULL);
    g_autofree char *timer = g_strconcat (cases[i][0], " add: #timer", NULL);
    world_act (world, NULL, "One a: Dictionary new; b: nil");
    world_act (world, NULL, press);
    tick (world, 1, timer);
    world_undo (world, 0);
    assert_prints (world, cases[i][1], "#(#timer)");
    world_redo (world);
    assert_prints (world, cases[i][1], "#(#mine #timer)");
  }
}

static void
test_shared_collection_is_not_emptied (void)
{
  static const char *const moves[] = { "One b: One a", "One b: One a; a: nil" };
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (World) world = world_with_box ();
    world_act (world, NULL, "One a: #(1 2) asOrderedCollection; b: nil");
    world_act (world, NULL, moves[i]);
    tick (world, 1, "One b add: 3");
    world_undo (world, 0);
    assert_prints (world, "{ One a asArray. One b }", "#(#(1 2 3) nil)");
  }
}

static void
test_over_rebuilt_list (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, NULL, "One a: (OrderedCollection with: 'Ana' copy)");
  guint64 added = world_act (world, NULL, "One a add: 'Bob' copy");
  tick (world, 1, "One a: (One a collect: #copy)");
  guint64 later = world_act (world, NULL, "One a add: 'Cy' copy");
  assert_conflicts (world, added, later, 1, "It would take away entries");
  world_undo (world, later);
  world_undo (world, added);
  assert_prints (world, "One a asArray", "#('Ana')");
}

static void
test_runs_merge (void)
{
  g_autoptr (World) world = world_with_box ();
  guint64 first = tick (world, 1, "One a: One a + 1"), second = tick (world, 2, "One a: One a + 1");
  for (guint i = 0; i < 300; i++) {
    g_assert_cmpuint (tick (world, 1, "One a: One a + 1. One b: Box new"), ==, first);
    g_assert_cmpuint (tick (world, 2, "One a: One a + 1. One b a: 1"), ==, second);
  }
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM changes WHERE place = 0"), <, 70);
  world_reopen (world);
  g_assert_cmpuint (tick (world, 1, "One a: -1"), ==, first);
  world_act (world, NULL, "One b: 1");
  g_assert_cmpuint (tick (world, 1, "One a: -2"), >, second);
}

/* The actions change a collection in One's slot a. The first one is undone, and then redone. */
typedef struct {
  const char *start;
  const char *actions[4];
  const char *expected; /* NULL if the last action conflicts. */
} ElementCase;

#define LIST(elements) "#(" elements ") asOrderedCollection"

static const ElementCase element_cases[] = {
  { LIST (""), { "One a add: #x", "One a add: #y", "One a add: #z" }, "#(#y #z)" },
  { LIST ("a b c"), { "One a remove: #b", "One a add: #d; removeFirst" }, "#(#b #c #d)" },
  { LIST ("a b"), { "One a removeAll", "One a add: #c" }, "#(#a #b #c)" },
  { LIST (""), { "One a add: #x", "One a add: #y", "One a remove: #x" }, NULL },
  { LIST (""), { "One a add: 250", "One a add: 300", "One a add: 250" }, "#(300 250)" },
  { LIST (""), { "One a add: 250", "One a add: 250", "One a removeLast" }, "#()" },
  { LIST ("3 1 2"), { "One a sort", "One a add: 0" }, "#(3 1 2 0)" },
  { LIST ("3 1 2"), { "One a sort", "One a swap: 1 with: 3" }, NULL },
  { LIST ("3 1"), { "One a add: 2", "One a sort" }, "#(1 3)" },
  { LIST ("a b"), { "One a at: 2 put: #c", "One a add: #x beforeIndex: 2" }, "#(#a #x #b)" },
  { LIST ("0 0 0"), { "One a at: 2 put: 1", "One a at: 1 put: 1; at: 3 put: 1" }, "#(1 0 1)" },
  { LIST ("1 0 0"), { "One a at: 2 put: 1", "One a at: 2 put: 2" }, NULL },
  { "Array new: 3", { "One a at: 1 put: 5", "One a at: 3 put: 5" }, "#(nil nil 5)" },
  { "Array new: 3", { "One a at: 1 put: 5", "One a at: 1 put: 6" }, NULL },
  { "Dictionary new", { "One a at: #x put: 1", "One a at: #y put: 2" }, "#(2)" },
  { "Dictionary new", { "One a at: #x put: 1", "One a at: 'x' copy put: 2" }, NULL },
  { "{ #x -> 1. #y -> 2 } asDictionary",
    { "One a removeKey: #x", "One a at: #y put: 3" },
    "#(1 3)" },
  { "Set with: 'milk' copy", { "One a remove: 'milk'", "One a add: 'milk' copy" }, NULL },
  { "Set with: 1 @ 2", { "One a remove: 1 @ 2", "One a add: 1 @ 3" }, "{(1@2). (1@3)}" },
  { "Set with: 1 @ 2", { "One a remove: 1 @ 2", "One a add: 1 @ 2" }, NULL },
  { "Set with: (Date year: 2026 month: 1 day: 2)",
    { "One a removeAll", "One a add: (Date year: 2026 month: 1 day: 2)" },
    NULL },
  /* A collection that is changed by being replaced. */
  { "#()", { "One a: (One a copyWith: 1)", "One a: (One a copyWith: 2)" }, "#(2)" },
  { LIST ("1 2"), { "One a: (One a copyWithout: 1)", "One a add: 3" }, "#(1 2 3)" },
  { LIST ("1 2"), { "One a add: 3", "One a: (One a copyWithout: 1)", "One a add: 4" }, "#(2 4)" },
  { LIST ("1 2"), { "One a remove: 2", "One a: (One a copyWith: 3)" }, "#(1 2 3)" },
  { LIST ("1 2"), { "One a add: 3", "One a: (One a copyWithout: 3)" }, NULL },
  { "#(1 2)", { "One a: (One a copyWith: 3)", "One a: { 7. 8 }" }, NULL },
  { LIST ("1 2"), { "One a remove: 2", "One a: #(7) asOrderedCollection" }, NULL },
  /* One that is kept elsewhere is not the same collection. */
  { LIST ("1 2"), { "One b: One a; a: OrderedCollection new", "One a add: 3" }, NULL },
};

static void
test_elements (gconstpointer data)
{
  const ElementCase *test = data;
  g_autoptr (World) world = world_with_box ();
  g_autofree char *start = g_strdup_printf ("One a: (%s)", test->start);
  world_act (world, NULL, start);
  guint64 first = world_act (world, NULL, test->actions[0]), last = 0;
  for (guint i = 1; test->actions[i]; i++)
    last = world_act (world, NULL, test->actions[i]);
  if (!test->expected) {
    assert_conflict (world, first, last);
    return;
  }

  g_autofree char *whole = world_print (world, "One a asArray");
  for (guint round = 0; round < 2; round++) {
    world_undo (world, first);
    assert_prints (world, "One a asArray", test->expected);
    world_reopen (world);
    world_redo (world);
    assert_prints (world, "One a asArray", whole);
  }
  assert_sound (world->path);
}

/* Few different values, so that most elements have equals. */
static guint64
edit_at_random (World *world, GRand *random)
{
  static const char *const edits[] = {
    "One a add: VALUE beforeIndex: PLACE \\\\ (One a size + 1) + 1",
    "One a ifNotEmpty: [ :all | all removeAt: PLACE + VALUE \\\\ all size + 1 ]",
    "One a ifNotEmpty: [ :all | all at: PLACE \\\\ all size + 1 put: VALUE ]",
    "One a sort: [ :x :y | x * PLACE \\\\ 5 <= (y * VALUE \\\\ 5) ]",
    "One a: (One a copyWith: PLACE * VALUE \\\\ 4)",
  };
  g_autoptr (GString) code =
      g_string_new (edits[g_rand_int_range (random, 0, G_N_ELEMENTS (edits))]);
  g_autofree char *place = g_strdup_printf ("%d", g_rand_int_range (random, 0, 50));
  g_autofree char *value = g_strdup_printf ("%d", g_rand_int_range (random, 0, 4));
  g_string_replace (code, "PLACE", place, 0);
  g_string_replace (code, "VALUE", value, 0);
  return world_act (world, NULL, code->str);
}

/* How often each value occurs, as the digits of one number. */
static gint64
count_values (World *world)
{
  return st_int_value (world_evaluate (
      world, ST_NONE, "One a inject: 0 into: [ :sum :each | sum + (1000 raisedTo: each) ]"));
}

static void
test_equal_elements (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (World) world = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  world_act (world, box_class, "Smalltalk at: #One put: Box new");
  guint n_undone = 0;
  for (guint round = 0; round < 600; round++) {
    g_autofree char *start = g_strdup_printf (
        "One a: ((1 to: %d) asOrderedCollection collect: [ :i | i * i // 3 \\\\ 4 ])",
        g_rand_int_range (random, 0, round % 4 == 0 ? 80 : 6));
    world_act (world, NULL, start);
    gint64 before = count_values (world);
    guint64 first = edit_at_random (world, random);
    gint64 added = count_values (world) - before;
    for (int later = g_rand_int_range (random, 1, 4); later > 0; later--)
      edit_at_random (world, random);

    gint64 now = count_values (world);
    g_autofree char *exact = world_print (world, "One a");
    g_auto (LoamUndo) undo = { 0 };
    if (first == 0 || !loam_history_undo (world->store, first, FALSE, &undo, NULL))
      continue;
    n_undone++;
    g_assert_cmpint (count_values (world), ==, now - added);
    world_redo (world);
    assert_prints (world, "One a", exact);
  }
  g_assert_cmpuint (n_undone, >, 300);
}

static void
test_edited_element (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, NULL, "One a: OrderedCollection new");
  guint64 added = world_act (world, NULL, "One a add: Box new");
  guint64 other = world_act (world, NULL, "One a add: Box new");
  guint64 edited = world_act (world, NULL, "One a first b: #done");
  assert_conflicts (world, added, edited, 1, "It would take away entries that were made since.");
  world_undo (world, other);
  assert_prints (world, "One a collect: #b", "an OrderedCollection(#done)");
}

static void
test_take_back_among_ticks (void)
{
  g_autoptr (World) world = world_with_box ();
  g_autoptr (LoamAction) request = loam_action_new (LOAM_ACTOR_REQUEST, "ask");
  world_act (world, NULL, "One a: OrderedCollection new");
  guint64 mark = loam_history_mark (world->store);
  world_turn (world, request, "One a add: #failed", NULL);
  guint64 run = tick (world, 1, "One a add: #tick");

  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_take_back (world->store, request, mark, &undo, NULL));
  assert_prints (world, "One a asArray", "#(#tick)");
  world_undo (world, run);
  assert_prints (world, "One a asArray", "#()");
}

#define CRATE(slots) "Class { #name : 'Crate', #superclass : 'Object', #instVars : [ " slots " ] }"

static void
test_broken_code (void)
{
  static const char *const cases[][3] = {
    { "Class { #name : 'Money', #superclass : 'Object' }", "Crate >> total [ ^ Money new ]",
      "It would remove Money, which Crate>>total uses." },
    { CRATE ("'n'"), "Crate >> total [ ^ n ]", "It would remove n, which Crate>>total uses." },
    { "Box >> rate [ ^ 2 ]", "Crate >> total [ ^ One rate ]",
      "It would remove rate, which Crate>>total uses." },
    { "Class { #name : 'Crate', #superclass : 'Object', #classVars : [ 'Rate' ] }",
      "Crate >> total [ ^ Rate ]", "It would remove Rate, which Crate>>total uses." },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (World) world = world_with_box ();
    world_act (world, CRATE (""), NULL);
    guint64 needed = world_act (world, cases[i][0], NULL);
    guint64 user = world_act (world, cases[i][1], NULL);
    world_act (world, "Crate >> other [ ^ 1 ]", NULL);
    assert_conflicts (world, needed, user, 1, cases[i][2]);
    undo_with_later (world, needed, 2);
    assert_prints (world, "Crate selectors asArray", "#(#other)");
  }
}

static void
test_clashing_slot (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, CRATE ("'n'") "Class { #name : 'Chest', #superclass : 'Crate' }", NULL);
  guint64 dropped = world_act (world, CRATE (""), NULL);
  guint64 added = world_act (
      world, "Class { #name : 'Chest', #superclass : 'Crate', #instVars : [ 'n' ] }", NULL);
  assert_conflicts (world, dropped, added, 1,
                    "Both Crate and its subclass Chest would have the slot n.");
  undo_with_later (world, dropped, 2);
  assert_prints (world, "Chest allInstVarNames asArray", "#(#n)");
}

static void
test_slot_with_entries (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, CRATE (""), "Smalltalk at: #One put: Crate new");
  guint64 added = world_act (world, CRATE ("'n'"), NULL);
  guint64 entered = world_act (world, NULL, "One instVarNamed: 'n' put: 5");
  assert_conflicts (world, added, entered, 1, "It would take away entries");
}

static void
test_plain_undo (void)
{
  g_autoptr (World) world = world_with_box ();
  g_autoptr (LoamAction) routine = loam_action_new (LOAM_ACTOR_ROUTINE, "run");
  g_autoptr (LoamAction) question = loam_action_new (LOAM_ACTOR_REQUEST, "ask");
  world_act (world, NULL, "One a: 1");
  world_turn (world, routine, "One b: 1", NULL);
  loam_action_keep (question);
  world_turn (world, question, NULL, NULL);
  world_undo (world, 0);
  world_redo (world);
  world_undo (world, 0);
  g_autofree char *list = list_summaries (world, (LoamHistoryFilter){ .limit = 6 });
  g_assert_cmpstr (list, ==, "Undo: One a: 1|~Redo: One a: 1|~Undo: One a: 1|ask|run|~One a: 1|");

  world_act (world, NULL, "One b: 2");
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  g_assert_false (loam_history_redo (world->store, &undo, &error));
  g_assert_cmpstr (error->message, ==, "There is nothing to redo.");
}

static void
test_redo_over_redo (void)
{
  g_autoptr (World) world = world_with_box ();
  guint64 first = world_act (world, NULL, "One a: 1");
  world_undo (world, 0);
  guint64 undo_of_first = newest_entry (world);
  world_act (world, NULL, "One a: 2");
  world_undo (world, 0);
  guint64 undo_of_second = newest_entry (world);
  world_undo (world, undo_of_first);
  assert_conflict (world, undo_of_second, first);
  undo_with_later (world, undo_of_second, 2);
  assert_prints (world, "One a", "2");
}

static void
test_overlap_survives_redo (void)
{
  g_autoptr (World) world = world_with_box ();
  g_autoptr (LoamAction) request = loam_action_new (LOAM_ACTOR_REQUEST, "ask");
  world_turn (world, request, "One b: 1", NULL);
  guint64 press = world_act (world, NULL, "One a: 1");
  world_turn (world, request, "One a: 2", NULL);
  undo_with_later (world, press, 2);
  world_redo (world);
  assert_conflict (world, press, loam_action_get_id (request));
  world_undo (world, loam_action_get_id (request));
  world_redo (world);
  assert_conflict (world, press, loam_action_get_id (request));
}

static void
test_long_action (void)
{
  g_autoptr (World) world = world_with_box ();
  g_autoptr (LoamAction) drag = loam_action_new (LOAM_ACTOR_USER, "drag");
  for (guint i = 0; i < 50; i++)
    world_turn (world, drag, "One a: One a + 1", NULL);
  g_assert_cmpint (
      run_sql (world->path, "SELECT count (*) FROM changes WHERE name = 'a' AND place = 0"), ==, 1);
  guint64 id = loam_action_get_id (drag);
  world_undo (world, id);
  world_turn (world, drag, "One b: 1", NULL);
  g_assert_cmpuint (loam_action_get_id (drag), >, id);
  assert_prints (world, "{ One a. One b }", "#(0 1)");
}

static void
test_take_back (void)
{
  g_autoptr (World) world = world_with_box ();
  g_autoptr (LoamAction) request = loam_action_new (LOAM_ACTOR_REQUEST, "ask");
  world_turn (world, request, "One a: 1", NULL);
  guint64 mark = loam_history_mark (world->store);
  world_load (world, "Box >> extra [ ]");
  world_turn (world, request, "One a: 2", NULL);
  world_act (world, NULL, "One b: 1");

  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_take_back (world->store, request, mark, &undo, NULL));
  assert_prints (world, "{ One a. One b. One respondsTo: #extra }", "#(1 1 false)");

  mark = loam_history_mark (world->store);
  world_turn (world, request, "One b: 2", NULL);
  world_act (world, NULL, "One b: 3");
  g_auto (LoamUndo) refused = { 0 };
  g_assert_false (loam_history_take_back (world->store, request, mark, &refused, NULL));
  g_assert_cmpuint (refused.conflicts->len, ==, 1);
  assert_sound (world->path);
}

static void
test_code_changes (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, "Box >> sum [\n\t| n |\n\tn := a.\n\t^ n\n]", NULL);
  guint64 id = world_act (world, "Box >> sum [\n\t| n |\n\tn := a + b.\n\t^ n\n]", NULL);
  world_undo (world, id);
  g_autoptr (GPtrArray) changes = loam_history_list_code (world->store, id, NULL);
  g_assert_cmpuint (changes->len, ==, 1);
  g_assert_cmpstr (((LoamCodeChange *) changes->pdata[0])->diff, ==,
                   " sum\n \t| n |\n-\tn := a.\n+\tn := a + b.\n \t^ n\n");

  g_autoptr (GPtrArray) versions = loam_history_list_versions (world->store, "Box", "sum", NULL);
  g_assert_cmpuint (versions->len, ==, 2);
  g_assert_cmpuint (((LoamCodeChange *) versions->pdata[0])->action, ==, id);
  g_assert_null (((LoamCodeChange *) versions->pdata[1])->before);
}

static void
test_one_card (void)
{
  g_autoptr (World) world = world_with_box ();
  world_put_card (world, 1, "Smalltalk at: #Pair put: 1 -> OrderedCollection new", 0);
  world_put_card (world, 2, "One b: Pair", 0);
  world_act (world, NULL, "Pair value add: 1");
  world_act (world, "Box >> more [ ]", NULL);
  world_act (world, NULL, "One a: 5");
  g_autofree char *first = list_summaries (world, (LoamHistoryFilter){ .card = 1 });
  g_autofree char *second = list_summaries (world, (LoamHistoryFilter){ .card = 2, .limit = 3 });
  g_assert_cmpstr (first, ==, "Pair value add: 1|Change a record|");
  g_assert_cmpstr (second, ==, "One a: 5|Define|Change a record|");
}

void
add_history_tests (void)
{
  g_test_add_func ("/history/code-and-state", test_code_and_state);
  g_test_add_func ("/history/same-slot", test_same_slot);
  g_test_add_func ("/history/class-in-use", test_class_in_use);
  g_test_add_func ("/history/card-comes-back", test_card_comes_back);
  g_test_add_func ("/history/over-automatic-writes", test_over_automatic_writes);
  g_test_add_func ("/history/begun-collection-stays", test_begun_collection_stays);
  g_test_add_func ("/history/over-rebuilt-list", test_over_rebuilt_list);
  g_test_add_func ("/history/shared-collection", test_shared_collection_is_not_emptied);
  g_test_add_func ("/history/runs-merge", test_runs_merge);
  for (guint i = 0; i < G_N_ELEMENTS (element_cases); i++) {
    g_autofree char *path = g_strdup_printf ("/history/elements-%u", i + 1);
    g_test_add_data_func (path, &element_cases[i], test_elements);
  }
  g_test_add_func ("/history/equal-elements", test_equal_elements);
  g_test_add_func ("/history/edited-element", test_edited_element);
  g_test_add_func ("/history/take-back-among-ticks", test_take_back_among_ticks);
  g_test_add_func ("/history/broken-code", test_broken_code);
  g_test_add_func ("/history/clashing-slot", test_clashing_slot);
  g_test_add_func ("/history/slot-with-entries", test_slot_with_entries);
  g_test_add_func ("/history/plain-undo", test_plain_undo);
  g_test_add_func ("/history/redo-over-redo", test_redo_over_redo);
  g_test_add_func ("/history/overlap-survives-redo", test_overlap_survives_redo);
  g_test_add_func ("/history/long-action", test_long_action);
  g_test_add_func ("/history/take-back", test_take_back);
  g_test_add_func ("/history/code-changes", test_code_changes);
  g_test_add_func ("/history/one-card", test_one_card);
}
