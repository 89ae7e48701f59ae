/* An open world, as the window sees it.
 *
 * A session runs the world on a thread of its own, so no Smalltalk can hold up the caller. Call it
 * from one thread only. No call waits, except loam_session_free(). Commands are carried out in the
 * order in which they were given, and every callback comes later, from the main context that was
 * the thread's default when the session was made. What a callback is given is borrowed.
 *
 * Where a command takes a GAsyncReadyCallback, its source object is NULL. */
#pragma once

#include <gio/gio.h>

#include "loam-access.h"
#include "loam-activation.h"
#include "loam-card.h"
#include "loam-request.h"
#include "loam-store.h"
#include "loam-view.h"

typedef struct LoamSession LoamSession;

typedef enum {
  LOAM_SESSION_DEFAULT = 0,
  LOAM_SESSION_SAFE = 1 << 0,          /* Safe mode: the world's code runs only on request. */
  LOAM_SESSION_SCRATCH = 1 << 1,       /* A throwaway world; the path is ignored. */
  LOAM_SESSION_ALLOW_CLIENTS = 1 << 2, /* Commands from the session bus may change the world. */
  /* Open it normally although the last start crashed; see LOAM_SESSION_ERROR_CRASHED. */
  LOAM_SESSION_DESPITE_CRASH = 1 << 3,
  /* For searching, even while another process has the world open. The file never changes, code runs
   * only in trials, and after a crashed start it opens in safe mode. */
  LOAM_SESSION_READ_ONLY = 1 << 4,
  /* It is opened for LOAM_FILE_SUPERSEDED, so merely showing it must not change its file. */
  LOAM_SESSION_ARRIVED = 1 << 5,
} LoamSessionFlags;

#define LOAM_SESSION_ERROR (loam_session_error_quark ())
GQuark loam_session_error_quark (void);

typedef enum {
  /* The last start with this world crashed. Ask, then open it as safe or despite the crash. */
  LOAM_SESSION_ERROR_CRASHED,
} LoamSessionError;

/* The point of the canvas that is at the window's top left corner. */
typedef struct {
  double x, y, zoom;
} LoamCamera;

/* Any of these may be NULL. */
typedef struct {
  /* Exactly one of these two comes first. After a failure, only free the session. The camera is
   * NULL for a world that has never been shown. An error is in LOAM_SESSION_ERROR or
   * LOAM_STORE_ERROR. The first "cards" follows at once, with every card, even if there is none. */
  void (*opened) (const LoamCamera *camera, gpointer data);
  void (*open_failed) (const GError *error, gpointer data);

  /* The LoamCard snapshots that are new or differ, and the ids (gint64) of cards that have gone. At
   * most one call a frame. A snapshot never reverts a move or a resize that the world has not
   * processed yet. */
  void (*cards) (GPtrArray *changed, GArray *removed, gpointer data);

  /* A toast's action is one to offer Undo for, as after a delete, or 0. */
  void (*toast) (const char *text, gint64 action, gpointer data);
  void (*notify) (gint64 card, const char *text, gpointer data); /* A desktop notification. */
  void (*reveal) (gint64 card, gpointer data);
  void (*clipboard) (const char *text, gpointer data);
  /* A sound to play once, for that card or for 0. See loam-sound.h. */
  void (*sound) (gint64 card, GBytes *score, gpointer data);
  /* Another program asks for the window to be raised. */
  void (*present) (const LoamActivation *activation, gpointer data);
  void (*history_changed) (gpointer data);
  /* All the LoamQuestions that wait for an answer, whenever they change. Without this, a request
   * that would have to ask fails. */
  void (*questions) (GPtrArray *questions, gpointer data);
  /* The world's file was moved, replaced or deleted. loam_session_get_path() says where the world
   * is now, and the text is for the user. */
  void (*file_changed) (LoamFileEvent event, const char *text, gpointer data);
} LoamSessionListener;

/* $LOAM_WORLD, else default.loam in Loam's data folder. */
char *loam_default_world_path (void);
/* default.loam in Loam's data folder, whatever $LOAM_WORLD says. */
char *loam_home_world_path (void);
/* The absolute path by which a session knows a world. NULL is the default world. */
char *loam_world_full_path (const char *path);

/* A NULL path is the default world. The listener must outlive the session. */
LoamSession *loam_session_new (const char *path, LoamSessionFlags flags,
                               const LoamSessionListener *listener, gpointer data);
/* For a session that was made without a listener, so as to open its world while the caller is still
 * busy. Callbacks wait for this. */
void loam_session_listen (LoamSession *session, const LoamSessionListener *listener, gpointer data);
/* Stops what is running, carries out the commands that are left, closes the world and waits for its
 * thread. No listener or request callback comes afterwards; the others report cancellation. */
void loam_session_free (LoamSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSession, loam_session_free)

const char *loam_session_get_path (LoamSession *session); /* NULL for a scratch world. */
void loam_session_set_allow_clients (LoamSession *session, gboolean allow);

/* ---- What the user sees. None of this makes history. ---- */

