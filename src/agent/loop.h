/* One request from start to end: ask the model, run the tools that it calls, and ask again. */
#pragma once

#include "agent/agent.h"

/* Everything must last until "done", which is called exactly once and perhaps before this returns.
 */
void loam_loop_start (LoamWorld *world, LoamRequest *request, GCancellable *cancellable,
                      LoamProgressFunc progress, LoamOutcomeFunc done, gpointer data);
