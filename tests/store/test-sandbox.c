/* What paths mean in a Flatpak, and taking worlds in. flatpak/check.py tries the real sandbox. */
#include <glib/gstdio.h>

#include "fixture.h"
#include "loam-sandbox.h"

static void
test_reach (void)
{
  static const char mounts[] =
      "1 0 0:40 /newroot / rw - tmpfs tmpfs rw\n"
      "2 1 0:30 /.flatpak/an.App/tmp /tmp rw - tmpfs tmpfs rw\n"
      "3 1 8:1 /home/u/.var/app/an.App /home/u/.var/app/an.App rw master:1 - ext4 /dev/sda1 rw\n"
      "4 1 0:50 /by-app/an.App /run/flatpak/doc rw master:2 - fuse.portal portal rw\n"
      "5 2 8:1 /tmp/my\\040doc /tmp/my\\040doc rw - ext4 /dev/sda1 rw\n"
      "6 1 8:1 /home/u/doc /home/u/doc rw - ext4 /dev/sda1 rw\n";
  static const struct {
    const char *path;
    LoamReach reach;
  } cases[] = {
    { "/", LOAM_REACH_NONE },
    { "/home/u", LOAM_REACH_NONE },
    { "/home/u/documents", LOAM_REACH_NONE },
    { "/tmp/a.loam", LOAM_REACH_NONE },
    { "/tmp/my doc/a.loam", LOAM_REACH_DIRECT },
    { "/home/u/doc", LOAM_REACH_DIRECT },
    { "/home/u/.var/app/an.App/data/loam/default.loam", LOAM_REACH_DIRECT },
    { "/run/flatpak/doc/1a2b/a.loam", LOAM_REACH_PORTAL },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (loam_sandbox_reach_by_mounts (cases[i].path, mounts), ==, cases[i].reach);
}

static char *
adopt (const char *path, LoamAdoption expected)
{
  g_autoptr (GError) error = NULL;
  LoamAdoption how;
  char *kept = loam_sandbox_adopt_world (path, &how, &error);
  g_assert_no_error (error);
  g_assert_cmpint (how, ==, expected);
  return kept;
}

static World *
closed_world (const char *code)
{
  World *world = world_new ();
  world_act (world, NULL, code);
  world_close (world);
  return world;
}

static void
test_work_goes_on_in_the_copy (void)
{
  g_autoptr (World) original = closed_world ("Smalltalk at: #Crop put: 1");
  g_autoptr (GBytes) before = read_bytes (original->path);
  g_autofree char *path = adopt (original->path, LOAM_ADOPTED_COPY);
  g_autoptr (World) copy = world_open (path, LOAM_STORE_WRITE, NULL);
  world_act (copy, NULL, "Smalltalk at: #Crop put: Crop + 1");

  g_autofree char *again = adopt (original->path, LOAM_ADOPTED_EARLIER);
  g_autoptr (GBytes) after = read_bytes (original->path);
  g_assert_cmpstr (again, ==, path);
  g_assert_true (g_bytes_equal (before, after));
  world_reopen (copy);
  assert_prints (copy, "Crop", "2");

  g_auto (GStrv) listed = loam_sandbox_list_worlds ();
  g_assert_true (g_strv_contains ((const char *const *) listed, path));
}

static void
test_changed_original (void)
{
  g_autoptr (World) original = closed_world ("Smalltalk at: #Crop put: 1");
  g_autofree char *first = adopt (original->path, LOAM_ADOPTED_COPY);
  world_reopen (original);
  world_act (original, NULL, "Smalltalk at: #Crop put: 7");
  world_close (original);
  g_autofree char *second = adopt (original->path, LOAM_ADOPTED_COPY);

  g_autoptr (World) older = world_open (first, LOAM_STORE_READ, NULL);
  g_autoptr (World) newer = world_open (second, LOAM_STORE_READ, NULL);
  assert_prints (older, "Crop", "1");
  assert_prints (newer, "Crop", "7");
}

static void
test_deleted_copy (void)
{
  g_autoptr (World) original = closed_world ("Smalltalk at: #Crop put: 1");
  g_autofree char *first = adopt (original->path, LOAM_ADOPTED_COPY);
  g_assert_cmpint (g_unlink (first), ==, 0);
  g_autoptr (World) namesake = world_open (first, LOAM_STORE_WRITE, NULL);

  g_autofree char *second = adopt (original->path, LOAM_ADOPTED_COPY);
  g_assert_cmpstr (second, !=, first);
  assert_sound (second);
}

static void
test_new_and_foreign (void)
{
  g_autofree char *path = new_test_path ("letter.loam");
  g_autofree char *kept = adopt (path, LOAM_ADOPTED_NEW);
  g_autoptr (GError) error = NULL;
  LoamAdoption how;

  g_assert_true (g_file_set_contents (path, "Dear diary", -1, NULL));
  g_assert_null (loam_sandbox_adopt_world (path, &how, &error));
  g_assert_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_FOREIGN);
  assert_contains (error->message, "letter.loam");
  g_assert_false (g_file_test (kept, G_FILE_TEST_EXISTS));

  g_autofree char *folder = g_path_get_dirname (kept);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir));)
    g_assert_false (g_str_has_prefix (name, ".copying"));
}

void
add_sandbox_tests (void)
{
  g_test_add_func ("/sandbox/reach", test_reach);
  g_test_add_func ("/sandbox/work-goes-on-in-the-copy", test_work_goes_on_in_the_copy);
  g_test_add_func ("/sandbox/changed-original", test_changed_original);
  g_test_add_func ("/sandbox/deleted-copy", test_deleted_copy);
  g_test_add_func ("/sandbox/new-and-foreign", test_new_and_foreign);
}
