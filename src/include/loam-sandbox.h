/* What a path means inside Flatpak's sandbox, where the user's files are not all there. */
#pragma once

#include <glib.h>

typedef enum {
  /* A real file or folder of the user's. Outside a sandbox, every path is. */
  LOAM_REACH_DIRECT,
  /* Exposed by the document portal. Reading and replacing work, but locks do not reach the real
   * file, and the portal drops side files such as SQLite's log. Some versions refuse the way that
   * SQLite opens a file. */
  LOAM_REACH_PORTAL,
  /* Private to the sandbox: the user's files at that path are not visible, and what is written
   * there is lost. */
  LOAM_REACH_NONE,
} LoamReach;

gboolean loam_is_sandboxed (void);

/* The path need not exist. */
LoamReach loam_sandbox_reach (const char *path);
/* The same for a path without links, by the text of a sandbox's /proc/self/mountinfo. */
LoamReach loam_sandbox_reach_by_mounts (const char *path, const char *mounts);

/* The type of the file system that a file is on, such as "nfs4" or "fuse.sshfs", if other computers
 * may use it too; or else NULL. */
char *loam_find_remote_file_system (const char *path);
char *loam_find_remote_file_system_by_mounts (const char *path, const char *mounts);

typedef enum {
  LOAM_ADOPTED_NEW,     /* There was no such file, and there is none at the new path. */
  LOAM_ADOPTED_COPY,    /* It has been copied just now. */
  LOAM_ADOPTED_EARLIER, /* It is unchanged since it was copied, so that copy is used. */
} LoamAdoption;

/* Copies a world into Loam's own folder, $XDG_DATA_HOME/loam/worlds, and answers that path. The
 * original is only read, and nothing is replaced. */
char *loam_sandbox_adopt_world (const char *path, LoamAdoption *how, GError **error);
char *loam_worlds_folder (void);
char **loam_sandbox_list_worlds (void); /* The paths of those in that folder, sorted. */
