/* What other programs do to a world's file: copying, renaming, replacing and deleting it. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "fixture.h"
#include "loam-backup.h"
#include "loam-sandbox.h"
#include "store/seal.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static void
add_entries (World *world, guint count)
{
  for (guint i = 0; i < count; i++)
    world_act (world, NULL, "List add: 'entry ' , List size printString");
}

static World *
world_with_entries (guint count)
{
  World *world = world_new ();
  world_act (world, NULL, "Smalltalk at: #List put: OrderedCollection new");
  add_entries (world, count);
  return world;
}

static World *
open_writer (const char *path)
{
  g_autoptr (GError) error = NULL;
  World *world = world_open (path, LOAM_STORE_WRITE, &error);
  g_assert_no_error (error);
  return world;
}

static int
count_entries (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (World) world = world_open (path, LOAM_STORE_READ, &error);
  g_assert_no_error (error);
  assert_sound (path);
  return st_int_value (world_evaluate (world, ST_NONE, "(Smalltalk at: #List ifAbsent: #()) size"));
}

static char *
beside (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path);
  return g_build_filename (folder, name, NULL);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
assert_folder_holds (const char *path, const char *expected)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir));)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  g_autofree char *all = g_strjoinv (", ", (char **) names->pdata);
  g_assert_cmpstr (all, ==, expected);
}

/* As cp does, or as a sync client does. */
static void
put_bytes (const char *path, GBytes *bytes, gboolean in_place)
{
  g_assert_true (g_file_set_contents_full (
      path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
      in_place ? G_FILE_SET_CONTENTS_NONE : G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

static void
copy (const char *from, const char *to, gboolean in_place)
{
  g_autoptr (GBytes) bytes = read_bytes (from);
  put_bytes (to, bytes, in_place);
}

static void
assert_news (World *world, LoamFileEvent event, const char *name)
{
  g_autoptr (LoamFileNews) news = loam_store_take_file_news (world->store);
  g_assert_nonnull (news);
  g_assert_cmpint (news->event, ==, event);
  assert_contains (news->text, name);
  g_assert_true (g_str_has_suffix (news->path, name));
  g_assert_cmpstr (loam_store_get_path (world->store), ==, news->path);
  g_assert_null (loam_store_take_file_news (world->store));
}

/* Runs the work in a process that is killed as soon as it is done, with the world still open. */
static void
work_and_die (const char *path, guint count, const char *new_path)
{
  int status;
  pid_t worker = fork ();
  if (worker == 0) {
    add_entries (open_writer (path), count);
    if (new_path)
      g_rename (path, new_path);
    raise (SIGKILL);
  }
  waitpid (worker, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

/* ---- Copies ---- */

/* The writes never pause, and a reader is open all the while. */
static void
test_copy (void)
{
  g_autoptr (World) world = world_with_entries (1);
  g_autoptr (World) reader = world_open (world->path, LOAM_STORE_READ, NULL);
  g_autofree char *twin = new_test_path ("copy.loam");
  add_entries (world, 39);
  gint64 until = g_get_monotonic_time () + PATIENCE;
  for (int count = 0; count != 40; g_usleep (20000)) {
    g_assert_cmpint (g_get_monotonic_time (), <, until);
    world_turn (world, NULL, "Smalltalk at: #Tick put: Object new", NULL);
    g_autoptr (GBytes) first = read_bytes (world->path);
    g_autoptr (GBytes) second = read_bytes (world->path);
    put_bytes (twin, first, TRUE);
    g_autoptr (GPtrArray) faults = loam_store_check (twin, NULL);
    if (faults && faults->len == 0 && g_bytes_equal (first, second))
      count = count_entries (twin);
  }
  assert_prints (reader, "List size", "1");
}

/* The start of the copy is from before a checkpoint, and the rest from after it. */
static void
test_torn_copy (void)
{
  g_autoptr (World) world = world_with_entries (40);
  world_act (world, NULL, "Smalltalk at: #Last put: 1");
  world_reopen (world);
  g_autoptr (GBytes) before = read_bytes (world->path);
  world_turn (world, NULL, "Smalltalk at: #Last put: 2", NULL);
  world_close (world);
  gsize size;
  g_autofree char *bytes = g_bytes_unref_to_data (read_bytes (world->path), &size);
  memcpy (bytes, g_bytes_get_data (before, NULL), LOAM_PAGE_SIZE);
  g_file_set_contents (world->path, bytes, size, NULL);

  g_autoptr (GError) error = NULL;
  g_assert_null (world_open (world->path, LOAM_STORE_READ, &error));
  assert_contains (error->message, "copied in the middle of a save");
}

/* ---- Renaming ---- */

static void
test_rename (void)
{
  g_autoptr (World) world = world_with_entries (40);
  g_autofree char *renamed = beside (world->path, "renamed.loam");
  g_autofree char *moved = new_test_path ("moved.loam");
  g_assert_true (loam_store_run_upkeep (world->store, NULL));
  add_entries (world, 1);
  g_assert_no_errno (g_rename (world->path, renamed));
  g_assert_cmpint (count_entries (renamed), >=, 40);
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_MOVED, "renamed.loam");
  g_assert_cmpint (count_entries (renamed), ==, 42);
  assert_folder_holds (renamed, "renamed.loam, renamed.loam-shm, renamed.loam-wal");
  g_autofree char *backup = loam_backup_find_newest (renamed);
  g_assert_nonnull (backup);

  /* Closing is the first that it hears of this one. */
  g_assert_no_errno (g_rename (renamed, moved));
  world_close (world);
  assert_folder_holds (renamed, "");
  assert_folder_holds (moved, "moved.loam");
  g_assert_cmpint (count_entries (moved), ==, 42);
}

static void
test_rename_folder (void)
{
  g_autoptr (World) world = world_with_entries (40);
  world_reopen (world);
  g_autofree char *folder = g_path_get_dirname (world->path);
  g_autofree char *renamed = g_strconcat (folder, "-renamed", NULL);
  g_autofree char *path = g_build_filename (renamed, "test.loam", NULL);
  g_assert_no_errno (g_rename (folder, renamed));
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_MOVED, "-renamed/test.loam");
  world_close (world);
  assert_folder_holds (path, "test.loam");
  g_assert_cmpint (count_entries (path), ==, 41);
}

static void
test_rename_and_kill (void)
{
  g_autoptr (World) world = world_with_entries (1);
  g_autofree char *moved = new_test_path ("moved.loam");
  world_close (world);
  if (setxattr (world->path, "user.test", "", 0, 0) != 0) {
    g_test_skip ("This file system has no extended attributes.");
    return;
  }
  work_and_die (world->path, 39, moved);
  g_assert_cmpint (count_entries (moved), ==, 40);
  world_free (open_writer (moved));
  assert_folder_holds (world->path, "");
  assert_folder_holds (moved, "moved.loam");
  g_assert_cmpint (count_entries (moved), ==, 40);
}

/* ---- Replacing and deleting ---- */

static void
test_replace (gconstpointer in_place)
{
  g_autoptr (World) world = world_with_entries (30);
  g_autofree char *other_path = new_test_path ("test.loam");
  g_autofree char *kept = beside (world->path, "test (conflict).loam");
  world_reopen (world);
  copy (world->path, other_path, FALSE);
  g_autoptr (World) other = open_writer (other_path);
  add_entries (other, 3);
  world_close (other);

  add_entries (world, 10);
  copy (other_path, world->path, in_place != NULL);
  g_assert_cmpint (count_entries (world->path), ==, 33);
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_REPLACED, "test (conflict).loam");
  world_undo (world, 0);
  world_undo (world, 0);
  world_close (world);

  g_autoptr (GBytes) theirs = read_bytes (other_path);
  g_autoptr (GBytes) in_its_place = read_bytes (world->path);
  g_assert_true (g_bytes_equal (theirs, in_its_place));
  assert_folder_holds (kept, "test (conflict).loam, test.loam");
  g_assert_cmpint (count_entries (kept), ==, 39);
}

static void
test_replace_with_older (void)
{
  g_autoptr (World) world = world_with_entries (1);
  world_reopen (world);
  g_autoptr (GBytes) older = read_bytes (world->path);
  add_entries (world, 1);
  world_reopen (world);
  put_bytes (world->path, older, FALSE);
  assert_news (world, LOAM_FILE_REPLACED, "test (conflict).loam");
  g_assert_cmpint (count_entries (loam_store_get_path (world->store)), ==, 2);
  g_assert_cmpint (count_entries (world->path), ==, 1);
}

static void
test_replace_with_same (void)
{
  g_autoptr (World) world = world_with_entries (1);
  world_reopen (world);
  for (gboolean in_place = FALSE; in_place <= TRUE; in_place++) {
    copy (world->path, world->path, in_place);
    g_assert_null (loam_store_take_file_news (world->store));
  }
  add_entries (world, 1);
  world_close (world);
  assert_folder_holds (world->path, "test.loam");
  g_assert_cmpint (count_entries (world->path), ==, 2);
}

static void
test_delete (void)
{
  g_autoptr (World) world = world_with_entries (40);
  g_autofree char *trash = new_test_path ("Trash/files");
  g_autofree char *trashed = g_build_filename (trash, "test.loam", NULL);
  g_assert_no_errno (g_unlink (world->path));
  assert_news (world, LOAM_FILE_DELETED, "test (recovered).loam");

  g_mkdir_with_parents (trash, 0700);
  g_assert_no_errno (g_rename (loam_store_get_path (world->store), trashed));
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_DELETED, "(recovered).loam");

  g_autofree char *folder = g_path_get_dirname (world->path);
  remove_folder (folder);
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_DELETED, "(recovered).loam");
  g_autofree char *kept = g_strdup (loam_store_get_path (world->store));
  world_close (world);
  g_assert_true (g_str_has_prefix (kept, g_get_user_data_dir ()));
  g_assert_cmpint (count_entries (kept), ==, 42);
  g_unlink (kept);
}

