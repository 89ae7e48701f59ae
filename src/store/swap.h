/* The one operation behind undo and redo.
 *
 * A change holds the value that its place does not: the old one while its action stands, the new
 * one once that is undone. So both directions swap the two, undo newest first and redo oldest
 * first. The swaps happen in the file; then the VM is made to agree with the places they touched.
 */
#pragma once

#include "store/store-private.h"

typedef struct LoamSwap LoamSwap;

LoamSwap *loam_swap_new (LoamStore *store);
void loam_swap_free (LoamSwap *swap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSwap, loam_swap_free)

void loam_swap_change (LoamSwap *swap, gint64 seq);

/* Brings the VM into line, adds the records that changed to the array, and ends the transaction. On
 * failure neither the file nor the VM has changed. May collect. */
gboolean loam_swap_finish (LoamSwap *swap, GPtrArray *records, GError **error);
