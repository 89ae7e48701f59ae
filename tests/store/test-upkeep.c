/* Sweeping, expiry, backups and forgetting. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "fixture.h"
#include "loam-backup.h"
#include "store/upkeep.h"

static void
run_upkeep (World *world)
{
  g_autoptr (GError) error = NULL;
  if (loam_store_needs_upkeep (world->store))
    loam_store_run_upkeep (world->store, &error);
  g_assert_no_error (error);
  g_assert_false (loam_store_needs_upkeep (world->store));
}

static void
test_ticks (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: 0; b: { 0 })");
  gint64 pages[2] = { 0 };
  set_clock (20000 * G_TIME_SPAN_DAY);
  for (guint i = 0; i < 4000; i++) {
    g_autoptr (LoamAction) tick = loam_action_new_automatic (1, "tick");
    world_turn (world, tick, "One b at: 1 put: nil. One a: One a + 1; b: { One a printString }",
                NULL);
    run_upkeep (world);
    if (i % 2000 == 1999)
      pages[i / 2000] = run_sql (world->path, "PRAGMA page_count");
  }
  g_assert_cmpint (pages[1], <=, pages[0] + 1);
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM actions"), ==, 2);
}

static void
test_swept_object_returns (void)
{
  g_autoptr (World) world = world_new ();
  world_turn (world, NULL, "Smalltalk at: #Held put: (1 to: 500) asOrderedCollection", NULL);
  g_autoptr (StRoot) list = st_root_new (world->vm, st_variable_get (world->vm, NULL, "Held"));
  guint64 id = st_object_id (st_root_get (list));
  world_turn (world, NULL, "Smalltalk removeKey: #Held", NULL);
  g_assert_true (loam_store_sweep (world->store, NULL));
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM chunks"), ==, 0);

  world_evaluate (world, st_root_get (list), "self add: 0. Smalltalk at: #Held put: self");
  world_turn (world, NULL, NULL, NULL);
  g_assert_cmpuint (st_object_id (st_root_get (list)), >, id);
  g_clear_pointer (&list, st_root_free);
  world_reopen (world);
  assert_prints (world, "Held size", "501");
}

#define FIRST_DAY (20000 * G_TIME_SPAN_DAY)

static void
use_for_days (World *world, guint n_days)
{
  for (guint i = 0; i < n_days; i++) {
    g_autoptr (LoamAction) use = loam_action_new (LOAM_ACTOR_USER, "Use");
    move_clock (G_TIME_SPAN_DAY);
    run_upkeep (world);
    loam_action_keep (use);
    world_turn (world, use, NULL, NULL);
  }
}

/* Uses the world on a day that is that far from the clock's, and then on the clock's own again. */
static void
visit (World *world, gint64 n_days)
{
  move_clock (n_days * G_TIME_SPAN_DAY);
  run_upkeep (world);
  move_clock (-n_days * G_TIME_SPAN_DAY);
  run_upkeep (world);
}

static gint64
oldest_entry (World *world)
{
  return run_sql (world->path, "SELECT ifnull (min (id), 0) FROM actions WHERE summary != 'Use'");
}

static void
test_expiry (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (FIRST_DAY);
  world_put_card (world, 1, "{ 'old' copy }", 0);
  world_commit_record (world, loam_record_new_removed (LOAM_RECORD_CARD, "1"));
  world_act (world, NULL, "Smalltalk at: #List put: { 'old' copy }");
  guint64 removal = world_act (world, NULL, "Smalltalk removeKey: #List");
  run_upkeep (world);
  use_for_days (world, 90);
  guint64 recent = world_act (world, NULL, "Smalltalk at: #Count put: 1");
  g_assert_true (loam_store_sweep (world->store, NULL));
  g_assert_cmpint (oldest_entry (world), ==, 1);
  gint64 n_objects = run_sql (world->path, "SELECT count (*) FROM objects");

  use_for_days (world, 1);
  g_auto (LoamUndo) undo = { 0 };
  g_assert_false (loam_history_undo (world->store, removal, FALSE, &undo, NULL));
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM objects"), <=, n_objects - 2);
  world_undo (world, recent);

  use_for_days (world, 91);
  g_assert_cmpint (oldest_entry (world), ==, 0);
  g_assert_cmpint (run_sql (world->path, "SELECT count (*) FROM days"), ==, 91);
  gint64 newest = run_sql (world->path, "SELECT max (id) FROM actions");
  world_reopen (world);
  g_assert_cmpuint (world_act (world, NULL, "Smalltalk at: #Count put: 2"), ==, newest + 1);
  g_assert_cmpuint (loam_store_new_card_id (world->store), ==, 2);
  assert_sound (world->path);
}

