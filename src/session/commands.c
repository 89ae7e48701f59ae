/* What the window asks for. Each public function, on the window's thread, comes just after the one
 * that carries it out on the world's. */
#include "arrange/lost-sources.h"
#include "session/session-private.h"
#include "store/summary.h"
#include "world/edits.h"
#include "world/entry-names.h"
#include "world/groups.h"

#include <glib/gi18n.h>

/* Moves of the same cards that are closer than this, as by an arrow key, are one action. */
#define MOVE_BURST G_TIME_SPAN_SECOND

/* ---- What the user sees ---- */

COMMAND (allow_clients, gboolean allow)
{
  loam_bus_service_allow_clients (worker->bus, args->allow);
}

void
loam_session_set_allow_clients (LoamSession *session, gboolean allow)
{
  POST (session, allow_clients, PAUSE_DELAYS, .allow = allow);
}

COMMAND (take_view)
{
  worker_take_view (worker);
}

void
loam_session_set_view (LoamSession *session, const LoamCamera *camera, const LoamRect *viewport,
                       const gint64 *cards, guint n_cards)
{
  g_mutex_lock (&session->lock);
  g_autoptr (GArray) replaced = session->visible;
  session->visible = g_array_append_vals (loam_ids_new (), cards, n_cards);
  session->viewport = (LoamRect){ camera->x, camera->y, viewport->width, viewport->height };
  session->zoom = camera->zoom;
  g_mutex_unlock (&session->lock);

  if (!replaced)
    POST (session, take_view, PAUSE_DELAYS);
}

COMMAND (set_hidden, gboolean hidden)
{
  loam_presenter_set_hidden (worker->presenter, args->hidden);
}

void
loam_session_set_hidden (LoamSession *session, gboolean hidden)
{
  POST (session, set_hidden, PAUSE_DELAYS, .hidden = hidden);
}

COMMAND (set_selection, GArray *cards)
{
  loam_world_set_selection (world, args->cards);
  wire_watch_select (worker->wires, args->cards);
}

void
loam_session_set_selection (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, set_selection, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards));
}

COMMAND (report_size, gint64 card, double width, double height)
{
  loam_presenter_take_size (worker->presenter, args->card, (LoamSize){ args->width, args->height });
}

void
loam_session_report_size (LoamSession *session, gint64 card, double width, double height)
{
  POST (session, report_size, PAUSE_DELAYS, .card = card, .width = width, .height = height);
}

COMMAND (report_least_size, gint64 card, LoamSize size)
{
  loam_world_set_least_size (world, args->card, args->size);
}

void
loam_session_report_least_size (LoamSession *session, gint64 card, LoamSize size)
{
  POST (session, report_least_size, PAUSE_DELAYS, .card = card, .size = size);
}

COMMAND (set_in_use, GArray *cards)
{
  loam_world_set_in_use (world, args->cards);
}

void
loam_session_set_in_use (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, set_in_use, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards));
}

COMMAND (raise_cards, GArray *cards)
{
  loam_world_raise_cards (world, args->cards);
}

void
loam_session_raise (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, raise_cards, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards));
}

/* ---- Actions ---- */

typedef enum { VERB_MOVE, VERB_RESIZE, VERB_DUPLICATE, VERB_DELETE, VERB_DELETED } Verb;

static char *
quote_title (Worker *worker, GArray *cards, guint index)
{
  g_autofree char *title =
      index < cards->len
          ? loam_world_card_title (worker->runtime->world, g_array_index (cards, gint64, index))
          : NULL;

  return loam_quote (title ? title : "");
}

static char *
announce_deletion (Worker *worker, GArray *cards)
{
  g_autofree char *title = NULL;
  guint count = 0;

  /* To the user a group is not a card: its header counts only its members. */
  for (guint i = 0; i < cards->len; i++)
    count += !loam_world_card_is (worker->runtime->world, g_array_index (cards, gint64, i),
                                  LOAM_CARD_GROUP);
  if (cards->len != 1)
    return g_strdup_printf (ngettext ("Deleted %u card", "Deleted %u cards", count), count);
  title = loam_world_card_title (worker->runtime->world, g_array_index (cards, gint64, 0));
  return g_strdup_printf (_ ("Deleted “%s”"), title);
}

