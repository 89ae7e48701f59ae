#include "store/file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "loam-sandbox.h"
#include "store/descriptor.h"
#include "store/migration.h"
#include "store/schema.h"
#include "store/shape.h"
#include "store/stray-log.h"

#define APPLICATION_ID 0x4C6F616D /* "Loam" */
#define HEADER_SIZE 100
#define MAX_BYTES_CHECKED (2 * 1024 * 1024)
/* A reader of a world up to this size works on a copy, and so never holds up the writer. */
#define MAX_BYTES_COPIED (128 * 1024 * 1024)
#define SQLITE_MAGIC "SQLite format 3"

static gboolean G_GNUC_PRINTF (4, 5)
    refuse (GError **error, LoamStoreError code, const char *path, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = loam_explain_refusal (N_ ("Cannot open %s"), name, cause);
  g_set_error_literal (error, LOAM_STORE_ERROR, code, message);
  return FALSE;
}

gboolean
loam_fail_with_errno (GError **error, int cause, const char *refusal, const char *path)
{
  LoamStoreError code = LOAM_STORE_ERROR_IO;
  if (cause == ENOENT)
    code = LOAM_STORE_ERROR_NOT_FOUND;
  else if (loam_errno_is_full (cause))
    code = LOAM_STORE_ERROR_FULL;
  else if (cause == EROFS || cause == EACCES)
    code = LOAM_STORE_ERROR_READ_ONLY;
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *words = g_strconcat (g_strerror (cause), ".", NULL);
  g_autofree char *message = loam_explain_refusal (refusal, name, words);
  g_set_error_literal (error, LOAM_STORE_ERROR, code, message);
  return FALSE;
}

/* ---- Making a world ---- */

