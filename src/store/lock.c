#include "store/lock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Just past the 512 bytes that SQLite locks. */
#define LOCK_OFFSET (0x40000000 + 512)

/* Closing any descriptor of a file drops all of the process's POSIX locks on it, and SQLite's are
 * such. So descriptors of a file that is open twice pass to whichever lock is freed last. */
struct LoamLock {
  int fd;
  struct stat status;
  GSList *inherited;
};

G_LOCK_DEFINE_STATIC (open_locks);
static GSList *open_locks;

LoamLock *
loam_lock_open (const char *path, gboolean for_writing)
{
  int fd = open (path, (for_writing ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
  if (fd < 0)
    return NULL;

  LoamLock *lock = g_new0 (LoamLock, 1);
  lock->fd = fd;
  fstat (fd, &lock->status);
  G_LOCK (open_locks);
  open_locks = g_slist_prepend (open_locks, lock);
  G_UNLOCK (open_locks);
  return lock;
}

static gboolean
set_lock (LoamLock *lock, short type)
{
  struct flock range = { .l_type = type, .l_whence = SEEK_SET, .l_start = LOCK_OFFSET, .l_len = 1 };
  return fcntl (lock->fd, F_OFD_SETLK, &range) == 0;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  const struct stat *first = &((const LoamLock *) a)->status;
  const struct stat *second = &((const LoamLock *) b)->status;
  return first->st_dev != second->st_dev || first->st_ino != second->st_ino;
}

static void
close_fd (gpointer fd)
{
  close (GPOINTER_TO_INT (fd));
}

void
loam_lock_free (LoamLock *lock)
{
  set_lock (lock, F_UNLCK);
  GSList *fds = g_slist_prepend (lock->inherited, GINT_TO_POINTER (lock->fd));

  G_LOCK (open_locks);
  open_locks = g_slist_remove (open_locks, lock);
  GSList *same_file = g_slist_find_custom (open_locks, lock, compare_files);
  LoamLock *heir = same_file ? same_file->data : NULL;
  if (heir)
    heir->inherited = g_slist_concat (fds, heir->inherited);
  else
    g_slist_free_full (fds, close_fd);
  G_UNLOCK (open_locks);
  g_free (lock);
}

int
loam_lock_get_fd (LoamLock *lock)
{
  return lock->fd;
}

gboolean
loam_lock_take (LoamLock *lock)
{
  return set_lock (lock, F_WRLCK);
}
