/* What depends on what, worked out afresh from the cards' objects and code. It runs no Smalltalk
 * and stores nothing. */
#pragma once

#include "loam-arrange.h"
#include "store/trash.h"
#include "world/world.h"

/* An array of LoamWire: all of them or, given some cards (gint64), those to and from these. */
GArray *loam_find_wires (LoamWorld *world, GArray *cards);

/* The wires that would lead to some deleted cards (LoamDeletedCard, of store/trash.h), where no
 * card on the canvas has taken their place. Of two that would do, the later in the list counts. */
GArray *loam_find_broken_wires (LoamWorld *world, GArray *deleted);
/* NULL unless it is a fact with a key. */
char *loam_deleted_fact_key (LoamWorld *world, const LoamDeletedCard *card);
