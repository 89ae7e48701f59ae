/* A restored copy of what waits for trust waits too. Private to src/world. */
#pragma once

#include "world/world.h"

/* Adds the copies to the import that their originals wait with, or waited with then unless that has
 * been trusted since. If there is one, this saves the code that the turn has brought, so that the
 * file never has it without its bar. Both lists of cards are arrays of gint64, and the code is as
 * transplant() notes it. */
gboolean trust_pass_on (LoamWorld *world, LoamWorld *past, LoamAction *action, GArray *originals,
                        GArray *copies, GHashTable *code, GError **error);
