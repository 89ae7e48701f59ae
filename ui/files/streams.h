/* Reading what another program offers on the clipboard or in a drop. */
#pragma once

#include <gio/gio.h>

/* Reads to the end, and fails as soon as there is more than Loam would take. */
void loam_stream_read_all (GInputStream *stream, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
GBytes *loam_stream_read_all_finish (GAsyncResult *result, GError **error);
