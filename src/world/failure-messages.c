#include "world/failure-messages.h"

#include "world/failure-words.h"
#include "world/job-private.h"

#include <glib/gi18n.h>

/* A fork that fails sooner than this needs no message card, because the user is probably still
 * watching. */
#define ATTENTION_SPAN G_TIME_SPAN_MINUTE

static gboolean
post (LoamWorld *world, const char *class_name, const char *selector, const StValue *args,
      guint n_args)
{
  g_autoptr (LoamJob) job = loam_job_new_class_send (
      world, &(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND }, class_name, selector, args, n_args);

  return loam_job_run (job);
}

gboolean
failure_messages_post_for_timer (LoamWorld *world, StValue card, const char *selector,
                                 const LoamFailure *failure)
{
  StVm *vm = world->vm;
  g_autoptr (StRoot) root = st_root_new (vm, card);
  gint64 id = loam_world_find_card (world, card);
  g_autofree char *title = id != 0 ? loam_world_card_title (world, id)
                                   : g_strdup (st_class_name (st_class_of (vm, card)));
  gboolean has_failed = failure && failure->cause.kind != ST_FAILURE_STOPPED;
  g_autofree char *exact =
      /* Translators: a selector, and a card's title. */
      g_strdup_printf (has_failed ? _ ("The timer #%s of “%s” failed.")
                                  : _ ("The timer #%s of “%s” was stopped before it had finished."),
                       selector, title);
  g_autofree char *plain =
      g_strdup_printf (has_failed ? _ ("A timer of “%s” failed.")
                                  : _ ("A timer of “%s” was stopped before it had finished."),
                       title);
  StValue args[] = { loam_failure_new_message (world, exact, plain, has_failed ? failure : NULL),
                     st_root_get (root), st_symbol_new (vm, selector, -1), st_bool (has_failed) };

  return post (world, "AgentTimerMessage", "post:about:selector:failed:", args,
               G_N_ELEMENTS (args));
}

void
failure_messages_post_for_fork (LoamJob *job, const LoamFailure *failure)
{
  LoamWorld *world = job->world;
  gint64 card = job->options.card;
  gboolean has_card = loam_world_get_card (world, card, NULL);

  /* A message about a render would make the card render again. */
  if (job->options.kind == LOAM_JOB_RENDER
      || (!has_card && g_get_monotonic_time () - job->made_at < ATTENTION_SPAN))
    return;

  g_autofree char *title = has_card ? loam_world_card_title (world, card) : NULL;
  g_autofree char *text = has_card
                              ? g_strdup_printf (_ ("A background process of “%s” failed."), title)
                              : g_strdup (_ ("A background process failed."));
  g_autofree char *key = g_strdup_printf ("fork-%" G_GINT64_FORMAT, has_card ? card : 0);
  StValue args[] = { loam_failure_new_message (world, text, NULL, failure),
                     st_string_new (world->vm, key, -1) };

  post (world, "AgentSystemMessage", "post:key:", args, G_N_ELEMENTS (args));
}
