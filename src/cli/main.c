#include "cli/notifier.h"
#include "commands/bus.h"
#include "commands/invocation.h"
#include "commands/window.h"
#include "config.h"
#include "loam-sandbox.h"
#include "loam-session.h"
#include "loam-window-options.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>

/* For --wait, which may last as long as a window is open. */
#define WAIT_RETRY (5 * G_TIME_SPAN_SECOND)

typedef struct {
  gboolean finished;
  LoamExit status;
} Result;

/* ---- The terminal ---- */

static void
write_to_terminal (LoamStream stream, const char *text, gsize length, gpointer data)
{
  if (stream == LOAM_STREAM_ERR)
    fflush (stdout);
  fwrite (text, 1, length, stream == LOAM_STREAM_OUT ? stdout : stderr);
}

static void
on_finished (LoamExit status, gpointer data)
{
  *(Result *) data = (Result){ TRUE, status };
}

static const LoamTerminal terminal = { write_to_terminal, on_finished };

G_GNUC_PRINTF (2, 3)
static LoamExit
refuse (LoamExit status, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  fputs ("loam: ", stderr);
  vfprintf (stderr, format, args);
  fputc ('\n', stderr);
  va_end (args);
  return status;
}

/* ---- Ctrl+C ---- */

static volatile sig_atomic_t interrupted;
static LoamWorld *interruptible;
static GMainContext *waiting_context;

/* A GLib signal source would run only after the Smalltalk that it should stop had ended. Both calls
 * are safe in a handler: they just set a flag or write to a descriptor. */
static void
on_interrupt (int number)
{
  interrupted = TRUE;
  loam_world_interrupt (interruptible);
  g_main_context_wakeup (waiting_context);
}

/* Until it is called with NULL. A second signal ends the process. */
static void
catch_interrupts (LoamWorld *world)
{
  struct sigaction action = { .sa_handler = SIG_DFL, .sa_flags = SA_RESETHAND | SA_RESTART };

  if (world) {
    interruptible = world;
    waiting_context = loam_world_get_context (world);
    action.sa_handler = on_interrupt;
  }
  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
}

/* ---- Running a command here ---- */

static void
wait_for_command (LoamInvocation *invocation, const Result *result)
{
  while (!result->finished) {
    if (interrupted)
      g_cancellable_cancel (invocation->cancellable);
    if (result->finished || g_main_context_iteration (NULL, FALSE))
      continue;
    /* A signal may have come since the test above, and that iteration has used up its wake-up. */
    if (interrupted && !g_cancellable_is_cancelled (invocation->cancellable))
      continue;
    /* Nothing outside the world can signal a semaphore, so this job would wait for ever. */
    if (invocation->job && !loam_world_is_busy (invocation->runtime->world))
      loam_job_abandon (invocation->job);
    fflush (stdout);
    g_main_context_iteration (NULL, TRUE);
  }
}

