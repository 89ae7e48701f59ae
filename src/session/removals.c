/* The notices of what requests took away, for the window. */
#include "session/session-private.h"
#include "world/removal-notices.h"

static void
list_removed (Worker *worker, Command *command)
{
  g_task_return_pointer (command->task,
                         loam_world_list_removals (worker->runtime->world, command->filter.limit),
                         (GDestroyNotify) g_ptr_array_unref);
}

void
loam_session_list_removed (LoamSession *session, guint most_actions, GAsyncReadyCallback callback,
                           gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, session->closing, callback, data);
  command->filter.limit = most_actions;
  session_post_reading (session, list_removed, command);
}

static void
dismiss_removed (Worker *worker, Command *command)
{
  loam_world_dismiss_removals (worker->runtime->world, command->id);
}

void
loam_session_dismiss_removed (LoamSession *session, gint64 action)
{
  Command *command = command_new (NULL, 0);

  command->id = action;
  session_post_reading (session, dismiss_removed, command);
}
