/* The session's half of loam-inspector.h. */
#include "ide/evaluator.h"
#include "ide/handles.h"
#include "ide/inspection.h"
#include "session/session-private.h"
#include "world/debuggable.h"
#include "world/typed.h"

#include <glib/gi18n.h>

/* ---- Looking ---- */

QUESTION (get_card_handle, loam_handle_unref, gint64 card)
{
  LoamCardInfo card;

  if (!loam_world_require_card (world, args->card, &card, error))
    return NULL;
  return loam_handle_new (world, card.object);
}

void
loam_session_get_card_handle (LoamSession *session, gint64 card, GAsyncReadyCallback callback,
                              gpointer data)
{
  ASK (session, get_card_handle, PAUSE_ALLOWS, callback, data, .card = card);
}

QUESTION (inspect, loam_inspection_free, LoamHandle *object, gsize position)
{
  loam_handles_sweep (world);
  return loam_inspection_new (world, args->object, args->position);
}

void
loam_session_inspect (LoamSession *session, LoamHandle *object, gsize position,
                      GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, inspect, PAUSE_ALLOWS, callback, data,
       .object = ARG_REF (session, loam_handle, object), .position = position);
}

/* ---- Evaluating ---- */

static void
on_evaluated (LoamEvaluated *evaluated, gpointer data)
{
  g_autoptr (GTask) task = data;

  command_answer (task, evaluated, (GDestroyNotify) loam_evaluated_free, NULL);
}

COMMAND (evaluate, LoamHandle *object, LoamSlot *slot, const char *code, LoamEvaluateMode mode)
{
  loam_handles_sweep (world);
  if (args->slot)
    loam_evaluator_assign (worker->evaluator, args->object, args->slot, args->code, on_evaluated,
                           g_object_ref (task));
  else
    loam_evaluator_evaluate (worker->evaluator, args->object, args->code, args->mode, on_evaluated,
                             g_object_ref (task));
}

void
loam_session_evaluate (LoamSession *session, LoamHandle *object, const char *code,
                       LoamEvaluateMode mode, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, evaluate, PAUSE_ALLOWS, callback, data,
       .object = ARG_REF (session, loam_handle, object), .code = arg_text (session, code),
       .mode = mode);
}

void
loam_session_assign (LoamSession *session, LoamHandle *object, LoamSlot *slot, const char *code,
                     GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, evaluate, PAUSE_ALLOWS, callback, data,
       .object = ARG_REF (session, loam_handle, object), .slot = ARG_REF (session, loam_slot, slot),
       .code = arg_text (session, code));
}

/* Only the debugger may end a paused job. */
COMMAND (stop_evaluations)
{
  if (!loam_world_is_paused (world))
    loam_evaluator_stop (worker->evaluator);
  else if (loam_evaluator_is_running (worker->evaluator))
    worker_tell_notice (worker, LOAM_NOTICE_TOAST, 0,
                        _ ("The debugger is in use. Proceed or abandon there first."));
}

void
loam_session_stop_evaluations (LoamSession *session)
{
  session_interrupt (session, loam_world_interrupt_typed);
  POST (session, stop_evaluations, PAUSE_ALLOWS);
}
