/* Keeps a writer's world whole on disk, whatever is done to its file meanwhile.
 *
 * The keeper "settles" the file (checkpoints the log into it) a second after each write. Before
 * that, and before each write, it checks that the file is still its own. It follows a renamed file.
 * If the file was replaced or deleted, it saves the world to a new file and continues there, unless
 * the replacement is a later version that contains all of this one.
 *
 * Part of this runs on the syncer's thread. The LoamDb's mutex keeps that and the world's apart. */
#pragma once

#include "store/db.h"
#include "store/store.h"

typedef struct LoamKeeper LoamKeeper;

/* The path is the one that the user gave, which may lead through links. */
LoamKeeper *loam_keeper_new (LoamDb *db, const char *path);
void loam_keeper_free (LoamKeeper *keeper); /* Settles first. Free it before the LoamDb. */

/* These two follow loam_db_begin_bare(), and fail the LoamDb if they cannot do their part. */
void loam_keeper_prepare_write (LoamKeeper *keeper);
void loam_keeper_settle (LoamKeeper *keeper);

/* Call before saving a user's change. If a later version has replaced the file, this keeps both
 * versions, where loam_keeper_prepare_write() would refuse. */
void loam_keeper_insist (LoamKeeper *keeper);

/* See loam_store_hold_back(). The second is for inside a transaction that may be held back. */
void loam_keeper_hold_back (LoamKeeper *keeper);
void loam_keeper_mark_bookkeeping (LoamKeeper *keeper);
gboolean loam_keeper_is_holding_back (LoamKeeper *keeper);

/* Inside a transaction that changed something: records which version the world descends from. */
void loam_keeper_note_origin (LoamKeeper *keeper);

/* See loam_store_take_file_news() and loam_store_watch_file(). */
LoamFileNews *loam_keeper_take_news (LoamKeeper *keeper);
void loam_keeper_watch (LoamKeeper *keeper, GSource *source);
