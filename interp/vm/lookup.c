/* The methods of classes: installing them, finding them, and caching what was found. */
#include "compiler/compiler.h"
#include "st-extensions.h"
#include "vm/vm.h"

static void
insert (StClass *klass, StValue selector, StMethod *method)
{
  if (!klass->methods)
    klass->methods = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (klass->methods, (gpointer) selector, method);
}

StMethod *
st_class_find_method (StVm *vm, StClass *klass, StValue selector)
{
  StMethod *method =
      klass->methods ? g_hash_table_lookup (klass->methods, (gpointer) selector) : NULL;
  if (method || !klass->image || st_string_is_wide (selector))
    return method;

  const char *name = (const char *) st_body_bytes (selector);
  const StImageMethod *stored = st_image_find_method (vm, klass, name);
  if (!stored || strlen (name) != st_string_length (selector))
    return NULL;
  method =
      st_method_load (vm, klass, st_image_at (vm, stored->unit), st_image_at (vm, stored->source),
                      st_image_at (vm, stored->protocol), TRUE);
  insert (klass, selector, method);
  return method;
}

static StMethod *
find_inherited (StVm *vm, StClass *klass, StValue selector)
{
  StMethod *method = NULL;
  for (; klass && !method; klass = klass->superclass) {
    method = st_class_find_method (vm, klass, selector);
    if (method && method->is_closed && method->bar == ST_BAR_HIDDEN)
      method = method->shadowed;
  }
  return method;
}

void
st_class_put_method (StVm *vm, StClass *klass, StValue selector, StMethod *method)
{
  if (method)
    insert (klass, selector, method);
  else if (klass->methods)
    g_hash_table_remove (klass->methods, (gpointer) selector);
  vm->must_forget_sends = TRUE;
}

void
st_vm_settle (StVm *vm)
{
  for (StMethod *method = vm->methods; vm->must_link && method; method = method->next)
    st_method_link (vm, method);
  vm->must_link = FALSE;
  if (!vm->must_forget_sends)
    return;

  for (StMethod *method = vm->methods; method; method = method->next)
    st_method_forget_sends (method);
  for (StMethod *method = vm->kernel_methods; method; method = method->next)
    st_method_forget_sends (method);
  memset (vm->lookup_cache, 0, sizeof vm->lookup_cache);
  memset (vm->traits, 0, vm->n_classes);
  vm->must_forget_sends = FALSE;
}

void
st_vm_watch_calls (StVm *vm, const StClass *klass, StCallFunc func)
{
  vm->watched_class = klass;
  vm->on_watched_call = func;
}

gboolean
st_method_is_watched (StVm *vm, const StMethod *method)
{
  return !method->is_kernel && vm->watched_class
         && st_class_inherits (method->klass, vm->watched_class);
}

void
st_vm_watch_state (StVm *vm, const StStateWatcher *watcher, gpointer data)
{
  vm->state_watcher = watcher;
  vm->state_watcher_data = data;
}

gboolean
st_note_if_initializing (StVm *vm, StValue receiver, StValue selector)
{
  if (selector != vm->selectors[ST_SELECTOR_INITIALIZE])
    return FALSE;

  StKind kind = st_kind_of (receiver);
  if (vm->state_watcher
      && (kind == ST_KIND_CLASS || (kind > ST_KIND_CLASS && st_object_id (receiver) != 0)))
    vm->state_watcher->initializing (receiver, vm->state_watcher_data);
  return TRUE;
}

StCode *
st_lookup (StVm *vm, StClass *klass, StValue selector, const StMethod *sender)
{
  if (!klass)
    return NULL;

  StLookupEntry *entry = st_lookup_entry (vm, klass->index, selector);
  StValue key = st_lookup_key (klass->index, selector);
  if (entry->key == key && !vm->must_forget_sends)
    return entry->code;

  const StMethod *method = find_inherited (vm, klass, selector);
  if (!method)
    return NULL;
  if (method->shadowed)
    return (!sender || sender->is_kernel ? method->shadowed : method)->codes[0];
  if (st_method_is_watched (vm, method))
    return method->codes[0];
  *entry = (StLookupEntry){ key, method->codes[0] };
  return entry->code;
}

guint
st_selector_n_args (StValue selector)
{
  guint n_colons = 0;

  if (st_string_length (selector) == 0)
    return 0;
  gunichar first = st_string_char (selector, 0);
  if (first != '_' && !g_unichar_isalpha (first))
    return 1;
  for (gsize i = 0; i < st_string_length (selector); i++)
    n_colons += st_string_char (selector, i) == ':';
  return n_colons;
}

StCode *
st_resolve_send (StVm *vm, StClass *klass, StValue selector, StValue *registers,
                 const StMethod *sender)
{
  StCode *code = st_lookup (vm, klass, selector, sender);
  if (code)
    return code;

  StValue message = st_object_new (vm, vm->classes[ST_CLASS_MESSAGE], 0);
  st_object (message)->slots[0] = selector;
  st_object (message)->slots[1] = st_array_new (vm, registers + 1, st_selector_n_args (selector));
  registers[1] = message;
  return st_lookup (vm, st_class_of (vm, registers[0]),
                    vm->selectors[ST_SELECTOR_DOES_NOT_UNDERSTAND], NULL);
}

/* Whether the class gets the same kernel method for the selector as the model class does. */
static gboolean
answers_as (StVm *vm, StClass *klass, StClassIndex model, StKnownSelector selector)
{
  const StMethod *method = find_inherited (vm, klass, vm->selectors[selector]);
  return method && method->is_kernel
         && method == find_inherited (vm, vm->classes[model], vm->selectors[selector]);
}

