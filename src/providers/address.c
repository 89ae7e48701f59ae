#include "providers/address.h"

#include "loam-profiles.h"
#include "loam-util.h"

#include <glib/gi18n.h>
#include <string.h>

#define OLLAMA_PORT 11434

static gboolean
is_loopback_host (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address)
    return g_inet_address_get_is_loopback (address) || g_inet_address_get_is_any (address);
  return g_str_equal (host, "localhost") || g_str_has_suffix (host, ".localhost");
}

gboolean
loam_address_is_loopback (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_ENCODED, NULL);

  return is_loopback_host (g_uri_get_host (uri));
}

char *
loam_address_host (const char *url)
{
  const char *start = strstr (url, "://") + 3;

  return g_strndup (start, strcspn (start, "/"));
}

char *
loam_address_origin (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_ENCODED, NULL);
  const char *scheme = g_uri_get_scheme (uri);
  int port = g_uri_get_port (uri);

  if (port < 0)
    port = g_str_equal (scheme, "https") ? 443 : 80;
  return g_uri_join (G_URI_FLAGS_ENCODED, scheme, NULL, g_uri_get_host (uri), port, "", NULL, NULL);
}

/* Servers on one's own machine or network seldom have a certificate; all others must. */
static const char *
guess_scheme (const char *host, int port)
{
  gboolean nearby = is_loopback_host (host) || g_hostname_is_ip_address (host)
                    || !strchr (host, '.') || g_str_has_suffix (host, ".local")
                    || port == OLLAMA_PORT;

  return nearby && port != 443 ? "http" : "https";
}

static void
drop_suffix (GString *path, const char *suffix)
{
  if (g_str_has_suffix (path->str, suffix))
    g_string_truncate (path, path->len - strlen (suffix));
}

static char *
tidy_path (const char *provider, const char *pasted)
{
  static const char *const endpoints[] = { "/chat/completions", "/responses", "/messages",
                                           "/models",           "/api/chat",  "/api/tags" };
  GString *path = g_string_new (pasted);

  while (g_str_has_suffix (path->str, "/"))
    drop_suffix (path, "/");
  for (gsize i = 0; i < G_N_ELEMENTS (endpoints); i++)
    drop_suffix (path, endpoints[i]);

  if (g_str_equal (provider, "ollama"))
    drop_suffix (path, "/api");
  if (g_str_equal (provider, "ollama") || g_str_equal (provider, "anthropic"))
    drop_suffix (path, "/v1");
  else if (path->len == 0)
    g_string_append (path, "/v1");
  return g_string_free (path, FALSE);
}

static const char *
find_flaw (GUri *uri)
{
  const char *host = uri ? g_uri_get_host (uri) : NULL;

  if (!host || *host == '\0' || strpbrk (host, " \t\r\n%\"<>\\")
      || strpbrk (g_uri_get_path (uri), " \t\r\n"))
    return _ ("The provider’s address is not a web address.");
  if (g_uri_get_userinfo (uri))
    return _ ("The provider’s address holds a user name or a password, which would be saved as "
              "plain text.");
  if (!g_str_equal (g_uri_get_scheme (uri), "http")
      && !g_str_equal (g_uri_get_scheme (uri), "https"))
    return _ ("The provider’s address begins with neither http:// nor https://.");
  return NULL;
}

char *
loam_provider_tidy_address (const char *provider, const char *address, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (address));
  gboolean has_scheme = strstr (text, "://") != NULL;
  g_autofree char *whole = g_strconcat (has_scheme ? "" : "http://", text, NULL);
  g_autoptr (GUri) uri = g_uri_parse (whole, G_URI_FLAGS_ENCODED, NULL);
  const char *flaw = find_flaw (uri);
  g_autofree char *host = NULL;
  g_autofree char *path = NULL;
  int port;

  /* The text is not repeated, since it may be a key that was pasted into the wrong field. */
  if (flaw)
    return loam_fail_null (
        error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,

        /* Translators: %s is a sentence that says what is wrong with the address. */
        _ ("%s Write it like https://example.com/v1."), flaw);
  host = g_ascii_strdown (g_uri_get_host (uri), -1);
  path = tidy_path (provider, g_uri_get_path (uri));
  port = g_uri_get_port (uri);
  if (port < 0 && !has_scheme && g_str_equal (provider, "ollama"))
    port = OLLAMA_PORT;
  return g_uri_join (G_URI_FLAGS_ENCODED,
                     has_scheme ? g_uri_get_scheme (uri) : guess_scheme (host, port), NULL, host,
                     port, path, NULL, NULL);
}
