/* Loading units into methods, and linking them. */
#include "compiler/compiler.h"
#include "vm/vm.h"

static StValue
load_fraction (StVm *vm, const StUnitLiteral *literal)
{
  const char *numerator = (const char *) (literal + 1);
  gboolean is_scaled = literal->kind == ST_LITERAL_SCALED;
  StValue fraction =
      st_object_new (vm, vm->classes[is_scaled ? ST_CLASS_SCALED_DECIMAL : ST_CLASS_FRACTION], 0);
  StValue *slots = st_object (fraction)->slots;

  slots[0] = st_integer_parse (vm, numerator, 10);
  slots[1] = st_integer_parse (vm, numerator + strlen (numerator) + 1, 10);
  if (is_scaled)
    slots[2] = st_int (literal->length);
  return fraction;
}

static StValue load_literal (StVm *vm, const StUnit *unit, guint32 offset);

static StValue
load_array (StVm *vm, const StUnit *unit, const StUnitLiteral *literal)
{
  StValue array = st_array_alloc (vm, literal->length);
  for (guint i = 0; i < literal->length; i++)
    st_object (array)->slots[i] = load_literal (vm, unit, ((const guint32 *) (literal + 1))[i]);
  return array;
}

static StValue
make_literal (StVm *vm, const StUnit *unit, const StUnitLiteral *literal)
{
  const char *text = (const char *) (literal + 1);
  double number;

  switch ((StLiteralKind) literal->kind) {
  case ST_LITERAL_TRUE:
    return ST_TRUE;
  case ST_LITERAL_FALSE:
    return ST_FALSE;
  case ST_LITERAL_INTEGER:
    return st_integer_parse (vm, text, 10);
  case ST_LITERAL_FRACTION:
  case ST_LITERAL_SCALED:
    return load_fraction (vm, literal);
  case ST_LITERAL_FLOAT:
    memcpy (&number, text, sizeof number);
    return st_float_new (vm, number);
  case ST_LITERAL_CHARACTER:
    return st_char (literal->length);
  case ST_LITERAL_STRING:
    return st_string_new (vm, text, literal->length);
  case ST_LITERAL_SYMBOL:
    return st_symbol_new (vm, text, literal->length);
  case ST_LITERAL_BYTES:
    return st_bytes_new (vm, text, literal->length);
  case ST_LITERAL_ARRAY:
    return load_array (vm, unit, literal);
  default:
    return ST_NIL;
  }
}

static StValue
load_literal (StVm *vm, const StUnit *unit, guint32 offset)
{
  StValue value = make_literal (vm, unit, st_unit_data (unit, offset));
  if (value == ST_NONE)
    return ST_NIL;
  st_object_set_read_only (value);
  return value;
}

/* The size of the source bounds that of its literals, so they are exempt from the heap's limit. */
StValue
st_literal_load (StVm *vm, const StUnit *unit, guint32 offset)
{
  gboolean was_pinning = st_heap_set_pinning (&vm->heap, TRUE);
  gboolean was_unlimited = vm->heap.unlimited;

  vm->heap.unlimited = TRUE;
  StValue value = load_literal (vm, unit, offset);
  vm->heap.unlimited = was_unlimited;
  st_heap_set_pinning (&vm->heap, was_pinning);
  return value;
}

static StValue
missing_primitive (StVm *vm, const StValue *args)
{
  const StMethod *method = st_frame_code (args)->method;
  return st_vm_raise (vm, "PrimitiveFailed", "%s>>%s is not available here", method->klass->name,
                      method->name);
}

/* Wraps every primitive that reaches outside, so that the others need no check. */
static StValue
guarded_primitive (StVm *vm, const StValue *args)
{
  const StCode *code = st_frame_code (args);
  const char *name = st_unit_text (code->method->unit,
                                   st_code_unit_instruction (code, code->instructions)->literal);
  const StPrimitive *primitive = g_hash_table_lookup (vm->primitives, name);

  if (primitive->check && !primitive->check (vm, args))
    return ST_NONE;
  return vm->options.may_reach_outside (vm->options.data) ? primitive->func (vm, args)
                                                          : st_vm_park (vm);
}

static StPrimitiveFunc
find_primitive (StVm *vm, const char *name, guint n_args)
{
  const StPrimitive *primitive = g_hash_table_lookup (vm->primitives, name);
  if (!primitive || primitive->n_args != n_args)
    return missing_primitive;
  return primitive->reaches_outside ? guarded_primitive : primitive->func;
}

