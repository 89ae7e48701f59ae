/* One request, from the process that parked for it to the reply that wakes it.
 *
 * Every step leads back to advance(), which finds what is missing next: a grant, a secret or the
 * reply. A redirect therefore passes the same checks as the request that led to it. */
#include "access/broker-private.h"

#include "access/exchange.h"
#include "access/hosts.h"
#include "providers/http.h"
#include "world/unheeded.h"

#define MAX_REDIRECTS 10

static void advance (Fetch *self);

const char *
fetch_exception_name (const GError *error)
{
  static const char *const names[] = {
    [LOAM_NETWORK_ERROR_FAILED] = "NetworkError",
    [LOAM_NETWORK_ERROR_INVALID] = "NetworkError",
    [LOAM_NETWORK_ERROR_DENIED] = "AgentAccessDenied",
    [LOAM_NETWORK_ERROR_TOO_LARGE] = "ZnEntityTooLarge",
    [LOAM_NETWORK_ERROR_TIMED_OUT] = "ConnectionTimedOut",
    [LOAM_NETWORK_ERROR_NO_SUCH_HOST] = "NameLookupFailure",
    [LOAM_NETWORK_ERROR_REFUSED] = "ConnectionRefused",
    [LOAM_NETWORK_ERROR_REDIRECTS] = "ZnTooManyRedirects",
    [LOAM_NETWORK_ERROR_BROKE_OFF] = "ConnectionClosed",
  };

  return names[error->domain == LOAM_NETWORK_ERROR ? error->code : LOAM_NETWORK_ERROR_FAILED];
}

/* ---- Ending ---- */

static void
call_back (Fetch *self, const GString *body, const GError *error)
{
  LoamReadFunc func = self->func;

  self->func = NULL;
  if (func)
    func (self->message, body, error, self->data);
}

static void
end (Fetch *self)
{
  call_back (self, NULL, NULL);
  broker_withdraw_question (self->broker, self);
  g_queue_remove (&self->broker->fetches, self);
  g_signal_handler_disconnect (self->callers, self->callers_handler);
  g_object_unref (self->callers);
  g_object_unref (self->work);
  g_object_unref (self->cancellable);
  g_clear_object (&self->message);
  loam_http_request_free (self->request);
  g_clear_pointer (&self->process, st_process_unref);
  g_clear_pointer (&self->job, loam_job_unref);
  g_free (self);
}

static gboolean
is_wanted (const Fetch *self)
{
  return !g_cancellable_is_cancelled (self->cancellable)
         && (!self->job || st_process_get_state (self->process) == ST_PROCESS_PARKED);
}

static void
fail_with (Fetch *self, const GError *error)
{
  g_autofree char *text = loam_scrubber_dup (self->broker->scrubber, error->message);

  if (is_wanted (self) && self->job)
    st_process_wake_raising (self->process, fetch_exception_name (error), text);
  else if (is_wanted (self))
    call_back (self, NULL, error);
  end (self);
}

G_GNUC_PRINTF (3, 4)
static void
fail (Fetch *self, LoamNetworkError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autoptr (GError) error = g_error_new_valist (LOAM_NETWORK_ERROR, (int) code, format, args);
  va_end (args);
  fail_with (self, error);
}

static void
add_text (Fetch *self, GArray *values, const char *text)
{
  g_autofree char *scrubbed = loam_scrubber_dup (self->broker->scrubber, text ? text : "");
  StValue string = st_string_new (loam_world_get_vm (self->broker->world), scrubbed, -1);

  g_array_append_vals (values, string != ST_NONE ? &string : &(StValue){ ST_NIL }, 1);
}

/* Answers the status, the body, the reason, the URL, and then each header's name and value. */
static void
succeed (Fetch *self, GString *body)
{
  StVm *vm = loam_world_get_vm (self->broker->world);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (StValue));
  g_autofree char *url = g_uri_to_string (self->request->url);
  SoupMessageHeadersIter iter;
  const char *name, *value;

  if (!self->job) {
    call_back (self, body, NULL);
    end (self);
    return;
  }
  loam_scrubber_apply (self->broker->scrubber, body);

  StValue head[] = { st_int (soup_message_get_status (self->message)),
                     st_bytes_new (vm, body->str, body->len) };

  if (head[1] == ST_NONE) {
    fail (self, LOAM_NETWORK_ERROR_TOO_LARGE, "The reply does not fit in the heap.");
    return;
  }
  g_array_append_vals (values, head, G_N_ELEMENTS (head));
  add_text (self, values, soup_message_get_reason_phrase (self->message));
  add_text (self, values, url);
  soup_message_headers_iter_init (&iter, soup_message_get_response_headers (self->message));
  while (values->len < 1000 && soup_message_headers_iter_next (&iter, &name, &value)) {
    add_text (self, values, name);
    add_text (self, values, value);
  }
  st_process_wake (self->process,
                   st_array_new (vm, (StValue *) (gpointer) values->data, values->len));
  end (self);
}