/* Only these cards are rendered. New cards land within the viewport, which is in canvas units. The
 * camera is remembered. Cheap enough for every frame: a call replaces one that is still waiting. */
void loam_session_set_view (LoamSession *session, const LoamCamera *camera,
                            const LoamRect *viewport, const gint64 *cards, guint n_cards);
/* While the window is hidden no card is on screen, whatever the view says. */
void loam_session_set_hidden (LoamSession *session, gboolean hidden);
void loam_session_set_selection (LoamSession *session, const gint64 *cards, guint n_cards);
/* The size, with header and padding, that a card takes when it fits its content; 0 for a
 * dimension that was set. */
void loam_session_report_size (LoamSession *session, gint64 card, double width, double height);
/* The size that a card needs while it shows an error or a trust bar, whatever size was set; and 0
 * afterwards. It pushes the card's neighbours, but is not saved. */
void loam_session_report_least_size (LoamSession *session, gint64 card, LoamSize size);
/* The cards under the pointer and with the caret, which no push may move. 0 stands for none. */
void loam_session_set_in_use (LoamSession *session, const gint64 *cards, guint n_cards);
void loam_session_raise (LoamSession *session, const gint64 *cards, guint n_cards);

/* ---- Actions. One that fails says so in a toast, and the card's snapshot comes again. ---- */

void loam_session_send_event (LoamSession *session, gint64 card, LoamViewEvent *event);
/* Saves text that was typed in a card and would otherwise be dropped, as one action: by the handler
 * of the edit, if there is one and it succeeds, and else in a note beside the card. */
void loam_session_keep_text (LoamSession *session, gint64 card, const char *text,
                             LoamViewEvent *edit);
/* Send it once, when the drag ends. Moves of the same cards in quick succession are one action. */
void loam_session_move (LoamSession *session, const gint64 *cards, guint n_cards, double dx,
                        double dy);
/* A width or a height of 0 makes that dimension follow the content. */
void loam_session_resize (LoamSession *session, gint64 card, const LoamRect *frame);
void loam_session_duplicate (LoamSession *session, const gint64 *cards, guint n_cards);
void loam_session_delete (LoamSession *session, const gint64 *cards, guint n_cards);

/* For routines. Other cards are passed over. */
void loam_session_pause_routines (LoamSession *session, const gint64 *cards, guint n_cards,
                                  gboolean paused);
void loam_session_run_routine (LoamSession *session, gint64 card);

/* Ends the turn that is running now, whatever is queued, and then every job that waits. */
void loam_session_stop (LoamSession *session);

/* The value is a secret's, or NULL. */
void loam_session_answer (LoamSession *session, gint64 question, LoamAnswer answer,
                          const char *value);

/* ---- Requests ---- */

typedef struct {
  void (*progress) (LoamProgress *progress, gpointer data); /* May be NULL. */
  void (*done) (LoamOutcome *outcome, gpointer data);       /* Once, after the cards it changed. */
} LoamRequestListener;

/* Requests queue. Cancelling also ends the Smalltalk that the request is running. */
void loam_session_ask (LoamSession *session, LoamRequest *request, GCancellable *cancellable,
                       const LoamRequestListener *listener, gpointer data);

/* ---- Questions ---- */

/* Finishes every call of a session that takes a callback. The caller owns the answer, whose type
 * each call documents, and NULL means an error. If a call documents none, the answer only signals
 * success and must not be freed. */
gpointer loam_session_finish (GAsyncResult *result, GError **error);

/* ---- History ---- */

/* Each answers a GPtrArray that owns its elements: of LoamHistoryEntry, newest first, where the
 * filter may be NULL; of LoamCodeChange; of the texts of earlier requests, newest first. */
void loam_session_list_history (LoamSession *session, const LoamHistoryFilter *filter,
                                GAsyncReadyCallback callback, gpointer data);
void loam_session_list_code (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                             gpointer data);
void loam_session_list_requests (LoamSession *session, guint most, GAsyncReadyCallback callback,
                                 gpointer data);

/* What a request sent and received, as text. LOAM_STORE_ERROR_NOT_FOUND if it is not in the log. */
void loam_session_get_transcript (LoamSession *session, gint64 action, GAsyncReadyCallback callback,
                                  gpointer data);

/* With 0, the newest action that was not a routine's. LOAM_UNDO_ERROR_CONFLICT lists the later
 * actions that conflict; ask, and call again with_later. LOAM_STORE_ERROR_NOT_FOUND means that
 * there is nothing to undo or redo. Both answer the summary of the action. */
void loam_session_undo (LoamSession *session, gint64 action, gboolean with_later,
                        GAsyncReadyCallback callback, gpointer data);
void loam_session_redo (LoamSession *session, GAsyncReadyCallback callback, gpointer data);

/* ---- The file ---- */

/* Erases a card and its past from the file and its backups. This cannot be undone. */
void loam_session_forget (LoamSession *session, gint64 card, GAsyncReadyCallback callback,
                          gpointer data);

/* Asks the window that has that world open, in any process, to present itself; fails if there
 * is none. Waits briefly for the session bus. */
gboolean loam_present_window (const char *path, const LoamActivation *activation, GError **error);
