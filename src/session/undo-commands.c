/* Undo and redo, and the error that says what stands in an undo's way. */
#include "loam-undo.h"
#include "session/session-private.h"
#include "world/edits.h"

typedef LoamUndoConflict LoamUndoErrorPrivate;

static void
loam_undo_error_private_init (LoamUndoErrorPrivate *conflict)
{
  *conflict = (LoamUndoConflict){ 0 };
}

static void
loam_undo_error_private_copy (const LoamUndoErrorPrivate *from, LoamUndoErrorPrivate *to)
{
  *to = (LoamUndoConflict){ g_ptr_array_ref (from->reasons), g_ptr_array_ref (from->later) };
}

static void
loam_undo_error_private_clear (LoamUndoErrorPrivate *conflict)
{
  g_clear_pointer (&conflict->reasons, g_ptr_array_unref);
  g_clear_pointer (&conflict->later, g_ptr_array_unref);
}

G_DEFINE_EXTENDED_ERROR (LoamUndoError, loam_undo_error)

const LoamUndoConflict *
loam_undo_error_get_conflict (const GError *error)
{
  return g_error_matches (error, LOAM_UNDO_ERROR, LOAM_UNDO_ERROR_CONFLICT)
             ? loam_undo_error_get_private (error)
             : NULL;
}

static GError *
new_conflict_error (const LoamUndo *undo, const char *message)
{
  GError *error = g_error_new_literal (LOAM_UNDO_ERROR, LOAM_UNDO_ERROR_CONFLICT, message);

  *loam_undo_error_get_private (error) =
      (LoamUndoConflict){ g_ptr_array_ref (undo->reasons), g_ptr_array_ref (undo->conflicts) };
  return error;
}

/* The oldest entry is the one that was asked for. */
static char *
summarize_undo (Worker *worker, gboolean is_done, const LoamUndo *undo)
{
  const LoamHistoryEntry *oldest = NULL;

  for (guint i = 0; is_done && i < undo->entries->len; i++)
    if (!oldest || ((LoamHistoryEntry *) undo->entries->pdata[i])->id < oldest->id)
      oldest = undo->entries->pdata[i];
  loam_presenter_flush (worker->presenter);
  return is_done ? g_strdup (oldest ? oldest->summary : "") : NULL;
}

QUESTION (undo, g_free, gint64 action, gboolean with_later)
{
  g_auto (LoamUndo) result = { 0 };
  g_autoptr (GError) refusal = NULL;
  gboolean is_done = loam_world_undo (world, args->action, args->with_later, &result, &refusal);

  if (g_error_matches (refusal, LOAM_STORE_ERROR, LOAM_STORE_ERROR_CONFLICT)
      && result.conflicts->len > 0)
    g_propagate_error (error, new_conflict_error (&result, refusal->message));
  else if (refusal)
    g_propagate_error (error, g_steal_pointer (&refusal));
  return summarize_undo (worker, is_done, &result);
}

void
loam_session_undo (LoamSession *session, gint64 action, gboolean with_later,
                   GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, undo, PAUSE_REFUSES, callback, data, .action = action, .with_later = with_later);
}

QUESTION (redo, g_free)
{
  g_auto (LoamUndo) result = { 0 };

  return summarize_undo (worker, loam_world_redo (world, &result, error), &result);
}

void
loam_session_redo (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, redo, PAUSE_REFUSES, callback, data);
}
