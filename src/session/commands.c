/* What the window asks for. Each public function, on the window's thread, comes just after the one
 * that carries it out on the world's. */
#include "session/session-private.h"
#include "world/edits.h"
#include "world/groups.h"

#include <glib/gi18n.h>

/* Moves of the same cards that are closer than this, as by an arrow key, are one action. */
#define MOVE_BURST G_TIME_SPAN_SECOND

/* ---- What the user sees ---- */

static void
allow_clients (Worker *worker, Command *command)
{
  loam_bus_service_allow_clients (worker->bus, command->flag);
}

void
loam_session_set_allow_clients (LoamSession *session, gboolean allow)
{
  Command *command = command_new (NULL, 0);

  command->flag = allow;
  session_post (session, allow_clients, command);
}

void
loam_session_set_view (LoamSession *session, const LoamCamera *camera, const LoamRect *viewport,
                       const gint64 *cards, guint n_cards)
{
  Command *view = command_new (cards, n_cards);

  view->rect = (LoamRect){ camera->x, camera->y, viewport->width, viewport->height };
  view->zoom = camera->zoom;

  g_mutex_lock (&session->lock);
  Command *replaced = session->view;
  session->view = view;
  g_mutex_unlock (&session->lock);

  if (replaced)
    command_free (replaced);
  else
    session_post (session, worker_take_view, command_new (NULL, 0));
}

static void
set_hidden (Worker *worker, Command *command)
{
  loam_presenter_set_hidden (worker->presenter, command->flag);
}

void
loam_session_set_hidden (LoamSession *session, gboolean hidden)
{
  Command *command = command_new (NULL, 0);

  command->flag = hidden;
  session_post (session, set_hidden, command);
}

static void
set_selection (Worker *worker, Command *command)
{
  loam_world_set_selection (worker->runtime->world, command->cards);
  wire_watch_select (worker->wires, command->cards);
}

void
loam_session_set_selection (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post (session, set_selection, command_new (cards, n_cards));
}

static void
report_size (Worker *worker, Command *command)
{
  loam_world_set_fitted_size (worker->runtime->world, command->id, command->rect.width,
                              command->rect.height);
}

void
loam_session_report_size (LoamSession *session, gint64 card, double width, double height)
{
  Command *command = command_new (NULL, 0);

  command->id = card;
  command->rect = (LoamRect){ .width = width, .height = height };
  session_post (session, report_size, command);
}

static void
raise_cards (Worker *worker, Command *command)
{
  loam_world_raise_cards (worker->runtime->world, command->cards);
}

void
loam_session_raise (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post (session, raise_cards, command_new (cards, n_cards));
}

/* ---- Actions ---- */

typedef enum { VERB_MOVE, VERB_RESIZE, VERB_DUPLICATE, VERB_DELETE, VERB_DELETED } Verb;

static char *
summarize_one (Verb verb, const char *title)
{
  switch (verb) {
  case VERB_MOVE:
    return g_strdup_printf (_ ("Move “%s”"), title);
  case VERB_RESIZE:
    return g_strdup_printf (_ ("Resize “%s”"), title);
  case VERB_DUPLICATE:
    return g_strdup_printf (_ ("Duplicate “%s”"), title);
  case VERB_DELETE:
    return g_strdup_printf (_ ("Delete “%s”"), title);
  case VERB_DELETED:
  default:
    return g_strdup_printf (_ ("Deleted “%s”"), title);
  }
}

static char *
summarize_several (Verb verb, guint count)
{
  switch (verb) {
  case VERB_MOVE:
    return g_strdup_printf (ngettext ("Move %u card", "Move %u cards", count), count);
  case VERB_RESIZE:
    return g_strdup_printf (ngettext ("Resize %u card", "Resize %u cards", count), count);
  case VERB_DUPLICATE:
    return g_strdup_printf (ngettext ("Duplicate %u card", "Duplicate %u cards", count), count);
  case VERB_DELETE:
    return g_strdup_printf (ngettext ("Delete %u card", "Delete %u cards", count), count);
  case VERB_DELETED:
  default:
    return g_strdup_printf (ngettext ("Deleted %u card", "Deleted %u cards", count), count);
  }
}