static StInstruction
load_instruction (StVm *vm, const StCode *code, const StUnitInstruction *from)
{
  const StMethod *method = code->method;
  StInstruction to = { from->op, from->a, from->b, from->c, from->d, from->frame };
  StOperand operand = st_op_info[from->op].operand;

  if (operand == ST_OPERAND_CONSTANT || operand == ST_OPERAND_SELECTOR
      || operand == ST_OPERAND_CONSTANT_AND_JUMP)
    to.value = st_literal_load (vm, method->unit, from->literal);

  if (operand == ST_OPERAND_JUMP || operand == ST_OPERAND_CONSTANT_AND_JUMP)
    to.number = from->number * (gssize) sizeof (StInstruction);
  else if (operand == ST_OPERAND_CODE)
    to.code = method->codes[from->number];
  else if (operand == ST_OPERAND_PRIMITIVE)
    to.primitive = find_primitive (vm, st_unit_text (method->unit, from->literal), code->n_args);
  else
    to.number = from->number;
  return to;
}

static const StUnitInstruction *
unit_instructions (const StCode *code)
{
  return st_code_unit_instruction (code, code->instructions);
}

static void
load_codes (StVm *vm, StMethod *method)
{
  const StUnit *unit = method->unit;

  for (guint i = 0; i < unit->n_codes; i++) {
    const StUnitCode *info = &st_unit_codes (unit)[i];
    gsize bytes = sizeof (StCode) + info->n_instructions * sizeof (StInstruction);
    method->codes[i] = g_malloc (bytes);
    *method->codes[i] = (StCode){ method,
                                  info,
                                  st_unit_data (unit, info->captures),
                                  info->n_args,
                                  info->n_captures,
                                  info->token_register,
                                  info->mark };
    method->bytes += bytes;
  }
  for (guint i = 0; i < unit->n_codes; i++) {
    StCode *code = method->codes[i];
    for (guint j = 0; j < code->info->n_instructions; j++)
      code->instructions[j] = load_instruction (vm, code, &unit_instructions (code)[j]);
  }
}

StMethod *
st_method_load (StVm *vm, StClass *klass, const StUnit *unit, const char *source,
                const char *protocol, gboolean is_kernel)
{
  StMethod **list = is_kernel ? &vm->kernel_methods : &vm->methods;
  StMethod *method = g_malloc (sizeof (StMethod) + unit->n_codes * sizeof (StCode *));

  *method = (StMethod){
    .next = *list,
    .klass = klass,
    .selector = st_literal_load (vm, unit, unit->selector),
    .name = g_intern_string (st_unit_text (unit, unit->selector)),
    .source = is_kernel ? source : g_strdup (source),
    .protocol = is_kernel ? protocol : g_strdup (protocol),
    .unit = unit,
    .bytes = sizeof (StMethod) + (is_kernel ? 0 : unit->size + strlen (source)),
    .is_kernel = is_kernel,
  };
  *list = method;
  load_codes (vm, method);
  st_method_link (vm, method);
  st_heap_account (vm, (gssize) method->bytes);
  return method;
}

StMethod *
st_method_compile (StVm *vm, StClass *klass, const char *source, const char *protocol,
                   const StCompileOptions *options, GError **error)
{
  StSyntaxError problem;
  StUnit *unit = st_compile (source, options, &problem);

  if (unit) {
    StMethod *method = st_method_load (vm, klass, unit, source, protocol, FALSE);
    method->is_statements = options->is_statements;
    method->is_barred_for_good = vm->bars_are_lifted;
    st_method_judge (vm, method);
    return method;
  }
  st_syntax_error_propagate (&problem, source, error);
  return NULL;
}

void
st_method_free (StVm *vm, StMethod *method)
{
  st_heap_account (vm, -(gssize) method->bytes);
  if (method->cache_key)
    g_hash_table_remove (vm->lone_blocks, method->cache_key);
  for (guint i = 0; i < method->unit->n_codes; i++)
    g_free (method->codes[i]);
  if (!method->is_kernel) {
    g_free ((gpointer) method->unit);
    g_free ((char *) method->source);
    g_free ((char *) method->protocol);
  }
  g_free (method->cache_key);
  g_free (method);
}

static void
link_variable (StVm *vm, const StMethod *method, StInstruction *instruction, const char *name)
{
  gboolean is_store = instruction->op >= ST_OP_SET_SLOT;
  int slot = st_class_slot_index (method->klass, name);
  StValue binding =
      slot < 0 ? st_binding_find (vm, method->klass, name, method->is_kernel) : ST_NONE;

  if (slot >= 0) {
    instruction->op = is_store ? ST_OP_SET_SLOT : ST_OP_GET_SLOT;
    instruction->slot = (guint16) (method->klass->layout.n_hidden + slot);
  } else if (binding != ST_NONE && !(is_store && st_binding_is_constant (vm, binding))) {
    instruction->op = is_store ? ST_OP_SET_GLOBAL : ST_OP_GET_GLOBAL;
  } else {
    instruction->op = is_store ? ST_OP_SET_UNDECLARED : ST_OP_GET_UNDECLARED;
  }
  instruction->value = binding;
  instruction->name = name;
}

