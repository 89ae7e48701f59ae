/* Writes old values back for undo and redo. The file changes first, and then the VM is updated to
 * match at the places that were touched. */
#pragma once

#include "store/place.h"
#include "store/store-private.h"

typedef struct LoamSwap LoamSwap;

LoamSwap *loam_swap_new (LoamStore *store);
void loam_swap_free (LoamSwap *swap);

void loam_swap_write (LoamSwap *swap, const LoamPlace *place, LoamSpan value);

/* Brings the VM into line, adds the records that changed to the array, and ends the transaction. On
 * failure neither the file nor the VM has changed. May collect. */
gboolean loam_swap_finish (LoamSwap *swap, GPtrArray *records, GError **error);
