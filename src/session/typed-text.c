/* Saves text that was typed in a card when the window can no longer hold it. */
#include "session/session-private.h"

#include <glib/gi18n.h>

static gboolean
run_handler (Worker *worker, gint64 card, LoamViewEvent *event)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autoptr (LoamJob) job =
      loam_views_new_event_job (worker->runtime->views, card, event, action, NULL);

  return job && loam_job_run (job);
}

static void
make_note (LoamWorld *world, gint64 card, GArray *selection, const char *text)
{
  StVm *vm = loam_world_get_vm (world);
  g_autofree char *title = loam_world_card_title (world, card);
  g_autofree char *heading =
      /* Translators: the title of a note that keeps what was being typed in a card. */
      *title != '\0' ? g_strdup_printf (_ ("Typed in “%s”"), title) : g_strdup (_ ("Typed text"));
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, _ ("Kept typed text"));
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND,
                             .action = action,
                             .selection = selection };
  StValue args[] = { st_string_new (vm, heading, -1), st_string_new (vm, text, -1) };
  g_autoptr (LoamJob) job = NULL;

  if (args[1] == ST_NONE)
    return;
  job = loam_job_new_class_send (world, &options, "AgentNote", "question:answer:", args,
                                 G_N_ELEMENTS (args));
  if (!loam_job_run (job))
    loam_job_report_failure (job);
}

/* Both run at once, since the world may be about to close. The half-filled fields of a card that
 * has been deleted go with it. */
COMMAND (keep_text, GArray *cards, const char *text, LoamViewEvent *edit)
{
  gint64 card = g_array_index (args->cards, gint64, 0);
  gboolean is_there = loam_world_get_card (world, card, NULL);

  if (!args->edit ? is_there
                  : !(is_there && run_handler (worker, card, args->edit)) && *args->text != '\0')
    make_note (world, card, args->cards, args->text);
}

void
loam_session_keep_text (LoamSession *session, gint64 card, const char *text, LoamViewEvent *edit)
{
  POST (session, keep_text, PAUSE_DELAYS, .cards = arg_cards (session, &card, 1),
        .text = arg_text (session, text), .edit = ARG_REF (session, loam_view_event, edit));
}
