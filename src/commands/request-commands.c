/* ask, prompt and tool. */
#include "agent/tools.h"
#include "commands/bus.h"
#include "commands/invocation.h"
#include "loam-removals.h"

#define MAX_RESULT_CHARS 100

static LoamRequest *
new_request (const LoamArguments *arguments)
{
  LoamRequest *request = loam_request_new (loam_arguments_get_input (arguments, "REQUEST"));
  g_autoptr (GArray) selection = loam_arguments_get_numbers (arguments, "--select");

  g_array_append_vals (request->selection, selection->data, selection->len);
  request->profile = g_strdup (loam_arguments_get (arguments, "--profile"));
  request->provider = g_strdup (loam_arguments_get (arguments, "--provider"));
  request->model = g_strdup (loam_arguments_get (arguments, "--model"));
  request->base_url = g_strdup (loam_arguments_get (arguments, "--base-url"));
  return request;
}

/* ---- ask ---- */

static void
on_progress (LoamProgress *progress, gpointer invocation)
{
  if (progress->kind == LOAM_PROGRESS_STEP) {
    loam_invocation_tell (invocation, "%s", progress->text);
  } else if (progress->kind == LOAM_PROGRESS_RESULT) {
    g_autofree char *first_line = g_strndup (progress->text, strcspn (progress->text, "\n"));
    g_autofree char *line = loam_text_shorten_line (first_line, MAX_RESULT_CHARS);

    loam_invocation_tell (invocation, "  %s", line);
  }
}

static void
tell_of_removals (LoamInvocation *invocation, const LoamOutcome *outcome)
{
  for (guint i = 0; i < outcome->removed->len; i++)
    loam_invocation_tell (invocation, "%s", ((LoamRemoved *) outcome->removed->pdata[i])->text);
  if (outcome->removed->len > 0 && outcome->status == LOAM_REQUEST_DONE)
    loam_invocation_tell (invocation, "“loam undo %" G_GINT64_FORMAT "” takes the request back.",
                          outcome->action);
}

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  LoamInvocation *invocation = data;

  loam_invocation_measure (invocation, outcome->cards);
  if (outcome->model_calls > 0 && outcome->usage.input > 0)
    loam_invocation_tell (
        invocation, "%u model call%s; %" G_GINT64_FORMAT " tokens in, %" G_GINT64_FORMAT " out",
        outcome->model_calls, outcome->model_calls == 1 ? "" : "s", outcome->usage.input,
        outcome->usage.output);
  if (loam_arguments_has (invocation->arguments, "--json")) {
    g_autofree char *json = loam_outcome_to_json (outcome);

    loam_invocation_print (invocation, "%s\n", json);
  } else if (*outcome->answer != '\0') {
    loam_invocation_print (invocation, "%s%s", outcome->answer,
                           g_str_has_suffix (outcome->answer, "\n") ? "" : "\n");
  }
  if (!loam_arguments_has (invocation->arguments, "--json"))
    tell_of_removals (invocation, outcome);

  if (outcome->status != LOAM_REQUEST_DONE)
    loam_invocation_tell (invocation, "loam: %s",
                          outcome->error ? outcome->error->message : "The request was cancelled.");
  if (outcome->status != LOAM_REQUEST_DONE && outcome->action != 0)
    loam_invocation_tell (
        invocation, "What it finished is kept; “loam undo %" G_GINT64_FORMAT "” takes it back.",
        outcome->action);
  loam_invocation_finish (invocation,
                          outcome->status == LOAM_REQUEST_DONE ? LOAM_EXIT_DONE : LOAM_EXIT_FAILED);
}

static void
run_ask (LoamInvocation *invocation)
{
  g_autoptr (LoamRequest) request = new_request (invocation->arguments);

  loam_agent_ask (invocation->runtime->agent, request, invocation->cancellable, on_progress,
                  on_outcome, invocation);
}

