/* The interpreter: a register machine with threaded dispatch and a cache at each send.
 *
 * Only r and pc live in locals. They are saved in the process before anything that looks at frames,
 * collects or may move the stack, and loaded again after it.
 *
 * The build compiles this file twice, the second time with ST_STEPPING, for a process that is
 * taking a step in the debugger or whose reads are traced. So no other process pays for those. */
#include "vm/arithmetic.h"
#include "vm/elements.h"
#include "vm/traps.h"

/* clang-format off */
#ifdef ST_STEPPING
#define INTERPRET st_interpret_stepping
#define DISPATCH() do { if (is_stepping) goto step; goto *handlers[pc->op]; } while (0)
#define READ(value) st_reads_note (vm, value)
#define BELONGS_HERE() (is_stepping || process->is_traced)
#define NEEDS_NO_FRAME(code) FALSE
#else
#define INTERPRET st_interpret
#define DISPATCH() goto *handlers[pc->op]
#define READ(value) ((void) 0)
#define BELONGS_HERE() (!process->is_traced)
#define NEEDS_NO_FRAME(code) ((code)->answered_slot >= 0)
#endif

#define OP(name) op_##name:
#define NEXT() do { pc++; DISPATCH (); } while (0)
#define JUMP_FROM(jump) do { pc = advance (jump); DISPATCH (); } while (0)
#define ANSWER(value) do { r[pc->a] = (value); NEXT (); } while (0)
#define SAVE() (process->registers = r, process->pc = pc)
#define TRAP(call) do { SAVE (); call; goto trapped; } while (0)

#define POLL()                                                                                     \
  do {                                                                                             \
    if (G_UNLIKELY (r > __atomic_load_n (&vm->stack_limit, __ATOMIC_RELAXED)))                     \
      goto attention;                                                                              \
  } while (0)

#define LOOP_BACK() do { pc = advance (pc); POLL (); DISPATCH (); } while (0)

/* Runs the code in the frame, whose registers are filled. */
#define CALL(frame, code)                                                                          \
  do {                                                                                             \
    r = (frame);                                                                                   \
    r[-2] = st_hide_pointer (code);                                                                \
    r[-1] = st_hide_pointer (pc);                                                                  \
    pc = (code)->instructions;                                                                     \
    POLL ();                                                                                       \
    DISPATCH ();                                                                                   \
  } while (0)

#define RETURN(value)                                                                              \
  do {                                                                                             \
    StValue result_ = (value);                                                                     \
    pc = st_reveal_pointer (r[-1]);                                                                \
    r -= pc->frame;                                                                                \
    ANSWER (result_);                                                                              \
  } while (0)

/* Sends to x, with the arguments already in the new frame. */
#define SEND()                                                                                     \
  do {                                                                                             \
    StValue *frame_ = r + pc->frame;                                                               \
    frame_[0] = x;                                                                                 \
    if (G_UNLIKELY (st_class_index_of (x) != pc->cached_class))                                    \
      goto miss;                                                                                   \
    StCode *code_ = pc->code;                                                                      \
    CALL (frame_, code_);                                                                          \
  } while (0)

#define CALL_BLOCK(n_args)                                                                         \
  do {                                                                                             \
    StValue *frame_ = r + pc->frame;                                                               \
    StCode *code_ = st_block_enter (frame_, x, n_args);                                            \
    CALL (frame_, code_);                                                                          \
  } while (0)

