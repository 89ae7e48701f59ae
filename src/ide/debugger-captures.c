/* The last failure of each card, read before its turn was rolled back. */
#include "ide/debugger-private.h"

#include <glib/gi18n.h>

typedef struct {
  gint64 key;
  LoamStack *stack;
  LoamReplay *replay;
} Capture;

static void
capture_free (gpointer data)
{
  Capture *capture = data;

  loam_stack_unref (capture->stack);
  loam_replay_unref (capture->replay);
  g_free (capture);
}

GHashTable *
captures_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, capture_free);
}

static void
keep (LoamDebugger *debugger, gint64 key, LoamStack *stack, LoamReplay *replay)
{
  Capture *capture = g_new (Capture, 1);

  *capture = (Capture){ key, loam_stack_ref (stack), loam_replay_ref (replay) };
  g_hash_table_replace (debugger->captures, &capture->key, capture);
}

static Capture *
find (LoamDebugger *debugger, gint64 key)
{
  return g_hash_table_lookup (debugger->captures, &key);
}

void
captures_forget (LoamDebugger *debugger, gint64 card)
{
  const Capture *latest = find (debugger, LOAM_DEBUG_LATEST);

  if (latest && latest->stack->card == card)
    g_hash_table_remove (debugger->captures, &latest->key);
  g_hash_table_remove (debugger->captures, &card);
}

/* A broken card fails again at every change, so capture a render's failure only when the user asks
 * for it. */
static gboolean
is_worth_capturing (LoamDebugger *debugger, LoamJob *job)
{
  const LoamJobOptions *options = loam_job_get_options (job);

  if (options->kind == LOAM_JOB_RENDER)
    return debugger->captures_renders && loam_job_renders_card (job);
  return options->card != 0 || options->kind == LOAM_JOB_EVALUATION || loam_job_is_debuggable (job);
}

/* The job that started a fork has been saved, so running it again would repeat its changes. */
void
captures_add (LoamJob *job, StProcess *process, LoamFailure *failure, gpointer data)
{
  LoamDebugger *debugger = data;
  gint64 card = loam_job_get_options (job)->card;

  if (!is_worth_capturing (debugger, job))
    return;

  gboolean is_own = loam_job_is_own_process (job, process);
  g_autoptr (LoamReplay) replay = loam_replay_new (debugger->world, debugger->routines, job);
  g_autoptr (LoamStack) stack =
      loam_stack_new (LOAM_STACK_CAPTURED, card,
                      is_own ? loam_replay_get_title (replay) : _ ("A forked process"), "");

  stack->can_run_again = is_own;
  loam_stack_read (stack, debugger->world, process);
  loam_stack_explain (stack, failure);
  keep (debugger, LOAM_DEBUG_LATEST, stack, replay);
  if (card != 0)
    keep (debugger, card, stack, replay);
  if (loam_job_is_debuggable (job) && !loam_job_get_selector (job))
    keep (debugger, LOAM_DEBUG_TYPED, stack, replay);
}

static void
capture_render (LoamDebugger *debugger, gint64 card)
{
  const Capture *old = find (debugger, card);

  if (old && loam_replay_is_render (old->replay))
    g_hash_table_remove (debugger->captures, &card);
  debugger->captures_renders = TRUE;
  loam_view_unref (loam_views_render (loam_views_from_world (debugger->world), card));
  debugger->captures_renders = FALSE;
}

/* A routine's log is saved, but the stack of its failure is lost when Loam quits. */
static void
show_routine (LoamDebugger *debugger, gint64 card)
{
  g_autoptr (LoamReplay) replay =
      loam_replay_new_for_routine (debugger->world, debugger->routines, card);
  LoamStack *stack = loam_stack_new (
      LOAM_STACK_ENDED, card, loam_replay_get_title (replay),
      _ ("It has not failed since the world was opened, so there is no stack to show."));

  stack->can_run_again = TRUE;
  debugger_set_replay (debugger, replay);
  debugger_show (debugger, stack);
}

void
loam_debugger_show_failure (LoamDebugger *debugger, gint64 card)
{
  LoamCardInfo info = { .kind = LOAM_CARD_WIDGET };

  if (loam_world_is_paused (debugger->world)) {
    debugger_show_pause (debugger);
    return;
  }
  if (card > 0 && loam_world_get_card (debugger->world, card, &info))
    capture_render (debugger, card);

  const Capture *capture = find (debugger, card);

  if (capture) {
    debugger_set_replay (debugger, capture->replay);
    debugger_show (debugger, loam_stack_ref (capture->stack));
  } else if (info.kind == LOAM_CARD_AUTOMATION) {
    show_routine (debugger, card);
  } else if (card != LOAM_DEBUG_LATEST) {
    debugger_set_replay (debugger, NULL);
    debugger_show (debugger, loam_stack_new (LOAM_STACK_ENDED, card, _ ("Nothing to Debug"),
                                             _ ("No code has failed here since the world was "
                                                "opened.")));
  }
}