guint
st_class_find_traits (StVm *vm, guint class_index)
{
  StClass *klass = vm->classes[class_index];
  guint traits = ST_TRAIT_KNOWN;

  if (answers_as (vm, klass, ST_CLASS_OBJECT, ST_SELECTOR_IS_NIL)
      && answers_as (vm, klass, ST_CLASS_OBJECT, ST_SELECTOR_NOT_NIL)
      && answers_as (vm, klass, ST_CLASS_OBJECT, ST_SELECTOR_IS_NOT_NIL))
    traits |= ST_TRAIT_NOT_NIL;
  if (answers_as (vm, klass, ST_CLASS_OBJECT, ST_SELECTOR_EQUAL)
      && answers_as (vm, klass, ST_CLASS_OBJECT, ST_SELECTOR_HASH))
    traits |= ST_TRAIT_IDENTITY;
  if (klass->is_meta && klass->other_side->layout.format == ST_FORMAT_SLOTS
      && answers_as (vm, klass, ST_CLASS_CLASS, ST_SELECTOR_BASIC_NEW)) {
    klass->other_side->had_instances = TRUE;
    traits |= ST_TRAIT_BASIC_NEW;
    if (answers_as (vm, klass, ST_CLASS_CLASS, ST_SELECTOR_NEW))
      traits |= ST_TRAIT_NEW;
  }
  vm->traits[class_index] = (guint8) traits;
  return traits;
}

StMethod *
st_class_method (StVm *vm, StClass *klass, const char *selector)
{
  return st_class_find_method (vm, klass, st_symbol_new (vm, selector, -1));
}

StMethod *
st_class_lookup (StVm *vm, StClass *klass, const char *selector)
{
  return find_inherited (vm, klass, st_symbol_new (vm, selector, -1));
}

static int
compare_methods (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(StMethod *const *) a)->name, (*(StMethod *const *) b)->name);
}

static void
add_method (gpointer selector, gpointer method, gpointer methods)
{
  g_ptr_array_add (methods, method);
}

GPtrArray *
st_class_list_methods (StVm *vm, StClass *klass)
{
  GPtrArray *methods = g_ptr_array_new ();

  for (guint i = 0; klass->image && i < klass->image->n_methods; i++) {
    const StImageMethod *stored = st_image_at (vm, klass->image->methods);
    st_class_method (vm, klass, st_image_at (vm, stored[i].selector));
  }
  if (klass->methods)
    g_hash_table_foreach (klass->methods, add_method, methods);
  g_ptr_array_sort (methods, compare_methods);
  return methods;
}

static void
add_world_method (gpointer selector, gpointer method, gpointer methods)
{
  if (!st_method_is_kernel (method))
    g_ptr_array_add (methods, method);
}

GPtrArray *
st_class_list_world_methods (StClass *klass)
{
  GPtrArray *methods = g_ptr_array_new ();

  if (klass->methods)
    g_hash_table_foreach (klass->methods, add_world_method, methods);
  g_ptr_array_sort (methods, compare_methods);
  return methods;
}

gboolean
st_vm_implements (StVm *vm, const char *selector)
{
  StValue symbol = st_symbol_new (vm, selector, -1);

  for (guint i = 1; i < vm->n_classes; i++) {
    if (st_class_find_method (vm, vm->classes[i], symbol))
      return TRUE;
  }
  return FALSE;
}

/* The kernel method that a new one would replace or override. */
static StMethod *
find_displaced (StVm *vm, StClass *klass, StValue selector)
{
  for (; klass && klass->is_kernel; klass = klass->superclass) {
    StMethod *method = st_class_find_method (vm, klass, selector);
    if (method && method->is_kernel)
      return method;
    if (method && method->shadowed)
      return method->shadowed;
  }
  return NULL;
}

StMethod *
st_class_compile (StVm *vm, StClass *klass, const char *source, const char *protocol,
                  StDefineFlags flags, GError **error)
{
  StMethod *method =
      st_method_compile (vm, klass, source, protocol, &(StCompileOptions){ 0 }, error);
  if (!method)
    return NULL;

  StMethod *old = st_class_find_method (vm, klass, method->selector);
  method->shadowed = find_displaced (vm, klass, method->selector);
  if (klass->is_removed) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "%s has been removed", klass->name);
    return NULL;
  }
  if (method->shadowed && !(flags & ST_DEFINE_STORED) && (!old || old->is_kernel)) {
    g_set_error (
        error, ST_ERROR, ST_ERROR_DEFINITION,
        "%s>>%s would replace the kernel's %s>>%s; use that one, or choose another selector",
        klass->name, method->name, method->shadowed->klass->name, method->name);
    return NULL;
  }
  st_log_method (vm, klass, method->selector, old);
  st_class_put_method (vm, klass, method->selector, method);
  return method;
}

gboolean
st_class_remove_method (StVm *vm, StClass *klass, const char *selector, GError **error)
{
  StMethod *method = st_class_method (vm, klass, selector);

  if (!method || method->is_kernel) {
    g_set_error (error, ST_ERROR, ST_ERROR_DEFINITION, "%s>>%s %s", klass->name, selector,
                 !method ? "does not exist" : "belongs to the kernel and cannot be removed");
    return FALSE;
  }
  st_log_method (vm, klass, method->selector, method);
  st_class_put_method (vm, klass, method->selector,
                       method->shadowed && method->shadowed->klass == klass ? method->shadowed
                                                                            : NULL);
  return TRUE;
}
