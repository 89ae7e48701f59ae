#include "compiler/codegen.h"

#include <math.h>
#include <string.h>

static guint generate_function (StGenerator *outer, const StNode *block);

static guint32
symbol (StGenerator *self, const char *name)
{
  return st_unit_add_symbol (self->out.unit, name);
}

static guint
register_of (const StGenerator *self, const StLocal *local)
{
  guint index = 0;
  if (local->owner == self->function)
    return local->reg;
  g_ptr_array_find (self->function->captures, local, &index);
  return 1 + self->out.code.n_args + index;
}

/* The register for an instruction's result; finish() then takes it to the target. */
static guint
result_register (StGenerator *self, StTarget target)
{
  return target >= 0 ? (guint) target : st_emitter_scratch (&self->out);
}

void
st_generate_move (StGenerator *self, guint source, StTarget target)
{
  if (target == ST_RETURN)
    st_emit (&self->out, ST_INSTRUCTION (RETURN, .b = source));
  else if (target >= 0 && (guint) target != source)
    st_emit (&self->out, ST_INSTRUCTION (MOVE, .a = target, .b = source));
}

static void
finish (StGenerator *self, StUnitInstruction instruction, StTarget target)
{
  instruction.a = (guint8) result_register (self, target);
  st_emit (&self->out, instruction);
  if (target == ST_RETURN)
    st_generate_move (self, instruction.a, target);
}

static void
generate_literal (StGenerator *self, const StLiteral *literal, StTarget target)
{
  if (target == ST_DISCARD)
    return;
  guint32 offset = st_unit_add_literal (self->out.unit, literal);
  if (target == ST_RETURN)
    st_emit (&self->out, ST_INSTRUCTION (RETURN_K, .literal = offset));
  else
    st_emit (&self->out, ST_INSTRUCTION (LOAD, .a = target, .literal = offset));
}

void
st_generate_constant (StGenerator *self, StLiteralKind kind, StTarget target)
{
  generate_literal (self, &(StLiteral){ kind }, target);
}

/* The register in which the node's value lives anyway, or -1. */
static int
home_register (const StGenerator *self, const StNode *node)
{
  if (!node)
    return (int) self->cascade_receiver;
  if (node->kind != ST_NODE_VARIABLE)
    return -1;
  const StLocal *local = st_node_info (node)->local;
  if (local)
    return local->in_cell ? -1 : (int) register_of (self, local);
  return st_node_is_named (node, "self") || st_node_is_named (node, "super") ? 0 : -1;
}

guint
st_generate_operand (StGenerator *self, const StNode *node, gboolean must_last)
{
  int home = home_register (self, node);
  const StLocal *local = node ? st_node_info (node)->local : NULL;

  if (home >= 0 && (!must_last || !local || local->is_argument))
    return (guint) home;

  /* The register stays free while its value is computed, so that long chains use few registers. */
  guint reg = st_emitter_scratch (&self->out);
  if (node && node->kind == ST_NODE_SEND && st_node_info (node)->form == ST_INLINE_NONE) {
    st_generate (self, node, (StTarget) reg);
    return st_emitter_reserve (&self->out, 1);
  }
  st_emitter_reserve (&self->out, 1);
  st_generate (self, node, (StTarget) reg);
  return reg;
}

static void
generate_variable (StGenerator *self, const StNode *node, StTarget target)
{
  const StLocal *local = st_node_info (node)->local;
  int home = home_register (self, node);

  if (home >= 0) {
    st_generate_move (self, (guint) home, target);
  } else if (local) {
    finish (self, ST_INSTRUCTION (GET_CELL, .b = register_of (self, local)), target);
  } else if (st_node_is_named (node, "thisContext")) {
    guint context = st_emitter_scratch (&self->out);
    st_emit (&self->out,
             ST_INSTRUCTION (GET_UNDECLARED, .a = context, .literal = symbol (self, "Context")));
    finish (self, ST_INSTRUCTION (SEND_0, .b = context, .literal = symbol (self, "current")),
            target);
  } else {
    finish (self, ST_INSTRUCTION (GET_UNDECLARED, .literal = symbol (self, node->name)), target);
  }
}

static void
generate_assignment (StGenerator *self, const StNode *node, StTarget target)
{
  const StLocal *local = st_node_info (node->target)->local;

  if (local && !local->in_cell) {
    st_generate (self, node->value, (StTarget) local->reg);
    st_generate_move (self, local->reg, target);
    return;
  }

  guint value = st_generate_operand (self, node->value, FALSE);
  StUnitInstruction store;
  if (local)
    store = ST_INSTRUCTION (SET_CELL, .b = register_of (self, local), .c = value);
  else
    store =
        ST_INSTRUCTION (SET_UNDECLARED, .c = value, .literal = symbol (self, node->target->name));
  self->out.position = node->start;
  finish (self, st_as_stop (store, node->start, node->end), ST_DISCARD);
  st_generate_move (self, value, target);
}

