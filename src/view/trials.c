/* Trying each control of a card, to find its faults before the user does. */
#include "view/controls.h"
#include "view/views-private.h"
#include "world/failure-words.h"

/* The trials of one card stop after this long, so that a slow card cannot stall a request. */
#define TRIAL_TIME (5 * G_TIME_SPAN_SECOND)

static void
clear_trial_failure (gpointer data)
{
  LoamTrialFailure *failure = data;

  g_free (failure->control);
  loam_failure_unref (failure->failure);
}

static void
try_event (LoamViews *views, gint64 card, const LoamViewEvent *event, GArray *failures)
{
  g_autoptr (LoamJob) job = loam_views_new_event_job (views, card, event, NULL, NULL);
  LoamTrialFailure outcome = { 0 };

  if (!job)
    return;

  if (loam_job_run (job)) {
    loam_view_unref (loam_views_render_full (views, card, &outcome.failure));
    outcome.in_view = TRUE;
  } else {
    g_autofree char *refusal = loam_failure_dup_refusal (views->world, loam_job_get_failure (job));

    if (!refusal)
      outcome.failure = loam_failure_ref (loam_job_get_failure (job));
  }

  if (outcome.failure) {
    outcome.control = loam_view_event_describe (event);
    g_array_append_val (failures, outcome);
  }
}

/* Each trial renders for itself, because a handler may also change what its block has captured,
 * which no rollback restores. Answers whether there was such a control. */
static gboolean
try_nth_control (LoamViews *views, gint64 card, guint index, GArray *failures)
{
  g_autoptr (LoamView) tree = NULL;
  g_autoptr (GPtrArray) events = NULL;

  loam_world_begin_trial (views->world);
  tree = loam_views_render (views, card);
  events = loam_view_sample_events (tree);
  if (index < events->len)
    try_event (views, card, events->pdata[index], failures);
  loam_world_end_trial (views->world);
  return index < events->len;
}

GArray *
loam_views_try_controls (LoamViews *views, gint64 card)
{
  GArray *failures = loam_array_new (sizeof (LoamTrialFailure), clear_trial_failure);
  gint64 end = g_get_monotonic_time () + TRIAL_TIME;
  guint index = 0;

  while (g_get_monotonic_time () < end && try_nth_control (views, card, index, failures))
    index++;
  return failures;
}
