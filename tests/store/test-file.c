/* Files that are refused, and sharing one between a writer and readers. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "fixture.h"

static char *
make_world (void)
{
  g_autoptr (World) world = world_new ();
  world_act (world, box_class, "Smalltalk at: #One put: (Box new a: (1 to: 2000) asArray)");
  return g_strdup (world->path);
}

static guint
count_neighbours (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name (dir))
    count++;
  return count - 1;
}

static void
assert_refused (const char *path, LoamStoreError code, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  guint neighbours = count_neighbours (path);
  g_autoptr (GError) error = NULL;
  g_assert_null (world_open (path, LOAM_STORE_WRITE, &error));
  g_assert_error (error, LOAM_STORE_ERROR, (int) code);
  assert_contains (error->message, "Cannot open test.loam: ");
  assert_contains (error->message, cause);

  g_autoptr (GBytes) after = read_bytes (path);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (count_neighbours (path), ==, neighbours);
}

static void
test_truncated (void)
{
  static const int lengths[] = { 8192, 5000, 1024, 100, 50, 3 };
  g_autofree char *path = make_world ();
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_assert_no_errno (truncate (path, lengths[i]));
    assert_refused (path, LOAM_STORE_ERROR_DAMAGED, "truncated");
  }
  g_assert_no_errno (truncate (path, 0));
  assert_refused (path, LOAM_STORE_ERROR_DAMAGED, "empty");
}

static void
test_foreign (void)
{
  g_autofree char *path = new_test_path ("test.loam");
  run_sql (path, "CREATE TABLE meta (key, value)");
  assert_refused (path, LOAM_STORE_ERROR_FOREIGN, "not a Loam world");
  g_file_set_contents (path, "Dear diary", -1, NULL);
  assert_refused (path, LOAM_STORE_ERROR_FOREIGN, "not a Loam world");
}

static void
test_newer (void)
{
  g_autofree char *path = make_world ();
  run_sql (path, "PRAGMA user_version = 3");
  assert_refused (path, LOAM_STORE_ERROR_NEWER, "format 3; this one reads up to 2");
}

static void
test_read_only (void)
{
  g_autofree char *path = make_world ();
  g_chmod (path, 0444);
  assert_refused (path, LOAM_STORE_ERROR_READ_ONLY, "read-only");
  g_autoptr (World) reader = world_open (path, LOAM_STORE_READ, NULL);
  assert_prints (reader, "One a size", "2000");
  g_assert_cmpuint (count_neighbours (path), ==, 0);
}

static void
test_damaged (void)
{
  static const char *const damages[] = {
    "DELETE FROM objects WHERE id = 2",   "DELETE FROM chunks WHERE id = 3",
    "UPDATE objects SET body = x'00ff'",  "UPDATE chunks SET body = x'000100' WHERE id = 3",
    "UPDATE shapes SET kind = 'nothing'", "DROP TABLE changes",
  };
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autofree char *path = make_world ();
    run_sql (path, damages[i]);
    assert_refused (path, LOAM_STORE_ERROR_DAMAGED, "damaged");
    g_autoptr (GPtrArray) faults = loam_store_check (path, NULL);
    g_assert_true (!faults || faults->len > 0);
  }
}

static void
test_damaged_page (void)
{
  g_autofree char *path = make_world ();
  gint64 page = run_sql (path, "SELECT rootpage FROM sqlite_schema WHERE name = 'edits'");
  gint64 page_size = run_sql (path, "PRAGMA page_size");
  gsize size;
  g_autofree char *bytes = g_bytes_unref_to_data (read_bytes (path), &size);
  memset (bytes + (page - 1) * page_size, 0xAA, page_size);
  g_file_set_contents (path, bytes, size, NULL);
  assert_refused (path, LOAM_STORE_ERROR_DAMAGED, "damaged");
}

static void
test_one_writer (void)
{
  g_autoptr (World) writer = world_new ();
  world_act (writer, NULL, "Smalltalk at: #Count put: 1");
  assert_refused (writer->path, LOAM_STORE_ERROR_IN_USE, "in use");

  g_autoptr (World) reader = world_open (writer->path, LOAM_STORE_READ, NULL);
  world_put_card (writer, 1, "Smalltalk at: #Count put: 2", 0);
  assert_prints (reader, "Count", "1");
  g_assert_true (world_card_object (reader, 1) == ST_NONE);
  g_assert_cmpuint (world_act (reader, NULL, "Smalltalk at: #Count put: 3"), ==, 0);
  world_close (reader);

  assert_refused (writer->path, LOAM_STORE_ERROR_IN_USE, "in use");
  world_reopen (writer);
  assert_prints (writer, "Count", "2");
}

static void
test_reading_leaves_nothing (void)
{
  g_autofree char *path = make_world ();
  g_autoptr (GBytes) before = read_bytes (path);
  world_free (world_open (path, LOAM_STORE_READ, NULL));
  assert_sound (path);
  g_autoptr (GBytes) after = read_bytes (path);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (count_neighbours (path), ==, 0);

  g_autofree char *absent = new_test_path ("absent.loam");
  g_autoptr (GError) error = NULL;
  g_assert_null (world_open (absent, LOAM_STORE_READ, &error));
  g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND);
  g_assert_false (g_file_test (absent, G_FILE_TEST_EXISTS));
}

static void
test_odd_name (void)
{
  g_autofree char *path = new_test_path ("new folder/día?mode=ro#100%.loam");
  g_autoptr (World) world = world_open (path, LOAM_STORE_WRITE, NULL);
  g_assert_true (loam_store_is_new (world->store));
  world_act (world, NULL, "Smalltalk at: #Count put: 1");
  g_assert_true (loam_store_run_upkeep (world->store, NULL));
  world_reopen (world);
  g_assert_false (loam_store_is_new (world->store));
  assert_prints (world, "Count", "1");
}

void
add_file_tests (void)
{
  g_test_add_func ("/file/truncated", test_truncated);
  g_test_add_func ("/file/foreign", test_foreign);
  g_test_add_func ("/file/newer", test_newer);
  g_test_add_func ("/file/read-only", test_read_only);
  g_test_add_func ("/file/damaged", test_damaged);
  g_test_add_func ("/file/damaged-page", test_damaged_page);
  g_test_add_func ("/file/one-writer", test_one_writer);
  g_test_add_func ("/file/reading-leaves-nothing", test_reading_leaves_nothing);
  g_test_add_func ("/file/odd-name", test_odd_name);
}
