/* A cache of the data parsed from each file's bytes.
 *
 * The world keeps only the bytes. Their tables, and the Smalltalk objects made from those, live
 * here, where nothing is saved or logged, and are made again when they are next needed. */
#pragma once

#include "formats/format.h"
#include "world/world.h"

typedef struct LoamFileCache LoamFileCache;

/* It brings the primitives of AgentFile. Free it just before the world. */
LoamFileCache *loam_file_cache_new (LoamWorld *world);
void loam_file_cache_free (LoamFileCache *cache);
LoamFileCache *loam_file_cache_from_vm (StVm *vm);

/* The format that an AgentFile names, or NULL. */
const LoamFormat *loam_file_get_format (StVm *vm, StValue file);
/* The bytes of an AgentFile, borrowed until the next collection; NULL for anything else. The two
 * functions after it take only a file that has them. */
GBytes *loam_file_peek_bytes (StVm *vm, StValue file);
/* An identity dictionary in which Smalltalk may keep anything about these bytes. */
StValue loam_file_cache_get_memo (LoamFileCache *cache, StValue file);
/* Of LoamTable; borrowed until the turn ends. */
GPtrArray *loam_file_cache_get_tables (LoamFileCache *cache, StValue file, GError **error);

/* Spares reading a new file twice. */
void loam_file_cache_set_tables (LoamFileCache *cache, StValue file, GPtrArray *tables);

extern const StPrimitive loam_file_primitives[];
