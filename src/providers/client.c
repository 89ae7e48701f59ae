#include "providers/client.h"

#include "base/sources.h"
#include "providers/address.h"
#include "providers/http.h"
#include "providers/keys.h"
#include "providers/profiles.h"
#include "providers/retry.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#define ANSWER_SECONDS 600 /* Until the reply begins; a local model may have to load first. */
#define IDLE_SECONDS 300
#define FETCH_SECONDS 30
#define READ_SIZE 16384
#define LARGEST_DOCUMENT (16 * 1024 * 1024) /* A list of models can be several megabytes. */
#define LARGEST_WIRE_LOG (2 * 1024 * 1024)
#define BYTES_PER_TOKEN 4 /* Code has fewer, so this errs towards too few tokens. */
#define TOKENS_PER_PICTURE 1500

struct LoamClient {
  LoamProfile *profile;
  const LoamProtocol *protocol;
  SoupSession *session;
  char *key; /* NULL until it has been looked up. */
  gboolean is_key_new;
  guint last_status;
  LoamQuirks quirks;
  LoamUsage usage;
  GString *wire_log;
  char *last_body;
};

/* One call, through all of its attempts. It is the data of its task. */
typedef struct {
  LoamClient *client;
  char *path;
  char *body;
  const LoamConversation *conversation; /* NULL for a fetch. */
  LoamPieceFunc on_piece;
  gpointer data;
  guint failures;
  gboolean has_shown;

  /* The attempt under way. */
  SoupMessage *message;
  GInputStream *stream;
  gsize n_received;
  GCancellable *stop; /* By the caller, or by the watchdog. */
  GSource *watchdog;
  LoamReplyReader *reader; /* For a streamed reply. */
  GString *document;       /* For anything else. */
  char buffer[READ_SIZE];
} Call;

static void begin_attempt (GTask *task);

/* ---- What has been learnt about servers, for as long as Loam runs ---- */

static GHashTable *known_quirks;
G_LOCK_DEFINE_STATIC (known_quirks);

/* Adds to what is known, and answers all of it. */
static LoamQuirks
share_quirks (const LoamProfile *profile, LoamQuirks quirks)
{
  char *server = g_strjoin (" ", profile->provider, profile->base_url, profile->model, NULL);

  G_LOCK (known_quirks);
  if (!known_quirks)
    known_quirks = loam_text_table_new ();
  quirks |= GPOINTER_TO_UINT (g_hash_table_lookup (known_quirks, server));
  g_hash_table_insert (known_quirks, server,
                       GUINT_TO_POINTER (quirks & ~LOAM_QUIRK_STALE_REASONING));
  G_UNLOCK (known_quirks);
  return quirks;
}

/* ---- The client ---- */

static const LoamProtocol *
protocol_of (const char *provider)
{
  if (g_str_equal (provider, "anthropic"))
    return &loam_protocol_anthropic;
  if (g_str_equal (provider, "openai"))
    return &loam_protocol_responses;
  return g_str_equal (provider, "ollama") ? &loam_protocol_ollama : &loam_protocol_chat;
}

LoamClient *
loam_client_new (const LoamProfile *profile, GError **error)
{
  char *address = loam_profile_find_address (profile, error);
  LoamClient *client;

  if (!address)
    return NULL;
  client = g_new0 (LoamClient, 1);
  client->profile = loam_profile_copy (profile);
  loam_take_string (&client->profile->base_url, address);
  if (!client->profile->model)
    client->profile->model = g_strdup (loam_provider_find (profile->provider)->default_model);
  client->protocol = protocol_of (profile->provider);
  client->quirks = share_quirks (client->profile, 0);
  client->wire_log = g_string_new (NULL);

  client->session = loam_http_session_new ();
  if (loam_address_is_loopback (address))
    soup_session_set_proxy_resolver (client->session, NULL);
  return client;
}

void
loam_client_free (LoamClient *client)
{
  soup_session_abort (client->session);
  g_object_unref (client->session);
  loam_profile_free (client->profile);
  g_string_free (client->wire_log, TRUE);
  g_free (client->last_body);
  g_free (client->key);
  g_free (client);
}

void
loam_client_try_key (LoamClient *client, const char *key)
{
  loam_set_string (&client->key, key);
  client->is_key_new = TRUE;
}

