/* The world's half of a session: its thread, from opening the world to closing it. */
#include "base/sources.h"
#include "ide/evaluator.h"
#include "search/index.h"
#include "session/session-private.h"
#include "world/edits.h"
#include "world/failure-words.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define CAMERA_SAVE_DELAY (500 * G_TIME_SPAN_MILLISECOND)

/* A burst of typing changes the history at each key; the sidebar need not follow each. */
#define HISTORY_DELAY (100 * G_TIME_SPAN_MILLISECOND)

/* A start counts as successful shortly after the window reports its view, or else after a
 * time-out. */
#define START_AFTER_VIEW (100 * G_TIME_SPAN_MILLISECOND)
#define START_AT_LATEST (3 * G_TIME_SPAN_SECOND)

/* The cards that will be on screen are rendered while the window is being built, if there are
 * few. */
#define MAX_GUESSED_CARDS 100

/* For handlers that were started just before the end. */
#define CLOSING_TIME (200 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_QUARK (loam_session_error, loam_session_error)

/* ---- Alarms: sources that go off once each time that they are set ---- */

static GSource *
alarm_new (Worker *worker, GSourceFunc callback)
{
  return loam_start_source (loam_bell_source_new (), callback, worker,
                            worker->session->world_context);
}

static gboolean
alarm_is_set (GSource *alarm)
{
  return g_source_get_ready_time (alarm) >= 0;
}

static void
alarm_set (GSource *alarm, gint64 delay)
{
  gint64 time = g_get_monotonic_time () + delay;

  if (!alarm_is_set (alarm) || time < g_source_get_ready_time (alarm))
    g_source_set_ready_time (alarm, time);
}

/* ---- Starts that crash ---- */

static gboolean
on_started (gpointer data)
{
  Worker *worker = data;

  if (!worker->crash_marker)
    return G_SOURCE_CONTINUE;
  g_unlink (worker->crash_marker);
  if (worker->marker_lock >= 0)
    close (worker->marker_lock);
  g_clear_pointer (&worker->crash_marker, g_free);
  return G_SOURCE_CONTINUE;
}

static char *
crash_marker_for (const char *path)
{
  g_autofree char *digest = loam_world_path_digest (path);

  return g_build_filename (g_get_user_state_dir (), "loam", "starting", digest, NULL);
}

/* A start in progress holds a lock on its marker, taken before the marker is renamed into place and
 * released after it is deleted. Answers the lock, or -1. */