/* ---- Sending ---- */

static void
follow (Fetch *self, const char *location)
{
  g_autoptr (GError) error = NULL;
  /* A server may echo a secret in the address of a redirect. */
  g_autofree char *valid = g_utf8_make_valid (location, -1);
  g_autofree char *scrubbed = loam_scrubber_dup (self->broker->scrubber, valid);
  g_autoptr (GUri) url = loam_url_parse (self->request->url, scrubbed, &error);

  if (!url) {
    fail_with (self, error);
  } else if (++self->n_redirects > MAX_REDIRECTS) {
    fail (self, LOAM_NETWORK_ERROR_REDIRECTS, "%s redirected more than %d times.",
          g_uri_get_host (url), MAX_REDIRECTS);
  } else {
    loam_http_request_redirect (self->request, soup_message_get_status (self->message), url);
    advance (self);
  }
}

static gboolean
is_temporary (guint status, const GError *error)
{
  if (error)
    return error->domain == LOAM_NETWORK_ERROR && error->code != LOAM_NETWORK_ERROR_INVALID
           && error->code != LOAM_NETWORK_ERROR_DENIED
           && error->code != LOAM_NETWORK_ERROR_TOO_LARGE;
  return loam_status_is_temporary (status);
}

static void
tell_of_reply (Fetch *self, const GError *error)
{
  LoamBroker *broker = self->broker;
  GUri *url = self->request->url;
  g_autofree char *host = loam_host_with_port (g_uri_get_host (url), g_uri_get_port (url));
  SoupMessageMetrics *metrics = soup_message_get_metrics (self->message);
  guint status = !error ? soup_message_get_status (self->message) : 0;
  double delay = loam_http_requested_delay (soup_message_get_response_headers (self->message));
  LoamReplyNews news = {
    .host = host,
    .is_nearby = loam_host_is_local (g_uri_get_host (url)),
    .writes = loam_http_request_writes (self->request),
    .was_sent = metrics && soup_message_metrics_get_request_start (metrics) != 0,
    .status = status,
    .is_temporary_failure = is_temporary (status, error),
    .requested_delay = delay > 0 ? (gint64) MIN (delay / 1000, G_MAXINT32) : 0,
  };

  if (broker->observer && broker->observer->answered)
    broker->observer->answered (self->job, &news, broker->observer_data);
}

static void
on_reply (GObject *source, GAsyncResult *result, gpointer data)
{
  Fetch *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) body = loam_exchange_finish (result, &error);
  guint status = soup_message_get_status (self->message);
  const char *location =
      soup_message_headers_get_one (soup_message_get_response_headers (self->message), "Location");

  if (is_wanted (self) && self->job)
    tell_of_reply (self, error);
  if (!body)
    fail_with (self, error);
  else if (!is_wanted (self))
    end (self);
  else if (self->request->follows_redirects && location && SOUP_STATUS_IS_REDIRECTION (status)
           && status != SOUP_STATUS_NOT_MODIFIED)
    follow (self, location);
  else
    succeed (self, body);
}

static gboolean
may_connect (GInetAddress *address, gpointer data)
{
  Fetch *self = data;
  GUri *url = self->request->url;
  g_autofree char *text = g_inet_address_to_string (address);

  return !loam_address_is_private (address) || loam_host_is_local (g_uri_get_host (url))
         || broker_allows (self->broker, self->work, text, g_uri_get_port (url),
                           loam_http_request_writes (self->request));
}

/* Record the effect in history before sending, so that a crash cannot hide it. */
static gboolean
record_effect (Fetch *self, GError **error)
{
  g_autoptr (LoamAction) action =
      loam_world_find_author (self->broker->world, loam_job_get_options (self->job));

  if (!action)
    return TRUE;
  loam_action_mark_outside_effect (action);
  return loam_store_commit (loam_world_get_store (self->broker->world), action, NULL, error);
}

static void
send_request (Fetch *self, const char *host, gboolean writes)
{
  LoamBroker *broker = self->broker;
  g_autoptr (GError) error = NULL;

  if (writes && !record_effect (self, &error)) {
    fail_with (self, error);
    return;
  }
  g_clear_object (&self->message);
  self->message = loam_http_request_to_message (self->request, broker->scrubber);
  if (self->job && broker->observer && broker->observer->sending)
    broker->observer->sending (self->job, host, writes, broker->observer_data);
  loam_exchange_async (self->message, self->request->seconds, may_connect, self->cancellable,
                       on_reply, self);
}

