/* Reflection on classes and methods. Smalltalk gets copies of what it asks about, and changes code
 * only through the same checked, logged functions as the embedder. */
#include "primitives/core.h"
#include "st-changes.h"

/* Begins a primitive whose receiver must be a class, or a method. */
#define RECEIVER_CLASS(name)                                                                       \
  StClass *name = st_class_from_value (vm, args[0]);                                               \
  if (!(name))                                                                                     \
  return ST_NONE

#define RECEIVER_METHOD(name)                                                                      \
  StMethod *name = st_method_from_value (args[0]);                                                 \
  if (!(name))                                                                                     \
  return ST_NONE

static StValue
symbols (StVm *vm, const char *const *names)
{
  return st_symbols_from_names (vm, names, g_strv_length ((char **) names));
}

static StValue
class_new (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return klass->layout.format != ST_FORMAT_CELL ? st_object_new (vm, klass, 0) : ST_NONE;
}

static StValue
class_new_sized (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  StKind kind = st_class_instance_kind (klass);
  gboolean has_elements = kind >= ST_KIND_STRING && kind <= ST_KIND_MAP;

  if (!st_is_int (args[1]) || st_int_value (args[1]) < 0
      || (!has_elements && args[1] != st_int (0)))
    return ST_NONE;
  return has_elements ? st_object_new (vm, klass, (gsize) st_int_value (args[1]))
                      : class_new (vm, args);
}

static StValue
class_name (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return (klass->is_meta ? st_string_new : st_symbol_new) (vm, klass->name, -1);
}

static StValue
class_superclass (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return klass->superclass ? klass->superclass->value : ST_NIL;
}

static StValue
class_instance_side (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return st_class_instance_side (klass)->value;
}

static StValue
class_subclasses (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (StValue));

  for (guint i = 1; i < vm->n_classes; i++) {
    if (vm->classes[i]->superclass == klass && !vm->classes[i]->is_removed)
      g_array_append_val (found, vm->classes[i]->value);
  }
  return st_array_new (vm, (StValue *) found->data, found->len);
}

static StValue
class_is_kernel (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return st_bool (klass->is_kernel);
}

static StValue
class_is_removed (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return st_bool (klass->is_removed);
}

static StValue
class_instance_kind (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  StKind kind = st_class_instance_kind (klass);
  gboolean holds_bytes = kind == ST_KIND_BYTES || kind == ST_KIND_STRING || kind == ST_KIND_SYMBOL;
  return st_symbol_new (vm,
                        holds_bytes             ? "bytes"
                        : kind == ST_KIND_ARRAY ? "variable"
                                                : "fixed",
                        -1);
}

static StValue
class_slot_names (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return symbols (vm, klass->layout.names);
}

/* The parts of a definition, in the order in which they go to and come from Smalltalk. */
enum { NAME, SLOTS, CLASS_SLOTS, CLASS_VARIABLES, POOLS, PACKAGE, COMMENT, TYPE, N_PARTS };

static StValue
class_definition (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  const StClassDefinition *definition = st_class_definition (klass);
  StValue parts[N_PARTS] = {
    st_symbol_new (vm, definition->name, -1),
    symbols (vm, definition->slots),
    symbols (vm, definition->class_slots),
    symbols (vm, definition->class_variables),
    symbols (vm, definition->pools),
    st_string_or_nil (vm, definition->package),
    st_string_or_nil (vm, definition->comment),
    st_string_or_nil (vm, definition->type),
  };

  for (guint i = 0; i < N_PARTS; i++) {
    if (parts[i] == ST_NONE)
      return ST_NONE;
  }
  return st_array_new (vm, parts, N_PARTS);
}

/* Each string and list that it answers is owned by the array. */
static const char *
keep_text (GPtrArray *owned, StValue string)
{
  g_ptr_array_add (owned, st_string_dup (string));
  return owned->pdata[owned->len - 1];
}

static const char *const *
keep_names (GPtrArray *owned, StValue array)
{
  guint count =
      st_has_format (array, ST_FORMAT_ARRAY) ? MIN (st_object (array)->size, ST_MAX_SLOTS + 1) : 0;
  const char **names = g_new0 (const char *, count + 1);

  g_ptr_array_add (owned, names);
  for (guint i = 0; i < count; i++) {
    const char *name = keep_text (owned, st_object (array)->slots[i]);
    names[i] = name ? name : "";
  }
  return names;
}

/* The receiver is the superclass. */
static StValue
class_define (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (superclass);
  if (!st_has_format (args[1], ST_FORMAT_ARRAY) || st_object (args[1])->size != N_PARTS
      || !st_is_string (st_object (args[1])->slots[NAME]))
    return ST_NONE;

  const StValue *parts = st_object (args[1])->slots;
  g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func (g_free);
  StClassDefinition definition = {
    .name = keep_text (owned, parts[NAME]),
    .superclass = superclass->name,
    .package = keep_text (owned, parts[PACKAGE]),
    .comment = keep_text (owned, parts[COMMENT]),
    .type = keep_text (owned, parts[TYPE]),
    .slots = keep_names (owned, parts[SLOTS]),
    .class_slots = keep_names (owned, parts[CLASS_SLOTS]),
    .class_variables = keep_names (owned, parts[CLASS_VARIABLES]),
    .pools = keep_names (owned, parts[POOLS]),
  };
  GError *error = NULL;
  const StClass *klass = st_class_define (vm, &definition, ST_DEFINE_DEFAULT, &error);

  st_vm_settle (vm);
  return klass ? klass->value : st_raise_error (vm, error);
}

