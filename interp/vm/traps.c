#include "vm/traps.h"

static void
enter (StProcess *process, StCode *code)
{
  process->registers[-2] = st_hide_pointer (code);
  process->pc = code->instructions;
}

/* Replaces the innermost frame by a send whose receiver and arguments are in its registers. */
static void
enter_send (StProcess *process, StKnownSelector selector)
{
  StVm *vm = process->vm;
  enter (process, st_resolve_send (vm, st_class_of (vm, process->registers[0]),
                                   vm->selectors[selector], process->registers, NULL));
}

static void
enter_signal (StProcess *process, const StClass *klass, StValue text)
{
  process->registers[0] = klass->value;
  process->registers[1] = text;
  enter_send (process, ST_SELECTOR_SIGNAL);
}

static void
return_value (StProcess *process, StCursor from, StValue value)
{
  StCursor caller = st_cursor_caller (from);

  caller.registers[caller.pc->a] = value;
  process->registers = caller.registers;
  process->pc = caller.pc + 1;
}

static void
finish (StProcess *process, StValue value)
{
  process->value = value;
  st_process_set_state (process, ST_PROCESS_FINISHED);
}

/* Signals an exception from the current instruction, as if that had sent #signal:. */
static void
raise_in (StProcess *process, const char *class_name, char *text)
{
  StVm *vm = process->vm;
  StValue string = st_string_new (vm, text, (gssize) MIN (strlen (text), 4096));

  process->registers += process->pc->frame;
  process->registers[-1] = st_hide_pointer (process->pc);
  enter_signal (process, st_vm_find_kernel_class (vm, class_name), string);
  g_free (text);
}

void
st_trap_undeclared (StProcess *process)
{
  const StInstruction *pc = process->pc;

  if (pc->value != ST_NONE)
    raise_in (process, "ModificationForbidden",
              g_strdup_printf ("%s names a class or a part of the kernel and cannot be assigned",
                               pc->name));
  else
    raise_in (process,
              pc->op == ST_OP_GET_UNDECLARED ? "UndeclaredVariableRead" : "UndeclaredVariableWrite",
              g_strdup_printf ("%s is not declared", pc->name));
}

void
st_trap_not_boolean (StProcess *process, StValue value)
{
  const char *name = value == ST_NIL ? "nil" : st_class_of (process->vm, value)->name;
  raise_in (process, "NonBooleanReceiver",
            g_strdup_printf ("A condition must be true or false, not %s%s",
                             value == ST_NIL ? "" : "an instance of ", name));
}

void
st_trap_read_only (StProcess *process, StValue object)
{
  raise_in (process, "ModificationForbidden",
            g_strdup_printf ("This %s is read-only; change a copy of it",
                             st_class_of (process->vm, object)->name));
}

/* The first step looks for the frame before it runs any block. Were each later step to look again,
 * leaving many nested blocks would take quadratic time. */
static void
unwind (StProcess *process, StValue token, StValue value, gboolean is_first_step)
{
  StCursor at = st_cursor_at_top (process);
  StCursor unwind_frame = { NULL };

  for (; st_cursor_is_valid (at); at = st_cursor_caller (at)) {
    StValue own = st_cursor_token (at);
    if (token == ST_RESTART_TOKEN ? st_cursor_id (process, at) == process->debug.restarting
                                  : own == token && token != ST_NONE)
      break;
    if (own != ST_NONE && !unwind_frame.registers
        && st_frame_code (at.registers)->mark == ST_MARK_UNWIND)
      unwind_frame = at;
    if (unwind_frame.registers && !is_first_step)
      break;
  }

  if (!st_cursor_is_valid (at) && token != ST_NONE) {
    raise_in (process, "BlockCannotReturn",
              g_strdup ("The method that this would return from has already returned"));
  } else if (unwind_frame.registers) {
    /* Its block takes the frame's place, and asks to go on unwinding when it is done. */
    process->registers = unwind_frame.registers;
    process->registers[0] = process->registers[1];
    process->registers[1] = value;
    process->registers[2] = token != ST_NONE ? token : ST_FALSE;
    enter_send (process, ST_SELECTOR_CONTINUE_UNWINDING);
  } else if (token == ST_NONE) {
    finish (process, value);
  } else if (token == ST_RESTART_TOKEN) {
    st_process_finish_restart (process, at);
  } else {
    return_value (process, at, value);
  }
  /* The stack may be shallow again, and the next overflow then gets a handler too. */
  if (process->overflowed)
    st_vm_request_attention (process->vm);
}

