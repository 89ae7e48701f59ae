/* Deleted cards that cards on the canvas still read. Like wires, this is worked out afresh.
 * But the file drops a card that has left both the Trash and history, so a record keeps its title
 * and what readers know it by, for as long as it has any. Asking for titles runs Smalltalk, so call
 * these only between turns. */
#pragma once

#include "loam-lost-sources.h"
#include "world/world.h"

/* Of LoamLostSource, which it owns. It also brings those records up to date. */
GArray *loam_find_lost_sources (LoamWorld *world);

/* Names the readers of some cards (gint64) that have been deleted, as in “Budget” and “Chart”. NULL
 * if there are none. */
char *loam_name_readers_of_deleted (LoamWorld *world, GArray *cards);
