/* Processes. None of these switches to another process: they only end the turn, or change whose
 * turn may come, and the embedder decides the rest. */
#include "primitives/core.h"

#define LOWEST_PRIORITY 10
#define HIGHEST_PRIORITY 80

static StValue
end_turn (StVm *vm)
{
  vm->request.kind = ST_REQUEST_SWITCH;
  return ST_NONE;
}

static StValue
process_new (StVm *vm, const StValue *args)
{
  if (!st_has_format (args[0], ST_FORMAT_BLOCK))
    return ST_NONE;

  StCode *code =
      st_lookup (vm, vm->classes[ST_CLASS_BLOCK], vm->selectors[ST_SELECTOR_RUN_PROCESS], NULL);
  StProcess *process = st_process_new (vm, code);
  process->registers[0] = args[0];
  process->priority = vm->current->priority;
  if (vm->options.forked)
    vm->options.forked (vm->current, process, vm->options.data);
  return st_process_object (process);
}

static StValue
process_active (StVm *vm, const StValue *args)
{
  return st_process_object (vm->current);
}

static StValue
process_yield (StVm *vm, const StValue *args)
{
  st_process_set_state (vm->current, ST_PROCESS_READY);
  return end_turn (vm);
}

/* Until so many microseconds have passed, or it is resumed. */
static StValue
process_sleep (StVm *vm, const StValue *args)
{
  if (!st_is_int (args[1]))
    return ST_NONE;
  st_process_sleep (vm->current, g_get_monotonic_time () + MAX (st_int_value (args[1]), 0));
  return end_turn (vm);
}

static StValue
process_resume (StVm *vm, const StValue *args)
{
  StProcess *process = st_process_from_value (vm, args[0]);

  if (!process)
    return ST_NONE;
  if (process->state == ST_PROCESS_SUSPENDED || process->state == ST_PROCESS_SLEEPING)
    st_process_set_state (process, ST_PROCESS_READY);
  return args[0];
}

static StValue
process_suspend (StVm *vm, const StValue *args)
{
  StProcess *process = st_process_from_value (vm, args[0]);

  if (!process || process->resume == ST_RESUME_TERMINATE)
    return args[0];
  if (process->state == ST_PROCESS_PARKED || process->state == ST_PROCESS_PAUSED)
    return ST_NONE;
  st_process_set_state (process, ST_PROCESS_SUSPENDED);
  return process == vm->current ? end_turn (vm) : args[0];
}

static gboolean
has_unwind_blocks (const StProcess *process)
{
  StCursor at = st_cursor_at_top (process);
  while (st_cursor_is_valid (at) && st_frame_code (at.registers)->mark != ST_MARK_UNWIND)
    at = st_cursor_caller (at);
  return st_cursor_is_valid (at);
}

/* Answers whether the process has ensure: blocks to run, for which it needs a turn. */
static StValue
process_terminate (StVm *vm, const StValue *args)
{
  StProcess *process = st_process_from_value (vm, args[0]);

  if (!process || process->state == ST_PROCESS_PAUSED
      || (process->is_terminating && process != vm->current))
    return ST_FALSE;
  process->is_terminating = TRUE;
  if (process == vm->current) {
    vm->request = (StRequest){ ST_REQUEST_UNWIND, .value = ST_NIL };
    return ST_NONE;
  }
  process->resume = ST_RESUME_TERMINATE;
  process->priority = vm->current->priority;
  st_process_set_state (process, ST_PROCESS_READY);
  return st_bool (has_unwind_blocks (process));
}

static StValue
process_state (StVm *vm, const StValue *args)
{
  static const char *const names[] = { "ready",     "running", "waiting",
                                       "suspended", "waiting", "suspended" };
  const StProcess *process = st_process_from_value (vm, args[0]);
  gboolean ended = !process || process->resume == ST_RESUME_TERMINATE;
  return st_symbol_new (vm, ended ? "terminated" : names[process->state], -1);
}

static StValue
process_priority (StVm *vm, const StValue *args)
{
  const StProcess *process = st_process_from_value (vm, args[0]);
  return st_int (process ? process->priority : ST_DEFAULT_PRIORITY);
}

static StValue
process_set_priority (StVm *vm, const StValue *args)
{
  StProcess *process = st_process_from_value (vm, args[0]);
  gint64 priority = st_int_value (args[1]);

  if (!st_is_int (args[1]) || priority < LOWEST_PRIORITY || priority > HIGHEST_PRIORITY)
    return ST_NONE;
  if (process)
    process->priority = (int) priority;
  if (process && process->state == ST_PROCESS_READY)
    st_process_set_state (process, ST_PROCESS_READY);
  return args[0];
}

/* Ends or pauses the process with the receiver, an exception, as its failure. The arguments are its
 * text and, for a message that was not understood, the selector and the receiver's class. */
static StValue
process_fail (StVm *vm, const StValue *args)
{
  char *text = st_string_dup (args[1]);
  gboolean is_halt = st_is_kind_of (vm, args[0], st_vm_find_kernel_class (vm, "Halt"));

  st_process_fail_or_pause (vm->current, is_halt ? ST_PAUSED_AT_HALT : ST_PAUSED_AT_ERROR,
                            ST_FAILURE_ERROR, st_class_of (vm, args[0])->name,
                            text ? text : g_strdup (""));
  vm->current->failure->receiver_class = st_class_from_value (vm, args[3]);
  if (vm->current->failure->receiver_class)
    vm->current->failure->unknown_selector = st_string_dup (args[2]);
  return end_turn (vm);
}

const StPrimitive st_process_primitives[] = {
  { "process.new", 0, process_new },
  { "process.active", 0, process_active },
  { "process.yield", 0, process_yield },
  { "process.sleep", 1, process_sleep },
  { "process.resume", 0, process_resume },
  { "process.suspend", 0, process_suspend },
  { "process.terminate", 0, process_terminate },
  { "process.state", 0, process_state },
  { "process.priority", 0, process_priority },
  { "process.setPriority", 1, process_set_priority },
  { "process.fail", 3, process_fail },
  { NULL },
};
