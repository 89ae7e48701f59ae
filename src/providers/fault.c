#include "providers/fault.h"

#include "base/json.h"
#include "providers/address.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_MESSAGE_LENGTH 600

static char *
tidy_message (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  GString *line = g_string_new (NULL);

  /* Control characters would reach a terminal. */
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (line->len >= MAX_MESSAGE_LENGTH && c == ' ') {
      g_string_append (line, "…");
      break;
    }
    if (line->len >= 2 * MAX_MESSAGE_LENGTH)
      break;
    g_string_append_unichar (line, g_unichar_iscntrl (c) ? ' ' : c);
  }
  return g_strstrip (g_string_free (line, FALSE));
}

LoamFault *
loam_fault_new (LoamFaultKind kind, const char *message)
{
  LoamFault *fault = g_new0 (LoamFault, 1);

  fault->kind = kind;
  fault->codes = g_strdup ("");
  fault->message = tidy_message (message);
  return fault;
}

void
loam_fault_free (LoamFault *fault)
{
  g_free (fault->codes);
  g_free (fault->message);
  g_free (fault);
}

gboolean
loam_fault_mentions (const LoamFault *fault, const char *words)
{
  return strcasestr (fault->message, words) || strcasestr (fault->codes, words);
}

static gboolean
mentions_any (const LoamFault *fault, const char *const *phrases)
{
  for (; *phrases; phrases++) {
    if (loam_fault_mentions (fault, *phrases))
      return TRUE;
  }
  return FALSE;
}

#define MENTIONS(fault, ...) mentions_any (fault, (const char *const[]){ __VA_ARGS__, NULL })

/* An error inside a stream has no status of its own. */
static guint
implied_status (const LoamFault *fault, JsonNode *error)
{
  gint64 code = loam_json_int (error, "code", 0);

  if (code >= 400 && code < 600)
    return code;
  if (MENTIONS (fault, "rate_limit"))
    return 429;
  if (MENTIONS (fault, "overloaded", "api_error", "server_error", "timeout", "network_error"))
    return 500;
  return MENTIONS (fault, "authentication_error") ? 401 : 400;
}

static char *
find_message (JsonNode *error)
{
  static const char *const places[] = { "metadata.raw", "message", "detail" };

  if (loam_json_string (error, ""))
    return g_strdup (loam_json_string (error, ""));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    JsonNode *found = loam_json_get (error, places[i]);

    if (loam_json_string (found, ""))
      return g_strdup (loam_json_string (found, ""));
    if (found)
      return loam_json_print (found);
  }
  return error ? loam_json_print (error) : g_strdup ("");
}

LoamFault *
loam_fault_new_from_json (guint status, JsonNode *body)
{
  JsonNode *outer = loam_json_length (body) > 0 ? loam_json_at (body, 0) : body;
  JsonNode *nested = loam_json_get (outer, "error");
  JsonNode *error = nested ? nested : outer;
  g_autofree char *message = find_message (error);
  LoamFault *fault = loam_fault_new (LOAM_FAULT_SERVER, message);

  loam_take_string (&fault->codes,
                    g_strjoin (" ", loam_json_text (error, "type"), loam_json_text (error, "code"),
                               loam_json_text (error, "details.error_code"),
                               loam_json_text (error, "param"), NULL));
  fault->status = status != 0 ? status : implied_status (fault, error);
  return fault;
}

LoamFault *
loam_fault_new_from_body (guint status, const char *body, gsize length)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (body, length);
  g_autofree char *text = g_strstrip (g_strndup (body, length));
  LoamFault *fault;

  if (parsed)
    return loam_fault_new_from_json (status, parsed);
  fault =
      loam_fault_new (LOAM_FAULT_SERVER, *text == '<' ? _ ("a web page, as from a proxy") : text);
  fault->status = status;
  return fault;
}

static gboolean
is_out_of_money (const LoamFault *fault)
{
  return fault->status == 402
         || MENTIONS (fault, "spend_limit_reached", "insufficient_quota", "credit balance");
}

