/* What the user can do to a paused process. */
#include "ide/debugger-private.h"

#include "ide/handles.h"
#include "ide/summary.h"

#include <glib/gi18n.h>

static const LoamStackFrame *
frame_at (LoamDebugger *debugger, guint index)
{
  return debugger->shown->frames->pdata[index];
}

static guint
find_frame (LoamDebugger *debugger, guint64 id)
{
  for (guint i = 0; i < debugger->shown->frames->len; i++)
    if (frame_at (debugger, i)->id == id)
      return i;
  return loam_stack_find_own_frame (debugger->shown);
}

/* ---- Stepping ---- */

static void
step (LoamDebugger *debugger, StStep how, const LoamStackFrame *frame)
{
  debugger->stop_cause = STOPPED_AFTER_STEP;
  if (st_process_go_on (debugger->process, how, frame->id, frame->is_kernel))
    debugger->verdict = VERDICT_GO_ON;
  else
    debugger_show_pause (debugger);
}

/* The frame of the method that a block is in, or NULL if that has returned. */
static const LoamStackFrame *
find_home (LoamDebugger *debugger, guint index)
{
  const LoamStackFrame *block = frame_at (debugger, index);

  for (guint i = index + 1; i < debugger->shown->frames->len; i++) {
    const LoamStackFrame *frame = frame_at (debugger, i);

    if (!frame->is_block && frame->class_name == block->class_name
        && g_str_equal (frame->source, block->source))
      return frame;
  }
  return NULL;
}

/* The write log cannot say which frame wrote, only whether any has. */
static gboolean
has_written (LoamDebugger *debugger)
{
  g_autoptr (GArray) changes = st_write_log_get_changes (loam_world_get_vm (debugger->world));

  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, StChange, i).kind != ST_CHANGE_METHOD)
      return TRUE;
  return FALSE;
}

/* An edit may be anywhere in a block's method, also in what gave the block its variables. So
 * whatever made the block runs again, where that can be done. */
static void
restart (LoamDebugger *debugger, guint index)
{
  const LoamStackFrame *frame = frame_at (debugger, index);
  g_autoptr (GError) error = NULL;

  if (frame->is_block && frame->is_stale) {
    if (find_home (debugger, index)) {
      frame = find_home (debugger, index);
    } else if (debugger->replay && loam_replay_renders (debugger->replay)) {
      loam_debugger_run_again (debugger);
      return;
    }
  }
  if (st_process_restart_frame (debugger->process, frame->id, &error)) {
    debugger->stop_cause =
        has_written (debugger) ? STOPPED_AFTER_RESTART_WITH_WRITES : STOPPED_AFTER_RESTART;
    debugger->verdict = VERDICT_GO_ON;
  } else {
    debugger->host->refuse (error->message, debugger->data);
    debugger_show_pause (debugger);
  }
}

void
loam_debugger_move (LoamDebugger *debugger, LoamDebugMove move, guint64 frame)
{
  static const StStep steps[] = {
    [LOAM_DEBUG_PROCEED] = ST_STEP_NONE,
    [LOAM_DEBUG_STEP_INTO] = ST_STEP_INTO,
    [LOAM_DEBUG_STEP_OVER] = ST_STEP_OVER,
    [LOAM_DEBUG_STEP_OUT] = ST_STEP_OUT,
  };

  if (!debugger_is_paused (debugger))
    return;
  if (debugger->shown->frames->len == 0)
    step (debugger, ST_STEP_NONE, &(LoamStackFrame){ 0 });
  else if (move == LOAM_DEBUG_RESTART)
    restart (debugger, find_frame (debugger, frame));
  else
    step (debugger, steps[move], frame_at (debugger, find_frame (debugger, frame)));
}

/* ---- Evaluating ---- */

static const LoamStackVariable *
find_variable (const LoamStackFrame *frame, const char *name)
{
  for (guint i = 0; i < frame->variables->len; i++)
    if (g_str_equal (g_array_index (frame->variables, LoamStackVariable, i).name, name))
      return &g_array_index (frame->variables, LoamStackVariable, i);
  return NULL;
}

static gboolean
set_slot (LoamDebugger *debugger, const LoamStackFrame *frame, const char *name, StValue value)
{
  StVm *vm = loam_world_get_vm (debugger->world);
  StValue self = loam_handle_get (find_variable (frame, "self")->handle);

  return st_object_set_slot_named (vm, self, name, value);
}

static gboolean
refuse_variable (const char *name, GError **error)
{
  return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                    _ ("The variable “%s” cannot be changed here."), name);
}

static gboolean
assign (LoamDebugger *debugger, const LoamStackFrame *frame, const LoamStackVariable *variable,
        StValue value, GError **error)
{
  if (!variable->is_slot)
    return st_process_set_variable (debugger->process, frame->id, variable->name, value, error);
  return set_slot (debugger, frame, variable->name, value)
         || refuse_variable (variable->name, error);
}

static char *
evaluate (LoamDebugger *debugger, const LoamStackFrame *frame, const char *source,
          const LoamStackVariable *variable, GError **error)
{
  g_autoptr (LoamJob) job =
      loam_job_new_in_frame (debugger->job, debugger->process, frame->id, source);

  if (!loam_job_run (job)) {
    g_autofree char *summary = loam_failure_summary (loam_job_get_failure (job));

    g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED, summary);
    return NULL;
  }
  if (variable && !assign (debugger, frame, variable, loam_job_get_result (job), error))
    return NULL;
  return loam_summarize (debugger->world, loam_job_get_result (job), &(LoamSummaryBudget){ 0 });
}

char *
loam_debugger_evaluate (LoamDebugger *debugger, guint64 frame, const char *source,
                        const char *variable, GError **error)
{
  if (!debugger_is_paused (debugger) || debugger->shown->frames->len == 0) {
    g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("Nothing is paused in the debugger."));
    return NULL;
  }

  const LoamStackFrame *place = frame_at (debugger, find_frame (debugger, frame));
  const LoamStackVariable *target = variable ? find_variable (place, variable) : NULL;

  if (variable && (!target || !target->is_settable)) {
    refuse_variable (variable, error);
    return NULL;
  }

  char *result = evaluate (debugger, place, source, target, error);

  if (result)
    debugger_show_pause (debugger);
  return result;
}
