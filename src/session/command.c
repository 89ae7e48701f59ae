#include "session/session-private.h"
#include "world/debuggable.h"

#include <glib/gi18n.h>

typedef struct {
  CommandFunc func;
  PausePolicy policy;
  GTask *task;
  gpointer args;
  GSList *owned; /* Of Owned: what the arguments point at. */
} Command;

typedef struct {
  gpointer value;
  GDestroyNotify destroy;
} Owned;

gpointer
arg_take (LoamSession *session, gpointer value, GDestroyNotify destroy)
{
  Owned owned = { value, destroy };

  if (value)
    session->next_owned = g_slist_prepend (session->next_owned, g_memdup2 (&owned, sizeof owned));
  return value;
}

char *
arg_text (LoamSession *session, const char *text)
{
  return arg_take (session, g_strdup (text), g_free);
}

GArray *
arg_cards (LoamSession *session, const gint64 *cards, guint n_cards)
{
  GArray *copy = g_array_sized_new (FALSE, FALSE, sizeof (gint64), n_cards);

  return arg_take (session, g_array_append_vals (copy, cards, n_cards),
                   (GDestroyNotify) g_array_unref);
}

LoamRect *
arg_rect (LoamSession *session, const LoamRect *rect)
{
  return arg_take (session, g_memdup2 (rect, sizeof *rect), g_free);
}

static void
command_free (gpointer data)
{
  Command *command = data;

  for (GSList *link = command->owned; link; link = link->next)
    ((Owned *) link->data)->destroy (((Owned *) link->data)->value);
  g_slist_free_full (command->owned, g_free);
  g_clear_object (&command->task);
  g_free (command->args);
  g_free (command);
}

static void
carry_out (gpointer owner, gpointer letter)
{
  Worker *worker = owner;
  Command *command = letter;

  if (!worker->runtime) {
    if (command->task)
      g_task_return_new_error (command->task, G_IO_ERROR, G_IO_ERROR_CLOSED,
                               _ ("The world is not open."));
    return;
  }

  const char *refusal = command->policy == PAUSE_ALLOWS ? NULL : worker_get_refusal (worker);

  if (!refusal)
    command->func (worker, command->args, command->task);
  else if (command->task)
    g_task_return_new_error (command->task, G_IO_ERROR, G_IO_ERROR_BUSY, "%s", refusal);
  else
    worker_toast (worker, refusal, NULL);
}

const char *
worker_get_refusal (Worker *worker)
{
  if (!loam_world_is_paused (worker->runtime->world))
    return NULL;
  return _ ("The world is paused in the debugger. Proceed or abandon first.");
}

gboolean
session_letter_cannot_wait (LoamLetterFunc func, gconstpointer letter)
{
  return func == worker_start_request
         || (func == carry_out && ((const Command *) letter)->policy != PAUSE_DELAYS);
}

void
session_send (LoamSession *session, CommandFunc func, PausePolicy policy, GTask *task,
              gconstpointer args, gsize size)
{
  Command command = { func, policy, task, g_memdup2 (args, size),
                      g_steal_pointer (&session->next_owned) };

  loam_mailbox_post (session->to_world, carry_out, g_memdup2 (&command, sizeof command),
                     command_free);
}

void
command_answer (GTask *task, gpointer answer, GDestroyNotify destroy, GError *error)
{
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, destroy);
}

/* A task that has the caller's cancellable may carry the session's as its data. */
gpointer
loam_session_finish (GAsyncResult *result, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (g_task_get_task_data (G_TASK (result)), error))
    return NULL;
  return g_task_propagate_pointer (G_TASK (result), error);
}
