#include "access/hosts.h"

#include "loam-text.h"

#include <string.h>

G_DEFINE_QUARK (loam_network_error, loam_network_error)

typedef struct {
  guint8 bytes[12];
  guint bits;
} Prefix;

static const Prefix private_v4[] = {
  { { 0 }, 8 },         { { 10 }, 8 },       { { 100, 64 }, 10 },      { { 127 }, 8 },
  { { 169, 254 }, 16 }, { { 172, 16 }, 12 }, { { 192, 0, 0 }, 24 },    { { 192, 0, 2 }, 24 },
  { { 192, 168 }, 16 }, { { 198, 18 }, 15 }, { { 198, 51, 100 }, 24 }, { { 203, 0, 113 }, 24 },
  { { 224 }, 3 },
};

/* Mapped, NAT64 and 6to4 addresses, in which an IPv4 address follows the prefix. */
static const Prefix wrapped_v4[] = {
  { { [10] = 0xff, 0xff }, 96 },
  { { 0, 0x64, 0xff, 0x9b }, 96 },
  { { 0x20, 0x02 }, 16 },
};

static const Prefix global_v6 = { { 0x20 }, 3 };
static const Prefix teredo = { { 0x20, 0x01, 0, 0 }, 32 };

static gboolean
has_prefix (const guint8 *address, const Prefix *prefix)
{
  guint whole = prefix->bits / 8, rest = prefix->bits % 8;

  return memcmp (address, prefix->bytes, whole) == 0
         && (rest == 0 || (address[whole] ^ prefix->bytes[whole]) >> (8 - rest) == 0);
}

static gboolean
is_private_v4 (const guint8 *address)
{
  for (guint i = 0; i < G_N_ELEMENTS (private_v4); i++)
    if (has_prefix (address, &private_v4[i]))
      return TRUE;
  return FALSE;
}

gboolean
loam_address_is_private (GInetAddress *address)
{
  const guint8 *bytes = g_inet_address_to_bytes (address);

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return is_private_v4 (bytes);
  for (guint i = 0; i < G_N_ELEMENTS (wrapped_v4); i++)
    if (has_prefix (bytes, &wrapped_v4[i]))
      return is_private_v4 (bytes + wrapped_v4[i].bits / 8);
  return !has_prefix (bytes, &global_v6) || has_prefix (bytes, &teredo);
}

char *
loam_host_normalize (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address)
    return g_inet_address_to_string (address);

  g_autofree char *ascii = g_hostname_to_ascii (host);
  g_autofree char *name = g_ascii_strdown (ascii ? ascii : "", -1);

  if (g_str_has_suffix (name, "."))
    name[strlen (name) - 1] = '\0';
  if (*name == '\0' || name[strspn (name, "abcdefghijklmnopqrstuvwxyz0123456789-_.")] != '\0')
    return NULL;

  /* No host name ends in a number. These are other spellings of addresses, such as 127.1 and
   * 0x7f000001. */
  const char *dot = strrchr (name, '.');

  return g_ascii_isdigit (dot ? dot[1] : name[0]) ? NULL : g_steal_pointer (&name);
}

char *
loam_host_with_port (const char *host, int port)
{
  g_autofree char *shown = strchr (host, ':') ? g_strdup_printf ("[%s]", host) : g_strdup (host);

  return port == 443 ? g_steal_pointer (&shown) : g_strdup_printf ("%s:%d", shown, port);
}

gboolean
loam_host_is_loopback (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address)
    return g_inet_address_get_is_loopback (address);
  return g_str_equal (host, "localhost");
}

gboolean
loam_host_is_local (const char *host)
{
  static const char *const suffixes[] = { ".localhost", ".local", ".internal", ".lan",
                                          ".home.arpa" };
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address)
    return loam_address_is_private (address);
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (g_str_has_suffix (host, suffixes[i]))
      return TRUE;
  return !strchr (host, '.');
}

static GUri *
refuse (GError **error, const char *text, const char *why)
{
  g_autofree char *shown = loam_text_start (text, 200);

  return loam_fail_null (error, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_INVALID,
                         "Cannot use the URL “%s”: %s.", shown, why);
}

GUri *
loam_url_parse (GUri *base, const char *text, GError **error)
{
  GUriFlags flags = G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED;
  g_autoptr (GUri) url = g_uri_parse_relative (base, text, flags, NULL);
  const char *scheme = url ? g_uri_get_scheme (url) : "";
  gboolean is_secure = g_str_equal (scheme, "https");

  if (!is_secure && !g_str_equal (scheme, "http"))
    return refuse (error, text, "it must begin with https:// or http://");
  if (g_uri_get_userinfo (url))
    return refuse (error, g_uri_get_host (url), "send a user and password in a header instead");

  g_autofree char *host = g_uri_get_host (url) ? loam_host_normalize (g_uri_get_host (url)) : NULL;
  int port = g_uri_get_port (url) >= 0 ? g_uri_get_port (url) : is_secure ? 443 : 80;

  if (!host || port == 0)
    return refuse (error, text, "it names no valid host");

  /* What is not escaped yet must be, so that it cannot end the request's first line. */
  const char *kept = G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%?[]";
  g_autofree char *path = g_uri_escape_string (g_uri_get_path (url), kept, FALSE);
  g_autofree char *query =
      g_uri_get_query (url) ? g_uri_escape_string (g_uri_get_query (url), kept, FALSE) : NULL;

  return g_uri_build (flags, scheme, NULL, host, port, *path != '\0' ? path : "/", query, NULL);
}

gboolean
loam_url_same_origin (GUri *a, GUri *b)
{
  return g_str_equal (g_uri_get_scheme (a), g_uri_get_scheme (b))
         && g_str_equal (g_uri_get_host (a), g_uri_get_host (b))
         && g_uri_get_port (a) == g_uri_get_port (b);
}