const LoamProfile *
loam_client_get_profile (const LoamClient *client)
{
  return client->profile;
}

const LoamProtocol *
loam_client_get_protocol (const LoamClient *client)
{
  return client->protocol;
}

LoamUsage
loam_client_get_usage (const LoamClient *client)
{
  return client->usage;
}

guint
loam_client_get_last_status (const LoamClient *client)
{
  return client->last_status;
}

gboolean
loam_client_has_sent (const LoamClient *client)
{
  return client->last_body != NULL;
}

/* Some servers quote a key that they reject. A very short key is a dummy for a local server, and
 * replacing it would only garble the text. */
char *
loam_client_hide_key (const LoamClient *client, const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *clean = g_string_new (valid);

  if (client->key && strlen (client->key) >= 8)
    g_string_replace (clean, client->key, "[key]", 0);
  return g_string_free (clean, FALSE);
}

char *
loam_client_dup_wire_log (const LoamClient *client)
{
  return loam_client_hide_key (client, client->wire_log->str, client->wire_log->len);
}

static void
log_bytes (LoamClient *client, const char *bytes, gssize length)
{
  if (client->wire_log->len >= LARGEST_WIRE_LOG)
    return;
  g_string_append_len (client->wire_log, bytes, length);
  if (client->wire_log->len >= LARGEST_WIRE_LOG)
    g_string_append (client->wire_log, "\n[The log is full; the rest was not kept.]\n");
}

/* Each request repeats the one before it, so only what is new is written out. */
static void
log_request (LoamClient *client, const char *url, const char *body)
{
  g_autofree char *heading = NULL;
  gsize shared = 0;

  while (client->last_body && body[shared] != '\0' && body[shared] == client->last_body[shared])
    shared++;
  while (shared > 0 && (body[shared] & 0xC0) == 0x80)
    shared--;
  if (shared == 0)
    heading = g_strdup_printf ("\n>>> Sent to %s\n", url);
  else
    heading = g_strdup_printf ("\n>>> Sent: the first %zu bytes as before, then\n", shared);
  log_bytes (client, heading, -1);
  log_bytes (client, body + shared, -1);
  loam_set_string (&client->last_body, body);
}

/* ---- One call ---- */

static void
end_attempt (Call *call)
{
  g_clear_pointer (&call->watchdog, loam_stop_source);
  g_clear_object (&call->stream);
  g_clear_object (&call->message);
  g_clear_object (&call->stop);
  g_clear_pointer (&call->reader, loam_reply_reader_free);
  g_string_truncate (call->document, 0);
}

static void
call_free (gpointer data)
{
  Call *call = data;

  end_attempt (call);
  g_string_free (call->document, TRUE);
  g_free (call->path);
  g_free (call->body);
  g_free (call);
}

static void
show (Call *call, LoamProgressKind kind, const char *text)
{
  if (call->on_piece)
    call->on_piece (kind, text, call->data);
}

static void
show_piece (LoamProgressKind kind, const char *text, gpointer data)
{
  Call *call = data;

  call->has_shown = TRUE;
  show (call, kind, text);
}

/* A timer that also fires when the call is cancelled, from whichever thread. */
static GSource *
start_timer (GTask *task, guint milliseconds, GSourceFunc func)
{
  GSource *timer =
      loam_source_or_cancelled (g_timeout_source_new (milliseconds), g_task_get_cancellable (task));

  return loam_start_source (timer, func, task, g_task_get_context (task));
}

static gboolean
give_up_waiting (gpointer task)
{
  g_autoptr (GCancellable) stop = g_object_ref (((Call *) g_task_get_task_data (task))->stop);

  g_cancellable_cancel (stop);
  return G_SOURCE_REMOVE;
}

static guint
patience (const Call *call)
{
  const char *setting = g_getenv ("LOAM_MODEL_TIMEOUT");
  double seconds = setting ? g_ascii_strtod (setting, NULL) : 0;

  if (seconds > 0)
    return (guint) MIN (seconds * 1000, G_MAXINT32);
  if (!call->conversation)
    return FETCH_SECONDS * 1000;
  return (!call->stream ? ANSWER_SECONDS : IDLE_SECONDS) * 1000;
}

