/* Finding a world's log, and reading and writing it.
 *
 * SQLite pairs a log with a file by name alone. But a sync client may leave an old log beside a new
 * file, or replace the file under a writer, and a user may rename the file without its log. */
#include "store/disk.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <string.h>
#include <sys/xattr.h>

#include "loam-util.h"
#include "store/descriptor.h"
#include "store/lock.h"
#include "store/stray-log.h"

/* While there is a log the file has its path in this attribute, which moves with the file. */
#define LOG_ATTRIBUTE "user.loam.log"

#define LOG_SUFFIX "-wal"
#define INDEX_SUFFIX "-shm"
#define SALT_OFFSET 20

static char *
world_path_of (const char *log_path)
{
  return g_strndup (log_path, strlen (log_path) - strlen (LOG_SUFFIX));
}

static char *
index_path_of (const char *log_path)
{
  g_autofree char *world = world_path_of (log_path);
  return g_strconcat (world, INDEX_SUFFIX, NULL);
}

static guint32
read_salt (int fd)
{
  guint32 salt = 0;
  loam_fd_read (fd, &salt, sizeof salt, SALT_OFFSET);
  return GUINT32_FROM_BE (salt);
}

/* ---- Whose log is it? ---- */

/* A log belongs to the version that it starts from. If it is all there, it also belongs to the
 * version that it led to, since a power cut may have kept that one's stamp and lost its pages. */
static gboolean
fits_stamp (LoamDisk *disk, int fd)
{
  guint8 page[LOAM_PAGE_SIZE];
  gint64 first_page = LOAM_LOG_HEADER_SIZE + LOAM_LOG_FRAME_SIZE - sizeof page;
  if (loam_fd_read (fd, page, sizeof page, first_page) != sizeof page)
    return TRUE; /* It holds nothing. */
  if (!loam_seal_is_intact (page))
    return !disk->is_sealed;
  return loam_seal_get_tag (page) == loam_stamp_get_log_tag (&disk->stamp)
         || (disk->stamp.number != 0 && read_salt (fd) == disk->stamp.log_salt
             && loam_fd_get_size (fd) / LOAM_LOG_FRAME_SIZE >= disk->stamp.log_frames);
}

/* A writer may finish a checkpoint during the check, so a reader retries when the stamp changes. */
static gboolean
log_fits (LoamDisk *disk, const char *log_path)
{
  int fd = loam_fd_open_beside (log_path, O_RDONLY, &disk->seen);
  gboolean fits = fd < 0;
  for (gint64 tried = -1; !fits;) {
    fits = !loam_disk_read_stamp (disk);
    if (tried == loam_stamp_get_version (&disk->stamp))
      break;
    tried = loam_stamp_get_version (&disk->stamp);
    fits = fits || fits_stamp (disk, fd);
  }
  loam_fd_close (&fd);
  return fits;
}

static LoamIndexUse
find_use (LoamDisk *disk, const char *log_path)
{
  g_autofree char *index_path = index_path_of (log_path);
  return loam_log_index_find_use (index_path, &disk->seen);
}

static gboolean
is_log_of_another (LoamDisk *disk, const char *log_path)
{
  g_autofree char *world = world_path_of (log_path);
  if (!g_file_test (world, G_FILE_TEST_EXISTS) || loam_fd_is_at (disk->fd, world))
    return FALSE;
  g_autoptr (LoamDisk) other = loam_disk_open (world, FALSE);
  return !other || log_fits (other, log_path);
}

/* The log that the file had under another name, if a writer has yet to follow the file or was
 * killed before it could. A copy has the attribute too, but its original is still there. */
static char *
find_log_left_behind (LoamDisk *disk)
{
  char noted[PATH_MAX] = "";
  GStatBuf status;
  if (fgetxattr (disk->fd, LOG_ATTRIBUTE, noted, sizeof noted - 1) <= 0
      || !g_path_is_absolute (noted) || !g_str_has_suffix (noted, LOG_SUFFIX))
    return NULL;
  disk->is_log_noted = TRUE;
  LoamIndexUse use = find_use (disk, noted);
  gboolean is_orphan = use == LOAM_INDEX_UNUSED && disk->stamp.number != 0
                       && g_stat (noted, &status) == 0 && status.st_size > LOAM_LOG_FRAME_SIZE
                       && !is_log_of_another (disk, noted);
  return (use == LOAM_INDEX_OURS || is_orphan) && log_fits (disk, noted) ? g_strdup (noted) : NULL;
}

