/* "Test connection": finds the size of the model's context, then has the model call a tool.
 *
 * Where a self-hosted server does not tell the size, the request is padded to the least that Loam
 * needs, and the server's own count of what it read shows whether it dropped any. */
#include "providers/models.h"

#include <glib/gi18n.h>
#include <inttypes.h>

/* The prompt, a modest canvas, and a widget with one repair. */
#define MIN_CONTEXT 12000

static const LoamToolSpec tools[] = {
  { "report_word", "Reports a word to the user.",
    "{\"type\":\"object\",\"properties\":{\"word\":{\"type\":\"string\"}},\"required\":[\"word\"]"
    "}" },
  { NULL },
};

typedef struct {
  LoamClient *client;
  LoamConversation *conversation;
  gint64 context_size; /* 0 if unknown. */
  gboolean is_padded;
} Test;

static void
test_free (gpointer data)
{
  Test *test = data;

  loam_client_free (test->client);
  loam_conversation_free (test->conversation);
  g_free (test);
}

static GError *
context_too_small (const Test *test, gint64 size)
{
  return g_error_new (
      LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_TOO_LONG,
      ngettext ("%s reads only %" PRId64 " token at a time, and Loam needs %d or more. Raise its "
                "context size, or choose another model.",
                "%s reads only %" PRId64 " tokens at a time, and Loam needs %d or more. Raise its "
                "context size, or choose another model.",
                size),
      loam_client_get_profile (test->client)->model, size, MIN_CONTEXT);
}

static char *
describe_success (const Test *test)
{
  const char *model = loam_client_get_profile (test->client)->model;

  if (test->context_size > 0)
    return g_strdup_printf (ngettext ("%s called a tool, and has a context of %" PRId64 " token.",
                                      "%s called a tool, and has a context of %" PRId64 " tokens.",
                                      test->context_size),
                            model, test->context_size);
  if (test->is_padded)
    return g_strdup_printf (ngettext ("%s called a tool, and took a request of %d token.",
                                      "%s called a tool, and took a request of %d tokens.",
                                      MIN_CONTEXT),
                            model, MIN_CONTEXT);
  return g_strdup_printf (_ ("%s called a tool. The server does not tell its context size."),
                          model);
}

static void
on_replied (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Test *test = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (LoamMessage) reply = loam_client_send_finish (result, &error);
  gint64 read = loam_client_get_usage (test->client).input;

  if (!reply)
    g_task_return_error (task, error);
  else if (test->is_padded && read < MIN_CONTEXT * 3 / 4)
    g_task_return_error (task, context_too_small (test, read));
  else if (reply->stop != LOAM_STOP_DONE || reply->calls->len == 0
           || !g_str_equal (((LoamToolCall *) reply->calls->pdata[0])->name, tools[0].name))
    g_task_return_new_error (
        task, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
        _ ("%s answered, but did not call the tool that it was given. Loam needs "
           "a model that can. llama-server must be started with --jinja."),
        loam_client_get_profile (test->client)->model);
  else
    g_task_return_pointer (task, describe_success (test), g_free);
}

static void
ask_for_call (GTask *task)
{
  Test *test = g_task_get_task_data (task);
  LoamMessage *message;

  if (test->context_size > 0 && test->context_size < MIN_CONTEXT) {
    g_task_return_error (task, context_too_small (test, test->context_size));
    return;
  }
  message = loam_message_new (FALSE, "");
  test->is_padded =
      test->context_size == 0 && loam_client_get_protocol (test->client) == &loam_protocol_chat;
  for (int i = 0; test->is_padded && i < MIN_CONTEXT; i++)
    g_string_append (message->text, " the");
  g_string_append (message->text, "\nCall report_word with the word \"ready\".");
  loam_conversation_add (test->conversation, message);
  loam_client_send_async (test->client, test->conversation, NULL, g_task_get_cancellable (task),
                          on_replied, g_object_ref (task));
}

/* Errors are passed over here: a server need not list its models, and the call that follows will
 * explain any real trouble. */
static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Test *test = g_task_get_task_data (task);
  g_autoptr (GArray) models = loam_models_list_finish (result, NULL);

  for (guint i = 0; models && i < models->len; i++) {
    const LoamModel *model = &g_array_index (models, LoamModel, i);

    if (g_strcmp0 (model->id, loam_client_get_profile (test->client)->model) == 0)
      test->context_size = model->context_size;
  }
  ask_for_call (task);
}

/* Ollama gives a model the context that is asked for, up to what it was trained with. */
static void
on_shown (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Test *test = g_task_get_task_data (task);
  g_autoptr (JsonNode) shown = loam_client_fetch_finish (result, NULL);
  JsonNode *info = loam_json_get (shown, "model_info");

  test->context_size = loam_client_get_profile (test->client)->context_size;
  if (loam_json_is_object (info)) {
    JsonObject *members = json_node_get_object (info);
    g_autofree char *name =
        g_strconcat (loam_json_text (json_object_get_member (members, "general.architecture"), ""),
                     ".context_length", NULL);
    gint64 trained = loam_json_int (json_object_get_member (members, name), "", G_MAXINT64);

    test->context_size = MIN (test->context_size, trained);
  }
  ask_for_call (task);
}

void
loam_profile_test_async (const LoamProfile *profile, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  LoamClient *client = loam_client_new (profile, &error);
  Test *test;

  if (!client) {
    g_task_return_error (task, error);
    return;
  }
  test = g_new0 (Test, 1);
  test->client = client;
  test->conversation = loam_conversation_new ("Answer by calling a tool.", tools);
  g_task_set_task_data (task, test, test_free);

  if (loam_client_get_protocol (client) == &loam_protocol_ollama && profile->model) {
    g_autoptr (GString) body = g_string_new (NULL);

    loam_json_append (body, "{'model':%s}", profile->model);
    loam_client_fetch_async (client, "/api/show", body->str, cancellable, on_shown,
                             g_object_ref (task));
  } else {
    loam_models_list_async (client, cancellable, on_listed, g_object_ref (task));
  }
}

char *
loam_profile_test_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
