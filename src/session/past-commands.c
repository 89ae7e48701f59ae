/* The session's side of loam-past.h. */
#include "loam-past.h"
#include "runtime/look-back.h"
#include "session/session-private.h"
#include "world/restore.h"

#include <glib/gi18n.h>

/* Makes the tree look inactive. Folding and scrolling still work. */
static void
make_inactive (LoamView *node)
{
  node->flags &=
      ~(LOAM_VIEW_CLICKABLE | LOAM_VIEW_DRAGGABLE | LOAM_VIEW_DROP_TARGET | LOAM_VIEW_TAKES_DRAGS);
  if (node->kind == LOAM_VIEW_EDITABLE) {
    node->kind = LOAM_VIEW_COLUMN;
  } else if (node->kind == LOAM_VIEW_SPINNER) {
    node->kind = LOAM_VIEW_CAPTION;
    loam_set_string (&node->text, _ ("Not loaded"));
  } else if (loam_view_is (node, LOAM_IS_CONTROL | LOAM_IS_UNSEEN)) {
    node->flags |= LOAM_VIEW_DISABLED;
  }
  for (guint i = 0; i < node->n_children; i++)
    make_inactive (node->children[i]);
}

QUESTION (look_back, loam_card_unref, gint64 card, gint64 entry)
{
  LoamCard *card = loam_runtime_look_back (worker->runtime, args->card, args->entry, error);

  if (card) {
    make_inactive (card->view);
  } else if (g_error_matches (*error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD)) {
    /* Replace the message, because the window does not show ids. */
    g_clear_error (error);
    g_set_error_literal (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_NOT_FOUND,
                         _ ("The card was not on the canvas before this change."));
  }
  return card;
}

void
loam_session_look_back (LoamSession *session, gint64 card, gint64 entry,
                        GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, look_back, PAUSE_ALLOWS, callback, data, .card = card, .entry = entry);
}

QUESTION (bring_back, NULL, gint64 card, gint64 entry)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autofree char *note = NULL;
  gint64 id =
      args->entry != 0
          ? loam_world_restore_card (world, action, args->card, args->entry, TRUE, &note, error)
          : loam_world_put_back (world, action, args->card, TRUE, &note, error);

  if (id == 0)
    return NULL;

  g_autofree char *title = loam_world_card_title (world, id);
  g_autofree char *toast = args->entry != 0 ? g_strdup_printf (_ ("Restored a copy of “%s”"), title)
                                            : g_strdup_printf (_ ("“%s” put back"), title);
  /* Translators: a toast such as ““Diary” put back”, and a sentence that says more. */
  g_autofree char *longer = note ? g_strdup_printf (_ ("%s. %s"), toast, note) : NULL;

  worker_tell_notice (worker, LOAM_NOTICE_REVEAL, id, NULL);
  worker_toast (worker, longer ? longer : toast, action);
  return DONE_IF (TRUE);
}

void
loam_session_bring_back (LoamSession *session, gint64 card, gint64 entry,
                         GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, bring_back, PAUSE_REFUSES, callback, data, .card = card, .entry = entry);
}

QUESTION (list_trash, g_ptr_array_unref, GPtrArray *last)
{
  return loam_world_list_trash (world, args->last, error);
}

void
loam_session_list_trash (LoamSession *session, GPtrArray *last, GAsyncReadyCallback callback,
                         gpointer data)
{
  ASK (session, list_trash, PAUSE_REFUSES, callback, data,
       .last = ARG_REF (session, g_ptr_array, last));
}

COMMAND (empty_trash)
{
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, "");
  g_autoptr (GError) error = NULL;
  int count = loam_world_empty_trash (world, action, &error);

  if (count < 0)
    worker_toast (worker, error->message, NULL);
  else if (count > 0)
    worker_toast (worker, _ ("Trash emptied"), action);
}

void
loam_session_empty_trash (LoamSession *session)
{
  POST (session, empty_trash, PAUSE_REFUSES);
}
