#include "providers/keys.h"

#include "base/keyring.h"
#include "config.h"
#include "providers/address.h"
#include "providers/profiles.h"

#include <glib/gi18n.h>

static const SecretSchema schema = {
  .name = LOAM_APP_ID ".ProviderKey",
  .attributes = {
    { "provider", SECRET_SCHEMA_ATTRIBUTE_STRING },
    { "origin", SECRET_SCHEMA_ATTRIBUTE_STRING },
  },
};

/* Whose key is meant. */
typedef struct {
  const LoamProviderInfo *provider;
  char *origin;
  char *host;
  char *key; /* To store. */
} Slot;

#define ITEM(slot) ((LoamKeyringItem){ &schema, (slot)->provider->id, (slot)->origin })

static GHashTable *run_keys; /* By slot_name(). */
G_LOCK_DEFINE_STATIC (run_keys);

static void
slot_free (Slot *slot)
{
  g_free (slot->origin);
  g_free (slot->host);
  g_free (slot->key);
  g_free (slot);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Slot, slot_free)

/* A pasted key often ends in a line break; one inside it would end the header that it goes in. */
static char *
tidy_key (const char *key, const char *where, GError **error)
{
  g_autofree char *tidy = g_strstrip (g_strdup (key));
  gboolean valid = *tidy != '\0';

  for (const char *at = tidy; *at != '\0'; at++)
    valid = valid && g_ascii_isgraph (*at);
  if (valid)
    return g_steal_pointer (&tidy);
  if (where)
    g_set_error (
        error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_BAD_KEY,
        /* Translators: %s is an environment variable, or “the keyring”. */
        _ ("The key in %s is empty, or has spaces or unusual characters in it. Copy it again."),
        where);
  else
    g_set_error (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_BAD_KEY,
                 _ ("The key is empty, or has spaces or unusual characters in it. Copy it again."));
  return NULL;
}

static Slot *
slot_new (const LoamProfile *profile, const char *key, GError **error)
{
  g_autofree char *address = loam_profile_find_address (profile, error);
  g_autoptr (Slot) slot = g_new0 (Slot, 1);

  if (!address)
    return NULL;
  slot->provider = loam_provider_find (profile->provider);
  slot->origin = loam_address_origin (address);
  slot->host = loam_address_host (address);
  if (key && !(slot->key = tidy_key (key, NULL, error)))
    return NULL;
  return g_steal_pointer (&slot);
}

static gboolean
require_use_for_key (const Slot *slot, GError **error)
{
  return slot->provider->key_need != LOAM_KEY_UNUSED
         || loam_fail (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_SETTINGS,
                       _ ("%s uses no key."), slot->provider->title);
}

char *
loam_key_tidy (const LoamProfile *profile, const char *key, GError **error)
{
  g_autoptr (Slot) slot = slot_new (profile, key, error);

  return slot && require_use_for_key (slot, error) ? g_steal_pointer (&slot->key) : NULL;
}

static char *
slot_name (const Slot *slot)
{
  return g_strconcat (slot->provider->id, " ", slot->origin, NULL);
}

gboolean
loam_key_use_for_this_run (const LoamProfile *profile, const char *key, GError **error)
{
  g_autoptr (Slot) slot = slot_new (profile, key, error);

  if (!slot)
    return FALSE;
  G_LOCK (run_keys);
  if (!run_keys)
    run_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert (run_keys, slot_name (slot), g_steal_pointer (&slot->key));
  G_UNLOCK (run_keys);
  return TRUE;
}

static char *
key_for_this_run (const Slot *slot)
{
  g_autofree char *name = slot_name (slot);
  char *key;

  G_LOCK (run_keys);
  key = run_keys ? g_strdup (g_hash_table_lookup (run_keys, name)) : NULL;
  G_UNLOCK (run_keys);
  return key;
}

static const char *
key_in_environment (const Slot *slot)
{
  const char *variable = slot->provider->key_variable;
  const char *key = variable ? g_getenv (variable) : NULL;

  return key && *key != '\0' ? key : NULL;
}

static GError *
keyring_locked (const Slot *slot)
{
  return g_error_new (
      LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING,
      _ ("The system keyring is locked. Unlock it and try again, or give the key for "
         "this run only, as in %s."),
      slot->provider->key_variable);
}

static GError *
keyring_failed (const Slot *slot, const GError *cause)
{
  if (g_error_matches (cause, SECRET_ERROR, SECRET_ERROR_IS_LOCKED)
      || strcasestr (cause->message, "locked"))
    return keyring_locked (slot);
  return g_error_new (
      LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING,
      _ ("No system keyring can be reached (%s). Start one, such as GNOME Keyring, or "
         "give the API key for this run only, as in %s."),
      cause->message, slot->provider->key_variable);
}

