/* The notices of what requests removed, for the window. */
#include "session/session-private.h"
#include "world/removal-notices.h"

QUESTION (list_removed, g_ptr_array_unref, guint most_actions)
{
  return loam_world_list_removals (world, args->most_actions);
}

void
loam_session_list_removed (LoamSession *session, guint most_actions, GAsyncReadyCallback callback,
                           gpointer data)
{
  ASK (session, list_removed, PAUSE_ALLOWS, callback, data, .most_actions = most_actions);
}

COMMAND (dismiss_removed, gint64 action)
{
  loam_world_dismiss_removals (world, args->action);
}

void
loam_session_dismiss_removed (LoamSession *session, gint64 action)
{
  POST (session, dismiss_removed, PAUSE_ALLOWS, .action = action);
}
