/* Which cards each action changed: their records, what they hold or once held, or their classes.
 * Inside a transaction. */
#pragma once

#include "store/store-private.h"

/* For each action's id, an ascending GArray of gint64. Given a card, it looks only for that one;
 * with 0, for all that the file still knows, also those that were deleted. */
GHashTable *loam_history_map_cards (LoamStore *store, gint64 card);
