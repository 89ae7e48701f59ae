/* A unit: one compiled method, as a block of bytes without a pointer in it.
 *
 * It names slots and globals and says nothing of where they are, so it does not depend on any VM or
 * on the shape of any class. The kernel image is made of units, and so is whatever is compiled at
 * run time. Units are never stored in a world, so this layout is free to change.
 *
 * The header is followed by its codes, then its instructions, then data. Offsets count bytes from
 * the start of the data, and are multiples of four. */
#pragma once

#include "compiler/ast.h"
#include "compiler/opcodes.h"

/* The capture through which a block knows the frame that its "^" returns from. */
#define ST_HOME_NAME "^"

/* What <frame: #name> says of a kernel method's frames. */
typedef enum {
  ST_MARK_NONE,
  ST_MARK_PLAIN,    /* It only has a token. */
  ST_MARK_HANDLER,  /* Its arguments are an exception selector and a handler block. */
  ST_MARK_HANDLING, /* Its argument is a handler's token; what it signals goes to those below. */
  ST_MARK_UNWIND,   /* Its argument is a block to run if the frame is cut off. */
} StFrameMark;

typedef struct {
  guint32 size;
  guint32 n_codes; /* The method's own, then its blocks'. */
  guint32 n_instructions;
  guint32 selector; /* A literal. */
  guint32 pragmas;  /* A literal array, with an array of selector and arguments for each. */
} StUnit;

typedef struct {
  guint32 first_instruction;
  guint32 n_instructions;
  guint32 source_start;
  guint32 source_end;
  guint32 captures;  /* StUnitCapture */
  guint32 variables; /* StUnitVariable */
  guint32 n_variables;
  guint8 n_args;
  guint8 n_captures;
  guint8 n_registers;
  guint8 token_register; /* 0 if its frames have no token. */
  guint8 mark;
  guint8 unused[3];
} StUnitCode;

typedef struct {
  guint32 name;   /* A literal. */
  guint16 source; /* A register of the frame that makes the block. */
  guint16 is_cell;
} StUnitCapture;

/* For debugging: an argument or a temporary, and which of its code's instructions see it. */
typedef struct {
  guint32 name; /* A literal. */
  guint32 first;
  guint32 valid; /* Before this one, its register holds whatever was there. */
  guint32 end;
  guint8 reg;
  guint8 is_cell;
  guint16 is_argument;
} StUnitVariable;

typedef struct {
  guint8 op, a, b, c, d, frame;
  /* Not 0 if a step can end before it: the length of its range in the source. */
  guint16 stop_length;
  guint32 stop_start;
  guint32 literal;
  gint32 number; /* A jump, in instructions from this one; a code's index; a size or an index. */
  guint32 position;
} StUnitInstruction;

/* Followed by the offsets of an array's elements, or a float, or text with a NUL. A fraction has a
 * second text. */
typedef struct {
  guint32 kind;
  guint32 length; /* Or a character's code, or a scale. */
} StUnitLiteral;

static inline const StUnitCode *
st_unit_codes (const StUnit *unit)
{
  return (const StUnitCode *) (unit + 1);
}

static inline const StUnitInstruction *
st_unit_instructions (const StUnit *unit)
{
  return (const StUnitInstruction *) (st_unit_codes (unit) + unit->n_codes);
}

static inline const void *
st_unit_data (const StUnit *unit, guint32 offset)
{
  return (const guint8 *) (st_unit_instructions (unit) + unit->n_instructions) + offset;
}

static inline const char *
st_unit_text (const StUnit *unit, guint32 literal)
{
  return (const char *) st_unit_data (unit, literal) + sizeof (StUnitLiteral);
}
