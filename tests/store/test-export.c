/* Export and import. The sample world covers each kind of value. */
#include <glib/gstdio.h>

#include "fixture.h"

static char *export(World *world, const guint64 *cards, guint n_cards)
{
  char *folder = new_test_path ("export");
  g_autoptr (GError) error = NULL;
  loam_store_export (world->store, folder, cards, n_cards, &error);
  g_assert_no_error (error);
  return folder;
}

static char *
export_text (World *world)
{
  g_autofree char *folder = export(world, NULL, 0);
  return read_folder (folder);
}

static World *
world_with_cards (void)
{
  World *world = world_new ();
  world_act (world, box_class, NULL);
  world_act (world,
             "Class { #name : 'Crate', #superclass : 'Box' } Crate >> sum [ ^ Helper rate twice ]"
             "Class { #name : 'Helper', #superclass : 'Object' } Helper class >> rate [ ^ Rate ]"
             "Class { #name : 'Unused', #superclass : 'Object' }"
             "Integer >> twice [ ^ self * 2 ] Integer >> thrice [ ^ self * 3 ]"
             "Helper >> note [ ^ 'Unused, Secret and thrice are only words here' ]",
             "Smalltalk at: #Rate put: 21; at: #Secret put: 'private' copy");
  world_put_card (world, 1, "Smalltalk at: #First put: (Box new a: 'first' copy)", 10);
  world_put_card (world, 2, "Crate new a: First", 20);
  world_put_card (world, 3, "Unused new", 30);
  world_commit_record (world, loam_record_new ("timer", "2/tick"));
  world_commit_record (world, loam_record_new ("setting", "camera"));
  world_commit_record (world, loam_record_new (LOAM_RECORD_REQUEST, "1"));
  return world;
}

static void
test_selection (void)
{
  g_autoptr (World) world = world_with_cards ();
  g_autofree char *folder = export(world, &(guint64){ 2 }, 1);
  g_autoptr (World) other = world_new ();
  world_put_card (other, 1, "'mine' copy", 0);
  world_import (other, folder);
  world_reopen (other);

  g_assert_true (world_evaluate (other, world_card_object (other, 3), "self sum") == st_int (42));
  StValue held = world_evaluate (other, world_card_object (other, 3), "self a");
  g_assert_true (held == world_card_object (other, 2));
  g_autoptr (LoamRecord) timer = loam_store_read_record (other->store, "timer", "3/tick", NULL);
  g_assert_nonnull (timer);
  assert_prints (other, "#(Unused Secret First) select: [ :name | Smalltalk includesKey: name ]",
                 "#()");
  assert_prints (other, "1 respondsTo: #thrice", "false");
}

static void
test_is_one_action (void)
{
  g_autoptr (World) world = world_with_cards ();
  g_autofree char *folder = export(world, NULL, 0);
  g_autoptr (World) other = world_new ();
  world_put_card (other, 1, "'mine' copy", 0);
  g_autofree char *before = export_text (other);
  world_import (other, folder);
  assert_prints (other, "First a", "'first'");
  world_undo (other, 0);
  g_autofree char *after = export_text (other);
  g_assert_cmpstr (after, ==, before);
  world_reopen (other);
  world_redo (other);
  assert_prints (other, "{ First a. Crate new sum }", "#('first' 42)");
}

static void
assert_import_fails (World *world, const char *folder, LoamStoreError code, const char *part)
{
  g_autofree char *before = export_text (world);
  gint64 rows = run_sql (world->path, "SELECT count (*) FROM objects");
  g_autoptr (GError) error = NULL;
  g_assert_null (loam_store_import (world->store, folder, NULL, &error));
  assert_contains (error->message, part);
  g_assert_error (error, LOAM_STORE_ERROR, (int) code);
  g_assert_true (st_write_log_is_empty (world->vm));
  g_assert_null (st_vm_find_class (world->vm, "Crate"));
  g_autofree char *after = export_text (world);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM objects"), ==, rows);
}

static void
test_clashes (void)
{
  static const char *const cases[][4] = {
    { "Class { #name : 'Helper', #superclass : 'Object' }", NULL,
      "{ Helper respondsTo: #rate. Helper2 rate. Crate new sum }", "#(false 21 42)" },
    { "Class { #name : 'Box', #superclass : 'Object' }", NULL,
      "{ First class name. Crate superclass name. First a }", "#(#Box2 #Box2 'first')" },
    { NULL, "Smalltalk at: #Rate put: 1", "{ Rate. Rate2. Crate new sum }", "#(1 21 42)" },
    { box_class, NULL, "{ First class == Box. Smalltalk includesKey: #Box2 }", "#(true false)" },
  };
  g_autoptr (World) world = world_with_cards ();
  g_autofree char *folder = export(world, NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (World) other = world_new ();
    world_act (other, cases[i][0], cases[i][1]);
    world_import (other, folder);
    world_reopen (other);
    assert_prints (other, cases[i][2], cases[i][3]);
  }

  g_autoptr (World) other = world_new ();
  world_act (other, "Integer >> twice [ ^ 2 ]", NULL);
  assert_import_fails (other, folder, LOAM_STORE_ERROR_CONFLICT,
                       "a different method named Integer>>twice");
}