static gboolean
is_too_long (const LoamFault *fault)
{
  if (MENTIONS (fault, "rate limit", "rate_limit"))
    return FALSE;
  return fault->status == 413
         || MENTIONS (fault, "prompt is too long", "prompt too long", "exceeds the context window",
                      "maximum context length", "context_length_exceeded",
                      "exceeds the available context size", "greater than the context length",
                      "exceeds the context length", "input token count",
                      "reduce the length of the messages");
}

static gboolean
lacks_tools (const LoamFault *fault)
{
  return MENTIONS (fault, "does not support tools", "--jinja");
}

/* A server without support for pictures complains about the shape of the message. */
static gboolean
cannot_see (const LoamFault *fault)
{
  return fault->had_pictures && fault->status != 401 && fault->status != 429
         && MENTIONS (fault, "image", "vision", "multimodal", "multi-modal", "must be a string",
                      "should be 'text'", "should be a valid string");
}

gboolean
loam_fault_is_model_loading (const LoamFault *fault)
{
  return fault->status == 503 && loam_fault_mentions (fault, "loading");
}

gboolean
loam_fault_is_transient (const LoamFault *fault)
{
  if (fault->kind != LOAM_FAULT_SERVER)
    return fault->kind == LOAM_FAULT_UNREACHABLE || fault->kind == LOAM_FAULT_BROKE_OFF;
  if (is_out_of_money (fault) || is_too_long (fault) || lacks_tools (fault) || cannot_see (fault))
    return FALSE;
  return fault->status == 408 || fault->status == 409 || fault->status == 429
         || fault->status >= 500;
}

/* The server's own words in brackets, after a space, or else nothing. */
static char *
quote_server (const LoamFault *fault)
{
  if (fault->status != 0)
    return g_strdup_printf (" (%u%s%s)", fault->status, *fault->message != '\0' ? ": " : "",
                            fault->message);
  return *fault->message != '\0' ? g_strdup_printf (" (%s)", fault->message) : g_strdup ("");
}

/* The cause is a sentence with {host} and {details} in it. */
static GError *
explain (const LoamFault *fault, LoamRequestError code, const char *host, const char *cause,
         const char *way_out)
{
  g_autoptr (GString) text = g_string_new (cause);
  g_autofree char *details = quote_server (fault);

  g_string_replace (text, "{host}", host, 1);
  g_string_replace (text, "{details}", details, 1);
  g_string_append_printf (text, " %s", way_out);
  return g_error_new_literal (LOAM_REQUEST_ERROR, code, text->str);
}

static GError *
explain_bad_key (const LoamFault *fault, const LoamProfile *profile, const char *host)
{
  const char *variable = loam_provider_find (profile->provider)->key_variable;
  g_autofree char *way_out = NULL;

  if (fault->had_new_key)
    way_out = g_strdup (_ ("It was not stored. Copy the whole key again, or get a new one."));
  else if (!variable)
    way_out = g_strdup (_ ("For a server that needs a key, choose the provider “compatible”."));
  else if (g_getenv (variable))
    way_out = g_strdup_printf (_ ("Check the key in %s."), variable);
  else
    way_out =
        g_strdup_printf (_ ("Enter a valid key in Preferences, run “loam key set %s”, or set %s."),
                         profile->provider, variable);
  return explain (fault, LOAM_REQUEST_ERROR_BAD_KEY, host,
                  /* Translators: keep {host} and {details}, which is a space and the server’s words
                     in brackets, or nothing. */
                  _ ("{host} did not accept the API key{details}."), way_out);
}

