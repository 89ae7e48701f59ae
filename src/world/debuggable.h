/* What the tools need to know of the debugger.
 *
 * While a process is stopped in it, its turn stays open and the world is paused: the main loop does
 * not run, and nothing can be committed. Trials work as ever, and loam_job_run() becomes part of
 * the open turn. */
#pragma once

#include "world/world.h"

/* Before it starts, for a job that the user is watching. Where there is a debugger, #halt stops the
 * job there instead of failing it, and a failure is captured for reading. */
void loam_job_make_debuggable (LoamJob *job);
/* The same, and it stops before its first statement. */
void loam_job_debug_from_start (LoamJob *job);

gboolean loam_world_is_paused (LoamWorld *world);

/* Saves a method that has just been compiled, as a turn of the action. While the world is paused it
 * saves that alone, and the method outlives the open turn however that ends. On failure the caller
 * rolls the write log back to where it was before compiling. */
gboolean loam_world_save_method (LoamWorld *world, LoamAction *action, StMethod *method,
                                 GError **error);
