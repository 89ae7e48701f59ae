/* The session's half of loam-playground.h. */
#include "ide/evaluator.h"
#include "ide/slots.h"
#include "loam-playground.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

/* More than anyone reads, and little enough for the window to add at once. */
#define MAX_OUTPUT_BYTES ((gsize) 32 * 1024)

static LoamPlayground *
playground_of (Worker *worker)
{
  return loam_evaluator_get_playground (worker->evaluator);
}

static void
ask (LoamSession *session, CommandFunc func, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, session->closing, callback, data);
  session_post_reading (session, func, command);
}

static Command *
new_command (const char *text)
{
  Command *command = command_new (NULL, 0);

  command->text = g_strdup (text);
  return command;
}

/* ---- The text ---- */

static void
load_text (Worker *worker, Command *command)
{
  GError *error = NULL;
  char *text = loam_playground_load_text (playground_of (worker), &error);

  if (text)
    g_task_return_pointer (command->task, text, g_free);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_load_playground (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ask (session, load_text, callback, data);
}

char *
loam_session_load_playground_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_text (Worker *worker, Command *command)
{
  g_autoptr (GError) error = NULL;

  if (!loam_playground_save_text (playground_of (worker), command->text, &error))
    worker_toast (worker, error->message, NULL);
}

void
loam_session_save_playground (LoamSession *session, const char *text)
{
  session_post_reading (session, save_text, new_command (text));
}

static void
append_text (Worker *worker, Command *command)
{
  g_autoptr (GError) error = NULL;

  if (!loam_playground_append_text (playground_of (worker), command->text, &error))
    worker_toast (worker, error->message, NULL);
}

void
loam_session_append_to_playground (LoamSession *session, const char *text)
{
  session_post_reading (session, append_text, new_command (text));
}

/* ---- Variables ---- */

void
loam_playground_state_free (LoamPlaygroundState *state)
{
  g_ptr_array_unref (state->variables);
  g_free (state);
}

static void
get_state (Worker *worker, Command *command)
{
  LoamWorld *world = worker->runtime->world;
  GError *error = NULL;
  g_autoptr (GArray) variables = loam_playground_list_variables (playground_of (worker), &error);

  if (!variables) {
    g_task_return_error (command->task, error);
    return;
  }

  LoamPlaygroundState *state = g_new (LoamPlaygroundState, 1);

  state->is_running = loam_evaluator_is_running (worker->evaluator);
  state->variables = loam_slots_new ();
  for (guint i = 0; i < variables->len; i++) {
    const StVariable *variable = &g_array_index (variables, StVariable, i);

    loam_slots_add_cell (state->variables, world, variable->name, variable->value);
  }
  loam_slots_summarize (state->variables, world, &(LoamSummaryBudget){ 0 });
  g_task_return_pointer (command->task, state, (GDestroyNotify) loam_playground_state_free);
}

void
loam_session_get_playground_state (LoamSession *session, GAsyncReadyCallback callback,
                                   gpointer data)
{
  ask (session, get_state, callback, data);
}

LoamPlaygroundState *
loam_session_get_playground_state_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
remove_variable (Worker *worker, Command *command)
{
  g_autofree char *summary = g_strdup_printf (_ ("Remove the variable “%s”"), command->text);
  g_autofree char *toast = g_strdup_printf (_ ("Removed the variable “%s”"), command->text);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_autoptr (GError) error = NULL;

  if (!loam_playground_remove (playground_of (worker), action, command->text, &error))
    worker_toast (worker, error->message, NULL);
  else if (loam_action_get_id (action) != 0)
    worker_toast (worker, toast, action);
  worker_note_history (worker);
}

void
loam_session_remove_variable (LoamSession *session, const char *name)
{
  session_post_press (session, remove_variable, new_command (name));
}

/* ---- The Transcript ---- */

static void
deliver_output (gpointer owner, gpointer letter)
{
  LoamSession *session = owner;

  if (session->output_func)
    session->output_func (session->output_data);
}

/* Cutting only at twice the limit keeps a flood of short writes from moving it all each time. */
static void
append_to_tail (GString *tail, const char *text, gsize length)
{
  g_string_append_len (tail, text, (gssize) length);
  if (tail->len <= 2 * MAX_OUTPUT_BYTES)
    return;

  gsize cut = tail->len - MAX_OUTPUT_BYTES;

  while ((tail->str[cut] & 0xC0) == 0x80)
    cut++;
  g_string_erase (tail, 0, (gssize) cut);
  g_string_prepend (tail, "…");
}

void
session_tell_output (LoamSession *session, const char *text, gsize length)
{
  g_mutex_lock (&session->lock);
  if (!session->output) {
    session->output = g_string_new (NULL);
    loam_mailbox_post (session->to_window, deliver_output, NULL, NULL);
  }
  append_to_tail (session->output, text, length);
  g_mutex_unlock (&session->lock);
}

char *
loam_session_take_output (LoamSession *session)
{
  g_mutex_lock (&session->lock);
  g_autoptr (GString) output = g_steal_pointer (&session->output);
  g_mutex_unlock (&session->lock);

  return output ? g_utf8_make_valid (output->str, (gssize) output->len) : g_strdup ("");
}

void
loam_session_watch_output (LoamSession *session, void (*func) (gpointer data), gpointer data)
{
  session->output_func = func;
  session->output_data = data;
}
