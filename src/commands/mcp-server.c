#include "commands/mcp-server.h"

#include "agent/tools.h"
#include "base/json-rpc.h"
#include "config.h"

#define META "io.modelcontextprotocol/"
#define STATELESS_VERSION "2026-07-28"
#define SERVER_INFO "{'name':'loam','title':'Loam','version':'" LOAM_VERSION "'}"
#define CAPABILITIES "'capabilities':{'tools':{}}"
/* What a stateless client is told of a result that it may keep. Only a new Loam changes these. */
#define CACHING "'ttlMs':3600000,'cacheScope':'public'"

/* Newest first. */
static const char *const handshake_versions[] = { "2025-11-25", "2025-06-18", "2025-03-26",
                                                  "2024-11-05", NULL };

#define UNSUPPORTED_VERSION (-32022)

struct LoamMcpServer {
  const LoamMcpHost *host;
  gpointer data;
  char *client; /* Its name in the handshake. */
  GQueue calls; /* Of LoamRpcRequest; the first is running. */
};

/* ---- Responding ---- */

/* These names have dots in them, so no path reaches them. */
static JsonNode *
get_meta (const LoamRpcRequest *request, const char *name)
{
  JsonNode *meta = loam_json_get (request->message, "params._meta");

  return loam_json_is_object (meta) ? json_object_get_member (json_node_get_object (meta), name)
                                    : NULL;
}

static const char *
get_stated_version (const LoamRpcRequest *request)
{
  return loam_json_string (get_meta (request, META "protocolVersion"), "");
}

/* The caller adds the result's other members, and closes it and the response. */
static GString *
begin_result (const LoamRpcRequest *request, gboolean may_be_kept)
{
  GString *out = loam_rpc_begin_response (request);

  loam_json_append (out, "'result':{");
  if (!get_stated_version (request))
    return out;
  loam_json_append (out, "'resultType':'complete','_meta':{'" META "serverInfo':" SERVER_INFO "}");
  if (may_be_kept)
    loam_json_append (out, "," CACHING);
  return out;
}

static void
append_versions (GString *out)
{
  loam_json_append (out, "['" STATELESS_VERSION "'");
  for (const char *const *version = handshake_versions; *version; version++)
    loam_json_append (out, ",%s", *version);
  g_string_append_c (out, ']');
}

static void
refuse_version (const LoamRpcRequest *request)
{
  GString *out = loam_rpc_begin_response (request);

  loam_json_append (out, "'error':{'code':%i,'message':%s,'data':{'requested':%s,'supported':",
                    (gint64) UNSUPPORTED_VERSION, "Loam does not speak this version of MCP.",
                    get_stated_version (request));
  append_versions (out);
  g_string_append (out, "}}}");
}

/* ---- Methods ---- */

static void
initialize (LoamMcpServer *server, const LoamRpcRequest *request)
{
  const char *wanted = loam_json_text (request->message, "params.protocolVersion");

  loam_set_string (&server->client, loam_json_text (request->message, "params.clientInfo.name"));
  loam_json_append (begin_result (request, FALSE),
                    "%,'protocolVersion':%s," CAPABILITIES ",'serverInfo':" SERVER_INFO
                    ",'instructions':%s}}",
                    g_strv_contains (handshake_versions, wanted) ? wanted : handshake_versions[0],
                    loam_system_prompt ());
}

static void
discover (const LoamRpcRequest *request)
{
  GString *out = begin_result (request, TRUE);

  loam_json_append (
      out, "%," CAPABILITIES ",'instructions':%s,'supportedVersions':", loam_system_prompt ());
  append_versions (out);
  g_string_append (out, "}}");
}

static void
list_tools (const LoamRpcRequest *request)
{
  GString *out = begin_result (request, TRUE);

  loam_json_append (out, "%,'tools':[");
  for (const LoamToolSpec *tool = loam_tool_specs (); tool->name; tool++) {
    gboolean writes = loam_tool_writes (tool->name);

    loam_json_append (out,
                      "%,{'name':%s,'description':%s,'inputSchema':%r,"
                      "'annotations':{'readOnlyHint':%r,'openWorldHint':%r}}",
                      tool->name, tool->description, tool->schema, writes ? "false" : "true",
                      writes ? "true" : "false");
  }
  g_string_append (out, "]}}");
}

