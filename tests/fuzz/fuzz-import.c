/* Imports world.json, objects.json and one Tonel file, which form feeds separate in the input. */
#include <glib/gstdio.h>

#include "fixture.h"
#include "fuzz.h"

static void
write_files (const char *folder, const char *data, gsize size)
{
  static const char *const names[] = { "world.json", "objects.json", "src/All.st" };
  g_autofree char *sources = g_build_filename (folder, "src", NULL);
  g_mkdir (sources, 0700);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);
    const char *end = size > 0 ? memchr (data, '\f', size) : NULL;
    gsize length = end ? (gsize) (end - data) : size;
    g_file_set_contents_full (path, size > 0 ? data : "", length, G_FILE_SET_CONTENTS_NONE, 0600,
                              NULL);
    data = end ? end + 1 : NULL;
    size -= end ? length + 1 : length;
  }
}

static void
use_import (World *world, GPtrArray *records, const char *folder)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "Import");
  g_autofree char *copy = g_build_filename (folder, "copy", NULL);
  g_autoptr (GError) error = NULL;
  loam_store_commit (world->store, action, records, &error);
  g_assert_no_error (error);
  st_vm_collect (world->vm);
  loam_store_export (world->store, copy, NULL, 0, &error);
  g_assert_no_error (error);
  if (loam_action_get_id (action) != 0) {
    world_undo (world, 0);
    g_assert_true (loam_store_sweep (world->store, NULL));
    world_redo (world);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *folder = g_dir_make_tmp ("loam-fuzz-XXXXXX", NULL);
  g_autoptr (World) world = world_open (NULL, LOAM_STORE_SCRATCH, NULL);
  g_autoptr (GError) error = NULL;
  write_files (folder, (const char *) data, size);

  g_autoptr (GPtrArray) records = loam_store_import (world->store, folder, NULL, &error);
  if (records) {
    use_import (world, records, folder);
  } else {
    g_assert_true (error->code == LOAM_STORE_ERROR_INVALID
                   || error->code == LOAM_STORE_ERROR_CONFLICT);
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    g_assert_true (st_write_log_is_empty (world->vm));
    g_assert_null (st_vm_find_class (world->vm, "Box"));
  }
  remove_folder (folder);
  return 0;
}
