#include "base/json-rpc.h"

/* The responses to one line. Each of its requests holds a reference. */
typedef struct LoamRpcReply {
  const LoamRpcHandler *handler;
  gpointer data;
  GString *text;
  gboolean is_batch;
} LoamRpcReply;

static void
send_reply (gpointer data)
{
  LoamRpcReply *reply = data;

  if (reply->text->len > 0 && reply->is_batch)
    g_string_append_c (g_string_prepend_c (reply->text, '['), ']');
  if (reply->text->len > 0)
    reply->handler->send (reply->text->str, reply->data);
  g_string_free (reply->text, TRUE);
}

void
loam_rpc_request_free (LoamRpcRequest *request)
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

gboolean
loam_rpc_request_has_id (const LoamRpcRequest *request, JsonNode *id)
{
  g_autofree char *wanted = print_id (id);
  g_autofree char *own = print_id (loam_json_get (request->message, "id"));

  return g_strcmp0 (own, wanted) == 0;
}

GString *
loam_rpc_begin_response (const LoamRpcRequest *request)
{
  g_autofree char *id = print_id (loam_json_get (request->message, "id"));
  GString *out = request->reply->text;

  loam_json_append (out, "%,{'jsonrpc':'2.0','id':%r,", id ? id : "null");
  return out;
}

void
loam_rpc_refuse (const LoamRpcRequest *request, int code, const char *message)
{
  loam_json_append (loam_rpc_begin_response (request), "'error':{'code':%i,'message':%s}}",
                    (gint64) code, message);
}

static void
receive_message (LoamRpcReply *reply, JsonNode *message)
{
  LoamRpcRequest *request = g_new (LoamRpcRequest, 1);
  const char *method = loam_json_string (message, "method");
  g_autofree char *id = print_id (loam_json_get (message, "id"));

  *request = (LoamRpcRequest){ message ? json_node_ref (message) : NULL, g_cancellable_new (),
                               g_rc_box_acquire (reply) };
  if (method && id) {
    reply->handler->requested (request, method, reply->data);
    return;
  }
  if (!message)
    loam_rpc_refuse (request, LOAM_RPC_PARSE_ERROR, "Each line must be one JSON object.");
  else if (method && !loam_json_get (message, "id"))
    reply->handler->notified (message, method, reply->data);
  else if (!loam_json_get (message, "result") && !loam_json_get (message, "error"))
    loam_rpc_refuse (request, LOAM_RPC_INVALID_REQUEST,
                     "A request needs a method, and a string or a number as id.");
  loam_rpc_request_free (request);
}

void
loam_rpc_receive (const LoamRpcHandler *handler, gpointer data, const char *line, gsize length)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (line, (gssize) length);
  LoamRpcReply *reply = g_rc_box_new (LoamRpcReply);

  *reply = (LoamRpcReply){ handler, data, g_string_new (NULL), loam_json_length (parsed) > 0 };
  if (!reply->is_batch)
    receive_message (reply, parsed);
  for (guint i = 0; i < loam_json_length (parsed); i++)
    receive_message (reply, loam_json_at (parsed, i));
  g_rc_box_release_full (reply, send_reply);
}
