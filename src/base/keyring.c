#include "base/keyring.h"

#define ATTRIBUTES(item)                                                                           \
  (item).schema->attributes[0].name, (item).first, (item).schema->attributes[1].name,              \
      (item).second, NULL

void
loam_keyring_run (GTask *task, GTaskThreadFunc work, gpointer data, GDestroyNotify destroy)
{
  g_task_set_task_data (task, data, destroy);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, work);
}

gboolean
loam_keyring_has (LoamKeyringItem item, GCancellable *cancellable, GError **error)
{
  g_autolist (GObject) items = secret_password_search_sync (item.schema, SECRET_SEARCH_NONE,
                                                            cancellable, error, ATTRIBUTES (item));

  return items != NULL;
}

char *
loam_keyring_lookup (LoamKeyringItem item, GCancellable *cancellable, GError **error)
{
  return secret_password_lookup_sync (item.schema, cancellable, error, ATTRIBUTES (item));
}

gboolean
loam_keyring_store (LoamKeyringItem item, const char *label, const char *value,
                    GCancellable *cancellable, GError **error)
{
  if (!value)
    return secret_password_clear_sync (item.schema, cancellable, error, ATTRIBUTES (item));
  return secret_password_store_sync (item.schema, SECRET_COLLECTION_DEFAULT, label, value,
                                     cancellable, error, ATTRIBUTES (item));
}
