/* Counts what an action took out of one card, or out of one class's variables, and did not put back
 * in anywhere else in it. So sorting, moving an entry to another list, replacing a list by an equal
 * one, renaming a slot and turning dictionaries into objects all count as no loss.
 *
 * Removed and added data are both cut into pieces: entries, texts and single values. A piece is
 * known by its leaves, which are the numbers, symbols and strings in it and the objects that it
 * shares with both sides. A removed piece is lost unless all its leaves were added. */
#pragma once

#include "store/action-diff.h"
#include "store/removals.h"

/* Whether the card reaches the object both before and after, or another card owns it. */
typedef gboolean (*LoamStaysFunc) (gint64 id, gpointer data);

typedef struct LoamTally LoamTally;

LoamTally *loam_tally_new (LoamActionDiff *diff, LoamStaysFunc stays, gpointer data);
/* For a slot, a variable or contents. It is outermost unless it lies inside an entry. */
void loam_tally_add (LoamTally *tally, const LoamDifference *difference, gboolean is_outermost,
                     gboolean is_dropped);
/* Frees it, and appends a LoamRemoval like the model for each kind of loss. */
void loam_tally_finish (LoamTally *tally, const LoamRemoval *model, GArray *removals);

/* FALSE if the difference only adds, or only changes the order. Needs no more than the place. */
gboolean loam_difference_may_remove (LoamActionDiff *diff, const LoamDifference *difference);