static void
test_nowhere_to_go (void)
{
  g_autoptr (World) world = world_with_entries (40);
  g_autofree char *folder = g_path_get_dirname (world->path);
  g_autofree char *own = loam_worlds_folder ();
  g_autofree char *parent = g_path_get_dirname (own);
  g_autoptr (GError) error = NULL;
  g_mkdir_with_parents (parent, 0700);
  remove_folder (own);
  g_file_set_contents (own, "", 0, NULL);
  remove_folder (folder);
  assert_news (world, LOAM_FILE_LOST, "test.loam");
  g_assert_false (world_turn (world, NULL, "List add: 0", &error));
  assert_contains (error->message, "replaced or deleted");

  g_unlink (own);
  g_mkdir (folder, 0700);
  add_entries (world, 1);
  assert_news (world, LOAM_FILE_DELETED, "test (recovered).loam");
  g_assert_cmpint (count_entries (loam_store_get_path (world->store)), ==, 41);
}

static void
test_delete_log (void)
{
  static const char *const names[] = { "test.loam-wal", "test.loam-shm" };
  g_autoptr (World) world = world_with_entries (1);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = beside (world->path, names[i]);
    g_assert_no_errno (g_unlink (path));
    add_entries (world, 1);
    g_assert_cmpint (count_entries (world->path), ==, 2 + i);
  }
}

