/* Reading entries, for undo. Inside a transaction. */
#pragma once

#include "store/history.h"
#include "store/store-private.h"

GPtrArray *loam_history_entries_new (void);
LoamHistoryEntry *loam_history_read_entry (LoamStore *store, gint64 id); /* Or NULL. */
void loam_history_entry_free (LoamHistoryEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamHistoryEntry, loam_history_entry_free)
