#include "store/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

gboolean
loam_fd_is_at (int fd, const char *path)
{
  struct stat open, named;
  return fstat (fd, &open) == 0 && stat (path, &named) == 0 && open.st_dev == named.st_dev
         && open.st_ino == named.st_ino;
}

char *
loam_fd_find_path (int fd)
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
  g_autofree char *path = g_file_read_link (link, NULL);
  return path && loam_fd_is_at (fd, path) ? g_steal_pointer (&path) : NULL;
}

void
loam_fd_unlink (int fd)
{
  g_autofree char *path = fd >= 0 ? loam_fd_find_path (fd) : NULL;
  if (path)
    g_unlink (path);
}

void
loam_fd_close (int *fd)
{
  if (*fd >= 0)
    close (*fd);
  *fd = -1;
}

gint64
loam_fd_get_size (int fd)
{
  struct stat status;
  return fd >= 0 && fstat (fd, &status) == 0 ? status.st_size : 0;
}

int
loam_fd_open_beside (const char *path, int flags, const struct stat *world)
{
  mode_t mode = (world->st_mode & 0666) | 0600;
  int fd = open (path, flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, mode);
  /* The umask must not lock out users who share the world, and running as root must not lock out
   * its owner. */
  if (fd >= 0 && (flags & O_CREAT) && loam_fd_get_size (fd) == 0
      && (fchmod (fd, mode) != 0
          || (geteuid () == 0 && fchown (fd, world->st_uid, world->st_gid) != 0)))
    g_debug ("Cannot give %s the permissions of its world: %s.", path, g_strerror (errno));
  return fd;
}

gssize
loam_fd_read (int fd, void *data, gsize length, gint64 offset)
{
  gsize done = 0;
  while (fd >= 0 && done < length) {
    gssize count = pread (fd, (guint8 *) data + done, length - done, offset + done);
    if (count == 0)
      break;
    if (count < 0 && errno != EINTR)
      return -1;
    done += MAX (count, 0);
  }
  memset ((guint8 *) data + done, 0, length - done);
  return done;
}

gboolean
loam_fd_write (int fd, const void *data, gsize length, gint64 offset)
{
  for (gsize done = 0; done < length;) {
    gssize count = pwrite (fd, (const guint8 *) data + done, length - done, offset + done);
    if (count < 0 && errno != EINTR)
      return FALSE;
    done += MAX (count, 0);
  }
  return TRUE;
}

/* Some file systems can neither rename without replacing nor link. */
static gboolean
rename_unless_taken (const char *from, const char *to)
{
  if (renameat2 (AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
    return TRUE;
  if (errno != EINVAL)
    return FALSE;
  return link (from, to) == 0 || (errno != EEXIST && rename (from, to) == 0);
}

int
loam_publish_file (const char *path, const guint8 *data, gsize length)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0600);
  if (fd < 0)
    return errno;

  gboolean done = loam_fd_write (fd, data, length, 0) && fsync (fd) == 0
                  && rename_unless_taken (temporary, path);
  int cause = done ? 0 : errno;
  close (fd);
  g_unlink (temporary);
  return cause;
}

GPtrArray *
loam_list_folder (const char *folder, const char *prefix, const char *suffix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}
