/* Reaches, for the tests, what only the window asks of the application layer.
 *
 *   drive models|test PROVIDER ADDRESS MODEL [KEY FOR THIS RUN]
 *   drive context REPLY-TO X Y WIDTH HEIGHT     The first message, in the world $LOAM_WORLD.
 *   drive ask REPLY-TO TEXT...                  All at once; a line for each progress and outcome.
 */
#include "agent/context.h"
#include "base/json.h"
#include "loam-profiles.h"
#include "runtime/runtime.h"

#include <locale.h>

static int pending;

static void
print_result (const char *text, const GError *error)
{
  g_print ("%s%s\n", error ? "error: " : "", error ? error->message : text);
  pending--;
}

static void
on_models (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) models = loam_profile_list_models_finish (result, &error);
  g_autofree char *text = models ? g_strjoinv (" ", models) : NULL;

  print_result (text, error);
}

static void
on_tested (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = loam_profile_test_finish (result, &error);

  print_result (text, error);
}

static void
wait_for_all (void)
{
  while (pending > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
ask_server (char **words)
{
  g_autoptr (LoamProfile) profile = loam_profile_new ("Unsaved", words[1]);

  profile->base_url = g_strdup (words[2]);
  profile->model = g_strdup (words[3]);
  if (words[4])
    g_assert_true (loam_key_use_for_this_run (profile, words[4], NULL));
  pending++;
  if (g_str_equal (words[0], "models"))
    loam_profile_list_models_async (profile, NULL, on_models, NULL);
  else
    loam_profile_test_async (profile, NULL, on_tested, NULL);
  wait_for_all ();
}

static void
print_context (LoamWorld *world, char **words)
{
  g_autoptr (LoamRequest) request = loam_request_new ("Help");
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamMessage) message = NULL;
  gint64 start = g_get_monotonic_time ();

  request->reply_to = g_ascii_strtoll (words[1], NULL, 10);
  request->view_x = g_ascii_strtod (words[2], NULL);
  request->view_y = g_ascii_strtod (words[3], NULL);
  request->view_width = g_ascii_strtod (words[4], NULL);
  request->view_height = g_ascii_strtod (words[5], NULL);
  message = loam_context_build (world, request, &error);
  g_printerr ("%.1f ms\n", (g_get_monotonic_time () - start) / 1000.0);
  print_result (message ? message->text->str : NULL, error);
}

static void
on_progress (LoamProgress *progress, gpointer data)
{
  static const char *const kinds[] = { "step", "text", "thinking", "code", "discard", "result" };
  g_autoptr (GString) line = g_string_new (NULL);

  loam_json_append (line, "{%s:%s}", kinds[progress->kind], progress->text);
  g_print ("%s\n", line->str);
}

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  g_autofree char *json = loam_outcome_to_json (outcome);

  print_result (json, NULL);
}

/* A request whose text is "cancel" is cancelled while it waits for its turn. */
static void
ask_all (LoamAgent *agent, char **words)
{
  for (char **text = words + 2; *text; text++) {
    g_autoptr (LoamRequest) request = loam_request_new (*text);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();

    request->reply_to = g_ascii_strtoll (words[1], NULL, 10);
    pending++;
    loam_agent_ask (agent, request, cancellable, on_progress, on_outcome, NULL);
    if (g_str_equal (*text, "cancel"))
      g_cancellable_cancel (cancellable);
  }
  wait_for_all ();
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  LoamRuntime *runtime;

  setlocale (LC_ALL, "");
  if (g_str_equal (argv[1], "models") || g_str_equal (argv[1], "test")) {
    ask_server (argv + 1);
    return 0;
  }
  runtime = loam_runtime_open (g_getenv ("LOAM_WORLD"), LOAM_WORLD_DEFAULT, &error);
  g_assert_no_error (error);
  if (g_str_equal (argv[1], "context"))
    print_context (runtime->world, argv + 1);
  else
    ask_all (runtime->agent, argv + 1);
  loam_runtime_free (runtime);
  return 0;
}
