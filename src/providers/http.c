#include "providers/http.h"

#include "config.h"

#include <string.h>

#define LINE_END_LENGTH 2

SoupSession *
loam_http_session_new (void)
{
  SoupSession *session =
      soup_session_new_with_options ("user-agent", "Loam/" LOAM_VERSION, "timeout", 0, NULL);

  soup_session_remove_feature_by_type (session, SOUP_TYPE_CONTENT_DECODER);
  return session;
}

/* libsoup has a switch for this only from version 3.4. */
static void
on_network_event (SoupMessage *message, GSocketClientEvent event, GIOStream *connection,
                  gpointer data)
{
  static const char *const protocols[] = { "http/1.1", NULL };

  if (event == G_SOCKET_CLIENT_TLS_HANDSHAKING)
    g_tls_connection_set_advertised_protocols (G_TLS_CONNECTION (connection), protocols);
}

void
loam_http_prepare (SoupMessage *message)
{
  soup_message_add_flags (message, SOUP_MESSAGE_COLLECT_METRICS);
  g_signal_connect (message, "network-event", G_CALLBACK (on_network_event), NULL);
}

gboolean
loam_http_may_have_body (SoupMessage *message)
{
  guint status = soup_message_get_status (message);

  return soup_message_get_method (message) != SOUP_METHOD_HEAD && status != SOUP_STATUS_NO_CONTENT
         && status != SOUP_STATUS_NOT_MODIFIED;
}

/* After the last chunk, a read answers 0 by itself. Before it, a read turns to the connection, and
 * there notices that it is cancelled. */
static gboolean
has_last_chunk (GInputStream *stream)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  char line[128]; /* libsoup 3.2 reads a trailer into it. */

  if (G_IS_FILTER_INPUT_STREAM (stream))
    stream = g_filter_input_stream_get_base_stream (G_FILTER_INPUT_STREAM (stream));
  g_cancellable_cancel (cancelled);
  return g_input_stream_read (stream, line, sizeof line, cancelled, NULL) == 0;
}

/* libsoup accepts headers that are cut off at the end of a line. Detect that by their length: the
 * lines account for every byte, with none left for the blank one. */
static gboolean
lacks_blank_line (SoupMessage *message)
{
  const char *reason = soup_message_get_reason_phrase (message);
  guint64 length = strlen ("HTTP/1.1 200 ") + strlen (reason ? reason : "") + LINE_END_LENGTH;
  SoupMessageHeadersIter iter;
  const char *name, *value;

  soup_message_headers_iter_init (&iter, soup_message_get_response_headers (message));
  while (soup_message_headers_iter_next (&iter, &name, &value))
    length += strlen (name) + strlen (": ") + strlen (value) + LINE_END_LENGTH;
  return soup_message_metrics_get_response_header_bytes_received (
             soup_message_get_metrics (message))
         == length;
}

gboolean
loam_http_has_arrived (SoupMessage *message, GInputStream *stream, gsize length)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);
  SoupEncoding framing = soup_message_headers_get_encoding (headers);

  if (!loam_http_may_have_body (message))
    return TRUE;
  if (framing == SOUP_ENCODING_CHUNKED)
    return has_last_chunk (stream);
  if (framing == SOUP_ENCODING_CONTENT_LENGTH)
    return (goffset) length >= soup_message_headers_get_content_length (headers);
  return length > 0 || !lacks_blank_line (message);
}

double
loam_http_requested_delay (SoupMessageHeaders *headers)
{
  if (!headers)
    return 0;

  const char *milliseconds = soup_message_headers_get_one (headers, "retry-after-ms");
  const char *after = soup_message_headers_get_one (headers, "retry-after");
  g_autoptr (GDateTime) date = NULL;
  char *end;
  double seconds;

  if (milliseconds && g_ascii_strtod (milliseconds, NULL) > 0)
    return g_ascii_strtod (milliseconds, NULL);
  if (!after)
    return 0;
  seconds = g_ascii_strtod (after, &end);
  if (*end == '\0')
    return seconds * 1000;
  date = soup_date_time_new_from_http_string (after);
  return date ? g_date_time_to_unix (date) * 1000.0 - g_get_real_time () / 1000.0 : 0;
}
