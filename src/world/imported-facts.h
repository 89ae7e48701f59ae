/* Keeping to one fact for each key when facts come from elsewhere. Private to src/world. It runs no
 * Smalltalk, and nothing may collect while a FactKeys is in use. */
#pragma once

#include "world/world.h"

typedef struct FactKeys FactKeys;

/* Starts with the keys of the facts on the canvas that do not wait for trust. */
FactKeys *fact_keys_new (LoamWorld *world);
void fact_keys_free (FactKeys *keys);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FactKeys, fact_keys_free)

/* An existing fact with the same key that contains everything this one says; or ST_NONE. */
StValue fact_keys_find_twin (FactKeys *keys, StValue fact);
/* Gives the fact its key. If that is taken it gets another, as a duplicate would, and a sentence
 * for the user is added to the notes. */
void fact_keys_claim (FactKeys *keys, StValue fact, GPtrArray *notes);
