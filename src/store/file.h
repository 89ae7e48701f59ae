/* An open world file, without a VM: making it, refusing it, and its counters and shapes. Sweeping,
 * checking and forgetting need no more than this, and so work on backups too. */
#pragma once

#include "store/db.h"
#include "store/keeper.h"
#include "store/lock.h"
#include "store/store.h"
#include "store/syncer.h"

#define LOAM_FORMAT 2

/* The next of each kind of number that is never used twice. */
typedef struct {
  gint64 object;
  gint64 chunk;
  gint64 action;
  gint64 change;
  gint64 card;
} LoamCounters;

typedef struct {
  LoamDb *db;
  char *path; /* NULL in memory. */
  char *world_id;
  LoamStoreMode mode;
  gboolean is_new;
  gboolean keeps_format;
  char *log_fault;    /* A sentence, if changes in its log are lost to damage. */
  char *stray_log;    /* Where the log that lay beside it is kept, if that was another file's. */
  LoamKeeper *keeper; /* Only a writer has one. */
  /* Set only when a full disk prevented migration. The writer then reads a migrated copy in memory,
   * and this connection holds the lock. */
  LoamDb *outdated;

  LoamCounters next;
  GHashTable *shapes;        /* LoamShape, by id. */
  GHashTable *shapes_by_key; /* The same, by their contents. */

  /* What a failed transaction goes back to. */
  LoamCounters next_at_begin;
  GPtrArray *new_shapes;
  gint64 changes_at_begin;
} LoamFile;

LoamFile *loam_file_open (const char *path, LoamStoreMode mode, GError **error);
/* For writing, but an older format stays what it is. Only the tables of format 1 may be used. */
LoamFile *loam_file_open_backup (const char *path, GError **error);
void loam_file_free (LoamFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamFile, loam_file_free)

/* As loam_db_begin() and loam_db_end(), but the counters and shapes follow the outcome. */
void loam_file_begin (LoamFile *file, const char *refusal);
void loam_file_begin_writing (LoamFile *file, const char *refusal); /* Fails for a reader. */
gboolean loam_file_end (LoamFile *file, GError **error);

gint64 loam_file_get_meta (LoamFile *file, const char *key);
void loam_file_set_meta (LoamFile *file, const char *key, gint64 number);
/* Counters are normally derived from the largest id in each table, so save them before deleting
 * rows. */
void loam_file_save_counters (LoamFile *file);

/* Sets an error such as "Cannot open notes.loam: Permission denied.", and answers FALSE. */
gboolean loam_fail_with_errno (GError **error, int cause, const char *refusal, const char *path);
