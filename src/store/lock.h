/* Locks on a world's files.
 *
 * All are open file description locks. They conflict with the POSIX locks that SQLite takes in
 * other programs, but unlike those they outlast the closing of another descriptor of the file, as
 * by a file chooser that looks into it. They hold under every name that the file has, and go when
 * their process does. */
#pragma once

#include <fcntl.h>
#include <glib.h>

/* The type is F_RDLCK, F_WRLCK or F_UNLCK. Never waits: FALSE, with errno set. */
gboolean loam_lock_bytes (int fd, short type, off_t start, off_t length);
gboolean loam_lock_is_held_by_another (int fd, off_t start, off_t length);
/* As loam_fd_close(), and the descriptor's locks go at once. */
void loam_lock_close (int *fd);

/* Makes the descriptor's owner the world's only writer. Never waits: fails with errno set. */
gboolean loam_lock_as_writer (int fd);

/* SQLite's locks on a database. These move *level, a SQLITE_LOCK_…, and answer a SQLite status. */
int loam_lock_raise (int fd, int *level, int wanted);
int loam_lock_lower (int fd, int *level, int wanted);
gboolean loam_lock_is_reserved (int fd);