static GError *
explain_server (const LoamFault *fault, const LoamProfile *profile, const char *host)
{
  if (is_out_of_money (fault))
    return explain (
        fault, LOAM_REQUEST_ERROR_PROVIDER, host,
        _ ("{host} says that the account is out of credit or over its spending limit{details}."),
        _ ("Add credit or raise the limit with the provider."));
  if (is_too_long (fault))
    return explain (fault, LOAM_REQUEST_ERROR_TOO_LONG, host,
                    _ ("{host} says that the request is too long for the model{details}."),
                    _ ("Select fewer cards, or use a model with a larger context."));
  if (lacks_tools (fault))
    return explain (fault, LOAM_REQUEST_ERROR_SETTINGS, host,
                    _ ("{host} cannot give this model tools, which Loam needs{details}."),
                    _ ("Choose another model. llama-server must be started with --jinja."));
  if (cannot_see (fault))
    return explain (fault, LOAM_REQUEST_ERROR_SETTINGS, host,
                    _ ("{host} says that this model cannot see the selected image{details}."),
                    _ ("Choose a model that can see, or ask without selecting the image."));
  if (fault->status == 401 || (fault->status < 500 && loam_fault_mentions (fault, "api key")))
    return explain_bad_key (fault, profile, host);
  if (fault->status == 403)
    return explain (fault, LOAM_REQUEST_ERROR_PROVIDER, host, _ ("{host} denied access{details}."),
                    _ ("Check that the key may use this model."));
  if (fault->status == 404 || fault->status == 405)
    return explain (fault, LOAM_REQUEST_ERROR_SETTINGS, host,
                    _ ("{host} has no such model or address{details}."),
                    _ ("Check both in Preferences, or give --model and --base-url."));
  if (fault->status < 400)
    return explain (fault, LOAM_REQUEST_ERROR_SETTINGS, host,
                    _ ("{host} points to another address{details}."),
                    _ ("Loam sends a key only where it was told to. If you trust that address, "
                       "enter it in the profile."));
  if (fault->status == 429)
    return explain (fault, LOAM_REQUEST_ERROR_PROVIDER, host,
                    _ ("{host} is limiting how often you may ask{details}."),
                    _ ("Wait a minute and try again."));
  if (loam_fault_is_transient (fault))
    return explain (fault, LOAM_REQUEST_ERROR_PROVIDER, host,
                    _ ("{host} is overloaded or having trouble{details}."),
                    _ ("Try again in a moment."));
  return explain (fault, LOAM_REQUEST_ERROR_PROVIDER, host,
                  _ ("{host} rejected the request{details}."),
                  _ ("Check the profile’s provider and model."));
}

GError *
loam_fault_explain (const LoamFault *fault, const LoamProfile *profile)
{
  g_autofree char *host = loam_address_host (profile->base_url);

  switch (fault->kind) {
  case LOAM_FAULT_UNREACHABLE:
    return explain (
        fault, LOAM_REQUEST_ERROR_NETWORK, host, _ ("{host} cannot be reached{details}."),
        loam_address_is_loopback (profile->base_url)
            ? _ ("Check that the model server is running and that its address is right.")
            : _ ("Check your network connection and the address, then try again."));
  case LOAM_FAULT_UNTRUSTED:
    return explain (fault, LOAM_REQUEST_ERROR_NETWORK, host,
                    _ ("{host} offers no secure connection{details}."),
                    _ ("Check the address, this computer’s clock, and any proxy."));
  case LOAM_FAULT_BROKE_OFF:
    return explain (fault, LOAM_REQUEST_ERROR_NETWORK, host,
                    _ ("{host} broke off its reply{details}."),
                    _ ("Check your network connection and try again."));
  case LOAM_FAULT_SILENT:
    return explain (fault, LOAM_REQUEST_ERROR_NETWORK, host,
                    _ ("{host} stopped answering{details}."),
                    _ ("Try again. For a slow model, set LOAM_MODEL_TIMEOUT to more seconds."));
  case LOAM_FAULT_NONSENSE:
    return explain (
        fault, LOAM_REQUEST_ERROR_PROVIDER, host,
        _ ("{host} sent something that is not a reply{details}."),
        _ ("Check that the address is the provider’s API, and that the network needs no "
           "sign-in."));
  case LOAM_FAULT_SERVER:
  default:
    return explain_server (fault, profile, host);
  }
}
