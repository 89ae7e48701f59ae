/* The commands of loam-code.h. Each public function, on the window's thread, comes just after the
 * one that carries it out on the world's. */
#include "ide/code-completion.h"
#include "ide/code-drafts.h"
#include "ide/code-edit.h"
#include "ide/code-find.h"
#include "ide/code-page.h"
#include "ide/code-tests.h"
#include "session/session-private.h"
#include "world/debuggable.h"

static char *
arg_source (LoamSession *session, const char *text)
{
  return arg_take (session, text ? g_utf8_make_valid (text, -1) : NULL, g_free);
}

/* ---- Reading ---- */

QUESTION (browse, loam_code_page_free, const char *class_name, const char *selector)
{
  return loam_code_page_read (world, args->class_name, args->selector, error);
}

void
loam_session_browse (LoamSession *session, const char *class_name, const char *selector,
                     GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, browse, PAUSE_ALLOWS, callback, data, .class_name = arg_text (session, class_name),
       .selector = arg_text (session, selector));
}

static LoamCodeQuery
arg_query (LoamSession *session, LoamCodeQuery query)
{
  query.class_name = arg_text (session, query.class_name);
  query.text = arg_source (session, query.text);
  return query;
}

QUESTION (find_code, loam_code_matches_free, LoamCodeQuery query)
{
  return loam_code_find (loam_world_get_vm (world), &args->query);
}

void
loam_session_find_code (LoamSession *session, const LoamCodeQuery *query,
                        GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, find_code, PAUSE_ALLOWS, callback, data, .query = arg_query (session, *query));
}

QUESTION (complete, g_ptr_array_unref, LoamCodeQuery query, const char *const *variables)
{
  return loam_code_complete (loam_world_get_vm (world), &args->query, args->variables);
}

void
loam_session_complete (LoamSession *session, const LoamCodeQuery *query,
                       const char *const *variables, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, complete, PAUSE_ALLOWS, callback, data, .query = arg_query (session, *query),
       .variables = arg_take (session, g_strdupv ((GStrv) variables), (GDestroyNotify) g_strfreev));
}

/* ---- Changing ---- */

QUESTION (edit_code, loam_edit_outcome_free, LoamCodeEdit edit)
{
  LoamEditOutcome *outcome = loam_code_edit (world, &args->edit);

  if (!loam_world_is_paused (world))
    loam_presenter_flush (worker->presenter);
  return outcome;
}

void
loam_session_edit_code (LoamSession *session, const LoamCodeEdit *edit,
                        GAsyncReadyCallback callback, gpointer data)
{
  LoamCodeEdit copy = { edit->kind, arg_text (session, edit->class_name),
                        arg_source (session, edit->text), arg_text (session, edit->protocol) };

  ASK (session, edit_code, edit->kind == LOAM_EDIT_METHOD ? PAUSE_ALLOWS : PAUSE_REFUSES, callback,
       data, .edit = copy);
}

/* ---- Tests ---- */

static void
tests_done (LoamTestResults *results, gpointer data)
{
  g_autoptr (GTask) task = data;

  command_answer (task, results, (GDestroyNotify) loam_test_results_free, NULL);
}

COMMAND (run_tests, const char *class_name)
{
  loam_tests_run (world, args->class_name, tests_done, g_object_ref (task));
}

void
loam_session_run_tests (LoamSession *session, const char *class_name, GAsyncReadyCallback callback,
                        gpointer data)
{
  ASK (session, run_tests, PAUSE_REFUSES, callback, data,
       .class_name = arg_text (session, class_name));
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

COMMAND (save_draft, LoamDraft *draft, gboolean is_debuggers)
{
  LoamStore *store = loam_world_get_store (world);
  g_autoptr (GError) error = NULL;

  if (!args->is_debuggers || recover_draft (worker, &error))
    loam_code_save_draft (store, args->draft, args->is_debuggers, &error);
  if (error)
    worker_toast (worker, error->message, NULL);
}

static LoamDraft *
arg_draft (LoamSession *session, const LoamDraft *draft)
{
  LoamDraft *copy = loam_draft_new (draft->class_name, draft->selector,
                                    arg_source (session, draft->text), draft->base);

  return arg_take (session, copy, (GDestroyNotify) loam_draft_free);
}

void
loam_session_save_draft (LoamSession *session, const LoamDraft *draft)
{
  POST (session, save_draft, PAUSE_ALLOWS, .draft = arg_draft (session, draft));
}

void
loam_session_save_debugger_draft (LoamSession *session, const LoamDraft *draft)
{
  POST (session, save_draft, PAUSE_ALLOWS, .draft = arg_draft (session, draft),
        .is_debuggers = TRUE);
}

QUESTION (list_drafts, g_ptr_array_unref)
{
  /* If the debugger's draft cannot be recovered, still list the others. */
  recover_draft (worker, NULL);
  return loam_code_list_drafts (loam_world_get_store (world), error);
}

void
loam_session_list_drafts (LoamSession *session, GAsyncReadyCallback callback, gpointer data)
{
  ASK (session, list_drafts, PAUSE_ALLOWS, callback, data);
}
