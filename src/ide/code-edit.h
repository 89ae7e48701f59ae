/* The user's changes to code. Each is an action, all or nothing. */
#pragma once

#include "loam-code.h"
#include "world/world.h"

/* While the world is paused, only a method can be compiled. May collect. */
LoamEditOutcome *loam_code_edit (LoamWorld *world, const LoamCodeEdit *edit);
