/* The model's code may fork processes that outlast its request. What they remove is still
 * attributed to that request, so its bench is kept until they have ended. */
#pragma once

#include "agent/bench.h"

typedef struct LoamLingering LoamLingering;

LoamLingering *loam_lingering_new (LoamWorld *world); /* One for each world. */
void loam_lingering_free (LoamLingering *lingering);

/* Takes a bench whose request is over, and frees it now or later. */
void loam_bench_retire (LoamBench *bench);
