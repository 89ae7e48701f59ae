#include "access/request.h"

#include "access/hosts.h"

#define MAX_HEADERS 100
#define MAX_TEXT_BYTES 65536
#define MAX_SECONDS 300
#define OWN_SECONDS 30

enum { METHOD, URL, HEADERS, CREDENTIALS, BODY, SECONDS, FOLLOWS, N_PARTS };

/* These could redirect a request, or add to it, after the broker has checked it. */
static const char *const forbidden_headers[] = {
  "connection", "content-length",    "expect",  "host", "keep-alive", "proxy-authorization", "te",
  "trailer",    "transfer-encoding", "upgrade", NULL,
};

/* With one of these a server may take a GET for a write. */
static const char *const overriding_headers[] = {
  "x-http-method",
  "x-http-method-override",
  "x-method-override",
  NULL,
};

/* With these a reply would come in a form in which an echoed secret cannot be recognised. */
static const char *const disguising_headers[] = { "accept-encoding", "accept-charset", "range",
                                                  NULL };

#define refuse(error, ...)                                                                         \
  loam_fail (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_INVALID, __VA_ARGS__)

static gboolean
is_among (const char *name, const char *const *names)
{
  for (; *names; names++)
    if (g_ascii_strcasecmp (name, *names) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_token (const char *text)
{
  for (const char *at = text; at && *at != '\0'; at++)
    if (!g_ascii_isalnum (*at) && !strchr ("!#$%&'*+-.^_`|~", *at))
      return FALSE;
  return text && *text != '\0';
}

static gboolean
is_one_line (const char *text)
{
  for (const char *at = text; at && *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) && *at != '\t')
      return FALSE;
  return text != NULL;
}

static char *
text_at (StValue array, gsize index)
{
  StValue text = st_object_element (array, index);

  return st_object_n_elements (text) <= MAX_TEXT_BYTES ? st_string_dup (text) : NULL;
}

static gboolean
read_headers (LoamHttpRequest *request, StValue headers, GError **error)
{
  gsize count = st_object_n_elements (headers);

  if (st_kind_of (headers) != ST_KIND_ARRAY || count % 2 != 0 || count > 2 * MAX_HEADERS)
    return refuse (error, "A request may have at most %d headers.", MAX_HEADERS);
  for (gsize i = 0; i < count; i += 2) {
    char *name = text_at (headers, i), *value = text_at (headers, i + 1);

    g_ptr_array_add (request->headers, name);
    g_ptr_array_add (request->headers, value);
    if (!is_token (name))
      return refuse (error, "A header’s name must be one word of letters, digits and hyphens.");
    if (is_among (name, forbidden_headers))
      return refuse (error, "The header %s is set by Loam, and cannot be given.", name);
    if (!is_one_line (value))
      return refuse (error, "The header %s must be one line of text, without a line break.", name);
  }
  return TRUE;
}

static gboolean
read_body (LoamHttpRequest *request, StValue body, GError **error)
{
  if (st_kind_of (body) != ST_KIND_BYTES)
    return TRUE;

  gsize length = st_object_n_elements (body);

  request->body = g_bytes_new (st_bytes_data (body), length);
  return !memmem (st_bytes_data (body), length, LOAM_PLACEHOLDER_START,
                  strlen (LOAM_PLACEHOLDER_START))
         || refuse (error, "A secret can go in a header or the URL, but not in a request’s body.");
}

static gboolean
read_parts (LoamHttpRequest *request, StVm *vm, StValue parts, GError **error)
{
  if (st_kind_of (parts) != ST_KIND_ARRAY || st_object_n_elements (parts) != N_PARTS)
    return refuse (error, "That is not a request.");

  g_autofree char *method = text_at (parts, METHOD);
  g_autofree char *url = text_at (parts, URL);

  if (!is_token (method) || is_among (method, (const char *const[]){ "connect", "trace", NULL }))
    return refuse (error, "That is not an HTTP method that can be sent.");
  if (!st_number_to_double (vm, st_object_element (parts, SECONDS), &request->seconds)
      || !(request->seconds > 0))
    return refuse (error, "A time-out must be a positive number of seconds.");

  request->method = g_ascii_strup (method, -1);
  request->seconds = MIN (request->seconds, MAX_SECONDS);
  request->credentials = text_at (parts, CREDENTIALS);
  request->follows_redirects = st_object_element (parts, FOLLOWS) == ST_TRUE;
  request->url = loam_url_parse (NULL, url ? url : "", error);
  return request->url && read_headers (request, st_object_element (parts, HEADERS), error)
         && read_body (request, st_object_element (parts, BODY), error);
}

static gboolean
check_secret (const LoamHttpRequest *request, const LoamSecret *secret, GError **error)
{
  const char *host = g_uri_get_host (request->url);

  if (g_strcmp0 (secret->host, host) != 0)
    return loam_fail (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED,
                      "The secret “%s” is for %s, and cannot be sent to %s.", secret->name,
                      secret->host ? secret->host : "no valid host", host);
  if (!g_str_equal (g_uri_get_scheme (request->url), "https") && !loam_host_is_loopback (host))
    return loam_fail (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED,
                      "The secret “%s” can be sent only over https.", secret->name);
  return TRUE;
}

static gboolean
find_secrets (LoamHttpRequest *request, GError **error)
{
  loam_secrets_find_in (g_uri_get_path (request->url), request->secrets);
  loam_secrets_find_in (g_uri_get_query (request->url), request->secrets);
  loam_secrets_find_in (request->credentials, request->secrets);
  for (guint i = 1; i < request->headers->len; i += 2)
    loam_secrets_find_in (request->headers->pdata[i], request->secrets);
  for (guint i = 0; i < request->secrets->len; i++)
    if (!check_secret (request, request->secrets->pdata[i], error))
      return FALSE;
  return TRUE;
}

static LoamHttpRequest *
request_new (void)
{
  LoamHttpRequest *request = g_new0 (LoamHttpRequest, 1);

  request->headers = g_ptr_array_new_with_free_func (g_free);
  request->secrets = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_secret_free);
  return request;
}

