/* Primitives that decide what runs next: blocks, computed sends, and the frames that exceptions
 * search and unwind. Smalltalk knows a frame only by its token, which is looked up at each use. */
#include "primitives/core.h"

#define MAX_CONTEXTS 256

/* A primitive's arguments are the registers of its frame, which the code it calls takes over. */
static StValue *
registers_of (const StValue *args)
{
  return (StValue *) args;
}

static guint
n_args_of (const StValue *args)
{
  return st_frame_code (args)->n_args;
}

static gboolean
spread (const StValue *args, StValue array, guint count)
{
  StElements elements = st_elements_of (array);

  if (st_kind_of (array) != ST_KIND_ARRAY || elements.count != count || count > ST_MAX_ARGS)
    return FALSE;
  memcpy (registers_of (args) + 1, elements.data, count * sizeof (StValue));
  return TRUE;
}

static gboolean
is_block (StValue value)
{
  return st_has_format (value, ST_FORMAT_BLOCK);
}

static StValue
call_block (StVm *vm, const StValue *args)
{
  return st_tail_call (vm,
                       st_block_enter (registers_of (args), args[0], st_block_n_args (args[0])));
}

static StValue
block_value (StVm *vm, const StValue *args)
{
  return is_block (args[0]) && st_block_n_args (args[0]) == n_args_of (args) ? call_block (vm, args)
                                                                             : ST_NONE;
}

static StValue
block_cull (StVm *vm, const StValue *args)
{
  return is_block (args[0]) && st_block_n_args (args[0]) <= n_args_of (args) ? call_block (vm, args)
                                                                             : ST_NONE;
}

static StValue
block_value_with_arguments (StVm *vm, const StValue *args)
{
  return is_block (args[0]) && spread (args, args[1], st_block_n_args (args[0]))
             ? call_block (vm, args)
             : ST_NONE;
}

static StValue
block_n_args (StVm *vm, const StValue *args)
{
  return is_block (args[0]) ? st_int (st_block_n_args (args[0])) : ST_NONE;
}

static StValue
block_receiver (StVm *vm, const StValue *args)
{
  return is_block (args[0]) ? st_block_self (args[0]) : ST_NONE;
}

static StValue
block_source (StVm *vm, const StValue *args)
{
  g_autofree char *source = is_block (args[0]) ? st_block_source (args[0]) : NULL;
  return source ? st_string_new (vm, source, -1) : ST_NONE;
}

static StValue
block_method (StVm *vm, const StValue *args)
{
  return is_block (args[0]) ? st_method_object (vm, st_block_code (args[0])->method) : ST_NONE;
}

static StValue
send_from (StVm *vm, const StValue *args, StClass *klass, StValue selector)
{
  const StMethod *sender = st_cursor_sender (st_cursor_at_top (vm->current));
  st_note_if_initializing (vm, args[0], selector);
  return st_tail_call (vm, st_resolve_send (vm, klass, selector, registers_of (args), sender));
}

static StValue
perform (StVm *vm, const StValue *args)
{
  StValue selector = args[1];
  guint count = n_args_of (args) - 1;

  if (!st_is_symbol (selector) || st_selector_n_args (selector) != count)
    return ST_NONE;
  for (guint i = 1; i <= count; i++)
    registers_of (args)[i] = args[i + 1];
  return send_from (vm, args, st_class_of (vm, args[0]), selector);
}

static StValue
perform_with_arguments (StVm *vm, const StValue *args)
{
  StValue selector = args[1];
  StClass *klass =
      n_args_of (args) == 3 ? st_class_from_value (vm, args[3]) : st_class_of (vm, args[0]);

  if (!st_is_symbol (selector) || !klass || !st_is_kind_of (vm, args[0], klass)
      || !spread (args, args[2], st_selector_n_args (selector)))
    return ST_NONE;
  return send_from (vm, args, klass, selector);
}

/* Only a method that is installed can be run, which leaves out evaluated code and its origin. */
static StValue
method_run (StVm *vm, const StValue *args)
{
  StMethod *method = st_method_from_value (args[0]);
  StValue receiver = args[1];

  if (!method || st_class_find_method (vm, method->klass, method->selector) != method
      || !st_is_kind_of (vm, receiver, method->klass)
      || !spread (args, args[2], method->codes[0]->n_args))
    return ST_NONE;
  registers_of (args)[0] = receiver;
  return st_tail_call (vm, method->codes[0]);
}

static StValue
frame_token (StVm *vm, const StValue *args)
{
  StCursor caller = st_cursor_caller (st_cursor_at_top (vm->current));
  return st_cursor_is_valid (caller) ? st_cursor_token (caller) : ST_NONE;
}

