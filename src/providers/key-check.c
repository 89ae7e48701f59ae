/* A provider lists its models only for a valid key, and for free, so that is the usual check.
 *
 * The list proves nothing on a compatible server, which may show it to anyone or have none, or for
 * a key whose scopes leave it out. Then an empty request is sent to where the model is called:
 * servers look at the key before they complain of the body. */
#include "loam-key-check.h"

#include "providers/client.h"
#include "providers/keys.h"

static gboolean
is_refusal (const GError *error)
{
  return g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_BAD_KEY)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
is_unanswered (const GError *error)
{
  return g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_NETWORK);
}

static void
on_called (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) reply = loam_client_fetch_finish (result, &error);
  guint status = loam_client_get_last_status (g_task_get_task_data (task));

  if (reply || (!is_refusal (error) && (status == 400 || status == 422)))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static gboolean
list_proves_nothing (const LoamClient *client, const GError *error)
{
  if (error && strcasestr (error->message, "missing scope"))
    return TRUE;
  return loam_client_get_protocol (client) == &loam_protocol_chat && !is_refusal (error)
         && !is_unanswered (error);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  LoamClient *client = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) list = loam_client_fetch_finish (result, &error);

  if (list_proves_nothing (client, error))
    loam_client_fetch_async (client, loam_client_get_protocol (client)->chat_path, "{}",
                             g_task_get_cancellable (task), on_called, g_object_ref (task));
  else if (list)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
loam_key_check_async (const LoamProfile *profile, const char *key, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  g_autofree char *tidy = loam_key_tidy (profile, key, &error);
  LoamClient *client = tidy ? loam_client_new (profile, &error) : NULL;

  if (!client) {
    g_task_return_error (task, error);
    return;
  }
  loam_client_try_key (client, tidy);
  g_task_set_task_data (task, client, (GDestroyNotify) loam_client_free);
  loam_client_fetch_async (client, loam_client_get_protocol (client)->models_path, NULL,
                           cancellable, on_listed, g_object_ref (task));
}

LoamKeyVerdict
loam_key_check_finish (GAsyncResult *result, GError **error)
{
  gboolean was_sent = g_task_get_task_data (G_TASK (result)) != NULL;
  GError *cause = NULL;
  LoamKeyVerdict verdict;

  if (g_task_propagate_boolean (G_TASK (result), &cause))
    return LOAM_KEY_ACCEPTED;
  verdict = is_refusal (cause) || !was_sent ? LOAM_KEY_REFUSED : LOAM_KEY_UNCHECKED;
  g_propagate_error (error, cause);
  return verdict;
}