static StValue
class_remove (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  GError *error = NULL;
  gboolean removed = st_class_remove (vm, klass, &error);

  st_vm_settle (vm);
  return removed ? args[0] : st_raise_error (vm, error);
}

static StValue
class_all_instances (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  RECEIVER_CLASS (klass);
  g_autoptr (GArray) instances = st_class_all_instances (vm, klass);
  for (guint i = instances->len; vm->bars_are_lifted && i-- > 0;)
    if (st_object_id (g_array_index (instances, StValue, i)) == 0)
      g_array_remove_index_fast (instances, i);
  return st_array_new (vm, (StValue *) instances->data, instances->len);
}

static StValue
class_variable (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  RECEIVER_CLASS (klass);
  g_autofree char *name = st_string_dup (args[1]);
  return name ? st_variable_get (vm, st_class_instance_side (klass), name) : ST_NONE;
}

static StValue
class_set_variable (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  g_autofree char *name = st_string_dup (args[1]);
  return name && st_variable_set (vm, st_class_instance_side (klass), name, args[2]) ? args[2]
                                                                                     : ST_NONE;
}

static StValue
class_selectors (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  g_autoptr (GPtrArray) methods = st_class_list_methods (vm, klass);
  StValue selectors = st_array_alloc (vm, methods->len);

  for (guint i = 0; selectors != ST_NONE && i < methods->len; i++)
    st_object (selectors)->slots[i] = ((StMethod *) methods->pdata[i])->selector;
  return selectors;
}

static StValue
class_method (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  StMethod *method = st_is_symbol (args[1]) ? st_class_find_method (vm, klass, args[1]) : NULL;
  return method ? st_method_object (vm, method) : ST_NIL;
}

static StValue
class_understands (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  return st_bool (st_is_symbol (args[1]) && st_lookup (vm, klass, args[1], NULL));
}

static StValue
class_compile (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  g_autofree char *source = st_string_dup (args[1]);
  g_autofree char *protocol = st_string_dup (args[2]);
  GError *error = NULL;

  if (!source)
    return ST_NONE;
  const StMethod *method =
      st_class_compile (vm, klass, source, protocol, ST_DEFINE_DEFAULT, &error);
  st_vm_settle (vm);
  return method ? method->selector : st_raise_error (vm, error);
}

static StValue
class_remove_method (StVm *vm, const StValue *args)
{
  RECEIVER_CLASS (klass);
  g_autofree char *selector = st_string_dup (args[1]);
  GError *error = NULL;

  if (!st_is_symbol (args[1]) || !st_class_find_method (vm, klass, args[1]))
    return args[0];
  gboolean removed = st_class_remove_method (vm, klass, selector, &error);
  st_vm_settle (vm);
  return removed ? args[0] : st_raise_error (vm, error);
}

static StValue
method_selector (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  return method->selector;
}

static StValue
method_class (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  return method->klass->value;
}

static StValue
method_source (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  return st_string_new (vm, method->source, -1);
}

static StValue
method_protocol (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  return st_symbol_new (vm, method->protocol ? method->protocol : "as yet unclassified", -1);
}

static StValue
method_pragmas (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  return st_literal_load (vm, method->unit, method->unit->pragmas);
}

/* The selectors that it sends if the argument is true, else the outside names that it uses. */
static StValue
method_references (StVm *vm, const StValue *args)
{
  RECEIVER_METHOD (method);
  g_autoptr (GArray) references = st_method_references (vm, method);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < references->len; i++) {
    const StReference *reference = &g_array_index (references, StReference, i);
    if ((reference->kind == ST_REFERENCE_SEND) == (args[1] == ST_TRUE))
      g_ptr_array_add (names, (char *) reference->name);
  }
  return st_symbols_from_names (vm, (const char *const *) names->pdata, names->len);
}

const StPrimitive st_class_primitives[] = {
  { "class.new", 0, class_new },
  { "class.newSized", 1, class_new_sized },
  { "class.name", 0, class_name },
  { "class.superclass", 0, class_superclass },
  { "class.instanceSide", 0, class_instance_side },
  { "class.subclasses", 0, class_subclasses },
  { "class.isKernel", 0, class_is_kernel },
  { "class.isRemoved", 0, class_is_removed },
  { "class.instanceKind", 0, class_instance_kind },
  { "class.slotNames", 0, class_slot_names },
  { "class.definition", 0, class_definition },
  { "class.define", 1, class_define },
  { "class.remove", 0, class_remove },
  { "class.allInstances", 0, class_all_instances },
  { "class.variable", 1, class_variable },
  { "class.setVariable", 2, class_set_variable },
  { "class.selectors", 0, class_selectors },
  { "class.method", 1, class_method },
  { "class.understands", 1, class_understands },
  { "class.compile", 2, class_compile },
  { "class.removeMethod", 1, class_remove_method },
  { "method.selector", 0, method_selector },
  { "method.class", 0, method_class },
  { "method.source", 0, method_source },
  { "method.protocol", 0, method_protocol },
  { "method.pragmas", 0, method_pragmas },
  { "method.references", 1, method_references },
  { NULL },
};
