#include "agent/card-check.h"

#include "agent/diagnosis.h"
#include "base/text.h"
#include "view/controls.h"
#include "view/describe.h"
#include "view/outline.h"
#include "view/views.h"

typedef struct {
  LoamToolState *state;
  LoamViews *views;
  GString *out;
  GPtrArray *warnings;
} Check;

/* One fault often breaks many controls or cards, so report it only once. */
static void
warn_of_failure (Check *check, const char *what, const LoamFailure *failure)
{
  g_autoptr (GString) cause = g_string_new (NULL);
  gboolean is_known = FALSE;

  loam_diagnose_failure (cause, loam_world_get_vm (check->state->world), failure);
  for (guint i = 0; i < check->warnings->len; i++)
    is_known |= g_str_has_suffix (check->warnings->pdata[i], cause->str);
  g_ptr_array_add (
      check->warnings,
      g_strconcat (what, ": ", is_known ? "the same error as above.\n" : cause->str, NULL));
}

static void
try_controls (Check *check, gint64 card, LoamView *view)
{
  g_autoptr (GPtrArray) samples = loam_view_sample_events (view);
  g_autoptr (GArray) failures = loam_views_try_controls (check->views, card);

  if (samples->len > 0 && failures->len == 0)
    g_string_append_printf (check->out, "  Trials of its enabled controls: %u, all passed.\n",
                            samples->len);
  for (guint i = 0; i < failures->len; i++) {
    const LoamTrialFailure *trial = &g_array_index (failures, LoamTrialFailure, i);
    g_autoptr (GString) what = g_string_new (NULL);

    g_string_printf (what, "in a trial of card %" G_GINT64_FORMAT ", ", card);
    loam_text_append_line (what, trial->control, 120);
    g_string_append (what, trial->in_view ? " left the card unable to render" : " failed");
    warn_of_failure (check, what->str, trial->failure);
  }
}

/* Otherwise a broken title would pass unnoticed, since Loam falls back on the class's name. */
static void
try_message (Check *check, gint64 card, const char *selector)
{
  LoamWorld *world = check->state->world;
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .card = card };
  g_autofree char *what =
      g_strdup_printf ("#%s of card %" G_GINT64_FORMAT " fails", selector, card);
  LoamCardInfo info;
  LoamJob *job;

  if (!loam_world_get_card (world, card, &info))
    return;
  loam_world_begin_trial (world);
  job = loam_job_new_send (world, &options, info.object, selector, NULL, 0);
  if (!loam_job_run (job))
    warn_of_failure (check, what, loam_job_get_failure (job));
  loam_job_unref (job);
  loam_world_end_trial (world);
}

static void
find_faults (Check *check, gint64 card, LoamView *view, const LoamFailure *failure)
{
  LoamToolState *state = check->state;
  const char *problem = loam_view_find_failed_load (view);
  const StClass *klass = loam_card_class (state->world, card);
  g_autoptr (GString) what = g_string_new (NULL);

  g_string_printf (what, "card %" G_GINT64_FORMAT " fails to %s", card,
                   failure || loam_view_get_failure (view) ? "render" : "load");
  if (!failure && loam_world_card_is (state->world, card, LOAM_CARD_AUTOMATION))
    g_string_printf (what,
                     "the routine on card %" G_GINT64_FORMAT
                     " failed in its last run; mend it, and start that card again",
                     card);
  if (failure) {
    warn_of_failure (check, what->str, failure);
  } else if (problem) {
    g_string_append (what, ": ");
    loam_text_append_clipped (what, problem, 600);
    g_ptr_array_add (check->warnings, g_strconcat (what->str, "\n", NULL));
  }
  if (loam_views_is_loading (check->views, card))
    loam_ids_add (state->loading, card);
  if (!klass || st_class_is_kernel (klass) || g_cancellable_is_cancelled (state->cancellable))
    return;
  try_message (check, card, "title");
  try_message (check, card, "describe");
  if (!failure)
    try_controls (check, card, view);
  if (loam_views_is_unsettled (check->views, card))
    g_ptr_array_add (
        check->warnings,
        g_strdup_printf (
            "renderOn: of card %" G_GINT64_FORMAT
            " changes the world each time it runs, so what it writes is discarded. It must only "
            "read (last, not removeLast); change things in a handler or a timer.\n",
            card));
}

static gboolean
has_proposal (LoamWorld *world, gint64 card)
{
  StValue proposal = loam_world_get_slot (world, card, "proposal");

  return loam_world_card_is (world, card, LOAM_CARD_FACT) && proposal != ST_NONE
         && proposal != ST_NIL;
}

void
loam_check_card (LoamToolState *state, gint64 card, gsize room, GString *out, GPtrArray *warnings)
{
  Check check = { state, loam_views_from_world (state->world), out, warnings };
  g_autoptr (LoamFailure) failure = NULL;
  g_autoptr (LoamView) view = loam_views_render_full (check.views, card, &failure);
  g_autofree char *outline = loam_view_to_outline (view, room);

  loam_describe_card (out, state->world, card);
  if (!failure)
    loam_text_append_indented (out, outline);
  if (has_proposal (state->world, card))
    g_string_append (out, "  The fact keeps its value until the user accepts the proposal, because "
                          "their words do not contain the new one.\n");
  find_faults (&check, card, view, failure);
}
