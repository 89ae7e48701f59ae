/* What depends on what, worked out afresh from the cards' objects and code. It runs no Smalltalk
 * and stores nothing. */
#pragma once

#include "loam-arrange.h"
#include "world/world.h"

/* An array of LoamWire: all of them or, given some cards (gint64), those to and from these. */
GArray *loam_find_wires (LoamWorld *world, GArray *cards);
