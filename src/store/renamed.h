/* Undoing a rename gives each instance that it wrote its old slot back. Instances that were made
 * since have never had that slot, so history notes the rename itself, and their values follow it in
 * either direction. So does whatever a timer has put under the other name since. */
#pragma once

#include "store/swap.h"
#include "store/timeline.h"

/* The place that notes it: a use of the class, named "old new". Free it with g_free(). */
LoamPlace *loam_renamed_place_new (const StClass *klass, const char *from, const char *to);

/* After a change and the rest of its action have been reversed as that entry. Does nothing unless
 * the change notes a rename. */
void loam_renamed_carry (LoamStore *store, LoamTimeline *timeline, LoamSwap *swap,
                         const LoamChange *change, gint64 entry);
