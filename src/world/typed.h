/* What the tools need of jobs for code that the user types. */
#pragma once

#include "world/world.h"

/* For an evaluation, once, before it starts: its self, and more names that it can read. It can
 * assign those whose values are cells. */
void loam_job_set_scope (LoamJob *job, StValue self, const StVariable *variables,
                         guint n_variables);

gboolean loam_job_has_processes (LoamJob *job); /* Its own, or forks that outlive it. */

/* As loam_world_interrupt(), but only if the turn is one of a LOAM_JOB_TYPED. */
void loam_world_interrupt_typed (LoamWorld *world);