static char *
summarize (Worker *worker, Verb verb, GArray *all)
{
  gboolean is_carried = verb == VERB_MOVE || verb == VERB_DUPLICATE;
  g_autoptr (GArray) cards =
      is_carried ? loam_world_without_members (worker->runtime->world, all) : g_array_ref (all);

  if (cards->len != 1)
    return summarize_several (verb, cards->len);

  g_autofree char *title =
      loam_world_card_title (worker->runtime->world, g_array_index (cards, gint64, 0));

  return summarize_one (verb, title);
}

static LoamAction *
new_action (Worker *worker, Verb verb, GArray *cards)
{
  g_autofree char *summary = summarize (worker, verb, cards);

  return loam_action_new (LOAM_ACTOR_USER, summary);
}

static void
report_failure (Worker *worker, Command *command, const GError *error)
{
  loam_presenter_resend (worker->presenter, command->cards);
  worker_toast (worker, error->message, NULL);
}

static void
send_event (Worker *worker, Command *command)
{
  loam_presenter_handle_event (worker->presenter, command->id, command->event);
}

void
loam_session_send_event (LoamSession *session, gint64 card, LoamViewEvent *event)
{
  Command *command = command_new (NULL, 0);

  command->id = card;
  command->event = loam_view_event_ref (event);
  session_post (session, send_event, command);
}

/* Not if anything has entered history since: it may have been the undo of that very move. */
static gboolean
continues_move (Worker *worker, GArray *cards)
{
  if (!worker->move || g_get_monotonic_time () > worker->move_time + MOVE_BURST
      || cards->len != worker->moved->len
      || memcmp (cards->data, worker->moved->data, cards->len * sizeof (gint64)) != 0)
    return FALSE;

  g_autoptr (GPtrArray) newest = loam_history_list (loam_world_get_store (worker->runtime->world),
                                                    &(LoamHistoryFilter){ .limit = 1 }, NULL);

  return newest && newest->len == 1
         && ((LoamHistoryEntry *) newest->pdata[0])->id == loam_action_get_id (worker->move);
}

static void
move (Worker *worker, Command *command)
{
  g_autoptr (GError) error = NULL;

  if (!continues_move (worker, command->cards)) {
    g_clear_pointer (&worker->move, loam_action_unref);
    g_clear_pointer (&worker->moved, g_array_unref);
    worker->move = new_action (worker, VERB_MOVE, command->cards);
    worker->moved = g_array_ref (command->cards);
  }
  worker->move_time = g_get_monotonic_time ();
  worker->last_serial = command->serial;
  if (!loam_world_move_cards (worker->runtime->world, worker->move, command->cards, command->rect.x,
                              command->rect.y, &error))
    report_failure (worker, command, error);
}

void
loam_session_move (LoamSession *session, const gint64 *cards, guint n_cards, double dx, double dy)
{
  if (n_cards == 0)
    return;

  Command *command = command_new (cards, n_cards);

  command->rect = (LoamRect){ dx, dy };
  session_post_move (session, move, command);
}

static void
resize (Worker *worker, Command *command)
{
  g_autoptr (LoamAction) action = new_action (worker, VERB_RESIZE, command->cards);
  g_autoptr (GError) error = NULL;

  worker->last_serial = command->serial;
  if (!loam_world_resize_card (worker->runtime->world, action,
                               g_array_index (command->cards, gint64, 0), &command->rect, &error))
    report_failure (worker, command, error);
}

void
loam_session_resize (LoamSession *session, gint64 card, const LoamRect *frame)
{
  Command *command = command_new (&card, 1);

  command->rect = *frame;
  command->flag = TRUE;
  session_post_move (session, resize, command);
}

