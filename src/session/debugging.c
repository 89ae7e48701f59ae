/* The debugger's commands. All but Stop need loam_session_watch_stacks() to have been called. */
#include "session/session-private.h"
#include "world/pause.h"

/* ---- While the world is paused ---- */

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
  worker_tell (worker, deliver_stack, loam_stack_ref (stack), (GDestroyNotify) loam_stack_unref);
}

static void
tell_of_refusal (const char *reason, gpointer worker)
{
  worker_toast (worker, reason, NULL);
}

COMMAND (watch)
{
  static const LoamDebuggerHost host = { show, serve, worker_tell_history_changed,
                                         tell_of_refusal };

  worker->debugger = loam_debugger_new (world, worker->runtime->routines, &host, worker);
}

void
loam_session_watch_stacks (LoamSession *session, LoamStackFunc func, gpointer data)
{
  g_return_if_fail (!session->stack_func);

  session->stack_func = func;
  session->stack_data = data;
  POST (session, watch, PAUSE_DELAYS);
}

/* ---- Commands ---- */

COMMAND (show_failure, gint64 card)
{
  loam_debugger_show_failure (worker->debugger, args->card);
}

void
loam_session_show_failure (LoamSession *session, gint64 card)
{
  POST (session, show_failure, PAUSE_ALLOWS, .card = card);
}

COMMAND (run_again)
{
  loam_debugger_run_again (worker->debugger);
}

void
loam_session_run_again (LoamSession *session)
{
  POST (session, run_again, PAUSE_ALLOWS);
}

COMMAND (make_move, LoamDebugMove move, guint64 frame)
{
  loam_debugger_move (worker->debugger, args->move, args->frame);
}

void
loam_session_debug (LoamSession *session, LoamDebugMove move, guint64 frame)
{
  POST (session, make_move, PAUSE_ALLOWS, .move = move, .frame = frame);
}

void
loam_session_pause (LoamSession *session)
{
  session_interrupt (session, loam_world_interrupt_debugged);
}

COMMAND (abandon)
{
  if (worker->debugger)
    loam_debugger_abandon (worker->debugger);
}

void
loam_session_abandon (LoamSession *session)
{
  loam_session_pause (session);
  POST (session, abandon, PAUSE_ALLOWS);
}

COMMAND (stop)
{
  loam_world_stop_jobs (world);
}

void
loam_session_stop (LoamSession *session)
{
  session_interrupt (session, loam_world_interrupt);
  POST (session, abandon, PAUSE_ALLOWS);
  POST (session, stop, PAUSE_DELAYS);
}

QUESTION (evaluate, g_free, guint64 frame, const char *source, const char *variable)
{
  return loam_debugger_evaluate (worker->debugger, args->frame, args->source, args->variable,
                                 error);
}

void
loam_session_evaluate_in_frame (LoamSession *session, guint64 frame, const char *source,
                                const char *variable, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, evaluate, PAUSE_ALLOWS, callback, data, .frame = frame,
       .source = arg_text (session, source), .variable = arg_text (session, variable));
}
