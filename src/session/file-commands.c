/* What the window asks for in loam-files.h. */
#include "files/files.h"
#include "files/table-saving.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

QUESTION (add_files, g_array_unref, GPtrArray *readings, const LoamRect *place)
{
  GArray *cards = loam_files_add (world, LOAM_ACTOR_USER, args->readings, args->place, error);

  loam_presenter_flush (worker->presenter);
  return cards;
}

void
loam_session_add_files (LoamSession *session, GPtrArray *readings, const LoamRect *place,
                        GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, add_files, PAUSE_REFUSES, g_task_new (NULL, NULL, callback, data),
        .readings = ARG_REF (session, g_ptr_array, readings), .place = arg_rect (session, place));
}

QUESTION (replace_file, g_array_unref, gint64 card, GPtrArray *readings)
{
  g_autofree char *title = loam_world_card_title (world, args->card);
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autoptr (LoamAction) action = loam_files_replace (world, LOAM_ACTOR_USER, args->card,
                                                      args->readings->pdata[0], warnings, error);

  if (!action) {
    loam_presenter_flush (worker->presenter);
    return NULL;
  }

  g_autofree char *done = g_strdup_printf (_ ("Replaced “%s”"), title);

  worker_toast (worker, warnings->len > 0 ? warnings->str : done, action);
  return loam_ids_new_single (args->card);
}

void
loam_session_replace_file (LoamSession *session, gint64 card, GPtrArray *readings,
                           GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, replace_file, PAUSE_REFUSES, g_task_new (NULL, NULL, callback, data), .card = card,
        .readings = ARG_REF (session, g_ptr_array, readings));
}

QUESTION (get_file, loam_stored_file_free, gint64 card)
{
  return loam_files_get_stored (world, args->card, error);
}

void
loam_session_get_file (LoamSession *session, gint64 card, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, get_file, PAUSE_ALLOWS, g_task_new (NULL, cancellable, callback, data),
        .card = card);
}

QUESTION (save_table, g_bytes_unref, gint64 card, LoamView *root, const LoamView *table)
{
  return loam_save_table (world, args->card, args->root, args->table, error);
}

void
loam_session_save_table (LoamSession *session, gint64 card, LoamView *root, const LoamView *table,
                         GAsyncReadyCallback callback, gpointer data)
{
  /* The root holds the tree, and with that the table's rows. */
  SEND (session, save_table, PAUSE_ALLOWS, g_task_new (NULL, NULL, callback, data), .card = card,
        .root = ARG_REF (session, loam_view, root), .table = table);
}