static void
duplicate (Worker *worker, Command *command)
{
  g_autoptr (LoamAction) action = new_action (worker, VERB_DUPLICATE, command->cards);
  g_autoptr (GError) error = NULL;

  if (!loam_world_duplicate_cards (worker->runtime->world, action, command->cards, &error))
    report_failure (worker, command, error);
}

void
loam_session_duplicate (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post_press (session, duplicate, command_new (cards, n_cards));
}

static void
pause_routines (Worker *worker, Command *command)
{
  loam_routines_set_paused (worker->runtime->routines, command->cards, command->flag);
}

void
loam_session_pause_routines (LoamSession *session, const gint64 *cards, guint n_cards,
                             gboolean paused)
{
  Command *command = command_new (cards, n_cards);

  command->flag = paused;
  session_post (session, pause_routines, command);
}

static void
run_routine (Worker *worker, Command *command)
{
  loam_routines_run_now (worker->runtime->routines, g_array_index (command->cards, gint64, 0));
}

void
loam_session_run_routine (LoamSession *session, gint64 card)
{
  session_post_press (session, run_routine, command_new (&card, 1));
}

static void
delete_cards (Worker *worker, Command *command)
{
  g_autofree char *toast = summarize (worker, VERB_DELETED, command->cards);
  g_autoptr (LoamAction) action = new_action (worker, VERB_DELETE, command->cards);
  g_autoptr (GError) error = NULL;

  if (!loam_world_delete_cards (worker->runtime->world, action, command->cards, &error))
    report_failure (worker, command, error);
  else if (loam_action_get_id (action) != 0)
    worker_toast (worker, toast, action);
}

void
loam_session_delete (LoamSession *session, const gint64 *cards, guint n_cards)
{
  session_post_press (session, delete_cards, command_new (cards, n_cards));
}

static void
stop (Worker *worker, Command *command)
{
  loam_world_stop_jobs (worker->runtime->world);
}

void
loam_session_stop (LoamSession *session)
{
  g_mutex_lock (&session->lock);
  if (session->world)
    loam_world_interrupt (session->world);
  g_mutex_unlock (&session->lock);
  session_post_reading (session, worker_abandon, command_new (NULL, 0));
  session_post (session, stop, command_new (NULL, 0));
}

/* ---- Commands with an answer ---- */

static Command *
new_question (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, session->closing, callback, data);
  return command;
}

/* Takes the answer, or else the error. */
static void
answer (Command *command, gpointer result, GDestroyNotify destroy, GError *error)
{
  if (result)
    g_task_return_pointer (command->task, result, destroy);
  else
    g_task_return_error (command->task, error);
}

static void
answer_list (Command *command, GPtrArray *list, GError *error)
{
  answer (command, list, (GDestroyNotify) g_ptr_array_unref, error);
}

/* Takes the error, which is NULL for success. */
static void
answer_done (Worker *worker, Command *command, GError *error)
{
  loam_presenter_flush (worker->presenter);
  if (!error)
    g_task_return_boolean (command->task, TRUE);
  else
    g_task_return_error (command->task, error);
}

GPtrArray *
loam_session_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
loam_session_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
find (Worker *worker, Command *command)
{
  if (!g_task_return_error_if_cancelled (command->task))
    g_task_return_pointer (command->task, loam_presenter_find (worker->presenter, command->text),
                           (GDestroyNotify) g_array_unref);
}

void
loam_session_find (LoamSession *session, const char *text, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, cancellable, callback, data);
  command->text = g_strdup (text);
  g_task_set_task_data (command->task, g_object_ref (session->closing), g_object_unref);
  session_post (session, find, command);
}

GArray *
loam_session_find_finish (GAsyncResult *result, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (g_task_get_task_data (G_TASK (result)), error))
    return NULL;
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
list_matches (Worker *worker, Command *command)
{
  if (!g_task_return_error_if_cancelled (command->task))
    answer_list (command, loam_presenter_list_matches (worker->presenter, command->text), NULL);
}

