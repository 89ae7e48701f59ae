/* The commands of loam-code.h. Each public function, on the window's thread, comes just after the
 * one that carries it out on the world's. */
#include "ide/code-completion.h"
#include "ide/code-drafts.h"
#include "ide/code-edit.h"
#include "ide/code-find.h"
#include "ide/code-page.h"
#include "ide/code-tests.h"
#include "session/session-private.h"
#include "world/attend.h"

/* Whatever a command needs of these. */
typedef struct {
  int kind;
  const char *class_name;
  const char *selector;
  const char *text;
  const char *extra; /* A protocol, or a draft's base. */
  const char *const *variables;
  guint position;
  gboolean at_position;
  gboolean is_method;
} Arguments;

static void
arguments_free (gpointer data)
{
  Arguments *arguments = data;

  g_free ((char *) arguments->class_name);
  g_free ((char *) arguments->selector);
  g_free ((char *) arguments->text);
  g_free ((char *) arguments->extra);
  g_strfreev ((GStrv) arguments->variables);
  g_free (arguments);
}

static Command *
new_command (Arguments arguments)
{
  Command *command = command_new (NULL, 0);

  arguments.class_name = g_strdup (arguments.class_name);
  arguments.selector = g_strdup (arguments.selector);
  arguments.text = arguments.text ? g_utf8_make_valid (arguments.text, -1) : NULL;
  arguments.extra = g_strdup (arguments.extra);
  arguments.variables = (const char *const *) g_strdupv ((GStrv) arguments.variables);
  command->data = g_memdup2 (&arguments, sizeof arguments);
  command->destroy = arguments_free;
  return command;
}

static Command *
new_question (LoamSession *session, Arguments arguments, GAsyncReadyCallback callback,
              gpointer data)
{
  Command *command = new_command (arguments);

  command->task = g_task_new (NULL, session->closing, callback, data);
  return command;
}

static StVm *
vm_of (Worker *worker)
{
  return loam_world_get_vm (worker->runtime->world);
}

/* ---- Reading ---- */

