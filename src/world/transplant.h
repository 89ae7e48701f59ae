/* Bringing objects from a past world into the present one, with the code and the variables that
 * they had then, and without changing anything that is there today. Private to src/world.
 *
 * Today's class is reused if it is unchanged and has no variables. Any other class, each global,
 * and every class that names one of those comes under a name that is free, such as Diary2, and the
 * source that comes with it is rewritten to match. */
#pragma once

#include "world/needs.h"

/* Answers an array of StValue with a copy of each root that the needs were found for. It is part of
 * the turn under way, which the caller rolls back on an error. May collect in the present.
 *
 * Each class, method and block that it brings is put in "code", a table that owns its strings: from
 * the name that an import would have given it then (LoamImportReport) to the one that it has now.
 * The stored values of the copies' dropped slots are added to "dropped", for the caller to save. */
GArray *transplant (LoamWorld *world, Needs *needs, GArray *roots, GHashTable *code,
                    GArray *dropped, GError **error);
