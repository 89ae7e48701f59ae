/* Files by their descriptors, which stay right when names change. Failures set errno. */
#pragma once

#include <errno.h>
#include <glib.h>
#include <sys/stat.h>

static inline gboolean
loam_errno_is_full (int cause)
{
  return cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
}

gboolean loam_fd_is_at (int fd, const char *path);
char *loam_fd_find_path (int fd); /* Where the file is now, without links; NULL if nowhere. */
void loam_fd_unlink (int fd);     /* Under whatever name it has now. */
void loam_fd_close (int *fd);     /* Unless it is -1, which it is afterwards. */
gint64 loam_fd_get_size (int fd); /* 0 for -1. */

/* Opens or makes a file that belongs to a world, with that world's permissions. */
int loam_fd_open_beside (const char *path, int flags, const struct stat *world);

/* Answers how many bytes there were, or -1. The rest of the buffer is zeroed. */
gssize loam_fd_read (int fd, void *data, gsize length, gint64 offset);
gboolean loam_fd_write (int fd, const void *data, gsize length, gint64 offset);

/* The file appears whole or not at all, and never in place of another. Answers 0 or an errno. */
int loam_publish_file (const char *path, const guint8 *data, gsize length);

/* The paths of the entries with such names, in no order. Empty if the folder cannot be read. */
GPtrArray *loam_list_folder (const char *folder, const char *prefix, const char *suffix);
