#include "providers/models.h"

/* Anthropic answers a hundred to a page; a server that never stops paging is broken. */
#define MAX_PAGES 20

typedef struct {
  LoamClient *client;
  GArray *models;
  guint pages;
} Listing;

static void
clear_model (gpointer data)
{
  g_free (((LoamModel *) data)->id);
}

static void
listing_free (gpointer data)
{
  Listing *listing = data;

  g_array_unref (listing->models);
  g_free (listing);
}

static void
add_model (GArray *models, JsonNode *entry)
{
  /* Anthropic, llama.cpp, OpenRouter, vLLM, Groq and Mistral. */
  static const char *const sizes[] = { "max_input_tokens", "meta.n_ctx",     "context_length",
                                       "max_model_len",    "context_window", "max_context_length" };
  const char *id = loam_json_string (entry, "id");
  LoamModel model = { 0 };

  if (!id)
    id = loam_json_string (entry, "name");
  if (!id || loam_json_is (entry, "lifecycle", "retired"))
    return;
  model.id = g_strdup (id);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes) && model.context_size == 0; i++)
    model.context_size = loam_reply_reader_tokens (entry, sizes[i], 0);
  g_array_append_val (models, model);
}

static void
on_page (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Listing *listing = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (JsonNode) page = loam_client_fetch_finish (result, &error);
  JsonNode *entries = loam_json_get (page, "data");
  const char *first = loam_client_get_protocol (listing->client)->models_path;

  if (!page) {
    g_task_return_error (task, error);
    return;
  }
  if (!entries)
    entries = loam_json_get (page, "models");
  for (guint i = 0; i < loam_json_length (entries); i++)
    add_model (listing->models, loam_json_at (entries, i));

  if (loam_json_is_true (page, "has_more") && ++listing->pages < MAX_PAGES) {
    g_autofree char *last = g_uri_escape_string (loam_json_text (page, "last_id"), NULL, FALSE);
    g_autofree char *path =
        g_strconcat (first, strchr (first, '?') ? "&" : "?", "after_id=", last, NULL);

    loam_client_fetch_async (listing->client, path, NULL, g_task_get_cancellable (task), on_page,
                             g_object_ref (task));
  } else {
    g_task_return_pointer (task, g_array_ref (listing->models), (GDestroyNotify) g_array_unref);
  }
}

void
loam_models_list_async (LoamClient *client, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Listing *listing = g_new0 (Listing, 1);

  listing->client = client;
  listing->models = loam_array_new (sizeof (LoamModel), clear_model);
  g_task_set_task_data (task, listing, listing_free);
  loam_client_fetch_async (client, loam_client_get_protocol (client)->models_path, NULL,
                           cancellable, on_page, task);
}

GArray *
loam_models_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GArray) models = loam_models_list_finish (result, &error);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  if (!models) {
    g_task_return_error (task, error);
    return;
  }
  for (guint i = 0; i < models->len; i++)
    g_strv_builder_add (ids, g_array_index (models, LoamModel, i).id);
  g_task_return_pointer (task, g_strv_builder_end (ids), (GDestroyNotify) g_strfreev);
}

void
loam_profile_list_models_async (const LoamProfile *profile, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  LoamClient *client = loam_client_new (profile, &error);

  if (!client) {
    g_task_return_error (task, error);
    return;
  }
  g_task_set_task_data (task, client, (GDestroyNotify) loam_client_free);
  loam_models_list_async (client, cancellable, on_listed, g_object_ref (task));
}

GStrv
loam_profile_list_models_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
