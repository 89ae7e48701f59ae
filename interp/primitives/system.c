/* Globals, the compiler and the Transcript. */
#include "compiler/compiler.h"
#include "primitives/core.h"
#include "st-changes.h"

static StValue
global_at (StVm *vm, const StValue *args)
{
  g_autofree char *name = st_string_dup (args[1]);
  StValue binding = name ? st_binding_find (vm, NULL, name, FALSE) : ST_NONE;

  if (binding == ST_NONE) {
    st_reads_note_fleeting (vm);
    return ST_NONE;
  }
  st_reads_note (vm, binding);
  return st_object (binding)->slots[ST_BINDING_VALUE];
}

static gboolean
set_global (StVm *vm, StValue key, StValue value)
{
  g_autofree char *name = st_string_dup (key);
  StValue binding = name ? st_binding_find (vm, NULL, name, FALSE) : ST_NONE;

  if (!name || (binding != ST_NONE && st_binding_is_constant (vm, binding)))
    return FALSE;
  st_variable_set (vm, NULL, name, value);
  st_vm_settle (vm);
  return TRUE;
}

static StValue
global_at_put (StVm *vm, const StValue *args)
{
  return set_global (vm, args[1], args[2]) ? args[2] : ST_NONE;
}

static StValue
global_remove (StVm *vm, const StValue *args)
{
  return set_global (vm, args[1], ST_NONE) ? args[0] : ST_NONE;
}

static StValue
global_names (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  g_autoptr (GPtrArray) names = st_vm_list_globals (vm);
  return st_symbols_from_names (vm, (const char *const *) names->pdata, names->len);
}

static StValue
collect (StVm *vm, const StValue *args)
{
  st_vm_collect (vm);
  return st_int ((gint64) (vm->heap.limit - MIN (vm->heap.limit, st_vm_heap_size (vm))));
}

/* Runs source, with a receiver, in place of this frame. */
static StValue
evaluate (StVm *vm, const StValue *args)
{
  g_autofree char *source = st_string_dup (args[1]);
  StClass *klass = st_class_of (vm, args[2]);
  StCompileOptions options = { .is_statements = TRUE, .declare_all_but = klass->layout.names };
  GError *error = NULL;

  if (!source)
    return ST_NONE;
  StMethod *method = st_method_compile (vm, klass, source, NULL, &options, &error);
  if (!method)
    return st_raise_error (vm, error);
  ((StValue *) args)[0] = args[2];
  return st_tail_call (vm, method->codes[0]);
}

static StValue
transcript (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);
  gsize length = 0;

  if (!text)
    return ST_NONE;
  /* Smalltalk ends its lines with CR, and the world outside with LF. */
  for (const char *p = text; *p != '\0'; p++) {
    if (p[0] != '\r' || p[1] != '\n')
      text[length++] = (char) (*p == '\r' ? '\n' : *p);
  }
  text[length] = '\0';
  if (vm->options.transcript)
    vm->options.transcript (text, length, vm->options.data);
  return args[0];
}

const StPrimitive st_system_primitives[] = {
  { "system.globalAt", 2, global_at },
  { "system.globalAtPut", 2, global_at_put },
  { "system.globalRemove", 1, global_remove },
  { "system.globalNames", 0, global_names },
  { "system.collect", 0, collect },
  { "system.evaluate", 2, evaluate },
  { "system.transcript", 1, transcript },
  { NULL },
};
