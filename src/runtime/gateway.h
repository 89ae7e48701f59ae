/* The primitives of AgentGateway and AgentInferenceProfile. */
#pragma once

#include "agent/agent.h"
#include "world/world.h"

void loam_gateway_install (LoamWorld *world, LoamAgent *agent);
/* Refuses requests from now on, so that the agent can be freed. */
void loam_gateway_close (LoamWorld *world);
