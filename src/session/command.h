/* Commands: calls from the window's thread that the world's thread carries out, in order.
 *
 * COMMAND or QUESTION defines what the world does, and declares up to four arguments.
 * POST or ASK, in the public function that follows it, gives the arguments their values:
 *
 *   COMMAND (rename, gint64 card, const char *title)
 *   {
 *     set_title (world, args->card, args->title);
 *   }
 *   ...
 *     POST (session, rename, PAUSE_DELAYS, .card = card, .title = arg_text (session, title));
 *
 * If the world did not open, nothing is carried out, and whoever asked gets an error. */
#pragma once

#include "loam-session.h"
#include "session/mailbox.h"

typedef struct Worker Worker;

/* What happens to a command that arrives while the debugger has paused the world. */
typedef enum {
  PAUSE_DELAYS, /* It waits until the world goes on. */
  PAUSE_ALLOWS, /* It is carried out at once, so it must commit no turn. */
  /* It fails, because a caller is waiting for it, or running it later would surprise the user. */
  PAUSE_REFUSES,
} PausePolicy;

typedef void (*CommandFunc) (Worker *worker, gconstpointer args, GTask *task);

#define COMMAND_MEMBERS(a, b, c, d, ...)                                                           \
  a;                                                                                               \
  b;                                                                                               \
  c;                                                                                               \
  d
#define DEFINE_COMMAND(type, name, members, last_parameter, call)                                  \
  typedef struct {                                                                                 \
    members;                                                                                       \
  } name##_args;                                                                                   \
  static type name (Worker *, LoamWorld *, const name##_args *, last_parameter);                   \
  static void name##_run (Worker *worker, gconstpointer args, GTask *task)                         \
  {                                                                                                \
    call;                                                                                          \
  }                                                                                                \
  static type name (Worker *worker, LoamWorld *world, const name##_args *args, last_parameter)

/* The body sees worker, world, args and task. There is a task only if the command was sent with
 * one, and then the body must make sure that it is answered. */
#define COMMAND(name, ...)                                                                         \
  DEFINE_COMMAND (void, name, COMMAND_MEMBERS (__VA_ARGS__, , , ), GTask *task,                    \
                  name (worker, worker->runtime->world, args, task))

/* The body sees worker, world, args and error. It returns the answer, or sets the error and returns
 * NULL. "destroy" frees an answer that nobody collects. */
#define QUESTION(name, destroy, ...)                                                               \
  DEFINE_COMMAND (gpointer, name, COMMAND_MEMBERS (__VA_ARGS__, , , ), GError **error,             \
                  GError *error = NULL;                                                            \
                  gpointer answer = name (worker, worker->runtime->world, args, &error);           \
                  command_answer (task, answer, (GDestroyNotify) (destroy), error))

/* The answer to a question that only succeeds or fails. */
#define DONE_IF(success) GINT_TO_POINTER ((success) != FALSE)

/* SEND takes a task of the caller's making. That of ASK is cancelled when the session closes. */
#define SEND(session, name, policy, task, ...)                                                     \
  session_send (session, name##_run, policy, task, &(name##_args){ __VA_ARGS__ },                  \
                sizeof (name##_args))
#define POST(session, name, policy, ...) SEND (session, name, policy, NULL, __VA_ARGS__)
#define ASK(session, name, policy, callback, data, ...)                                            \
  SEND (session, name, policy, g_task_new (NULL, (session)->closing, callback, data), __VA_ARGS__)

/* An argument that points at something must be made by one of these, each of which passes NULL
 * through. The next command that is sent owns the result, and frees it even if it never runs. */
gpointer arg_take (LoamSession *session, gpointer value, GDestroyNotify destroy);
char *arg_text (LoamSession *session, const char *text);
GArray *arg_cards (LoamSession *session, const gint64 *cards, guint n_cards); /* Never NULL. */
LoamRect *arg_rect (LoamSession *session, const LoamRect *rect);
#define ARG_REF(session, type, value)                                                              \
  arg_take (session, (value) ? type##_ref (value) : NULL, (GDestroyNotify) type##_unref)

void session_send (LoamSession *session, CommandFunc func, PausePolicy policy, GTask *task,
                   gconstpointer args, gsize size);
void command_answer (GTask *task, gpointer answer, GDestroyNotify destroy, GError *error);

/* For loam_mailbox_wait(), while the world is paused. */
gboolean session_letter_cannot_wait (LoamLetterFunc func, gconstpointer letter);
