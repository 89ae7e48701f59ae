/* Compiles the input as a method and as statements, and briefly runs what compiles. */
#include "compiler/ast.h"
#include "fuzz-vm.h"
#include "fuzz.h"

#include <string.h>

typedef StTree *(*ParseFunc) (const char *source, gsize length, StSyntaxError *error);

static gboolean
parses (ParseFunc parse, const char *source, gsize length)
{
  StSyntaxError error = { 0 };
  g_autoptr (StTree) tree = parse (source, length, &error);
  g_autofree char *message = error.message;

  if (!tree) {
    g_assert_cmpuint (error.position, <=, length);
    g_assert_true (g_utf8_validate (message, -1, NULL));
  }
  return tree != NULL;
}

static void
check_error (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
run_as_method (StVm *vm, const char *source)
{
  g_autoptr (GError) error = NULL;
  StClass *klass = st_vm_find_class (vm, "Existing");
  StMethod *method = st_class_compile (vm, klass, source, NULL, ST_DEFINE_DEFAULT, &error);

  if (!method) {
    check_error (error);
    return;
  }
  g_array_unref (st_method_references (vm, method));

  StSyntaxError ignored = { 0 };
  g_autoptr (StTree) tree = st_parse_method (source, strlen (source), &ignored);
  StValue args[ST_MAX_ARGS];
  for (guint i = 0; i < ST_MAX_ARGS; i++)
    args[i] = st_int (i);
  st_process_unref (st_process_new_send (vm, st_object_new (vm, klass, 0), tree->selector, args,
                                         tree->body->args.count));
  fuzz_vm_run (vm);
}

static void
run_as_statements (StVm *vm, const char *source)
{
  g_autoptr (GError) error = NULL;
  const StVariable given = { "Given", st_int (3) };
  const StEvaluation evaluation = { .variables = &given, .n_variables = 1 };
  g_autoptr (StProcess) process = st_process_new_evaluation (vm, source, &evaluation, &error);

  if (!process)
    check_error (error);
  else
    fuzz_vm_run (vm);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  /* Most inputs do not parse and change nothing, so they can share a VM. */
  static StVm *untouched;
  const char *text = (const char *) data;
  gsize length = strnlen (text, size);
  g_autofree char *source = g_strndup (text, length);
  gboolean is_method = parses (st_parse_method, text, length);
  gboolean is_statements = parses (st_parse_statements, text, length);
  g_autoptr (StVm) fresh = is_method || is_statements ? fuzz_vm_new () : NULL;

  if (!untouched)
    untouched = fuzz_vm_new ();
  run_as_statements (is_statements ? fresh : untouched, source);
  run_as_method (is_method ? fresh : untouched, source);
  return 0;
}
