/* A backup is backups/NAME-HASH/nNUMBER-TIME-WORLD.loam. The folder is derived from the world's
 * path, because nothing else is known of a damaged file; the world's id in the name finds it after
 * a move. The number says which is newest, since the clock may have been wrong. Backups of format 1
 * have no number. One from before a migration is 0-format-N-WORLD.loam, and the oldest. */
#include "loam-backup.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "store/days.h"
#include "store/descriptor.h"
#include "store/upkeep.h"

#define DAYS_KEPT 7
/* Backups with implausible dates are kept longer. This limit stops a wrong clock from filling the
 * disk. */
#define MAX_BACKUPS 30
#define TIME_LENGTH (sizeof "2030-03-31T070000Z" - 1)
#define ID_LENGTH 36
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

typedef struct {
  char *path;
  guint64 number; /* Or 0. */
  gint64 time;    /* In microseconds; -1 if the name has none, so it is not a daily backup. */
} Backup;

static void
backup_clear (gpointer backup)
{
  g_free (((Backup *) backup)->path);
}

static Backup
read_backup_name (const char *path)
{
  Backup backup = { g_strdup (path), 0, -1 };
  char *rest = strrchr (backup.path, '/') + 1;
  if (*rest == 'n') {
    backup.number = g_ascii_strtoull (rest + 1, &rest, 10);
    rest += *rest == '-';
  }

  g_autofree char *stamp = g_strndup (rest, TIME_LENGTH);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (stamp, NULL);
  GStatBuf status;
  if (time)
    backup.time = g_date_time_to_unix (time) * G_USEC_PER_SEC;
  /* An unnumbered backup that was made with the clock set ahead shows only by its mtime. */
  if (backup.number == 0 && g_stat (path, &status) == 0)
    backup.time = MIN (backup.time, (gint64) status.st_mtime * G_USEC_PER_SEC);
  return backup;
}

static int
compare_oldest_first (gconstpointer a, gconstpointer b)
{
  const Backup *one = a, *other = b;
  if (one->number != other->number)
    return one->number > other->number ? 1 : -1;
  if (one->time != other->time)
    return one->time > other->time ? 1 : -1;
  return strcmp (one->path, other->path);
}

/* Of Backup, oldest first. */
static GArray *
list_backups (const char *folder, const char *suffix)
{
  g_autoptr (GPtrArray) paths = loam_list_folder (folder, "", suffix);
  GArray *backups = loam_array_new (sizeof (Backup), backup_clear);
  for (guint i = 0; i < paths->len; i++) {
    Backup backup = read_backup_name (paths->pdata[i]);
    g_array_append_val (backups, backup);
  }
  g_array_sort (backups, compare_oldest_first);
  return backups;
}

GPtrArray *
loam_backup_list_all (const char *world_id)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *parent = backups_folder ();
  g_autoptr (GPtrArray) folders = loam_list_folder (parent, "", "");
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *whole = g_strconcat (world_id, ".loam", NULL);
    g_autofree char *partial = g_strconcat (world_id, ".part", NULL);
    g_ptr_array_extend_and_steal (paths, loam_list_folder (folders->pdata[i], "", whole));
    g_ptr_array_extend_and_steal (paths, loam_list_folder (folders->pdata[i], "", partial));
  }
  return paths;
}

void
loam_backup_follow (LoamFile *file, const char *new_path)
{
  g_autofree char *from = folder_for (file->path);
  g_autofree char *to = folder_for (new_path);
  g_autofree char *suffix = g_strconcat (file->world_id, ".loam", NULL);
  g_autoptr (GPtrArray) paths = loam_list_folder (from, "", suffix);
  for (guint i = 0; i < paths->len && g_mkdir_with_parents (to, 0700) == 0; i++) {
    g_autofree char *path = g_strconcat (to, strrchr (paths->pdata[i], '/'), NULL);
    g_rename (paths->pdata[i], path);
  }
  g_rmdir (from);
}

static gboolean
is_sound (const char *path)
{
  g_autoptr (GPtrArray) faults = loam_store_check (path, NULL);
  return faults && faults->len == 0;
}

gboolean
loam_backup_is_of_path (const char *backup, const char *world_path)
{
  g_autofree char *folder = folder_for (world_path);
  g_autofree char *parent = g_path_get_dirname (backup);
  return g_str_equal (parent, folder);
}

/* From the bytes of its row in meta, since a damaged file cannot be opened. Answers NULL if those
 * are gone too. */
