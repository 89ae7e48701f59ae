/* Replaces every reference to a card with one to its copy. Private to src/world. */
#pragma once

#include "world/canvas.h"
#include "world/world.h"

/* Part of the current turn. The object is ST_NONE if it is not in the heap, where nothing can then
 * refer to it. */
void world_relink (LoamWorld *world, gint64 id, StValue object, const Card *copy);