LoamHttpRequest *
loam_http_request_new_get (GUri *url, const char *const *headers)
{
  LoamHttpRequest *request = request_new ();

  request->method = g_strdup ("GET");
  request->url = g_uri_ref (url);
  request->seconds = OWN_SECONDS;
  request->follows_redirects = TRUE;
  for (; *headers; headers++)
    g_ptr_array_add (request->headers, g_strdup (*headers));
  return request;
}

LoamHttpRequest *
loam_http_request_read (StVm *vm, StValue parts, GError **error)
{
  LoamHttpRequest *request = request_new ();

  if (read_parts (request, vm, parts, error) && find_secrets (request, error))
    return request;
  loam_http_request_free (request);
  return NULL;
}

void
loam_http_request_free (LoamHttpRequest *request)
{
  g_free (request->method);
  g_clear_pointer (&request->url, g_uri_unref);
  g_ptr_array_unref (request->headers);
  g_free (request->credentials);
  g_clear_pointer (&request->body, g_bytes_unref);
  g_ptr_array_unref (request->secrets);
  g_free (request);
}

gboolean
loam_http_request_writes (const LoamHttpRequest *request)
{
  for (guint i = 0; i < request->headers->len; i += 2)
    if (is_among (request->headers->pdata[i], overriding_headers))
      return TRUE;
  return request->body || !is_among (request->method, (const char *const[]){ "get", "head", NULL });
}

static void
drop_headers (LoamHttpRequest *request, const char *const *names, gboolean with_secrets)
{
  for (guint i = request->headers->len; i > 0; i -= 2)
    if (is_among (request->headers->pdata[i - 2], names)
        || (with_secrets && strstr (request->headers->pdata[i - 1], LOAM_PLACEHOLDER_START)))
      g_ptr_array_remove_range (request->headers, i - 2, 2);
}

void
loam_http_request_redirect (LoamHttpRequest *request, guint status, GUri *url)
{
  if ((status == SOUP_STATUS_SEE_OTHER && !g_str_equal (request->method, "HEAD"))
      || (status <= SOUP_STATUS_FOUND && g_str_equal (request->method, "POST"))) {
    loam_set_string (&request->method, "GET");
    g_clear_pointer (&request->body, g_bytes_unref);
    drop_headers (request, (const char *const[]){ "content-type", NULL }, FALSE);
  }
  if (!loam_url_same_origin (request->url, url)) {
    drop_headers (request, (const char *const[]){ "authorization", "cookie", NULL }, TRUE);
    g_clear_pointer (&request->credentials, g_free);
    g_ptr_array_set_size (request->secrets, 0);
  }
  g_uri_unref (request->url);
  request->url = g_uri_ref (url);
}

static char *
with_values (const LoamHttpRequest *request, const char *text, gboolean in_url)
{
  if (!text)
    return NULL;

  GString *result = g_string_new (text);

  for (guint i = 0; i < request->secrets->len; i++) {
    const LoamSecret *secret = request->secrets->pdata[i];
    /* A value in the keyring may have been put there by hand, with a line break in it. */
    g_autofree char *value = in_url || !is_one_line (secret->value)
                                 ? g_uri_escape_string (secret->value, NULL, FALSE)
                                 : g_strdup (secret->value);

    g_string_replace (result, secret->placeholder, value, 0);
  }
  return g_string_free (result, FALSE);
}

static void
add_credentials (const LoamHttpRequest *request, SoupMessageHeaders *headers,
                 LoamScrubber *scrubber)
{
  g_autofree char *plain = with_values (request, request->credentials, FALSE);
  g_autofree char *encoded = g_base64_encode ((const guchar *) plain, strlen (plain));
  g_autofree char *header = g_strconcat ("Basic ", encoded, NULL);

  if (!g_str_equal (plain, request->credentials))
    loam_scrubber_add (scrubber, encoded, request->credentials);
  soup_message_headers_replace (headers, "Authorization", header);
}

SoupMessage *
loam_http_request_to_message (const LoamHttpRequest *request, LoamScrubber *scrubber)
{
  GUri *url = request->url;
  g_autofree char *path = with_values (request, g_uri_get_path (url), TRUE);
  g_autofree char *query = with_values (request, g_uri_get_query (url), TRUE);
  g_autoptr (GUri) real =
      g_uri_build (SOUP_HTTP_URI_FLAGS, g_uri_get_scheme (url), NULL, g_uri_get_host (url),
                   g_uri_get_port (url), path, query, NULL);
  SoupMessage *message = soup_message_new_from_uri (request->method, real);
  SoupMessageHeaders *headers = soup_message_get_request_headers (message);

  for (guint i = 0; i < request->secrets->len; i++) {
    const LoamSecret *secret = request->secrets->pdata[i];

    loam_scrubber_add (scrubber, secret->value, secret->placeholder);
  }
  if (request->body)
    soup_message_set_request_body_from_bytes (message, NULL, request->body);
  for (guint i = 0; i < request->headers->len; i += 2) {
    g_autofree char *value = with_values (request, request->headers->pdata[i + 1], FALSE);

    if (request->secrets->len == 0 || !is_among (request->headers->pdata[i], disguising_headers))
      soup_message_headers_replace (headers, request->headers->pdata[i], value);
  }
  if (request->credentials)
    add_credentials (request, headers, scrubber);
  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  return message;
}