/* On the last day of an action, when one more day of use would be too many. */
static void
test_wrong_clocks (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (FIRST_DAY);
  world_act (world, NULL, "Smalltalk at: #Count put: 1");
  run_upkeep (world);
  use_for_days (world, 50);
  for (guint i = 0; i < 50; i++)
    visit (world, i % 2 ? 2000 : -2000 - (gint64) i);
  use_for_days (world, 40);
  visit (world, 1500);
  visit (world, -20090);
  g_assert_cmpint (oldest_entry (world), ==, 1);

  move_clock (365 * G_TIME_SPAN_DAY);
  run_upkeep (world);
  g_assert_true (loam_store_sweep (world->store, NULL));
  g_assert_cmpint (oldest_entry (world), ==, 1);
  use_for_days (world, 1);
  g_assert_cmpint (oldest_entry (world), ==, 0);
}

static void
test_late_undo (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (FIRST_DAY);
  world_act (world, box_class, NULL);
  world_put_card (world, 1, "Box new a: 'kept' copy", 0);
  gint64 creation = run_sql (world->path, "SELECT max (id) FROM actions");
  guint64 between = world_act (world, NULL, "Smalltalk at: #Count put: 1");
  run_upkeep (world);
  use_for_days (world, 89);
  world_undo (world, creation);
  use_for_days (world, 90);
  g_assert_cmpint (oldest_entry (world), ==, creation);

  g_auto (LoamUndo) redo = { 0 };
  g_assert_true (loam_history_redo (world->store, &redo, NULL));
  world_evaluate (world, world_card_object (world, 1), "Smalltalk at: #Seen put: self a");
  world_act (world, NULL, NULL);
  assert_prints (world, "Seen", "'kept'");
  world_undo (world, between);
  assert_sound (world->path);
}

/* A request that was still going when the next day's first action began. */
static void
test_overlap_at_expiry (void)
{
  g_autoptr (World) world = world_new ();
  g_autoptr (LoamAction) request = loam_action_new (LOAM_ACTOR_REQUEST, "Slow");
  set_clock (FIRST_DAY);
  world_act (world, NULL, "Smalltalk at: #Old put: 1");
  world_turn (world, request, "Smalltalk at: #One put: 1", NULL);
  run_upkeep (world);
  use_for_days (world, 1);
  world_act (world, NULL, "Smalltalk at: #Two put: 2");
  world_turn (world, request, "Smalltalk at: #Three put: 3", NULL);
  use_for_days (world, 90);
  g_assert_cmpint (oldest_entry (world), ==, loam_action_get_id (request));
  use_for_days (world, 1);
  g_assert_cmpint (oldest_entry (world), ==, 0);
}

static GPtrArray *
list_backups (World *world)
{
  return loam_backup_list_all (loam_store_get_world_id (world->store));
}

static guint
count_backups (World *world)
{
  g_autoptr (GPtrArray) paths = list_backups (world);
  return paths->len;
}

static void
assert_newest_backup (World *world, const char *date)
{
  g_autofree char *newest = loam_backup_find_newest (world->path);
  assert_contains (newest, date);
}