static StOp
op_for_send (const StNode *send)
{
  for (StOp op = 0; op < ST_N_OPS; op++) {
    if (st_op_info[op].selector && g_str_equal (st_op_info[op].selector, send->name))
      return op;
  }
  return (StOp) (ST_OP_SEND_0 + send->args.count);
}

/* Whether the node is a literal that is sure to need no object. */
static gboolean
is_immediate (const StNode *node)
{
  if (node->kind != ST_NODE_LITERAL)
    return FALSE;

  const StLiteral *literal = node->literal;
  double magnitude = fabs (literal->number);
  if (literal->kind == ST_LITERAL_FLOAT)
    return magnitude == 0 || (magnitude > 1e-18 && magnitude < 1e18);
  if (literal->kind == ST_LITERAL_INTEGER)
    return strlen (literal->text) <= 18;
  return literal->kind == ST_LITERAL_CHARACTER;
}

static gboolean
assigns_from (const StNodeList *nodes, guint first)
{
  for (guint i = first; i < nodes->count; i++) {
    if (st_node_info (nodes->items[i])->assigns)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_super_send (const StGenerator *self, const StNode *send)
{
  return !send->receiver ? self->cascade_to_super : st_node_is_named (send->receiver, "super");
}

/* Evaluates receiver and arguments right where the new frame wants them. */
static StUnitInstruction
prepare_wide_send (StGenerator *self, const StNode *send)
{
  StUnitInstruction instruction = ST_INSTRUCTION (SEND, .literal = symbol (self, send->name));
  guint receiver = st_emitter_reserve (&self->out, ST_FRAME_HEADER + 1) + ST_FRAME_HEADER;

  if (is_super_send (self, send))
    instruction.op = ST_OP_SEND_SUPER;
  if (!send->receiver)
    st_generate_move (self, self->cascade_receiver, (StTarget) receiver);
  else
    st_generate (self, send->receiver, (StTarget) receiver);
  for (guint i = 0; i < send->args.count; i++)
    st_generate (self, send->args.items[i], (StTarget) st_emitter_reserve (&self->out, 1));
  return instruction;
}

static StUnitInstruction
prepare_narrow_send (StGenerator *self, const StNode *send)
{
  const StNodeList *args = &send->args;
  StUnitInstruction instruction = { .op = op_for_send (send) };

  instruction.b = (guint8) st_generate_operand (self, send->receiver, assigns_from (args, 0));
  if (instruction.op >= ST_OP_ADD && is_immediate (args->items[0])) {
    instruction.op += ST_OP_WITH_CONSTANT;
    instruction.literal = st_unit_add_literal (self->out.unit, args->items[0]->literal);
    return instruction;
  }
  if (args->count > 0)
    instruction.c = (guint8) st_generate_operand (self, args->items[0], assigns_from (args, 1));
  if (args->count > 1)
    instruction.d = (guint8) st_generate_operand (self, args->items[1], FALSE);
  if (g_str_equal (send->name, "class"))
    instruction.op = ST_OP_CLASS;
  instruction.literal = symbol (self, send->name);
  return instruction;
}

/* Evaluates the operands and answers the instruction that sends. Their registers are free again,
 * since a send reads all its operands before it builds a frame over them. */
static StUnitInstruction
prepare_send (StGenerator *self, const StNode *send)
{
  guint first = self->out.next_register;
  gboolean wide = send->args.count > 2 || is_super_send (self, send);
  StUnitInstruction instruction =
      wide ? prepare_wide_send (self, send) : prepare_narrow_send (self, send);

  self->out.next_register = first;
  self->out.position = send->position;
  return st_as_stop (instruction, send->position, send->end);
}

gboolean
st_node_is_identity_test (const StNode *node)
{
  return node->kind == ST_NODE_SEND && node->receiver
         && (g_str_equal (node->name, "==") || g_str_equal (node->name, "~~"));
}

guint
st_generate_test (StGenerator *self, const StNode *node, gboolean jump_if)
{
  if (node->kind != ST_NODE_SEND || st_node_info (node)->form != ST_INLINE_NONE)
    return st_generate_operand (self, node, FALSE);

  StUnitInstruction test = prepare_send (self, node);
  gboolean is_nil = g_str_equal (node->name, "isNil");

  if (test.op >= ST_OP_LESS) {
    test.op += jump_if ? ST_OP_THEN_JUMP_IF_TRUE : ST_OP_THEN_JUMP_IF_FALSE;
  } else if (test.op == ST_OP_SEND_0
             && (is_nil || g_str_equal (node->name, "notNil")
                 || g_str_equal (node->name, "isNotNil"))) {
    test.op = ST_OP_TEST_NIL;
    test.c = is_nil == jump_if;
  }
  finish (self, test, ST_DISCARD);
  return self->out.next_register;
}

static void
generate_cascade (StGenerator *self, const StNode *node, StTarget target)
{
  guint outer_receiver = self->cascade_receiver;
  gboolean outer_to_super = self->cascade_to_super;

  self->cascade_receiver =
      st_generate_operand (self, node->receiver, assigns_from (&node->args, 0));
  self->cascade_to_super = st_node_is_named (node->receiver, "super");
  for (guint i = 0; i < node->args.count; i++)
    st_generate (self, node->args.items[i], i + 1 == node->args.count ? target : ST_DISCARD);
  self->cascade_receiver = outer_receiver;
  self->cascade_to_super = outer_to_super;
}

static void
generate_brace (StGenerator *self, const StNode *node, StTarget target)
{
  const StNodeList *elements = &node->statements;
  guint array = st_emitter_reserve (&self->out, 1);

  st_emit (&self->out, ST_INSTRUCTION (NEW_ARRAY, .a = array, .number = (gint32) elements->count));
  for (guint i = 0; i < elements->count; i++) {
    guint value = st_generate_operand (self, elements->items[i], FALSE);
    st_emit (&self->out,
             ST_INSTRUCTION (SET_ELEMENT, .b = array, .c = value, .number = (gint32) i));
    self->out.next_register = array + 1;
  }
  st_generate_move (self, array, target);
}

static void
generate_return (StGenerator *self, const StNode *node)
{
  if (self->function == self->scopes->method) {
    st_generate (self, node->value, ST_RETURN);
    if (st_node_info (node->value)->form == ST_INLINE_NONE)
      st_emitter_ensure_stop (&self->out, st_emitter_here (&self->out) - 1, node->start, node->end);
    return;
  }

  guint value = st_generate_operand (self, node->value, FALSE);
  guint home = register_of (self, self->scopes->home);
  self->out.position = node->start;
  /* The return after it is for a BlockCannotReturn that is resumed. */
  StUnitInstruction leave = ST_INSTRUCTION (RETURN_FROM_HOME, .b = value, .c = home);
  finish (self, st_as_stop (leave, node->start, node->end), ST_RETURN);
}

void
st_generate (StGenerator *self, const StNode *node, StTarget target)
{
  guint first = self->out.next_register;

  self->out.position = node->position;
  switch (node->kind) {
  case ST_NODE_LITERAL:
    generate_literal (self, node->literal, target);
    break;
  case ST_NODE_VARIABLE:
    generate_variable (self, node, target);
    break;
  case ST_NODE_ASSIGN:
    generate_assignment (self, node, target);
    break;
  case ST_NODE_SEND:
    if (st_node_info (node)->form != ST_INLINE_NONE || st_node_is_identity_test (node))
      st_generate_inlined (self, node, target);
    else
      finish (self, prepare_send (self, node), target);
    break;
  case ST_NODE_CASCADE:
    generate_cascade (self, node, target);
    break;
  case ST_NODE_BLOCK:
    finish (self, ST_INSTRUCTION (NEW_BLOCK, .number = (gint32) generate_function (self, node)),
            target);
    break;
  case ST_NODE_BRACE:
    generate_brace (self, node, target);
    break;
  case ST_NODE_RETURN:
    generate_return (self, node);
    break;
  }
  self->out.next_register = first;
}

static StUnitVariable *
variable_at (StGenerator *self, guint record)
{
  return &g_array_index (self->out.variables, StUnitVariable, record);
}

/* It is in scope from here until the body that it belongs to, or else the code, ends. */
static void
record_variable (StGenerator *self, StLocal *local, gboolean has_value)
{
  guint here = st_emitter_here (&self->out);
  StUnitVariable variable = {
    .name = symbol (self, local->name),
    .first = here,
    .valid = has_value ? here : G_MAXUINT32,
    .end = G_MAXUINT32,
    .reg = (guint8) local->reg,
    .is_cell = (guint8) local->in_cell,
    .is_argument = (guint16) local->is_argument,
  };

  local->record = self->out.variables->len;
  g_array_append_val (self->out.variables, variable);
}

static void
create_temporary (StGenerator *self, StLocal *local)
{
  local->reg = st_emitter_reserve (&self->out, 1);
  if (local->in_cell)
    st_emit (&self->out, ST_INSTRUCTION (NEW_CELL, .a = local->reg));
  else if (local->needs_nil)
    st_generate_constant (self, ST_LITERAL_NIL, (StTarget) local->reg);
  record_variable (self, local, local->in_cell || local->needs_nil);
}

void
st_generate_statement (StGenerator *self, const StNode *node, StTarget target)
{
  const StLocal *local = node->kind == ST_NODE_ASSIGN ? st_node_info (node->target)->local : NULL;
  guint first = st_emitter_here (&self->out);

  st_generate (self, node, target);
  st_emitter_ensure_stop (&self->out, first, node->start, node->end);
  if (local && local->owner == self->function) {
    StUnitVariable *variable = variable_at (self, local->record);
    variable->valid = MIN (variable->valid, st_emitter_here (&self->out));
  }
}

void
st_generate_body (StGenerator *self, const StNode *block, StTarget target)
{
  const StNodeList *statements = &block->statements;
  guint first = self->out.next_register;
  guint first_record = self->out.variables->len;

  for (guint i = 0; !st_node_info (block)->function && i < block->args.count; i++)
    record_variable (self, st_node_info (block->args.items[i])->local, TRUE);
  for (guint i = 0; i < block->temps.count; i++)
    create_temporary (self, st_node_info (block->temps.items[i])->local);

  guint end_record = self->out.variables->len;
  for (guint i = 0; i < statements->count; i++)
    st_generate_statement (self, statements->items[i],
                           i + 1 == statements->count ? target : ST_DISCARD);
  if (statements->count == 0)
    st_generate_constant (self, ST_LITERAL_NIL, target);
  for (guint i = first_record; i < end_record; i++)
    variable_at (self, i)->end = st_emitter_here (&self->out);
  self->out.next_register = first;
}

static void
begin_code (StGenerator *self, StUnitBuilder *unit, const StNode *block)
{
  st_emitter_begin (&self->out, unit);
  self->function = st_node_info (block)->function;
  self->out.position = block->start;
  self->out.code.source_start = block->start;
  self->out.code.source_end = block->end;
  self->out.code.n_args = (guint8) block->args.count;

  st_emitter_reserve (&self->out, 1);
  for (guint i = 0; i < block->args.count; i++) {
    StLocal *local = st_node_info (block->args.items[i])->local;
    local->reg = st_emitter_reserve (&self->out, 1);
    record_variable (self, local, TRUE);
  }
}

static guint
generate_function (StGenerator *outer, const StNode *block)
{
  StGenerator self = { .scopes = outer->scopes };

  begin_code (&self, outer->out.unit, block);

  const GPtrArray *locals = self.function->captures;
  g_autofree StUnitCapture *captures = g_new (StUnitCapture, locals->len);
  for (guint i = 0; i < locals->len; i++) {
    const StLocal *local = g_ptr_array_index (locals, i);
    captures[i] = (StUnitCapture){ symbol (&self, local->name),
                                   (guint16) register_of (outer, local), (guint16) local->in_cell };
  }
  st_emitter_reserve (&self.out, locals->len);
  self.out.code.n_captures = (guint8) locals->len;
  self.out.code.captures =
      st_unit_add_data (self.out.unit, captures, locals->len * sizeof *captures);

  st_generate_body (&self, block, ST_RETURN);
  st_emitter_end (&self.out);
  return self.out.index;
}

static void
mark_frame (StGenerator *self, StFrameMark mark)
{
  StLocal *home = self->scopes->home;

  if (!home->captured && mark == ST_MARK_NONE)
    return;
  home->reg = st_emitter_reserve (&self->out, 1);
  self->out.code.token_register = (guint8) home->reg;
  self->out.code.mark = mark;
  st_emit (&self->out, ST_INSTRUCTION (MARK_FRAME, .a = home->reg));
}

void
st_generate_method (StUnitBuilder *unit, const StScopes *scopes, const StNode *body,
                    gboolean answers_last, const char *primitive, StFrameMark mark)
{
  StGenerator self = { .scopes = scopes };

  begin_code (&self, unit, body);
  for (guint i = 0; i < scopes->outer->len; i++) {
    StLocal *local = g_ptr_array_index (scopes->outer, i);
    local->reg = st_emitter_reserve (&self.out, 1);
    record_variable (&self, local, TRUE);
    self.out.code.n_args++;
  }
  if (primitive)
    st_emit (&self.out, ST_INSTRUCTION (PRIMITIVE, .literal = symbol (&self, primitive)));
  mark_frame (&self, mark);
  for (guint i = 0; i < scopes->implicit->len; i++)
    create_temporary (&self, g_ptr_array_index (scopes->implicit, i));

  st_generate_body (&self, body, answers_last ? ST_RETURN : ST_DISCARD);
  st_generate_move (&self, 0, ST_RETURN);
  st_emitter_end (&self.out);
}
