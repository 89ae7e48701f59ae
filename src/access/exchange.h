/* One HTTP request and its reply, bounded in time and size, and with no redirect followed.
 *
 * Each has a session of its own, so no cookie, password or connection outlives it. */
#pragma once

#include <libsoup/soup.h>

/* Asked for each address that the host's name leads to, before connecting to it. It is not called
 * once the exchange has been cancelled. */
typedef gboolean (*LoamAddressFunc) (GInetAddress *address, gpointer data);

/* Status and headers are left in the message. Errors are in LOAM_NETWORK_ERROR. */
void loam_exchange_async (SoupMessage *message, double seconds, LoamAddressFunc may_connect,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
GString *loam_exchange_finish (GAsyncResult *result, GError **error);
