/* A session has two halves. LoamSession belongs to the window's thread, Worker to the world's, and
 * each reaches the other only through its mailbox, apart from the few fields marked as shared. */
#pragma once

#include "commands/bus.h"
#include "ide/debugger.h"
#include "loam-arrange.h"
#include "loam-ids.h"
#include "session/command.h"
#include "session/presenter.h"

typedef struct ListWatch ListWatch;
typedef struct WireWatch WireWatch;

/* Who in the window wants to hear of a list. Only the window's thread looks inside. */
typedef struct {
  void (*func) (GArray *list, gpointer data);
  gpointer data;
} ListListener;

struct LoamSession {
  /* Shared, and never changed. */
  char *path;
  LoamSessionFlags flags;
  GMainContext *world_context;
  LoamMailbox *to_world;
  LoamMailbox *to_window;

  /* Shared, under the lock. */
  GMutex lock;
  GCond ended;
  LoamWorld *world; /* Only to interrupt it; NULL unless it is open. */
  gboolean has_ended;
  LoamRect viewport; /* These three are the latest from loam_session_set_view(). */
  double zoom;
  GArray *visible; /* NULL once the worker has taken them. */
  GString *output; /* What the Transcript has for the window; NULL for nothing. */

  const LoamSessionListener *listener;
  gpointer data;
  LoamStackFunc stack_func;
  gpointer stack_data;
  void (*output_func) (gpointer data);
  gpointer output_data;
  GThread *thread;
  GCancellable *closing;
  Worker *worker; /* Only to be freed, once the thread has ended. */

  GSList *next_owned; /* What arg_take() has gathered for the next command. */

  /* The moves that the world had not yet processed when it last sent cards. */
  GQueue moves;
  guint64 last_serial;

  ListListener made, wires, arrows, lost_sources;
};

struct Worker {
  LoamSession *session;
  gboolean should_end;

  /* NULL unless the world is open. */
  LoamRuntime *runtime;
  LoamPresenter *presenter;
  WireWatch *wires;
  ListWatch *arrows, *lost_sources;
  LoamBusService *bus;
  LoamDebugger *debugger; /* NULL until the window watches stacks. */
  struct LoamEvaluator *evaluator;
  gboolean has_recovered_draft;

  guint64 last_serial; /* Of the last move that it has carried out. */
  char *crash_marker;  /* Exists until the start has succeeded. */
  int marker_lock;     /* While there is a marker; -1 if a crash left it. */
  GSource *start_watch;

  LoamRect viewport;
  double zoom;
  GSource *camera_saver;

  /* The last move, which another may continue. */
  LoamAction *move;
  GArray *moved;
  gint64 move_time;

  GSource *history_notifier;
  struct LoamClip *clip; /* The cards that were last cut or copied here, or NULL. */
  char *clip_token;      /* How the clipboard names them. */
  GSList *blank_notes;   /* See hand-commands.c. */
};

/* ---- command.c ---- */

/* The message for the user if the debugger has paused the world, or else NULL. */
const char *worker_get_refusal (Worker *worker);

/* ---- session.c ---- */

/* Remembers a move by the rectangle's x and y, or a resize to it, and answers its serial number. */
guint64 session_note_move (LoamSession *session, GArray *cards, LoamRect rect, gboolean is_resize);
/* Calls the function at once, on the window's thread, if the world is open. */
void session_interrupt (LoamSession *session, void (*interrupt) (LoamWorld *world));

/* From the world's thread. A gpointer at the end is the worker, to fit callbacks.
 */
void worker_tell (Worker *worker, LoamLetterFunc deliver, gpointer letter, GDestroyNotify destroy);
void worker_tell_opened (Worker *worker, const LoamCamera *camera);
void worker_tell_open_failed (Worker *worker, const GError *error);
/* Sends the cards that have changed first, since the notice may be about them. A toast's id is its
 * action. */
void worker_tell_notice (Worker *worker, LoamNoticeKind kind, gint64 id, const char *text);
void worker_tell_cards (GPtrArray *changed, GArray *removed, gpointer data);
void worker_tell_present (const LoamActivation *activation, gpointer worker);
void worker_tell_file_news (const LoamFileNews *news, gpointer data);
void worker_tell_history_changed (gpointer worker);
void worker_tell_questions (GPtrArray *questions, gpointer worker);

/* ---- worker.c ---- */

gpointer worker_run (gpointer data); /* The thread; it is given the worker. */
void worker_take_view (Worker *worker);
void worker_toast (Worker *worker, const char *text, LoamAction *undoable);
/* Says what was done to some cards that have gone, and which cards use them. Answers FALSE, having
 * said nothing, if none does. */
gboolean worker_toast_readers (Worker *worker, const char *done, GArray *cards, LoamAction *action);
/* After a change to the cards has failed: puts them back in the window, and says why. */
void worker_report_failure (Worker *worker, GArray *cards, const GError *error);
/* Call after a change that the world's observers are not told of, or that may have left
 * problems. */
void worker_note_history (Worker *worker);

/* ---- list-watch.c: lists that the window follows ---- */

/* Sends the cards that have changed first, since the list may be about them. */
void worker_tell_list (Worker *worker, const ListListener *listener, GArray *list);
/* The user has made these cards (gint64), so the window selects them. */
void worker_tell_made (Worker *worker, GArray *cards);

/* A list that is worked out again on demand, and sent if it differs. The second function compares
 * two elements. */
ListWatch *list_watch_new (Worker *worker, const ListListener *listener,
                           GArray *(*find) (gpointer data), GEqualFunc equal, gpointer data);
void list_watch_free (ListWatch *watch);
void list_watch_refresh_soon (ListWatch *watch); /* Once it has rested from the last time. */
void list_watch_refresh_now (ListWatch *watch);  /* From the main loop, without resting. */

/* ---- arrow-commands.c and lost-source-watch.c ---- */

void worker_watch_arrows (Worker *worker, gboolean watch);
void worker_watch_lost_sources (Worker *worker, gboolean watch);

/* ---- wire-watch.c: tells the window the wires of the selection ---- */

WireWatch *wire_watch_new (Worker *worker);
void wire_watch_free (WireWatch *watch);
void wire_watch_select (WireWatch *watch, GArray *cards);

/* ---- clipboard-commands.c ---- */

void worker_drop_clip (Worker *worker);

/* ---- hand-commands.c ---- */

/* Handles the event if it is the first edit of a new note, and answers whether it did. */
gboolean worker_write_blank_note (Worker *worker, gint64 card, LoamViewEvent *event);
void worker_drop_blank_notes (Worker *worker); /* As the world closes. */

/* ---- sounds.c ---- */

void worker_tell_sound (gint64 card, GBytes *score, gpointer worker);

/* ---- requests.c ---- */

void worker_start_request (gpointer worker, gpointer letter);

/* ---- playground-commands.c ---- */

void worker_tell_output (const char *text, gsize length, gpointer worker);

/* ---- example-cards.c ---- */

/* Gives a new world its example cards. They are no action, so undo does not take them away. */
void first_run_add_examples (LoamWorld *world);
