/* Pausing a process, and letting it go on by a step. */
#include "vm/vm.h"

void
st_process_set_pauses (StProcess *process, StPauseFlags flags)
{
  process->debug.pauses = flags;
}

StPauseReason
st_process_get_pause_reason (StProcess *process)
{
  return process->debug.reason;
}

static void
pause_process (StProcess *process, StPauseReason reason)
{
  process->debug.reason = reason;
  process->debug.step = ST_STEP_NONE;
  process->debug.is_muted = FALSE;
  st_process_set_state (process, ST_PROCESS_PAUSED);
}

void
st_process_fail_or_pause (StProcess *process, StPauseReason reason, StFailureKind kind,
                          const char *class_name, char *message)
{
  StPauseFlags flags = ST_PAUSE_AT_FAILURE | (reason == ST_PAUSED_AT_HALT ? ST_PAUSE_AT_HALT : 0);

  st_process_fail (process, kind, class_name, message);
  if (process->debug.pauses & flags)
    pause_process (process, reason);
}

gboolean
st_step_ends_here (StProcess *process)
{
  StDebugState *debug = &process->debug;
  StCursor at = st_cursor_at_top (process);
  StFrameId depth = st_cursor_id (process, at);

  if (debug->is_muted || at.pc == &st_process_exit[1])
    return FALSE;
  if (debug->skips_first)
    return debug->skips_first = FALSE;

  /* What runs after the frame has gone may lie deeper than it did, as an ensure: block can. */
  if (depth < debug->frame)
    debug->step = ST_STEP_INTO;
  if (debug->step == ST_STEP_OVER && depth > debug->frame)
    return FALSE;

  const StCode *code = st_frame_code (at.registers);
  if (st_code_unit_instruction (code, at.pc)->stop_length == 0
      || (code->method->is_kernel && !debug->in_kernel))
    return FALSE;
  if (debug->step == ST_STEP_THROUGH && depth > debug->frame
      && (code->method != debug->method || !st_code_is_block (code)))
    return FALSE;
  pause_process (process, ST_PAUSED_AFTER_STEP);
  return TRUE;
}

static gboolean
is_new (const StProcess *process)
{
  return process->state == ST_PROCESS_READY && process->resume == ST_RESUME_CONTINUE;
}

static gboolean
is_at_error (const StProcess *process)
{
  return process->state == ST_PROCESS_PAUSED && process->debug.reason == ST_PAUSED_AT_ERROR;
}

gboolean
st_process_can_go_on (StProcess *process)
{
  if (is_at_error (process))
    return st_cursor_is_valid (st_process_find_unknown_send (process));
  return process->state == ST_PROCESS_PAUSED || is_new (process);
}

/* A frame whose caller is the kernel's is left for the nearest frame that the user sees. */
static StCursor
shown_caller (StCursor at, gboolean in_kernel)
{
  do
    at = st_cursor_caller (at);
  while (st_cursor_is_valid (at) && !in_kernel && st_frame_code (at.registers)->method->is_kernel);
  return at;
}

static void
set_step (StProcess *process, StStep step, StCursor at, gboolean in_kernel)
{
  StDebugState *debug = &process->debug;

  if (step == ST_STEP_OUT) {
    at = shown_caller (at, in_kernel);
    step = st_cursor_is_valid (at) ? ST_STEP_OVER : ST_STEP_NONE;
  }
  debug->step = step;
  debug->in_kernel = in_kernel;
  debug->skips_first = process->state == ST_PROCESS_PAUSED;
  if (step != ST_STEP_NONE) {
    debug->frame = st_cursor_id (process, at);
    debug->method = st_frame_code (at.registers)->method;
  }
}

gboolean
st_process_go_on (StProcess *process, StStep step, StFrameId frame, gboolean in_kernel)
{
  if (!st_process_can_go_on (process))
    return FALSE;

  StCursor at = frame != 0 ? st_process_frame_with_id (process, frame)
                           : st_process_first_shown_frame (process);
  if (frame == 0 && !st_cursor_is_valid (at))
    at = st_cursor_at_top (process);
  if (!st_cursor_is_valid (at))
    return FALSE;

  set_step (process, step, at, in_kernel);
  if (is_at_error (process)) {
    process->debug.restarting = st_cursor_id (process, st_process_find_unknown_send (process));
    process->debug.is_muted = TRUE;
    process->resume = ST_RESUME_RESTART;
  }
  process->value = ST_NIL;
  st_process_forget_failure (process);
  st_process_set_state (process, ST_PROCESS_READY);
  return TRUE;
}