static GError *
key_missing (const Slot *slot, gboolean has_keyring)
{
  const LoamProviderInfo *provider = slot->provider;

  if (!has_keyring)
    return g_error_new (
        LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING,
        _ ("There is no API key for %s, and no system keyring to keep one in. Get a "
           "key at %s and set %s, or start a keyring and run “loam key set %s”."),
        slot->host, provider->key_page, provider->key_variable, provider->id);
  return g_error_new (LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_NO_KEY,
                      _ ("There is no API key for %s. Get one at %s, then enter it in Preferences, "
                         "run “loam key set %s”, or set %s."),
                      slot->host, provider->key_page, provider->id, provider->key_variable);
}

static char *
find_in_keyring (const Slot *slot, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  char *secret;
  char *key;

  if (!loam_keyring_has (ITEM (slot), cancellable, &cause)) {
    if (slot->provider->key_need == LOAM_KEY_OPTIONAL)
      return g_strdup ("");
    g_propagate_error (error, key_missing (slot, !cause));
    return NULL;
  }
  secret = loam_keyring_lookup (ITEM (slot), cancellable, NULL);
  if (!secret) {
    g_propagate_error (error, keyring_locked (slot));
    return NULL;
  }
  key = tidy_key (secret, _ ("the keyring"), error);
  secret_password_free (secret);
  return key;
}

static void
find_key (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Slot *slot = data;
  GError *error = NULL;
  char *key = slot->provider->key_need == LOAM_KEY_UNUSED ? g_strdup ("") : key_for_this_run (slot);

  if (!key && key_in_environment (slot))
    key = tidy_key (key_in_environment (slot), slot->provider->key_variable, &error);
  else if (!key)
    key = find_in_keyring (slot, cancellable, &error);

  if (key)
    g_task_return_pointer (task, key, g_free);
  else
    g_task_return_error (task, error);
}

static void
find_source (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Slot *slot = data;
  g_autofree char *key = key_for_this_run (slot);
  g_autoptr (GError) cause = NULL;

  if (slot->provider->key_need == LOAM_KEY_UNUSED)
    g_task_return_int (task, LOAM_KEY_MISSING);
  else if (key)
    g_task_return_int (task, LOAM_KEY_FOR_THIS_RUN);
  else if (key_in_environment (slot))
    g_task_return_int (task, LOAM_KEY_IN_ENVIRONMENT);
  else if (loam_keyring_has (ITEM (slot), cancellable, &cause))
    g_task_return_int (task, LOAM_KEY_IN_KEYRING);
  else if (!cause)
    g_task_return_int (task, LOAM_KEY_MISSING);
  else
    g_task_return_error (task, keyring_failed (slot, cause));
}

static void
store_key (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Slot *slot = data;
  g_autofree char *label = g_strdup_printf (_ ("Loam: API key for %s"), slot->host);
  g_autoptr (GError) cause = NULL;
  gboolean done;

  if (!require_use_for_key (slot, &cause)) {
    g_task_return_error (task, g_steal_pointer (&cause));
    return;
  }
  /* Removing a key that is not there is no failure. */
  done = loam_keyring_store (ITEM (slot), label, slot->key, cancellable, &cause)
         || (!slot->key && !cause && !loam_keyring_has (ITEM (slot), cancellable, &cause));

  if (cause)
    g_task_return_error (task, keyring_failed (slot, cause));
  else if (!done)
    g_task_return_error (task, keyring_locked (slot));
  else
    g_task_return_boolean (task, TRUE);
}

static void
run (GTaskThreadFunc work, const LoamProfile *profile, const char *key, GCancellable *cancellable,
     GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GError *error = NULL;
  Slot *slot = slot_new (profile, key, &error);

  if (slot)
    loam_keyring_run (task, work, slot, (GDestroyNotify) slot_free);
  else
    g_task_return_error (task, error);
}

void
loam_key_find_async (const LoamProfile *profile, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  run (find_key, profile, NULL, cancellable, callback, data);
}

char *
loam_key_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
loam_key_status_async (const LoamProfile *profile, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  run (find_source, profile, NULL, cancellable, callback, data);
}

gboolean
loam_key_status_finish (GAsyncResult *result, LoamKeySource *source, GError **error)
{
  gssize found = g_task_propagate_int (G_TASK (result), error);

  *source = found >= 0 ? (LoamKeySource) found : LOAM_KEY_MISSING;
  return found >= 0;
}

void
loam_key_store_async (const LoamProfile *profile, const char *key, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  run (store_key, profile, key, cancellable, callback, data);
}

gboolean
loam_key_store_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
