/* A backup is backups/NAME-HASH/TIME-WORLD.loam. The folder follows from the world's path, which is
 * all that is known of a damaged file; the world's id in the name finds it after a move.
 * One from before a migration has 0-format-N for its time, and so sorts as the oldest. */
#include "loam-backup.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "store/upkeep.h"

#define BACKUPS_KEPT 7
#define FORMAT_PREFIX "/0-format-"

static char *
backups_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "loam", "backups", NULL);
}

static char *
folder_for (const char *world_path)
{
  g_autofree char *path = g_canonicalize_filename (world_path, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *parent = backups_folder ();
  return g_strdup_printf ("%s/%.200s-%.12s", parent, name, hash);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

static GPtrArray *
list_folder (const char *folder, const char *suffix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_newest_first);
  return paths;
}

GPtrArray *
loam_backup_list_all (const char *world_id)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *parent = backups_folder ();
  g_autoptr (GPtrArray) folders = list_folder (parent, "");
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *whole = g_strconcat (world_id, ".loam", NULL);
    g_autofree char *partial = g_strconcat (world_id, ".part", NULL);
    g_ptr_array_extend_and_steal (paths, list_folder (folders->pdata[i], whole));
    g_ptr_array_extend_and_steal (paths, list_folder (folders->pdata[i], partial));
  }
  return paths;
}

static gboolean
is_sound (const char *path)
{
  g_autoptr (GPtrArray) faults = loam_store_check (path, NULL);
  return faults && faults->len == 0;
}

char *
loam_backup_find_newest (const char *world_path)
{
  g_autofree char *folder = folder_for (world_path);
  g_autoptr (GPtrArray) paths = list_folder (folder, ".loam");
  for (guint i = 0; i < paths->len; i++)
    if (is_sound (paths->pdata[i]))
      return g_ptr_array_steal_index (paths, i);
  return NULL;
}

/* ---- Making one ---- */

/* A copy of a damaged world must not push a good backup out. */
static gboolean
write_backup (LoamFile *file, const char *folder, const char *path, GError **error)
{
  g_autofree char *partial = g_strconcat (folder, "/", file->world_id, ".part", NULL);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return loam_fail_with_errno (error, errno, N_ ("Cannot make the folder %s"), folder);

  g_unlink (partial);
  loam_db_begin_bare (file->db, N_ ("Cannot back up %s"));
  loam_db_run (file->db, "VACUUM INTO ?", DB_TEXT (partial));
  if (loam_db_ok (file->db) && !is_sound (partial))
    loam_db_damaged (file->db, _ ("its copy does not pass the check"));

  gboolean done = loam_db_end (file->db, error)
                  && ((loam_sync_path (partial) && g_rename (partial, path) == 0)
                      || loam_fail_with_errno (error, errno, N_ ("Cannot write %s"), path));
  g_unlink (partial);
  loam_sync_path (folder);
  return done;
}

gboolean
loam_backup_make (LoamFile *file, gint64 now, GError **error)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (now / G_USEC_PER_SEC);
  g_autofree char *day = g_date_time_format (time, "/%Y-%m-%dT");
  g_autofree char *hour = g_date_time_format (time, "%H%M%SZ-");
  g_autofree char *folder = folder_for (file->path);
  g_autofree char *today = g_strconcat (folder, day, NULL);
  g_autofree char *suffix = g_strconcat (file->world_id, ".loam", NULL);
  g_autoptr (GPtrArray) earlier = list_folder (folder, suffix);
  for (guint i = 0; i < earlier->len; i++)
    if (g_str_has_prefix (earlier->pdata[i], today))
      return TRUE;

  g_autofree char *path = g_strconcat (today, hour, suffix, NULL);
  g_autofree char *lasting = g_strconcat (folder, FORMAT_PREFIX, NULL);
  if (!write_backup (file, folder, path, error))
    return FALSE;

  for (guint i = BACKUPS_KEPT - 1; i < earlier->len; i++)
    if (!g_str_has_prefix (earlier->pdata[i], lasting))
      g_unlink (earlier->pdata[i]);
  return TRUE;
}

gboolean
loam_backup_keep_format (LoamFile *file, gint64 format, GError **error)
{
  g_autofree char *backups = backups_folder ();
  g_autofree char *within = g_strconcat (backups, "/", NULL);
  g_autofree char *folder = folder_for (file->path);
  g_autofree char *path = g_strdup_printf ("%s" FORMAT_PREFIX "%" G_GINT64_FORMAT "-%s.loam",
                                           folder, format, file->world_id);
  /* A backup is opened for writing to erase a card, which must not live on in a copy of it. */
  return g_str_has_prefix (file->path, within) || write_backup (file, folder, path, error);
}

/* ---- Restoring one ---- */

static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  g_autoptr (GError) cause = NULL;
  if (g_file_copy (source, target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &cause))
    return (g_chmod (to, 0600) == 0 && loam_sync_path (to))
           || loam_fail_with_errno (error, errno, N_ ("Cannot write %s"), to);
  g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO, _ ("Cannot copy the backup: %s."),
               cause->message);
  return FALSE;
}

static char *
unused_name (const char *world_path)
{
  for (guint n = 1;; n++) {
    g_autofree char *path = g_strdup_printf ("%s.replaced-%u", world_path, n);
    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

/* The log goes first: beside the restored file, it would be taken for that one's. */
static gboolean
move_aside (const char *world_path, const char *aside, GError **error)
{
  static const char *const suffixes[] = { "-wal", "-shm", "" };
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *from = g_strconcat (world_path, suffixes[i], NULL);
    g_autofree char *to = g_strconcat (aside, suffixes[i], NULL);
    if (g_rename (from, to) != 0 && errno != ENOENT)
      return loam_fail_with_errno (error, errno, N_ ("Cannot move %s"), from);
  }
  return TRUE;
}

gboolean
loam_backup_restore (const char *world_path, const char *backup_path, char **set_aside,
                     GError **error)
{
  g_autoptr (LoamLock) lock = loam_lock_open (world_path, TRUE);
  if (lock && !loam_lock_take (lock)) {
    g_autofree char *name = g_filename_display_basename (world_path);
    g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE,
                 _ ("Cannot restore %s: it is in use by another Loam. Close that one first."),
                 name);
    return FALSE;
  }

  g_autofree char *real = realpath (world_path, NULL);
  const char *path = real ? real : world_path;
  g_autofree char *partial = g_strconcat (path, ".part", NULL);
  g_autofree char *aside = unused_name (path);
  gboolean done = copy_file (backup_path, partial, error) && move_aside (path, aside, error)
                  && (g_rename (partial, path) == 0
                      || loam_fail_with_errno (error, errno, N_ ("Cannot restore %s"), path));
  g_unlink (partial);
  if (done && set_aside)
    *set_aside = g_steal_pointer (&aside);
  return done;
}
