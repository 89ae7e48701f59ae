/* The index of a write-ahead log, NAME-shm, which all who have the world open share in memory, and
 * the locks in it. It follows SQLite's protocol, so other programs can take part.
 *
 * Where the file cannot be had, as on a full or read-only disk, the index is private memory, which
 * SQLite fills from the log. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

typedef struct {
  int fd; /* -1 if there is no file, and so no locks. */
  gboolean is_private;
  guint kept_locks; /* A bit for each of SQLite's locks that is never given back. */
  GPtrArray *regions;
  gsize region_size;
} LoamLogIndex;

typedef enum {
  LOAM_INDEX_UNUSED,
  LOAM_INDEX_OURS,    /* A Loam is using it for this world's file. */
  LOAM_INDEX_FOREIGN, /* A Loam is using it for an earlier file of this name. */
} LoamIndexUse;

LoamIndexUse loam_log_index_find_use (const char *path, const struct stat *world);

/* With a NULL path the index is private. FALSE if another is busy with it: try again. */
gboolean loam_log_index_open (LoamLogIndex *index, const char *path, gboolean may_make,
                              const struct stat *world);
void loam_log_index_close (LoamLogIndex *index);

/* SQLite's xShmMap and xShmLock. */
int loam_log_index_map (LoamLogIndex *index, int region, int size, gboolean extend,
                        void volatile **memory);
int loam_log_index_lock (LoamLogIndex *index, int first, int count, int flags);

/* From now on no other program can write to the world or move its log into it. */
void loam_log_index_keep_writing (LoamLogIndex *index);
gboolean loam_log_index_has_readers (LoamLogIndex *index);