static char *
guess_world_id (const char *world_path)
{
  static const char row[] = "\x03\x17\x55world";
  g_autofree char *bytes = NULL;
  gsize length;
  if (!g_file_test (world_path, G_FILE_TEST_IS_REGULAR)
      || !g_file_get_contents (world_path, &bytes, &length, NULL))
    return NULL;
  const char *found = memmem (bytes, length, row, strlen (row));
  g_autofree char *id = found ? g_strndup (found + strlen (row), ID_LENGTH) : NULL;
  return id && g_uuid_string_is_valid (id) ? g_steal_pointer (&id) : NULL;
}

static char *
find_newest_in (const char *folder, const char *suffix)
{
  g_autoptr (GArray) backups = list_backups (folder, suffix);
  for (guint i = backups->len; i-- > 0;)
    if (is_sound (g_array_index (backups, Backup, i).path))
      return g_steal_pointer (&g_array_index (backups, Backup, i).path);
  return NULL;
}

/* The numbers of two folders cannot be compared, so the time decides between them. */
static char *
find_newest_anywhere (const char *suffix)
{
  g_autofree char *parent = backups_folder ();
  g_autoptr (GPtrArray) folders = loam_list_folder (parent, "", "");
  Backup newest = { NULL };
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *path = find_newest_in (folders->pdata[i], suffix);
    if (!path)
      continue;
    Backup backup = read_backup_name (path);
    gboolean is_newer = !newest.path || backup.time > newest.time;
    backup_clear (is_newer ? &newest : &backup);
    if (is_newer)
      newest = backup;
  }
  return newest.path;
}

char *
loam_backup_find_newest (const char *world_path)
{
  g_autofree char *folder = folder_for (world_path);
  g_autofree char *id = guess_world_id (world_path);
  g_autofree char *suffix = g_strconcat (id ? id : "", ".loam", NULL);
  char *path = find_newest_in (folder, suffix);
  if (!path && id)
    path = find_newest_anywhere (suffix);
  /* The damage may be in the id. */
  return path || !id ? path : find_newest_in (folder, ".loam");
}

/* ---- Making one ---- */

