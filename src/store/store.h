/* The world file, and the link between it and one VM.
 *
 * The store owns the file, its lock and the objects' ids. It takes classes, methods, variables and
 * objects from the VM's write log; everything else reaches it as records. It runs no Smalltalk,
 * belongs to the VM's thread, and must be freed before the VM. docs/reference/formats.md describes
 * the file.
 *
 * Every message in a GError from here is a full sentence, fit to show as it is. */
#pragma once

#include "loam-ids.h"
#include "loam-store.h"
#include "loam-util.h"
#include "store/record.h"

typedef struct LoamStore LoamStore;

typedef enum {
  LOAM_STORE_WRITE,   /* The one writer. Makes the file, and its folder, if it is absent. */
  LOAM_STORE_READ,    /* The world as it was on opening, beside any writer. Commits save nothing. */
  LOAM_STORE_SCRATCH, /* In memory, with history. The path is ignored. */
} LoamStoreMode;

/* Defines the world's classes and variables in a fresh VM, whose write log is empty afterwards. A
 * file that is refused stays byte for byte as it was. May collect. */
LoamStore *loam_store_open (StVm *vm, const char *path, LoamStoreMode mode, GError **error);
void loam_store_free (LoamStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamStore, loam_store_free)

const char *loam_store_get_path (LoamStore *store);     /* Absolute; NULL for a scratch world. */
const char *loam_store_get_world_id (LoamStore *store); /* A UUID. */
gboolean loam_store_is_new (LoamStore *store);          /* Whether this opening made the world. */

/* Whether the file defines that class, as of the last commit. */
gboolean loam_store_has_class (LoamStore *store, const char *name);

/* Sentences for the user, gathered since the last call: stored code that no longer compiles, or
 * that hides something in a newer kernel. Ask after reading the records, and after an undo. */
GPtrArray *loam_store_take_problems (LoamStore *store);

/* ---- What becomes of the file while a writer has it open ---- */

typedef struct {
  LoamFileEvent event;
  char *old_path;
  char *path; /* Where the world is now. */
  char *text; /* For the user. */
} LoamFileNews;

void loam_file_news_free (LoamFileNews *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamFileNews, loam_file_news_free)

/* Looks at the file, and answers the oldest news, or NULL. The store deals with each event as soon
 * as it notices, but loam_store_get_path() changes only here. */
LoamFileNews *loam_store_take_file_news (LoamStore *store);
/* For a world opened because a version synced from another machine arrived. That machine may still
 * be editing, and a change here would conflict with its next version. So the camera and measured
 * sizes are not saved, and upkeep does not run, until something else is saved. */
void loam_store_hold_back (LoamStore *store);
/* The source (may be NULL; it is borrowed) is made ready, from any thread, when there is news. */
void loam_store_watch_file (LoamStore *store, GSource *source);

/* ---- Records ---- */

/* Each brings the objects that the records reach into the heap. The array is sorted by the length
 * of the key and then by the key, which is numeric order for ids. */
GPtrArray *loam_store_read_records (LoamStore *store, const char *kind, GError **error);
/* Fails with LOAM_STORE_ERROR_NOT_FOUND if there is none. */
LoamRecord *loam_store_read_record (LoamStore *store, const char *kind, const char *key,
                                    GError **error);

/* A card id that no saved card has ever had, from 1. The count is saved by the next commit, which
 * also moves it past the key of every card that it is given. */
guint64 loam_store_new_card_id (LoamStore *store);

/* ---- Actions and commits ---- */

/* An action under way. It enters history with the first commit in which it changes something. */
typedef struct LoamAction LoamAction;

/* The actor is a LOAM_ACTOR_…, or a client's name. */
LoamAction *loam_action_new (const char *actor, const char *summary);
/* What a card does by itself, in a timer, a load, a tick or a render. It joins the card's last such
 * action, unless anyone else has begun one since or that is from another day. */
LoamAction *loam_action_new_automatic (gint64 card, const char *summary);
LoamAction *loam_action_ref (LoamAction *action);
void loam_action_unref (LoamAction *action);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamAction, loam_action_unref)

guint64 loam_action_get_id (const LoamAction *action); /* 0 until it is in history. */
const char *loam_action_get_actor (const LoamAction *action);

/* Each of these is saved by the action's next commit, even an empty one. */
void loam_action_set_summary (LoamAction *action, const char *summary);
void loam_action_mark_outside_effect (LoamAction *action); /* This also keeps it. */
void loam_action_keep (LoamAction *action); /* Enter history even without a change. */

/* Saves a turn: what the write log holds, the objects that became reachable, and the given records
 * (may be NULL), each of them whole; the store finds the fields that differ. With no action the
 * turn is "quiet": saved, but not in history. With nothing to save it costs nothing.
 *
 * On success the write log is cleared, a killed process loses nothing, and the log is synced within
 * a second. On failure the file, the ids and the write log are as they were: roll the turn back,
 * and carry on. Never collects. */
gboolean loam_store_commit (LoamStore *store, LoamAction *action, GPtrArray *records,
                            GError **error);

/* Saves one method as it now is, and nothing else of the turn under way. The write log stays. */
gboolean loam_store_commit_method (LoamStore *store, LoamAction *action, StClass *klass,
                                   const char *selector, GError **error);
/* The same for records that hold only text, and are not history. */
gboolean loam_store_commit_texts (LoamStore *store, GPtrArray *records, GError **error);

/* ---- Upkeep: only between turns, with an empty write log ---- */

/* Cheap. Ask after commits, and run it when idle or before closing. */
gboolean loam_store_needs_upkeep (LoamStore *store);
/* Does what is due of: the daily backup, expiring history after 90 days of use, and deleting
 * what neither the world nor its history reaches. */
gboolean loam_store_run_upkeep (LoamStore *store, GError **error);
/* Expires and deletes, due or not. */
gboolean loam_store_sweep (LoamStore *store, GError **error);

/* Erases a card, the records that belong to it, the objects that only it reaches, their past and
 * the request log, from the file and from its backups. Whatever still refers to the card's object
 * finds it empty. This cannot be undone. The caller drops its own copies of those records. */
gboolean loam_store_forget_card (LoamStore *store, guint64 card, GError **error);

/* Reads all of a file, without a VM and beside any writer. Answers what is wrong with it, as
 * sentences (none for a sound file), or NULL if it cannot be opened at all. */
GPtrArray *loam_store_check (const char *path, GError **error);
