/* The Model Context Protocol, as a server of the model's three tools.
 *
 * It speaks the versions that begin with a handshake and the one that has none. It knows nothing of
 * streams or worlds: messages come and go as lines, and someone else runs the tools. */
#pragma once

#include <gio/gio.h>

typedef struct LoamMcpServer LoamMcpServer;

typedef struct {
  void (*send) (const char *line, gpointer data); /* Without its newline. */
  /* Answer later, once, with loam_mcp_server_answer(), also if it is cancelled. Calls come one at a
   * time, in the order in which they were made. */
  void (*call) (const char *client, const char *tool, const char *arguments,
                GCancellable *cancellable, gpointer data);
} LoamMcpHost;

LoamMcpServer *loam_mcp_server_new (const LoamMcpHost *host, gpointer data);
void loam_mcp_server_free (LoamMcpServer *server); /* Once it is idle. */

void loam_mcp_server_receive (LoamMcpServer *server, const char *line, gsize length);
void loam_mcp_server_answer (LoamMcpServer *server, const char *text, gboolean failed);
void loam_mcp_server_cancel_all (LoamMcpServer *server);
gboolean loam_mcp_server_is_idle (LoamMcpServer *server);
