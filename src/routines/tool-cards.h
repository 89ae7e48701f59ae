/* The subclasses of AgentTool: gives each new one its card, takes away the card of one that is
 * removed, and notes how the last call of each ability went. On the world's thread. */
#pragma once

#include "world/world.h"

typedef struct LoamTools LoamTools;

LoamTools *loam_tools_new (LoamWorld *world);
void loam_tools_free (LoamTools *tools);
