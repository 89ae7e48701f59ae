/* Syncs a write-ahead log soon after it is written, on a thread of its own, so that a commit never
 * waits for the disk and a power cut still loses less than a second. An idle syncer sleeps. */
#pragma once

#include <glib.h>

typedef struct LoamSyncer LoamSyncer;

LoamSyncer *loam_syncer_new (const char *path);
void loam_syncer_free (LoamSyncer *syncer); /* Syncs what is pending first. */
void loam_syncer_note_write (LoamSyncer *syncer);

/* For a file or a folder. FALSE, with errno set. */
gboolean loam_sync_path (const char *path);
