#include "commands/invocation.h"
#include "files/files.h"

/* Files under way from the thread that reads them. */
typedef struct {
  const GArray *sources;
  LoamTableOptions options;
} Work;

static gboolean
is_given (const LoamArguments *arguments, const char *name, const char *value)
{
  return g_strcmp0 (loam_arguments_get (arguments, name), value) == 0;
}

static LoamTableOptions
read_options (const LoamArguments *arguments)
{
  LoamTableOptions options = { LOAM_DATE_ORDER_UNKNOWN, 0 };

  if (loam_arguments_has (arguments, "--dates"))
    options.date_order =
        is_given (arguments, "--dates", "day-first") ? LOAM_DAY_FIRST : LOAM_MONTH_FIRST;
  if (loam_arguments_has (arguments, "--decimals"))
    options.decimal_mark = is_given (arguments, "--decimals", "comma") ? ',' : '.';
  return options;
}

static void
read_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Work *work = data;
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) loam_reading_free);

  for (guint i = 0; i < work->sources->len; i++) {
    const StSource *source = &g_array_index (work->sources, StSource, i);
    g_autofree char *name = g_path_get_basename (source->name);
    g_autoptr (GBytes) bytes = g_bytes_new (source->text, source->length);
    GError *error = NULL;
    LoamReading *reading = loam_reading_new (name, bytes, &work->options, cancellable, &error);

    if (!reading) {
      loam_reading_prefix_error (&error, source->name);
      g_task_return_error (task, error);
      return;
    }
    g_ptr_array_add (readings, reading);
  }
  g_task_return_pointer (task, g_steal_pointer (&readings), (GDestroyNotify) g_ptr_array_unref);
}

static void
tell_lines (LoamInvocation *invocation, const char *name, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i]; i++)
    if (*lines[i] != '\0')
      loam_invocation_tell (invocation, "warning: %s: %s", name, lines[i]);
}

static void
report (LoamInvocation *invocation, gint64 card, const LoamReading *reading)
{
  g_autofree char *remarks = loam_files_get_remarks (invocation->runtime->world, card);

  tell_lines (invocation, reading->name, remarks);
  loam_invocation_print (invocation, "%" G_GINT64_FORMAT "\n", card);
}

static void
replace (LoamInvocation *invocation, const LoamReading *reading, GError **error)
{
  gint64 card = loam_arguments_get_number (invocation->arguments, "--replace");
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autoptr (LoamAction) action = loam_files_replace (invocation->runtime->world, invocation->actor,
                                                      card, reading, warnings, error);

  if (!action)
    return;
  tell_lines (invocation, reading->name, warnings->str);
  report (invocation, card, reading);
}

static void
add (LoamInvocation *invocation, GPtrArray *readings, GError **error)
{
  g_autoptr (GArray) cards =
      loam_files_add (invocation->runtime->world, invocation->actor, readings, NULL, error);

  for (guint i = 0; cards && i < cards->len; i++)
    report (invocation, g_array_index (cards, gint64, i), readings->pdata[i]);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamInvocation *invocation = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings = g_task_propagate_pointer (G_TASK (result), &error);

  if (readings && loam_arguments_has (invocation->arguments, "--replace"))
    replace (invocation, readings->pdata[0], &error);
  else if (readings)
    add (invocation, readings, &error);
  loam_invocation_end (invocation, error);
}

static void
run_add (LoamInvocation *invocation)
{
  const LoamArguments *arguments = invocation->arguments;

  if (arguments->sources->len == 0
      || (loam_arguments_has (arguments, "--replace") && arguments->sources->len > 1)) {
    loam_invocation_refuse (invocation, LOAM_EXIT_USAGE, "--replace takes exactly one FILE.");
    return;
  }

  g_autoptr (GTask) task = g_task_new (NULL, invocation->cancellable, on_read, invocation);
  Work work = { arguments->sources, read_options (arguments) };

  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

const LoamCommand loam_add_command = {
  "add",
  "Put files on the canvas, and print their card ids",
  (const LoamParameter[]){
      { "--replace", LOAM_VALUE_NUMBER, "ID", "Make FILE the new version of that file card" },
      { "--dates", LOAM_VALUE_CHOICE, "day-first|month-first",
        "How to read 01/02/2026, if the file does not tell" },
      { "--decimals", LOAM_VALUE_CHOICE, "comma|point",
        "The decimal mark, if the file does not tell" },
      { "FILE", LOAM_VALUE_FILE, NULL, "A table, JSON, text, an image or a PDF; up to 200 MB",
        LOAM_PARAMETER_REPEATS },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_add,
};
