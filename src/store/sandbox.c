#include "base/text.h"
#include "loam-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/magic.h>
#include <stdio.h>
#include <sys/vfs.h>

#include "store/descriptor.h"
#include "store/file.h"

#define SUFFIX ".loam"

gboolean
loam_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* ---- Where a path leads ---- */

static gboolean
is_within (const char *path, const char *folder)
{
  gsize length = g_str_equal (folder, "/") ? 0 : strlen (folder);
  return strncmp (path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* The root is in memory. /tmp and the runtime folder are the application's own, which Flatpak keeps
 * under .flatpak in the user's runtime folder. */
static LoamReach
reach_of_mount (const char *point, const char *origin, const char *line)
{
  if (g_str_has_suffix (point, "/doc") && strstr (line, " - fuse"))
    return LOAM_REACH_PORTAL;
  if (g_str_equal (point, "/") || strstr (origin, "/.flatpak/"))
    return LOAM_REACH_NONE;
  return LOAM_REACH_DIRECT;
}

LoamReach
loam_sandbox_reach_by_mounts (const char *path, const char *mounts)
{
  enum { ORIGIN = 3, POINT = 4 };
  g_auto (GStrv) lines = g_strsplit (mounts, "\n", -1);
  LoamReach reach = LOAM_REACH_DIRECT;

  /* Flatpak mounts a folder before what is inside it, and a later mount covers an earlier one. */
  for (guint i = 0; lines[i]; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
    g_autofree char *point = g_strv_length (fields) > POINT ? g_strcompress (fields[POINT]) : NULL;
    if (point && is_within (path, point))
      reach = reach_of_mount (point, fields[ORIGIN], lines[i]);
  }
  return reach;
}

/* The path itself, or else the nearest folder above it that exists, without links. */
static char *
resolve (const char *path)
{
  g_autofree char *candidate = g_canonicalize_filename (path, NULL);
  char *real;
  while (!(real = realpath (candidate, NULL)) && !g_str_equal (candidate, "/")) {
    g_autofree char *child = candidate;
    candidate = g_path_get_dirname (child);
  }
  return real;
}

LoamReach
loam_sandbox_reach (const char *path)
{
  g_autofree char *real = loam_is_sandboxed () ? resolve (path) : NULL;
  g_autofree char *mounts = NULL;
  if (!real || !g_file_get_contents ("/proc/self/mountinfo", &mounts, NULL, NULL))
    return LOAM_REACH_DIRECT;
  return loam_sandbox_reach_by_mounts (real, mounts);
}

/* ---- File systems that are somewhere else ---- */

/* FUSE also serves local disks and encrypted folders. These are the ones known to be such. */
static gboolean
is_remote (const char *type)
{
  static const char *const networks[] = { "nfs",      "nfs4",   "cifs", "smb3",   "smbfs",
                                          "9p",       "afs",    "ceph", "coda",   "lustre",
                                          "virtiofs", "vboxsf", "fuse", "vmhgfs", NULL };
  static const char *const local[] = { "bindfs",         "cryfs",    "encfs",
                                       "exfat",          "ntfs",     "gocryptfs",
                                       "fuse-overlayfs", "mergerfs", "ntfs-3g",
                                       "securefs",       NULL };
  if (g_str_has_prefix (type, "fuse."))
    return !g_strv_contains (local, type + strlen ("fuse."));
  return g_strv_contains (networks, type);
}

char *
loam_find_remote_file_system_by_mounts (const char *path, const char *mounts)
{
  enum { POINT = 4 };
  g_auto (GStrv) lines = g_strsplit (mounts, "\n", -1);
  g_autofree char *type = NULL;
  gsize longest = 0;
  for (guint i = 0; lines[i]; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
    g_autofree char *point = g_strv_length (fields) > POINT ? g_strcompress (fields[POINT]) : NULL;
    const char *rest = strstr (lines[i], " - ");
    if (point && rest && is_within (path, point) && strlen (point) >= longest) {
      longest = strlen (point);
      loam_take_string (&type, g_strndup (rest + 3, strcspn (rest + 3, " ")));
    }
  }
  return type && is_remote (type) ? g_steal_pointer (&type) : NULL;
}

char *
loam_find_remote_file_system (const char *path)
{
  /* The usual local ones are known without reading the list of mounts. */
  struct statfs system;
  if (statfs (path, &system) != 0 || system.f_type == EXT4_SUPER_MAGIC
      || (guint32) system.f_type == BTRFS_SUPER_MAGIC || system.f_type == XFS_SUPER_MAGIC)
    return NULL;
  g_autofree char *real = resolve (path);
  g_autofree char *mounts = NULL;
  if (!real || !g_file_get_contents ("/proc/self/mountinfo", &mounts, NULL, NULL))
    return NULL;
  return loam_find_remote_file_system_by_mounts (real, mounts);
}

/* ---- Taking a world in ---- */

char *
loam_worlds_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "loam", "worlds", NULL);
}

