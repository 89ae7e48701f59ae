/* Presents a LoamDisk to SQLite as a file system. Any other file that SQLite wants, such as a
 * temporary one or the target of VACUUM INTO, goes to the default VFS. */
#include "store/disk.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "store/lock.h"

typedef struct {
  sqlite3_file base;
  LoamDisk *disk;
  int refusal; /* The error for the writes of a checkpoint that cannot finish. */
} File;

#define DISK(file) (((File *) (file))->disk)

static sqlite3_vfs *
system_vfs (void)
{
  return sqlite3_vfs_find ("unix");
}

/* ---- The world's file ---- */

static int
close_file (sqlite3_file *file)
{
  return SQLITE_OK;
}

static int
read_world (sqlite3_file *file, void *data, int length, sqlite3_int64 offset)
{
  return loam_disk_read (DISK (file), data, length, offset);
}

static int
write_world (sqlite3_file *file, const void *data, int length, sqlite3_int64 offset)
{
  int refusal = ((File *) file)->refusal;
  ((File *) file)->refusal = SQLITE_OK;
  return refusal != SQLITE_OK ? refusal : loam_disk_write (DISK (file), data, length, offset);
}

static int
truncate_world (sqlite3_file *file, sqlite3_int64 size)
{
  return loam_disk_truncate (DISK (file), size);
}

static int
sync_world (sqlite3_file *file, int flags)
{
  return loam_disk_sync (DISK (file));
}

static int
measure_world (sqlite3_file *file, sqlite3_int64 *size)
{
  *size = loam_disk_get_size (DISK (file));
  return SQLITE_OK;
}

static int
lock_world (sqlite3_file *file, int level)
{
  int status = loam_lock_raise (DISK (file)->fd, &DISK (file)->lock_level, level);
  return status == SQLITE_IOERR_LOCK ? loam_disk_fail (DISK (file), status) : status;
}

static int
unlock_world (sqlite3_file *file, int level)
{
  return loam_lock_lower (DISK (file)->fd, &DISK (file)->lock_level, level);
}

static int
check_reserved (sqlite3_file *file, int *is_reserved)
{
  *is_reserved =
      DISK (file)->lock_level > SQLITE_LOCK_SHARED || loam_lock_is_reserved (DISK (file)->fd);
  return SQLITE_OK;
}

/* A checkpoint announces the file's new size, and ignores the answer. One that the disk has no room
 * for must fail before its first write, or it would leave the file unusable without its log. */
static int
control (sqlite3_file *file, int operation, void *argument)
{
  if (operation != SQLITE_FCNTL_SIZE_HINT)
    return SQLITE_NOTFOUND;
  ((File *) file)->refusal = loam_disk_make_room (DISK (file), *(sqlite3_int64 *) argument);
  return SQLITE_OK;
}

static int
get_sector_size (sqlite3_file *file)
{
  return 4096;
}

