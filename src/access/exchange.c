#include "access/exchange.h"

#include "access/hosts.h"
#include "access/reply-body.h"
#include "base/sources.h"
#include "providers/http.h"

#define READ_BYTES (256 * 1024)
/* A compressed reply is unpacked on trial at this size, and at each fourfold of it, so that an
 * endless one is refused early. */
#define FIRST_TRIAL_BYTES (256 * 1024)

typedef struct {
  SoupSession *session;
  SoupMessage *message;
  GInputStream *stream;
  GString *body; /* As it was sent. */
  gsize next_trial;
  double seconds;
  GSource *timer;
  GCancellable *stop; /* For the timer and the caller's cancellable alike. */
  GCancellable *callers;
  gulong cancel_handler;
  LoamAddressFunc may_connect;
  gpointer data;
  char *refused_address;
} Exchange;

static void
exchange_free (gpointer data)
{
  Exchange *self = data;

  loam_stop_source (self->timer);
  g_cancellable_disconnect (self->callers, self->cancel_handler);
  g_signal_handlers_disconnect_by_data (self->message, self);
  g_clear_object (&self->stream);
  soup_session_abort (self->session);
  g_object_unref (self->session);
  g_object_unref (self->message);
  g_object_unref (self->stop);
  g_object_unref (self->callers);
  if (self->body)
    g_string_free (self->body, TRUE);
  g_free (self->refused_address);
  g_free (self);
}

static const char *
host_of (const Exchange *self)
{
  return g_uri_get_host (soup_message_get_uri (self->message));
}

static GError *
new_broke_off (const Exchange *self)
{
  return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_BROKE_OFF,
                      "The reply from %s broke off before its end. Try again.", host_of (self));
}

static GError *
explain (const Exchange *self, const GError *cause)
{
  const char *host = host_of (self);

  if (self->refused_address)
    return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED,
                        "%s leads to the private address %s, which has not been granted.", host,
                        self->refused_address);
  if (g_cancellable_is_cancelled (self->stop)) {
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];

    return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_TIMED_OUT,
                        "%s did not finish answering within %s s.", host,
                        g_ascii_formatd (seconds, sizeof seconds, "%g", self->seconds));
  }
  if (self->stream || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    return new_broke_off (self);
  if (cause->domain == G_RESOLVER_ERROR)
    return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_NO_SUCH_HOST,
                        "%s cannot be found. Check the name and the network connection.", host);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_REFUSED,
                        "%s refused the connection.", host);
  return g_error_new (LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_FAILED, "The request to %s failed: %s",
                      host, cause->message);
}

static void
return_too_large (GTask *task)
{
  g_task_return_new_error (task, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_TOO_LARGE,
                           "The reply from %s is larger than %d MB.",
                           host_of (g_task_get_task_data (task)), LOAM_MAX_REPLY_BYTES >> 20);
}

static void
return_body (GTask *task)
{
  Exchange *self = g_task_get_task_data (task);
  LoamBodyState state = loam_http_has_arrived (self->message, self->stream, self->body->len)
                            ? loam_reply_body_unpack (self->message, &self->body)
                            : LOAM_BODY_CUT_SHORT;

  if (state == LOAM_BODY_WHOLE)
    g_task_return_pointer (task, g_steal_pointer (&self->body), loam_string_free);
  else if (state == LOAM_BODY_CUT_SHORT)
    g_task_return_error (task, new_broke_off (self));
  else if (state == LOAM_BODY_TOO_LARGE)
    return_too_large (task);
  else
    g_task_return_new_error (task, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_INVALID,
                             "The reply from %s cannot be unpacked: it is damaged, or compressed "
                             "with something other than gzip or deflate.",
                             host_of (self));
}

/* Answers whether the body is still within the limit. */
static gboolean
add_to_body (Exchange *self, GBytes *bytes)
{
  g_string_append_len (self->body, g_bytes_get_data (bytes, NULL),
                       (gssize) g_bytes_get_size (bytes));
  if (self->body->len > LOAM_MAX_REPLY_BYTES)
    return FALSE;
  if (self->body->len < self->next_trial)
    return TRUE;
  self->next_trial *= 4;
  return !loam_reply_body_is_too_large (self->message, self->body);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Exchange *self = g_task_get_task_data (task);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = g_input_stream_read_bytes_finish (self->stream, result, &cause);

  if (!bytes)
    g_task_return_error (task, explain (self, cause));
  else if (g_bytes_get_size (bytes) == 0)
    return_body (task);
  else if (!add_to_body (self, bytes))
    return_too_large (task);
  else
    g_input_stream_read_bytes_async (self->stream, READ_BYTES, G_PRIORITY_DEFAULT, self->stop,
                                     on_read, g_steal_pointer (&task));
}

