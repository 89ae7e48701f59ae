/* The system keyring, which holds providers' keys and the secrets of cards.
 *
 * Each call may wait for the user to unlock the keyring, and even finding the session bus can
 * block, so make them only in work that loam_keyring_run() has started. */
#pragma once

#include <libsecret/secret.h>

/* An item is named by the values of its schema's two attributes, in their order. */
typedef struct {
  const SecretSchema *schema;
  const char *first;
  const char *second;
} LoamKeyringItem;

/* Runs the work in a thread, and takes its data. Cancelling ends the task without waiting. */
void loam_keyring_run (GTask *task, GTaskThreadFunc work, gpointer data, GDestroyNotify destroy);

/* Finds an item also while it is locked. */
gboolean loam_keyring_has (LoamKeyringItem item, GCancellable *cancellable, GError **error);
/* NULL if there is none. Free it with secret_password_free(). */
char *loam_keyring_lookup (LoamKeyringItem item, GCancellable *cancellable, GError **error);
/* A value of NULL removes the item. Answers FALSE, perhaps without an error, if there was nothing
 * to remove or the keyring stays locked. */
gboolean loam_keyring_store (LoamKeyringItem item, const char *label, const char *value,
                             GCancellable *cancellable, GError **error);
