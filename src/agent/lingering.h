/* The model's code may fork processes that outlast its request. What they remove is still
 * attributed to that request, so its tool state is kept until they have ended. */
#pragma once

#include "agent/tool-state.h"

typedef struct LoamLingering LoamLingering;

LoamLingering *loam_lingering_new (LoamWorld *world); /* One for each world. */
void loam_lingering_free (LoamLingering *lingering);

/* Takes a tool state whose request is over, and frees it now or later. */
void loam_tool_state_retire (LoamToolState *state);
