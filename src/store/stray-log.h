/* Logs left by a killed Loam that cannot be applied to the file beside them.
 *
 * A log that belongs to another file is moved to $XDG_DATA_HOME/loam/logs/TAG-wal, where it is
 * found when its own file is opened. If the file beside it may be another version of the same
 * world, the name is TAG-WORLD-wal, so that Forget finds it too. */
#pragma once

#include <glib.h>

/* Moves the log away, and answers where to. NULL if it holds no change, or cannot be moved. */
char *loam_stray_log_keep (const char *path);
char *loam_stray_log_find (guint32 tag);                              /* Or NULL. */
char *loam_stray_log_assign (const char *path, const char *world_id); /* Answers its new path. */
void loam_stray_log_delete_all (const char *world_id);

/* Whether SQLite will pass over a change that was written to the log in full. */
gboolean loam_log_is_damaged (const char *path);
