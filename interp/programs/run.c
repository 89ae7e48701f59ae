/* st-run: evaluates Smalltalk in the bare language, with no world around it.
 *
 *   st-run [--load PATH]... CODE
 *
 * It is for working on the VM and the kernel, and the smallest example of embedding them. */
#include "st.h"

#include <stdio.h>

extern const guint8 st_kernel[];

static void
write_transcript (const char *text, gsize length, gpointer data)
{
  (void) fwrite (text, 1, length, stdout);
}

static void
print_failure (StProcess *process)
{
  const StFailure *failure = st_process_get_failure (process);
  g_autoptr (GArray) frames = st_process_get_frames (process, 30);

  g_printerr ("%s: %s\n", failure->class_name, failure->message);
  for (guint i = 0; i < frames->len; i++) {
    const StFrame *frame = &g_array_index (frames, StFrame, i);
    g_printerr ("  %s%s>>%s, line %u: %s\n", frame->is_block ? "[] in " : "", frame->class_name,
                frame->selector, frame->line, g_strstrip (frame->source_line));
  }
}

/* Runs every process until none can go on. Answers the result of this one, or ST_NONE. */
static StValue
run (StVm *vm, StProcess *process)
{
  g_autoptr (StProcess) main_process = process;

  while (st_vm_next_ready (vm) || st_vm_next_wakeup (vm) >= 0) {
    if (!st_vm_next_ready (vm)) {
      g_usleep ((gulong) MAX (st_vm_next_wakeup (vm) - g_get_monotonic_time (), 0));
      continue;
    }
    g_autoptr (StProcess) next = st_process_ref (st_vm_next_ready (vm));
    if (st_process_run (next, 0) == ST_PROCESS_FAILED)
      print_failure (next);
    st_write_log_clear (vm);
  }
  if (st_process_get_state (main_process) == ST_PROCESS_SUSPENDED)
    g_printerr ("The process waits for something that will never happen.\n");
  return st_process_get_state (main_process) == ST_PROCESS_FINISHED
             ? st_process_get_result (main_process)
             : ST_NONE;
}

static gboolean
read_sources (const char *path, GArray *sources, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  StSource source = { 0 };

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    if ((g_str_has_suffix (name, ".st") || g_file_test (child, G_FILE_TEST_IS_DIR))
        && !read_sources (child, sources, error))
      return FALSE;
  }
  if (dir)
    return TRUE;
  if (!g_file_get_contents (path, (char **) &source.text, &source.length, error))
    return FALSE;
  source.name = g_strdup (path);
  g_array_append_val (sources, source);
  return TRUE;
}

static gboolean
load (StVm *vm, char **paths, GError **error)
{
  g_autoptr (GArray) sources = st_sources_new ();

  for (; paths && *paths; paths++) {
    if (!read_sources (*paths, sources, error))
      return FALSE;
  }

  g_autoptr (StLoadReport) report =
      st_vm_load (vm, (StSource *) sources->data, sources->len, ST_LOAD_DEFAULT, error);
  if (!report)
    return FALSE;
  for (guint i = 0; i < report->warnings->len; i++)
    g_printerr ("%s\n", (char *) report->warnings->pdata[i]);
  for (guint i = 0; i < report->to_initialize->len; i++)
    run (vm, st_process_new_send (vm, st_class_value (report->to_initialize->pdata[i]),
                                  "initialize", NULL, 0));
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { "load", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, "A Tonel file or folder", "PATH" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("CODE");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 2) {
    g_printerr ("Usage: st-run [--load PATH]... CODE\n");
    return 2;
  }

  g_autoptr (StVm) vm = st_vm_new (&(StVmOptions){ st_kernel, .transcript = write_transcript });
  StProcess *process =
      load (vm, paths, &error) ? st_process_new_evaluation (vm, argv[1], NULL, &error) : NULL;
  if (!process) {
    g_printerr ("%s\n", error->message);
    return 1;
  }

  StValue result = run (vm, process);
  if (result != ST_NONE)
    result = run (vm, st_process_new_send (vm, result, "printString", NULL, 0));
  g_autofree char *text = st_string_dup (result);
  return !text || puts (text) == EOF;
}
