/* The receiving end of JSON-RPC 2.0, with one message or one batch to a line. */
#pragma once

#include "base/json.h"

enum {
  LOAM_RPC_PARSE_ERROR = -32700,
  LOAM_RPC_INVALID_REQUEST = -32600,
  LOAM_RPC_METHOD_NOT_FOUND = -32601,
  LOAM_RPC_INVALID_PARAMS = -32602,
};

typedef struct {
  JsonNode *message;
  GCancellable *cancellable;
  struct LoamRpcReply *reply;
} LoamRpcRequest;

typedef struct {
  void (*send) (const char *line, gpointer data); /* Without its newline. */
  /* Takes the request, to answer now or later. */
  void (*requested) (LoamRpcRequest *request, const char *method, gpointer data);
  void (*notified) (JsonNode *message, const char *method, gpointer data);
} LoamRpcHandler;

/* Refuses what is malformed by itself, and ignores responses. */
void loam_rpc_receive (const LoamRpcHandler *handler, gpointer data, const char *line,
                       gsize length);

/* The caller appends "result" or "error", and closes the object. */
GString *loam_rpc_begin_response (const LoamRpcRequest *request);
void loam_rpc_refuse (const LoamRpcRequest *request, int code, const char *message);
gboolean loam_rpc_request_has_id (const LoamRpcRequest *request, JsonNode *id);

/* The responses to one line are sent together, when the last of its requests is freed. */
void loam_rpc_request_free (LoamRpcRequest *request);
