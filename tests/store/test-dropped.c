/* What a class no longer declares stays in the file, until it returns or its card is forgotten. */
#include "fixture.h"

static const char full[] = "Class { #name : 'Diary', #superclass : 'Object',"
                           " #instVars : [ 'items', 'mood' ], #classVars : [ 'Tags' ] }";
static const char bare[] =
    "Class { #name : 'Diary', #superclass : 'Object', #instVars : [ 'mood' ] }";

static World *
world_with_dropped_diary (void)
{
  World *world = world_new ();
  world_act (world, full, "Diary classVarNamed: 'Tags' put: { 'work' copy }");
  world_put_card (world, 1, "Diary new instVarNamed: 'items' put: { 'hush' copy }; yourself", 0);
  world_act (world, bare, NULL);
  return world;
}

static gint64
count_secrets (World *world)
{
  return run_sql (world->path, "SELECT count (*) FROM objects WHERE instr (body, x'68757368')");
}

static void
test_outlasts_history (void)
{
  g_autoptr (World) world = world_with_dropped_diary ();
  world_evaluate (world, world_card_object (world, 1), "mood := 5");
  world_act (world, NULL, NULL);
  world_close (world);
  run_sql (world->path, "DELETE FROM changes");
  world_reopen (world);
  g_assert_true (loam_store_sweep (world->store, NULL));
  world_reopen (world);

  g_autoptr (StRoot) card = st_root_new (world->vm, world_card_object (world, 1));
  world_load (world, full);
  world_evaluate (world, st_root_get (card), "Smalltalk at: #Seen put: { items. mood. Tags }");
  assert_prints (world, "Seen", "#(#('hush') 5 #('work'))");
}

static void
test_is_forgotten (void)
{
  g_autoptr (World) world = world_with_dropped_diary ();
  world_close (world);
  g_assert_cmpint (count_secrets (world), ==, 1);
  world_reopen (world);
  g_assert_true (loam_store_forget_card (world->store, 1, NULL));
  world_close (world);
  g_assert_cmpint (count_secrets (world), ==, 0);
  assert_sound (world->path);
}

void
add_dropped_tests (void)
{
  g_test_add_func ("/dropped/outlasts-history", test_outlasts_history);
  g_test_add_func ("/dropped/is-forgotten", test_is_forgotten);
}
