/* What a debugger needs of the world. See debuggable.h for what it means that the world is paused.
 */
#pragma once

#include "st-debug.h"
#include "world/debuggable.h"

/* None of these is called in a trial or while the world is paused, except "edited". */
typedef struct {
  /* A job is about to start. Answer TRUE to debug it: it will pause instead of failing, and if
   * at_start is set, before its first statement. */
  gboolean (*beginning) (LoamJob *job, StProcess *process, gboolean *at_start, gpointer data);
  /* A process has failed, and its turn has yet to be rolled back. This may run trials. */
  void (*failing) (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data);
  /* The world is paused until this returns: TRUE once the process is ready to go on, or FALSE to
   * abandon it. The failure is NULL after a step. It must not run the main loop. */
  gboolean (*paused) (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data);
  /* A method was saved while the world is paused. */
  void (*edited) (gpointer data);
  /* A turn of a job that is being debugged has been saved, or rolled back for that failure. Also
   * when the job fails between turns. */
  void (*turn_ended) (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data);
} LoamDebugHooks;

void loam_world_set_debug_hooks (LoamWorld *world, const LoamDebugHooks *hooks, gpointer data);
/* As loam_world_interrupt(), but only for code that runs in the debugger or during its pause. */
void loam_world_interrupt_debugged (LoamWorld *world);

/* A new job that does the same, for another action or for none. */
LoamJob *loam_job_copy (LoamJob *job, LoamAction *action);
/* A job that evaluates code in a frame of another's paused process. */
LoamJob *loam_job_new_in_frame (LoamJob *job, StProcess *process, StFrameId frame,
                                const char *source);

const char *loam_job_get_selector (LoamJob *job); /* NULL for an evaluation. */
gboolean loam_job_is_debuggable (LoamJob *job);
gboolean loam_job_is_own_process (LoamJob *job, StProcess *process); /* And not a fork. */

/* Abandons a process between its turns. Observers are not told of a failure. */
void loam_job_abandon_process (LoamJob *job, StProcess *process);