static void
test_backups_and_clocks (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (FIRST_DAY);
  use_for_days (world, 9);
  g_autoptr (GPtrArray) good = list_backups (world);
  for (guint i = 0; i < 10; i++)
    visit (world, i % 2 ? 2000 : -2000);
  g_assert_cmpuint (good->len, ==, 7);
  for (guint i = 0; i < good->len; i++)
    g_assert_true (g_file_test (good->pdata[i], G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_backups (world), ==, 12);
  assert_newest_backup (world, "2024-10-13");

  use_for_days (world, 7);
  g_assert_cmpuint (count_backups (world), ==, 7);
  assert_newest_backup (world, "2024-10-20");

  for (guint month = 0; month < 9; month++) {
    move_clock (29 * G_TIME_SPAN_DAY);
    use_for_days (world, 1);
  }
  g_assert_cmpuint (count_backups (world), ==, 7);
}

static void
test_absence (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (FIRST_DAY);
  guint64 mine = world_act (world, NULL, "Smalltalk at: #Mine put: 1; at: #Count put: 0");
  run_upkeep (world);
  use_for_days (world, 1);
  for (guint i = 0; i < 100; i++) {
    g_autoptr (LoamAction) run = loam_action_new (LOAM_ACTOR_ROUTINE, "Run");
    g_autoptr (LoamAction) tick = loam_action_new_automatic (1, "Tick");
    move_clock (G_TIME_SPAN_DAY);
    run_upkeep (world);
    world_turn (world, i % 2 ? run : tick, "Smalltalk at: #Count put: Count + 1", NULL);
  }
  g_assert_cmpint (oldest_entry (world), ==, mine);
  g_assert_cmpuint (count_backups (world), ==, 7 + 2);

  use_for_days (world, 89);
  g_assert_cmpint (oldest_entry (world), ==, mine);
  use_for_days (world, 2);
  g_assert_cmpint (oldest_entry (world), ==, 0);
  g_assert_cmpuint (count_backups (world), ==, 7);
}

/* Format 1 named its backups by the clock alone. */
static void
test_backup_from_the_future (void)
{
  g_autoptr (World) world = world_new ();
  move_clock (0);
  run_upkeep (world);
  g_autofree char *first = loam_backup_find_newest (world->path);
  g_autofree char *folder = g_path_get_dirname (first);
  g_autofree char *planted = g_strconcat (folder, "/2999-03-31T070000Z-",
                                          loam_store_get_world_id (world->store), ".loam", NULL);
  g_assert_no_errno (g_rename (first, planted));
  use_for_days (world, 1);
  assert_newest_backup (world, "/n000001-");
  g_assert_true (g_file_test (planted, G_FILE_TEST_EXISTS));
  use_for_days (world, 7);
  g_assert_false (g_file_test (planted, G_FILE_TEST_EXISTS));
}

static void
test_backups (void)
{
  g_autoptr (World) world = world_new ();
  set_clock (20000 * G_TIME_SPAN_DAY);
  for (guint half_days = 0; half_days < 20; half_days++, move_clock (12 * G_TIME_SPAN_HOUR)) {
    world_act (world, NULL, "Smalltalk at: #Count put: (Smalltalk at: #Count ifAbsent: [ 0 ]) + 1");
    run_upkeep (world);
  }
  g_autofree char *newest = loam_backup_find_newest (world->path);
  g_autofree char *folder = g_path_get_dirname (newest);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name (dir))
    count++;
  g_assert_cmpuint (count, ==, 7);
  g_assert_false (loam_backup_restore (world->path, newest, NULL, NULL));

  world_close (world);
  g_assert_no_errno (truncate (world->path, 2000));
  g_assert_no_errno (truncate (newest, 2000));
  g_autofree char *good = loam_backup_find_newest (world->path);
  g_autofree char *aside = NULL;
  g_assert_true (loam_backup_restore (world->path, good, &aside, NULL));
  g_autoptr (GBytes) damaged = read_bytes (aside);
  g_assert_cmpuint (g_bytes_get_size (damaged), ==, 2000);
  world_reopen (world);
  assert_prints (world, "Count", "17");
  world_undo (world, 0);
  assert_prints (world, "Count", "16");
}

static void
test_forget (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #Shared put: 'public' copy");
  world_put_card (world, 1, "Box new a: 'hush-1' copy; b: Shared", 0);
  world_put_card (world, 2, "Smalltalk at: #Other put: Box new", 0);
  world_evaluate (world, world_card_object (world, 1), "Other a: self");
  world_act (world, NULL, NULL);
  world_act (world, NULL, "Other a a: ((1 to: 300) collect: [ :i | 'hush-' , i printString ])");
  guint64 unrelated = world_act (world, NULL, "Other b: 5");
  for (guint i = 0; i < 2; i++) {
    LoamRecord *record = loam_record_new (i ? "timer" : LOAM_RECORD_REQUEST, i ? "1/tick" : "3");
    loam_record_set_text (record, "text", "hush-3");
    world_commit_record (world, record);
  }
  run_upkeep (world);
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "hush-"), ==, 1);

  g_assert_true (loam_store_forget_card (world->store, 1, NULL));
  g_assert_cmpuint (count_files_with (g_get_home_dir (), "hush-"), ==, 0);
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "hush-"), ==, 0);
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "public"), ==, 1);
  assert_prints (world, "{ Other a a. Other b. Shared }", "#(nil 5 'public')");
  world_undo (world, unrelated);
  world_reopen (world);
  assert_prints (world, "{ Other a a. Other b. Shared }", "#(nil nil 'public')");
  g_assert_true (world_card_object (world, 1) == ST_NONE);
  g_assert_false (loam_store_forget_card (world->store, 1, NULL));
  assert_sound (world->path);
  g_autofree char *backup = loam_backup_find_newest (world->path);
  g_assert_nonnull (backup);
}