static void
on_headers (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Exchange *self = g_task_get_task_data (task);
  SoupMessageHeaders *headers = soup_message_get_response_headers (self->message);
  g_autoptr (GError) cause = NULL;

  self->stream = soup_session_send_finish (self->session, result, &cause);
  if (!self->stream) {
    g_task_return_error (task, explain (self, cause));
    return;
  }
  g_clear_pointer (&self->refused_address, g_free);
  if (soup_message_get_method (self->message) != SOUP_METHOD_HEAD
      && soup_message_headers_get_content_length (headers) > LOAM_MAX_REPLY_BYTES)
    return_too_large (task);
  else
    g_input_stream_read_bytes_async (self->stream, READ_BYTES, G_PRIORITY_DEFAULT, self->stop,
                                     on_read, g_steal_pointer (&task));
}

static gboolean
check_address (Exchange *self, GInetAddress *address)
{
  if (!g_cancellable_is_cancelled (self->stop) && self->may_connect (address, self->data))
    return TRUE;
  loam_take_string (&self->refused_address, g_inet_address_to_string (address));
  return FALSE;
}

/* DNS may answer differently the second time, so check the address that is actually used. */
static void
on_network_event (SoupMessage *message, GSocketClientEvent event, GIOStream *connection,
                  gpointer data)
{
  if (event != G_SOCKET_CLIENT_CONNECTING)
    return;

  g_autoptr (GSocketAddress) address =
      g_socket_connection_get_remote_address (G_SOCKET_CONNECTION (connection), NULL);

  if (G_IS_PROXY_ADDRESS (address))
    return;
  if (!G_IS_INET_SOCKET_ADDRESS (address)
      || !check_address (data, g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address))))
    g_socket_close (g_socket_connection_get_socket (G_SOCKET_CONNECTION (connection)), NULL);
}

/* A proxy resolves the name itself, so behind one this is the only check. For the same reason,
 * failing to resolve the name here is not an error. */
static void
on_resolved (GObject *resolver, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Exchange *self = g_task_get_task_data (task);
  g_autolist (GInetAddress) addresses =
      g_resolver_lookup_by_name_finish (G_RESOLVER (resolver), result, NULL);

  for (GList *link = addresses; link; link = link->next) {
    if (!check_address (self, link->data)) {
      g_task_return_error (task, explain (self, NULL));
      return;
    }
  }
  soup_session_send_async (self->session, self->message, G_PRIORITY_DEFAULT, self->stop, on_headers,
                           g_steal_pointer (&task));
}

static gboolean
stop (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

static void
on_cancelled (GCancellable *callers, gpointer cancellable)
{
  stop (cancellable);
}

void
loam_exchange_async (SoupMessage *message, double seconds, LoamAddressFunc may_connect,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  g_autoptr (GResolver) resolver = g_resolver_get_default ();
  Exchange *self = g_new (Exchange, 1);

  *self = (Exchange){
    .session = loam_http_session_new (),
    .message = g_object_ref (message),
    .body = g_string_new (NULL),
    .next_trial = FIRST_TRIAL_BYTES,
    .seconds = seconds,
    .timer = g_timeout_source_new ((guint) (seconds * 1000)),
    .stop = g_cancellable_new (),
    .callers = g_object_ref (cancellable),
    .may_connect = may_connect,
    .data = data,
  };
  g_task_set_task_data (task, self, exchange_free);
  self->cancel_handler =
      g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), self->stop, NULL);
  loam_start_source (self->timer, stop, self->stop, g_task_get_context (task));

  if (loam_host_is_loopback (host_of (self)))
    soup_session_set_proxy_resolver (self->session, NULL);
  loam_http_prepare (message);
  loam_reply_body_offer_compression (message);
  g_signal_connect (message, "network-event", G_CALLBACK (on_network_event), self);
  g_resolver_lookup_by_name_async (resolver, host_of (self), self->stop, on_resolved, task);
}

GString *
loam_exchange_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
