/* The classes and globals of an import whose names this world has already.
 *
 * The world's class serves if it is the same, has no variables and does not wait for trust. Any
 * other class, each global, and every class that names one of those comes under a free name, such
 * as Clients2. Inside the import's transaction. */
#pragma once

#include "store/import-json.h"

/* Takes the classes that the world has out of the array of StSource, and rewrites the rest and both
 * JSON files to the new names. Answers what owns the new text of the JSON, which must last as long
 * as that is read. */
GStringChunk *loam_import_resolve_name_clashes (LoamImport *import, GArray *sources,
                                                const LoamJson *world, const LoamJson *objects);
