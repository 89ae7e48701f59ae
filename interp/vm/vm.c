#include "vm/vm.h"

#include "primitives/primitives.h"

#define DEFAULT_HEAP_LIMIT ((gsize) 1 << 30)

static const StPrimitive *const kernel_primitives[] = {
  st_arithmetic_primitives,    st_character_primitives, st_class_primitives,
  st_control_primitives,       st_encoding_primitives,  st_float_primitives,
  st_integer_primitives,       st_json_primitives,      st_money_primitives,
  st_object_primitives,        st_process_primitives,   st_random_primitives,
  st_regex_primitives,         st_sequence_primitives,  st_string_primitives,
  st_string_search_primitives, st_system_primitives,    st_table_primitives,
  st_time_primitives,          st_reads_primitives,
};

static guint
hash_symbol (gconstpointer string)
{
  return st_string_hash ((StValue) string);
}

static gboolean
equal_symbols (gconstpointer a, gconstpointer b)
{
  return st_string_equal ((StValue) a, (StValue) b);
}

void
st_vm_add_primitives (StVm *vm, const StPrimitive *table)
{
  for (; table->name; table++)
    g_hash_table_insert (vm->primitives, (char *) table->name, (gpointer) table);
}

static void
intern_selectors (StVm *vm)
{
#define X(id, name) vm->selectors[ST_SELECTOR_##id] = st_symbol_new (vm, name, -1);
  ST_KNOWN_SELECTORS (X)
#undef X
  for (guint op = 0; op < ST_N_OPS; op++) {
    if (st_op_info[op].selector)
      vm->op_selectors[op] = st_symbol_new (vm, st_op_info[op].selector, -1);
  }
}

StVm *
st_vm_new (const StVmOptions *options)
{
  StVm *vm = g_new0 (StVm, 1);

  vm->options = *options;
  st_heap_init (&vm->heap, options->heap_limit != 0 ? options->heap_limit : DEFAULT_HEAP_LIMIT,
                options->stress || g_strcmp0 (g_getenv ("ST_GC_STRESS"), "1") == 0);
  st_write_log_init (&vm->log);
  vm->roots.next = vm->roots.previous = &vm->roots;
  /* An exception can be saved with the tokens of its frames, so tokens must not repeat in a later
   * run. */
  vm->last_token = g_get_real_time () << 7;

  vm->classes = g_new0 (StClass *, ST_MAX_CLASSES);
  vm->n_classes = ST_N_KNOWN_CLASSES;
  vm->kernel_globals = g_hash_table_new (g_str_hash, g_str_equal);
  vm->world_globals = g_hash_table_new (g_str_hash, g_str_equal);
  vm->world_classes = g_hash_table_new (g_str_hash, g_str_equal);
  vm->slot_names = g_ptr_array_new_with_free_func (g_free);
  vm->lone_blocks = g_hash_table_new (g_str_hash, g_str_equal);
  vm->symbols = g_hash_table_new (hash_symbol, equal_symbols);
  vm->primitives = g_hash_table_new (g_str_hash, g_str_equal);
  vm->id_pages = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  vm->young_ids = g_array_new (FALSE, FALSE, sizeof (guint64));
  vm->live_processes = g_hash_table_new (NULL, NULL);
  vm->ready = g_sequence_new (NULL);
  vm->sleeping = g_sequence_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kernel_primitives); i++)
    st_vm_add_primitives (vm, kernel_primitives[i]);
  intern_selectors (vm);
  st_image_load (vm);
  return vm;
}

static void
free_methods (StVm *vm, StMethod *method)
{
  while (method) {
    StMethod *next = method->next;
    st_method_free (vm, method);
    method = next;
  }
}

static void
kill_processes (StVm *vm)
{
  g_autoptr (GList) processes = g_hash_table_get_values (vm->live_processes);

  for (GList *link = processes; link; link = link->next)
    st_process_ref (link->data);
  for (GList *link = processes; link; link = link->next) {
    st_process_kill (link->data);
    st_process_unref (link->data);
  }
}

void
st_vm_free (StVm *vm)
{
  g_clear_pointer (&vm->watchdog, st_watchdog_free);
  kill_processes (vm);
  st_write_log_finish (&vm->log);
  free_methods (vm, vm->methods);
  free_methods (vm, vm->kernel_methods);
  for (guint i = 1; i < vm->n_classes; i++)
    st_class_free (vm->classes[i]);
  g_free (vm->classes);

  g_hash_table_unref (vm->kernel_globals);
  g_hash_table_unref (vm->world_globals);
  g_hash_table_unref (vm->world_classes);
  g_ptr_array_unref (vm->slot_names);
  g_hash_table_unref (vm->lone_blocks);
  g_hash_table_unref (vm->symbols);
  g_hash_table_unref (vm->primitives);
  g_hash_table_unref (vm->id_pages);
  g_array_unref (vm->young_ids);
  g_hash_table_unref (vm->live_processes);
  g_sequence_free (vm->ready);
  g_sequence_free (vm->sleeping);
  st_heap_clear (&vm->heap);
  g_free (vm);
}

gpointer
st_vm_get_data (StVm *vm)
{
  return vm->options.data;
}

StClass *
st_vm_find_exception_class (StVm *vm, const char *name)
{
  StClass *klass = st_vm_find_kernel_class (vm, name);
  return klass ? klass : st_vm_find_kernel_class (vm, "Error");
}

StValue
st_vm_raise (StVm *vm, const char *class_name, const char *format, ...)
{
  /* An error's text is for reading, and this much always fits in the heap. */
  char text[4096];
  va_list args;

  va_start (args, format);
  g_vsnprintf (text, sizeof text, format, args);
  va_end (args);

  if (vm->current)
    vm->request =
        (StRequest){ ST_REQUEST_RAISE, .klass = st_vm_find_exception_class (vm, class_name),
                     .value = st_string_new (vm, text, -1) };
  return ST_NONE;
}

StValue
st_vm_park (StVm *vm)
{
  st_process_set_state (vm->current, ST_PROCESS_PARKED);
  vm->request.kind = ST_REQUEST_SWITCH;
  return ST_NONE;
}