static guint
count_backups_with (World *world, const char *text)
{
  g_autoptr (GPtrArray) paths = loam_backup_list_all (loam_store_get_world_id (world->store));
  guint count = 0;
  for (guint i = 0; i < paths->len; i++)
    count += count_files_with (paths->pdata[i], text);
  return count;
}

static void
forget_in_copy (gboolean has_tokens)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, NULL);
  world_put_card (world, 1, "Box new a: 'of-both' copy", 0);
  world_close (world);
  g_autofree char *path = new_test_path ("copy.loam");
  g_autoptr (GBytes) bytes = read_bytes (world->path);
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL));
  world_reopen (world);
  g_autoptr (World) copy = world_open (path, LOAM_STORE_WRITE, NULL);
  World *both[] = { world, copy };
  for (guint i = 0; i < 2; i++) {
    world_put_card (both[i], 2, i ? "Box new a: 'of-copy' copy" : "Box new a: 'of-first' copy", 0);
    world_close (both[i]);
    if (!has_tokens)
      run_sql (both[i]->path, "DELETE FROM meta WHERE key GLOB 'birth *'");
    world_reopen (both[i]);
    run_upkeep (both[i]);
  }

  g_assert_true (loam_store_forget_card (copy->store, 2, NULL));
  g_assert_cmpuint (count_backups_with (world, "of-copy"), ==, 0);
  g_assert_cmpuint (count_backups_with (world, "of-first"), ==, 1);
  g_assert_cmpuint (count_backups_with (world, "of-both"), ==, 2);
  g_assert_true (loam_store_forget_card (copy->store, 1, NULL));
  g_assert_cmpuint (count_backups_with (world, "of-both"), ==, 0);
}

static void
test_forget_in_copy (void)
{
  forget_in_copy (TRUE);
}

static void
test_forget_in_old_copy (void)
{
  forget_in_copy (FALSE);
}

static void
test_forget_in_stray_log (void)
{
  g_autoptr (World) world = world_new ();
  world_put_card (world, 1, "{ 'stray-text' copy }", 0);
  g_autofree char *path = g_strconcat (world->path, "-wal", NULL);
  loam_db_begin_bare (world->store->db, "Cannot write %s");
  g_assert_cmpint (loam_db_settle (world->store->db), ==, SQLITE_OK);
  loam_db_run_script (world->store->db, "INSERT INTO meta VALUES ('stray-text', 1);"
                                        "DELETE FROM meta WHERE key = 'stray-text'");
  g_autoptr (GBytes) log = read_bytes (path);
  g_assert_true (loam_db_end (world->store->db, NULL));
  world_close (world);
  world_reopen (world);
  world_put_card (world, 2, "{ 2 }", 0);
  world_close (world);
  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (log, NULL), g_bytes_get_size (log), NULL));

  world_reopen (world);
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "stray-text"), ==, 1);
  g_assert_true (loam_store_forget_card (world->store, 1, NULL));
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "stray-text"), ==, 0);
}

/* A copy of the sample of format 1, not yet opened. */
static World *
new_old_world (void)
{
  World *world = g_new0 (World, 1);
  world->path = copy_format_1 ();
  return world;
}

static gboolean
has_new_column (const char *path)
{
  return run_sql (path, "SELECT count (*) FROM pragma_table_info ('actions') WHERE name = 'card'")
         > 0;
}

