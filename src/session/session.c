/* The window's half of a session: its life, and what the world tells it. */
#include "session/session-private.h"

/* How long a turn may go on while the session closes, before it is stopped. */
#define CLOSING_GRACE (300 * G_TIME_SPAN_MILLISECOND)

/* ---- Moves that are on their way to the world ---- */

typedef struct {
  guint64 serial;
  GArray *cards;
  LoamRect rect;
  gboolean is_resize;
} Move;

static void
move_free (gpointer move)
{
  g_array_unref (((Move *) move)->cards);
  g_free (move);
}

guint64
session_note_move (LoamSession *session, GArray *cards, LoamRect rect, gboolean is_resize)
{
  Move move = { ++session->last_serial, g_array_copy (cards), rect, is_resize };

  g_queue_push_tail (&session->moves, g_memdup2 (&move, sizeof move));
  return move.serial;
}

/* ---- From the world ---- */

void
worker_tell (Worker *worker, LoamLetterFunc deliver, gpointer letter, GDestroyNotify destroy)
{
  loam_mailbox_post (worker->session->to_window, deliver, letter, destroy);
}

static void
deliver_opened (gpointer owner, gpointer camera)
{
  LoamSession *session = owner;

  if (session->listener->opened)
    session->listener->opened (camera, session->data);
}

void
worker_tell_opened (Worker *worker, const LoamCamera *camera)
{
  worker_tell (worker, deliver_opened, g_memdup2 (camera, sizeof *camera), g_free);
}

static void
deliver_open_failed (gpointer owner, gpointer error)
{
  LoamSession *session = owner;

  if (session->listener->open_failed)
    session->listener->open_failed (error, session->data);
}

void
worker_tell_open_failed (Worker *worker, const GError *error)
{
  worker_tell (worker, deliver_open_failed, g_error_copy (error), (GDestroyNotify) g_error_free);
}

typedef struct {
  GPtrArray *changed;
  GArray *removed;
  guint64 serial; /* Of the last move that the snapshots know of. */
} Update;

static void
update_free (gpointer data)
{
  Update *update = data;

  g_ptr_array_unref (update->changed);
  g_array_unref (update->removed);
  g_free (update);
}

static void
apply_move (const Move *move, LoamCard *card)
{
  card->frame.x = move->rect.x + (move->is_resize ? 0 : card->frame.x);
  card->frame.y = move->rect.y + (move->is_resize ? 0 : card->frame.y);
  if (!move->is_resize)
    return;
  card->sized = loam_sized_of (move->rect.width, move->rect.height);
  if (card->sized & LOAM_SIZED_WIDTH)
    card->frame.width = move->rect.width;
  if (card->sized & LOAM_SIZED_HEIGHT)
    card->frame.height = move->rect.height;
}

/* Nobody else has these snapshots yet. */
static void
apply_pending_move (const Move *move, GPtrArray *cards)
{
  g_autoptr (GHashTable) moved = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < move->cards->len; i++)
    g_hash_table_add (moved, &g_array_index (move->cards, gint64, i));
  for (guint i = 0; i < cards->len; i++)
    if (g_hash_table_contains (moved, &((LoamCard *) cards->pdata[i])->id))
      apply_move (move, cards->pdata[i]);
}

static void
deliver_cards (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;
  Update *update = letter;

  while (session->moves.head && ((Move *) session->moves.head->data)->serial <= update->serial)
    move_free (g_queue_pop_head (&session->moves));
  for (GList *link = session->moves.head; link; link = link->next)
    apply_pending_move (link->data, update->changed);
  if (session->listener->cards)
    session->listener->cards (update->changed, update->removed, session->data);
}

void
worker_tell_cards (GPtrArray *changed, GArray *removed, gpointer data)
{
  Worker *worker = data;
  Update update = { changed, removed, worker->last_serial };

  worker_tell (worker, deliver_cards, g_memdup2 (&update, sizeof update), update_free);
}

typedef struct {
  LoamNoticeKind kind;
  gint64 id; /* An action for a toast, else a card. */
  char *text;
} Notice;

static void
notice_free (gpointer notice)
{
  g_free (((Notice *) notice)->text);
  g_free (notice);
}

static void
deliver_notice (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;
  const LoamSessionListener *listener = session->listener;
  const Notice *notice = letter;

  if (notice->kind == LOAM_NOTICE_TOAST && listener->toast)
    listener->toast (notice->text, notice->id, session->data);
  else if (notice->kind == LOAM_NOTICE_NOTIFY && listener->notify)
    listener->notify (notice->id, notice->text, session->data);
  else if (notice->kind == LOAM_NOTICE_REVEAL && listener->reveal)
    listener->reveal (notice->id, session->data);
  else if (notice->kind == LOAM_NOTICE_CLIPBOARD && listener->clipboard)
    listener->clipboard (notice->text, session->data);
}

void
worker_tell_notice (Worker *worker, LoamNoticeKind kind, gint64 id, const char *text)
{
  Notice notice = { kind, id, g_strdup (text) };

  loam_presenter_flush (worker->presenter);
  worker_tell (worker, deliver_notice, g_memdup2 (&notice, sizeof notice), notice_free);
}

