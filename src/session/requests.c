/* Passes a request from the window to the agent, and its progress back. */
#include "session/session-private.h"

typedef struct {
  LoamRequest *request;
  GCancellable *cancellable;
  const LoamRequestListener *listener;
  gpointer data;
  Worker *worker; /* Only for the world's thread. */
} Ask;

static void
ask_clear (gpointer data)
{
  Ask *ask = data;

  loam_request_unref (ask->request);
  g_clear_object (&ask->cancellable);
}

static void
ask_unref (gpointer ask)
{
  g_atomic_rc_box_release_full (ask, ask_clear);
}

/* One of the two. */
typedef struct {
  Ask *ask;
  LoamProgress *progress;
  LoamOutcome *outcome;
} Report;

static void
report_free (gpointer data)
{
  Report *report = data;

  ask_unref (report->ask);
  g_clear_pointer (&report->progress, loam_progress_unref);
  g_clear_pointer (&report->outcome, loam_outcome_unref);
  g_free (report);
}

static void
deliver (gpointer session, gpointer letter)
{
  const Report *report = letter;
  const Ask *ask = report->ask;

  if (report->outcome)
    ask->listener->done (report->outcome, ask->data);
  else if (ask->listener->progress)
    ask->listener->progress (report->progress, ask->data);
}

/* Takes the progress or the outcome. */
static void
tell (Ask *ask, LoamProgress *progress, LoamOutcome *outcome)
{
  Report report = { g_atomic_rc_box_acquire (ask), progress, outcome };

  worker_tell (ask->worker, deliver, g_memdup2 (&report, sizeof report), report_free);
}

static void
on_progress (LoamProgress *progress, gpointer data)
{
  tell (data, loam_progress_ref (progress), NULL);
}

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  Ask *ask = data;

  if (ask->worker->presenter) {
    loam_presenter_flush (ask->worker->presenter);
    worker_note_history (ask->worker);
  }
  tell (ask, NULL, loam_outcome_ref (outcome));
  ask_unref (ask);
}

void
worker_start_request (gpointer worker, gpointer letter)
{
  Ask *ask = letter;
  LoamRuntime *runtime = ((Worker *) worker)->runtime;
  const char *refusal = runtime ? worker_get_refusal (worker) : NULL;

  ask->worker = worker;
  if (runtime && !refusal) {
    loam_agent_ask (runtime->agent, ask->request, ask->cancellable, on_progress, on_outcome,
                    g_atomic_rc_box_acquire (ask));
    return;
  }

  LoamOutcome *outcome = loam_outcome_new ();

  outcome->status = refusal ? LOAM_REQUEST_FAILED : LOAM_REQUEST_CANCELLED;
  if (refusal)
    outcome->error = g_error_new_literal (LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_INVALID, refusal);
  tell (ask, NULL, outcome);
}

void
loam_session_ask (LoamSession *session, LoamRequest *request, GCancellable *cancellable,
                  const LoamRequestListener *listener, gpointer data)
{
  Ask *ask = g_atomic_rc_box_new0 (Ask);

  ask->request = loam_request_ref (request);
  g_set_object (&ask->cancellable, cancellable);
  ask->listener = listener;
  ask->data = data;
  loam_mailbox_post (session->to_world, worker_start_request, ask, ask_unref);
}

COMMAND (answer_question, gint64 question, LoamAnswer answer, const char *value)
{
  loam_broker_answer (worker->runtime->broker, args->question, args->answer, args->value);
}

void
loam_session_answer (LoamSession *session, gint64 question, LoamAnswer answer, const char *value)
{
  POST (session, answer_question, PAUSE_DELAYS, .question = question, .answer = answer,
        .value = arg_text (session, value));
}