static gboolean
is_tool (const char *name)
{
  const LoamToolSpec *tool = loam_tool_specs ();

  while (tool->name && !g_str_equal (tool->name, name))
    tool++;
  return tool->name != NULL;
}

static void
start_first_call (LoamMcpServer *server)
{
  const LoamRpcRequest *request;

  while ((request = g_queue_peek_head (&server->calls))
         && g_cancellable_is_cancelled (request->cancellable))
    loam_rpc_request_free (g_queue_pop_head (&server->calls));
  if (!request)
    return;

  JsonNode *given = loam_json_get (request->message, "params.arguments");
  g_autofree char *arguments = given ? loam_json_print (given) : g_strdup ("{}");
  const char *client = loam_json_string (get_meta (request, META "clientInfo"), "name");

  server->host->call (client ? client : server->client,
                      loam_json_text (request->message, "params.name"), arguments,
                      request->cancellable, server->data);
}

void
loam_mcp_server_answer (LoamMcpServer *server, const char *text, gboolean failed)
{
  LoamRpcRequest *request = g_queue_pop_head (&server->calls);

  if (!g_cancellable_is_cancelled (request->cancellable))
    loam_json_append (begin_result (request, FALSE),
                      "%,'content':[{'type':'text','text':%s}],'isError':%r}}", text,
                      failed ? "true" : "false");
  loam_rpc_request_free (request);
  start_first_call (server);
}

/* Answers whether it is a call, which is yet to be run. */
static gboolean
respond (LoamMcpServer *server, const LoamRpcRequest *request, const char *method)
{
  const char *version = get_stated_version (request);

  if (version && !g_str_equal (version, STATELESS_VERSION)
      && !g_strv_contains (handshake_versions, version))
    refuse_version (request);
  else if (g_str_equal (method, "initialize"))
    initialize (server, request);
  else if (g_str_equal (method, "server/discover"))
    discover (request);
  else if (g_str_equal (method, "ping"))
    g_string_append (begin_result (request, FALSE), "}}");
  else if (g_str_equal (method, "tools/list"))
    list_tools (request);
  else if (!g_str_equal (method, "tools/call"))
    loam_rpc_refuse (request, LOAM_RPC_METHOD_NOT_FOUND, "Loam offers only tools: see tools/list.");
  else if (!is_tool (loam_json_text (request->message, "params.name")))
    loam_rpc_refuse (request, LOAM_RPC_INVALID_PARAMS, "There is no such tool: see tools/list.");
  else
    return TRUE;
  return FALSE;
}

static void
on_requested (LoamRpcRequest *request, const char *method, gpointer data)
{
  LoamMcpServer *server = data;

  if (!respond (server, request, method)) {
    loam_rpc_request_free (request);
    return;
  }
  g_queue_push_tail (&server->calls, request);
  if (server->calls.length == 1)
    start_first_call (server);
}

static void
on_notified (JsonNode *message, const char *method, gpointer data)
{
  LoamMcpServer *server = data;

  for (const GList *link = server->calls.head; link; link = link->next)
    if (g_str_equal (method, "notifications/cancelled")
        && loam_rpc_request_has_id (link->data, loam_json_get (message, "params.requestId")))
      g_cancellable_cancel (((LoamRpcRequest *) link->data)->cancellable);
}

static void
send_line (const char *line, gpointer data)
{
  LoamMcpServer *server = data;

  server->host->send (line, server->data);
}

void
loam_mcp_server_receive (LoamMcpServer *server, const char *line, gsize length)
{
  static const LoamRpcHandler handler = { send_line, on_requested, on_notified };

  loam_rpc_receive (&handler, server, line, length);
}

/* ---- Life ---- */

LoamMcpServer *
loam_mcp_server_new (const LoamMcpHost *host, gpointer data)
{
  LoamMcpServer *server = g_new (LoamMcpServer, 1);

  *server = (LoamMcpServer){ host, data, g_strdup (""), G_QUEUE_INIT };
  return server;
}

void
loam_mcp_server_free (LoamMcpServer *server)
{
  g_free (server->client);
  g_free (server);
}

void
loam_mcp_server_cancel_all (LoamMcpServer *server)
{
  for (const GList *link = server->calls.head; link; link = link->next)
    g_cancellable_cancel (((LoamRpcRequest *) link->data)->cancellable);
}

gboolean
loam_mcp_server_is_idle (LoamMcpServer *server)
{
  return g_queue_is_empty (&server->calls);
}
