/* Undo, redo and their conflicts, case by case. test-model.c mixes them at random. */
#include "fixture.h"

static World *
world_with_box (void)
{
  World *world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 0; b: 0)");
  return world;
}

static void
assert_conflict (World *world, guint64 id, guint64 later)
{
  g_auto (LoamUndo) undo = { 0 };
  g_autoptr (GError) error = NULL;
  g_assert_false (loam_history_undo (world->store, id, FALSE, &undo, &error));
  g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_CONFLICT);
  g_assert_cmpuint (undo.conflicts->len, ==, 1);
  const LoamHistoryEntry *entry = undo.conflicts->pdata[0];
  g_assert_cmpuint (entry->id, ==, later);
  g_autofree char *name = g_strdup_printf ("%" G_GUINT64_FORMAT " (%.20s", later, entry->summary);
  assert_contains (error->message, name);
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
  world_put_card (world, 1, NULL, 50);

  g_auto (LoamUndo) undo = { 0 };
  g_assert_true (loam_history_undo (world->store, made, FALSE, &undo, NULL));
  g_assert_true (loam_record_is_removed (undo.records->pdata[0]));
  world_reopen (world);
  g_assert_true (loam_store_sweep (world->store, NULL));

  g_auto (LoamUndo) redo = { 0 };
  g_assert_true (loam_history_redo (world->store, &redo, NULL));
  g_assert_cmpint (loam_record_get_int (redo.records->pdata[0], "x", 0), ==, 50);
  StValue object = loam_record_get_value (redo.records->pdata[0], "object");
  g_assert_true (world_evaluate (world, object, "self both = #('three' 'three')") == ST_TRUE);
}

static void
test_over_quiet_writes (void)
{
  g_autoptr (World) world = world_with_box ();
  world_act (world, NULL, "One b: (1 to: 500) asSet");
  guint64 action = world_act (world, NULL, "One a: 1. One b remove: 7");
  world_turn (world, NULL, "One a: 2. 1 to: 400 do: [ :i | One b remove: i ifAbsent: [ ] ]", NULL);
  world_undo (world, action);
  assert_prints (world, "{ One a. One b size. One b includes: 7 }", "#(0 500 true)");
  world_act (world, NULL, "One b remove: 300");
  world_reopen (world);
  assert_prints (world, "{ One b size. One b includes: 300 }", "#(499 false)");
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
  g_test_add_func ("/history/over-quiet-writes", test_over_quiet_writes);
  g_test_add_func ("/history/plain-undo", test_plain_undo);
  g_test_add_func ("/history/redo-over-redo", test_redo_over_redo);
  g_test_add_func ("/history/long-action", test_long_action);
  g_test_add_func ("/history/take-back", test_take_back);
  g_test_add_func ("/history/code-changes", test_code_changes);
  g_test_add_func ("/history/one-card", test_one_card);
}
