#include "store/log-index.h"

#include <errno.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <unistd.h>

#include "store/descriptor.h"
#include "store/lock.h"

/* SQLite's locks are on the bytes from here: writing, checkpointing, recovering, five for reading,
 * and then one that everyone shares, by which the first process to open it knows that the index is
 * stale. */
#define FIRST_LOCK 120
#define N_WRITER_LOCKS 2
#define FIRST_READ_LOCK (FIRST_LOCK + 3)
#define USE_LOCK (FIRST_LOCK + SQLITE_SHM_NLOCK)

/* Loam also locks a byte past these that says which file the index is for. */
#define FIRST_WORLD_LOCK 256
#define N_WORLD_LOCKS 0x3FFFFFFF

#define FIRST_REGION_SIZE 32768

static off_t
world_lock (const struct stat *world)
{
  return FIRST_WORLD_LOCK + world->st_ino % N_WORLD_LOCKS;
}

LoamIndexUse
loam_log_index_find_use (const char *path, const struct stat *world)
{
  int fd = loam_fd_open_beside (path, O_RDONLY, world);
  if (fd < 0)
    return LOAM_INDEX_UNUSED;
  /* A single query, because other processes could open or close the index between two. */
  struct flock held = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = FIRST_WORLD_LOCK, .l_len = N_WORLD_LOCKS
  };
  gboolean is_used = fcntl (fd, F_OFD_GETLK, &held) == 0 && held.l_type != F_UNLCK;
  close (fd);
  if (!is_used)
    return LOAM_INDEX_UNUSED;
  return held.l_start == world_lock (world) ? LOAM_INDEX_OURS : LOAM_INDEX_FOREIGN;
}

/* Touching mapped memory that the disk has no room for would end the process. */
static gboolean
make_room (int fd, gint64 size)
{
  gint64 present = loam_fd_get_size (fd);
  return present >= size || (errno = posix_fallocate (fd, present, size - present)) == 0;
}

static gboolean
can_map (int fd)
{
  void *memory = mmap (NULL, FIRST_REGION_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  return memory != MAP_FAILED && munmap (memory, FIRST_REGION_SIZE) == 0;
}

/* The first process to open the index decides whether it is shared. An index that is in use but
 * empty is not. */
gboolean
loam_log_index_open (LoamLogIndex *index, const char *path, gboolean may_make,
                     const struct stat *world)
{
  int fd = path ? loam_fd_open_beside (path, O_RDWR | (may_make ? O_CREAT : 0), world) : -1;
  gboolean may_share = fd >= 0;
  if (path && fd < 0)
    fd = loam_fd_open_beside (path, O_RDONLY, world);
  /* A process that cannot clear a stale index must not make it look in use. */
  if (!may_share && fd >= 0 && !loam_lock_is_held_by_another (fd, USE_LOCK, 1))
    loam_fd_close (&fd);
  if (may_share && loam_lock_bytes (fd, F_WRLCK, USE_LOCK, 1))
    may_share = ftruncate (fd, 0) == 0 && can_map (fd) && make_room (fd, FIRST_REGION_SIZE);
  if (fd >= 0 && !loam_lock_bytes (fd, F_RDLCK, USE_LOCK, 1)) {
    close (fd);
    return FALSE;
  }
  if (fd >= 0)
    loam_lock_bytes (fd, F_RDLCK, world_lock (world), 1);

  *index = (LoamLogIndex){ fd, !may_share || loam_fd_get_size (fd) < FIRST_REGION_SIZE };
  index->regions = g_ptr_array_new ();
  /* A private index takes no part in the protocol, so its owner counts as reading throughout. */
  if (index->is_private && fd >= 0 && !loam_lock_bytes (fd, F_RDLCK, FIRST_READ_LOCK, 1)) {
    loam_log_index_close (index);
    return FALSE;
  }
  return TRUE;
}

void
loam_log_index_close (LoamLogIndex *index)
{
  if (!index->regions)
    return;
  for (guint i = 0; i < index->regions->len; i++)
    munmap (index->regions->pdata[i], index->region_size);
  g_clear_pointer (&index->regions, g_ptr_array_unref);
  loam_lock_close (&index->fd);
}

/* A region may be smaller than a page of memory, and then does not start at one. */
static gsize
skew (gint64 offset)
{
  return offset % sysconf (_SC_PAGESIZE);
}

int
loam_log_index_map (LoamLogIndex *index, int region, int size, gboolean extend,
                    void volatile **memory)
{
  *memory = NULL;
  index->region_size = MAX (size, sysconf (_SC_PAGESIZE));
  while ((int) index->regions->len <= region) {
    gint64 start = (gint64) index->regions->len * size;
    if (!index->is_private && loam_fd_get_size (index->fd) < start + size) {
      if (!extend)
        return SQLITE_OK;
      if (!make_room (index->fd, start + size))
        return SQLITE_IOERR_SHMSIZE;
    }
    void *mapped = index->is_private ? mmap (NULL, index->region_size, PROT_READ | PROT_WRITE,
                                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                                     : mmap (NULL, index->region_size, PROT_READ | PROT_WRITE,
                                             MAP_SHARED, index->fd, start - skew (start));
    if (mapped == MAP_FAILED)
      return SQLITE_IOERR_SHMMAP;
    g_ptr_array_add (index->regions, mapped);
  }
  *memory = (guint8 *) index->regions->pdata[region] + skew ((gint64) region * size);
  return SQLITE_OK;
}

int
loam_log_index_lock (LoamLogIndex *index, int first, int count, int flags)
{
  for (; count > 0 && (index->kept_locks & 1u << first); count--)
    first++;
  if (index->is_private || count == 0)
    return SQLITE_OK;
  short type = flags & SQLITE_SHM_UNLOCK ? F_UNLCK : flags & SQLITE_SHM_SHARED ? F_RDLCK : F_WRLCK;
  if (loam_lock_bytes (index->fd, type, FIRST_LOCK + first, count))
    return SQLITE_OK;
  return errno == EAGAIN || errno == EACCES ? SQLITE_BUSY : SQLITE_IOERR_SHMLOCK;
}

void
loam_log_index_keep_writing (LoamLogIndex *index)
{
  if (index->regions && index->fd >= 0 && index->kept_locks == 0
      && loam_lock_bytes (index->fd, F_WRLCK, FIRST_LOCK, N_WRITER_LOCKS))
    index->kept_locks = (1u << N_WRITER_LOCKS) - 1;
}

gboolean
loam_log_index_has_readers (LoamLogIndex *index)
{
  return index->regions && index->fd >= 0
         && loam_lock_is_held_by_another (index->fd, FIRST_READ_LOCK, USE_LOCK - FIRST_READ_LOCK);
}