static int
get_characteristics (sqlite3_file *file)
{
  return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int
map_index (sqlite3_file *file, int region, int size, int extend, void volatile **memory)
{
  int status = loam_log_index_map (&DISK (file)->index, region, size, extend, memory);
  return status != SQLITE_OK ? loam_disk_fail (DISK (file), status) : status;
}

static int
lock_index (sqlite3_file *file, int first, int count, int flags)
{
  return loam_log_index_lock (&DISK (file)->index, first, count, flags);
}

static void
fence_index (sqlite3_file *file)
{
  atomic_thread_fence (memory_order_seq_cst);
}

/* The LoamDisk outlives the connection, and unmaps the index itself. */
static int
unmap_index (sqlite3_file *file, int delete)
{
  return SQLITE_OK;
}

static const sqlite3_io_methods world_methods = {
  .iVersion = 2,
  .xClose = close_file,
  .xRead = read_world,
  .xWrite = write_world,
  .xTruncate = truncate_world,
  .xSync = sync_world,
  .xFileSize = measure_world,
  .xLock = lock_world,
  .xUnlock = unlock_world,
  .xCheckReservedLock = check_reserved,
  .xFileControl = control,
  .xSectorSize = get_sector_size,
  .xDeviceCharacteristics = get_characteristics,
  .xShmMap = map_index,
  .xShmLock = lock_index,
  .xShmBarrier = fence_index,
  .xShmUnmap = unmap_index,
};

/* ---- Its log ---- */

static int
read_log (sqlite3_file *file, void *data, int length, sqlite3_int64 offset)
{
  return loam_disk_read_log (DISK (file), data, length, offset);
}

static int
write_log (sqlite3_file *file, const void *data, int length, sqlite3_int64 offset)
{
  return loam_disk_write_log (DISK (file), data, length, offset);
}

static int
truncate_log (sqlite3_file *file, sqlite3_int64 size)
{
  LoamDisk *disk = DISK (file);
  if (disk->log_fd >= 0 && ftruncate (disk->log_fd, size) != 0)
    return loam_disk_fail (disk, SQLITE_IOERR_TRUNCATE);
  disk->had_log &= size > 0;
  return SQLITE_OK;
}

/* SQLite syncs a log's header so that old frames cannot be taken for new ones. An empty log has no
 * old frames, so skip the sync, or the first press after each checkpoint would wait for the
 * disk. */
static int
sync_log (sqlite3_file *file, int flags)
{
  LoamDisk *disk = DISK (file);
  if (disk->log_fd < 0 || disk->is_log_new || fdatasync (disk->log_fd) == 0)
    return SQLITE_OK;
  return loam_disk_fail (disk, SQLITE_IOERR_FSYNC);
}

static int
measure_log (sqlite3_file *file, sqlite3_int64 *size)
{
  *size = loam_disk_get_log_size (DISK (file));
  return SQLITE_OK;
}

static int
control_log (sqlite3_file *file, int operation, void *argument)
{
  return SQLITE_NOTFOUND;
}

static const sqlite3_io_methods log_methods = {
  .iVersion = 1,
  .xClose = close_file,
  .xRead = read_log,
  .xWrite = write_log,
  .xTruncate = truncate_log,
  .xSync = sync_log,
  .xFileSize = measure_log,
  .xFileControl = control_log,
  .xSectorSize = get_sector_size,
  .xDeviceCharacteristics = get_characteristics,
};

/* ---- Names ---- */

static gboolean
is_named (LoamDisk *disk, const char *name, const char *suffix)
{
  return name && g_str_has_prefix (name, disk->path)
         && g_str_equal (name + strlen (disk->path), suffix);
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *granted)
{
  LoamDisk *disk = vfs->pAppData;
  gboolean is_log = is_named (disk, name, "-wal");
  if (!is_log && !is_named (disk, name, ""))
    return system_vfs ()->xOpen (system_vfs (), name, file, flags, granted);

  int status = is_log ? loam_disk_attach_log (disk) : SQLITE_OK;
  *(File *) file = (File){ .disk = disk };
  if (status == SQLITE_OK)
    file->pMethods = is_log ? &log_methods : &world_methods;
  if (granted)
    *granted = flags;
  return status;
}

static int
delete_file (sqlite3_vfs *vfs, const char *name, int sync_folder)
{
  return is_named (vfs->pAppData, name, "-wal")
             ? SQLITE_OK
             : system_vfs ()->xDelete (system_vfs (), name, sync_folder);
}

/* The file's header says whether it uses a log. A log beside it may belong to another file. */
static int
check_access (sqlite3_vfs *vfs, const char *name, int flags, int *result)
{
  *result = FALSE;
  return is_named (vfs->pAppData, name, "-wal")
             ? SQLITE_OK
             : system_vfs ()->xAccess (system_vfs (), name, flags, result);
}

static int
get_full_path (sqlite3_vfs *vfs, const char *name, int size, char *path)
{
  if (!is_named (vfs->pAppData, name, ""))
    return system_vfs ()->xFullPathname (system_vfs (), name, size, path);
  return g_strlcpy (path, name, size) < (gsize) size ? SQLITE_OK : SQLITE_CANTOPEN;
}

void
loam_disk_register_vfs (LoamDisk *disk)
{
  sqlite3_vfs *vfs = &disk->vfs;
  *vfs = *system_vfs ();
  vfs->szOsFile = MAX (vfs->szOsFile, (int) sizeof (File));
  vfs->mxPathname = PATH_MAX;
  vfs->zName = g_strdup_printf ("loam-%p", (void *) disk);
  vfs->pAppData = disk;
  vfs->xOpen = open_file;
  vfs->xDelete = delete_file;
  vfs->xAccess = check_access;
  vfs->xFullPathname = get_full_path;
  sqlite3_vfs_register (vfs, FALSE);
}

void
loam_disk_unregister_vfs (LoamDisk *disk)
{
  sqlite3_vfs_unregister (&disk->vfs);
  g_free ((char *) disk->vfs.zName);
}
