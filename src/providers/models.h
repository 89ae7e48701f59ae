/* The models that a server offers. */
#pragma once

#include "providers/client.h"

typedef struct {
  char *id;
  gint64 context_size; /* In tokens; 0 if the server does not say. */
} LoamModel;

/* The client must outlive the call. Answers an array of LoamModel that owns its strings. */
void loam_models_list_async (LoamClient *client, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
GArray *loam_models_list_finish (GAsyncResult *result, GError **error);
