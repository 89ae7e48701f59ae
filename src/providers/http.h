/* What every request that Loam makes has in common, to a provider or for the world's code. */
#pragma once

#include <libsoup/soup.h>

/* It has no time limit, and unpacks nothing. */
SoupSession *loam_http_session_new (void);

/* For every message, before it is sent. This also keeps it to HTTP/1.1: over HTTP/2, libsoup does
 * not notice that a reply has broken off, and its reader waits for ever. */
void loam_http_prepare (SoupMessage *message);

gboolean loam_http_may_have_body (SoupMessage *message);
/* Whether the reply is whole, once its stream has answered 0 after that many bytes. libsoup accepts
 * a body that is shorter than its Content-Length if the connection was to close anyway, and version
 * 3.2 also accepts chunks that just stop. */
gboolean loam_http_has_arrived (SoupMessage *message, GInputStream *stream, gsize length);

/* How long a reply asks its client to wait, in milliseconds; not positive if it does not say. The
 * headers may be NULL. */
double loam_http_requested_delay (SoupMessageHeaders *headers);
