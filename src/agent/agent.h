/* The agent: turns a request into model calls, and the model's tool calls into turns of a world.
 *
 * It lives on the world's thread and uses its thread-default main context. Nothing here blocks, and
 * no callback runs before the call that started it has returned. Making an agent touches no file,
 * bus or network, so a command that never asks pays nothing for it. */
#pragma once

#include "loam-request.h"

#include <gio/gio.h>

typedef struct LoamAgent LoamAgent;
typedef struct LoamWorld LoamWorld;

/* The world must outlive the agent. Freeing cancels the requests that have not ended, and runs the
 * main context until their callbacks have been called. */
LoamAgent *loam_agent_new (LoamWorld *world);
void loam_agent_free (LoamAgent *agent);

/* The values are borrowed; take a reference to keep one. */
typedef void (*LoamProgressFunc) (LoamProgress *progress, gpointer data);
typedef void (*LoamOutcomeFunc) (LoamOutcome *outcome, gpointer data);

/* Runs a request as an action of its own, after those that were asked before it. "done" is called
 * exactly once, whatever happens. "progress" and the cancellable may be NULL; the cancellable may
 * be cancelled from any thread. */
void loam_agent_ask (LoamAgent *agent, LoamRequest *request, GCancellable *cancellable,
                     LoamProgressFunc progress, LoamOutcomeFunc done, gpointer data);

/* What a request would send first, as JSON: {system, tools, message}. Sends and changes nothing. */
char *loam_agent_preview (LoamAgent *agent, LoamRequest *request, GError **error);

/* The text of a tool that failed begins with "ERROR:", for the model to see. */
typedef void (*LoamToolFunc) (const char *text, gboolean failed, gpointer data);

/* Runs one of the model's tools, as an action of its own, and hands over what the model would get
 * back. That goes for an unknown tool and for malformed arguments too.
 *
 * For another program's model, "client" is the actor; else it is NULL. Loam does not see what the
 * user told that model, so it can only propose a new value for a fact. */
void loam_agent_run_tool (LoamAgent *agent, const char *client, const char *name,
                          const char *arguments_json, GCancellable *cancellable, LoamToolFunc done,
                          gpointer data);

/* The texts of this world's last requests, newest first and each once. The array owns them. */
GPtrArray *loam_agent_recent_requests (LoamAgent *agent, guint most);

/* What a request sent and received, as text whose first line is its model calls and tokens. */
char *loam_agent_get_transcript (LoamAgent *agent, gint64 action, GError **error);