static void
restart_watchdog (GTask *task)
{
  Call *call = g_task_get_task_data (task);

  g_clear_pointer (&call->watchdog, loam_stop_source);
  call->watchdog = start_timer (task, patience (call), give_up_waiting);
}

/* The task holds one reference for the whole call, which these give up. */
static void
return_error (GTask *task, GError *error)
{
  end_attempt (g_task_get_task_data (task));
  g_task_return_error (task, error);
  g_object_unref (task);
}

static void
return_value (GTask *task, gpointer value, GDestroyNotify destroy)
{
  end_attempt (g_task_get_task_data (task));
  g_task_return_pointer (task, value, destroy);
  g_object_unref (task);
}

static void
return_fault (GTask *task, const LoamFault *fault)
{
  Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = loam_fault_explain (fault, call->client->profile);
  g_autofree char *message = loam_client_hide_key (call->client, error->message, -1);

  return_error (task, g_error_new_literal (error->domain, error->code, message));
}

static gboolean
return_if_cancelled (GTask *task)
{
  GError *error = NULL;

  if (!g_cancellable_set_error_if_cancelled (g_task_get_cancellable (task), &error))
    return FALSE;
  return_error (task, error);
  return TRUE;
}

static gboolean
try_again (gpointer task)
{
  begin_attempt (task);
  return G_SOURCE_REMOVE;
}

static const GPtrArray *
pictures_of (const LoamConversation *conversation)
{
  return ((const LoamMessage *) conversation->messages->pdata[0])->pictures;
}

static gboolean
learn_quirk (Call *call, const LoamFault *fault)
{
  LoamClient *client = call->client;
  LoamQuirks quirk;

  if (fault->status != SOUP_STATUS_BAD_REQUEST && fault->status != SOUP_STATUS_UNPROCESSABLE_ENTITY)
    return FALSE;
  quirk = client->protocol->adapt (fault, client->quirks);
  if ((quirk & ~client->quirks) == 0)
    return FALSE;
  client->quirks = share_quirks (client->profile, client->quirks | quirk);
  return TRUE;
}

static void
show_wait (Call *call, const LoamFault *fault, gint64 delay)
{
  g_autofree char *step = g_strdup_printf (
      fault->kind == LOAM_FAULT_SERVER ? _ ("The server is busy; trying again in %" PRId64 " s")
                                       : _ ("The connection failed; trying again in %" PRId64 " s"),
      (delay + 999) / 1000);

  show (call, LOAM_PROGRESS_STEP,
        loam_fault_is_model_loading (fault) ? _ ("Waiting for the server to load the model")
                                            : step);
}

static void
fail_attempt (GTask *task, LoamFault *taken)
{
  g_autoptr (LoamFault) fault = taken;
  Call *call = g_task_get_task_data (task);
  gint64 delay = 0;

  if (return_if_cancelled (task))
    return;
  if (call->has_shown)
    show (call, LOAM_PROGRESS_DISCARD, "");
  call->has_shown = FALSE;

  fault->had_new_key = call->client->is_key_new;
  fault->had_pictures = call->conversation && pictures_of (call->conversation)->len > 0;
  if (!call->conversation)
    delay = -1;
  else if (!learn_quirk (call, fault))
    delay = loam_retry_delay (call->client->protocol, fault,
                              soup_message_get_response_headers (call->message), ++call->failures);
  if (delay < 0) {
    return_fault (task, fault);
    return;
  }
  if (delay > 0)
    show_wait (call, fault, delay);
  end_attempt (call);
  call->watchdog = start_timer (task, delay, try_again);
}

/* Without an estimate, a server that reports nothing would never reach the user's limits. */
static void
count_usage (Call *call, const LoamMessage *reply)
{
  LoamUsage usage = call->reader->usage;
  LoamUsage *total = &call->client->usage;

  if (reply && usage.input == 0 && usage.output == 0) {
    gsize written = reply->text->len;

    for (guint i = 0; i < reply->calls->len; i++)
      written += ((LoamToolCall *) reply->calls->pdata[i])->arguments->len;
    usage.input = strlen (call->body) / BYTES_PER_TOKEN;
    usage.output = written / BYTES_PER_TOKEN;
  }
  total->input += usage.input;
  total->output += usage.output;
  total->cached += usage.cached;
  loam_profile_count_tokens (call->client->profile, loam_usage_counted (&usage));
}

