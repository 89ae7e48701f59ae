/* What sweeping, forgetting and backing up need of each other. */
#pragma once

#include "store/store-private.h"
#include "store/trace.h"

/* Inside a transaction: deletes the rows that neither the world nor its history needs, and answers
 * the trace of what is left. */
LoamTrace *loam_sweep_file (LoamFile *file);
/* After that has been saved: makes the store and the heap forget them too. */
void loam_sweep_follow (LoamStore *store, const LoamTrace *left);

/* Finishes a Forget Permanently that was cut short, if there is one. */
gboolean loam_forget_resume (LoamFile *file, GError **error);

/* Makes today's backup, unless the newest is today's, and deletes expired ones. */
gboolean loam_backup_make (LoamFile *file, gint64 now, GError **error);
/* Makes a backup of a file that is about to leave that format. Daily ones do not replace it. */
gboolean loam_backup_keep_format (LoamFile *file, gint64 format, GError **error);
void loam_backup_follow (LoamFile *file, const char *new_path); /* Moves its backups too. */
gboolean loam_backup_is_of_path (const char *backup, const char *world_path);
GPtrArray *loam_backup_list_all (const char *world_id); /* Paths, wherever the world was then. */