static char *
summarize (Worker *worker, Verb verb, GArray *all)
{
  if (verb == VERB_DELETED)
    return announce_deletion (worker, all);

  g_autoptr (GArray) cards = verb == VERB_MOVE || verb == VERB_DUPLICATE
                                 ? loam_world_without_members (worker->runtime->world, all)
                                 : g_array_ref (all);
  g_autofree char *first = quote_title (worker, cards, 0);
  g_autofree char *second = quote_title (worker, cards, 1);
  g_autofree char *names = loam_name_several (first, second, MAX (cards->len, 1));

  if (verb == VERB_MOVE)
    return g_strdup_printf (_ ("Moved %s"), names);
  if (verb == VERB_RESIZE)
    return g_strdup_printf (_ ("Resized %s"), names);
  return g_strdup_printf (verb == VERB_DUPLICATE ? _ ("Duplicated %s") : _ ("Deleted %s"), names);
}

static LoamAction *
new_action (Worker *worker, Verb verb, GArray *cards)
{
  g_autofree char *summary = summarize (worker, verb, cards);
  LoamAction *action = loam_action_new (LOAM_ACTOR_USER, summary);

  /* Duplicating names cards that it does not change. */
  for (guint i = 0; verb == VERB_DUPLICATE && i < MIN (cards->len, 2); i++)
    loam_action_add_quoted_card (action, g_array_index (cards, gint64, i));
  return action;
}

void
worker_report_failure (Worker *worker, GArray *cards, const GError *error)
{
  loam_presenter_resend (worker->presenter, cards);
  worker_toast (worker, error->message, NULL);
}

COMMAND (send_event, gint64 card, LoamViewEvent *event)
{
  const char *refusal = worker_get_refusal (worker);

  if (refusal) {
    loam_view_event_set_failed (args->event);
    worker_toast (worker, refusal, NULL);
  } else if (!worker_write_blank_note (worker, args->card, args->event)) {
    if (loam_view_event_get_weight (args->event) == LOAM_EVENT_ACTION) {
      loam_world_uncover_card (world, args->card);
      loam_world_finish_turn (world, NULL, NULL);
    }
    loam_presenter_handle_event (worker->presenter, args->card, args->event);
  }
}

void
loam_session_send_event (LoamSession *session, gint64 card, LoamViewEvent *event)
{
  /* Typing and ticks can wait, but queued presses would all run at once after the pause. The
   * command refuses a press itself, so that it can mark the event as failed. */
  gboolean is_press = loam_view_event_get_weight (event) == LOAM_EVENT_ACTION;

  POST (session, send_event, is_press ? PAUSE_ALLOWS : PAUSE_DELAYS, .card = card,
        .event = ARG_REF (session, loam_view_event, event));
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

COMMAND (move, GArray *cards, double dx, double dy, guint64 serial)
{
  g_autoptr (GError) error = NULL;

  if (!continues_move (worker, args->cards)) {
    g_clear_pointer (&worker->move, loam_action_unref);
    g_clear_pointer (&worker->moved, g_array_unref);
    worker->move = new_action (worker, VERB_MOVE, args->cards);
    worker->moved = g_array_ref (args->cards);
  }
  worker->move_time = g_get_monotonic_time ();
  worker->last_serial = args->serial;
  if (!loam_world_move_cards (world, worker->move, args->cards, args->dx, args->dy, &error))
    worker_report_failure (worker, args->cards, error);
}

void
loam_session_move (LoamSession *session, const gint64 *cards, guint n_cards, double dx, double dy)
{
  if (n_cards == 0)
    return;

  GArray *moved = arg_cards (session, cards, n_cards);

  POST (session, move, PAUSE_DELAYS, .cards = moved, .dx = dx, .dy = dy,
        .serial = session_note_move (session, moved, (LoamRect){ dx, dy }, FALSE));
}

COMMAND (resize, GArray *cards, LoamRect frame, guint64 serial)
{
  g_autoptr (LoamAction) action = new_action (worker, VERB_RESIZE, args->cards);
  g_autoptr (GError) error = NULL;

  worker->last_serial = args->serial;
  if (!loam_world_resize_card (world, action, g_array_index (args->cards, gint64, 0), &args->frame,
                               &error))
    worker_report_failure (worker, args->cards, error);
}

void
loam_session_resize (LoamSession *session, gint64 card, const LoamRect *frame)
{
  GArray *cards = arg_cards (session, &card, 1);

  POST (session, resize, PAUSE_DELAYS, .cards = cards, .frame = *frame,
        .serial = session_note_move (session, cards, *frame, TRUE));
}

COMMAND (duplicate, GArray *cards)
{
  g_autoptr (LoamAction) action = new_action (worker, VERB_DUPLICATE, args->cards);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) copies = loam_world_duplicate_cards (world, action, args->cards, &error);

  if (copies)
    worker_tell_made (worker, copies);
  else
    worker_report_failure (worker, args->cards, error);
}

