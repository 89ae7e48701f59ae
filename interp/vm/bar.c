/* A barred method has a primitive in place of the first instruction of each of its codes. So the
 * bar stops sends, blocks and restarts alike, and costs other code nothing. */
#include "vm/vm.h"

/* Only the operation and its operand are replaced. A frame that is waiting in the first instruction
 * still needs the rest, and the collector needs the constant. */
static void
close_method (StVm *vm, StMethod *method)
{
  for (guint i = 0; i < method->unit->n_codes; i++) {
    StCode *code = method->codes[i];
    StInstruction *first = code->instructions;

    code->displaced = (StDisplaced){ first->op, first->slot, first->number, code->answered_slot };
    first->op = ST_OP_PRIMITIVE;
    first->primitive = vm->bar_refusal;
    code->answered_slot = -1;
  }
}

static void
open_method (StMethod *method)
{
  for (guint i = 0; i < method->unit->n_codes; i++) {
    StCode *code = method->codes[i];
    StInstruction *first = code->instructions;
    gboolean is_variable = st_op_info[code->displaced.op].operand == ST_OPERAND_VARIABLE;

    first->op = code->displaced.op;
    first->number = code->displaced.operand;
    /* What a send had cached may have been replaced since. */
    first->slot = is_variable ? code->displaced.slot : ST_CLASS_NONE;
    code->answered_slot = code->displaced.answered_slot;
  }
}

void
st_method_set_closed (StVm *vm, StMethod *method, gboolean closed)
{
  if (method->is_closed == closed)
    return;
  if (closed)
    close_method (vm, method);
  else
    open_method (method);
  method->is_closed = closed;
  vm->must_forget_sends |= method->bar == ST_BAR_HIDDEN;
}

void
st_method_judge (StVm *vm, StMethod *method)
{
  gboolean is_lone_block = method->cache_key != NULL;

  st_method_set_closed (vm, method, FALSE);
  if (method->is_barred_for_good)
    method->bar = ST_BAR_REFUSED;
  else if (vm->bar_judge && (is_lone_block || !method->is_statements))
    method->bar = vm->bar_judge (vm, method, is_lone_block);
  st_method_set_closed (vm, method, method->bar != ST_BAR_NONE && !vm->bars_are_lifted);
}

void
st_vm_bar_methods (StVm *vm, StBarFunc judge, StPrimitiveFunc refusal)
{
  vm->bar_judge = judge;
  vm->bar_refusal = refusal;
  for (StMethod *method = vm->methods; method; method = method->next)
    st_method_judge (vm, method);
}

StBar
st_method_get_bar (const StMethod *method)
{
  return method->bar;
}

void
st_vm_lift_bars (StVm *vm, gboolean lifted)
{
  vm->bars_are_lifted = lifted;
  for (StMethod *method = vm->methods; method; method = method->next)
    st_method_set_closed (vm, method, method->bar != ST_BAR_NONE && !lifted);
}
