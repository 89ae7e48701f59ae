/* Text that was typed in a card, and that the window has no more place for. */
#include "session/session-private.h"

#include <glib/gi18n.h>

static gboolean
run_handler (Worker *worker, gint64 card, LoamViewEvent *event)
{
  g_autofree char *summary = loam_view_event_describe (event);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_autoptr (LoamJob) job =
      loam_views_new_event_job (worker->runtime->views, card, event, action, NULL);

  return job && loam_job_run (job);
}

static void
make_note (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  StVm *vm = loam_world_get_vm (world);
  g_autofree char *title = loam_world_card_title (world, command->id);
  g_autofree char *heading =
      /* Translators: the title of a note that keeps what was being typed in a card. */
      *title != '\0' ? g_strdup_printf (_ ("Typed in “%s”"), title) : g_strdup (_ ("Typed text"));
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, _ ("Keep typed text"));
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND,
                             .action = action,
                             .selection = command->cards };
  StValue args[] = { st_string_new (vm, heading, -1), st_string_new (vm, command->text, -1) };
  g_autoptr (LoamJob) job = NULL;

  if (args[1] == ST_NONE)
    return;
  job = loam_job_new_send (world, &options,
                           st_class_value (st_vm_find_kernel_class (vm, "AgentNote")),
                           "question:answer:", args, G_N_ELEMENTS (args));
  if (!loam_job_run (job))
    loam_job_report_failure (job);
}

/* Both run at once, since the world may be about to close. The half-filled fields of a card that
 * has been deleted go with it. */
static void
keep_text (Worker *worker, Command *command)
{
  LoamViewEvent *edit = command->data;
  gboolean is_there = loam_world_get_card (worker->runtime->world, command->id, NULL);

  if (!edit ? is_there
            : !(is_there && run_handler (worker, command->id, edit)) && *command->text != '\0')
    make_note (worker, command);
}

void
loam_session_keep_text (LoamSession *session, gint64 card, const char *text, LoamViewEvent *edit)
{
  Command *command = command_new (&card, 1);

  command->id = card;
  command->text = g_strdup (text);
  /* As the command's event it would be refused while the debugger pauses the world. It can wait. */
  if (edit) {
    command->data = loam_view_event_ref (edit);
    command->destroy = (GDestroyNotify) loam_view_event_unref;
  }
  session_post (session, keep_text, command);
}