void
loam_session_duplicate (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, duplicate, PAUSE_REFUSES, .cards = arg_cards (session, cards, n_cards));
}

COMMAND (pause_routines, GArray *cards, gboolean paused)
{
  loam_routines_set_paused (worker->runtime->routines, args->cards, args->paused);
}

void
loam_session_pause_routines (LoamSession *session, const gint64 *cards, guint n_cards,
                             gboolean paused)
{
  POST (session, pause_routines, PAUSE_DELAYS, .cards = arg_cards (session, cards, n_cards),
        .paused = paused);
}

COMMAND (run_routine, gint64 card)
{
  loam_routines_run_now (worker->runtime->routines, args->card);
}

void
loam_session_run_routine (LoamSession *session, gint64 card)
{
  POST (session, run_routine, PAUSE_REFUSES, .card = card);
}

gboolean
worker_toast_readers (Worker *worker, const char *done, GArray *cards, LoamAction *action)
{
  g_autofree char *readers = loam_name_readers_of_deleted (worker->runtime->world, cards);
  /* Translators: a toast such as “Deleted “bank.csv””, and the titles of some cards. */
  g_autofree char *text = readers ? g_strdup_printf (_ ("%s, used by %s"), done, readers) : NULL;

  if (text)
    worker_toast (worker, text, action);
  return text != NULL;
}

COMMAND (delete_cards, GArray *cards)
{
  g_autofree char *toast = summarize (worker, VERB_DELETED, args->cards);
  g_autoptr (LoamAction) action = new_action (worker, VERB_DELETE, args->cards);
  g_autoptr (GError) error = NULL;

  if (!loam_world_delete_cards (world, action, args->cards, &error))
    worker_report_failure (worker, args->cards, error);
  else if (loam_action_get_id (action) != 0
           && !worker_toast_readers (worker, toast, args->cards, action))
    worker_toast (worker, toast, action);
}

void
loam_session_delete (LoamSession *session, const gint64 *cards, guint n_cards)
{
  POST (session, delete_cards, PAUSE_REFUSES, .cards = arg_cards (session, cards, n_cards));
}

/* ---- History ---- */

QUESTION (list_history, g_ptr_array_unref, LoamHistoryFilter filter)
{
  return loam_history_list (loam_world_get_store (world), &args->filter, error);
}

void
loam_session_list_history (LoamSession *session, const LoamHistoryFilter *filter,
                           GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_history, PAUSE_ALLOWS, callback, data,
       .filter = filter ? *filter : (LoamHistoryFilter){ 0 });
}

QUESTION (list_code, g_ptr_array_unref, gint64 action)
{
  return loam_history_list_code (loam_world_get_store (world), args->action, error);
}

void
loam_session_list_code (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                        gpointer data)
{
  ASK (session, list_code, PAUSE_ALLOWS, callback, data, .action = action);
}

QUESTION (list_requests, g_ptr_array_unref, guint most)
{
  return loam_agent_recent_requests (worker->runtime->agent, args->most);
}

void
loam_session_list_requests (LoamSession *session, guint most, GAsyncReadyCallback callback,
                            gpointer data)
{
  ASK (session, list_requests, PAUSE_ALLOWS, callback, data, .most = most);
}

QUESTION (get_transcript, g_free, gint64 action)
{
  return loam_agent_get_transcript (worker->runtime->agent, args->action, error);
}

void
loam_session_get_transcript (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                             gpointer data)
{
  ASK (session, get_transcript, PAUSE_ALLOWS, callback, data, .action = action);
}

/* ---- The file ---- */

QUESTION (forget, NULL, gint64 card)
{
  gboolean is_done = loam_world_forget_card (world, args->card, error);

  worker_drop_clip (worker);
  loam_presenter_flush (worker->presenter);
  return DONE_IF (is_done);
}

void
loam_session_forget (LoamSession *session, gint64 card, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, forget, PAUSE_REFUSES, callback, data, .card = card);
}
