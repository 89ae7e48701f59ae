#include "commands/mcp-server.h"

#include "agent/tools.h"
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

enum {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  METHOD_NOT_FOUND = -32601,
  INVALID_PARAMS = -32602,
  UNSUPPORTED_VERSION = -32022,
};

struct LoamMcpServer {
  const LoamMcpHost *host;
  gpointer data;
  char *client; /* Its name in the handshake. */
  GQueue calls; /* Of Request; the first is running. */
};

/* The responses to one line, which go out together when its last request releases them. */
typedef struct {
  LoamMcpServer *server;
  GString *text;
  gboolean is_batch;
} Reply;

typedef struct {
  Reply *reply;
  JsonNode *message;
  GCancellable *cancellable;
} Request;

/* ---- Responding ---- */

static void
send_reply (gpointer data)
{
  Reply *reply = data;

  if (reply->text->len > 0 && reply->is_batch)
    g_string_append_c (g_string_prepend_c (reply->text, '['), ']');
  if (reply->text->len > 0)
    reply->server->host->send (reply->text->str, reply->server->data);
  g_string_free (reply->text, TRUE);
}

static void
request_free (Request *request)
{
  g_rc_box_release_full (request->reply, send_reply);
  g_clear_pointer (&request->message, json_node_unref);
  g_object_unref (request->cancellable);
  g_free (request);
}

/* As JSON; NULL unless it is a string or a number. */
static char *
print_id (JsonNode *id)
{
  if (!id || !JSON_NODE_HOLDS_VALUE (id) || json_node_get_value_type (id) == G_TYPE_BOOLEAN)
    return NULL;
  return loam_json_print (id);
}

static GString *
begin_response (const Request *request)
{
  g_autofree char *id = print_id (loam_json_get (request->message, "id"));
  GString *out = request->reply->text;

  loam_json_append (out, "%r{'jsonrpc':'2.0','id':%r,", out->len > 0 ? "," : "", id ? id : "null");
  return out;
}

/* These names have dots in them, so no path reaches them. */
static JsonNode *
get_meta (const Request *request, const char *name)
{
  JsonNode *meta = loam_json_get (request->message, "params._meta");

  return loam_json_is_object (meta) ? json_object_get_member (json_node_get_object (meta), name)
                                    : NULL;
}

static const char *
get_stated_version (const Request *request)
{
  return loam_json_string (get_meta (request, META "protocolVersion"), "");
}

/* The caller adds the result's other members, and closes it and the response. */
static GString *
begin_result (const Request *request, gboolean may_be_kept)
{
  GString *out = begin_response (request);

  loam_json_append (out, "'result':{");
  if (!get_stated_version (request))
    return out;
  loam_json_append (out, "'resultType':'complete','_meta':{'" META "serverInfo':" SERVER_INFO "}");
  if (may_be_kept)
    loam_json_append (out, "," CACHING);
  return out;
}

