/* Backups of a world: whole world files under $XDG_DATA_HOME/loam/backups, in a folder for each
 * path. loam_store_run_upkeep() makes one a day; docs/guide/history.md says which stay. */
#pragma once

#include <glib.h>

/* The path of the newest backup of that world which passes loam_store_check(), or NULL. */
char *loam_backup_find_newest (const char *world_path);

/* Puts a copy of the backup in the world's place. What was there is kept beside it, under the name
 * that set_aside (may be NULL) receives. */
gboolean loam_backup_restore (const char *world_path, const char *backup_path, char **set_aside,
                              GError **error);