/* ---- Two machines ---- */

/* The first machine leaves its Loam open, and the second has two turns before the first hears. */
static void
test_taking_turns (gconstpointer in_place)
{
  g_autoptr (World) here = world_with_entries (1);
  g_autofree char *there = new_test_path ("test.loam");
  for (int count = 1; count < 7; count += 3) {
    world_reopen (here);
    copy (here->path, there, in_place != NULL);
    for (guint i = 0; i < 2; i++) {
      g_autoptr (World) other = open_writer (there);
      add_entries (other, 1);
    }
    copy (there, here->path, in_place != NULL);
    g_assert_false (world_turn (here, NULL, "List add: 0", NULL));
    assert_news (here, LOAM_FILE_SUPERSEDED, "test.loam");
    world_reopen (here);
    add_entries (here, 1);
  }
  world_close (here);
  assert_folder_holds (here->path, "test.loam");
  g_assert_cmpint (count_entries (here->path), ==, 7);
}

/* Showing what arrived must not make a version that the other machine's next one conflicts with. */
static void
test_only_watching (void)
{
  g_autoptr (World) here = world_with_entries (1);
  g_autofree char *there = new_test_path ("test.loam");
  world_close (here);
  copy (here->path, there, FALSE);
  for (guint i = 0; i < 2; i++) {
    world_reopen (here);
    loam_store_hold_back (here->store);
    g_autoptr (GPtrArray) records = loam_record_array_new ();
    g_ptr_array_add (records, loam_record_new (LOAM_RECORD_SETTING, LOAM_SETTING_CAMERA));
    loam_record_set_text (records->pdata[0], "zoom", "2");
    g_assert_true (loam_store_commit (here->store, NULL, records, NULL));
    g_assert_true (loam_store_run_upkeep (here->store, NULL));
    if (i == 0) {
      g_autoptr (World) other = open_writer (there);
      add_entries (other, 1);
      world_close (other);
      copy (there, here->path, FALSE);
      assert_news (here, LOAM_FILE_SUPERSEDED, "test.loam");
    }
  }
  world_reopen (here);
  g_autoptr (GBytes) ours = read_bytes (here->path);
  g_autoptr (GBytes) theirs = read_bytes (there);
  g_assert_true (g_bytes_equal (ours, theirs));

  loam_store_hold_back (here->store);
  world_turn (here, NULL, "List add: 0", NULL);
  world_close (here);
  assert_folder_holds (here->path, "test.loam");
  g_assert_cmpint (count_entries (here->path), ==, 3);
}

