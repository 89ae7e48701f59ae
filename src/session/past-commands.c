/* The session's side of loam-past.h. */
#include "loam-past.h"
#include "runtime/look-back.h"
#include "session/session-private.h"
#include "world/restore.h"

#include <glib/gi18n.h>

static Command *
new_question (LoamSession *session, gint64 card, gint64 entry, GAsyncReadyCallback callback,
              gpointer data)
{
  Command *command = command_new (&card, 1);

  command->id = entry;
  command->task = g_task_new (NULL, session->closing, callback, data);
  return command;
}

/* Nothing in the tree may look as if it would do something. Folding and scrolling still work. */
static void
still (LoamView *node)
{
  node->flags &= ~(LOAM_VIEW_CLICKABLE | LOAM_VIEW_DRAGGABLE | LOAM_VIEW_DROP_TARGET);
  if (node->kind == LOAM_VIEW_EDITABLE) {
    node->kind = LOAM_VIEW_COLUMN;
  } else if (node->kind == LOAM_VIEW_SPINNER) {
    node->kind = LOAM_VIEW_CAPTION;
    g_free (node->text);
    node->text = g_strdup (_ ("Not loaded"));
  } else if ((node->kind >= LOAM_VIEW_BUTTON && node->kind <= LOAM_VIEW_FORM)
             || node->kind == LOAM_VIEW_TICK || node->kind == LOAM_VIEW_KEY) {
    node->flags |= LOAM_VIEW_DISABLED;
  }
  for (guint i = 0; i < node->n_children; i++)
    still (node->children[i]);
}

static void
look_back (Worker *worker, Command *command)
{
  GError *error = NULL;
  LoamCard *card = loam_runtime_look_back (
      worker->runtime, g_array_index (command->cards, gint64, 0), command->id, &error);

  if (!card) {
    /* The window has no use for ids, and lets the user go on to another row. */
    if (g_error_matches (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD)) {
      g_clear_error (&error);
      g_set_error_literal (&error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND,
                           _ ("The card was not on the canvas before this change."));
    }
    g_task_return_error (command->task, error);
    return;
  }
  still (card->view);
  g_task_return_pointer (command->task, card, (GDestroyNotify) loam_card_unref);
}

void
loam_session_look_back (LoamSession *session, gint64 card, gint64 entry,
                        GAsyncReadyCallback callback, gpointer data)
{
  session_post_reading (session, look_back, new_question (session, card, entry, callback, data));
}

LoamCard *
loam_session_look_back_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
bring_back (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  gint64 card = g_array_index (command->cards, gint64, 0);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  GError *error = NULL;
  gint64 id = command->id != 0 ? loam_world_restore_card (world, action, card, command->id, &error)
                               : loam_world_put_back (world, action, card, &error);

  if (id == 0) {
    g_task_return_error (command->task, error);
    return;
  }

  g_autofree char *title = loam_world_card_title (world, id);
  g_autofree char *toast = command->id != 0 ? g_strdup_printf (_ ("Restored a copy of “%s”"), title)
                                            : g_strdup_printf (_ ("“%s” put back"), title);

  loam_presenter_flush (worker->presenter);
  g_task_return_boolean (command->task, TRUE);
  session_tell_notice (worker->session, LOAM_NOTICE_REVEAL, id, NULL);
  worker_toast (worker, toast, action);
}

void
loam_session_bring_back (LoamSession *session, gint64 card, gint64 entry,
                         GAsyncReadyCallback callback, gpointer data)
{
  session_post_press (session, bring_back, new_question (session, card, entry, callback, data));
}

static void
list_trash (Worker *worker, Command *command)
{
  GError *error = NULL;
  GPtrArray *items = loam_world_list_trash (worker->runtime->world, command->data, &error);

  if (items)
    g_task_return_pointer (command->task, items, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_list_trash (LoamSession *session, GPtrArray *last, GAsyncReadyCallback callback,
                         gpointer data)
{
  Command *command = new_question (session, 0, 0, callback, data);

  if (last) {
    command->data = g_ptr_array_ref (last);
    command->destroy = (GDestroyNotify) g_ptr_array_unref;
  }
  session_post (session, list_trash, command);
}

static void
empty_trash (Worker *worker, Command *command)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autoptr (GError) error = NULL;
  int count = loam_world_empty_trash (worker->runtime->world, action, &error);

  if (count < 0)
    worker_toast (worker, error->message, NULL);
  else if (count > 0)
    worker_toast (worker, _ ("Trash emptied"), action);
}

void
loam_session_empty_trash (LoamSession *session)
{
  session_post_press (session, empty_trash, command_new (NULL, 0));
}
