/* The Trash: deleted cards that the file keeps until the user empties it.
 *
 * A card is in the Trash while it is not live and its record of the kind "trash" is. That record is
 * saved with the deletion, so undo and redo take it along. What the Trash shows of a card is the
 * past (past.h) at the moment of its deletion, whatever has become of its class since. When that
 * part of history expires, the changes that lead back to the card stay, without an action. */
#pragma once

#include "store/file.h"
#include "store/past.h"

#define LOAM_RECORD_TRASH "trash"
/* Belongs to a card of which a copy was brought back: see related-cards.h. */
#define LOAM_RECORD_SUCCESSOR "successor"
/* Outlives a card that others still read: see arrange/lost-sources.h. */
#define LOAM_RECORD_LOST "lost"
#define LOAM_NO_ACTION 0 /* In the column "action" of a change that stays for the Trash. */

/* For a row "r" of the records: whether it is the Trash's, or belongs to a card that has gone. */
#define LOAM_SQL_IS_OF_DELETED_CARD                                                                \
  "r.kind = '" LOAM_RECORD_TRASH "' OR r.key GLOB '[1-9]*/*' AND EXISTS (SELECT 1 FROM records c"  \
  " WHERE c.kind = 'card' AND c.key = CAST (CAST (r.key AS INTEGER) AS TEXT) AND NOT c.live)"

typedef struct {
  gint64 card;
  guint64 object; /* Its id. */
  LoamMoment moment;
  gboolean class_has_changed; /* Since that moment. */
} LoamTrashEntry;

/* The record that puts a card in the Trash now, or takes it out. */
LoamRecord *loam_trash_record_new (gint64 card, gboolean is_in);
LoamRecord *loam_trash_read_record (LoamStore *store, gint64 card); /* NULL if it is not in. */
/* Whether cards below that kernel class go to the Trash. Messages and groups hold no data of the
 * user's, and come and go as a matter of course. */
gboolean loam_trash_takes (const char *base);

/* Of LoamTrashEntry, the last deleted first. */
GArray *loam_trash_list (LoamStore *store, GError **error);
/* Fails with LOAM_STORE_ERROR_NOT_FOUND. */
gboolean loam_trash_find (LoamStore *store, gint64 card, LoamTrashEntry *entry, GError **error);

typedef struct {
  gint64 card;
  guint64 object;
  const char *class_name, *base; /* Interned. The base is its nearest kernel class. */
  gboolean is_in_trash;
  gint64 time;
  const char *key; /* Interned: that of a fact whose object has gone too. Otherwise NULL. */
} LoamDeletedCard;

/* Of LoamDeletedCard: those in the Trash, and before them those that have left it but that history
 * still knows; each the first deleted first. Quicker than listing the Trash. */
GArray *loam_trash_list_deleted (LoamStore *store, GError **error);

/* ---- Inside a transaction ---- */

/* Just before the changes of the actions below first_kept are deleted: gives LOAM_NO_ACTION to
 * those that the Trash needs, and deletes those that had it and are needed no more. */
void loam_trash_keep_changes (LoamFile *file, gint64 first_kept);
/* Fills the Trash of a file of format 1, whose history is still as that format has it. */
void loam_trash_fill_from_history (LoamDb *db);
