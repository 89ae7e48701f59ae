/* The sends that become jumps: conditionals, loops and tests of identity. */
#include "compiler/codegen.h"

static const StLiteral nil_literal = { ST_LITERAL_NIL };
static const StLiteral one_literal = { ST_LITERAL_INTEGER, .text = "1" };

static void branch (StGenerator *self, const StNode *node, gboolean jump_if, StLabel *label);

static guint32
literal (StGenerator *self, const StLiteral *value)
{
  return st_unit_add_literal (self->out.unit, value);
}

/* A jump that tests a value signals if it is no boolean, and so needs a place for a result. */
static void
jump_on (StGenerator *self, guint reg, gboolean jump_if, StLabel *label)
{
  StUnitInstruction jump =
      ST_INSTRUCTION (JUMP_IF_FALSE, .a = st_emitter_scratch (&self->out), .b = reg);
  if (jump_if)
    jump.op = ST_OP_JUMP_IF_TRUE;
  st_emit_jump (&self->out, jump, label);
}

static void
branch_on_identity (StGenerator *self, const StNode *send, gboolean jump_if, StLabel *label)
{
  const StNode *other = send->args.items[0];
  gboolean on_same = g_str_equal (send->name, "==") == jump_if;
  StUnitInstruction jump = { .op = on_same ? ST_OP_JUMP_IF_SAME : ST_OP_JUMP_IF_OTHER };

  jump.b = (guint8) st_generate_operand (self, send->receiver, st_node_info (other)->assigns);
  if (other->kind == ST_NODE_LITERAL) {
    jump.op += ST_OP_WITH_CONSTANT;
    jump.literal = literal (self, other->literal);
  } else {
    jump.c = (guint8) st_generate_operand (self, other, FALSE);
  }
  st_emit_jump (&self->out, jump, label);
}

static void
branch_on_block (StGenerator *self, const StNode *block, gboolean jump_if, StLabel *label)
{
  const StNodeList *statements = &block->statements;

  if (block->temps.count > 0 || statements->count == 0) {
    guint value = st_emitter_reserve (&self->out, 1);
    st_generate_body (self, block, (StTarget) value);
    jump_on (self, value, jump_if, label);
    self->out.next_register = value;
    return;
  }
  for (guint i = 0; i + 1 < statements->count; i++)
    st_generate_statement (self, statements->items[i], ST_DISCARD);
  branch (self, statements->items[statements->count - 1], jump_if, label);
}

static void
branch_on_logic (StGenerator *self, const StNode *send, gboolean jump_if, StLabel *label)
{
  gboolean decisive = st_node_info (send)->form == ST_INLINE_OR;
  StLabel past = 0;

  branch (self, send->receiver, decisive, decisive == jump_if ? label : &past);
  branch_on_block (self, send->args.items[0], jump_if, label);
  st_emitter_place (&self->out, past);
}

/* Jumps to the label if the node's value is jump_if, and goes on if it is the other boolean. */
static void
branch (StGenerator *self, const StNode *node, gboolean jump_if, StLabel *label)
{
  StInlineForm form = st_node_info (node)->form;
  guint first = self->out.next_register;
  guint first_instruction = st_emitter_here (&self->out);

  if (form == ST_INLINE_AND || form == ST_INLINE_OR)
    branch_on_logic (self, node, jump_if, label);
  else if (st_node_is_identity_test (node))
    branch_on_identity (self, node, jump_if, label);
  else
    jump_on (self, st_generate_test (self, node, jump_if), jump_if, label);
  st_emitter_ensure_stop (&self->out, first_instruction, node->start, node->end);
  self->out.next_register = first;
}

/* Ends the first of two alternatives and begins the second. Answers the jump over the second. */
static StLabel
begin_otherwise (StGenerator *self, StLabel otherwise, gboolean has_code, StTarget target)
{
  StLabel end = 0;
  if (has_code && target != ST_RETURN)
    st_emit_jump (&self->out, ST_INSTRUCTION (JUMP), &end);
  st_emitter_place (&self->out, otherwise);
  return end;
}

static void
generate_if (StGenerator *self, const StNode *send, StTarget target)
{
  gboolean has_second = send->args.count == 2;
  StLabel otherwise = 0;

  branch (self, send->receiver, !st_node_info (send)->positive, &otherwise);
  st_generate_body (self, send->args.items[0], target);
  StLabel end = begin_otherwise (self, otherwise, has_second || target != ST_DISCARD, target);
  if (has_second)
    st_generate_body (self, send->args.items[1], target);
  else
    st_generate_constant (self, ST_LITERAL_NIL, target);
  st_emitter_place (&self->out, end);
}

static void
generate_body_with (StGenerator *self, const StNode *block, guint argument, StTarget target)
{
  if (block->args.count == 1)
    st_node_info (block->args.items[0])->local->reg = argument;
  st_generate_body (self, block, target);
}

static void
generate_if_nil (StGenerator *self, const StNode *send, StTarget target)
{
  const StNodeInfo *info = st_node_info (send);
  gboolean has_second = send->args.count == 2;
  guint value = st_generate_operand (self, send->receiver, info->assigns);
  StUnitInstruction jump =
      ST_INSTRUCTION (JUMP_IF_SAME_K, .b = value, .literal = literal (self, &nil_literal));
  StLabel otherwise = 0;

  if (info->positive)
    jump.op = ST_OP_JUMP_IF_OTHER_K;
  st_emit_jump (&self->out, st_as_stop (jump, send->position, send->args.items[0]->start),
                &otherwise);
  generate_body_with (self, send->args.items[0], value, target);
  StLabel end = begin_otherwise (self, otherwise, has_second || target != ST_DISCARD, target);
  if (has_second)
    generate_body_with (self, send->args.items[1], value, target);
  else
    st_generate_move (self, value, target);
  st_emitter_place (&self->out, end);
}