static void
test_typing_meanwhile (void)
{
  g_autoptr (World) here = world_with_entries (1);
  g_autofree char *there = new_test_path ("test.loam");
  world_reopen (here);
  copy (here->path, there, FALSE);
  g_autoptr (World) other = open_writer (there);
  add_entries (other, 2);
  world_close (other);
  copy (there, here->path, TRUE);
  assert_news (here, LOAM_FILE_SUPERSEDED, "test.loam");

  add_entries (here, 1);
  assert_news (here, LOAM_FILE_REPLACED, "test (conflict).loam");
  g_assert_cmpint (count_entries (loam_store_get_path (here->store)), ==, 2);
  g_assert_cmpint (count_entries (here->path), ==, 3);
}

/* A log from a crash arrives, or is still there, after the file has gone on without it. */
static void
test_stale_log (void)
{
  g_autoptr (World) world = world_with_entries (1);
  g_autofree char *log_path = beside (world->path, "test.loam-wal");
  g_autofree char *index_path = beside (world->path, "test.loam-shm");
  g_autofree char *there = new_test_path ("test.loam");
  world_close (world);
  copy (world->path, there, FALSE);
  work_and_die (world->path, 20, NULL);
  g_autoptr (GBytes) log = read_bytes (log_path);
  g_autoptr (GBytes) index = read_bytes (index_path);
  g_autoptr (GBytes) start = g_bytes_new_from_bytes (log, 0, g_bytes_get_size (log) / 2);

  /* Part of the log must not take back what the whole of it has brought. */
  world_free (open_writer (world->path));
  put_bytes (log_path, start, FALSE);
  g_assert_cmpint (count_entries (world->path), ==, 21);

  g_autoptr (World) other = open_writer (there);
  add_entries (other, 2);
  world_close (other);
  copy (there, world->path, FALSE);
  put_bytes (log_path, log, FALSE);
  put_bytes (index_path, index, FALSE);
  g_assert_cmpint (count_entries (world->path), ==, 3);
  world_reopen (world);
  add_entries (world, 1);
  world_close (world);
  assert_folder_holds (world->path, "test.loam");
  g_assert_cmpint (count_entries (world->path), ==, 4);
}

/* ---- Other programs ---- */

static void
run_sql_elsewhere (const char *path, const char *sql, int expected)
{
  int status;
  pid_t other = fork ();
  if (other == 0) {
    sqlite3 *db;
    sqlite3_open (path, &db);
    status = sqlite3_exec (db, sql, NULL, NULL, NULL);
    sqlite3_close (db);
    _exit (status);
  }
  waitpid (other, &status, 0);
  g_assert_cmpint (WEXITSTATUS (status), ==, expected);
}

/* A file chooser opens and closes each file to learn its type. Were the locks gone then, the other
 * program would think itself the last, and delete the log that the next change goes into. */