static void
end_stream (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  LoamMessage *reply = loam_reply_reader_finish (call->reader, call->conversation);

  count_usage (call, reply);
  if (reply)
    return_value (task, reply, (GDestroyNotify) loam_message_free);
  else
    fail_attempt (task, g_steal_pointer (&call->reader->fault));
}

static void
end_document (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  guint status = soup_message_get_status (call->message);
  const char *location =
      soup_message_headers_get_one (soup_message_get_response_headers (call->message), "Location");
  JsonNode *parsed;

  if (SOUP_STATUS_IS_REDIRECTION (status) && location)
    g_string_assign (call->document, location);
  if (!SOUP_STATUS_IS_SUCCESSFUL (status)) {
    fail_attempt (task,
                  loam_fault_new_from_body (status, call->document->str, call->document->len));
    return;
  }
  parsed = loam_json_parse (call->document->str, call->document->len);
  if (parsed)
    return_value (task, parsed, (GDestroyNotify) json_node_unref);
  else
    fail_attempt (task, loam_fault_new (LOAM_FAULT_NONSENSE, _ ("it is not JSON")));
}

static LoamFault *
transport_fault (const Call *call, const GError *error)
{
  /* Before the reply begins, running out of time is like any other failure to connect. */
  if (g_cancellable_is_cancelled (call->stop))
    return call->stream ? loam_fault_new (LOAM_FAULT_SILENT, "")
                        : loam_fault_new (LOAM_FAULT_UNREACHABLE, _ ("it did not answer"));
  if (call->stream)
    return loam_fault_new (LOAM_FAULT_BROKE_OFF, error->message);
  if (g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE)
      || g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_NOT_TLS))
    return loam_fault_new (LOAM_FAULT_UNTRUSTED, error->message);
  return loam_fault_new (LOAM_FAULT_UNREACHABLE, error->message);
}

static void on_read (GObject *source, GAsyncResult *result, gpointer task);

static void
read_more (GTask *task)
{
  Call *call = g_task_get_task_data (task);

  restart_watchdog (task);
  g_input_stream_read_async (call->stream, call->buffer, sizeof call->buffer, G_PRIORITY_DEFAULT,
                             call->stop, on_read, task);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer task)
{
  Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  gssize length = g_input_stream_read_finish (call->stream, result, &error);

  if (length > 0) {
    call->n_received += length;
    log_bytes (call->client, call->buffer, length);
  } else if (length == 0
             && !loam_http_has_arrived (call->message, call->stream, call->n_received)) {
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, "");
    length = -1;
  }
  if (call->reader) {
    if (length < 0)
      loam_reply_reader_fail (call->reader, transport_fault (call, error));
    if (length > 0 && loam_reply_reader_feed (call->reader, call->buffer, length))
      read_more (task);
    else
      end_stream (task);
  } else if (length > 0 && call->document->len < LARGEST_DOCUMENT) {
    g_string_append_len (call->document, call->buffer, length);
    read_more (task);
  } else if (length < 0 && SOUP_STATUS_IS_SUCCESSFUL (soup_message_get_status (call->message))) {
    fail_attempt (task, transport_fault (call, error));
  } else {
    end_document (task);
  }
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer task)
{
  Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autofree char *heading = NULL;
  guint status;

  call->stream = soup_session_send_finish (SOUP_SESSION (source), result, &error);
  if (!call->stream) {
    fail_attempt (task, transport_fault (call, error));
    return;
  }
  status = soup_message_get_status (call->message);
  call->client->last_status = status;
  heading = g_strdup_printf ("\n\n<<< Received, with status %u\n", status);
  log_bytes (call->client, heading, -1);
  if (call->conversation && SOUP_STATUS_IS_SUCCESSFUL (status))
    call->reader = loam_reply_reader_new (call->client->protocol, show_piece, call);
  read_more (task);
}