static gboolean
on_out_of_patience (gpointer data)
{
  *(gboolean *) data = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
wait_for_forks (LoamInvocation *invocation)
{
  LoamWorld *world = invocation->runtime->world;
  gint64 timeout = loam_arguments_get_microseconds (invocation->arguments, "--timeout") / 1000;
  gint64 patience = (gint64) LOAM_PATIENCE_SECONDS * 1000;
  gboolean expired = FALSE;
  guint timer = g_timeout_add (timeout > 0 ? MIN (timeout, patience) : patience, on_out_of_patience,
                               &expired);

  while (loam_world_is_busy (world) && !expired && !interrupted
         && !g_cancellable_is_cancelled (invocation->cancellable)) {
    fflush (stdout);
    g_main_context_iteration (NULL, TRUE);
  }
  g_source_remove (timer);
  if (loam_world_is_busy (world) && expired)
    loam_invocation_tell (invocation,
                          "warning: processes that were still running have been ended.");
}

static void
allow_hosts (const LoamArguments *arguments, LoamBroker *broker)
{
  const GPtrArray *hosts = g_hash_table_lookup (arguments->values, "--allow-host");

  for (guint i = 0; hosts && i < hosts->len; i++)
    loam_broker_allow_host (broker, hosts->pdata[i]);
}

typedef struct {
  LoamInvocation *invocation;
  char **reopen;
} Following;

/* “loam run” is meant to last, so it starts again with a later version of its world. */
static void
on_file_news (const LoamFileNews *news, gpointer data)
{
  Following *following = data;
  LoamInvocation *invocation = following->invocation;

  loam_invocation_tell (invocation, "%s%s",
                        news->event == LOAM_FILE_MOVED ? "" : "warning: ", news->text);
  if (loam_arguments_get_access (invocation->arguments) != LOAM_ACCESS_RUN
      || invocation->arguments->command != &loam_run_command
      || g_cancellable_is_cancelled (invocation->cancellable))
    return;
  if (news->event == LOAM_FILE_SUPERSEDED) {
    *following->reopen = g_strdup (news->path);
    g_cancellable_cancel (invocation->cancellable);
  } else {
    loam_bus_yield_to_windows (news->path, invocation->cancellable);
  }
}

/* Sets *reopen to a path if the command is to be run again, with that world. */
static LoamExit
run_in (const LoamArguments *arguments, LoamRuntime *runtime, char **reopen)
{
  Result result = { 0 };
  g_autoptr (LoamInvocation) invocation =
      loam_invocation_new (arguments, runtime, &terminal, &result);
  LoamNotifier *notifier = NULL;
  Following following = { invocation, reopen };

  if (runtime) {
    g_autoptr (GPtrArray) problems =
        loam_store_take_problems (loam_world_get_store (runtime->world));

    loam_invocation_tell_all (invocation, "warning: ", problems);
    loam_views_set_headless (runtime->views, TRUE);
    allow_hosts (arguments, runtime->broker);
    catch_interrupts (runtime->world);
    loam_file_watch_set_func (runtime->file_watch, on_file_news, &following);
  }
  if (arguments->command == &loam_run_command)
    notifier = loam_notifier_new (runtime->world);
  arguments->command->run (invocation);
  wait_for_command (invocation, &result);
  if (runtime) {
    wait_for_forks (invocation);
    loam_file_watch_look (runtime->file_watch);
    loam_file_watch_set_func (runtime->file_watch, NULL, NULL);
  }
  g_clear_pointer (&notifier, loam_notifier_free);
  catch_interrupts (NULL);
  return result.status;
}

static LoamWorldFlags
world_flags (const LoamArguments *arguments, LoamAccess access)
{
  return (loam_arguments_has (arguments, "--safe") ? LOAM_WORLD_SAFE : 0)
         | (access == LOAM_ACCESS_READ ? LOAM_WORLD_READ_ONLY : 0)
         | (access == LOAM_ACCESS_RUN ? LOAM_WORLD_TIMERS : 0);
}

/* A reader refuses a file that is absent, where a writer would make it. */
static LoamAccess
choose_access (const LoamArguments *arguments)
{
  g_autofree char *path =
      arguments->command->needs_world ? loam_arguments_get_world (arguments) : NULL;

  if (path && !g_file_test (path, G_FILE_TEST_EXISTS))
    return LOAM_ACCESS_READ;
  return loam_arguments_get_access (arguments);
}

/* If the default world does not exist yet, read it as an empty one. */
static char *
choose_world (const LoamArguments *arguments, LoamAccess access)
{
  g_autofree char *path = loam_arguments_get_world (arguments);
  g_autofree char *home = loam_home_world_path ();

  if (access == LOAM_ACCESS_SCRATCH
      || (access == LOAM_ACCESS_READ && !loam_arguments_has (arguments, "--world")
          && g_strcmp0 (path, home) == 0 && !g_file_test (path, G_FILE_TEST_EXISTS)))
    return NULL;
  return g_steal_pointer (&path);
}

static LoamExit
refuse_world (const char *path, const GError *error)
{
  g_autofree char *advice = g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_DAMAGED)
                                ? loam_advise_on_damage (path)
                                : NULL;

  return refuse (LOAM_EXIT_NO_WORLD, "%s%s%s", error->message, advice ? "\n" : "",
                 advice ? advice : "");
}

/* A window's index knows nothing of this command's safe mode or clock. */
static gboolean
suits_window_index (const LoamArguments *arguments)
{
  return arguments->command == &loam_search_command && !loam_arguments_has (arguments, "--safe")
         && !g_getenv ("LOAM_NOW");
}

static LoamExit
run_with_world (const LoamArguments *arguments, LoamAccess access)
{
  g_autofree char *path = choose_world (arguments, access);
  gint64 until = g_get_monotonic_time () + LOAM_BUSY_WAIT;
  gboolean has_arrived = FALSE;

  if (path && suits_window_index (arguments)
      && loam_bus_try_search (path, arguments, &terminal, &(Result){ 0 }))
    return LOAM_EXIT_DONE;
  for (;;) {
    g_autoptr (GError) error = NULL;
    g_autoptr (LoamRuntime) runtime =
        loam_runtime_open (path, world_flags (arguments, access), &error);
    Result result = { 0 };

    if (runtime) {
      if (has_arrived)
        loam_store_hold_back (loam_world_get_store (runtime->world));
      has_arrived = TRUE;
      g_clear_pointer (&path, g_free);
      result.status = run_in (arguments, runtime, &path);
      if (!path)
        return result.status;
      continue;
    }
    if (!g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE))
      return refuse_world (path, error);
    if (loam_arguments_has (arguments, "--wait")) {
      g_usleep (WAIT_RETRY);
      continue;
    }
    if (loam_bus_pass_on (path, arguments, &terminal, &result))
      return result.status;
    if (g_get_monotonic_time () > until)
      return refuse_world (path, error);
    g_usleep (LOAM_BUSY_RETRY);
  }
}

static LoamExit
print_help (const LoamCommand *command)
{
  g_autofree char *help = loam_command_help (command);

  fputs (help, stdout);
  return LOAM_EXIT_DONE;
}

