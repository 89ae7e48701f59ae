/* Numbers that stand for the elements of stored collections, equal when the collection treats the
 * elements as equal. Inside a transaction.
 *
 * The store runs no Smalltalk, so it cannot send #=. Where a class has an #= of its own, two
 * instances count as equal if all that they hold is. */
#pragma once

#include "store/store-private.h"

typedef struct LoamElementKeys LoamElementKeys;

LoamElementKeys *loam_element_keys_new (LoamStore *store);
void loam_element_keys_free (LoamElementKeys *keys);

/* For an encoded value. Never 0. */
guint loam_element_key (LoamElementKeys *keys, LoamSpan value, gboolean by_equality);
