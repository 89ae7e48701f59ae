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
  gsize index = code->info->first_instruction + (gsize) (at.pc - code->instructions);
  guint position = st_unit_instructions (method->unit)[index].position;
  StFrame frame = {
    .class_name = method->klass->name,
    .receiver_class_name = st_class_of (vm, at.registers[0])->name,
    .selector = g_strdup (method->name),
    .is_block = code != method->codes[0],
    .is_kernel = method->is_kernel,
    .origin = method->origin,
    .source_line = line_around (method->source, position),
  };

  st_source_locate (method->source, position, &frame.line, &frame.column);
  return frame;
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

GArray *
st_process_get_frames (StProcess *process, guint most)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (StFrame));
  StCursor at = st_cursor_at_top (process);

  g_array_set_clear_func (frames, clear_frame);
  if (process == process->vm->current)
    at = st_cursor_caller (at);
  while (process->failure != NULL && st_cursor_is_valid (at) && is_signalling (process->vm, at))
    at = st_cursor_caller (at);
  for (; st_cursor_is_valid (at) && frames->len < most; at = st_cursor_caller (at)) {
    StFrame frame = describe (process->vm, at);
    g_array_append_val (frames, frame);
  }
  return frames;
}