/* The log that was moved out of the way of another file, while this one had another name. */
static char *
find_stray_log (LoamDisk *disk)
{
  g_autofree char *path =
      disk->stamp.number != 0 ? loam_stray_log_find (loam_stamp_get_log_tag (&disk->stamp)) : NULL;
  return path && find_use (disk, path) != LOAM_INDEX_FOREIGN && log_fits (disk, path)
             ? g_steal_pointer (&path)
             : NULL;
}

/* If another Loam is still using the log, that one saves its contents. */
static void
clear_log_away (LoamDisk *disk, const char *path, LoamIndexUse use)
{
  g_autofree char *index_path = index_path_of (path);
  if (use == LOAM_INDEX_UNUSED)
    loam_take_string (&disk->stray_log, loam_stray_log_keep (path));
  g_unlink (path);
  g_unlink (index_path);
}

/* A writer moves a log that belongs to another file away. A reader leaves it and uses no log. */
static char *
choose_log (LoamDisk *disk)
{
  g_autofree char *path = g_strconcat (disk->path, LOG_SUFFIX, NULL);
  LoamIndexUse use = find_use (disk, path);
  gboolean fits = use != LOAM_INDEX_FOREIGN && log_fits (disk, path);
  GStatBuf status;
  disk->log_was_damaged |= !fits && use == LOAM_INDEX_UNUSED && loam_log_is_damaged (path);
  if (!fits && disk->is_writer)
    clear_log_away (disk, path, use);

  char *elsewhere = find_log_left_behind (disk);
  if (!elsewhere && (!fits || g_stat (path, &status) != 0 || status.st_size == 0))
    elsewhere = find_stray_log (disk);
  if (elsewhere)
    return elsewhere;
  return fits || disk->is_writer ? g_steal_pointer (&path) : NULL;
}

/* ---- Attaching and detaching ---- */

/* A reader may come before the writer has made the log. */
static gboolean
open_log (LoamDisk *disk, int flags)
{
  if (disk->log_fd >= 0 || !disk->log_path)
    return TRUE;
  disk->log_fd = loam_fd_open_beside (disk->log_path, flags | (disk->is_writer ? O_RDWR : O_RDONLY),
                                      &disk->seen);
  return disk->log_fd >= 0 || (errno == ENOENT && flags == 0);
}

int
loam_disk_attach_log (LoamDisk *disk)
{
  if (disk->is_attached)
    return SQLITE_OK;
  loam_disk_read_stamp (disk);
  loam_take_string (&disk->log_path, choose_log (disk));
  disk->log_was_damaged |= disk->log_path && find_use (disk, disk->log_path) == LOAM_INDEX_UNUSED
                           && loam_log_is_damaged (disk->log_path);
  g_autofree char *index_path = disk->log_path ? index_path_of (disk->log_path) : NULL;
  if (!loam_log_index_open (&disk->index, index_path, disk->may_write, &disk->seen))
    return SQLITE_BUSY;
  if (!open_log (disk, 0)) {
    int status = loam_disk_fail (disk, SQLITE_CANTOPEN);
    loam_log_index_close (&disk->index);
    return status;
  }
  disk->is_attached = TRUE;
  disk->had_log = loam_fd_get_size (disk->log_fd) > LOAM_LOG_FRAME_SIZE;
  return SQLITE_OK;
}

void
loam_disk_discard_log (LoamDisk *disk)
{
  if (!disk->is_attached)
    return;
  loam_fd_unlink (disk->log_fd);
  loam_fd_unlink (disk->index.fd);
}

