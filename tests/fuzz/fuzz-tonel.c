/* Reads the input as Tonel, and loads what reads: all or nothing, then again over live instances,
 * keeping what it can, and then rolls everything back. */
#include "compiler/tonel.h"
#include "fuzz-vm.h"
#include "fuzz.h"

static void
load (StVm *vm, const StSource *source, StLoadFlags flags)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (StLoadReport) report = st_vm_load (vm, source, 1, flags, &error);

  if (!report) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  for (guint i = 0; i < report->to_initialize->len; i++) {
    StValue klass = st_class_value (g_ptr_array_index (report->to_initialize, i));
    st_process_unref (st_process_new_send (vm, klass, "initialize", NULL, 0));
  }
  for (guint i = 0; i < report->classes->len; i++) {
    StValue instance = st_object_new (vm, g_ptr_array_index (report->classes, i), 0);
    if (instance != ST_NONE)
      st_process_unref (st_process_new_send (vm, instance, "printString", NULL, 0));
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const StSource source = { "fuzz.st", (const char *) data, size };
  g_autoptr (GError) error = NULL;
  g_autoptr (StTonel) tonel = st_tonel_read (source.text, size, &error);

  if (!tonel) {
    g_assert_true (g_str_has_prefix (error->message, "line "));
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }

  g_autoptr (StVm) vm = fuzz_vm_new ();
  g_autoptr (StRoot) old =
      st_root_new (vm, st_object_new (vm, st_vm_find_class (vm, "Existing"), 0));
  gsize mark = st_write_log_mark (vm);

  load (vm, &source, ST_LOAD_DEFAULT);
  load (vm, &source, ST_LOAD_KEEP_GOING | ST_LOAD_RELAXED);
  fuzz_vm_run (vm);
  st_write_log_roll_back (vm, mark);
  st_vm_collect (vm);
  g_assert_cmpuint (st_class_n_slots (st_class_of (vm, st_root_get (old))), ==, 1);
  return 0;
}
