/* Reading a process's frames. */
#include "vm/vm.h"

StCursor
st_process_find_frame (const StProcess *process, StValue token)
{
  StCursor at = st_cursor_at_top (process);
  while (st_cursor_is_valid (at) && st_cursor_token (at) != token)
    at = st_cursor_caller (at);
  return at;
}

StCursor
st_process_frame_with_id (const StProcess *process, StFrameId frame)
{
  StCursor at = st_cursor_at_top (process);
  while (st_cursor_is_valid (at) && st_cursor_id (process, at) != frame)
    at = st_cursor_caller (at);
  return at;
}

static char *
line_around (const char *source, guint position)
{
  const char *start = source + position;

  while (start > source && start[-1] != '\n' && start[-1] != '\r')
    start--;
  return g_strndup (start, strcspn (start, "\r\n"));
}

static StFrame
describe (StVm *vm, StCursor at)
{
  const StCode *code = st_frame_code (at.registers);
  const StMethod *method = code->method;
  guint position = st_code_unit_instruction (code, at.pc)->position;
  StPlace place = st_source_locate (method->source, position);

  return (StFrame){
    .class_name = method->klass->name,
    .receiver_class_name = st_class_of (vm, at.registers[0])->name,
    .selector = g_strdup (method->name),
    .is_block = st_code_is_block (code),
    .is_kernel = method->is_kernel,
    .origin = method->origin,
    .line = place.line,
    .column = place.column,
    .source_line = line_around (method->source, position),
  };
}

static void
clear_frame (gpointer data)
{
  StFrame *frame = data;
  g_free (frame->selector);
  g_free (frame->source_line);
}

static gboolean
is_signalling (StVm *vm, StCursor at)
{
  const StClass *receiver = st_class_instance_side (st_class_of (vm, at.registers[0]));
  return st_frame_code (at.registers)->method->is_kernel
         && st_class_inherits (receiver, st_vm_find_kernel_class (vm, "Exception"));
}

StCursor
st_process_first_shown_frame (const StProcess *process)
{
  StCursor at = st_cursor_at_top (process);

  if (process == process->vm->current)
    at = st_cursor_caller (at);
  while (process->failure && st_cursor_is_valid (at) && is_signalling (process->vm, at))
    at = st_cursor_caller (at);
  return at;
}

GArray *
st_process_get_frames (StProcess *process, guint most)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (StFrame));

  g_array_set_clear_func (frames, clear_frame);
  for (StCursor at = st_process_first_shown_frame (process);
       st_cursor_is_valid (at) && frames->len < most; at = st_cursor_caller (at)) {
    StFrame frame = describe (process->vm, at);
    g_array_append_val (frames, frame);
  }
  return frames;
}

/* An instruction that is no stop can still signal or be interrupted. Its part is one word. */
static void
find_range (const char *source, const StUnitInstruction *instruction, StFrameState *state)
{
  gboolean is_stop = instruction->stop_length > 0;

  state->start = is_stop ? instruction->stop_start : instruction->position;
  state->end = state->start + instruction->stop_length;
  if (!is_stop)
    state->end += (guint) strcspn (source + state->start, " \t\r\n.;)]}");
  while (state->end > state->start
         && (g_ascii_isspace (source[state->end - 1]) || (source[state->end] & 0xC0) == 0x80))
    state->end--;
}

static gboolean
is_stale (StVm *vm, StMethod *method)
{
  return !method->is_kernel && !method->is_statements
         && st_class_find_method (vm, method->klass, method->selector) != method;
}

GArray *
st_process_get_frame_states (StProcess *process, guint most)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (StFrameState));

  for (StCursor at = st_process_first_shown_frame (process);
       st_cursor_is_valid (at) && states->len < most; at = st_cursor_caller (at)) {
    const StCode *code = st_frame_code (at.registers);
    StFrameState state = {
      .id = st_cursor_id (process, at),
      .method = code->method,
      .is_block = st_code_is_block (code),
      .is_evaluated = code->method->is_statements,
      .is_stale = is_stale (process->vm, code->method),
      .self = at.registers[0],
    };
    find_range (code->method->source, st_code_unit_instruction (code, at.pc), &state);
    g_array_append_val (states, state);
  }
  return states;
}
