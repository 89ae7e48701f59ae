/* Whether a value of the past has lost anything by today. Private to src/world.
 *
 * An element or a key that is gone is a loss, and so is a slot that has been emptied. What has been
 * added, or replaced by another number or text, is not. Nothing here collects. */
#pragma once

#include "world/needs.h"

typedef struct Shrinkage Shrinkage;

Shrinkage *shrinkage_new (const Needs *needs);
void shrinkage_free (Shrinkage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shrinkage, shrinkage_free)

/* Looks at all that the value holds, short of other cards. */
gboolean shrinkage_find (Shrinkage *self, StValue then, StValue today);

/* Whether two values, of one VM or two, are the same saved object or equal numbers or texts. */
gboolean shrinkage_is_same (StValue then, StValue today);
/* For each slot of the past object, the index of today's slot for it, or -1. A renamed slot is
 * known by its value, since History's note of the rename may have expired. */
int *shrinkage_match_slots (const Needs *needs, StValue then, StValue today);