void
st_trap_unwind (StProcess *process, StValue token, StValue value)
{
  unwind (process, token, value, TRUE);
}

void
st_trap_request (StProcess *process)
{
  StRequest request = process->vm->request;

  process->vm->request.kind = ST_REQUEST_NONE;
  switch (request.kind) {
  case ST_REQUEST_NONE:
    process->pc++;
    break;
  case ST_REQUEST_RAISE:
    enter_signal (process, request.klass, request.value);
    break;
  case ST_REQUEST_CALL:
    enter (process, request.code);
    break;
  case ST_REQUEST_UNWIND:
  case ST_REQUEST_UNWIND_FURTHER:
    unwind (process, request.token, request.value, request.kind == ST_REQUEST_UNWIND);
    break;
  case ST_REQUEST_SWITCH:
    if (process->resume == ST_RESUME_CONTINUE && process->state != ST_PROCESS_FAILED) {
      process->resume = ST_RESUME_RETURN;
      process->value = process->registers[0];
    }
    break;
  }
}

void
st_trap_resume (StProcess *process)
{
  StResume resume = process->resume;
  StValue value = process->value;

  process->resume = ST_RESUME_CONTINUE;
  process->value = ST_NIL;
  if (resume == ST_RESUME_RETURN)
    return_value (process, st_cursor_at_top (process), value);
  else if (resume == ST_RESUME_RAISE)
    enter_signal (process, process->resume_class, value);
  else if (resume == ST_RESUME_TERMINATE)
    st_trap_unwind (process, ST_NONE, ST_NIL);
  else if (resume == ST_RESUME_RESTART)
    st_trap_unwind (process, ST_RESTART_TOKEN, ST_NIL);
}

static void
stop (StProcess *process, StFailureKind reason)
{
  gint64 limit = process->vm->time_limit;

  if (reason == ST_FAILURE_STOPPED) {
    st_process_fail_or_pause (process, ST_PAUSED_BY_INTERRUPT, reason, "Stopped",
                              g_strdup ("It was stopped"));
  } else {
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd (seconds, sizeof seconds, "%.3g", (double) limit / G_USEC_PER_SEC);
    st_process_fail_or_pause (
        process, ST_PAUSED_BY_INTERRUPT, reason, "Deadline",
        g_strdup_printf ("It was stopped after computing for %s s; look for a loop "
                         "that never ends",
                         seconds));
  }
}

/* Only a frame that is just being entered can be too deep, so a signal can take its place. */
static void
overflow (StProcess *process)
{
  static const char text[] = "Too many nested sends; look for a recursion that never ends";

  if (process->overflowed) {
    st_process_fail (process, ST_FAILURE_MEMORY, "StackOverflow", g_strdup (text));
    return;
  }
  process->overflowed = TRUE;
  st_stack_grow (process);
  enter_signal (process, st_vm_find_kernel_class (process->vm, "StackOverflow"),
                st_string_new (process->vm, text, -1));
}

static void
collect (StProcess *process)
{
  StHeap *heap = &process->vm->heap;
  gboolean is_full = heap->used > heap->next_full_collection;

  st_collect_as_needed (process->vm);
  if (is_full && heap->used > heap->limit)
    st_process_fail (process, ST_FAILURE_MEMORY, "OutOfMemory",
                     g_strdup_printf ("The heap is full (%zu MB); look for a collection that grows "
                                      "without end",
                                      heap->limit >> 20));
}

void
st_trap_attention (StProcess *process)
{
  StVm *vm = process->vm;

  if (process->state != ST_PROCESS_RUNNING)
    return;
  if (process->pc == &st_process_exit[1]) {
    finish (process, process->registers[0]);
    return;
  }

  /* A primitive may have recovered from a failed allocation, and left its request behind. */
  vm->request.kind = ST_REQUEST_NONE;
  if (process->overflowed && process->registers < process->stack + st_stack_max_slots (vm) / 2) {
    process->overflowed = FALSE;
    st_stack_trim (process);
  }
  if (vm->heap.wants_collection)
    collect (process);
  if (process->state == ST_PROCESS_RUNNING && process->registers > process->limit
      && !st_stack_grow (process))
    overflow (process);

  /* Restore the limit before reading the request. One that arrives in between is then either seen
   * here or clears the limit again. */
  __atomic_store_n (&vm->stack_limit, process->limit, __ATOMIC_SEQ_CST);
  int reason = g_atomic_int_get (&vm->stop);
  if (reason != 0 && process->state == ST_PROCESS_RUNNING)
    stop (process, (StFailureKind) (reason - 1));
}
