/* A restored copy of untrusted content is untrusted too. Private to src/world. */
#pragma once

#include "world/world.h"

/* Adds the copies to the untrusted import that their originals belong to, or belonged to then
 * unless it has been trusted since. If there is one, this also saves the code that the turn added,
 * so the file never holds that code without the record that blocks it. Both lists of cards are
 * arrays of gint64, and "code" is as transplant() fills it. */
gboolean trust_pass_on (LoamWorld *world, LoamWorld *past, LoamAction *action, GArray *originals,
                        GArray *copies, GHashTable *code, GError **error);
