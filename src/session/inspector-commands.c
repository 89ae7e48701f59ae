/* The session's half of loam-inspector.h. */
#include "ide/evaluator.h"
#include "ide/handles.h"
#include "ide/inspection.h"
#include "session/session-private.h"
#include "world/attend.h"
#include "world/typed.h"

#include <glib/gi18n.h>

/* What a command is about. Either may be NULL. */
typedef struct {
  LoamHandle *object;
  LoamSlot *slot;
} Subject;

static void
subject_free (gpointer data)
{
  Subject *subject = data;

  g_clear_pointer (&subject->object, loam_handle_unref);
  g_clear_pointer (&subject->slot, loam_slot_unref);
  g_free (subject);
}

static Command *
new_question (LoamSession *session, LoamHandle *object, LoamSlot *slot,
              GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);
  Subject *subject = g_new (Subject, 1);

  subject->object = object ? loam_handle_ref (object) : NULL;
  subject->slot = slot ? loam_slot_ref (slot) : NULL;
  command->task = g_task_new (NULL, session->closing, callback, data);
  g_task_set_task_data (command->task, subject, subject_free);
  return command;
}

/* ---- Looking ---- */

static void
get_card_handle (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  GError *error = NULL;
  LoamCardInfo card;

  if (loam_world_require_card (world, command->id, &card, &error))
    g_task_return_pointer (command->task, loam_handle_new (world, card.object),
                           (GDestroyNotify) loam_handle_unref);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_get_card_handle (LoamSession *session, gint64 card, GAsyncReadyCallback callback,
                              gpointer data)
{
  Command *command = new_question (session, NULL, NULL, callback, data);

  command->id = card;
  session_post_reading (session, get_card_handle, command);
}

LoamHandle *
loam_session_get_card_handle_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
inspect (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  const Subject *subject = g_task_get_task_data (command->task);

  loam_handles_sweep (world);
  g_task_return_pointer (command->task,
                         loam_inspection_new (world, subject->object, (gsize) command->id),
                         (GDestroyNotify) loam_inspection_free);
}

void
loam_session_inspect (LoamSession *session, LoamHandle *object, gsize position,
                      GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, object, NULL, callback, data);

  command->id = (gint64) position;
  session_post_reading (session, inspect, command);
}

LoamInspection *
loam_session_inspect_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* ---- Evaluating ---- */

static void
on_evaluated (LoamEvaluated *evaluated, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (task, evaluated, (GDestroyNotify) loam_evaluated_free);
}

static void
evaluate (Worker *worker, Command *command)
{
  const Subject *subject = g_task_get_task_data (command->task);

  loam_handles_sweep (worker->runtime->world);
  if (subject->slot)
    loam_evaluator_assign (worker->evaluator, subject->object, subject->slot, command->text,
                           on_evaluated, g_object_ref (command->task));
  else
    loam_evaluator_evaluate (worker->evaluator, subject->object, command->text,
                             (LoamEvaluateMode) command->id, on_evaluated,
                             g_object_ref (command->task));
}

void
loam_session_evaluate (LoamSession *session, LoamHandle *object, const char *code,
                       LoamEvaluateMode mode, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, object, NULL, callback, data);

  command->text = g_strdup (code);
  command->id = mode;
  session_post_reading (session, evaluate, command);
}

void
loam_session_assign (LoamSession *session, LoamHandle *object, LoamSlot *slot, const char *code,
                     GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, object, slot, callback, data);

  command->text = g_strdup (code);
  session_post_reading (session, evaluate, command);
}

LoamEvaluated *
loam_session_evaluate_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* A job that is paused is the debugger's to end. */
static void
stop_evaluations (Worker *worker, Command *command)
{
  if (!loam_world_is_paused (worker->runtime->world))
    loam_evaluator_stop (worker->evaluator);
  else if (loam_evaluator_is_running (worker->evaluator))
    session_tell_notice (worker->session, LOAM_NOTICE_TOAST, 0,
                         _ ("The debugger is in use. Proceed or abandon there first."));
}

void
loam_session_stop_evaluations (LoamSession *session)
{
  g_mutex_lock (&session->lock);
  if (session->world)
    loam_world_interrupt_typed (session->world);
  g_mutex_unlock (&session->lock);
  session_post_reading (session, stop_evaluations, command_new (NULL, 0));
}
