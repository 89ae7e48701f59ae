/* A card's related cards must be forgotten with it, because they hold some of its data. They are
 * Loam's messages about it, and its other versions that the user can find neither on the canvas nor
 * in the Trash. */
#pragma once

#include "store/file.h"
#include "store/store.h"

/* The record that links a card to a copy of it. It stays out of history, so that the link outlives
 * an undo. To the user, a copy that replaces a card from the Trash is still the same card. */
LoamRecord *loam_successor_record_new (gint64 original, gint64 copy, gboolean replaces);

/* Of gint64: the card and its related cards. */
GArray *loam_related_list (LoamStore *store, gint64 card, GError **error);

/* Inside a transaction. Both add to a set of card ids. */
void loam_related_add_versions (LoamFile *file, GHashTable *cards);
void loam_related_add_messages (LoamFile *file, GHashTable *cards);
