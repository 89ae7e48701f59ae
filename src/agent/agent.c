#include "agent/agent.h"

#include "agent/context.h"
#include "agent/lingering.h"
#include "agent/loop.h"
#include "agent/request-log.h"
#include "agent/tools.h"
#include "base/text.h"
#include "view/views.h"

#define MAX_REMEMBERED 100

struct LoamAgent {
  LoamWorld *world;
  LoamLingering *lingering;
  GHashTable *shown; /* As a bench's, for all uses of tools from outside a request. */
  GQueue errands;    /* Only the first can have started. */
};

/* A request, or one use of a tool. */
typedef struct {
  LoamAgent *agent;
  gpointer data;
  gboolean has_started;
  GSource *wake; /* Fires when it is this errand's turn, or it is cancelled before that. */

  /* Its own, so that the agent can cancel it too. It follows the caller's. */
  GCancellable *cancellable;
  GCancellable *callers;
  gulong link;

  LoamRequest *request;
  LoamProgressFunc progress;
  LoamOutcomeFunc done;

  char *client;
  char *tool;
  char *arguments;
  LoamBench *bench;
  LoamToolFunc answered;
} Errand;

LoamAgent *
loam_agent_new (LoamWorld *world)
{
  LoamAgent *agent = g_new0 (LoamAgent, 1);

  agent->world = world;
  agent->lingering = loam_lingering_new (world);
  agent->shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return agent;
}

void
loam_agent_free (LoamAgent *agent)
{
  while (agent->errands.head) {
    for (const GList *each = agent->errands.head; each; each = each->next)
      g_cancellable_cancel (((Errand *) each->data)->cancellable);
    g_main_context_iteration (loam_world_get_context (agent->world), TRUE);
  }
  loam_lingering_free (agent->lingering);
  g_hash_table_unref (agent->shown);
  g_free (agent);
}

static void
wake_first (LoamAgent *agent)
{
  const Errand *first = g_queue_peek_head (&agent->errands);

  if (first && !first->has_started)
    g_source_set_ready_time (first->wake, 0);
}

/* The caller's callback comes last, so it may free the agent. */
static void
end_errand (Errand *errand)
{
  g_queue_remove (&errand->agent->errands, errand);
  wake_first (errand->agent);
  g_source_unref (errand->wake);
  if (errand->callers)
    g_cancellable_disconnect (errand->callers, errand->link);
  g_clear_object (&errand->callers);
  g_object_unref (errand->cancellable);
  g_clear_pointer (&errand->request, loam_request_unref);
  g_clear_pointer (&errand->bench, loam_bench_retire);
  g_free (errand->client);
  g_free (errand->tool);
  g_free (errand->arguments);
}

static void
on_progress (LoamProgress *progress, gpointer data)
{
  Errand *errand = data;

  if (errand->progress)
    errand->progress (progress, errand->data);
}

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  g_autofree Errand *errand = data;

  end_errand (errand);
  errand->done (outcome, errand->data);
}

static void
on_tool_done (const char *text, gboolean failed, gpointer data)
{
  g_autofree Errand *errand = data;

  loam_views_set_request (loam_views_from_world (errand->agent->world), NULL, NULL);
  end_errand (errand);
  errand->answered (text, failed, errand->data);
}

static char *
summarise_tool_use (const Errand *errand)
{
  g_autoptr (JsonNode) arguments = loam_json_parse (errand->arguments, -1);
  GString *summary = g_string_new ("Evaluate ");
  const char *code = loam_json_text (arguments, "code");

  loam_text_append_line (summary, *code != '\0' ? code : "definitions", 80);
  return g_string_free (summary, FALSE);
}

