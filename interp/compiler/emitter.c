#include "compiler/emitter.h"

#include <string.h>

void
st_unit_builder_init (StUnitBuilder *unit)
{
  *unit = (StUnitBuilder){
    .codes = g_array_new (FALSE, TRUE, sizeof (StUnitCode)),
    .instructions = g_array_new (FALSE, FALSE, sizeof (StUnitInstruction)),
    .data = g_byte_array_new (),
  };
}

void
st_unit_builder_clear (StUnitBuilder *unit)
{
  g_array_unref (unit->codes);
  g_array_unref (unit->instructions);
  g_byte_array_unref (unit->data);
}

static void
append (StUnitBuilder *unit, const void *data, gsize size)
{
  if (size > 0)
    g_byte_array_append (unit->data, data, (guint) size);
}

guint32
st_unit_add_data (StUnitBuilder *unit, const void *data, gsize size)
{
  append (unit, "\0\0\0", -unit->data->len % 4);
  guint32 offset = unit->data->len;
  append (unit, data, size);
  return offset;
}

static guint32
add_header (StUnitBuilder *unit, StLiteralKind kind, gsize length)
{
  StUnitLiteral header = { kind, (guint32) length };
  return st_unit_add_data (unit, &header, sizeof header);
}

guint32
st_unit_add_array (StUnitBuilder *unit, const guint32 *elements, gsize count)
{
  guint32 offset = add_header (unit, ST_LITERAL_ARRAY, count);
  append (unit, elements, count * sizeof *elements);
  return offset;
}

static guint32
add_array_literal (StUnitBuilder *unit, const StLiteral *array)
{
  g_autofree guint32 *elements = g_new (guint32, array->length);
  for (gsize i = 0; i < array->length; i++)
    elements[i] = st_unit_add_literal (unit, array->elements[i]);
  return st_unit_add_array (unit, elements, array->length);
}

guint32
st_unit_add_literal (StUnitBuilder *unit, const StLiteral *literal)
{
  guint32 offset;

  switch (literal->kind) {
  case ST_LITERAL_ARRAY:
    return add_array_literal (unit, literal);
  case ST_LITERAL_FLOAT:
    offset = add_header (unit, literal->kind, 0);
    append (unit, &literal->number, sizeof literal->number);
    return offset;
  case ST_LITERAL_INTEGER:
  case ST_LITERAL_FRACTION:
  case ST_LITERAL_SCALED:
    offset = add_header (unit, literal->kind, literal->scale);
    append (unit, literal->text, strlen (literal->text) + 1);
    if (literal->kind != ST_LITERAL_INTEGER)
      append (unit, literal->denominator, strlen (literal->denominator) + 1);
    return offset;
  case ST_LITERAL_STRING:
  case ST_LITERAL_SYMBOL:
  case ST_LITERAL_BYTES:
    offset = add_header (unit, literal->kind, literal->length);
    append (unit, literal->text, literal->length);
    append (unit, "", 1);
    return offset;
  default:
    return add_header (unit, literal->kind, literal->code);
  }
}

guint32
st_unit_add_symbol (StUnitBuilder *unit, const char *name)
{
  StLiteral symbol = { ST_LITERAL_SYMBOL, .text = name, .length = strlen (name) };
  return st_unit_add_literal (unit, &symbol);
}

StUnit *
st_unit_builder_finish (StUnitBuilder *unit, const char *selector, guint32 pragmas)
{
  StUnit header = {
    .n_codes = unit->codes->len,
    .n_instructions = unit->instructions->len,
    .selector = st_unit_add_symbol (unit, selector),
    .pragmas = pragmas,
  };
  gsize codes_size = header.n_codes * sizeof (StUnitCode);
  gsize instructions_size = header.n_instructions * sizeof (StUnitInstruction);
  gsize data_size = st_unit_add_data (unit, NULL, 0);

  header.size = (guint32) (sizeof header + codes_size + instructions_size + data_size);
  StUnit *result = g_malloc (header.size);
  guint8 *out = mempcpy (result, &header, sizeof header);
  out = mempcpy (out, unit->codes->data, codes_size);
  out = mempcpy (out, unit->instructions->data, instructions_size);
  memcpy (out, unit->data->data, data_size);
  return result;
}

