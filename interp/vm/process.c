/* The life of a process, and whose turn is next. */
#include "compiler/compiler.h"
#include "vm/vm.h"

#define FIRST_STACK_SLOTS 128

const StInstruction st_process_exit[2] = {
  { ST_OP_SEND, .frame = 1 + ST_FRAME_HEADER },
  { ST_OP_END_PROCESS },
};

static void
resize_stack (StProcess *process, gsize capacity)
{
  gssize registers = process->registers - process->stack;
  gssize growth = (gssize) (capacity - process->capacity) * (gssize) sizeof (StValue);

  process->stack = g_renew (StValue, process->stack, capacity);
  if (growth > 0)
    memset (process->stack + process->capacity, 0, (gsize) growth);
  process->registers = capacity > 0 ? process->stack + registers : NULL;
  process->capacity = capacity;
  st_heap_account (process->vm, growth);
}

StProcess *
st_process_new (StVm *vm, StCode *code)
{
  StProcess *process = g_new0 (StProcess, 1);

  process->vm = vm;
  process->ref_count = 1;
  process->id = ++vm->last_process_id;
  process->state = ST_PROCESS_SUSPENDED;
  process->priority = ST_DEFAULT_PRIORITY;
  process->value = ST_NIL;
  process->dirty = TRUE;
  process->link.data = process;
  g_queue_push_tail_link (&vm->processes, &process->link);
  g_hash_table_insert (vm->live_processes, GSIZE_TO_POINTER (process->id), process);

  resize_stack (process, FIRST_STACK_SLOTS + ST_STACK_SLACK);
  process->limit = process->stack + FIRST_STACK_SLOTS;
  process->registers = process->stack + st_process_exit->frame;
  process->registers[-2] = st_hide_pointer (code);
  process->registers[-1] = st_hide_pointer (st_process_exit);
  process->pc = code->instructions;
  return process;
}

gsize
st_stack_max_slots (const StVm *vm)
{
  return MIN (ST_STACK_MAX_SLOTS, vm->heap.limit / 4 / sizeof (StValue));
}

gboolean
st_stack_grow (StProcess *process)
{
  gsize depth = (gsize) (process->registers - process->stack);
  gsize most =
      st_stack_max_slots (process->vm) + (process->overflowed ? ST_STACK_HANDLER_SLOTS : 0);
  gsize limit = MIN (2 * depth, most);

  if (depth > most)
    return FALSE;
  if (limit + ST_STACK_SLACK > process->capacity)
    resize_stack (process, limit + ST_STACK_SLACK);
  process->limit = process->stack + limit;
  return TRUE;
}

gsize
st_stack_trim (StProcess *process)
{
  StValue *top = process->registers + st_frame_code (process->registers)->info->n_registers;
  StValue *end = process->limit + ST_STACK_SLACK;

  /* Clearing takes time in proportion to the limit, so lower the limit again after a deep
   * recursion. */
  memset (top, 0, (gsize) (end - top) * sizeof (StValue));
  if (process->limit - process->registers > FIRST_STACK_SLOTS)
    process->limit = process->registers + FIRST_STACK_SLOTS;
  if (process == process->vm->current)
    st_vm_request_attention (process->vm);
  return (gsize) (top - process->stack);
}

StProcess *
st_process_ref (StProcess *process)
{
  process->ref_count++;
  return process;
}

void
st_process_forget_failure (StProcess *process)
{
  if (!process->failure)
    return;
  g_free (process->failure->message);
  g_free (process->failure->unknown_selector);
  g_clear_pointer (&process->failure, g_free);
}

void
st_process_unref (StProcess *process)
{
  if (--process->ref_count > 0)
    return;

  st_process_set_data (process, NULL, NULL);
  resize_stack (process, 0);
  g_queue_unlink (&process->vm->processes, &process->link);
  st_process_forget_failure (process);
  g_free (process);
}

static int
compare_ready (gconstpointer a, gconstpointer b, gpointer data)
{
  const StProcess *first = a, *second = b;
  if (first->priority != second->priority)
    return second->priority - first->priority;
  return (first->turn > second->turn) - (first->turn < second->turn);
}

