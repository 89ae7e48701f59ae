/* The instruction set: one list that yields the enum, the properties and the dispatch table.
 *
 * Instructions work on the registers of a frame: r[0] is self, then come the arguments, what a
 * block captured, and temporaries. "a" is where a result goes; "b", "c" and "d" are operands. An
 * instruction whose name ends in _K takes a constant in place of r[c].
 *
 * An instruction with a selector is a shortcut for that message. When its operands are not the
 * ones it knows, it sends the message after all, with a new frame at r[frame]. */
#pragma once

#include <glib.h>

typedef enum {
  ST_OPERAND_NONE,
  ST_OPERAND_CONSTANT,
  ST_OPERAND_SELECTOR,
  ST_OPERAND_JUMP,
  ST_OPERAND_CONSTANT_AND_JUMP,
  ST_OPERAND_VARIABLE, /* A name that is not local; linking decides what it is. */
  ST_OPERAND_CODE,
  ST_OPERAND_PRIMITIVE,
} StOperand;

/* clang-format off */
#define ST_BINARY_OPS(X, name, selector)                                                           \
  X (name, SELECTOR, selector)                                                                     \
  X (name##_K, CONSTANT, selector)

/* The last two pairs stand before the jump that tests their result, and do that jump themselves
 * when they need no send. */
#define ST_COMPARISON_OPS(X, name, selector)                                                       \
  ST_BINARY_OPS (X, name, selector)                                                                \
  ST_BINARY_OPS (X, name##_THEN_JUMP_IF_FALSE, selector)                                           \
  ST_BINARY_OPS (X, name##_THEN_JUMP_IF_TRUE, selector)

#define ST_OPS(X)                                                                                  \
  X (MOVE, NONE, NULL)                                                                             \
  X (LOAD, CONSTANT, NULL)                                                                         \
  X (GET_SLOT, VARIABLE, NULL)                                                                     \
  X (GET_GLOBAL, VARIABLE, NULL)                                                                   \
  X (GET_UNDECLARED, VARIABLE, NULL)                                                               \
  X (SET_SLOT, VARIABLE, NULL)                                                                     \
  X (SET_GLOBAL, VARIABLE, NULL)                                                                   \
  X (SET_UNDECLARED, VARIABLE, NULL)                                                               \
  X (NEW_CELL, NONE, NULL)                                                                         \
  X (GET_CELL, NONE, NULL)                                                                         \
  X (SET_CELL, NONE, NULL)         /* Cell b takes r[c]. */                                        \
  X (NEW_BLOCK, CODE, NULL)                                                                        \
  X (NEW_ARRAY, NONE, NULL)        /* Of "number" elements. */                                     \
  X (SET_ELEMENT, NONE, NULL)      /* Element "number" of the new array b takes r[c]. */           \
  X (CLASS, NONE, NULL)                                                                            \
  X (JUMP, JUMP, NULL)                                                                             \
  X (LOOP, JUMP, NULL)             /* A jump back, and so a place to be interrupted. */            \
  X (JUMP_IF_FALSE, JUMP, NULL)                                                                    \
  X (JUMP_IF_TRUE, JUMP, NULL)                                                                     \
  X (JUMP_IF_OTHER, JUMP, NULL)                                                                    \
  X (JUMP_IF_OTHER_K, CONSTANT_AND_JUMP, NULL)                                                     \
  X (JUMP_IF_SAME, JUMP, NULL)                                                                     \
  X (JUMP_IF_SAME_K, CONSTANT_AND_JUMP, NULL)                                                      \
  /* Step counter b towards limit c, and jump back or leave the loop. The two instructions that    \
   * follow do the same for what is not a small integer. */                                        \
  X (COUNT_UP, JUMP, NULL)         /* By one. */                                                   \
  X (COUNT_BY, JUMP, NULL)         /* By r[d], in either direction. */                             \
  X (PRIMITIVE, PRIMITIVE, NULL)                                                                   \
  X (MARK_FRAME, NONE, NULL)       /* r[a] takes a token that no other frame has. */               \
  X (RETURN, NONE, NULL)                                                                           \
  X (RETURN_K, CONSTANT, NULL)                                                                     \
  X (RETURN_FROM_HOME, NONE, NULL) /* r[b], from the frame whose token is r[c]. */                 \
  X (END_PROCESS, NONE, NULL)                                                                      \
  X (SEND_0, SELECTOR, NULL)                                                                       \
  X (SEND_1, SELECTOR, NULL)                                                                       \
  X (SEND_2, SELECTOR, NULL)                                                                       \
  X (SEND, SELECTOR, NULL)         /* Receiver and arguments are in the new frame already. */      \
  X (SEND_SUPER, SELECTOR, NULL)   /* Likewise. */                                                 \
  X (VALUE_0, SELECTOR, "value")                                                                   \
  X (VALUE_1, SELECTOR, "value:")                                                                  \
  X (VALUE_2, SELECTOR, "value:value:")                                                            \
  X (AT, SELECTOR, "at:")                                                                          \
  X (AT_PUT, SELECTOR, "at:put:")                                                                  \
  X (SIZE, SELECTOR, "size")                                                                       \
  X (NOT, SELECTOR, "not")                                                                         \
  X (NEW, SELECTOR, "new")                                                                         \
  X (BASIC_NEW, SELECTOR, "basicNew")                                                              \
  /* isNil, notNil or isNotNil before a jump. "c" tells whether nil takes that jump. */           \
  X (TEST_NIL, SELECTOR, NULL)                                                                     \
  ST_BINARY_OPS (X, ADD, "+")                                                                      \
  ST_BINARY_OPS (X, SUBTRACT, "-")                                                                 \
  ST_BINARY_OPS (X, MULTIPLY, "*")                                                                 \
  ST_BINARY_OPS (X, DIVIDE, "/")                                                                   \
  ST_BINARY_OPS (X, FLOOR_DIVIDE, "//")                                                            \
  ST_BINARY_OPS (X, MODULO, "\\\\")                                                                \
  ST_BINARY_OPS (X, BIT_AND, "bitAnd:")                                                            \
  ST_BINARY_OPS (X, BIT_OR, "bitOr:")                                                              \
  ST_BINARY_OPS (X, BIT_XOR, "bitXor:")                                                            \
  ST_BINARY_OPS (X, BIT_SHIFT, "bitShift:")                                                        \
  ST_BINARY_OPS (X, SHIFT_LEFT, "<<")                                                              \
  ST_BINARY_OPS (X, SHIFT_RIGHT, ">>")                                                             \
  ST_COMPARISON_OPS (X, LESS, "<")                                                                 \
  ST_COMPARISON_OPS (X, AT_MOST, "<=")                                                             \
  ST_COMPARISON_OPS (X, GREATER, ">")                                                              \
  ST_COMPARISON_OPS (X, AT_LEAST, ">=")                                                            \
  ST_COMPARISON_OPS (X, EQUAL, "=")                                                                \
  ST_COMPARISON_OPS (X, UNEQUAL, "~=")
/* clang-format on */

typedef enum {
#define X(name, operand, selector) ST_OP_##name,
  ST_OPS (X)
#undef X
      ST_N_OPS
} StOp;

/* From an instruction to its variants, as the lists above lay them out. */
#define ST_OP_WITH_CONSTANT 1
#define ST_OP_THEN_JUMP_IF_FALSE 2
#define ST_OP_THEN_JUMP_IF_TRUE 4

typedef struct {
  StOperand operand;
  const char *selector;
} StOpInfo;

extern const StOpInfo st_op_info[ST_N_OPS];

/* Below a frame's registers lie its code and the instruction that called it. */
#define ST_FRAME_HEADER 2
#define ST_MAX_REGISTERS 250