static void
test_migration (void)
{
  g_autoptr (World) world = new_old_world ();
  g_autoptr (GBytes) before = read_bytes (world->path);
  World *reader = world_open (world->path, LOAM_STORE_READ, NULL);
  assert_prints (reader, "TheSample isNil", "false");
  world_free (reader);
  g_autoptr (GBytes) after = read_bytes (world->path);
  g_assert_true (g_bytes_equal (before, after));

  world_reopen (world);
  g_assert_cmpint (run_sql (world->path, "PRAGMA user_version"), ==, LOAM_FORMAT);
  g_autofree char *backup = loam_backup_find_newest (world->path);
  g_assert_cmpint (run_sql (backup, "PRAGMA user_version"), ==, 1);
  g_assert_false (has_new_column (backup));
  g_assert_true (has_new_column (world->path));

  set_clock (FIRST_DAY);
  for (guint day = 0; day < 9; day++, move_clock (G_TIME_SPAN_DAY))
    run_upkeep (world);
  g_assert_cmpuint (count_backups (world), ==, 8);
  g_assert_cmpuint (count_files_with (backup, "1.234,50"), ==, 1);

  /* Card 5 is the table that holds that amount. */
  g_assert_true (loam_store_forget_card (world->store, 5, NULL));
  g_assert_cmpuint (count_files_with (g_get_user_data_dir (), "1.234,50"), ==, 0);
}

static void
assert_not_migrated (World *world, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (world_open (world->path, LOAM_STORE_WRITE, &error));
  assert_contains (error->message, cause);
  g_assert_cmpint (run_sql (world->path, "PRAGMA user_version"), ==, 1);
  g_assert_false (has_new_column (world->path));
}

/* Not run_sql(), which would add checksums, for which format 1 has no room. */
static void
alter_format_1 (const char *path, const char *sql)
{
  sqlite3 *db;
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

static void
test_failed_migration (void)
{
  g_autoptr (World) world = new_old_world ();
  /* The migration makes this table last, and so fails after its other changes. */
  alter_format_1 (world->path, "CREATE TABLE days (id)");
  assert_not_migrated (world, "Cannot ");
  alter_format_1 (world->path, "DROP TABLE days");
  world_reopen (world);
  assert_prints (world, "TheSample isNil", "false");
}

static void
test_migration_without_backup (void)
{
  g_autoptr (World) world = new_old_world ();
  g_autoptr (GBytes) old = read_bytes (world->path);
  world_reopen (world);
  g_autofree char *backup = loam_backup_find_newest (world->path);
  g_autofree char *folder = g_path_get_dirname (backup);
  g_autofree char *obstacle =
      g_strconcat (folder, "/", loam_store_get_world_id (world->store), ".part", NULL);
  world_close (world);
  g_assert_true (g_file_set_contents (world->path, g_bytes_get_data (old, NULL),
                                      g_bytes_get_size (old), NULL));
  g_assert_no_errno (g_mkdir (obstacle, 0700));
  assert_not_migrated (world, "Cannot back up");
  g_assert_no_errno (g_rmdir (obstacle));
  world_reopen (world);
  assert_prints (world, "TheSample isNil", "false");
}

void
add_upkeep_tests (void)
{
  g_test_add_func ("/upkeep/ticks", test_ticks);
  g_test_add_func ("/upkeep/swept-object-returns", test_swept_object_returns);
  g_test_add_func ("/upkeep/expiry", test_expiry);
  g_test_add_func ("/upkeep/wrong-clocks", test_wrong_clocks);
  g_test_add_func ("/upkeep/absence", test_absence);
  g_test_add_func ("/upkeep/late-undo", test_late_undo);
  g_test_add_func ("/upkeep/overlap-at-expiry", test_overlap_at_expiry);
  g_test_add_func ("/upkeep/backups", test_backups);
  g_test_add_func ("/upkeep/backups-and-clocks", test_backups_and_clocks);
  g_test_add_func ("/upkeep/backup-from-the-future", test_backup_from_the_future);
  g_test_add_func ("/upkeep/forget", test_forget);
  g_test_add_func ("/upkeep/forget-in-copy", test_forget_in_copy);
  g_test_add_func ("/upkeep/forget-in-old-copy", test_forget_in_old_copy);
  g_test_add_func ("/upkeep/forget-in-stray-log", test_forget_in_stray_log);
  g_test_add_func ("/upkeep/migration", test_migration);
  g_test_add_func ("/upkeep/failed-migration", test_failed_migration);
  g_test_add_func ("/upkeep/migration-without-backup", test_migration_without_backup);
}
