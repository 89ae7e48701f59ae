/* The world as it was just before an entry of its history. */
#include "fixture.h"
#include "store/past.h"

static World *
open_past (World *world, guint64 entry)
{
  World *past = g_new0 (World, 1);
  g_autoptr (GError) error = NULL;
  LoamMoment moment;
  loam_history_find_moment (world->store, entry, &moment, &error);
  g_assert_no_error (error);
  past->vm = new_vm ();
  past->store = loam_store_open_past (past->vm, world->store, &moment, &error);
  g_assert_no_error (error);
  return past;
}

static void
test_every_state (void)
{
  static const char look[] = "{ One a. One b size. One answer. One class instSize }";
  static const char *const steps[][2] = {
    { NULL, "One a: 1" },
    { NULL, "1 to: 500 do: [ :i | One b add: i ]" },
    { "Box >> answer [ ^ 2 ]", "One a: 2" },
    { "Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'b', 'c', 'd' ] }"
      " Box >> a [ ^ c ] Box >> a: x [ c := x ]",
      NULL },
    { NULL, "One b removeAll" },
    { NULL, "Smalltalk removeKey: #One. Box removeFromSystem" },
  };
  g_autoptr (World) world = world_new ();
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  guint64 entries[G_N_ELEMENTS (steps)];
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 0; b: OrderedCollection new)");
  world_act (world, "Box >> answer [ ^ 1 ]", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_ptr_array_add (states, world_print (world, look));
    entries[i] = world_act (world, steps[i][0], steps[i][1]);
  }

  world_reopen (world);
  g_autoptr (GBytes) before = read_bytes (world->path);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autoptr (World) past = open_past (world, entries[i]);
    assert_prints (past, look, states->pdata[i]);
    g_assert_true (world_turn (past, NULL, "One a: 99", NULL));
  }
  world_close (world);
  g_autoptr (GBytes) after = read_bytes (world->path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_cards (void)
{
  g_autoptr (World) world = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  world_act (world, box_class, NULL);
  guint64 made = world_put_card (world, 1, "Box new a: 7", 10);
  guint64 deleted = world_commit_record (world, loam_record_new_removed (LOAM_RECORD_CARD, "1"));

  g_autoptr (World) earlier = open_past (world, made);
  g_autoptr (World) later = open_past (world, deleted);
  g_assert_true (world_card_object (earlier, 1) == ST_NONE);
  g_assert_true (st_object_slot_named (later->vm, world_card_object (later, 1), "a") == st_int (7));
  g_assert_true (world_card_object (world, 1) == ST_NONE);

  g_autoptr (GError) error = NULL;
  g_assert_false (loam_history_find_moment (world->store, 99, &(LoamMoment){ 0 }, &error));
  g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND);
}

void
add_past_tests (void)
{
  g_test_add_func ("/past/every-state", test_every_state);
  g_test_add_func ("/past/cards", test_cards);
}
