/* Packing boxes into a compact block that is somewhat wider than it is high. */
#pragma once

#include "loam-arrange.h"

/* The size by which packings are compared. A long, thin block counts as larger than a square one of
 * the same area. */
double loam_pack_extent (const LoamRect *bounds);

/* The extent of a good packing. It depends on the boxes' sizes alone, not on their places. */
double loam_pack_least_extent (LoamRect *const *boxes, guint count);

/* Moves the boxes into a block in the midst of where they were, in the order in which they were
 * unless that wastes room. Its extent is at most this many times the least. */
#define LOAM_PACK_SLACK 1.2
void loam_pack (LoamRect *const *boxes, guint count);