static void
deliver_present (gpointer owner, gpointer activation)
{
  LoamSession *session = owner;

  if (session->listener->present)
    session->listener->present (activation, session->data);
}

void
worker_tell_present (const LoamActivation *activation, gpointer worker)
{
  worker_tell (worker, deliver_present, loam_activation_copy (activation),
               (GDestroyNotify) loam_activation_free);
}

static void
deliver_file_news (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;
  const LoamFileNews *news = letter;

  loam_set_string (&session->path, news->path);
  if (session->listener->file_changed)
    session->listener->file_changed (news->event, news->text, session->data);
}

void
worker_tell_file_news (const LoamFileNews *news, gpointer data)
{
  Worker *worker = data;
  LoamFileNews copy = { news->event, NULL, g_strdup (news->path), g_strdup (news->text) };

  if (!g_str_equal (news->path, news->old_path))
    loam_bus_service_follow_world (worker->bus);
  worker_tell (worker, deliver_file_news, g_memdup2 (&copy, sizeof copy),
               (GDestroyNotify) loam_file_news_free);
}

static void
deliver_history_changed (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;

  if (session->listener->history_changed)
    session->listener->history_changed (session->data);
}

void
worker_tell_history_changed (gpointer worker)
{
  worker_tell (worker, deliver_history_changed, NULL, NULL);
}

static void
deliver_questions (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;
  GPtrArray *questions = letter;

  for (guint i = 0; !session->listener->questions && i < questions->len; i++)
    loam_session_answer (session, ((LoamQuestion *) questions->pdata[i])->id, LOAM_ANSWER_NO, NULL);
  if (session->listener->questions)
    session->listener->questions (questions, session->data);
}

/* Send new cards first, since the window may not know the card that asks yet. */
void
worker_tell_questions (GPtrArray *questions, gpointer worker)
{
  loam_presenter_flush (((Worker *) worker)->presenter);
  worker_tell (worker, deliver_questions, g_ptr_array_ref (questions),
               (GDestroyNotify) g_ptr_array_unref);
}

/* ---- Its life ---- */

char *
loam_world_full_path (const char *path)
{
  g_autofree char *default_path = loam_default_world_path ();

  return g_canonicalize_filename (path ? path : default_path, NULL);
}

LoamSession *
loam_session_new (const char *path, LoamSessionFlags flags, const LoamSessionListener *listener,
                  gpointer data)
{
  LoamSession *session = g_new0 (LoamSession, 1);

  if ((flags & LOAM_SESSION_SCRATCH) == 0)
    session->path = loam_world_full_path (path);
  session->flags = flags;
  session->closing = g_cancellable_new ();
  session->worker = g_new0 (Worker, 1);
  session->worker->session = session;
  session->world_context = g_main_context_new ();
  session->to_world = loam_mailbox_new (session->world_context, session->worker);
  session->to_window = loam_mailbox_new (g_main_context_get_thread_default (), session);
  loam_session_listen (session, listener, data);
  g_mutex_init (&session->lock);
  g_cond_init (&session->ended);
  session->thread = g_thread_new ("world", worker_run, session->worker);
  return session;
}

void
loam_session_listen (LoamSession *session, const LoamSessionListener *listener, gpointer data)
{
  session->listener = listener;
  session->data = data;
  loam_mailbox_hold (session->to_window, !listener);
}

static void
end_worker (gpointer worker, gpointer letter)
{
  ((Worker *) worker)->should_end = TRUE;
}

static void
wait_for_worker (LoamSession *session)
{
  g_mutex_lock (&session->lock);
  while (!session->has_ended)
    if (!g_cond_wait_until (&session->ended, &session->lock,
                            g_get_monotonic_time () + CLOSING_GRACE)
        && session->world)
      loam_world_interrupt (session->world);
  g_mutex_unlock (&session->lock);
  g_thread_join (session->thread);
}

void
loam_session_free (LoamSession *session)
{
  g_cancellable_cancel (session->closing);
  loam_mailbox_post (session->to_world, end_worker, NULL, NULL);
  wait_for_worker (session);

  loam_mailbox_close (session->to_world);
  loam_mailbox_close (session->to_window);
  g_main_context_unref (session->world_context);
  g_queue_clear_full (&session->moves, move_free);
  g_clear_pointer (&session->visible, g_array_unref);
  if (session->output)
    g_string_free (session->output, TRUE);
  g_mutex_clear (&session->lock);
  g_cond_clear (&session->ended);
  g_object_unref (session->closing);
  g_free (session->worker);
  g_free (session->path);
  g_free (session);
}

void
session_interrupt (LoamSession *session, void (*interrupt) (LoamWorld *world))
{
  g_mutex_lock (&session->lock);
  if (session->world)
    interrupt (session->world);
  g_mutex_unlock (&session->lock);
}

const char *
loam_session_get_path (LoamSession *session)
{
  return session->path;
}
