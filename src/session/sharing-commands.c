/* Export, Share, import and trust. Each public function comes just after the one that carries it
 * out on the world's thread. */
#include "loam-ids.h"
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

QUESTION (list_outgoing, g_ptr_array_unref, GArray *cards, gboolean with_data)
{
  g_autoptr (LoamOutgoing) outgoing =
      loam_outgoing_new (world, args->cards, args->with_data, error);

  loam_presenter_flush (worker->presenter);
  return outgoing ? g_ptr_array_ref (loam_outgoing_get_listing (outgoing)) : NULL;
}

void
loam_session_list_outgoing (LoamSession *session, const gint64 *cards, guint n_cards,
                            gboolean with_data, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_outgoing, PAUSE_REFUSES, callback, data,
       .cards = arg_cards (session, cards, n_cards), .with_data = with_data);
}

QUESTION (write_cards, NULL, GArray *cards, gboolean with_data, const char *path,
          gboolean as_folder)
{
  g_autoptr (LoamOutgoing) outgoing =
      loam_outgoing_new (world, args->cards, args->with_data, error);
  gboolean is_done = outgoing
                     && (args->as_folder ? loam_outgoing_export (outgoing, args->path, error)
                                         : loam_outgoing_share (outgoing, args->path, error));

  loam_presenter_flush (worker->presenter);
  return DONE_IF (is_done);
}

void
loam_session_export (LoamSession *session, const char *folder, const gint64 *cards, guint n_cards,
                     GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, write_cards, PAUSE_REFUSES, callback, data,
       .cards = arg_cards (session, cards, n_cards), .with_data = TRUE,
       .path = arg_text (session, folder), .as_folder = TRUE);
}

void
loam_session_share (LoamSession *session, const char *path, const gint64 *cards, guint n_cards,
                    gboolean with_data, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, write_cards, PAUSE_REFUSES, callback, data,
       .cards = arg_cards (session, cards, n_cards), .with_data = with_data,
       .path = arg_text (session, path));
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

void
loam_import_result_free (LoamImportResult *result)
{
  g_array_unref (result->cards);
  g_array_unref (result->foremost);
  g_ptr_array_unref (result->notes);
  g_free (result);
}

QUESTION (import_cards, loam_import_result_free, const char *path)
{
  gboolean is_folder = g_file_test (args->path, G_FILE_TEST_IS_DIR);
  g_autoptr (GPtrArray) waiting = loam_world_list_waiting_imports (world);
  g_auto (LoamImported) imported = { 0 };

  if (!loam_world_import (world, LOAM_ACTOR_USER, args->path,
                          is_folder ? LOAM_IMPORT_DEFAULT : LOAM_IMPORT_UNTRUSTED, &imported,
                          error)) {
    loam_presenter_flush (worker->presenter);
    return NULL;
  }
  note_code_without_card (world, waiting->len, &imported);
  loam_presenter_flush (worker->presenter);

  LoamImportResult result = { g_steal_pointer (&imported.cards), loam_ids_new (),
                              g_steal_pointer (&imported.notes) };

  if (imported.lead != 0)
    g_array_append_val (result.foremost, imported.lead);
  if (imported.asker != 0) {
    g_array_append_val (result.cards, imported.asker);
    g_array_append_val (result.foremost, imported.asker);
  }
  return g_memdup2 (&result, sizeof result);
}

void
loam_session_import (LoamSession *session, const char *path, GAsyncReadyCallback callback,
                     gpointer data)
{
  ASK (session, import_cards, PAUSE_REFUSES, callback, data, .path = arg_text (session, path));
}

COMMAND (trust, gint64 card)
{
  const char *key = loam_world_find_waiting_import (world, args->card);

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
  POST (session, trust, PAUSE_REFUSES, .card = card);
}