static void
test_file_chooser (void)
{
  static const char *const names[] = { "test.loam", "test.loam-wal", "test.loam-shm" };
  g_autoptr (World) world = world_with_entries (1);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = beside (world->path, names[i]);
    g_bytes_unref (read_bytes (path));
  }
  run_sql_elsewhere (world->path, "SELECT * FROM actions", SQLITE_OK);
  run_sql_elsewhere (world->path, "DELETE FROM actions", SQLITE_BUSY);
  assert_folder_holds (world->path, "test.loam, test.loam-shm, test.loam-wal");
  add_entries (world, 1);
  g_assert_cmpint (count_entries (world->path), ==, 2);
}

/* SQLite by itself moves a crashed log into the file, and its copies have no stamp or no seals. */
static void
test_plain_sqlite (void)
{
  g_autoptr (World) world = world_with_entries (1);
  g_autofree char *twin = new_test_path ("copy.loam");
  g_autofree char *sql = g_strdup_printf ("VACUUM INTO '%s'", twin);
  world_close (world);
  work_and_die (world->path, 39, NULL);
  run_sql_elsewhere (world->path, sql, SQLITE_OK);
  assert_folder_holds (world->path, "test.loam");

  const char *paths[] = { world->path, twin };
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_assert_cmpint (count_entries (paths[i]), ==, 40);
    work_and_die (paths[i], 1, NULL);
    world_free (open_writer (paths[i]));
    g_assert_cmpint (count_entries (paths[i]), ==, 41);
    g_autoptr (GBytes) bytes = read_bytes (paths[i]);
    g_assert_true (loam_seal_is_expected (g_bytes_get_data (bytes, NULL)));
  }
}

static void
test_file_systems (void)
{
  static const char mounts[] = "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n"
                               "2 1 0:40 / /home/ann/far\\040away rw - fuse.sshfs ann@far: rw\n"
                               "3 1 0:41 / /srv rw shared:3 - nfs4 far:/srv rw\n"
                               "4 3 8:2 / /srv/disk rw - fuseblk /dev/sdb1 rw\n"
                               "5 1 0:42 / /home/ann/vault rw - fuse.gocryptfs vault rw\n";
  static const char *const cases[][2] = {
    { "/home/ann/a.loam", NULL },       { "/home/ann/far away/a.loam", "fuse.sshfs" },
    { "/srv/a.loam", "nfs4" },          { "/srv/disk/a.loam", NULL },
    { "/home/ann/vault/a.loam", NULL },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *type = loam_find_remote_file_system_by_mounts (cases[i][0], mounts);
    g_assert_cmpstr (type, ==, cases[i][1]);
  }
}

void
add_keeper_tests (void)
{
  g_test_add_func ("/keeper/copy", test_copy);
  g_test_add_func ("/keeper/torn-copy", test_torn_copy);
  g_test_add_func ("/keeper/rename", test_rename);
  g_test_add_func ("/keeper/rename-folder", test_rename_folder);
  g_test_add_func ("/keeper/rename-and-kill", test_rename_and_kill);
  g_test_add_data_func ("/keeper/replace", NULL, test_replace);
  g_test_add_data_func ("/keeper/overwrite", "in place", test_replace);
  g_test_add_func ("/keeper/replace-with-older", test_replace_with_older);
  g_test_add_func ("/keeper/replace-with-same", test_replace_with_same);
  g_test_add_func ("/keeper/delete", test_delete);
  g_test_add_func ("/keeper/nowhere-to-go", test_nowhere_to_go);
  g_test_add_func ("/keeper/delete-log", test_delete_log);
  g_test_add_data_func ("/keeper/taking-turns", NULL, test_taking_turns);
  g_test_add_data_func ("/keeper/taking-turns-in-place", "in place", test_taking_turns);
  g_test_add_func ("/keeper/only-watching", test_only_watching);
  g_test_add_func ("/keeper/typing-meanwhile", test_typing_meanwhile);
  g_test_add_func ("/keeper/stale-log", test_stale_log);
  g_test_add_func ("/keeper/file-chooser", test_file_chooser);
  g_test_add_func ("/keeper/plain-sqlite", test_plain_sqlite);
  g_test_add_func ("/keeper/file-systems", test_file_systems);
}
