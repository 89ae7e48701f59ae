/* What a killed Loam left in a log, when it cannot simply be taken in.
 *
 * A log that lies beside another file than its own is kept as $XDG_DATA_HOME/loam/logs/TAG-wal,
 * where the version that it starts from finds it. If the file in its place may be another version
 * of the same world, the name is TAG-WORLD-wal, by which Forget finds it too. */
#pragma once

#include <glib.h>

/* Moves the log away, and answers where to. NULL if it holds no change, or cannot be moved. */
char *loam_stray_log_keep (const char *path);
char *loam_stray_log_find (guint32 tag);                              /* Or NULL. */
char *loam_stray_log_assign (const char *path, const char *world_id); /* Answers its new path. */
void loam_stray_log_delete_all (const char *world_id);

/* Whether SQLite will pass over a change that was written to the log in full. */
gboolean loam_log_is_damaged (const char *path);
