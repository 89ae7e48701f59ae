/* The code generator, shared by its two halves: expressions (codegen.c) and inlined control flow
 * (control-flow.c). */
#pragma once

#include "compiler/emitter.h"
#include "compiler/scope.h"

typedef struct {
  StEmitter out;
  const StScopes *scopes;
  const StFunction *function;
  guint cascade_receiver; /* What a send without a receiver goes to. */
  gboolean cascade_to_super;
} StGenerator;

/* Where a value goes: a register, or one of these. The register may be a variable that the
 * expression still reads, so it is written last. */
typedef int StTarget;
#define ST_DISCARD (-1)
#define ST_RETURN (-2)

#define ST_INSTRUCTION(name, ...) ((StUnitInstruction){ .op = ST_OP_##name, __VA_ARGS__ })

/* Generates the codes of a method and of its blocks. */
void st_generate_method (StUnitBuilder *unit, const StScopes *scopes, const StNode *body,
                         gboolean answers_last, const char *primitive, StFrameMark mark);

void st_generate (StGenerator *self, const StNode *node, StTarget target);
void st_generate_statement (StGenerator *self, const StNode *node, StTarget target);
void st_generate_body (StGenerator *self, const StNode *block, StTarget target);
void st_generate_constant (StGenerator *self, StLiteralKind kind, StTarget target);
void st_generate_move (StGenerator *self, guint source, StTarget target);
/* Answers a register with the node's value: a variable's own, unless it must stay as it is while
 * variables are assigned, or a new one. */
guint st_generate_operand (StGenerator *self, const StNode *node, gboolean must_last);
/* Emits a send as an instruction of that variant, if it has one, with its result in a scratch
 * register, which it answers. The caller emits the jump. */
guint st_generate_test (StGenerator *self, const StNode *node, gboolean jump_if);

gboolean st_node_is_identity_test (const StNode *node);
void st_generate_inlined (StGenerator *self, const StNode *send, StTarget target);
