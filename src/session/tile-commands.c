#include "loam-map-tiles.h"
#include "session/session-private.h"

COMMAND (get_tile, gint64 card, const char *url)
{
  loam_tiles_get (worker->runtime->tiles, args->card, args->url, task);
}

void
loam_session_get_tile (LoamSession *session, gint64 card, const char *url,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (session->closing), g_object_unref);
  SEND (session, get_tile, PAUSE_DELAYS, task, .card = card, .url = arg_text (session, url));
}

COMMAND (retry_tiles, gboolean unused)
{
  loam_tiles_retry (worker->runtime->tiles);
}

void
loam_session_retry_tiles (LoamSession *session)
{
  POST (session, retry_tiles, PAUSE_DELAYS, 0);
}