static void
test_malformed (void)
{
  static const char *const cases[][4] = {
    { "objects.json", "\"id\": 2,", "\"id\": 2",
      "objects.json: line 5, column 3: expected ',' or" },
    { "objects.json", "{\"ref\": 2}", "{\"ref\": 99}", "line 13, column 9: there is no object" },
    { "objects.json", "\"Crate\"", "\"Crete\"", "there is no class named Crete" },
    { "objects.json", "\"Crate\"", "\"Array\"", "not of the kind" },
    { "objects.json", "\"id\": 4", "\"id\": 2", "a second object" },
    { "objects.json", "\"first\"", "\"fir\xFFst\"", "UTF-8" },
    { "world.json", "\"loamExport\": 1", "\"loamExport\": 3", "Update Loam" },
    { "world.json", "\"key\": \"1\"", "\"key\": \"one\"", "cannot be card/one" },
    { "world.json", "Box.class.st", "Bag.class.st", "src/World/Bag.class.st is missing" },
    { "src/World/Crate.class.st", "rate twice", "rate +", "Crate.class.st: line " },
  };
  g_autoptr (World) world = world_with_cards ();
  g_autoptr (World) other = world_new ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *folder = export(world, NULL, 0);
    g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
    g_autoptr (GBytes) bytes = read_bytes (path);
    g_autoptr (GString) text = g_string_new (g_bytes_get_data (bytes, NULL));
    g_assert_cmpuint (g_string_replace (text, cases[i][1], cases[i][2], 1), ==, 1);
    g_file_set_contents (path, text->str, text->len, NULL);
    assert_import_fails (other, folder, LOAM_STORE_ERROR_INVALID, cases[i][3]);
  }
  assert_import_fails (other, g_get_home_dir (), LOAM_STORE_ERROR_INVALID, "not an export");

  g_autofree char *folder = export(world, NULL, 0);
  world_import (other, folder);
  g_autofree char *ours = export_text (world);
  g_autofree char *theirs = export_text (other);
  g_assert_cmpstr (theirs, ==, ours);
}

static void
test_folder (void)
{
  g_autoptr (World) world = world_with_cards ();
  g_autofree char *folder = export(world, NULL, 0);
  g_autofree char *notes = g_build_filename (folder, "src", "World", "notes.txt", NULL);
  g_file_set_contents (notes, "mine", -1, NULL);
  world_act (world, NULL, "Helper removeFromSystem");
  g_assert_true (loam_store_export (world->store, folder, NULL, 0, NULL));
  g_autofree char *text = read_folder (folder);
  assert_contains (text, "notes.txt");
  g_assert_null (strstr (text, "Helper.class.st"));

  g_autofree char *stranger = new_test_path ("objects.json");
  g_autofree char *other_folder = g_path_get_dirname (stranger);
  g_file_set_contents (stranger, "mine", -1, NULL);
  g_assert_false (loam_store_export (world->store, other_folder, NULL, 0, NULL));
  g_autofree char *untouched = read_folder (other_folder);
  g_assert_cmpstr (untouched, ==, "== objects.json\nmine");
}

static void
test_awkward_source (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, "\"Say \"\"hi\"\".\" Class { #name : 'Odd', #superclass : 'Object' }",
             "Odd compile: '\"first\" at:  \"second\" i put:j^i+j' classified: 'it''s \\'."
             "Odd compile: '<=>x^$]'. Odd compile: 'empty'. Odd compile: 'blank ^ $ '. Odd "
             "compile: 'ñu ^ '']'''");
  g_autofree char *folder = export(world, NULL, 0);
  g_autoptr (World) other = world_new ();
  world_import (other, folder);
  assert_prints (other, "{ Odd new at: 1 put: 2. Odd new empty <=> 1. Odd new ñu. Odd comment }",
                 "#(3 $] ']' 'Say \"hi\".')");
  assert_prints (other, "Odd new blank value", "32");
  g_autofree char *ours = read_folder (folder);
  g_autofree char *theirs = export_text (other);
  g_assert_cmpstr (theirs, ==, ours);
}

void
add_export_tests (void)
{
  g_test_add_func ("/export/selection", test_selection);
  g_test_add_func ("/export/is-one-action", test_is_one_action);
  g_test_add_func ("/export/clashes", test_clashes);
  g_test_add_func ("/export/malformed", test_malformed);
  g_test_add_func ("/export/folder", test_folder);
  g_test_add_func ("/export/awkward-source", test_awkward_source);
}
