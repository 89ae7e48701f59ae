/* A session has two halves. LoamSession belongs to the window's thread, Worker to the world's, and
 * each reaches the other only through its mailbox, apart from the few fields marked as shared. */
#pragma once

#include "commands/bus.h"
#include "ide/debugger.h"
#include "loam-arrange.h"
#include "session/mailbox.h"
#include "session/presenter.h"

typedef struct Worker Worker;
typedef struct Command Command;
typedef struct WireWatch WireWatch;

typedef void (*CommandFunc) (Worker *worker, Command *command);

/* Whatever a command needs of these; it owns them all. */
struct Command {
  CommandFunc func;
  gboolean only_reads;
  gboolean is_press;
  guint64 serial; /* For a move or a resize: see LoamSession.moves. */
  gint64 id;
  GArray *cards;
  LoamRect rect;
  double zoom;
  gboolean flag;
  LoamAnswer answer;
  LoamDebugMove move;
  char *text;
  LoamViewEvent *event;
  LoamHistoryFilter filter;
  GTask *task;
  gpointer data; /* Anything else. */
  GDestroyNotify destroy;
};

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
  Command *view;   /* The latest from loam_session_set_view(), until the worker takes it. */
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

  /* Of Command: the moves that the world had not yet heard of when it last sent cards. */
  GQueue moves;
  guint64 last_serial;

  LoamWiresFunc wires_func;
  gpointer wires_data;
};

struct Worker {
  LoamSession *session;
  gboolean should_end;

  /* NULL unless the world is open. */
  LoamRuntime *runtime;
  LoamPresenter *presenter;
  WireWatch *wires;
  LoamBusService *bus;
  LoamDebugger *debugger; /* NULL until the window watches stacks. */
  struct LoamEvaluator *evaluator;
  gboolean has_recovered_draft;

  guint64 last_serial; /* Of the last move that it has carried out. */
  char *crash_marker;  /* Exists until the start has gone well. */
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
};

/* ---- session.c ---- */

Command *command_new (const gint64 *cards, guint n_cards);
void command_free (Command *command);
/* Takes the command. Where the world did not open, it is answered as failed instead. */
void session_post (LoamSession *session, CommandFunc func, Command *command);
/* The same, for one that commits no turn, and so need not wait for the debugger. */
void session_post_reading (LoamSession *session, CommandFunc func, Command *command);
/* The same, for one that would startle the user if it went off later, so a pause refuses it. */
void session_post_press (LoamSession *session, CommandFunc func, Command *command);
gboolean session_letter_cannot_wait (LoamLetterFunc func, gconstpointer letter);
/* For a move by the rectangle's x and y or, with the flag, a resize to the rectangle. */
void session_post_move (LoamSession *session, CommandFunc func, Command *command);

/* From the world's thread. A toast's id is its action. */
void session_tell_opened (LoamSession *session, const LoamCamera *camera);
void session_tell_open_failed (LoamSession *session, const GError *error);
void session_tell_cards (LoamSession *session, GPtrArray *changed, GArray *removed, guint64 serial);
void session_tell_notice (LoamSession *session, LoamNoticeKind kind, gint64 id, const char *text);
void session_tell_present (LoamSession *session, const LoamErrand *errand);
void session_tell_file_news (LoamSession *session, const LoamFileNews *news);
void session_tell_history_changed (LoamSession *session);
void session_tell_questions (LoamSession *session, GPtrArray *questions);

/* ---- worker.c ---- */

gpointer worker_run (gpointer data); /* The thread; it is given the worker. */
void worker_take_view (Worker *worker, Command *unused);
void worker_toast (Worker *worker, const char *text, LoamAction *undoable);
/* After anything that the world's observers do not hear of, or that may have left problems. */
void worker_note_history (Worker *worker);

/* ---- wire-watch.c: tells the window the wires of the selection ---- */

WireWatch *wire_watch_new (Worker *worker);
void wire_watch_free (WireWatch *watch);
void wire_watch_select (WireWatch *watch, GArray *cards);

/* ---- requests.c ---- */

void worker_start_request (gpointer worker, gpointer letter);

/* ---- debugging.c ---- */

/* While the world is paused, such a command is carried out or refused, and the others wait. */
gboolean command_cannot_wait (const Command *command);
gboolean worker_refuse_if_paused (Worker *worker, Command *command);
const char *worker_paused_message (void);
void worker_abandon (Worker *worker, Command *unused);

/* ---- playground-commands.c ---- */

void session_tell_output (LoamSession *session, const char *text, gsize length);

/* ---- first-run.c ---- */

/* Gives a new world its example cards. They are no action, so undo does not take them away. */
void first_run_add_examples (LoamWorld *world);