static int
compare_sleepers (gconstpointer a, gconstpointer b, gpointer data)
{
  const StProcess *first = a, *second = b;
  if (first->turn != second->turn)
    return first->turn > second->turn ? 1 : -1;
  return (first->id > second->id) - (first->id < second->id);
}

void
st_process_set_state (StProcess *process, StProcessState state)
{
  StVm *vm = process->vm;

  g_clear_pointer (&process->queued, g_sequence_remove);
  process->state = state;
  if (state == ST_PROCESS_READY) {
    process->turn = ++vm->last_turn;
    process->queued = g_sequence_insert_sorted (vm->ready, process, compare_ready, NULL);
  }
}

void
st_process_sleep (StProcess *process, gint64 until)
{
  st_process_set_state (process, ST_PROCESS_SLEEPING);
  process->turn = until;
  process->queued =
      g_sequence_insert_sorted (process->vm->sleeping, process, compare_sleepers, NULL);
}

static StProcess *
first_of (GSequence *queue)
{
  return g_sequence_is_empty (queue) ? NULL : g_sequence_get (g_sequence_get_begin_iter (queue));
}

gint64
st_vm_next_wakeup (StVm *vm)
{
  const StProcess *sleeper = first_of (vm->sleeping);
  return sleeper ? sleeper->turn : -1;
}

StProcess *
st_vm_next_ready (StVm *vm)
{
  StProcess *sleeper;

  while ((sleeper = first_of (vm->sleeping)) && sleeper->turn <= g_get_monotonic_time ())
    st_process_set_state (sleeper, ST_PROCESS_READY);
  return first_of (vm->ready);
}

StProcess *
st_vm_current_process (StVm *vm)
{
  return vm->current;
}

StProcess *
st_process_new_send (StVm *vm, StValue receiver, const char *selector, const StValue *args,
                     guint n_args)
{
  StValue symbol = st_symbol_new (vm, selector, -1);
  StValue registers[1 + ST_MAX_ARGS] = { receiver, ST_NIL };

  g_return_val_if_fail (n_args == st_selector_n_args (symbol) && n_args <= ST_MAX_ARGS, NULL);
  for (guint i = 0; i < n_args; i++)
    registers[1 + i] = args[i];

  StCode *code = st_resolve_send (vm, st_class_of (vm, receiver), symbol, registers, NULL);
  StProcess *process = st_process_new (vm, code);
  memcpy (process->registers, registers, (1 + code->n_args) * sizeof (StValue));
  st_process_set_state (process, ST_PROCESS_READY);
  return st_process_ref (process);
}

StProcess *
st_process_new_evaluation (StVm *vm, const char *source, const StEvaluation *evaluation,
                           GError **error)
{
  const StEvaluation *given = evaluation ? evaluation : &(StEvaluation){ 0 };
  StValue receiver = given->self != ST_NONE ? given->self : ST_NIL;
  StClass *klass = st_class_of (vm, receiver);
  g_autofree StOuterVariable *outer = g_new0 (StOuterVariable, given->n_variables);

  for (guint i = 0; i < given->n_variables; i++) {
    outer[i].name = given->variables[i].name;
    outer[i].is_cell = st_has_format (given->variables[i].value, ST_FORMAT_CELL);
  }
  StCompileOptions options = { FALSE, TRUE, outer, given->n_variables, klass->layout.names };
  StMethod *method = st_method_compile (vm, klass, source, NULL, &options, error);
  if (!method)
    return NULL;

  StProcess *process = st_process_new (vm, method->codes[0]);
  StValue *next = process->registers;
  *next++ = receiver;
  for (guint i = 0; i < given->n_variables; i++) {
    if (outer[i].used)
      *next++ = given->variables[i].value;
  }
  method->origin = given->origin;
  process->method = method;
  st_process_set_state (process, ST_PROCESS_READY);
  return st_process_ref (process);
}