static StCursor
find_frame (StVm *vm, StValue token)
{
  if (!st_is_int (token))
    return (StCursor){ NULL, st_process_exit };
  return st_process_find_frame (vm->current, token);
}

/* The next handler below a frame, or from the top for nil, as {token. exceptions. block}. While a
 * handler runs, it and the frames that it protects are skipped. */
static StValue
frame_handler_below (StVm *vm, const StValue *args)
{
  StCursor at = args[1] == ST_NIL ? st_cursor_at_top (vm->current) : find_frame (vm, args[1]);
  StValue skip_to = ST_NONE;

  while (st_cursor_is_valid (at) && st_cursor_is_valid (at = st_cursor_caller (at))) {
    StFrameMark mark = st_frame_code (at.registers)->mark;
    if (skip_to != ST_NONE)
      skip_to = st_cursor_token (at) == skip_to ? ST_NONE : skip_to;
    else if (mark == ST_MARK_HANDLING)
      skip_to = at.registers[1];
    else if (mark == ST_MARK_HANDLER)
      return st_array_new (
          vm, (StValue[]){ st_cursor_token (at), at.registers[1], at.registers[2] }, 3);
  }
  return ST_NIL;
}

/* The receiver of the nearest frame that is not the exception's own, or its class's. */
static StValue
frame_signaler (StVm *vm, const StValue *args)
{
  StValue klass = st_class_of (vm, args[0])->value;
  StCursor at = st_cursor_at_top (vm->current);

  while (st_cursor_is_valid (at) && (at.registers[0] == args[0] || at.registers[0] == klass))
    at = st_cursor_caller (at);
  return st_cursor_is_valid (at) ? at.registers[0] : ST_NIL;
}

/* With false for a token it leaves every frame, and so ends the process. */
static StValue
frame_return (StVm *vm, const StValue *args)
{
  if (args[2] != ST_FALSE && !st_cursor_is_valid (find_frame (vm, args[2])))
    return ST_NONE;
  vm->request = (StRequest){ ST_REQUEST_UNWIND, .value = args[1],
                             .token = args[2] != ST_FALSE ? args[2] : ST_NONE };
  return ST_NONE;
}

static StValue
frame_unwind_further (StVm *vm, const StValue *args)
{
  vm->request = (StRequest){ ST_REQUEST_UNWIND_FURTHER, .value = args[1],
                             .token = args[2] != ST_FALSE ? args[2] : ST_NONE };
  return ST_NONE;
}

/* The receiver, the method and whether it is a block, for each of the sender's nearest frames. */
static StValue
frame_snapshot (StVm *vm, const StValue *args)
{
  StValue values[3 * MAX_CONTEXTS];
  gsize count = 0;

  for (StCursor at = st_cursor_caller (st_cursor_at_top (vm->current));
       st_cursor_is_valid (at) && count < G_N_ELEMENTS (values); at = st_cursor_caller (at)) {
    StCode *code = st_frame_code (at.registers);
    values[count++] = at.registers[0];
    values[count++] = st_method_object (vm, code->method);
    values[count++] = st_bool (st_code_is_block (code));
  }
  return st_array_new (vm, values, count);
}

const StPrimitive st_control_primitives[] = {
  { "block.value0", 0, block_value },
  { "block.value1", 1, block_value },
  { "block.value2", 2, block_value },
  { "block.value3", 3, block_value },
  { "block.value4", 4, block_value },
  { "block.cull1", 1, block_cull },
  { "block.cull2", 2, block_cull },
  { "block.cull3", 3, block_cull },
  { "block.cull4", 4, block_cull },
  { "block.valueWithArguments", 1, block_value_with_arguments },
  { "block.numArgs", 0, block_n_args },
  { "block.receiver", 0, block_receiver },
  { "block.source", 0, block_source },
  { "block.method", 0, block_method },
  { "object.perform0", 1, perform },
  { "object.perform1", 2, perform },
  { "object.perform2", 3, perform },
  { "object.perform3", 4, perform },
  { "object.performWithArguments", 2, perform_with_arguments },
  { "object.performInSuperclass", 3, perform_with_arguments },
  { "method.run", 2, method_run },
  { "frame.token", 0, frame_token },
  { "frame.handlerBelow", 1, frame_handler_below },
  { "frame.signaler", 0, frame_signaler },
  { "frame.return", 2, frame_return },
  { "frame.unwindFurther", 2, frame_unwind_further },
  { "frame.snapshot", 0, frame_snapshot },
  { NULL },
};
