#include "fuzz-vm.h"

#define HEAP_LIMIT ((gsize) 32 << 20)
#define MAX_TURNS 4
#define TURN_MICROSECONDS 5000

extern const guint8 st_kernel[];

static void
discard (const char *text, gsize length, gpointer data)
{
}

StVm *
fuzz_vm_new (void)
{
  static const char *const slots[] = { "slot", NULL };
  static const char *const variables[] = { "Shared", NULL };
  const StClassDefinition existing = {
    .name = "Existing", .superclass = "Object", .slots = slots, .class_variables = variables
  };
  const StVmOptions options = {
    .kernel = st_kernel,
    .heap_limit = HEAP_LIMIT,
    .transcript = discard,
  };
  StVm *vm = st_vm_new (&options);
  g_assert_nonnull (st_class_define (vm, &existing, ST_DEFINE_DEFAULT, NULL));
  return vm;
}

void
fuzz_vm_run (StVm *vm)
{
  for (guint turn = 0; turn < MAX_TURNS; turn++) {
    StProcess *next = st_vm_next_ready (vm);
    if (!next)
      return;

    g_autoptr (StProcess) process = st_process_ref (next);
    if (st_process_run (process, TURN_MICROSECONDS) == ST_PROCESS_FAILED) {
      g_assert_true (g_utf8_validate (st_process_get_failure (process)->message, -1, NULL));
      g_array_unref (st_process_get_frames (process, 8));
    }
  }
}