/* In a Flatpak, a file outside the sandbox would seem to be missing, and one written there would be
 * lost. */
static const char *
find_path_out_of_reach (const LoamArguments *arguments)
{
  const LoamParameter *each = arguments->command->parameters;

  for (; each && each->name; each++) {
    const GPtrArray *values = g_hash_table_lookup (arguments->values, each->name);
    gboolean is_path = each->kind == LOAM_VALUE_PATH || each->kind == LOAM_VALUE_TONEL
                       || each->kind == LOAM_VALUE_FILE;

    for (guint i = 0; is_path && values && i < values->len; i++)
      if (loam_sandbox_reach (values->pdata[i]) == LOAM_REACH_NONE)
        return values->pdata[i];
  }
  return NULL;
}

static LoamExit
run_command (const LoamCommand *command, const char *const *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamArguments) arguments = loam_arguments_parse (command, words, &error);

  if (!arguments) {
    g_autofree char *usage = loam_command_usage (command);

    return refuse (LOAM_EXIT_USAGE, "%s\n%s", error->message, usage);
  }
  if (arguments->wants_help)
    return print_help (command);

  const char *hidden = find_path_out_of_reach (arguments);

  if (hidden)
    return refuse (LOAM_EXIT_FAILED,
                   "Cannot reach %s: it is outside Loam's sandbox. Allow its folder for one "
                   "command:\n  flatpak run --filesystem=FOLDER " LOAM_APP_ID " %s ...",
                   hidden, command->name);
  if (!loam_arguments_read_input (arguments, &error))
    return refuse (LOAM_EXIT_FAILED, "%s", error->message);

  LoamAccess access = choose_access (arguments);

  /* Tests go on without what cannot be read, but a world takes all of its Tonel or none. */
  if (arguments->unread->len > 0 && access != LOAM_ACCESS_SCRATCH)
    return refuse (LOAM_EXIT_FAILED, "%s", (const char *) arguments->unread->pdata[0]);
  return access == LOAM_ACCESS_NONE ? run_in (arguments, NULL, NULL)
                                    : run_with_world (arguments, access);
}

/* ---- Without a command ---- */

static gboolean
is_world_file (const char *word)
{
  return g_str_has_suffix (word, ".loam") || g_str_has_suffix (word, ".loamcard")
         || g_file_test (word, G_FILE_TEST_IS_REGULAR);
}

static LoamExit
open_window (const char *const *words)
{
  g_autoptr (GError) error = NULL;

  for (const char *const *word = words; *word; word++) {
    const char *next = NULL;
    gboolean is_option = loam_window_options_include (*word, &next);

    if (next && word[1])
      word++;
    else if (next)
      return refuse (LOAM_EXIT_USAGE, "%s must be followed by %s.", *word, next);
    else if (loam_command_find (*word))
      return refuse (LOAM_EXIT_USAGE, "Options follow the command: loam %s %s ...", *word,
                     words[0]);
    else if (!is_option && !is_world_file (*word))
      return refuse (LOAM_EXIT_USAGE, "There is no %s “%s”. “loam --help” lists them all.",
                     **word == '-' ? "option" : "command", *word);
  }
  loam_become_window (words, &error);
  return refuse (LOAM_EXIT_FAILED, "%s", error->message);
}

static LoamExit
dispatch (const char *const *words)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };

  if (!words[0])
    return open_window (words);
  if (g_strv_contains (help_words, words[0]))
    return print_help (words[1] ? loam_command_find (words[1]) : NULL);
  if (g_str_equal (words[0], "--version")) {
    puts ("loam " LOAM_VERSION);
    return LOAM_EXIT_DONE;
  }
  if (loam_command_find (words[0]))
    return run_command (loam_command_find (words[0]), words + 1);
  return open_window (words);
}

static gboolean
set_clock (const char *text)
{
  if (!text || *text == '\0')
    return TRUE;

  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (text, zone);

  if (time)
    st_clock_set (g_date_time_to_unix (time) * G_USEC_PER_SEC);
  return time != NULL;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  /* Commands speak English, and so should the system's errors inside their messages. */
  setlocale (LC_MESSAGES, "C");
  g_set_prgname ("loam");
  /* So that a pipe too sees the Transcript while Smalltalk is still running. */
  setvbuf (stdout, NULL, _IOLBF, 0);
  /* Makes a file size limit fail the write, like a full disk, instead of killing the process. */
  signal (SIGXFSZ, SIG_IGN);

  if (!set_clock (g_getenv ("LOAM_NOW")))
    return refuse (LOAM_EXIT_USAGE, "$LOAM_NOW must be a time such as 2030-03-31T07:00:00.");

  LoamExit status = dispatch ((const char *const *) argv + MIN (argc, 1));

  if ((fflush (stdout) != 0 || ferror (stdout)) && status == LOAM_EXIT_DONE)
    return refuse (LOAM_EXIT_FAILED, "Cannot write to standard output.");
  return status;
}