static int
make_crash_marker (const char *marker)
{
  g_autofree char *draft = g_strconcat (marker, ".new", NULL);
  int fd = open (draft, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

  if (fd >= 0) {
    flock (fd, LOCK_EX | LOCK_NB);
    g_rename (draft, marker);
  }
  return fd;
}

static gboolean
is_left_by_crash (const char *marker)
{
  int fd = open (marker, O_RDONLY | O_CLOEXEC);
  struct stat status;

  if (fd < 0)
    return FALSE;

  gboolean is_held = flock (fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  gboolean is_gone = fstat (fd, &status) == 0 && status.st_nlink == 0;

  close (fd);
  return !is_held && !is_gone;
}

/* The marker is outside the world, so that this works for a file of any state. */
static gboolean
watch_start (Worker *worker, GError **error)
{
  LoamSession *session = worker->session;

  if (!session->path)
    return TRUE;

  g_autofree char *marker = crash_marker_for (session->path);
  g_autofree char *folder = g_path_get_dirname (marker);
  gboolean has_crashed = is_left_by_crash (marker);

  if ((session->flags & (LOAM_SESSION_SAFE | LOAM_SESSION_DESPITE_CRASH)) == 0 && has_crashed
      && !loam_store_is_new (loam_world_get_store (worker->runtime->world))) {
    g_set_error_literal (
        error, LOAM_SESSION_ERROR, LOAM_SESSION_ERROR_CRASHED,
        _ ("Loam ended unexpectedly the last time that it opened this world. In safe "
           "mode none of the cards’ code runs, so you can undo or delete the cause."));
    return FALSE;
  }
  g_mkdir_with_parents (folder, 0700);
  worker->marker_lock = has_crashed ? -1 : make_crash_marker (marker);
  worker->crash_marker = g_steal_pointer (&marker);
  return TRUE;
}

/* ---- The view ---- */

static gboolean
save_camera (gpointer data)
{
  Worker *worker = data;

  loam_world_save_camera (worker->runtime->world, &worker->viewport, worker->zoom);
  return G_SOURCE_CONTINUE;
}

void
worker_take_view (Worker *worker)
{
  g_mutex_lock (&worker->session->lock);
  g_autoptr (GArray) visible = g_steal_pointer (&worker->session->visible);
  LoamRect viewport = worker->session->viewport;
  double zoom = worker->session->zoom;
  g_mutex_unlock (&worker->session->lock);

  if (zoom != worker->zoom || !loam_rect_equal (&viewport, &worker->viewport))
    alarm_set (worker->camera_saver, CAMERA_SAVE_DELAY);
  if (worker->crash_marker)
    alarm_set (worker->start_watch, START_AFTER_VIEW);
  worker->viewport = viewport;
  worker->zoom = zoom;
  loam_world_set_viewport (worker->runtime->world, &viewport);
  loam_presenter_set_visible (worker->presenter, visible);
}

static void
guess_visible_cards (Worker *worker)
{
  LoamWorld *world = worker->runtime->world;
  g_autoptr (GArray) ids = loam_world_list_cards (world);
  g_autoptr (GArray) visible = loam_ids_new ();
  LoamCardInfo card;

  for (guint i = 0; i < ids->len && visible->len <= MAX_GUESSED_CARDS; i++)
    if (loam_world_get_card (world, g_array_index (ids, gint64, i), &card)
        && loam_rect_intersects (&card.frame, &worker->viewport))
      g_array_append_val (visible, card.id);
  if (visible->len <= MAX_GUESSED_CARDS)
    loam_presenter_set_visible (worker->presenter, visible);
}

/* ---- Telling the window ---- */

void
worker_toast (Worker *worker, const char *text, LoamAction *undoable)
{
  worker_tell_notice (worker, LOAM_NOTICE_TOAST,
                      undoable ? (gint64) loam_action_get_id (undoable) : 0, text);
}

static void
post_message (LoamWorld *world, const char *text)
{
  StVm *vm = loam_world_get_vm (world);
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND };
  StValue args[] = { st_string_new (vm, text, -1), st_string_new (vm, text, -1) };
  g_autoptr (LoamJob) job = loam_job_new_class_send (world, &options, "AgentSystemMessage",
                                                     "post:key:", args, G_N_ELEMENTS (args));

  loam_job_start (job, NULL, NULL);
}

static void
report_problems (Worker *worker)
{
  LoamWorld *world = worker->runtime->world;
  g_autoptr (GPtrArray) problems = loam_store_take_problems (loam_world_get_store (world));

  for (guint i = 0; problems && i < problems->len; i++)
    post_message (world, problems->pdata[i]);
}

static gboolean
tell_history_changed (gpointer data)
{
  Worker *worker = data;

  worker_tell_history_changed (worker);
  report_problems (worker);
  return G_SOURCE_CONTINUE;
}

void
worker_note_history (Worker *worker)
{
  alarm_set (worker->history_notifier, HISTORY_DELAY);
}

/* An undo is a change that has neither an action nor a card. */
static void
on_changed (LoamAction *action, gint64 card, gpointer worker)
{
  if (action || card == 0)
    worker_note_history (worker);
}

static void
on_notice (LoamNoticeKind kind, gint64 card, const char *text, gpointer worker)
{
  worker_tell_notice (worker, kind, kind == LOAM_NOTICE_TOAST ? 0 : card, text);
}

/* A card shows its own failures. */
static void
on_failed (LoamAction *action, gint64 card, LoamFailure *failure, gpointer data)
{
  Worker *worker = data;
  g_autofree char *refusal = loam_failure_dup_refusal (worker->runtime->world, failure);

  if (refusal && action) {
    worker_toast (worker, refusal, NULL);
  } else if (!loam_world_get_card (worker->runtime->world, card, NULL)) {
    g_autofree char *summary = loam_failure_summary (failure);

    worker_toast (worker, summary, NULL);
  }
}

static const LoamWorldObserver observer = {
  .changed = on_changed,
  .notice = on_notice,
  .sound = worker_tell_sound,
  .failed = on_failed,
  .transcript = worker_tell_output,
};

/* ---- The thread ---- */

static void
share_world (LoamSession *session, LoamWorld *world)
{
  g_mutex_lock (&session->lock);
  session->world = world;
  g_mutex_unlock (&session->lock);
}

static gboolean
is_first_run (Worker *worker)
{
  g_autofree char *home = loam_home_world_path ();

  return g_strcmp0 (worker->session->path, home) == 0
         && loam_store_is_new (loam_world_get_store (worker->runtime->world));
}

static LoamRuntime *
open_runtime (LoamSession *session, GError **error)
{
  LoamWorldFlags safe = (session->flags & LOAM_SESSION_SAFE) != 0 ? LOAM_WORLD_SAFE : 0;
  gint64 until = g_get_monotonic_time () + LOAM_BUSY_WAIT;

  for (;;) {
    g_autoptr (GError) refusal = NULL;
    LoamRuntime *runtime = loam_runtime_open (session->path, LOAM_WORLD_TIMERS | safe, &refusal);

    if (runtime)
      return runtime;
    if (!g_error_matches (refusal, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE)
        || g_get_monotonic_time () > until || g_cancellable_is_cancelled (session->closing)
        || !loam_bus_claim (session->path)) {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return NULL;
    }
    g_usleep (LOAM_BUSY_RETRY);
  }
}

static gboolean
open_world (Worker *worker, GError **error)
{
  worker->runtime = open_runtime (worker->session, error);
  if (worker->runtime && !watch_start (worker, error))
    g_clear_pointer (&worker->runtime, loam_runtime_free);
  return worker->runtime != NULL;
}

static void
begin (Worker *worker)
{
  LoamSession *session = worker->session;
  LoamWorld *world = worker->runtime->world;
  gboolean has_camera = loam_world_load_camera (world, &worker->viewport, &worker->zoom);
  LoamCamera camera = { worker->viewport.x, worker->viewport.y, worker->zoom };

  if ((session->flags & LOAM_SESSION_ARRIVED) != 0)
    loam_store_hold_back (loam_world_get_store (world));
  share_world (session, world);
  worker->camera_saver = alarm_new (worker, save_camera);
  worker->history_notifier = alarm_new (worker, tell_history_changed);
  worker->start_watch = alarm_new (worker, on_started);
  alarm_set (worker->start_watch, START_AT_LATEST);
  if (is_first_run (worker))
    first_run_add_examples (world);

  worker_tell_opened (worker, has_camera ? &camera : NULL);
  worker->presenter = loam_presenter_new (worker->runtime, worker_tell_cards, worker);
  worker->runtime->index = loam_index_new (worker->runtime->world);
  worker->wires = wire_watch_new (worker);
  worker_watch_arrows (worker, TRUE);
  worker_watch_lost_sources (worker, TRUE);
  worker->evaluator = loam_evaluator_new (world);
  loam_world_add_observer (world, &observer, worker);
  loam_broker_set_ask_func (worker->runtime->broker, worker_tell_questions, worker);
  if (has_camera)
    guess_visible_cards (worker);
  worker->bus = loam_bus_service_new (worker->runtime, worker_tell_present, worker);
  loam_bus_service_allow_clients (worker->bus, (session->flags & LOAM_SESSION_ALLOW_CLIENTS) != 0);
  loam_file_watch_set_func (worker->runtime->file_watch, worker_tell_file_news, worker);
  report_problems (worker);
}

static void
end (Worker *worker)
{
  LoamWorld *world = worker->runtime->world;
  gint64 until = g_get_monotonic_time () + CLOSING_TIME;

  while (st_vm_next_ready (loam_world_get_vm (world)) && g_get_monotonic_time () < until)
    g_main_context_iteration (worker->session->world_context, FALSE);
  worker_drop_blank_notes (worker);
  worker_drop_clip (worker);
  loam_evaluator_free (worker->evaluator);
  if (alarm_is_set (worker->camera_saver))
    save_camera (worker);
  on_started (worker);

  loam_file_watch_set_func (worker->runtime->file_watch, NULL, NULL);
  loam_broker_set_ask_func (worker->runtime->broker, NULL, NULL);
  g_clear_pointer (&worker->debugger, loam_debugger_free);
  /* First, so that closing does not wait for a client's search. */
  g_clear_pointer (&worker->runtime->index, loam_index_free);
  loam_bus_service_free (worker->bus);
  loam_world_remove_observer (world, &observer, worker);
  worker_watch_lost_sources (worker, FALSE);
  worker_watch_arrows (worker, FALSE);
  g_clear_pointer (&worker->wires, wire_watch_free);
  g_clear_pointer (&worker->presenter, loam_presenter_free);
  g_clear_pointer (&worker->camera_saver, loam_stop_source);
  g_clear_pointer (&worker->history_notifier, loam_stop_source);
  g_clear_pointer (&worker->start_watch, loam_stop_source);
  g_clear_pointer (&worker->move, loam_action_unref);
  g_clear_pointer (&worker->moved, g_array_unref);
  loam_runtime_end_requests (worker->runtime);
  share_world (worker->session, NULL);
  g_clear_pointer (&worker->runtime, loam_runtime_free);
}

static void
serve (Worker *worker)
{
  while (!worker->should_end)
    g_main_context_iteration (worker->session->world_context, TRUE);
}

static void
run_reader (Worker *worker)
{
  LoamSession *session = worker->session;
  g_autofree char *marker = crash_marker_for (session->path);
  LoamWorldFlags safe = is_left_by_crash (marker) ? LOAM_WORLD_SAFE : 0;
  g_autoptr (GError) error = NULL;

  worker->runtime = loam_runtime_open (session->path, LOAM_WORLD_READ_ONLY | safe, &error);
  if (!worker->runtime) {
    worker_tell_open_failed (worker, error);
    serve (worker);
    return;
  }
  share_world (session, worker->runtime->world);
  worker_tell_opened (worker, NULL);
  worker->presenter = loam_presenter_new (worker->runtime, worker_tell_cards, worker);
  worker->runtime->index = loam_index_new (worker->runtime->world);
  serve (worker);
  g_clear_pointer (&worker->runtime->index, loam_index_free);
  g_clear_pointer (&worker->presenter, loam_presenter_free);
  share_world (session, NULL);
  g_clear_pointer (&worker->runtime, loam_runtime_free);
}

static void
run_writer (Worker *worker)
{
  g_autoptr (GError) error = NULL;

  if (open_world (worker, &error))
    begin (worker);
  else
    worker_tell_open_failed (worker, error);
  serve (worker);
  if (worker->runtime)
    end (worker);
}

gpointer
worker_run (gpointer data)
{
  Worker *worker = data;
  LoamSession *session = worker->session;

  g_main_context_push_thread_default (session->world_context);
  if ((session->flags & LOAM_SESSION_READ_ONLY) != 0)
    run_reader (worker);
  else
    run_writer (worker);
  /* Cancelled operations release what they hold only once they have been dispatched. */
  while (g_main_context_iteration (session->world_context, FALSE))
    continue;
  g_main_context_pop_thread_default (session->world_context);

  g_mutex_lock (&session->lock);
  session->has_ended = TRUE;
  g_cond_signal (&session->ended);
  g_mutex_unlock (&session->lock);
  return NULL;
}
