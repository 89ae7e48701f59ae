#include "store/disk.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "store/descriptor.h"
#include "store/lock.h"

#define COMPARED_AT_ONCE 65536

gboolean
loam_path_is_writable (const char *path)
{
  struct stat status;
  return stat (path, &status) == 0 && (status.st_mode & 0222) != 0 && access (path, W_OK) == 0;
}

/* A reader opens for writing if it can, so that it may remove the index that it creates. */
LoamDisk *
loam_disk_open (const char *path, gboolean is_writer)
{
  g_autofree char *real = realpath (path, NULL);
  if (!real)
    return NULL;
  g_autofree char *folder = g_path_get_dirname (real);
  gboolean may_write =
      is_writer || (loam_path_is_writable (real) && loam_path_is_writable (folder));
  int fd = open (real, (may_write ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
  if (fd < 0)
    return NULL;

  LoamDisk *disk = g_new0 (LoamDisk, 1);
  disk->path = g_steal_pointer (&real);
  disk->fd = fd;
  disk->log_fd = -1;
  disk->is_writer = is_writer;
  disk->may_write = may_write;
  fstat (fd, &disk->seen);
  loam_disk_read_stamp (disk);
  loam_disk_register_vfs (disk);
  return disk;
}

void
loam_disk_free (LoamDisk *disk)
{
  loam_disk_detach_log (disk);
  loam_disk_unregister_vfs (disk);
  loam_lock_close (&disk->fd);
  g_free (disk->mirror);
  g_free (disk->stray_log);
  g_free (disk->path);
  g_free (disk);
}

int
loam_disk_fail (LoamDisk *disk, int status)
{
  disk->has_failed = TRUE;
  disk->cause = errno;
  return loam_errno_is_full (errno) ? SQLITE_FULL : status;
}

/* ---- The mirror ---- */

static gboolean
reserve_mirror (LoamDisk *disk, gsize length)
{
  if (length <= disk->mirror_room && disk->mirror)
    return TRUE;
  gsize room = length + length / 8 + LOAM_PAGE_SIZE;
  guint8 *mirror = g_try_realloc (disk->mirror, room);
  errno = ENOMEM;
  if (!mirror)
    return FALSE;
  disk->mirror = mirror;
  disk->mirror_room = room;
  return TRUE;
}

static gboolean
resize_mirror (LoamDisk *disk, gsize length)
{
  if (!reserve_mirror (disk, length))
    return FALSE;
  if (length > disk->mirror_length)
    memset (disk->mirror + disk->mirror_length, 0, length - disk->mirror_length);
  disk->mirror_length = length;
  return TRUE;
}

gboolean
loam_disk_take (LoamDisk *disk)
{
  if (!loam_lock_as_writer (disk->fd) || fstat (disk->fd, &disk->seen) != 0
      || !reserve_mirror (disk, disk->seen.st_size))
    return FALSE;
  gssize length = loam_fd_read (disk->fd, disk->mirror, disk->seen.st_size, 0);
  if (length < 0)
    return FALSE;
  disk->mirror_length = length;
  loam_disk_read_stamp (disk);
  return TRUE;
}

static gssize
read_bytes (LoamDisk *disk, guint8 *data, gsize length, gsize offset)
{
  if (!disk->mirror)
    return loam_fd_read (disk->fd, data, length, offset);
  gsize count = offset < disk->mirror_length ? MIN (length, disk->mirror_length - offset) : 0;
  if (count > 0)
    memcpy (data, disk->mirror + offset, count);
  memset (data + count, 0, length - count);
  return count;
}

/* A write that failed may have got part of the way, and the mirror must show that too. */
static int
write_bytes (LoamDisk *disk, const guint8 *data, gsize length, gsize offset)
{
  if (!disk->mirror)
    return SQLITE_READONLY;
  if (!resize_mirror (disk, MAX (disk->mirror_length, offset + length)))
    return SQLITE_NOMEM;
  if (loam_fd_write (disk->fd, data, length, offset)) {
    memcpy (disk->mirror + offset, data, length);
    return SQLITE_OK;
  }
  int status = loam_disk_fail (disk, SQLITE_IOERR_WRITE);
  loam_fd_read (disk->fd, disk->mirror + offset, length, offset);
  if (fstat (disk->fd, &disk->seen) == 0)
    disk->mirror_length = MIN (disk->mirror_length, (gsize) disk->seen.st_size);
  return status;
}

gboolean
loam_disk_was_touched (LoamDisk *disk)
{
  struct stat now;
  return fstat (disk->fd, &now) != 0 || now.st_nlink != disk->seen.st_nlink
         || now.st_size != disk->seen.st_size || now.st_ctim.tv_sec != disk->seen.st_ctim.tv_sec
         || now.st_ctim.tv_nsec != disk->seen.st_ctim.tv_nsec;
}

/* File times are coarse, so always compare the first page, which has the stamp. */
gboolean
loam_disk_was_overwritten (LoamDisk *disk, gboolean is_thorough)
{
  struct stat now;
  gsize end = is_thorough || loam_disk_was_touched (disk)
                  ? disk->mirror_length
                  : MIN (disk->mirror_length, LOAM_PAGE_SIZE);
  if (fstat (disk->fd, &now) != 0 || (gsize) now.st_size != disk->mirror_length)
    return TRUE;
  g_autofree guint8 *buffer = g_malloc (MIN (end, COMPARED_AT_ONCE));
  for (gsize at = 0; at < end; at += COMPARED_AT_ONCE) {
    gsize length = MIN (end - at, COMPARED_AT_ONCE);
    if (loam_fd_read (disk->fd, buffer, length, at) != (gssize) length
        || memcmp (buffer, disk->mirror + at, length) != 0)
      return TRUE;
  }
  disk->seen = now;
  return FALSE;
}

/* ---- Reading ---- */

gboolean
loam_disk_read_stamp (LoamDisk *disk)
{
  guint8 page[LOAM_PAGE_SIZE];
  disk->stamp = (LoamStamp){ 0 };
  if (read_bytes (disk, page, sizeof page, 0) != sizeof page || !loam_seal_is_expected (page))
    return TRUE;
  disk->is_sealed = TRUE;
  return loam_stamp_read (&disk->stamp, page);
}

/* A checkpoint writes the stamp last. So a newer page means that the file was copied, or parted
 * from its log, in the middle of one; unless the log is here, or a writer has just finished one. */
static gboolean
is_torn (LoamDisk *disk, guint32 tag)
{
  if (!loam_stamp_is_before (&disk->stamp, tag) || disk->had_log)
    return FALSE;
  if (disk->is_writer)
    return tag != disk->next_stamp.number;
  if (loam_disk_get_log_size (disk) > 0)
    return FALSE;
  if (disk->is_attached && disk->index.fd >= 0)
    loam_disk_read_stamp (disk);
  return loam_stamp_is_before (&disk->stamp, tag);
}

int
loam_disk_accept_page (LoamDisk *disk, guint8 *page, gint64 number)
{
  if (disk->is_sealing) {
    if (number == 0 && loam_seal_is_intact (page))
      loam_seal_remove (page);
    return SQLITE_OK;
  }
  /* A file that has just been given its seals has them only in its log. */
  if (!disk->is_sealed && memcmp (page, "SQLite format 3", 16) == 0)
    disk->is_sealed = loam_seal_is_expected (page);
  if (!disk->is_sealed)
    return SQLITE_OK;

  gboolean is_intact = loam_seal_is_intact (page);
  if (!is_intact || (number > 1 && is_torn (disk, loam_seal_get_tag (page)))) {
    disk->has_failed = TRUE;
    disk->bad_page = number;
    disk->is_torn = is_intact;
    return SQLITE_IOERR_DATA;
  }
  loam_seal_remove (page);
  return SQLITE_OK;
}

/* SQLite 3.45 and 3.46 read the parts of a large value straight from their pages. */
static int
read_part_of_page (LoamDisk *disk, guint8 *data, int length, gint64 offset)
{
  guint8 page[LOAM_PAGE_SIZE];
  int skipped = offset % LOAM_PAGE_SIZE;
  int status = loam_disk_read (disk, page, sizeof page, offset - skipped);
  memcpy (data, page + skipped, length);
  return status;
}

int
loam_disk_read (LoamDisk *disk, guint8 *data, int length, gint64 offset)
{
  if (disk->is_sealed && offset >= LOAM_PAGE_SIZE && length < LOAM_PAGE_SIZE
      && offset % LOAM_PAGE_SIZE + length <= LOAM_PAGE_SIZE)
    return read_part_of_page (disk, data, length, offset);
  gssize count = read_bytes (disk, data, length, offset);
  if (count < 0)
    return loam_disk_fail (disk, SQLITE_IOERR_READ);
  /* SQLite reads the first page once before it has opened the log, only to learn that there is one.
   * A checkpoint may be writing that page, or may have been cut short in it. */
  if (offset == 0 && length == LOAM_PAGE_SIZE && !disk->is_attached && data[19] == 2)
    return count < length ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
  if (length == LOAM_PAGE_SIZE && (count == length || disk->is_sealed))
    return loam_disk_accept_page (disk, data, offset / LOAM_PAGE_SIZE + 1);
  if (length > LOAM_PAGE_SIZE && disk->is_sealed) {
    disk->bad_page = 1; /* It gave the wrong size. */
    return SQLITE_IOERR_DATA;
  }
  return count < length ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

gboolean
loam_disk_is_intact (LoamDisk *disk)
{
  guint8 page[LOAM_PAGE_SIZE];
  gint64 size = loam_disk_get_size (disk);
  for (gint64 at = 0; at < size; at += sizeof page)
    if (read_bytes (disk, page, sizeof page, at) != sizeof page
        || loam_disk_accept_page (disk, page, at / LOAM_PAGE_SIZE + 1) != SQLITE_OK)
      return FALSE;
  return TRUE;
}

gint64
loam_disk_get_size (LoamDisk *disk)
{
  return disk->mirror ? (gint64) disk->mirror_length : loam_fd_get_size (disk->fd);
}

/* ---- Checkpoints ---- */

int
loam_disk_make_room (LoamDisk *disk, gint64 size)
{
  gint64 present = loam_disk_get_size (disk);
  if (size <= present || fallocate (disk->fd, FALLOC_FL_KEEP_SIZE, present, size - present) == 0)
    return SQLITE_OK;
  /* Not every file system can do this. */
  return loam_disk_fail (disk, SQLITE_OK);
}

int
loam_disk_write (LoamDisk *disk, const guint8 *data, int length, gint64 offset)
{
  if (!disk->is_sealed || length != LOAM_PAGE_SIZE)
    return write_bytes (disk, data, length, offset);

  guint8 page[LOAM_PAGE_SIZE];
  if (disk->next_stamp.number == 0)
    disk->next_stamp = loam_stamp_next (&disk->stamp);
  memcpy (page, data, sizeof page);
  loam_seal_page (page, disk->next_stamp.number);
  if (offset == 0 && disk->stamp.number != 0)
    loam_stamp_write (&disk->stamp, page);
  return write_bytes (disk, page, sizeof page, offset);
}

int
loam_disk_truncate (LoamDisk *disk, gint64 size)
{
  if (size == loam_disk_get_size (disk))
    return SQLITE_OK;
  if (!disk->mirror)
    return SQLITE_READONLY;
  if (ftruncate (disk->fd, size) != 0 || !resize_mirror (disk, size))
    return loam_disk_fail (disk, SQLITE_IOERR_TRUNCATE);
  return SQLITE_OK;
}

/* The new stamp names the log, so that the log still counts until it has been emptied. */
static int
write_stamp (LoamDisk *disk)
{
  guint8 page[LOAM_PAGE_SIZE];
  disk->next_stamp.log_salt = loam_disk_get_log_salt (disk);
  disk->next_stamp.log_frames = loam_disk_get_log_size (disk) / LOAM_LOG_FRAME_SIZE;
  loam_stamp_write (&disk->next_stamp, page);
  int status = write_bytes (disk, page + LOAM_STAMP_OFFSET, LOAM_STAMP_SIZE, LOAM_STAMP_OFFSET);
  if (status == SQLITE_OK) {
    disk->stamp = disk->next_stamp;
    disk->next_stamp = (LoamStamp){ 0 };
  }
  return status;
}

/* SQLite syncs the file once a checkpoint has written all of the log into it, and only then. */
int
loam_disk_sync (LoamDisk *disk)
{
  int status = disk->next_stamp.number != 0 ? write_stamp (disk) : SQLITE_OK;
  fstat (disk->fd, &disk->seen);
  if (status == SQLITE_OK && fdatasync (disk->fd) != 0)
    return loam_disk_fail (disk, SQLITE_IOERR_FSYNC);
  return status;
}
