/* Talks to the server of one profile, whatever its protocol.
 *
 * A call is streamed, can be cancelled, and is tried again where that can help. It answers only a
 * reply that ended cleanly, so nothing from a broken attempt can reach a tool. The client belongs
 * to the thread-default main context in which it was made, and makes one call at a time. */
#pragma once

#include "providers/reader.h"

typedef struct LoamClient LoamClient;

/* The profile is copied. Nothing is looked up or connected yet. */
LoamClient *loam_client_new (const LoamProfile *profile, GError **error);
void loam_client_free (LoamClient *client); /* Not during a call. */

/* Makes it send this key, which the user has just given, and look up no other. */
void loam_client_try_key (LoamClient *client, const char *key);

/* With the address filled in, and the model if the provider has a default. */
const LoamProfile *loam_client_get_profile (const LoamClient *client);
const LoamProtocol *loam_client_get_protocol (const LoamClient *client);
/* Of all calls so far, also those that broke off. Estimated where the server gave no counts. */
LoamUsage loam_client_get_usage (const LoamClient *client);
/* Every body that was sent and received, as valid UTF-8. Headers, and so the key, are left out. */
char *loam_client_dup_wire_log (const LoamClient *client);
/* The HTTP status of the answer to its last attempt, or 0 if that got none. */
guint loam_client_get_last_status (const LoamClient *client);
gboolean loam_client_has_sent (const LoamClient *client);
char *loam_client_hide_key (const LoamClient *client, const char *text, gssize length);

/* Asks for the next reply. The conversation is borrowed until the callback. "on_piece", which may
 * be NULL, gets the same data as the callback. */
void loam_client_send_async (LoamClient *client, const LoamConversation *conversation,
                             LoamPieceFunc on_piece, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
LoamMessage *loam_client_send_finish (GAsyncResult *result, GError **error);

/* Fetches JSON from a path after the base URL, by POST if there is a body. It tries only once,
 * because someone is watching a dialog. */
void loam_client_fetch_async (LoamClient *client, const char *path, const char *body,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
JsonNode *loam_client_fetch_finish (GAsyncResult *result, GError **error);
