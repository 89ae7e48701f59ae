/* A descriptor of a world file beside SQLite's own, to read its header and to be its one writer.
 *
 * The lock is on a byte of the file itself, so it needs no other file, holds under every name that
 * the file has, and goes when its process does. */
#pragma once

#include <glib.h>

typedef struct LoamLock LoamLock;

LoamLock *loam_lock_open (const char *path, gboolean for_writing); /* NULL, with errno set. */
void loam_lock_free (LoamLock *lock);                              /* After SQLite has closed. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamLock, loam_lock_free)

int loam_lock_get_fd (LoamLock *lock);
gboolean loam_lock_take (LoamLock *lock); /* FALSE, with errno set, at once. */