static LoamDb *
new_world_in_memory (const char *name)
{
  g_autofree char *world_id = g_uuid_string_random ();
  LoamDb *db = loam_db_new_in_memory (name);
  sqlite3_file_control (db->sqlite, "main", SQLITE_FCNTL_RESERVE_BYTES, &(int){ LOAM_SEAL_SIZE });
  loam_db_run_script (db, loam_schema);
  loam_db_run_script (db, "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID));
  loam_db_run_script (db, "PRAGMA user_version = " G_STRINGIFY (LOAM_FORMAT));
  loam_db_run (db, "INSERT INTO meta VALUES ('world', ?)", DB_TEXT (world_id));
  loam_db_run_script (db, "COMMIT");
  return db;
}

static gboolean
create (LoamFile *file, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (file->path);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return loam_fail_with_errno (error, errno, N_ ("Cannot make %s"), file->path);

  LoamDb *db = new_world_in_memory (file->path);
  sqlite3_int64 length = 0;
  guint8 *image = loam_db_ok (db) ? sqlite3_serialize (db->sqlite, "main", &length, 0) : NULL;
  loam_db_free (db);
  if (!image)
    return loam_fail_with_errno (error, ENOMEM, N_ ("Cannot make %s"), file->path);
  loam_seal_image (image, length);
  int cause = loam_publish_file (file->path, image, length);
  sqlite3_free (image);

  file->is_new = cause == 0;
  return cause == 0 || cause == EEXIST
         || loam_fail_with_errno (error, cause, N_ ("Cannot make %s"), file->path);
}

/* ---- Looking before opening ---- */

static guint32
big_endian (const guint8 *bytes)
{
  return (guint32) bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static gboolean
fail_to_open (const LoamFile *file, int cause, GError **error)
{
  gboolean is_unsupported = cause == ENOLCK || cause == ENOSYS || cause == EOPNOTSUPP
                            || cause == EINVAL || cause == EPERM || cause == ESPIPE;
  g_autofree char *system = is_unsupported ? loam_find_remote_file_system (file->path) : NULL;
  if (!system)
    return loam_fail_with_errno (error, cause, N_ ("Cannot open %s"), file->path);
  return refuse (error, LOAM_STORE_ERROR_IO, file->path,
                 _ ("its file system (%s) cannot lock a file or change part of one, so a world is "
                    "not safe there. Copy it to this computer’s disk."),
                 system);
}

static gboolean
check_format (const char *path, gint64 format, GError **error)
{
  if (format > LOAM_FORMAT)
    return refuse (error, LOAM_STORE_ERROR_NEWER, path,
                   _ ("it was saved by a newer Loam (format %" PRId64
                      "; this one reads up to %d). Update Loam to open it."),
                   format, LOAM_FORMAT);
  return format > 0
         || refuse (error, LOAM_STORE_ERROR_DAMAGED, path,
                    _ ("it is damaged (it names no format)."));
}

static gboolean
check_header (LoamFile *file, int fd, gboolean *is_short, GError **error)
{
  guint8 header[LOAM_PAGE_SIZE];
  gssize length = loam_fd_read (fd, header, sizeof header, 0);
  if (length < 0)
    return fail_to_open (file, errno, error);

  /* Damage could make the header look like another program's or a newer format. SQLite checks the
   * rest. */
  gboolean looks_right = memcmp (header, SQLITE_MAGIC, sizeof SQLITE_MAGIC) == 0
                         && big_endian (header + 68) == APPLICATION_ID
                         && big_endian (header + 60) <= LOAM_FORMAT;
  if (!looks_right && length == sizeof header && loam_seal_is_expected (header)
      && !loam_seal_is_intact (header))
    return refuse (error, LOAM_STORE_ERROR_DAMAGED, file->path,
                   _ ("it is damaged (its header does not match its checksum)."));
  if (memcmp (header, SQLITE_MAGIC, MIN ((gsize) length, sizeof SQLITE_MAGIC)) != 0
      || (length >= HEADER_SIZE && big_endian (header + 68) != APPLICATION_ID))
    return refuse (error, LOAM_STORE_ERROR_FOREIGN, file->path, _ ("it is not a Loam world."));
  if (length == 0)
    return refuse (error, LOAM_STORE_ERROR_DAMAGED, file->path,
                   _ ("it is damaged (it is empty). To start a new world there, delete it first."));
  if (length < HEADER_SIZE)
    return refuse (error, LOAM_STORE_ERROR_DAMAGED, file->path,
                   _ ("it is damaged (it is truncated)."));

  guint64 page_size = header[16] << 8 | header[17] << 16;
  *is_short = (guint64) loam_fd_get_size (fd) < page_size * big_endian (header + 28);
  return check_format (file->path, big_endian (header + 60), error);
}

static gboolean
can_write_beside (const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (real ? real : path);
  return loam_path_is_writable (folder);
}

static gboolean
check_reach (const LoamFile *file, GError **error)
{
  LoamReach reach = loam_sandbox_reach (file->path);
  if (reach == LOAM_REACH_NONE)
    return refuse (error, LOAM_STORE_ERROR_SANDBOX, file->path,
                   _ ("its folder is outside Loam’s sandbox. Choose it with Open World, or allow "
                      "the folder with “flatpak run --filesystem=FOLDER”."));
  if (reach == LOAM_REACH_PORTAL)
    return refuse (error, LOAM_STORE_ERROR_SANDBOX, file->path,
                   _ ("a world cannot be used safely through the document portal. Open a copy "
                      "in the window, or allow its folder with “flatpak run "
                      "--filesystem=FOLDER”."));
  return TRUE;
}

static gboolean
check_access (LoamFile *file, GError **error)
{
  gboolean writes = file->mode == LOAM_STORE_WRITE;
  struct stat status;
  if (stat (file->path, &status) != 0)
    return errno == ENOENT ? refuse (error, LOAM_STORE_ERROR_NOT_FOUND, file->path,
                                     _ ("there is no such file."))
                           : loam_fail_with_errno (error, errno, N_ ("Cannot open %s"), file->path);
  if (!S_ISREG (status.st_mode))
    return refuse (error, LOAM_STORE_ERROR_FOREIGN, file->path,
                   S_ISDIR (status.st_mode) ? _ ("it is a folder, not a Loam world.")
                                            : _ ("it is a special file, not a Loam world."));
  if (writes && !(loam_path_is_writable (file->path) && can_write_beside (file->path)))
    return refuse (
        error, LOAM_STORE_ERROR_READ_ONLY, file->path,
        loam_path_is_writable (file->path)
            ? _ ("its folder is read-only. Make it writable, or open a copy of the world.")
            : _ ("it is read-only. Make it writable, or open a copy of the world."));
  return TRUE;
}

static gboolean
take_lock (LoamFile *file, LoamDisk *disk, GError **error)
{
  if (loam_disk_take (disk))
    return TRUE;
  if (errno != EAGAIN && errno != EACCES)
    return fail_to_open (file, errno, error);
  return refuse (error, LOAM_STORE_ERROR_IN_USE, file->path,
                 _ ("it is in use by another Loam. Close that one first."));
}

/* ---- Opening ---- */

static gboolean
connect_to (LoamFile *file, gboolean *is_short, GError **error)
{
  gboolean writes = file->mode == LOAM_STORE_WRITE;
  g_autoptr (LoamDisk) disk = loam_disk_open (file->path, writes);
  if (!disk)
    return fail_to_open (file, errno, error);
  if ((writes && !take_lock (file, disk, error)) || !check_header (file, disk->fd, is_short, error))
    return FALSE;

  g_autofree char *name = g_filename_display_basename (file->path);
  file->db = loam_db_new_on_disk (g_steal_pointer (&disk), name);
  /* The log may have the rest, or have just been moved into the file. */
  LoamDisk *opened = file->db->disk;
  if (*is_short && loam_disk_get_log_size (opened) == 0
      && check_header (file, opened->fd, is_short, NULL) && *is_short)
    return refuse (error, LOAM_STORE_ERROR_DAMAGED, file->path,
                   _ ("it is damaged (it is truncated)."));
  return TRUE;
}

static gint64
read_counter (LoamFile *file, const char *key, const char *largest_sql)
{
  gint64 saved = loam_file_get_meta (file, key);
  gint64 largest = largest_sql ? loam_db_get_int (file->db, largest_sql) : 0;
  if (MAX (saved, largest) >= (gint64) ST_ID_MAX / 2)
    return loam_db_damaged (file->db, _ ("its %s is out of range"), key);
  return MAX (saved, MAX (largest, 0) + 1);
}

static void
read_world_id (LoamFile *file)
{
  file->world_id = loam_db_get_text (file->db, "SELECT value FROM meta WHERE key = 'world'");
  if (!file->world_id || !g_uuid_string_is_valid (file->world_id))
    loam_db_damaged (file->db, _ ("it has no id"));
}

static void
read_basics (LoamFile *file)
{
  if (file->mode == LOAM_STORE_SCRATCH) {
    file->next = (LoamCounters){ 1, 1, 1, 1, 1 };
    return;
  }

  file->next.object = read_counter (file, "next object", "SELECT max (id) FROM objects");
  file->next.chunk = read_counter (file, "next chunk", "SELECT max (id) FROM chunks");
  file->next.action = read_counter (file, "next action", "SELECT max (id) FROM actions");
  file->next.change = read_counter (file, "next change", "SELECT max (seq) FROM changes");
  file->next.card = read_counter (file, "next card", NULL);
  loam_shapes_read (file);
}

/* A file that is shorter than its header says is sound only if its log has the rest. A small one is
 * worth checking before anything is written to it; a large one waits for its daily backup. */
static void
check_pages (LoamFile *file, gboolean is_short)
{
  if (!is_short && (file->mode == LOAM_STORE_READ || loam_db_size (file->db) > MAX_BYTES_CHECKED))
    return;
  g_autofree char *verdict = loam_db_get_text (file->db, "PRAGMA quick_check (1)");
  if (g_strcmp0 (verdict, "ok") == 0)
    return;
  if (file->db->disk->bad_page != 0)
    loam_db_fail_checksum (file->db);
  else
    loam_db_damaged (file->db,
                     is_short ? _ ("it is truncated") : _ ("some of its pages are malformed"));
}

/* If copying fails, keep reading from the file: the damaged page may never be needed. */
static void
read_into_memory (LoamFile *file)
{
  LoamDb *copy = loam_db_size (file->db) <= MAX_BYTES_COPIED && loam_db_ok (file->db)
                     ? loam_db_copy (file->db)
                     : NULL;
  if (copy && loam_db_ok (copy)) {
    loam_db_free (file->db);
    file->db = copy;
  } else if (copy) {
    loam_db_free (copy);
  }
}

/* A log that exists before a new world is created belongs to another file. */
static void
note_what_became_of_log (LoamFile *file)
{
  const LoamDisk *disk = file->db->disk;
  if (disk->log_was_damaged)
    file->log_fault = g_strdup_printf (_ ("The log of “%s” is damaged, so the last changes before "
                                          "Loam ended unexpectedly are missing. "
                                          "All that came before them is unharmed."),
                                       file->db->name);
  if (disk->stray_log)
    file->stray_log = file->is_new ? g_strdup (disk->stray_log)
                                   : loam_stray_log_assign (disk->stray_log, file->world_id);
}

static gboolean
open_on_disk (LoamFile *file, GError **error)
{
  gboolean writes = file->mode == LOAM_STORE_WRITE, is_short = FALSE;
  if (!check_reach (file, error))
    return FALSE;
  if (writes && !g_file_test (file->path, G_FILE_TEST_EXISTS) && !create (file, error))
    return FALSE;
  if (!check_access (file, error) || !connect_to (file, &is_short, error))
    return FALSE;

  LoamDb *db = file->db;
  loam_db_begin (db, N_ ("Cannot open %s"));
  /* The log may hold a newer header. */
  gint64 format = loam_db_get_int (db, "PRAGMA user_version");
  if (loam_db_ok (db) && !check_format (file->path, format, error))
    return FALSE;
  check_pages (file, is_short);
  read_world_id (file);
  if (!loam_db_end (db, error))
    return FALSE;
  note_what_became_of_log (file);
  if (!writes) {
    loam_db_begin (db, N_ ("Cannot open %s"));
    read_into_memory (file);
  }
  if (!loam_migrate (file, format, error))
    return FALSE;

  loam_db_begin (file->db, N_ ("Cannot open %s"));
  read_basics (file);
  if (!loam_db_end (file->db, error))
    return FALSE;
  if (writes && !file->outdated)
    file->keeper = loam_keeper_new (file->db, file->path);
  return TRUE;
}

static LoamFile *
open_file (const char *path, LoamStoreMode mode, gboolean keeps_format, GError **error)
{
  g_autoptr (LoamFile) file = g_new0 (LoamFile, 1);
  file->mode = mode;
  file->keeps_format = keeps_format;
  file->shapes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) loam_shape_free);
  file->shapes_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  file->new_shapes = g_ptr_array_new ();

  if (mode != LOAM_STORE_SCRATCH) {
    file->path = g_canonicalize_filename (path, NULL);
    return open_on_disk (file, error) ? g_steal_pointer (&file) : NULL;
  }
  file->is_new = TRUE;
  file->db = new_world_in_memory ("the scratch world");
  read_world_id (file);
  read_basics (file);
  return loam_db_end (file->db, error) ? g_steal_pointer (&file) : NULL;
}