void
loam_disk_detach_log (LoamDisk *disk)
{
  if (disk->is_attached && disk->may_write && disk->log_path
      && loam_disk_get_log_size (disk) == 0) {
    gboolean is_last =
        loam_lock_raise (disk->fd, &disk->lock_level, SQLITE_LOCK_EXCLUSIVE) == SQLITE_OK;
    if (is_last || (disk->is_writer && !loam_fd_is_at (disk->fd, disk->path)))
      loam_disk_discard_log (disk);
    if (disk->is_writer && disk->is_log_noted)
      fremovexattr (disk->fd, LOG_ATTRIBUTE);
  }
  loam_log_index_close (&disk->index);
  loam_lock_lower (disk->fd, &disk->lock_level, SQLITE_LOCK_NONE);
  loam_fd_close (&disk->log_fd);
  g_clear_pointer (&disk->log_path, g_free);
  disk->is_attached = disk->is_log_noted = FALSE;
}

gboolean
loam_disk_log_is_in_place (LoamDisk *disk)
{
  if (!disk->is_attached)
    return TRUE;
  g_autofree char *log_path = g_strconcat (disk->path, LOG_SUFFIX, NULL);
  g_autofree char *index_path = index_path_of (log_path);
  return g_str_equal (log_path, disk->log_path) && !disk->index.is_private
         && loam_fd_is_at (disk->index.fd, index_path)
         && (disk->log_fd < 0 ? !g_file_test (log_path, G_FILE_TEST_EXISTS)
                              : loam_fd_is_at (disk->log_fd, log_path));
}

/* ---- Reading and writing ---- */

gint64
loam_disk_get_log_size (LoamDisk *disk)
{
  if (!disk->is_writer)
    open_log (disk, 0);
  return loam_fd_get_size (disk->log_fd);
}

guint32
loam_disk_get_log_salt (LoamDisk *disk)
{
  return read_salt (disk->log_fd);
}

/* SQLite reads either a bare page, or a page with its frame header only to verify the checksum. */
int
loam_disk_read_log (LoamDisk *disk, guint8 *data, int length, gint64 offset)
{
  gssize count = open_log (disk, 0) ? loam_fd_read (disk->log_fd, data, length, offset) : -1;
  if (count < 0)
    return loam_disk_fail (disk, SQLITE_IOERR_READ);
  if (count < length)
    return SQLITE_IOERR_SHORT_READ;
  return length == LOAM_PAGE_SIZE ? loam_disk_accept_page (disk, data, 0) : SQLITE_OK;
}

/* Not every file system has attributes. Setting one must not look like a change by another
 * program. */
static void
note_log (LoamDisk *disk)
{
  char noted[PATH_MAX] = "";
  if (fgetxattr (disk->fd, LOG_ATTRIBUTE, noted, sizeof noted - 1) > 0
      && g_str_equal (noted, disk->log_path))
    return;
  gboolean was_touched = loam_disk_was_touched (disk);
  disk->is_log_noted =
      fsetxattr (disk->fd, LOG_ATTRIBUTE, disk->log_path, strlen (disk->log_path), 0) == 0;
  if (!was_touched)
    fstat (disk->fd, &disk->seen);
}

/* The log is made by the first write, so that a full disk does not keep a world from opening. */
static gboolean
start_log (LoamDisk *disk)
{
  if (!open_log (disk, O_CREAT))
    return FALSE;
  disk->is_log_new = loam_fd_get_size (disk->log_fd) == 0;
  note_log (disk);
  return TRUE;
}

int
loam_disk_write_log (LoamDisk *disk, const guint8 *data, int length, gint64 offset)
{
  guint8 page[LOAM_PAGE_SIZE];
  if (!disk->is_writer)
    return SQLITE_READONLY;
  if (offset > 0)
    disk->is_log_new = FALSE;
  else if (!start_log (disk))
    return loam_disk_fail (disk, SQLITE_IOERR_WRITE);
  if ((disk->is_sealed || disk->is_sealing) && length == LOAM_PAGE_SIZE) {
    data = memcpy (page, data, sizeof page);
    loam_seal_page (page, loam_stamp_get_log_tag (&disk->stamp));
  }
  return loam_fd_write (disk->log_fd, data, length, offset)
             ? SQLITE_OK
             : loam_disk_fail (disk, SQLITE_IOERR_WRITE);
}
