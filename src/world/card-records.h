/* Cards as the store's records, and back. Private to src/world.
 *
 *   card       "12"        object, x, y, and if they were set width, height, group, pinned,
 * collapsed cardState  "12/state"  z, fitWidth, fitHeight, loads timer      "12/tick"   object, due
 *
 * The state is what changes by merely looking at a card, so only its coming and going are history.
 */
#pragma once

#include "store/store.h"
#include "world/canvas.h"

/* The records that save an array of CardChange. The timers that a card sets and uses up by itself
 * are not history: undoing what a timer did must not make it due again. */
GPtrArray *card_records_from_changes (StVm *vm, GArray *changes, gboolean is_automatic);

/* Edits the canvas to agree with records that are already saved. Other kinds are passed over. */
void card_records_adopt (Canvas *canvas, GPtrArray *records);
gboolean card_records_load (Canvas *canvas, LoamStore *store, GError **error);

/* Moves the cards among the records, together, clear of those on the canvas. */
void card_records_make_room (Canvas *canvas, GPtrArray *records);
GArray *card_records_list_cards (GPtrArray *records); /* Of gint64. */

/* For an import: someone else's code does not run unasked. */
void card_records_pause_routines (GPtrArray *records);
/* For an import: a card may have been exported without its group, whose id a later card would get.
 */
void card_records_leave_absent_groups (GPtrArray *records);
