/* The world's side of handles: the table that keeps their objects alive. */
#pragma once

#include "loam-handle.h"
#include "world/world.h"

typedef struct LoamHandles LoamHandles;

LoamHandles *loam_handles_new (LoamWorld *world);
void loam_handles_free (LoamHandles *handles); /* Before the world. */

/* Neither collects. Reading a handle needs the world that made it to be open. */
LoamHandle *loam_handle_new (LoamWorld *world, StValue value);
StValue loam_handle_get (LoamHandle *handle);

/* Lets go of the objects whose handles have been dropped. Making handles does this now and then. */
void loam_handles_sweep (LoamWorld *world);
