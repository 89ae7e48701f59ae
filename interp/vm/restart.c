/* Restarting a frame, with the current version of its method.
 *
 * No instruction writes to the registers of self, the arguments and what a block captured, so a
 * frame always holds all that it was entered with. */
#include "compiler/ast.h"
#include "vm/vm.h"

/* The message, if the frame is the kernel's #doesNotUnderstand: and the message can be sent. */
static const StObject *
unknown_message (StVm *vm, StCursor at)
{
  const StCode *code = st_frame_code (at.registers);

  if (!code->method->is_kernel || st_code_is_block (code)
      || code->method->selector != vm->selectors[ST_SELECTOR_DOES_NOT_UNDERSTAND]
      || st_class_index_of (at.registers[1]) != ST_CLASS_MESSAGE)
    return NULL;

  const StObject *message = st_object (at.registers[1]);
  StValue selector = message->slots[0], args = message->slots[1];
  gboolean is_whole = st_is_symbol (selector) && st_class_index_of (args) == ST_CLASS_ARRAY
                      && st_object (args)->size == st_selector_n_args (selector)
                      && st_object (args)->size <= ST_MAX_ARGS;
  return is_whole ? message : NULL;
}

StCursor
st_process_find_unknown_send (StProcess *process)
{
  StCursor at = st_cursor_at_top (process);

  if (!process->failure || !process->failure->unknown_selector)
    return (StCursor){ NULL, st_process_exit };
  while (st_cursor_is_valid (at) && !unknown_message (process->vm, at))
    at = st_cursor_caller (at);
  return at;
}

static StCode *
send_again (StVm *vm, StCursor at, const StObject *message)
{
  StValue selector = message->slots[0];
  const StObject *args = st_object (message->slots[1]);
  const StInstruction *call = st_cursor_caller (at).pc;
  const StMethod *sender = st_cursor_sender (at);
  gboolean to_super = sender && call->op == ST_OP_SEND_SUPER && call->value == selector;

  memcpy (at.registers + 1, args->slots, args->size * sizeof (StValue));
  return st_resolve_send (vm,
                          to_super ? sender->klass->superclass : st_class_of (vm, at.registers[0]),
                          selector, at.registers, sender);
}

static gboolean
can_change (const StMethod *method)
{
  return !method->is_kernel && !method->is_statements;
}

/* The block of the edited method that corresponds to the old block: the one that begins or ends at
 * the same place in the unchanged text, or else has the same number. */
static StCode *
find_counterpart (const StCode *old, const StMethod *method)
{
  const char *before = old->method->source, *after = method->source;
  gsize old_length = strlen (before), length = strlen (after), start = old->info->source_start;
  gsize tail = old_length - old->info->source_end + 1;
  gboolean same_head = strncmp (before, after, start + 1) == 0;
  gboolean same_tail =
      tail <= length && g_str_equal (before + old_length - tail, after + length - tail);

  for (guint i = 1; i < method->unit->n_codes; i++) {
    const StUnitCode *info = method->codes[i]->info;
    if (same_head ? info->source_start == start
                  : same_tail && info->source_end == length - tail + 1)
      return method->codes[i];
  }
  for (guint i = 1;
       method->unit->n_codes == old->method->unit->n_codes && i < method->unit->n_codes; i++) {
    if (old->method->codes[i] == old)
      return method->codes[i];
  }
  return NULL;
}

/* Where the old block has that capture of the new one, or -1. One that was a cell can still be
 * read, but one that has become a cell would have to be shared with a frame that holds none. */
static int
find_capture (const StCode *old, const StCode *code, guint index)
{
  int from = st_code_find_capture (old, st_code_capture_name (code, index));
  return from >= 0 && code->captures[index].is_cell && !old->captures[from].is_cell ? -1 : from;
}

static StCode *
current_block (StVm *vm, StCode *old, GError **error)
{
  const StMethod *was = old->method;
  const StMethod *method =
      can_change (was) ? st_class_find_method (vm, was->klass, was->selector) : was;
  if (method == was)
    return old;

  StCode *code = method ? find_counterpart (old, method) : NULL;
  if (!code || code->n_args != old->n_args) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "%s>>%s no longer has this block",
                 was->klass->name, was->name);
    return NULL;
  }
  for (guint i = 0; i < code->n_captures; i++) {
    if (find_capture (old, code, i) < 0) {
      g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION,
                   "The block now needs %s from %s>>%s, which has to run again first",
                   st_code_capture_name (code, i), was->klass->name, was->name);
      return NULL;
    }
  }
  return code;
}

static StCode *
enter_block (StVm *vm, StCursor at)
{
  StCode *old = st_frame_code (at.registers);
  StCode *code = current_block (vm, old, NULL);
  StValue *captures = at.registers + 1 + old->n_args;
  StValue before[ST_MAX_REGISTERS];

  /* An ensure: block on the way may have changed the method once more. */
  if (!code || code == old)
    return old;
  memcpy (before, captures, old->n_captures * sizeof (StValue));
  for (guint i = 0; i < code->n_captures; i++) {
    int from = find_capture (old, code, i);
    gboolean unwraps = old->captures[from].is_cell && !code->captures[i].is_cell;
    captures[i] = unwraps ? st_object (before[from])->slots[0] : before[from];
  }
  return code;
}

static StCode *
enter_again (StVm *vm, StCursor at)
{
  StCode *old = st_frame_code (at.registers);
  const StMethod *method = old->method;
  const StObject *message = unknown_message (vm, at);

  if (message)
    return send_again (vm, at, message);
  if (st_code_is_block (old))
    return enter_block (vm, at);
  if (!can_change (method))
    return old;
  return st_resolve_send (vm, method->klass, method->selector, at.registers, method);
}

void
st_process_finish_restart (StProcess *process, StCursor at)
{
  StCode *code = enter_again (process->vm, at);

  process->registers = at.registers;
  process->registers[-2] = st_hide_pointer (code);
  process->pc = code->instructions;
  process->debug.restarting = 0;
  process->debug.is_muted = FALSE;
  process->debug.skips_first = FALSE;
}

gboolean
st_process_restart_frame (StProcess *process, StFrameId frame, GError **error)
{
  StCursor at = st_process_frame_with_id (process, frame);
  StDebugState *debug = &process->debug;

  if (process->state != ST_PROCESS_PAUSED || !st_cursor_is_valid (at)) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "That frame is no longer running");
    return FALSE;
  }
  StCode *code = st_frame_code (at.registers);
  if (st_code_is_block (code) && !current_block (process->vm, code, error))
    return FALSE;

  debug->restarting = debug->frame = frame;
  debug->is_muted = TRUE;
  debug->step = ST_STEP_INTO;
  debug->in_kernel = code->method->is_kernel && !unknown_message (process->vm, at);
  process->resume = ST_RESUME_RESTART;
  st_process_forget_failure (process);
  st_process_set_state (process, ST_PROCESS_READY);
  return TRUE;
}
