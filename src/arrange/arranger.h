/* Gives a world the primitives of groups, Tidy and wires, and arranges the cards that a turn
 * brings. On the world's thread. */
#pragma once

#include "world/world.h"

typedef struct LoamArranger LoamArranger;

LoamArranger *loam_arranger_new (LoamWorld *world);
void loam_arranger_free (LoamArranger *arranger);

/* Whether a new card without an explicit position is placed with related cards. */
void loam_arranger_set_keep_tidy (LoamArranger *arranger, gboolean keep_tidy);
