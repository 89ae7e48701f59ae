/* Reversing changes in the file, one at a time, and finding the later ones that each depends on.
 * Inside a transaction.
 *
 * Most places simply get their old value back. A collection gives back only the elements that the
 * change touched (merge.h). Code such as "tasks := tasks copyWith: task" changes a collection by
 * putting a new one in its slot, so the new collection is treated as a later version of the old
 * one. */
#pragma once

#include "store/swap.h"
#include "store/timeline.h"

typedef struct LoamReverser LoamReverser;

/* It owns neither the timeline nor the swap. */
LoamReverser *loam_reverser_new (LoamStore *store, LoamTimeline *timeline, LoamSwap *swap);
void loam_reverser_free (LoamReverser *self);

typedef struct {
  /* Whether a later change could stand in the way of that one. */
  gboolean (*counts) (const LoamChange *change, const LoamChange *later, gpointer data);
  void (*found) (const LoamChange *later, gpointer data);
  gpointer data;
} LoamConflictSearch;

/* Finds the nearest later changes to what this one wrote. To find those beyond them, call it again
 * for each. */
void loam_reverser_find_conflicts (LoamReverser *self, const LoamChange *change,
                                   const LoamConflictSearch *search);

/* What it overwrites goes into history, as changes of that entry. */
void loam_reverser_reverse (LoamReverser *self, const LoamChange *change, gint64 entry);

/* Of gint64: the objects whose elements were merged, and may no longer be sorted. */
GArray *loam_reverser_get_merged (LoamReverser *self);
