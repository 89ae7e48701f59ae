/* Running the handler of an event, as part of the right action. */
#include "view/drags.h"
#include "view/gesture.h"
#include "view/records-events.h"
#include "view/views-private.h"
#include "world/debuggable.h"
#include "world/failure-words.h"
#include "world/trust.h"

/* Typing that pauses for longer than this begins a new action. */
#define BURST_GAP (2 * G_TIME_SPAN_SECOND)

LoamJob *
loam_views_new_event_job (LoamViews *views, gint64 card, const LoamViewEvent *event,
                          LoamAction *action, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_HANDLER, .action = action, .card = card };
  LoamViewSend send;

  if (!loam_world_require_trust (views->world, card, error))
    return NULL;
  /* This runs the card's title, so it comes before any value is held. */
  if (action)
    views_narrate_event (views, card, event, action);
  if (!loam_renderings_decode (views->renderings, event, &send, error))
    return NULL;
  return loam_job_new_send (views->world, &options, send.receiver, send.selector, send.args,
                            send.n_args);
}

void
views_end_burst (LoamViews *views)
{
  g_clear_pointer (&views->burst, loam_action_unref);
  g_clear_pointer (&views->burst_name, g_free);
  g_clear_pointer (&views->burst_text, g_free);
}

static LoamAction *
action_for_drag (LoamViews *views, gint64 card, const LoamViewEvent *event)
{
  if (loam_drag_event_begins (event) || views->drag_card != card) {
    views_end_burst (views);
    g_clear_pointer (&views->drag, loam_action_unref);
    views->drag = loam_action_new (LOAM_ACTOR_USER, "");
    views->drag_card = card;
  }
  return loam_action_ref (views->drag);
}

static LoamAction *
action_for (LoamViews *views, gint64 card, const LoamViewEvent *event)
{
  LoamEventWeight weight = loam_view_event_get_weight (event);
  /* All the keys of a card make one burst, so that a game does not fill the history. */
  guint control = event->node->kind == LOAM_VIEW_KEY ? 0 : event->node->handle;
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT " %u", card, control);
  gint64 now = g_get_monotonic_time ();

  if (weight == LOAM_EVENT_QUIET)
    return NULL;
  if (event->input == LOAM_INPUT_DRAG)
    return action_for_drag (views, card, event);
  if (weight == LOAM_EVENT_ACTION) {
    views_end_burst (views);
    return loam_action_new (LOAM_ACTOR_USER, "");
  }

  if (g_strcmp0 (name, views->burst_name) != 0 || now - views->burst_time > BURST_GAP) {
    views_end_burst (views);
    views->burst = loam_action_new (LOAM_ACTOR_USER, "");
    views->burst_text = g_strdup (loam_view_shown_text (event->node));
    views->burst_name = g_steal_pointer (&name);
  }
  views->burst_time = now;
  return loam_action_ref (views->burst);
}

static void
on_handler_ended (LoamJob *job, gpointer data)
{
  Task *task = data;
  g_autofree char *refusal =
      loam_failure_dup_refusal (task->views->world, loam_job_get_failure (job));

  loam_records_answer (task->event, job);
  if (refusal) {
    loam_view_event_set_refusal (task->event, refusal);
    /* A tick has no action, and nobody to say no to. */
    if (!task->event->shows_refusal && loam_job_get_options (job)->action)
      loam_job_report_failure (job);
  } else if (loam_job_get_failure (job)) {
    loam_view_event_set_failed (task->event);
    loam_job_report_failure (job);
  }
  loam_world_invalidate_card (task->views->world, task->card);
  g_hash_table_remove (task->views->tasks, task);
}

void
loam_views_handle_event (LoamViews *views, gint64 card, LoamViewEvent *event)
{
  g_autoptr (LoamAction) action = action_for (views, card, event);
  gboolean runs = event->node->kind != LOAM_VIEW_TICK || views_claim_tick (views, card, event);
  g_autoptr (LoamJob) job =
      runs ? loam_views_new_event_job (views, card, event, action, NULL) : NULL;
  Task *task;

  /* A tick without a handler asks only for this. */
  if (!job) {
    loam_world_invalidate_card (views->world, card);
    return;
  }

  task = views_add_task (views, card);
  task->job = job;
  task->event = loam_view_event_ref (event);
  if (action)
    loam_job_make_debuggable (job);
  loam_job_start (job, on_handler_ended, task);
}