static gboolean
start_errand (GCancellable *cancellable, gpointer data)
{
  Errand *errand = data;
  LoamWorld *world = errand->agent->world;

  errand->has_started = TRUE;
  if (errand->tool) {
    g_autofree char *summary = summarise_tool_use (errand);

    errand->bench = loam_bench_new (world, errand->client ? errand->client : LOAM_ACTOR_REQUEST,
                                    summary, NULL, errand->cancellable);
    g_hash_table_unref (errand->bench->shown);
    errand->bench->shown = g_hash_table_ref (errand->agent->shown);
    if (errand->client)
      loam_views_set_request (loam_views_from_world (world), errand->bench->action, "");
    loam_tool_run (errand->bench, errand->tool, errand->arguments, on_tool_done, errand);
  } else if (g_cancellable_is_cancelled (errand->cancellable)) {
    g_autoptr (LoamOutcome) outcome = loam_outcome_new ();

    outcome->status = LOAM_REQUEST_CANCELLED;
    on_outcome (outcome, errand);
  } else {
    loam_loop_start (world, errand->request, errand->cancellable, on_progress, on_outcome, errand);
  }
  return G_SOURCE_REMOVE;
}

static void
pass_on_cancellation (GCancellable *callers, gpointer own)
{
  g_cancellable_cancel (own);
}

static Errand *
add_errand (LoamAgent *agent, GCancellable *cancellable, gpointer data)
{
  Errand *errand = g_new0 (Errand, 1);

  errand->agent = agent;
  errand->data = data;
  errand->cancellable = g_cancellable_new ();
  if (cancellable) {
    errand->callers = g_object_ref (cancellable);
    errand->link = g_cancellable_connect (cancellable, G_CALLBACK (pass_on_cancellation),
                                          errand->cancellable, NULL);
  }
  errand->wake = g_cancellable_source_new (errand->cancellable);
  g_source_set_callback (errand->wake, G_SOURCE_FUNC (start_errand), errand, NULL);
  g_source_attach (errand->wake, loam_world_get_context (agent->world));
  g_queue_push_tail (&agent->errands, errand);
  wake_first (agent);
  return errand;
}

void
loam_agent_ask (LoamAgent *agent, LoamRequest *request, GCancellable *cancellable,
                LoamProgressFunc progress, LoamOutcomeFunc done, gpointer data)
{
  Errand *errand = add_errand (agent, cancellable, data);

  errand->request = loam_request_ref (request);
  errand->progress = progress;
  errand->done = done;
}

void
loam_agent_run_tool (LoamAgent *agent, const char *client, const char *name,
                     const char *arguments_json, GCancellable *cancellable, LoamToolFunc done,
                     gpointer data)
{
  Errand *errand = add_errand (agent, cancellable, data);

  errand->client = g_strdup (client);
  errand->tool = g_strdup (name);
  errand->arguments = g_strdup (arguments_json);
  errand->answered = done;
}

char *
loam_agent_preview (LoamAgent *agent, LoamRequest *request, GError **error)
{
  g_autoptr (LoamMessage) message = loam_context_build (agent->world, request, error);
  GString *out;

  if (!message)
    return NULL;
  out = g_string_new (NULL);
  loam_json_append (out, "{'system':%s,'tools':[", loam_system_prompt ());
  for (const LoamToolSpec *tool = loam_tool_specs (); tool->name; tool++)
    loam_json_append (out, "%,{'name':%s,'description':%s,'input_schema':%r}", tool->name,
                      tool->description, tool->schema);
  loam_json_append (out, "],'message':%s}", message->text->str);
  return g_string_free (out, FALSE);
}

GPtrArray *
loam_agent_recent_requests (LoamAgent *agent, guint most)
{
  g_autoptr (GArray) logged =
      loam_request_log_list (loam_world_get_store (agent->world), MAX_REMEMBERED);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < logged->len && texts->len < most; i++) {
    const char *text = g_array_index (logged, LoamLoggedRequest, i).text;

    if (!g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
      g_ptr_array_add (texts, g_strdup (text));
  }
  return texts;
}

char *
loam_agent_get_transcript (LoamAgent *agent, gint64 action, GError **error)
{
  return loam_request_log_get_transcript (loam_world_get_store (agent->world), action, error);
}