char **
loam_sandbox_list_worlds (void)
{
  g_autofree char *folder = loam_worlds_folder ();
  GPtrArray *paths = loam_list_folder (folder, "", SUFFIX);

  loam_texts_sort (paths);
  g_ptr_array_add (paths, NULL);
  return (char **) g_ptr_array_free (paths, FALSE);
}

/* A name with a leftover log counts as taken, because SQLite would apply that log to the new
 * world. */
static char *
unused_path (const char *folder, const char *original)
{
  g_autofree char *name = g_path_get_basename (original);
  if (g_str_has_suffix (name, SUFFIX))
    name[strlen (name) - strlen (SUFFIX)] = '\0';

  for (guint n = 1;; n++) {
    g_autofree char *path = n == 1 ? g_strdup_printf ("%s/%s" SUFFIX, folder, name)
                                   : g_strdup_printf ("%s/%s %u" SUFFIX, folder, name, n);
    g_autofree char *log = g_strconcat (path, "-wal", NULL);
    if (!g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (log, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

/* Answers the checksum of what was copied. */
static char *
copy_world (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  g_autoptr (GMappedFile) copy = NULL;
  g_autoptr (GError) cause = NULL;

  if (!g_file_copy (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, &cause)
      || !(copy = g_mapped_file_new (to, FALSE, &cause)))
    return loam_fail_null (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO,
                           _ ("Cannot copy the world into Loam’s own folder: %s."), cause->message);
  if (g_chmod (to, 0600) != 0 || !loam_sync_path (to)) {
    loam_fail_with_errno (error, errno, N_ ("Cannot write %s"), to);
    return NULL;
  }
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (copy);
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

static char *
read_world_id (const char *path, GError **error)
{
  g_autoptr (LoamFile) file = loam_file_open (path, LOAM_STORE_READ, error);
  return file ? g_strdup (file->world_id) : NULL;
}

/* The copy that a link leads to; unless it was deleted, and perhaps another world took its name. */
static char *
find_earlier_copy (const char *link, const char *world_id)
{
  g_autofree char *path = g_file_read_link (link, NULL);
  if (!path || !g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  /* Use the copy even if it is unreadable, because it is the one that has backups. */
  g_autofree char *found = read_world_id (path, NULL);
  return !found || g_str_equal (found, world_id) ? g_steal_pointer (&path) : NULL;
}

/* The portal's name for a file changes, so an original is known by its contents: a hidden link,
 * named after their checksum, leads to the copy. */
static char *
keep_copy (const char *original, const char *folder, const char *partial, LoamAdoption *how,
           GError **error)
{
  g_autofree char *checksum = copy_world (original, partial, error);
  g_autofree char *world_id = checksum ? read_world_id (partial, error) : NULL;
  if (!world_id)
    return NULL;
  g_autofree char *link = g_strdup_printf ("%s/.copy-of-%s", folder, checksum);
  g_autofree char *path = find_earlier_copy (link, world_id);
  *how = path ? LOAM_ADOPTED_EARLIER : LOAM_ADOPTED_COPY;
  if (path)
    return g_steal_pointer (&path);

  path = unused_path (folder, original);
  g_unlink (link);
  if (symlink (path, link) != 0
      || renameat2 (AT_FDCWD, partial, AT_FDCWD, path, RENAME_NOREPLACE) != 0) {
    loam_fail_with_errno (error, errno, N_ ("Cannot make %s"), path);
    return NULL;
  }
  loam_sync_path (folder);
  return g_steal_pointer (&path);
}

char *
loam_sandbox_adopt_world (const char *path, LoamAdoption *how, GError **error)
{
  g_autofree char *folder = loam_worlds_folder ();
  if (g_mkdir_with_parents (folder, 0700) != 0) {
    loam_fail_with_errno (error, errno, N_ ("Cannot make the folder %s"), folder);
    return NULL;
  }
  *how = LOAM_ADOPTED_NEW;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return unused_path (folder, path);

  /* Copy into a temporary folder under the original name, so that errors show that name. */
  g_autofree char *aside = g_build_filename (folder, ".copying-XXXXXX", NULL);
  if (!g_mkdtemp (aside)) {
    loam_fail_with_errno (error, errno, N_ ("Cannot make the folder %s"), aside);
    return NULL;
  }
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *partial = g_build_filename (aside, name, NULL);
  char *kept = keep_copy (path, folder, partial, how, error);
  g_unlink (partial);
  g_rmdir (aside);
  return kept;
}