/* A redirect is not followed, since the key would go along to wherever it points. */
static SoupMessage *
new_message (const LoamClient *client, const char *url, const char *body)
{
  const LoamProtocol *protocol = client->protocol;
  SoupMessage *message = soup_message_new (body ? "POST" : "GET", url);
  SoupMessageHeaders *headers = soup_message_get_request_headers (message);
  g_autofree char *bearer = g_strconcat ("Bearer ", client->key, NULL);

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  loam_http_prepare (message);
  soup_message_headers_append (headers, "Accept-Encoding", "identity");
  if (protocol->version)
    soup_message_headers_append (headers, protocol->version_header, protocol->version);
  if (*client->key != '\0' && protocol->key_header)
    soup_message_headers_append (headers, protocol->key_header, client->key);
  else if (*client->key != '\0')
    soup_message_headers_append (headers, "Authorization", bearer);
  if (body) {
    g_autoptr (GBytes) bytes = g_bytes_new (body, strlen (body));

    soup_message_set_request_body_from_bytes (message, "application/json", bytes);
  }
  return message;
}

static char *
dup_body_without_pictures (const Call *call)
{
  return call->conversation ? loam_pictures_leave_out (pictures_of (call->conversation), call->body)
                            : g_strdup (call->body ? call->body : "");
}

static gint64
estimate_tokens (const Call *call)
{
  g_autofree char *text = dup_body_without_pictures (call);

  return (gint64) (strlen (text) / BYTES_PER_TOKEN)
         + (gint64) pictures_of (call->conversation)->len * TOKENS_PER_PICTURE;
}

static gboolean
write_body (Call *call, GError **error)
{
  const LoamClient *client = call->client;
  const LoamProfile *profile = client->profile;
  GString *body;

  if (!profile->model)
    return loam_fail (
        error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
        _ ("The provider “%s” has no default model. Choose one in Preferences, or give "
           "--model."),
        profile->provider);
  body = g_string_new (NULL);
  client->protocol->write (body, call->conversation, profile, client->quirks);
  loam_take_string (&call->body, g_string_free (body, FALSE));

  if (client->protocol->truncates_silently && estimate_tokens (call) > profile->context_size)
    return loam_fail (
        error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_TOO_LONG,
        ngettext ("The request does not fit a context of %" PRId64
                  " token, and the server would drop part of it. Raise the context size "
                  "in Preferences, or select fewer cards.",
                  "The request does not fit a context of %" PRId64
                  " tokens, and the server would drop part of it. Raise the context size "
                  "in Preferences, or select fewer cards.",
                  profile->context_size),
        profile->context_size);
  return TRUE;
}

static void
begin_attempt (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  LoamClient *client = call->client;
  g_autofree char *url = g_strconcat (client->profile->base_url, call->path, NULL);
  GError *error = NULL;

  if (return_if_cancelled (task))
    return;
  if (call->conversation && !write_body (call, &error)) {
    return_error (task, error);
    return;
  }

  g_autofree char *logged = dup_body_without_pictures (call);

  log_request (client, url, logged);
  call->message = new_message (client, url, call->body);
  call->n_received = 0;
  client->last_status = 0;
  call->stop = g_cancellable_new ();
  restart_watchdog (task);
  soup_session_send_async (client->session, call->message, G_PRIORITY_DEFAULT, call->stop,
                           on_answered, task);
}

static void
on_key_found (GObject *source, GAsyncResult *result, gpointer task)
{
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;

  call->client->key = loam_key_find_finish (result, &error);
  if (call->client->key)
    begin_attempt (task);
  else
    return_error (task, error);
}

static void
start_call (Call *call, GCancellable *cancellable, GAsyncReadyCallback callback)
{
  GTask *task = g_task_new (NULL, cancellable, callback, call->data);

  call->document = g_string_new (NULL);
  g_task_set_task_data (task, call, call_free);
  if (call->client->key)
    begin_attempt (task);
  else
    loam_key_find_async (call->client->profile, cancellable, on_key_found, task);
}

void
loam_client_send_async (LoamClient *client, const LoamConversation *conversation,
                        LoamPieceFunc on_piece, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  Call *call = g_new0 (Call, 1);

  call->client = client;
  call->path = g_strdup (client->protocol->chat_path);
  call->conversation = conversation;
  call->on_piece = on_piece;
  call->data = data;
  start_call (call, cancellable, callback);
}

LoamMessage *
loam_client_send_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
loam_client_fetch_async (LoamClient *client, const char *path, const char *body,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Call *call = g_new0 (Call, 1);

  call->client = client;
  call->path = g_strdup (path);
  call->body = g_strdup (body);
  call->data = data;
  start_call (call, cancellable, callback);
}

JsonNode *
loam_client_fetch_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
