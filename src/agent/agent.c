#include "agent/agent.h"

#include "agent/context.h"
#include "agent/lingering.h"
#include "agent/loop.h"
#include "agent/request-log.h"
#include "agent/tools.h"
#include "base/sources.h"
#include "base/text.h"
#include "view/views.h"
#include "world/narration.h"

#define MAX_REMEMBERED 100

struct LoamAgent {
  LoamWorld *world;
  LoamLingering *lingering;
  GHashTable *shown; /* As a tool state's, for all uses of tools from outside a request. */
  GQueue queue;      /* Only the first can have started. */
};

/* A request, or one use of a tool. */
typedef struct {
  LoamAgent *agent;
  gpointer data;
  gboolean has_started;
  GSource *wake; /* Fires when this is first in the queue, or is cancelled before that. */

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
  LoamToolState *state;
  LoamToolFunc answered;
} QueuedWork;

LoamAgent *
loam_agent_new (LoamWorld *world)
{
  LoamAgent *agent = g_new0 (LoamAgent, 1);

  agent->world = world;
  agent->lingering = loam_lingering_new (world);
  agent->shown = loam_text_table_new ();
  return agent;
}

void
loam_agent_free (LoamAgent *agent)
{
  while (agent->queue.head) {
    for (const GList *each = agent->queue.head; each; each = each->next)
      g_cancellable_cancel (((QueuedWork *) each->data)->cancellable);
    g_main_context_iteration (loam_world_get_context (agent->world), TRUE);
  }
  loam_lingering_free (agent->lingering);
  g_hash_table_unref (agent->shown);
  g_free (agent);
}

static void
wake_first (LoamAgent *agent)
{
  const QueuedWork *first = g_queue_peek_head (&agent->queue);

  if (first && !first->has_started)
    g_source_set_ready_time (first->wake, 0);
}

/* The caller's callback comes last, so it may free the agent. */
static void
end_work (QueuedWork *work)
{
  g_queue_remove (&work->agent->queue, work);
  wake_first (work->agent);
  g_source_unref (work->wake);
  if (work->callers)
    g_cancellable_disconnect (work->callers, work->link);
  g_clear_object (&work->callers);
  g_object_unref (work->cancellable);
  g_clear_pointer (&work->request, loam_request_unref);
  g_clear_pointer (&work->state, loam_tool_state_retire);
  g_free (work->client);
  g_free (work->tool);
  g_free (work->arguments);
}

static void
on_progress (LoamProgress *progress, gpointer data)
{
  QueuedWork *work = data;

  if (work->progress)
    work->progress (progress, work->data);
}

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  g_autofree QueuedWork *work = data;

  end_work (work);
  work->done (outcome, work->data);
}

static void
on_tool_done (const char *text, gboolean failed, gpointer data)
{
  g_autofree QueuedWork *work = data;

  loam_views_set_request (loam_views_from_world (work->agent->world), NULL, NULL);
  end_work (work);
  work->answered (text, failed, work->data);
}

static void
narrate_tool_use (const QueuedWork *work)
{
  g_autoptr (JsonNode) arguments = loam_json_parse (work->arguments, -1);

  loam_narrate_code (work->state->action, "Ran code", loam_json_text (arguments, "code"));
}

static gboolean
start_work (GCancellable *cancellable, gpointer data)
{
  QueuedWork *work = data;
  LoamWorld *world = work->agent->world;

  work->has_started = TRUE;
  if (work->tool) {
    work->state = loam_tool_state_new (world, work->client ? work->client : LOAM_ACTOR_REQUEST, "",
                                       NULL, work->cancellable);
    narrate_tool_use (work);
    g_hash_table_unref (work->state->shown);
    work->state->shown = g_hash_table_ref (work->agent->shown);
    if (work->client)
      loam_views_set_request (loam_views_from_world (world), work->state->action, "");
    loam_tool_run (work->state, work->tool, work->arguments, on_tool_done, work);
  } else if (g_cancellable_is_cancelled (work->cancellable)) {
    g_autoptr (LoamOutcome) outcome = loam_outcome_new ();

    outcome->status = LOAM_REQUEST_CANCELLED;
    on_outcome (outcome, work);
  } else {
    loam_loop_start (world, work->request, work->cancellable, on_progress, on_outcome, work);
  }
  return G_SOURCE_REMOVE;
}

static void
pass_on_cancellation (GCancellable *callers, gpointer own)
{
  g_cancellable_cancel (own);
}

static QueuedWork *
add_work (LoamAgent *agent, GCancellable *cancellable, gpointer data)
{
  QueuedWork *work = g_new0 (QueuedWork, 1);

  work->agent = agent;
  work->data = data;
  work->cancellable = g_cancellable_new ();
  if (cancellable) {
    work->callers = g_object_ref (cancellable);
    work->link = g_cancellable_connect (cancellable, G_CALLBACK (pass_on_cancellation),
                                        work->cancellable, NULL);
  }
  work->wake =
      loam_start_source (g_cancellable_source_new (work->cancellable), G_SOURCE_FUNC (start_work),
                         work, loam_world_get_context (agent->world));
  g_queue_push_tail (&agent->queue, work);
  wake_first (agent);
  return work;
}

void
loam_agent_ask (LoamAgent *agent, LoamRequest *request, GCancellable *cancellable,
                LoamProgressFunc progress, LoamOutcomeFunc done, gpointer data)
{
  QueuedWork *work = add_work (agent, cancellable, data);

  work->request = loam_request_ref (request);
  work->progress = progress;
  work->done = done;
}

void
loam_agent_run_tool (LoamAgent *agent, const char *client, const char *name,
                     const char *arguments_json, GCancellable *cancellable, LoamToolFunc done,
                     gpointer data)
{
  QueuedWork *work = add_work (agent, cancellable, data);

  work->client = g_strdup (client);
  work->tool = g_strdup (name);
  work->arguments = g_strdup (arguments_json);
  work->answered = done;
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
