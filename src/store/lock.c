#include "store/lock.h"

#include <errno.h>
#include <sqlite3.h>

#include "store/descriptor.h"

/* SQLite's file format fixes the first three. The writer's byte is just past them. */
#define PENDING_BYTE 0x40000000
#define RESERVED_BYTE (PENDING_BYTE + 1)
#define SHARED_FIRST (PENDING_BYTE + 2)
#define SHARED_SIZE 510
#define WRITER_BYTE (SHARED_FIRST + SHARED_SIZE)

gboolean
loam_lock_bytes (int fd, short type, off_t start, off_t length)
{
  struct flock range = { .l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length };
  return fcntl (fd, F_OFD_SETLK, &range) == 0;
}

gboolean
loam_lock_is_held_by_another (int fd, off_t start, off_t length)
{
  struct flock range = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length
  };
  return fcntl (fd, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

/* A child that has yet to exec shares the descriptor, and would keep the locks. */
void
loam_lock_close (int *fd)
{
  if (*fd >= 0)
    loam_lock_bytes (*fd, F_UNLCK, 0, 0);
  loam_fd_close (fd);
}

gboolean
loam_lock_as_writer (int fd)
{
  return loam_lock_bytes (fd, F_WRLCK, WRITER_BYTE, 1);
}

/* ---- SQLite's protocol ---- */

/* A process that waits for an exclusive lock holds the pending byte, which keeps new readers
 * out. */
static gboolean
take_shared (int fd)
{
  if (!loam_lock_bytes (fd, F_RDLCK, PENDING_BYTE, 1))
    return FALSE;
  int cause = loam_lock_bytes (fd, F_RDLCK, SHARED_FIRST, SHARED_SIZE) ? 0 : errno;
  loam_lock_bytes (fd, F_UNLCK, PENDING_BYTE, 1);
  errno = cause;
  return cause == 0;
}

static gboolean
take_exclusive (int fd, int *level)
{
  if (!loam_lock_bytes (fd, F_WRLCK, PENDING_BYTE, 1))
    return FALSE;
  *level = SQLITE_LOCK_PENDING;
  return loam_lock_bytes (fd, F_WRLCK, SHARED_FIRST, SHARED_SIZE);
}

int
loam_lock_raise (int fd, int *level, int wanted)
{
  if (*level >= wanted)
    return SQLITE_OK;
  gboolean is_taken = wanted == SQLITE_LOCK_SHARED ? take_shared (fd)
                      : wanted == SQLITE_LOCK_RESERVED
                          ? loam_lock_bytes (fd, F_WRLCK, RESERVED_BYTE, 1)
                          : take_exclusive (fd, level);
  if (!is_taken)
    return errno == EAGAIN || errno == EACCES ? SQLITE_BUSY : SQLITE_IOERR_LOCK;
  *level = wanted;
  return SQLITE_OK;
}

int
loam_lock_lower (int fd, int *level, int wanted)
{
  if (*level <= wanted)
    return SQLITE_OK;
  *level = wanted;
  return loam_lock_bytes (fd, wanted == SQLITE_LOCK_SHARED ? F_RDLCK : F_UNLCK, SHARED_FIRST,
                          SHARED_SIZE)
                 && loam_lock_bytes (fd, F_UNLCK, PENDING_BYTE, 2)
             ? SQLITE_OK
             : SQLITE_IOERR_UNLOCK;
}

gboolean
loam_lock_is_reserved (int fd)
{
  return loam_lock_is_held_by_another (fd, RESERVED_BYTE, 1);
}