/* ---- Grants and secrets ---- */

static LoamSecret *
missing_secret (const Fetch *self)
{
  for (guint i = 0; i < self->request->secrets->len; i++)
    if (!((LoamSecret *) self->request->secrets->pdata[i])->value)
      return self->request->secrets->pdata[i];
  return NULL;
}

/* Without a keyring the user can still give the value for this once. */
static void
on_secret (GObject *source, GAsyncResult *result, gpointer data)
{
  Fetch *self = data;
  LoamSecret *secret = missing_secret (self);
  g_autoptr (GError) error = NULL;

  secret->value = loam_secret_lookup_finish (result, &error);
  if (secret->value || !is_wanted (self))
    advance (self);
  else if (broker_ask (self->broker, self, secret->name))
    return;
  else if (error)
    fail_with (self, error);
  else
    fail (self, LOAM_NETWORK_ERROR_DENIED,
          "There is no secret “%s” for %s. Use it once in the window, which asks for its value.",
          secret->name, secret->host);
}

static void
advance (Fetch *self)
{
  GUri *url = self->request->url;
  g_autofree char *host = loam_host_with_port (g_uri_get_host (url), g_uri_get_port (url));
  gboolean writes = loam_http_request_writes (self->request);

  if (!is_wanted (self)) {
    end (self);
  } else if (!broker_allows (self->broker, self->work, g_uri_get_host (url), g_uri_get_port (url),
                             writes)) {
    if (!broker_ask (self->broker, self, NULL))
      fail (self, LOAM_NETWORK_ERROR_DENIED,
            "This world has not been allowed to %s %s. Allow it in the window, or for one command "
            "with --allow-host %s.",
            writes ? "send data to" : "read from", host, host);
  } else if (missing_secret (self)) {
    loam_secret_lookup_async (missing_secret (self), self->cancellable, on_secret, self);
  } else {
    send_request (self, host, writes);
  }
}

void
fetch_go_on (Fetch *self, const char *secret_value)
{
  if (self->question->secret)
    missing_secret (self)->value = g_strdup (secret_value);
  broker_withdraw_question (self->broker, self);
  advance (self);
}

void
fetch_refuse (Fetch *self)
{
  const LoamQuestion *question = self->question;

  if (question->secret)
    fail (self, LOAM_NETWORK_ERROR_DENIED, "The secret “%s” for %s was not given.",
          question->secret, question->host);
  else
    fail (self, LOAM_NETWORK_ERROR_DENIED, "%s %s was not allowed.",
          question->writes ? "Sending data to" : "Reading from", question->host);
}

/* ---- Starting ---- */

void
fetch_cancel (Fetch *self)
{
  g_cancellable_cancel (self->cancellable);
  if (self->question)
    end (self);
}

static gboolean
begin (gpointer self)
{
  advance (self);
  return G_SOURCE_REMOVE;
}

/* Nothing is sent until the turn is over, since it may yet be rolled back. */
static Fetch *
fetch_new (LoamBroker *broker, LoamHttpRequest *request, GCancellable *callers, GObject *work)
{
  g_autoptr (GSource) idle = g_idle_source_new ();
  Fetch *self = g_new0 (Fetch, 1);

  self->broker = broker;
  self->request = request;
  self->work = g_object_ref (work);
  self->cancellable = g_cancellable_new ();
  self->callers = g_object_ref (callers);
  self->callers_handler =
      g_signal_connect_swapped (callers, "cancelled", G_CALLBACK (fetch_cancel), self);
  g_queue_push_tail (&broker->fetches, self);
  g_source_set_priority (idle, G_PRIORITY_DEFAULT);
  g_source_set_callback (idle, begin, self, NULL);
  g_source_attach (idle, loam_world_get_context (broker->world));
  return self;
}

void
fetch_start (LoamBroker *broker, LoamHttpRequest *request)
{
  LoamJob *job = loam_world_current_job (broker->world);
  GCancellable *of_job = loam_job_get_cancellable (job);
  Fetch *self = fetch_new (broker, request, of_job, G_OBJECT (of_job));

  self->job = loam_job_ref (job);
  self->process = st_process_ref (st_vm_current_process (loam_world_get_vm (broker->world)));
  self->card = loam_job_get_options (job)->card;
}

void
loam_broker_read (LoamBroker *broker, const LoamRead *read, GCancellable *cancellable,
                  LoamReadFunc func, gpointer data)
{
  Fetch *self = fetch_new (broker, loam_http_request_new_get (read->url, read->headers),
                           cancellable, read->work);

  self->card = read->card;
  self->func = func;
  self->data = data;
}