static void
refuse (const Request *request, int code, const char *message)
{
  loam_json_append (begin_response (request), "'error':{'code':%i,'message':%s}}", (gint64) code,
                    message);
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
refuse_version (const Request *request)
{
  GString *out = begin_response (request);

  loam_json_append (out, "'error':{'code':%i,'message':%s,'data':{'requested':%s,'supported':",
                    (gint64) UNSUPPORTED_VERSION, "Loam does not speak this version of MCP.",
                    get_stated_version (request));
  append_versions (out);
  g_string_append (out, "}}}");
}

/* ---- Methods ---- */

static void
initialize (LoamMcpServer *server, const Request *request)
{
  const char *wanted = loam_json_text (request->message, "params.protocolVersion");

  g_free (server->client);
  server->client = g_strdup (loam_json_text (request->message, "params.clientInfo.name"));
  loam_json_append (begin_result (request, FALSE),
                    "%,'protocolVersion':%s," CAPABILITIES ",'serverInfo':" SERVER_INFO
                    ",'instructions':%s}}",
                    g_strv_contains (handshake_versions, wanted) ? wanted : handshake_versions[0],
                    loam_system_prompt ());
}

static void
discover (const Request *request)
{
  GString *out = begin_result (request, TRUE);

  loam_json_append (
      out, "%," CAPABILITIES ",'instructions':%s,'supportedVersions':", loam_system_prompt ());
  append_versions (out);
  g_string_append (out, "}}");
}

static void
list_tools (const Request *request)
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
  const Request *request;

  while ((request = g_queue_peek_head (&server->calls))
         && g_cancellable_is_cancelled (request->cancellable))
    request_free (g_queue_pop_head (&server->calls));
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
  Request *request = g_queue_pop_head (&server->calls);

  if (!g_cancellable_is_cancelled (request->cancellable))
    loam_json_append (begin_result (request, FALSE),
                      "%,'content':[{'type':'text','text':%s}],'isError':%r}}", text,
                      failed ? "true" : "false");
  request_free (request);
  start_first_call (server);
}

static void
cancel_call (LoamMcpServer *server, JsonNode *id)
{
  g_autofree char *wanted = print_id (id);

  for (const GList *link = server->calls.head; link; link = link->next) {
    const Request *request = link->data;
    g_autofree char *own = print_id (loam_json_get (request->message, "id"));

    if (g_strcmp0 (own, wanted) == 0)
      g_cancellable_cancel (request->cancellable);
  }
}

/* Answers whether it is a call, which is yet to be run. */
static gboolean
respond (LoamMcpServer *server, const Request *request, const char *method)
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
    refuse (request, METHOD_NOT_FOUND, "Loam offers only tools: see tools/list.");
  else if (!is_tool (loam_json_text (request->message, "params.name")))
    refuse (request, INVALID_PARAMS, "There is no such tool: see tools/list.");
  else
    return TRUE;
  return FALSE;
}

static gboolean
handle (LoamMcpServer *server, const Request *request)
{
  JsonNode *message = request->message;
  const char *method = loam_json_string (message, "method");
  g_autofree char *id = print_id (loam_json_get (message, "id"));
  gboolean is_response = loam_json_get (message, "result") || loam_json_get (message, "error");

  if (!message) {
    refuse (request, PARSE_ERROR, "Each line must be one JSON object.");
  } else if (method && id) {
    return respond (server, request, method);
  } else if (method && !loam_json_get (message, "id")) {
    if (g_str_equal (method, "notifications/cancelled"))
      cancel_call (server, loam_json_get (message, "params.requestId"));
  } else if (!is_response) {
    refuse (request, INVALID_REQUEST, "A request needs a method, and a string or a number as id.");
  }
  return FALSE;
}

static void
receive_message (LoamMcpServer *server, Reply *reply, JsonNode *message)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ g_rc_box_acquire (reply), message ? json_node_ref (message) : NULL,
                        g_cancellable_new () };
  if (!handle (server, request)) {
    request_free (request);
    return;
  }
  g_queue_push_tail (&server->calls, request);
  if (server->calls.length == 1)
    start_first_call (server);
}

void
loam_mcp_server_receive (LoamMcpServer *server, const char *line, gsize length)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (line, (gssize) length);
  Reply *reply = g_rc_box_new (Reply);

  *reply = (Reply){ server, g_string_new (NULL), loam_json_length (parsed) > 0 };
  if (!reply->is_batch)
    receive_message (server, reply, parsed);
  for (guint i = 0; i < loam_json_length (parsed); i++)
    receive_message (server, reply, loam_json_at (parsed, i));
  g_rc_box_release_full (reply, send_reply);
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
    g_cancellable_cancel (((Request *) link->data)->cancellable);
}

gboolean
loam_mcp_server_is_idle (LoamMcpServer *server)
{
  return g_queue_is_empty (&server->calls);
}
