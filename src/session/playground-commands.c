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

/* ---- The text ---- */

QUESTION (load_text, g_free)
{
  return loam_playground_load_text (playground_of (worker), error);
}

void
loam_session_load_playground (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, load_text, PAUSE_ALLOWS, callback, data);
}

COMMAND (save_text, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!loam_playground_save_text (playground_of (worker), args->text, &error))
    worker_toast (worker, error->message, NULL);
}

void
loam_session_save_playground (LoamSession *session, const char *text)
{
  POST (session, save_text, PAUSE_ALLOWS, .text = arg_text (session, text));
}

COMMAND (append_text, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!loam_playground_append_text (playground_of (worker), args->text, &error))
    worker_toast (worker, error->message, NULL);
}

void
loam_session_append_to_playground (LoamSession *session, const char *text)
{
  POST (session, append_text, PAUSE_ALLOWS, .text = arg_text (session, text));
}

/* ---- Variables ---- */

void
loam_playground_state_free (LoamPlaygroundState *state)
{
  g_ptr_array_unref (state->variables);
  g_free (state);
}

QUESTION (get_state, loam_playground_state_free)
{
  g_autoptr (GArray) variables = loam_playground_list_variables (playground_of (worker), error);

  if (!variables)
    return NULL;

  LoamPlaygroundState *state = g_new (LoamPlaygroundState, 1);

  state->is_running = loam_evaluator_is_running (worker->evaluator);
  state->variables = loam_slots_new ();
  for (guint i = 0; i < variables->len; i++) {
    const StVariable *variable = &g_array_index (variables, StVariable, i);

    loam_slots_add_cell (state->variables, world, variable->name, variable->value);
  }
  loam_slots_summarize (state->variables, world, &(LoamSummaryBudget){ 0 });
  return state;
}

void
loam_session_get_playground_state (LoamSession *session, GAsyncReadyCallback callback,
                                   gpointer data)
{
  ASK (session, get_state, PAUSE_ALLOWS, callback, data);
}

COMMAND (remove_variable, const char *name)
{
  g_autofree char *summary = g_strdup_printf (_ ("Removed the variable ‘%s’"), args->name);
  g_autofree char *toast = g_strdup_printf (_ ("Removed the variable “%s”"), args->name);
  g_autoptr (LoamAction) action = loam_action_new (LOAM_ACTOR_USER, summary);
  g_autoptr (GError) error = NULL;

  if (!loam_playground_remove (playground_of (worker), action, args->name, &error))
    worker_toast (worker, error->message, NULL);
  else if (loam_action_get_id (action) != 0)
    worker_toast (worker, toast, action);
  worker_note_history (worker);
}

void
loam_session_remove_variable (LoamSession *session, const char *name)
{
  POST (session, remove_variable, PAUSE_REFUSES, .name = arg_text (session, name));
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
worker_tell_output (const char *text, gsize length, gpointer worker)
{
  LoamSession *session = ((Worker *) worker)->session;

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
