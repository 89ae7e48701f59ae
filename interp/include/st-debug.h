/* Looking into a process, and running it a step at a time.
 *
 * A process pauses inside st_process_run(), which then answers ST_PROCESS_PAUSED. It is in no
 * queue, and other processes may run, code may change and the write log may be rolled back
 * meanwhile. The functions that make it go on only make it ready: the embedder runs it, as any
 * other. st_process_kill() abandons it.
 *
 * Only a process that is taking a step runs any slower. */
#pragma once

#include "st.h"

/* ---- Pausing ---- */

typedef enum {
  ST_PAUSE_NEVER = 0,
  ST_PAUSE_AT_HALT = 1 << 0,
  /* At an unhandled error, a deadline and st_vm_interrupt(). A full heap still fails it. */
  ST_PAUSE_AT_FAILURE = 1 << 1,
} StPauseFlags;

/* Where the process pauses instead of failing. Its forks do not inherit this. */
void st_process_set_pauses (StProcess *process, StPauseFlags flags);

typedef enum {
  ST_PAUSED_AFTER_STEP,
  /* For these, st_process_get_failure() says why, until the process goes on. */
  ST_PAUSED_AT_HALT,
  ST_PAUSED_AT_ERROR,
  ST_PAUSED_BY_INTERRUPT, /* A deadline too. */
} StPauseReason;

StPauseReason st_process_get_pause_reason (StProcess *process);

/* ---- Frames, of a process that is paused, waiting or has failed ---- */

/* Names a frame for as long as it lives. Never 0. */
typedef gsize StFrameId;

typedef struct {
  StFrameId id;
  StMethod *method;      /* Valid while the frame lives. It may since have been replaced. */
  gboolean is_block;     /* A block in that method. */
  gboolean is_evaluated; /* The source is statements, and no class has it as a method. */
  gboolean is_stale;     /* Its class has another method for that selector now, or none. */
  StValue self;
  /* What it is about to do, or is waiting for, in bytes of st_method_source(). */
  guint start;
  guint end;
} StFrameState;

/* An array of StFrameState that matches st_process_get_frames(), frame for frame. */
GArray *st_process_get_frame_states (StProcess *process, guint most);

typedef enum {
  ST_ROLE_ARGUMENT,
  ST_ROLE_CAPTURED, /* A variable from outside a block. A block captures only those that it uses. */
  ST_ROLE_TEMPORARY,
} StVariableRole;

typedef struct {
  const char *name; /* Interned. */
  StVariableRole role;
  StValue value; /* Never a cell. */
  /* Not in the kernel's frames, nor for a temporary that is yet to get its first value. */
  gboolean is_settable;
} StFrameVariable;

/* An array of StFrameVariable: those in scope, outermost first. Empty if the frame has gone. */
GArray *st_process_get_variables (StProcess *process, StFrameId frame);
/* A block that has copied the variable, because no code assigns it later, keeps its copy. */
gboolean st_process_set_variable (StProcess *process, StFrameId frame, const char *name,
                                  StValue value, GError **error);
/* As st_process_new_evaluation(), with the frame's self and variables. It can read them all, and
 * assign slots, but assigning a variable may be refused as a syntax error. */
StProcess *st_process_new_evaluation_in (StProcess *process, StFrameId frame, const char *source,
                                         GError **error);

/* ---- Going on ---- */

/* A step ends before the next send, assignment, return or test. It lasts across waits. */
typedef enum {
  ST_STEP_NONE,    /* Proceed. */
  ST_STEP_INTO,    /* In any frame. */
  ST_STEP_OVER,    /* In this frame; once that has returned, in any. */
  ST_STEP_THROUGH, /* The same, or in a block of this frame's method. */
  ST_STEP_OUT,     /* As over, for the frame's caller. */
} StStep;

/* Whether st_process_go_on() would succeed. After an error it cannot, since there is no value to
 * continue with: restart a frame. Only a message that was not understood is sent again. */
gboolean st_process_can_go_on (StProcess *process);
/* For a paused process, or one that has not yet run, which ST_STEP_INTO pauses at its start. A
 * frame of 0 is the innermost. Steps pass over the kernel's code unless in_kernel is set. */
gboolean st_process_go_on (StProcess *process, StStep step, StFrameId frame, gboolean in_kernel);

/* Makes a paused process run the ensure: blocks above the frame, begin the frame again with the
 * method that its class has now, and pause at its start. What it has written stays written. A block
 * takes the code of its counterpart in the new method; that is refused, with ST_ERROR_DEFINITION,
 * if there is none or it needs a variable that the old one did not capture. */
gboolean st_process_restart_frame (StProcess *process, StFrameId frame, GError **error);