LoamFile *
loam_file_open (const char *path, LoamStoreMode mode, GError **error)
{
  return open_file (path, mode, FALSE, error);
}

LoamFile *
loam_file_open_backup (const char *path, GError **error)
{
  return open_file (path, LOAM_STORE_WRITE, TRUE, error);
}

void
loam_file_free (LoamFile *file)
{
  g_clear_pointer (&file->keeper, loam_keeper_free);
  g_clear_pointer (&file->db, loam_db_free);
  g_clear_pointer (&file->outdated, loam_db_free);
  g_ptr_array_unref (file->new_shapes);
  g_hash_table_unref (file->shapes_by_key);
  g_hash_table_unref (file->shapes);
  g_free (file->log_fault);
  g_free (file->stray_log);
  g_free (file->world_id);
  g_free (file->path);
  g_free (file);
}

/* ---- Transactions and counters ---- */

void
loam_file_begin (LoamFile *file, const char *refusal)
{
  file->next_at_begin = file->next;
  loam_db_begin (file->db, refusal);
  file->changes_at_begin = sqlite3_total_changes64 (file->db->sqlite);
}

void
loam_file_begin_writing (LoamFile *file, const char *refusal)
{
  loam_db_begin_bare (file->db, refusal);
  if (file->keeper)
    loam_keeper_prepare_write (file->keeper);
  loam_file_begin (file, refusal);
  if (file->mode == LOAM_STORE_READ)
    loam_db_refuse (file->db, LOAM_STORE_ERROR_READ_ONLY, _ ("it is open for reading only."));
  else if (file->outdated)
    loam_db_refuse (file->db, LOAM_STORE_ERROR_FULL,
                    _ ("the disk is too full to bring it up to date. It can be read and exported. "
                       "To change it, make room and open it again."));
}