void
loam_session_list_matches (LoamSession *session, const char *text, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, cancellable, callback, data);
  command->text = g_strdup (text);
  session_post_reading (session, list_matches, command);
}

/* ---- History ---- */

static LoamStore *
store_of (Worker *worker)
{
  return loam_world_get_store (worker->runtime->world);
}

static void
list_history (Worker *worker, Command *command)
{
  GError *error = NULL;
  GPtrArray *entries = loam_history_list (store_of (worker), &command->filter, &error);

  answer_list (command, entries, error);
}

void
loam_session_list_history (LoamSession *session, const LoamHistoryFilter *filter,
                           GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, callback, data);

  if (filter)
    command->filter = *filter;
  session_post_reading (session, list_history, command);
}

static void
list_code (Worker *worker, Command *command)
{
  GError *error = NULL;
  GPtrArray *changes = loam_history_list_code (store_of (worker), command->id, &error);

  answer_list (command, changes, error);
}

void
loam_session_list_code (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                        gpointer data)
{
  Command *command = new_question (session, callback, data);

  command->id = action;
  session_post_reading (session, list_code, command);
}

static void
list_requests (Worker *worker, Command *command)
{
  answer_list (command, loam_agent_recent_requests (worker->runtime->agent, command->filter.limit),
               NULL);
}

void
loam_session_list_requests (LoamSession *session, guint most, GAsyncReadyCallback callback,
                            gpointer data)
{
  Command *command = new_question (session, callback, data);

  command->filter.limit = most;
  session_post_reading (session, list_requests, command);
}

static void
get_transcript (Worker *worker, Command *command)
{
  GError *error = NULL;
  char *text = loam_agent_get_transcript (worker->runtime->agent, command->id, &error);

  answer (command, text, g_free, error);
}

void
loam_session_get_transcript (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                             gpointer data)
{
  Command *command = new_question (session, callback, data);

  command->id = action;
  session_post_reading (session, get_transcript, command);
}

char *
loam_session_get_transcript_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Takes the error, which is NULL for success. The oldest entry is the one that was asked for. */
static void
answer_undo (Worker *worker, Command *command, const LoamUndo *undo, GError *error)
{
  const LoamHistoryEntry *oldest = NULL;

  for (guint i = 0; !error && i < undo->entries->len; i++)
    if (!oldest || ((LoamHistoryEntry *) undo->entries->pdata[i])->id < oldest->id)
      oldest = undo->entries->pdata[i];
  loam_presenter_flush (worker->presenter);
  answer (command, !error ? g_strdup (oldest ? oldest->summary : "") : NULL, g_free, error);
}

static void
undo (Worker *worker, Command *command)
{
  g_auto (LoamUndo) result = { 0 };
  GError *error = NULL;

  loam_world_undo (worker->runtime->world, command->id, command->flag, &result, &error);
  answer_undo (worker, command, &result, error);
}

void
loam_session_undo (LoamSession *session, gint64 action, gboolean with_later,
                   GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, callback, data);

  command->id = action;
  command->flag = with_later;
  session_post (session, undo, command);
}

static void
redo (Worker *worker, Command *command)
{
  g_auto (LoamUndo) result = { 0 };
  GError *error = NULL;

  loam_world_redo (worker->runtime->world, &result, &error);
  answer_undo (worker, command, &result, error);
}

void
loam_session_redo (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  session_post (session, redo, new_question (session, callback, data));
}

char *
loam_session_undo_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* ---- The file ---- */

static void
forget (Worker *worker, Command *command)
{
  GError *error = NULL;

  loam_world_forget_card (worker->runtime->world, command->id, &error);
  answer_done (worker, command, error);
}

void
loam_session_forget (LoamSession *session, gint64 card, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = new_question (session, callback, data);

  command->id = card;
  session_post (session, forget, command);
}
