/* Imported code does not run until the user trusts it; until then the import "waits".
 *
 * A waiting import is a record that names its cards, classes, methods and blocks. Trusting it
 * removes the record, so trust is saved, undone and redone like any other change, and no primitive
 * can touch it. While the record exists, the VM refuses to run ("bars") that code, whoever calls
 * it. No job runs for those cards, their timers do not fire, and other code does not find them
 * among the cards. The one exception is a preview: a trial that may run the code, to draw a
 * card. */
#pragma once

#include "world/world.h"

/* Whether the card came with an import that waits, or is an instance of one of its classes. */
gboolean loam_world_card_waits (LoamWorld *world, gint64 id);
gboolean loam_world_class_waits (LoamWorld *world, const StClass *klass);
/* Fails if the card is untrusted, with an error that says how to trust it. */
gboolean loam_world_require_trust (LoamWorld *world, gint64 id, GError **error);

/* The keys of the imports that wait. A key is valid until the next trust, import, undo or redo. */
GPtrArray *loam_world_list_waiting_imports (LoamWorld *world);
const char *loam_world_find_waiting_import (LoamWorld *world, gint64 card); /* Or NULL. */
const char *loam_world_get_import_name (LoamWorld *world, const char *key); /* Of its file. */
/* A listing of the hosts, facts and cards that its code names; it may be empty. */
GPtrArray *loam_world_get_import_reach (LoamWorld *world, const char *key);
guint loam_world_count_import_cards (LoamWorld *world, const char *key); /* That came to wait. */

/* Trusts an import, and initializes what was shared without data. If that fails, the import goes
 * on waiting. */
gboolean loam_world_trust (LoamWorld *world, LoamAction *action, const char *key, GError **error);
LoamAction *loam_world_new_trust_action (LoamWorld *world, const char *actor, const char *key);

/* Begins a preview if the card waits and none is under way, and answers whether it did. */
gboolean loam_world_begin_preview (LoamWorld *world, gint64 id);
void loam_world_end_preview (LoamWorld *world);
gboolean loam_world_in_preview (LoamWorld *world);
