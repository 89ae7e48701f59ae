/* The pictures of streets that maps are made of. The world's thread fetches them, so that they pass
 * the broker as every request of a card does. */
#pragma once

#include "loam-session.h"

/* Answers the GBytes of a PNG or a JPEG, from the cache or, under a grant, from that address. It
 * fails with G_IO_ERROR_PERMISSION_DENIED once the user has said no. */
void loam_session_get_tile (LoamSession *session, gint64 card, const char *url,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* After a refusal or a failure no tile is fetched, for good or for a while. This ends that. */
void loam_session_retry_tiles (LoamSession *session);
