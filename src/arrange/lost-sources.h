/* Deleted cards that cards on the canvas still read. Like wires, this is worked out afresh and
 * never stored. Asking for titles runs Smalltalk, so call these only between turns. */
#pragma once

#include "loam-lost-sources.h"
#include "world/world.h"

GArray *loam_find_lost_sources (LoamWorld *world); /* Of LoamLostSource, which it owns. */

/* Names the readers of some cards (gint64) that have been deleted, as in “Budget” and “Chart”. NULL
 * if there are none. */
char *loam_name_readers_of_deleted (LoamWorld *world, GArray *cards);