/* A backup of a damaged world must not displace a good one. */
static gboolean
write_backup (LoamFile *file, const char *folder, const char *path, GError **error)
{
  g_autofree char *partial = g_strconcat (folder, "/", file->world_id, ".part", NULL);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return loam_fail_with_errno (error, errno, N_ ("Cannot make the folder %s"), folder);

  /* Create the file here: SQLite would not report why that failed, and a full disk must be
   * recognised. */
  g_unlink (partial);
  int fd = g_open (partial, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  if (fd < 0)
    return loam_fail_with_errno (error, errno, N_ ("Cannot back up %s"), file->path);
  close (fd);

  loam_db_begin_bare (file->db, N_ ("Cannot back up %s"));
  loam_db_run (file->db, "VACUUM INTO ?", DB_TEXT (partial));
  if (loam_db_ok (file->db) && !loam_seal_file (partial))
    loam_fail_with_errno (&file->db->error, errno, N_ ("Cannot write %s"), path);
  if (loam_db_ok (file->db) && !is_sound (partial))
    loam_db_damaged (file->db, _ ("its copy does not pass the check"));

  gboolean done = loam_db_end (file->db, error)
                  && ((loam_sync_path (partial) && g_rename (partial, path) == 0)
                      || loam_fail_with_errno (error, errno, N_ ("Cannot write %s"), path));
  g_unlink (partial);
  loam_sync_path (folder);
  return done;
}

static gint64
date_of (const GArray *backups, guint index)
{
  return g_array_index (backups, Backup, index).time / G_TIME_SPAN_DAY;
}

static void
delete_backup (GArray *backups, guint index)
{
  g_unlink (g_array_index (backups, Backup, index).path);
  g_array_remove_index (backups, index);
}

/* A clock that returns to a date makes another backup for it. Keep only the first and the last. */
static void
delete_repeats (GArray *backups, gint64 today)
{
  guint first = 0;
  while (first < backups->len && date_of (backups, first) != today)
    first++;
  for (guint i = backups->len - 1; i-- > first + 1;)
    if (date_of (backups, i) == today)
      delete_backup (backups, i);
}

/* A backup is made as its day begins, so the one that holds a day's work has the next date. */
static gboolean
holds_day_of_use (const GArray *dates, gint64 date, const GArray *used)
{
  gint64 previous = G_MININT64;
  for (guint i = 0; i < dates->len; i++)
    if (g_array_index (dates, gint64, i) < date)
      previous = MAX (previous, g_array_index (dates, gint64, i));
  for (guint i = 0; i < used->len; i++)
    if (g_array_index (used, gint64, i) >= previous && g_array_index (used, gint64, i) < date)
      return TRUE;
  return FALSE;
}

/* Days on which only routines ran do not push out the backups of the days of use. */
static void
delete_old_backups (const char *folder, const char *suffix, gint64 today, gboolean is_doubtful,
                    const GArray *used)
{
  g_autoptr (GArray) backups = list_backups (folder, suffix);
  while (backups->len > 0 && g_array_index (backups, Backup, 0).time < 0)
    g_array_remove_index (backups, 0);
  if (backups->len == 0)
    return;
  delete_repeats (backups, today);

  g_autoptr (GArray) dates = loam_ids_new ();
  for (guint i = 0; i < backups->len; i++)
    g_array_append_vals (dates, &(gint64){ date_of (backups, i) }, 1);
  guint n_outlived = is_doubtful ? 0 : loam_days_count_outlived (dates, NULL, DAYS_KEPT, today);
  for (guint i = n_outlived; i-- > 0;)
    if (!holds_day_of_use (dates, date_of (backups, i), used))
      delete_backup (backups, i);
  while (backups->len > MAX_BACKUPS)
    delete_backup (backups, 0);
}

gboolean
loam_backup_make (LoamFile *file, gint64 now, GError **error)
{
  gint64 today = now / G_TIME_SPAN_DAY;
  g_autofree char *folder = folder_for (file->path);
  g_autofree char *suffix = g_strconcat (file->world_id, ".loam", NULL);
  /* Those of another world that once had this path are numbered along with this one's. */
  g_autoptr (GArray) all = list_backups (folder, ".loam");
  const Backup *newest = all->len > 0 ? &g_array_index (all, Backup, all->len - 1) : NULL;
  if (newest && newest->number > 0 && date_of (all, all->len - 1) == today
      && g_str_has_suffix (newest->path, suffix))
    return TRUE;

  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (now / G_USEC_PER_SEC);
  g_autofree char *stamp = g_date_time_format (time, "%Y-%m-%dT%H%M%SZ");
  g_autofree char *path = g_strdup_printf ("%s/n%06" G_GUINT64_FORMAT "-%s-%s", folder,
                                           newest ? newest->number + 1 : 1, stamp, suffix);
  if (!write_backup (file, folder, path, error))
    return FALSE;

  loam_file_begin (file, N_ ("Cannot back up %s"));
  gboolean is_doubtful = loam_days_is_doubtful (file->db, today);
  g_autoptr (GArray) used = loam_days_list_used (file->db, DAYS_KEPT, today);
  if (!loam_file_end (file, error))
    return FALSE;
  delete_old_backups (folder, suffix, today, is_doubtful, used);
  return TRUE;
}

gboolean
loam_backup_keep_format (LoamFile *file, gint64 format, GError **error)
{
  g_autofree char *folder = folder_for (file->path);
  g_autofree char *path = g_strdup_printf ("%s" FORMAT_PREFIX "%" G_GINT64_FORMAT "-%s.loam",
                                           folder, format, file->world_id);
  return write_backup (file, folder, path, error);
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
  return loam_fail (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO, _ ("Cannot copy the backup: %s."),
                    cause->message);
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

/* Move the log first, or SQLite would take it for the restored file's log. */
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
  int lock = open (world_path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
  if (lock >= 0 && !loam_lock_as_writer (lock)) {
    loam_lock_close (&lock);
    g_autofree char *name = g_filename_display_basename (world_path);
    return loam_fail (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE,
                      _ ("Cannot restore %s: it is in use by another Loam. Close that one first."),
                      name);
  }

  g_autofree char *real = realpath (world_path, NULL);
  const char *path = real ? real : world_path;
  g_autofree char *partial = g_strconcat (path, ".part", NULL);
  g_autofree char *aside = unused_name (path);
  gboolean done = copy_file (backup_path, partial, error) && move_aside (path, aside, error)
                  && (g_rename (partial, path) == 0
                      || loam_fail_with_errno (error, errno, N_ ("Cannot restore %s"), path));
  g_unlink (partial);
  loam_lock_close (&lock);
  if (done && set_aside)
    *set_aside = g_steal_pointer (&aside);
  return done;
}
