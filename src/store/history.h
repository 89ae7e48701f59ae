/* A world's history: its actions, and taking them back.
 *
 * Undo and redo change the file and the live VM together or not at all. Call them between turns,
 * with an empty write log. They may collect. */
#pragma once

#include "store/store.h"

/* An array of LoamHistoryEntry pointers, newest first. The filter may be NULL. */
GPtrArray *loam_history_list (LoamStore *store, const LoamHistoryFilter *filter, GError **error);

/* Arrays of LoamCodeChange pointers: an action's, by class and selector; a method's, newest first.
 */
GPtrArray *loam_history_list_code (LoamStore *store, guint64 action, GError **error);
GPtrArray *loam_history_list_versions (LoamStore *store, const char *class_name,
                                       const char *selector, GError **error);

typedef struct {
  GPtrArray *entries;   /* LoamHistoryEntry: the actions that were undone or redone. */
  GPtrArray *records;   /* LoamRecord: each one that changed, whole or removed, as it now is. */
  GPtrArray *conflicts; /* LoamHistoryEntry: the later actions that stand in the way. */
  GPtrArray *reasons;   /* With conflicts: sentences on what it would take away or break. */
  GArray *merged; /* Of gint64: collections that kept later elements, and may need sorting again. */
  gint64 refused; /* With conflicts: the action that they stand in the way of. */
} LoamUndo;

void loam_undo_clear (LoamUndo *undo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamUndo, loam_undo_clear)

/* Undoes an action; with id 0, the newest that is not undone and was not a routine's or a card's.
 * Undoing an undo redoes. If later actions conflict, with_later undoes them too; without it the
 * call fails with LOAM_STORE_ERROR_CONFLICT, whose message names them. The result starts as { 0 },
 * and is to be cleared whether or not the call succeeds. */
gboolean loam_history_undo (LoamStore *store, guint64 id, gboolean with_later, LoamUndo *result,
                            GError **error);
/* Reverses the newest undo, unless something other than a routine or a card has acted since. */
gboolean loam_history_redo (LoamStore *store, LoamUndo *result, GError **error);

/* For work that fails after it has waited: take a mark before its first turn. Taking back undoes
 * what the action has committed since the mark and, unless others wrote in between, leaves no trace
 * of it; or it fails with a conflict as above. */
guint64 loam_history_mark (LoamStore *store);
gboolean loam_history_take_back (LoamStore *store, LoamAction *action, guint64 mark,
                                 LoamUndo *result, GError **error);
