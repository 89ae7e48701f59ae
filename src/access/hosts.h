/* The rules about hosts and addresses, as pure functions. */
#pragma once

#include "loam-util.h"

#include <gio/gio.h>

/* The errors of a request. Each is the name of an exception in Smalltalk. */
#define LOAM_NETWORK_ERROR (loam_network_error_quark ())
GQuark loam_network_error_quark (void);

typedef enum {
  LOAM_NETWORK_ERROR_FAILED,
  LOAM_NETWORK_ERROR_INVALID,
  LOAM_NETWORK_ERROR_DENIED,
  LOAM_NETWORK_ERROR_TOO_LARGE,
  LOAM_NETWORK_ERROR_TIMED_OUT,
  LOAM_NETWORK_ERROR_NO_SUCH_HOST,
  LOAM_NETWORK_ERROR_REFUSED,
  LOAM_NETWORK_ERROR_REDIRECTS,
  LOAM_NETWORK_ERROR_BROKE_OFF,
} LoamNetworkError;

/* An absolute http or https URL, relative to the base if that is not NULL. Its host is in the one
 * spelling that grants use, its port is always set, and it has no user, password or fragment. */
GUri *loam_url_parse (GUri *base, const char *text, GError **error);
gboolean loam_url_same_origin (GUri *a, GUri *b);

/* Lower case, ASCII, without a last dot; an address in its shortest form. NULL if it is no host. */
char *loam_host_normalize (const char *host);
/* What a grant is for: the host, with the port unless that is 443. */
char *loam_host_with_port (const char *host, int port);

gboolean loam_host_is_loopback (const char *host);
/* Whether the host is visibly local: a private address, or a name that only a local network
 * assigns. A user who grants such a host knows that it is not public. */
gboolean loam_host_is_local (const char *host);
/* Anything but a public unicast address, also where it is wrapped in an IPv6 one. */
gboolean loam_address_is_private (GInetAddress *address);
