/* The debugger's commands, and how the others fare while it holds the world paused. */
#include "session/session-private.h"
#include "world/pause.h"

#include <glib/gi18n.h>

/* ---- While the world is paused ---- */

const char *
worker_paused_message (void)
{
  return _ ("The world is paused in the debugger. Proceed or abandon first.");
}

/* Typing and ticks can wait, but presses that piled up would all go off at once. */
static gboolean
is_press (const Command *command)
{
  return command->is_press
         || (command->event && loam_view_event_get_weight (command->event) == LOAM_EVENT_ACTION);
}

gboolean
command_cannot_wait (const Command *command)
{
  return command->only_reads || command->task || is_press (command);
}

gboolean
worker_refuse_if_paused (Worker *worker, Command *command)
{
  if (command->only_reads || !loam_world_is_paused (worker->runtime->world))
    return FALSE;
  if (command->task) {
    g_task_return_new_error (command->task, G_IO_ERROR, G_IO_ERROR_BUSY, "%s",
                             worker_paused_message ());
  } else {
    if (command->event)
      loam_view_event_set_failed (command->event);
    worker_toast (worker, worker_paused_message (), NULL);
  }
  return TRUE;
}

static gboolean
serve (gpointer data)
{
  LoamSession *session = ((Worker *) data)->session;

  if (g_cancellable_is_cancelled (session->closing))
    return FALSE;
  loam_mailbox_wait (session->to_world, session_letter_cannot_wait);
  return TRUE;
}

/* ---- Stacks ---- */

static void
deliver_stack (gpointer owner, gpointer stack)
{
  LoamSession *session = owner;

  session->stack_func (stack, session->stack_data);
}

static void
show (LoamStack *stack, gpointer data)
{
  Worker *worker = data;

  if (stack->state == LOAM_STACK_RUNNING)
    loam_presenter_clear_error (worker->presenter, stack->card);
  loam_bus_service_set_paused (worker->bus, stack->state == LOAM_STACK_PAUSED);
  loam_presenter_flush (worker->presenter);
  loam_mailbox_post (worker->session->to_window, deliver_stack, loam_stack_ref (stack),
                     (GDestroyNotify) loam_stack_unref);
}

static void
tell_of_edit (gpointer worker)
{
  session_tell_history_changed (((Worker *) worker)->session);
}

static void
tell_of_refusal (const char *reason, gpointer worker)
{
  worker_toast (worker, reason, NULL);
}

static void
watch (Worker *worker, Command *command)
{
  static const LoamDebuggerHost host = { show, serve, tell_of_edit, tell_of_refusal };

  worker->debugger = loam_debugger_new (worker->runtime, &host, worker);
}

void
loam_session_watch_stacks (LoamSession *session, LoamStackFunc func, gpointer data)
{
  g_return_if_fail (!session->stack_func);

  session->stack_func = func;
  session->stack_data = data;
  session_post (session, watch, command_new (NULL, 0));
}

/* ---- Commands ---- */

static Command *
new_command (gint64 id)
{
  Command *command = command_new (NULL, 0);

  command->id = id;
  return command;
}

static void
post (LoamSession *session, CommandFunc func, Command *command)
{
  g_assert (session->stack_func != NULL);
  session_post_reading (session, func, command);
}

static void
show_failure (Worker *worker, Command *command)
{
  loam_debugger_show_failure (worker->debugger, command->id);
}

void
loam_session_show_failure (LoamSession *session, gint64 card)
{
  post (session, show_failure, new_command (card));
}

static void
run_again (Worker *worker, Command *command)
{
  loam_debugger_run_again (worker->debugger);
}

void
loam_session_run_again (LoamSession *session)
{
  post (session, run_again, new_command (0));
}

static void
make_move (Worker *worker, Command *command)
{
  loam_debugger_move (worker->debugger, command->move, command->id);
}

void
loam_session_debug (LoamSession *session, LoamDebugMove move, guint64 frame)
{
  Command *command = new_command ((gint64) frame);

  command->move = move;
  post (session, make_move, command);
}

void
loam_session_pause (LoamSession *session)
{
  g_mutex_lock (&session->lock);
  if (session->world)
    loam_world_interrupt_debugged (session->world);
  g_mutex_unlock (&session->lock);
}

void
worker_abandon (Worker *worker, Command *unused)
{
  if (worker->debugger)
    loam_debugger_abandon (worker->debugger);
}

void
loam_session_abandon (LoamSession *session)
{
  loam_session_pause (session);
  post (session, worker_abandon, new_command (0));
}

static void
evaluate (Worker *worker, Command *command)
{
  GError *error = NULL;
  char *result = loam_debugger_evaluate (worker->debugger, command->id, command->text,
                                         g_task_get_task_data (command->task), &error);

  if (result)
    g_task_return_pointer (command->task, result, g_free);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_evaluate_in_frame (LoamSession *session, guint64 frame, const char *source,
                                const char *variable, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_command ((gint64) frame);

  command->text = g_strdup (source);
  command->task = g_task_new (NULL, session->closing, callback, data);
  g_task_set_task_data (command->task, g_strdup (variable), g_free);
  post (session, evaluate, command);
}

char *
loam_session_evaluate_in_frame_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
