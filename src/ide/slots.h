/* Making the LoamSlots of a listing. Summaries run Smalltalk, which moves objects, so they are
 * filled in only once every value is safe in a handle. */
#pragma once

#include "ide/summary.h"
#include "loam-inspector.h"

GPtrArray *loam_slots_new (void);

/* With a NULL name, the slot is called what its key prints as. The key may be ST_NONE. */
void loam_slots_add (GPtrArray *slots, LoamWorld *world, LoamSlotKind kind, const char *name,
                     StValue key, StValue value);
/* For a variable that lives in a cell. */
void loam_slots_add_cell (GPtrArray *slots, LoamWorld *world, const char *name, StValue cell);

/* Finishes them. May collect. */
void loam_slots_summarize (GPtrArray *slots, LoamWorld *world, LoamSummaryBudget *budget);