/* A failed process keeps its frames for as long as somebody holds it. */
static void
retire (StProcess *process)
{
  if (process->state == ST_PROCESS_FINISHED) {
    resize_stack (process, 0);
    process->pc = st_process_exit;
  }
  g_hash_table_remove (process->vm->live_processes, GSIZE_TO_POINTER (process->id));
  st_process_unref (process);
}

StProcessState
st_process_run (StProcess *process, gint64 time_limit)
{
  StVm *vm = process->vm;

  g_return_val_if_fail (!vm->current && process->state == ST_PROCESS_READY, process->state);
  st_vm_settle (vm);
  st_process_set_state (process, ST_PROCESS_RUNNING);
  process->dirty = TRUE;
  vm->current = process;
  st_watchdog_arm (vm, time_limit);
  while (process->state == ST_PROCESS_RUNNING) {
    if (process->debug.step != ST_STEP_NONE || process->is_traced)
      st_interpret_stepping (vm, process);
    else
      st_interpret (vm, process);
  }
  st_watchdog_disarm (vm);
  vm->current = NULL;

  StProcessState state = process->state;
  if (state == ST_PROCESS_FINISHED || state == ST_PROCESS_FAILED)
    retire (process);
  return state;
}

void
st_process_kill (StProcess *process)
{
  g_return_if_fail (process != process->vm->current);
  if (process->state == ST_PROCESS_FINISHED || process->state == ST_PROCESS_FAILED)
    return;
  st_process_forget_failure (process);
  st_process_set_state (process, ST_PROCESS_FINISHED);
  process->value = ST_NIL;
  retire (process);
}

void
st_process_fail (StProcess *process, StFailureKind kind, const char *class_name, char *message)
{
  process->failure = g_new0 (StFailure, 1);
  *process->failure = (StFailure){ kind, class_name, message };
  process->value = ST_NIL;
  st_process_set_state (process, ST_PROCESS_FAILED);
}

void
st_process_wake (StProcess *process, StValue answer)
{
  if (process->state != ST_PROCESS_PARKED)
    return;
  process->resume = ST_RESUME_RETURN;
  process->value = answer;
  st_process_set_state (process, ST_PROCESS_READY);
}

void
st_process_wake_raising (StProcess *process, const char *class_name, const char *text)
{
  StVm *vm = process->vm;
  StValue string = st_string_new (vm, text, -1);

  if (process->state != ST_PROCESS_PARKED)
    return;
  st_process_wake (process, string != ST_NONE ? string : ST_NIL);
  process->resume = ST_RESUME_RAISE;
  process->resume_class = st_vm_find_exception_class (vm, class_name);
}

StValue
st_process_object (StProcess *process)
{
  if (process->object == ST_NONE) {
    process->object = st_object_new (process->vm, process->vm->classes[ST_CLASS_PROCESS], 0);
    st_object (process->object)->slots[0] = st_int (process->id);
  }
  return process->object;
}

StProcess *
st_process_from_value (StVm *vm, StValue value)
{
  if (!st_has_format (value, ST_FORMAT_PROCESS) || !st_is_int (st_object (value)->slots[0]))
    return NULL;
  return g_hash_table_lookup (vm->live_processes,
                              GSIZE_TO_POINTER (st_int_value (st_object (value)->slots[0])));
}

void
st_process_set_data (StProcess *process, gpointer data, GDestroyNotify destroy)
{
  GDestroyNotify destroy_old = process->destroy;
  gpointer old = process->data;

  process->data = data;
  process->destroy = destroy;
  if (destroy_old)
    destroy_old (old);
}

gpointer
st_process_get_data (StProcess *process)
{
  return process->data;
}

StProcessState
st_process_get_state (StProcess *process)
{
  return process->state;
}

StValue
st_process_get_result (StProcess *process)
{
  return process->state == ST_PROCESS_FINISHED ? process->value : ST_NIL;
}

StMethod *
st_process_get_method (StProcess *process)
{
  return process->method;
}

const StFailure *
st_process_get_failure (StProcess *process)
{
  return process->failure;
}
