/* Jobs that the user started and is watching. */
#pragma once

#include "world/world.h"

/* Before it starts. Where there is a debugger, #halt stops this job there instead of failing it. */
void loam_job_attend (LoamJob *job);