gboolean
loam_file_end (LoamFile *file, GError **error)
{
  if (file->keeper && sqlite3_total_changes64 (file->db->sqlite) != file->changes_at_begin)
    loam_keeper_note_origin (file->keeper);
  gboolean done = loam_db_end (file->db, error);
  if (!done) {
    file->next = file->next_at_begin;
    for (guint i = 0; i < file->new_shapes->len; i++)
      loam_shape_forget (file, file->new_shapes->pdata[i]);
  }
  g_ptr_array_set_size (file->new_shapes, 0);
  return done;
}

gint64
loam_file_get_meta (LoamFile *file, const char *key)
{
  return loam_db_get_int (file->db, "SELECT value FROM meta WHERE key = ?", DB_TEXT (key));
}

void
loam_file_set_meta (LoamFile *file, const char *key, gint64 number)
{
  loam_db_run (file->db, "REPLACE INTO meta VALUES (?, ?)", DB_TEXT (key), DB_INT (number));
}

void
loam_file_save_counters (LoamFile *file)
{
  loam_file_set_meta (file, "next object", file->next.object);
  loam_file_set_meta (file, "next chunk", file->next.chunk);
  loam_file_set_meta (file, "next action", file->next.action);
  loam_file_set_meta (file, "next change", file->next.change);
}
