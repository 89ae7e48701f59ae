/* Export, Share, import and trust. Each public function comes just after the one that carries it
 * out on the world's thread. */
#include "loam-sharing.h"
#include "session/session-private.h"
#include "world/import.h"
#include "world/outgoing.h"
#include "world/trust.h"

#include <glib/gi18n.h>

gboolean
loam_is_card_file (const char *name)
{
  const char *suffix = strrchr (name, '.');

  return suffix && g_ascii_strcasecmp (suffix, LOAM_CARD_FILE_SUFFIX) == 0;
}

static void
post (LoamSession *session, CommandFunc func, const char *path, const gint64 *cards, guint n_cards,
      gboolean with_data, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (cards, n_cards);

  command->task = g_task_new (NULL, session->closing, callback, data);
  command->text = g_strdup (path);
  command->flag = with_data;
  session_post (session, func, command);
}

/* Takes the error, or else the list; with neither, it answers that all went well. */
static void
answer (Worker *worker, Command *command, GPtrArray *list, GError *error)
{
  loam_presenter_flush (worker->presenter);
  if (error)
    g_task_return_error (command->task, error);
  else if (list)
    g_task_return_pointer (command->task, list, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_boolean (command->task, TRUE);
}

static LoamOutgoing *
new_outgoing (Worker *worker, Command *command, GError **error)
{
  return loam_outgoing_new (worker->runtime->world, command->cards, command->flag, error);
}

static void
list_outgoing (Worker *worker, Command *command)
{
  GError *error = NULL;
  g_autoptr (LoamOutgoing) outgoing = new_outgoing (worker, command, &error);

  answer (worker, command, outgoing ? g_ptr_array_ref (loam_outgoing_get_listing (outgoing)) : NULL,
          error);
}

void
loam_session_list_outgoing (LoamSession *session, const gint64 *cards, guint n_cards,
                            gboolean with_data, GAsyncReadyCallback callback, gpointer data)
{
  post (session, list_outgoing, NULL, cards, n_cards, with_data, callback, data);
}

static void
export_cards (Worker *worker, Command *command)
{
  GError *error = NULL;
  g_autoptr (LoamOutgoing) outgoing = new_outgoing (worker, command, &error);

  if (outgoing)
    loam_outgoing_export (outgoing, command->text, &error);
  answer (worker, command, NULL, error);
}

void
loam_session_export (LoamSession *session, const char *folder, const gint64 *cards, guint n_cards,
                     GAsyncReadyCallback callback, gpointer data)
{
  post (session, export_cards, folder, cards, n_cards, TRUE, callback, data);
}

static void
share_cards (Worker *worker, Command *command)
{
  GError *error = NULL;
  g_autoptr (LoamOutgoing) outgoing = new_outgoing (worker, command, &error);

  if (outgoing)
    loam_outgoing_share (outgoing, command->text, &error);
  answer (worker, command, NULL, error);
}

void
loam_session_share (LoamSession *session, const char *path, const gint64 *cards, guint n_cards,
                    gboolean with_data, GAsyncReadyCallback callback, gpointer data)
{
  post (session, share_cards, path, cards, n_cards, with_data, callback, data);
}

/* The Trust button is on a card, and code may come without one. */
static void
note_code_without_card (LoamWorld *world, guint n_waiting, LoamImported *imported)
{
  g_autoptr (GPtrArray) waiting = loam_world_list_waiting_imports (world);
  LoamCardInfo card;

  for (guint i = 0; i < imported->cards->len; i++)
    if (loam_world_get_card (world, g_array_index (imported->cards, gint64, i), &card)
        && card.kind != LOAM_CARD_GROUP && loam_world_card_waits (world, card.id))
      return;
  if (waiting->len > n_waiting)
    g_ptr_array_add (imported->notes,
                     g_strdup (_ ("It has code that belongs to no card. That does not run until "
                                  "you trust it, with “loam trust --all” in a terminal.")));
}

static void
import_cards (Worker *worker, Command *command)
{
  gboolean is_folder = g_file_test (command->text, G_FILE_TEST_IS_DIR);
  g_autoptr (GPtrArray) waiting = loam_world_list_waiting_imports (worker->runtime->world);
  g_auto (LoamImported) imported = { 0 };
  GError *error = NULL;

  if (!loam_world_import (worker->runtime->world, LOAM_ACTOR_USER, command->text,
                          is_folder ? LOAM_IMPORT_DEFAULT : LOAM_IMPORT_UNTRUSTED, &imported,
                          &error)) {
    answer (worker, command, NULL, error);
    return;
  }
  note_code_without_card (worker->runtime->world, waiting->len, &imported);
  answer (worker, command, g_steal_pointer (&imported.notes), NULL);
  if (imported.cards->len > 0)
    session_tell_notice (worker->session, LOAM_NOTICE_REVEAL,
                         g_array_index (imported.cards, gint64, 0), NULL);
}

void
loam_session_import (LoamSession *session, const char *path, GAsyncReadyCallback callback,
                     gpointer data)
{
  post (session, import_cards, path, NULL, 0, FALSE, callback, data);
}

static void
trust (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  const char *key = loam_world_find_waiting_import (world, command->id);

  if (!key)
    return;

  g_autofree char *text =
      g_strdup_printf (_ ("Trusted “%s”"), loam_world_get_import_name (world, key));
  g_autoptr (LoamAction) action = loam_world_new_trust_action (world, LOAM_ACTOR_USER, key);
  g_autoptr (GError) error = NULL;

  if (loam_world_trust (world, action, key, &error))
    worker_toast (worker, text, action);
  else
    worker_toast (worker, error->message, NULL);
}

void
loam_session_trust (LoamSession *session, gint64 card)
{
  Command *command = command_new (NULL, 0);

  command->id = card;
  session_post_press (session, trust, command);
}
