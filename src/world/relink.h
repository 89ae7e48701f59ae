/* Letting a copy take a card's place in all that refers to it. Private to src/world. */
#pragma once

#include "world/canvas.h"
#include "world/world.h"

/* Part of the turn under way. The object is ST_NONE if it is not in the heap, and so is not held.
 */
void world_relink (LoamWorld *world, gint64 id, StValue object, const Card *copy);