const LoamCommand loam_ask_command = {
  "ask",
  "Make one request to the model",
  (const LoamParameter[]){
      { "--json", LOAM_VALUE_NONE, NULL, "Print the outcome as JSON" },
      { "--select", LOAM_VALUE_NUMBERS, "ID,...", "The cards that the request is about",
        LOAM_PARAMETER_REPEATS },
      { "--profile", LOAM_VALUE_TEXT, "NAME", "A saved profile; else the current one",
        LOAM_PARAMETER_LOCAL },
      { "--provider", LOAM_VALUE_TEXT, "P", "anthropic, openai, compatible or ollama",
        LOAM_PARAMETER_LOCAL },
      { "--model", LOAM_VALUE_TEXT, "M", "The provider's name for the model",
        LOAM_PARAMETER_LOCAL },
      { "--base-url", LOAM_VALUE_TEXT, "URL", "The provider's address", LOAM_PARAMETER_LOCAL },
      { "REQUEST", LOAM_VALUE_INPUT, NULL, "What you want, or - for standard input" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_ask,
};

/* ---- prompt ---- */

static void
run_prompt (LoamInvocation *invocation)
{
  g_autoptr (LoamRequest) request = new_request (invocation->arguments);
  g_autoptr (GError) error = NULL;
  g_autofree char *json = loam_agent_preview (invocation->runtime->agent, request, &error);

  if (json)
    loam_invocation_print (invocation, "%s\n", g_strchomp (json));
  loam_invocation_end (invocation, error);
}

const LoamCommand loam_prompt_command = {
  "prompt",
  "Print what a request would send first, and send nothing",
  (const LoamParameter[]){
      { "--select", LOAM_VALUE_NUMBERS, "ID,...", "The cards that the request is about",
        LOAM_PARAMETER_REPEATS },
      { "REQUEST", LOAM_VALUE_INPUT, NULL, "What you want, or - for standard input" },
      { NULL },
  },
  LOAM_ACCESS_READ,
  run_prompt,
};

/* ---- tool ---- */

static void
on_tool_result (const char *text, gboolean failed, gpointer invocation)
{
  loam_invocation_print (invocation, "%s%s", text, g_str_has_suffix (text, "\n") ? "" : "\n");
  loam_invocation_finish (invocation, failed ? LOAM_EXIT_FAILED : LOAM_EXIT_DONE);
}

static void
run_tool (LoamInvocation *invocation)
{
  const char *given = loam_arguments_get (invocation->arguments, "--client");
  g_autofree char *client = given ? loam_name_client (given) : NULL;
  LoamWorld *world = invocation->runtime->world;

  if (client && !invocation->is_remote
      && (loam_world_get_flags (world) & LOAM_WORLD_READ_ONLY) == 0)
    loam_bus_yield_to_windows (loam_store_get_path (loam_world_get_store (world)),
                               invocation->cancellable);
  loam_agent_run_tool (invocation->runtime->agent, client,
                       loam_arguments_get (invocation->arguments, "NAME"),
                       loam_arguments_get_input (invocation->arguments, "JSON"),
                       invocation->cancellable, on_tool_result, invocation);
}

/* Read-only tools can run beside a window. Like the tool that writes, they create a missing
 * world. */
static LoamAccess
choose_tool_access (const LoamArguments *arguments)
{
  g_autofree char *path = loam_arguments_get_world (arguments);
  gboolean writes = loam_tool_writes (loam_arguments_get (arguments, "NAME"));

  return writes || !path || !g_file_test (path, G_FILE_TEST_EXISTS) ? LOAM_ACCESS_WRITE
                                                                    : LOAM_ACCESS_READ;
}

const LoamCommand loam_tool_command = {
  "tool",
  "Run one of the model's tools, and print what it would get",
  (const LoamParameter[]){
      { "--client", LOAM_VALUE_TEXT, "PROGRAM", "Act for that program's model, as mcp does" },
      { "NAME", LOAM_VALUE_TEXT, NULL, "evaluate_smalltalk, search_image or inspect_knowledge" },
      { "JSON", LOAM_VALUE_INPUT, NULL, "Its arguments, or - for standard input" },
      { NULL },
  },
  LOAM_ACCESS_WRITE,
  run_tool,
  choose_tool_access,
};