void
st_emitter_begin (StEmitter *emitter, StUnitBuilder *unit)
{
  *emitter = (StEmitter){
    .unit = unit,
    .index = unit->codes->len,
    .instructions = g_array_new (FALSE, FALSE, sizeof (StUnitInstruction)),
    .variables = g_array_new (FALSE, FALSE, sizeof (StUnitVariable)),
  };
  g_array_set_size (unit->codes, emitter->index + 1);
}

void
st_emitter_end (StEmitter *emitter)
{
  StUnitBuilder *unit = emitter->unit;

  emitter->code.first_instruction = unit->instructions->len;
  emitter->code.n_instructions = emitter->instructions->len;
  emitter->code.n_variables = emitter->variables->len;
  emitter->code.variables = st_unit_add_data (unit, emitter->variables->data,
                                              emitter->variables->len * sizeof (StUnitVariable));
  g_array_unref (emitter->variables);
  g_array_index (unit->codes, StUnitCode, emitter->index) = emitter->code;
  g_array_append_vals (unit->instructions, emitter->instructions->data, emitter->instructions->len);
  g_array_unref (emitter->instructions);
}

guint
st_emitter_reserve (StEmitter *emitter, guint count)
{
  guint first = emitter->next_register;

  emitter->next_register += count;
  if (emitter->next_register <= ST_MAX_REGISTERS) {
    emitter->code.n_registers = (guint8) MAX (emitter->code.n_registers, emitter->next_register);
  } else if (!emitter->unit->too_complex) {
    emitter->unit->too_complex = TRUE;
    emitter->unit->complex_position = emitter->position;
  }
  return first;
}

guint
st_emitter_scratch (StEmitter *emitter)
{
  return emitter->next_register = st_emitter_reserve (emitter, 1);
}

void
st_emit (StEmitter *emitter, StUnitInstruction instruction)
{
  instruction.frame = (guint8) (emitter->next_register + ST_FRAME_HEADER);
  instruction.position = emitter->position;
  g_array_append_val (emitter->instructions, instruction);
}

void
st_emit_jump (StEmitter *emitter, StUnitInstruction instruction, StLabel *label)
{
  instruction.number = (gint32) *label;
  st_emit (emitter, instruction);
  *label = st_emitter_here (emitter);
}

void
st_emit_jump_back (StEmitter *emitter, StUnitInstruction instruction, guint target)
{
  instruction.number = (gint32) target - (gint32) st_emitter_here (emitter);
  st_emit (emitter, instruction);
}

void
st_emitter_place (StEmitter *emitter, StLabel label)
{
  while (label != 0) {
    guint index = label - 1;
    StUnitInstruction *jump = &g_array_index (emitter->instructions, StUnitInstruction, index);
    label = (StLabel) jump->number;
    jump->number = (gint32) (st_emitter_here (emitter) - index);
  }
}

StUnitInstruction
st_as_stop (StUnitInstruction instruction, guint start, guint end)
{
  instruction.stop_start = start;
  instruction.stop_length = (guint16) CLAMP (end - start, 1, G_MAXUINT16);
  return instruction;
}

void
st_emitter_ensure_stop (StEmitter *emitter, guint index, guint start, guint end)
{
  StUnitInstruction *all = (StUnitInstruction *) emitter->instructions->data;
  guint next = index;

  while (next < st_emitter_here (emitter) && all[next].stop_length == 0)
    next++;
  if (next == st_emitter_here (emitter) && index < next)
    all[index] = st_as_stop (all[index], start, end);
}