/* Both variants of an instruction with the operands x and y. What the body leaves is sent. */
#define BINARY(name, body)                                                                         \
  OP (name) { x = r[pc->b]; y = r[pc->c]; body goto send_1; }                                      \
  OP (name##_K) { x = r[pc->b]; y = pc->value; body goto send_1; }

#define ON_INTEGERS(function)                                                                      \
  StValue result;                                                                                  \
  if (G_LIKELY (both_integers (x, y) && function (x, y, &result)))                                 \
    ANSWER (result);

#define ON_FLOATS(operator, condition)                                                             \
  double left, right;                                                                              \
  if (as_floats (x, y, &left, &right) && (condition)) {                                            \
    StValue number = st_small_float_encode (left operator right);                                  \
    if (G_LIKELY (st_is_small_float (number)))                                                     \
      ANSWER (number);                                                                             \
  }

#define COMPARING(operator, then)                                                                  \
  double left, right;                                                                              \
  if (G_LIKELY (both_integers (x, y)) || both_characters (x, y))                                   \
    then ((gint64) x operator (gint64) y);                                                         \
  if (as_floats (x, y, &left, &right))                                                             \
    then (left operator right);

#define ANSWER_BOOLEAN(truth) ANSWER (st_bool (truth))
#define JUMP_IF(truth) do { if (truth) JUMP_FROM (pc + 1); pc += 2; DISPATCH (); } while (0)
#define JUMP_UNLESS(truth) JUMP_IF (!(truth))

#define COMPARISON(name, operator)                                                                 \
  BINARY (name, COMPARING (operator, ANSWER_BOOLEAN))                                              \
  BINARY (name##_THEN_JUMP_IF_FALSE, COMPARING (operator, JUMP_UNLESS))                            \
  BINARY (name##_THEN_JUMP_IF_TRUE, COMPARING (operator, JUMP_IF))
/* clang-format on */

static inline StInstruction *
advance (const StInstruction *jump)
{
  return (StInstruction *) ((const char *) jump + jump->number);
}

static inline gboolean
is_block_of (StValue value, guint n_args)
{
  return st_has_format (value, ST_FORMAT_BLOCK) && st_block_code (value)->n_args == n_args;
}

/* An index from one as an index from zero; out of any range unless it is a positive integer. */
static inline gsize
offset_of (StValue index)
{
  index -= st_int (1);
  return index >> 3 | index << 61;
}

static inline StValue
new_block (StVm *vm, const StCode *code, const StValue *r)
{
  guint count = code->n_captures;
  StObject *block = st_allocate (vm, ST_CLASS_BLOCK, ST_FORMAT_BLOCK, ST_BLOCK_CAPTURES + count);

  block->slots[ST_BLOCK_CODE] = st_hide_pointer (code);
  block->slots[ST_BLOCK_SELF] = r[0];
  for (guint i = 0; i < count; i++)
    block->slots[ST_BLOCK_CAPTURES + i] = r[code->captures[i].source];
  return (StValue) block;
}

static inline StValue
new_instance (StVm *vm, StValue class_value)
{
  const StClass *klass = vm->classes[(guint16) st_object (class_value)->identity];
  guint n_slots = klass->layout.n_slots;
  StObject *object = st_allocate (vm, klass->index, ST_FORMAT_SLOTS, n_slots);

  st_fill (object->slots, n_slots, ST_NIL);
  return (StValue) object;
}

G_GNUC_NO_INLINE static void
store_with_care (StVm *vm, StObject *object, gsize index, StValue value)
{
  st_store_slot (vm, object, index, value);
}

static inline void
store (StVm *vm, StObject *object, gsize index, StValue value)
{
  if (st_store_is_plain (vm, object, value))
    object->slots[index] = value;
  else
    store_with_care (vm, object, index, value);
}

/* Finds the code for a send that neither cache had, and caches it unless it is not understood. */
G_GNUC_NO_INLINE static StCode *
resolve (StVm *vm, StValue *r, StInstruction *pc, StValue selector)
{
  StValue *frame = r + pc->frame;
  const StMethod *sender = st_frame_code (r)->method;
  gboolean to_super = pc->op == ST_OP_SEND_SUPER;
  StClass *klass = to_super ? sender->klass->superclass : st_class_of (vm, frame[0]);
  StCode *code = st_resolve_send (vm, klass, selector, frame, sender);
  gboolean initializes = !to_super && st_note_if_initializing (vm, frame[0], selector);

  if (st_method_is_watched (vm, code->method) && sender->klass != code->method->klass) {
    vm->on_watched_call (vm, code->method);
  } else if (code->method->selector == selector && klass && !initializes) {
    pc->cached_class = klass->index;
    pc->code = code;
  }
  return code;
}

/* One function, so that the registers stay in registers; each handler reads as one of its own. */
void
INTERPRET (StVm *vm, StProcess *process) /* NOLINT(readability-function-size) */
{
  static const void *const handlers[ST_N_OPS] = {
#define X(name, operand, selector) &&op_##name,
    ST_OPS (X)
#undef X
  };
  StValue *r;
  StInstruction *pc;
  StValue x, y, z; /* The receiver and arguments of the instruction at hand. */
#ifdef ST_STEPPING
  const gboolean is_stepping = process->debug.step != ST_STEP_NONE;
#endif

  vm->request.kind = ST_REQUEST_NONE;
  st_trap_resume (process);
  goto attend;

  /* clang-format off */
#ifdef ST_STEPPING
step:
  SAVE ();
  if (st_step_ends_here (process))
    return;
  goto *handlers[pc->op];
#endif

attention:
  SAVE ();
attend:
  st_trap_attention (process);
  if (process->state != ST_PROCESS_RUNNING || !BELONGS_HERE ())
    return;
  r = process->registers;
  pc = (StInstruction *) process->pc;
  DISPATCH ();

trapped:
  if (process->state != ST_PROCESS_RUNNING)
    return;
  r = process->registers;
  pc = (StInstruction *) process->pc;
  POLL ();
  DISPATCH ();

miss: {
  guint class_index = st_class_index_of (x);
  StValue selector = st_is_object (pc->value) ? pc->value : vm->op_selectors[pc->op];
  const StLookupEntry *entry = st_lookup_entry (vm, class_index, selector);
  StCode *code = entry->code;

  if (G_LIKELY (entry->key == st_lookup_key (class_index, selector)
                && selector != vm->selectors[ST_SELECTOR_INITIALIZE])) {
    pc->cached_class = (guint16) class_index;
    pc->code = code;
  } else {
    code = resolve (vm, r, pc, selector);
  }
  if (NEEDS_NO_FRAME (code))
    ANSWER (st_object (x)->slots[code->answered_slot]);
  CALL (r + pc->frame, code);
}

  OP (MOVE) ANSWER (r[pc->b]);
  OP (LOAD) ANSWER (pc->value);
  OP (GET_SLOT) READ (r[0]); ANSWER (st_object (r[0])->slots[pc->slot]);
  OP (GET_GLOBAL) READ (pc->value); ANSWER (st_object (pc->value)->slots[ST_BINDING_VALUE]);
  OP (GET_CELL) READ (r[pc->b]); ANSWER (st_object (r[pc->b])->slots[0]);
  OP (CLASS) ANSWER (vm->classes[st_class_index_of (r[pc->b])]->value);
  OP (NEW_BLOCK) ANSWER (new_block (vm, pc->code, r));
  OP (MARK_FRAME) ANSWER (st_int (++vm->last_token));

  OP (GET_UNDECLARED)
  OP (SET_UNDECLARED) TRAP (st_trap_undeclared (process));

  OP (SET_SLOT) {
    StObject *object = st_object (r[0]);
    y = r[pc->c];
    if (st_store_is_plain (vm, object, y))
      object->slots[pc->slot] = y;
    else if (object->flags & ST_FLAG_READ_ONLY)
      TRAP (st_trap_read_only (process, r[0]));
    else
      store_with_care (vm, object, pc->slot, y);
    NEXT ();
  }

  OP (SET_GLOBAL) {
    store (vm, st_object (pc->value), ST_BINDING_VALUE, r[pc->c]);
    NEXT ();
  }

  OP (SET_CELL) {
    store (vm, st_object (r[pc->b]), 0, r[pc->c]);
    NEXT ();
  }

  OP (NEW_CELL) {
    StObject *cell = st_allocate (vm, ST_CLASS_CELL, ST_FORMAT_CELL, 1);
    cell->slots[0] = ST_NIL;
    ANSWER ((StValue) cell);
  }

  OP (NEW_ARRAY) {
    x = st_array_alloc (vm, (gsize) pc->number);
    if (G_LIKELY (x != ST_NONE))
      ANSWER (x);
    SAVE ();
    st_process_fail (process, ST_FAILURE_MEMORY, "OutOfMemory", g_strdup ("The heap is full"));
    return;
  }

  OP (SET_ELEMENT) {
    st_store_unlogged (vm, st_object (r[pc->b]), (gsize) pc->number, r[pc->c]);
    NEXT ();
  }

  OP (JUMP) JUMP_FROM (pc);
  OP (LOOP) LOOP_BACK ();
  OP (JUMP_IF_SAME) if (r[pc->b] == r[pc->c]) JUMP_FROM (pc); NEXT ();
  OP (JUMP_IF_OTHER) if (r[pc->b] != r[pc->c]) JUMP_FROM (pc); NEXT ();
  OP (JUMP_IF_SAME_K) if (r[pc->b] == pc->value) JUMP_FROM (pc); NEXT ();
  OP (JUMP_IF_OTHER_K) if (r[pc->b] != pc->value) JUMP_FROM (pc); NEXT ();

  OP (JUMP_IF_FALSE) {
    if (r[pc->b] == ST_FALSE)
      JUMP_FROM (pc);
    if (G_LIKELY (r[pc->b] == ST_TRUE))
      NEXT ();
    TRAP (st_trap_not_boolean (process, r[pc->b]));
  }

  OP (JUMP_IF_TRUE) {
    if (r[pc->b] == ST_TRUE)
      JUMP_FROM (pc);
    if (G_LIKELY (r[pc->b] == ST_FALSE))
      NEXT ();
    TRAP (st_trap_not_boolean (process, r[pc->b]));
  }

  OP (TEST_NIL) {
    x = r[pc->b];
    if (x == ST_NIL)
      JUMP_IF (pc->c);
    if (G_LIKELY (st_class_traits (vm, st_class_index_of (x)) & ST_TRAIT_NOT_NIL))
      JUMP_UNLESS (pc->c);
    goto send_0;
  }

  OP (COUNT_UP) {
    x = r[pc->b];
    y = r[pc->c];
    if (G_UNLIKELY (!both_integers (x, y)))
      NEXT ();
    if (G_LIKELY ((gint64) x < (gint64) y)) {
      r[pc->b] = x + (st_int (1) - 1);
      LOOP_BACK ();
    }
    pc += 3;
    DISPATCH ();
  }

  OP (COUNT_BY) {
    y = r[pc->c];
    z = r[pc->d];
    if (G_UNLIKELY (!both_integers (r[pc->b] & y, z) || !add_integers (r[pc->b], z, &x)))
      NEXT ();
    if ((gint64) z > 0 ? (gint64) x <= (gint64) y : (gint64) x >= (gint64) y) {
      r[pc->b] = x;
      LOOP_BACK ();
    }
    pc += 3;
    DISPATCH ();
  }

  OP (RETURN) RETURN (r[pc->b]);
  OP (RETURN_K) RETURN (pc->value);
  OP (RETURN_FROM_HOME) TRAP (st_trap_unwind (process, r[pc->c], r[pc->b]));
  OP (END_PROCESS) goto attention;

  OP (PRIMITIVE) {
#ifdef ST_STEPPING
    for (guint i = 0; i <= st_frame_code (r)->n_args; i++)
      READ (r[i]);
#endif
    SAVE ();
    x = pc->primitive (vm, r);
    if (G_LIKELY (x != ST_NONE))
      RETURN (x);
    st_trap_request (process);
    goto trapped;
  }

  OP (SEND_0) x = r[pc->b];
send_0:
  if (G_LIKELY (st_class_index_of (x) == pc->cached_class) && NEEDS_NO_FRAME (pc->code))
    ANSWER (st_object (x)->slots[pc->code->answered_slot]);
  SEND ();

  OP (SEND_1) x = r[pc->b]; y = r[pc->c];
send_1:
  r[pc->frame + 1] = y;
  SEND ();

  OP (SEND_2) x = r[pc->b]; y = r[pc->c]; z = r[pc->d];
send_2:
  r[pc->frame + 1] = y;
  r[pc->frame + 2] = z;
  SEND ();

  OP (SEND) x = r[pc->frame];
  SEND ();

  OP (SEND_SUPER) {
    StCode *code = pc->cached_class != ST_CLASS_NONE ? pc->code : resolve (vm, r, pc, pc->value);
    CALL (r + pc->frame, code);
  }

  OP (VALUE_0) {
    x = r[pc->b];
    if (!is_block_of (x, 0))
      goto send_0;
    CALL_BLOCK (0);
  }

  OP (VALUE_1) {
    x = r[pc->b];
    y = r[pc->c];
    if (!is_block_of (x, 1))
      goto send_1;
    r[pc->frame + 1] = y;
    CALL_BLOCK (1);
  }

  OP (VALUE_2) {
    x = r[pc->b];
    y = r[pc->c];
    z = r[pc->d];
    if (!is_block_of (x, 2))
      goto send_2;
    r[pc->frame + 1] = y;
    r[pc->frame + 2] = z;
    CALL_BLOCK (2);
  }

  OP (NEW) {
    x = r[pc->b];
    if (!(st_class_traits (vm, st_class_index_of (x)) & ST_TRAIT_NEW))
      goto send_0;
    x = new_instance (vm, x);
    y = vm->selectors[ST_SELECTOR_INITIALIZE];
    r[pc->frame] = x;

    /* The cache at this send is for #new, so #initialize uses the shared one. */
    const StLookupEntry *entry = st_lookup_entry (vm, st_object (x)->class_index, y);
    StCode *code = entry->code;
    if (G_UNLIKELY (entry->key != st_lookup_key (st_object (x)->class_index, y)))
      code = st_resolve_send (vm, st_class_of (vm, x), y, r + pc->frame, NULL);
    if (code->instructions[0].op == ST_OP_RETURN && code->instructions[0].b == 0)
      ANSWER (x);
    CALL (r + pc->frame, code);
  }

  OP (BASIC_NEW) {
    x = r[pc->b];
    if (!(st_class_traits (vm, st_class_index_of (x)) & ST_TRAIT_BASIC_NEW))
      goto send_0;
    ANSWER (new_instance (vm, x));
  }

  OP (NOT) {
    x = r[pc->b];
    if (G_UNLIKELY (x != ST_TRUE && x != ST_FALSE))
      goto send_0;
    ANSWER (ST_TRUE + ST_FALSE - x);
  }

  OP (SIZE) {
    x = r[pc->b];
    READ (x);
    guint class_index = st_class_index_of (x);
    if (class_index == ST_CLASS_ARRAY || class_index == ST_CLASS_BYTE_STRING)
      ANSWER (st_int (st_object (x)->size));
    if (class_index == ST_CLASS_ORDERED_COLLECTION)
      ANSWER (st_object (x)->slots[ST_LIST_COUNT]);
    goto send_0;
  }

  OP (AT) {
    x = r[pc->b];
    READ (x);
    y = r[pc->c];
    guint class_index = st_class_index_of (x);
    StObject *object = st_object (x);
    gsize offset = offset_of (y);

    if (G_LIKELY (class_index == ST_CLASS_ARRAY) && offset < object->size)
      ANSWER (object->slots[offset]);
    if (class_index == ST_CLASS_ORDERED_COLLECTION && offset < st_list_elements (object).count)
      ANSWER (((StValue *) st_list_elements (object).data)[offset]);
    if (class_index == ST_CLASS_BYTE_STRING && offset < object->size)
      ANSWER (st_char (st_body_bytes (x)[offset]));
    if (class_index == ST_CLASS_BYTE_ARRAY && offset < object->size)
      ANSWER (st_int (st_body_bytes (x)[offset]));
    goto send_1;
  }

  OP (AT_PUT) {
    x = r[pc->b];
    y = r[pc->c];
    z = r[pc->d];
    StObject *object = st_object (x);
    gsize offset = offset_of (y);

    if (G_LIKELY (st_class_index_of (x) == ST_CLASS_ARRAY && offset < object->size
                  && st_store_is_plain (vm, object, z)))
      ANSWER (object->slots[offset] = z);
    goto send_2;
  }

  BINARY (ADD, ON_INTEGERS (add_integers) ON_FLOATS (+, TRUE))
  BINARY (SUBTRACT, ON_INTEGERS (subtract_integers) ON_FLOATS (-, TRUE))
  BINARY (MULTIPLY, ON_INTEGERS (multiply_integers) ON_FLOATS (*, TRUE))
  BINARY (DIVIDE, ON_FLOATS (/, right != 0) ON_INTEGERS (divide_integers))
  BINARY (FLOOR_DIVIDE, ON_INTEGERS (floor_divide_integers))
  BINARY (MODULO, ON_INTEGERS (modulo_integers))
  BINARY (BIT_AND, ON_INTEGERS (and_integers))
  BINARY (BIT_OR, ON_INTEGERS (or_integers))
  BINARY (BIT_XOR, ON_INTEGERS (xor_integers))
  BINARY (BIT_SHIFT, ON_INTEGERS (shift_integer))
  BINARY (SHIFT_LEFT, ON_INTEGERS (shift_integer_left))
  BINARY (SHIFT_RIGHT, ON_INTEGERS (shift_integer_right))
  COMPARISON (LESS, <)
  COMPARISON (AT_MOST, <=)
  COMPARISON (GREATER, >)
  COMPARISON (AT_LEAST, >=)
  COMPARISON (EQUAL, ==)
  COMPARISON (UNEQUAL, !=)
  /* clang-format on */
}
