/* Assembles a unit: instructions, jumps, registers and literals. It knows nothing of syntax. */
#pragma once

#include "compiler/unit.h"

typedef struct {
  GArray *codes;        /* StUnitCode */
  GArray *instructions; /* Of the codes that are finished. */
  GByteArray *data;
  gboolean too_complex; /* Some frame needed more than ST_MAX_REGISTERS. */
  guint complex_position;
} StUnitBuilder;

/* One method or block being emitted. Registers are a stack: set next_register back to release
 * some. */
typedef struct {
  StUnitBuilder *unit;
  guint index;
  StUnitCode code;
  GArray *instructions;
  GArray *variables; /* StUnitVariable */
  guint next_register;
  guint position; /* In the source, for the instructions that follow. */
} StEmitter;

/* Jumps that wait for one target, chained through their own operands. It starts as 0. */
typedef guint StLabel;

void st_unit_builder_init (StUnitBuilder *unit);
void st_unit_builder_clear (StUnitBuilder *unit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StUnitBuilder, st_unit_builder_clear)

guint32 st_unit_add_data (StUnitBuilder *unit, const void *data, gsize size);
guint32 st_unit_add_literal (StUnitBuilder *unit, const StLiteral *literal);
guint32 st_unit_add_symbol (StUnitBuilder *unit, const char *name);
guint32 st_unit_add_array (StUnitBuilder *unit, const guint32 *elements, gsize count);
StUnit *st_unit_builder_finish (StUnitBuilder *unit, const char *selector, guint32 pragmas);

void st_emitter_begin (StEmitter *emitter, StUnitBuilder *unit);
void st_emitter_end (StEmitter *emitter);

guint st_emitter_reserve (StEmitter *emitter, guint count); /* Answers the first register. */
/* A register that holds nothing yet, for a result that is not wanted or is used at once. */
guint st_emitter_scratch (StEmitter *emitter);

/* Appends an instruction. Any frame that it makes lies above the registers now in use. */
void st_emit (StEmitter *emitter, StUnitInstruction instruction);
void st_emit_jump (StEmitter *emitter, StUnitInstruction instruction, StLabel *label);
void st_emit_jump_back (StEmitter *emitter, StUnitInstruction instruction, guint target);
void st_emitter_place (StEmitter *emitter, StLabel label);

/* Lets a step end before the instruction, which stands for that part of the source. */
StUnitInstruction st_as_stop (StUnitInstruction instruction, guint start, guint end);
/* Makes a stop of the instruction at that index, unless it or a later one is one already. */
void st_emitter_ensure_stop (StEmitter *emitter, guint index, guint start, guint end);

static inline guint
st_emitter_here (const StEmitter *emitter)
{
  return emitter->instructions->len;
}