static gint16
find_answered_slot (const StCode *code)
{
  const StInstruction *first = code->instructions;

  if (first->op != ST_OP_GET_SLOT || first[1].op != ST_OP_RETURN || first[1].b != first->a)
    return -1;
  return (gint16) first->slot;
}

void
st_method_link (StVm *vm, StMethod *method)
{
  gboolean was_closed = method->is_closed;

  st_method_set_closed (vm, method, FALSE);
  for (guint i = 0; i < method->unit->n_codes; i++) {
    StCode *code = method->codes[i];
    for (guint j = 0; j < code->info->n_instructions; j++) {
      const StUnitInstruction *from = &unit_instructions (code)[j];
      if (st_op_info[from->op].operand == ST_OPERAND_VARIABLE)
        link_variable (vm, method, &code->instructions[j],
                       st_unit_text (method->unit, from->literal));
    }
    code->answered_slot = find_answered_slot (code);
  }
  st_method_set_closed (vm, method, was_closed);
}

void
st_method_forget_sends (StMethod *method)
{
  for (guint i = 0; i < method->unit->n_codes; i++) {
    StCode *code = method->codes[i];
    for (guint j = 0; j < code->info->n_instructions; j++) {
      if (st_op_info[code->instructions[j].op].operand != ST_OPERAND_VARIABLE)
        code->instructions[j].cached_class = ST_CLASS_NONE;
    }
  }
}

StValue
st_method_object (StVm *vm, StMethod *method)
{
  if (method->object == ST_NONE) {
    gboolean was_pinning = st_heap_set_pinning (&vm->heap, TRUE);
    method->object = st_object_new (vm, vm->classes[ST_CLASS_METHOD], 0);
    st_heap_set_pinning (&vm->heap, was_pinning);
    st_object (method->object)->slots[0] = st_hide_pointer (method);
  }
  return method->object;
}

static gboolean
describe_reference (const StMethod *method, const StUnitInstruction *from,
                    const StInstruction *linked, StReference *reference)
{
  const StOpInfo *info = &st_op_info[from->op];

  if (info->operand == ST_OPERAND_SELECTOR || info->operand == ST_OPERAND_VARIABLE)
    reference->name = g_intern_string (st_unit_text (method->unit, from->literal));
  else
    reference->name = g_intern_string (info->selector);

  if (info->operand != ST_OPERAND_VARIABLE)
    reference->kind = ST_REFERENCE_SEND;
  else if (linked->op == ST_OP_GET_SLOT || linked->op == ST_OP_SET_SLOT)
    reference->kind = ST_REFERENCE_SLOT;
  else if (linked->value == ST_NONE)
    reference->kind = ST_REFERENCE_UNDECLARED;
  else if (st_object (linked->value)->slots[ST_BINDING_OWNER] != st_int (ST_CLASS_NONE))
    reference->kind = ST_REFERENCE_CLASS_VARIABLE;
  else
    reference->kind = ST_REFERENCE_GLOBAL;
  return reference->name != NULL;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  guint first = ((const StReference *) a)->line;
  guint second = ((const StReference *) b)->line;
  return (first > second) - (first < second);
}

/* Turns the positions that stand in for lines into lines, in one pass over the source. */
static void
number_lines (GArray *references, const char *source)
{
  guint position = 0;
  guint line = 1;

  g_array_sort (references, compare_lines);
  for (guint i = 0; i < references->len; i++) {
    StReference *reference = &g_array_index (references, StReference, i);
    for (; position < reference->line; position++)
      line +=
          source[position] == '\n' || (source[position] == '\r' && source[position + 1] != '\n');
    reference->line = line;
  }
}

GArray *
st_method_references (StVm *vm, StMethod *method)
{
  GArray *references = g_array_new (FALSE, FALSE, sizeof (StReference));
  gboolean was_closed = method->is_closed;

  st_method_set_closed (vm, method, FALSE);
  st_method_link (vm, method);
  for (guint i = 0; i < method->unit->n_codes; i++) {
    const StCode *code = method->codes[i];
    for (guint j = 0; j < code->info->n_instructions; j++) {
      const StUnitInstruction *from = &unit_instructions (code)[j];
      StReference reference = { .line = from->position };
      if (describe_reference (method, from, &code->instructions[j], &reference))
        g_array_append_val (references, reference);
    }
  }
  st_method_set_closed (vm, method, was_closed);
  number_lines (references, method->source);
  return references;
}

const char *
st_method_selector (const StMethod *method)
{
  return method->name;
}

const char *
st_method_source (const StMethod *method)
{
  return method->source;
}

const char *
st_method_protocol (const StMethod *method)
{
  return method->protocol;
}

StClass *
st_method_class (const StMethod *method)
{
  return method->klass;
}

gboolean
st_method_is_kernel (const StMethod *method)
{
  return method->is_kernel;
}
