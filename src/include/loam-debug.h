/* The debugger, as the window sees it: immutable stacks come from the world, and commands go to it.
 *
 * While a stack is paused, so is the world. Read-only commands still run. Other commands that
 * return an answer are refused, as are presses on cards, and the rest are queued. Freeing the
 * session or loam_session_stop() abandons what is paused. */
#pragma once

#include "loam-handle.h"
#include "loam-session.h"

typedef struct {
  const char *name; /* Interned. */
  char *summary;
  LoamHandle *handle; /* NULL unless the stack is paused: a rollback has changed the others. */
  gboolean is_slot;   /* Of self. */
  gboolean is_settable;
} LoamStackVariable;

typedef struct {
  guint64 id;             /* Names it in a command, for as long as it lives. */
  char *name;             /* "Counter>>increment" */
  const char *class_name; /* Interned: whose method it is, or for evaluated code self's class. */
  char *selector;         /* NULL for evaluated code. */
  char *source;
  guint start, end; /* In bytes of the source: what it is about to do, or is waiting for. */
  guint line;
  gboolean is_block;
  gboolean is_kernel;
  gboolean is_stale; /* Its method has been changed since it began. */
  GArray *variables; /* Of LoamStackVariable: self, its own, and then self's slots. */
} LoamStackFrame;

typedef enum {
  LOAM_STACK_CAPTURED, /* As it was when it failed, before the rollback. */
  LOAM_STACK_PAUSED,
  /* These have no frames. */
  LOAM_STACK_RUNNING, /* Its turn is still open. */
  LOAM_STACK_WAITING, /* As for a delay or a reply. The world goes on meanwhile. */
  LOAM_STACK_ENDED,
} LoamStackState;

typedef struct {
  LoamStackState state;
  gint64 card;         /* Or 0. */
  char *title;         /* What ran, as in "Press “+”". */
  char *reason;        /* Why it stopped, or how it ended; never NULL. */
  gboolean has_failed; /* The reason is an error. */
  char *report;        /* The error, frames and values as text for the model; or NULL. */

  GPtrArray *frames; /* Of LoamStackFrame, innermost first. */
  gboolean is_cut;   /* There are more frames than these. */
  gboolean can_go_on;
  gboolean can_run_again;
  gboolean may_repeat_writes; /* A frame has just been restarted, in a turn that has written. */

  /* For a message that was not understood; else NULL. */
  const char *missing_class;
  char *missing_selector;
  char *missing_source; /* A stub method for it. */
} LoamStack;

LoamStack *loam_stack_ref (LoamStack *stack);
void loam_stack_unref (LoamStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamStack, loam_stack_unref)

/* The innermost frame that is not the kernel's, else 0. */
guint loam_stack_find_own_frame (const LoamStack *stack);

/* Until this is called, nothing is captured and nothing pauses. */
typedef void (*LoamStackFunc) (LoamStack *stack, gpointer data);
void loam_session_watch_stacks (LoamSession *session, LoamStackFunc func, gpointer data);

/* In place of a card. */
#define LOAM_DEBUG_TYPED 0     /* The last code that the user typed which failed. */
#define LOAM_DEBUG_LATEST (-1) /* The last failure of any kind, the model's too. */

/* Asks for the stack of a card's last failure. While one is paused, that is read again instead. */
void loam_session_show_failure (LoamSession *session, gint64 card);
/* Runs the code of the last stack again. A captured stack pauses where it fails. A paused one is
 * first abandoned, and pauses again at its first statement. */
void loam_session_run_again (LoamSession *session);

typedef enum {
  LOAM_DEBUG_PROCEED,
  LOAM_DEBUG_STEP_INTO,
  LOAM_DEBUG_STEP_OVER,
  LOAM_DEBUG_STEP_OUT,
  /* Begins the frame again. If it is a block whose method has changed, that method begins again;
   * and if that has returned, as renderOn: has for a handler, this is loam_session_run_again(). */
  LOAM_DEBUG_RESTART,
} LoamDebugMove;

/* Ignored unless a stack is paused. A frame that has gone, or 0, stands for the innermost that is
 * not the kernel's. */
void loam_session_debug (LoamSession *session, LoamDebugMove move, guint64 frame);
/* Pauses a stack that is running. */
void loam_session_pause (LoamSession *session);
/* Ends the stack and rolls back what it changed. Methods that were saved meanwhile stay. */
void loam_session_abandon (LoamSession *session);

/* Evaluates code in a paused frame, as part of its turn, and assigns the result to the variable
 * unless that is NULL. On success the updated stack is reported first. Answers a summary of the
 * result, as a string. */
void loam_session_evaluate_in_frame (LoamSession *session, guint64 frame, const char *source,
                                     const char *variable, GAsyncReadyCallback callback,
                                     gpointer data);