static void
generate_logic (StGenerator *self, const StNode *send, StTarget target)
{
  gboolean decisive = st_node_info (send)->form == ST_INLINE_OR;
  StLabel decided = 0;

  branch (self, send->receiver, decisive, &decided);
  st_generate_body (self, send->args.items[0], target);
  StLabel end = begin_otherwise (self, decided, target != ST_DISCARD, target);
  st_generate_constant (self, decisive ? ST_LITERAL_TRUE : ST_LITERAL_FALSE, target);
  st_emitter_place (&self->out, end);
}

static void
generate_identity (StGenerator *self, const StNode *send, StTarget target)
{
  StLabel otherwise = 0;

  branch (self, send, FALSE, &otherwise);
  st_generate_constant (self, ST_LITERAL_TRUE, target);
  StLabel end = begin_otherwise (self, otherwise, target != ST_DISCARD, target);
  st_generate_constant (self, ST_LITERAL_FALSE, target);
  st_emitter_place (&self->out, end);
}

static void
generate_while (StGenerator *self, const StNode *send, StTarget target)
{
  const StNodeInfo *info = st_node_info (send);
  guint top = st_emitter_here (&self->out);
  StLabel end = 0;

  if (info->form == ST_INLINE_REPEAT)
    st_generate_body (self, send->receiver, ST_DISCARD);
  else
    branch_on_block (self, send->receiver, !info->positive, &end);
  if (send->args.count == 1)
    st_generate_body (self, send->args.items[0], ST_DISCARD);
  self->out.position = send->position;
  st_emit_jump_back (&self->out, ST_INSTRUCTION (LOOP), top);
  st_emitter_place (&self->out, end);
  st_generate_constant (self, ST_LITERAL_NIL, target);
}

/* Runs the block with the counter going to the limit: by one, or by what the register holds. */
static void
generate_count (StGenerator *self, const StNode *send, guint counter, guint limit, int step)
{
  StEmitter *out = &self->out;
  guint within = st_emitter_scratch (out);
  StUnitInstruction test =
      ST_INSTRUCTION (AT_MOST_THEN_JUMP_IF_FALSE, .a = within, .b = counter, .c = limit, .d = step);
  StUnitInstruction count = ST_INSTRUCTION (COUNT_BY, .b = counter, .c = limit, .d = step);
  StUnitInstruction add = ST_INSTRUCTION (ADD, .a = counter, .b = counter, .c = step);
  const StNode *block = send->args.items[send->args.count - 1];
  guint top = st_emitter_here (out);
  StLabel end = 0;

  if (step < 0) {
    test.literal = st_unit_add_symbol (out->unit, "<=");
    count.op = ST_OP_COUNT_UP;
    add.op = ST_OP_ADD_K;
    add.literal = literal (self, &one_literal);
  } else {
    test.op = ST_OP_SEND_2;
    test.literal = st_unit_add_symbol (out->unit, "hasNotPassed:by:");
    add.literal = st_unit_add_symbol (out->unit, "+");
  }

  out->position = send->position;
  st_emit (out, st_as_stop (test, send->position, block->start));
  jump_on (self, within, FALSE, &end);
  guint body = st_emitter_here (out);
  generate_body_with (self, block, counter, ST_DISCARD);
  out->position = send->position;
  st_emit_jump_back (out, st_as_stop (count, send->position, block->start), body);
  st_emit (out, add);
  st_emit_jump_back (out, ST_INSTRUCTION (LOOP), top);
  st_emitter_place (out, end);
}

static void
generate_to_do (StGenerator *self, const StNode *send, StTarget target)
{
  gboolean assigns = st_node_info (send)->assigns;
  guint counter = st_emitter_reserve (&self->out, 1);
  guint start = counter;

  st_generate (self, send->receiver, (StTarget) counter);
  if (target != ST_DISCARD) {
    start = st_emitter_reserve (&self->out, 1);
    st_generate_move (self, counter, (StTarget) start);
  }
  guint limit = st_generate_operand (self, send->args.items[0], assigns);
  int step =
      send->args.count == 3 ? (int) st_generate_operand (self, send->args.items[1], assigns) : -1;
  generate_count (self, send, counter, limit, step);
  st_generate_move (self, start, target);
}

static void
generate_times_repeat (StGenerator *self, const StNode *send, StTarget target)
{
  guint limit = st_generate_operand (self, send->receiver, st_node_info (send)->assigns);
  guint counter = st_emitter_reserve (&self->out, 1);

  st_emit (&self->out,
           ST_INSTRUCTION (LOAD, .a = counter, .literal = literal (self, &one_literal)));
  generate_count (self, send, counter, limit, -1);
  st_generate_move (self, limit, target);
}

void
st_generate_inlined (StGenerator *self, const StNode *send, StTarget target)
{
  switch (st_node_info (send)->form) {
  case ST_INLINE_NONE:
    generate_identity (self, send, target);
    break;
  case ST_INLINE_IF:
    generate_if (self, send, target);
    break;
  case ST_INLINE_IF_NIL:
    generate_if_nil (self, send, target);
    break;
  case ST_INLINE_AND:
  case ST_INLINE_OR:
    generate_logic (self, send, target);
    break;
  case ST_INLINE_WHILE:
  case ST_INLINE_REPEAT:
    generate_while (self, send, target);
    break;
  case ST_INLINE_TIMES_REPEAT:
    generate_times_repeat (self, send, target);
    break;
  case ST_INLINE_TO_DO:
    generate_to_do (self, send, target);
    break;
  }
}
