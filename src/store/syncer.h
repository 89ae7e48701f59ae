/* Follows up on commits from a thread of its own, so that they never wait for the disk. Half a
 * second after a write it syncs the log, and half a second later it has the log moved into the
 * file. An idle syncer sleeps. */
#pragma once

#include <glib.h>

typedef struct LoamSyncer LoamSyncer;

/* Called on the syncer's thread. If it answers FALSE it is called again, a little later. */
typedef gboolean (*LoamSettleFunc) (gpointer data);

LoamSyncer *loam_syncer_new (LoamSettleFunc settle, gpointer data);
void loam_syncer_free (LoamSyncer *syncer); /* Leaves what is pending to the caller. */
void loam_syncer_note_write (LoamSyncer *syncer, int log_fd);

/* For a file or a folder. FALSE, with errno set. */
gboolean loam_sync_path (const char *path);