static void
browse (Worker *worker, Command *command)
{
  const Arguments *place = command->data;
  GError *error = NULL;
  LoamCodePage *page =
      loam_code_page_read (worker->runtime->world, place->class_name, place->selector, &error);

  if (page)
    g_task_return_pointer (command->task, page, (GDestroyNotify) loam_code_page_free);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_browse (LoamSession *session, const char *class_name, const char *selector,
                     GAsyncReadyCallback callback, gpointer data)
{
  Arguments place = { .class_name = class_name, .selector = selector };

  session_post_reading (session, browse, new_question (session, place, callback, data));
}

LoamCodePage *
loam_session_browse_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static Arguments
pack_query (const LoamCodeQuery *query, const char *const *variables)
{
  return (Arguments){ query->kind,
                      query->class_name,
                      .text = query->text,
                      .variables = variables,
                      .position = query->position,
                      .at_position = query->at_position,
                      .is_method = query->is_method };
}

static LoamCodeQuery
unpack_query (const Arguments *given)
{
  return (LoamCodeQuery){ given->kind,        given->class_name, given->text,
                          given->at_position, given->position,   given->is_method };
}

static void
find_code (Worker *worker, Command *command)
{
  LoamCodeQuery query = unpack_query (command->data);

  g_task_return_pointer (command->task, loam_code_find (vm_of (worker), &query),
                         (GDestroyNotify) loam_code_matches_free);
}

void
loam_session_find_code (LoamSession *session, const LoamCodeQuery *query,
                        GAsyncReadyCallback callback, gpointer data)
{
  session_post_reading (session, find_code,
                        new_question (session, pack_query (query, NULL), callback, data));
}

LoamCodeMatches *
loam_session_find_code_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
complete (Worker *worker, Command *command)
{
  const Arguments *given = command->data;
  LoamCodeQuery query = unpack_query (given);

  g_task_return_pointer (command->task,
                         loam_code_complete (vm_of (worker), &query, given->variables),
                         (GDestroyNotify) g_ptr_array_unref);
}

void
loam_session_complete (LoamSession *session, const LoamCodeQuery *query,
                       const char *const *variables, GAsyncReadyCallback callback, gpointer data)
{
  session_post_reading (session, complete,
                        new_question (session, pack_query (query, variables), callback, data));
}

/* ---- Changing ---- */

static void
edit_code (Worker *worker, Command *command)
{
  const Arguments *given = command->data;
  LoamEditOutcome *outcome =
      loam_code_edit (worker->runtime->world,
                      &(LoamCodeEdit){ given->kind, given->class_name, given->text, given->extra });

  if (!loam_world_is_paused (worker->runtime->world))
    loam_presenter_flush (worker->presenter);
  g_task_return_pointer (command->task, outcome, (GDestroyNotify) loam_edit_outcome_free);
}

void
loam_session_edit_code (LoamSession *session, const LoamCodeEdit *edit,
                        GAsyncReadyCallback callback, gpointer data)
{
  Arguments arguments = { edit->kind, edit->class_name, .text = edit->text,
                          .extra = edit->protocol };
  Command *command = new_question (session, arguments, callback, data);

  if (edit->kind == LOAM_EDIT_METHOD)
    session_post_reading (session, edit_code, command);
  else
    session_post (session, edit_code, command);
}

LoamEditOutcome *
loam_session_edit_code_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* ---- Tests ---- */

static void
tests_done (LoamTestResults *results, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (task, results, (GDestroyNotify) loam_test_results_free);
}

static void
run_tests (Worker *worker, Command *command)
{
  loam_tests_run (worker->runtime->world, command->text, tests_done, g_object_ref (command->task));
}

void
loam_session_run_tests (LoamSession *session, const char *class_name, GAsyncReadyCallback callback,
                        gpointer data)
{
  Command *command = new_question (session, (Arguments){ 0 }, callback, data);

  command->text = g_strdup (class_name);
  session_post (session, run_tests, command);
}

LoamTestResults *
loam_session_run_tests_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* ---- Drafts ---- */

/* Before any use of drafts, and not as the world opens, which has to be quick. */
static gboolean
recover_draft (Worker *worker, GError **error)
{
  if (!worker->has_recovered_draft)
    worker->has_recovered_draft =
        loam_code_recover_debugger_draft (loam_world_get_store (worker->runtime->world), error);
  return worker->has_recovered_draft;
}

static void
save_draft (Worker *worker, Command *command)
{
  const Arguments *given = command->data;
  LoamStore *store = loam_world_get_store (worker->runtime->world);
  LoamDraft *draft = loam_draft_new (given->class_name, given->selector, given->text, given->extra);
  g_autoptr (GError) error = NULL;

  if (!command->flag)
    loam_code_save_draft (store, draft, &error);
  else if (recover_draft (worker, &error))
    loam_code_save_debugger_draft (store, draft, &error);
  if (error)
    worker_toast (worker, error->message, NULL);
  loam_draft_free (draft);
}

static void
post_draft (LoamSession *session, const LoamDraft *draft, gboolean is_debuggers)
{
  Command *command = new_command ((Arguments){ .class_name = draft->class_name,
                                               .selector = draft->selector,
                                               .text = draft->text,
                                               .extra = draft->base });

  command->flag = is_debuggers;
  session_post_reading (session, save_draft, command);
}

void
loam_session_save_draft (LoamSession *session, const LoamDraft *draft)
{
  post_draft (session, draft, FALSE);
}

void
loam_session_save_debugger_draft (LoamSession *session, const LoamDraft *draft)
{
  post_draft (session, draft, TRUE);
}

static void
list_drafts (Worker *worker, Command *command)
{
  GError *error = NULL;

  /* If it cannot be moved, it stays where it is, and the others are still worth having. */
  recover_draft (worker, NULL);

  GPtrArray *drafts = loam_code_list_drafts (loam_world_get_store (worker->runtime->world), &error);

  if (drafts)
    g_task_return_pointer (command->task, drafts, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_list_drafts (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  session_post_reading (session, list_drafts,
                        new_question (session, (Arguments){ 0 }, callback, data));
}
