#include "access/secrets.h"

#include "access/hosts.h"
#include "base/keyring.h"
#include "config.h"

#include <glib/gi18n.h>

static const SecretSchema schema = {
  .name = LOAM_APP_ID ".Secret",
  .attributes = {
    { "name", SECRET_SCHEMA_ATTRIBUTE_STRING },
    { "host", SECRET_SCHEMA_ATTRIBUTE_STRING },
  },
};

#define ITEM(secret) ((LoamKeyringItem){ &schema, (secret)->name, (secret)->host })

/* ---- Placeholders ---- */

void
loam_secret_free (LoamSecret *secret)
{
  g_free (secret->placeholder);
  g_free (secret->name);
  g_free (secret->host);
  secret_password_free (secret->value);
  g_free (secret);
}

/* NULL if what begins there is no placeholder after all. */
static LoamSecret *
read_placeholder (const char *start)
{
  const char *at = start + strlen (LOAM_PLACEHOLDER_START);
  g_autoptr (GString) text = g_string_new (NULL);

  for (; g_ascii_isxdigit (at[0]) && g_ascii_isxdigit (at[1]); at += 2)
    g_string_append_c (text,
                       (char) (g_ascii_xdigit_value (at[0]) * 16 + g_ascii_xdigit_value (at[1])));

  const char *line_feed = strchr (text->str, '\n');

  if (*at != '_' || !line_feed || text->len > 512
      || !g_utf8_validate_len (text->str, text->len, NULL))
    return NULL;

  LoamSecret secret = { g_strndup (start, (gsize) (at + 1 - start)),
                        g_strndup (text->str, (gsize) (line_feed - text->str)),
                        loam_host_normalize (line_feed + 1) };

  return g_memdup2 (&secret, sizeof secret);
}

static gboolean
same_placeholder (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const LoamSecret *) a)->placeholder, ((const LoamSecret *) b)->placeholder);
}

void
loam_secrets_find_in (const char *text, GPtrArray *secrets)
{
  for (; text && (text = strstr (text, LOAM_PLACEHOLDER_START)); text++) {
    LoamSecret *secret = read_placeholder (text);

    if (secret && g_ptr_array_find_with_equal_func (secrets, secret, same_placeholder, NULL))
      loam_secret_free (secret);
    else if (secret)
      g_ptr_array_add (secrets, secret);
  }
}

/* ---- The keyring ---- */

static void
return_keyring_error (GTask *task, const GError *cause)
{
  if (cause)
    g_task_return_new_error (
        task, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED,
        _ ("The system keyring, which keeps secrets, is locked or missing: %s"), cause->message);
  else
    g_task_return_new_error (task, LOAM_NETWORK_ERROR, LOAM_NETWORK_ERROR_DENIED,
                             _ ("The system keyring, which keeps secrets, is locked or missing."));
}

static void
look_up (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GError) cause = NULL;
  char *value = loam_keyring_lookup (ITEM ((LoamSecret *) data), cancellable, &cause);

  if (cause)
    return_keyring_error (task, cause);
  else
    g_task_return_pointer (task, value, (GDestroyNotify) secret_password_free);
}

static void
store (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const LoamSecret *secret = data;
  g_autofree char *label =
      g_strdup_printf (_ ("Loam: secret “%s” for %s"), secret->name, secret->host);
  g_autoptr (GError) cause = NULL;

  if (loam_keyring_store (ITEM (secret), label, secret->value, cancellable, &cause))
    g_task_return_boolean (task, TRUE);
  else
    return_keyring_error (task, cause);
}

static void
name_free (gpointer data)
{
  g_free (((LoamSecretName *) data)->name);
  g_free (((LoamSecretName *) data)->host);
  g_free (data);
}

static void
list (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GError) cause = NULL;
  g_autolist (GObject) items =
      secret_password_search_sync (&schema, SECRET_SEARCH_ALL, cancellable, &cause, NULL);

  if (cause) {
    return_keyring_error (task, cause);
    return;
  }

  GPtrArray *names = g_ptr_array_new_with_free_func (name_free);

  for (GList *link = items; link; link = link->next) {
    g_autoptr (GHashTable) attributes = secret_retrievable_get_attributes (link->data);
    const char *name = g_hash_table_lookup (attributes, "name");
    const char *host = g_hash_table_lookup (attributes, "host");

    if (name && host)
      g_ptr_array_add (names, g_memdup2 (&(LoamSecretName){ g_strdup (name), g_strdup (host) },
                                         sizeof (LoamSecretName)));
  }
  g_task_return_pointer (task, names, (GDestroyNotify) g_ptr_array_unref);
}

static void
run (GTaskThreadFunc work, const char *name, const char *host, const char *value,
     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  LoamSecret secret = { NULL, g_strdup (name), g_strdup (host), g_strdup (value) };

  loam_keyring_run (task, work, g_memdup2 (&secret, sizeof secret),
                    (GDestroyNotify) loam_secret_free);
}

void
loam_secret_lookup_async (const LoamSecret *secret, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  run (look_up, secret->name, secret->host, NULL, cancellable, callback, data);
}

char *
loam_secret_lookup_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
loam_secret_store_async (const char *name, const char *host, const char *value,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  run (store, name, host, value, cancellable, callback, data);
}

gboolean
loam_secret_store_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
loam_secrets_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  run (list, NULL, NULL, NULL, cancellable, callback, data);
}

GPtrArray *
loam_secrets_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* ---- Scrubbing ---- */

struct LoamScrubber {
  GHashTable *placeholders; /* By spelling. */
};

LoamScrubber *
loam_scrubber_new (void)
{
  LoamScrubber *scrubber = g_new (LoamScrubber, 1);

  scrubber->placeholders = g_hash_table_new_full (g_str_hash, g_str_equal,
                                                  (GDestroyNotify) secret_password_free, g_free);
  return scrubber;
}

void
loam_scrubber_free (LoamScrubber *scrubber)
{
  g_hash_table_unref (scrubber->placeholders);
  g_free (scrubber);
}

static char *
replaced (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_string_replace (result, old, new, 0);
  return g_string_free (result, FALSE);
}

void
loam_scrubber_add (LoamScrubber *scrubber, const char *value, const char *placeholder)
{
  char *in_url = g_uri_escape_string (value, NULL, FALSE);
  char *in_json = g_strescape (value, NULL);
  char *spellings[] = {
    g_strdup (value),
    in_url,
    replaced (in_url, "%20", "+"),
    in_json,
    replaced (in_json, "/", "\\/"),
    g_markup_escape_text (value, -1),
    g_base64_encode ((const guchar *) value, strlen (value)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_hash_table_replace (scrubber->placeholders, spellings[i], g_strdup (placeholder));
}

static void
replace_all (gpointer spelling, gpointer placeholder, gpointer data)
{
  GString *text = data;
  gsize length = strlen (spelling);
  const char *rest = text->str, *end = text->str + text->len;
  g_autoptr (GString) result = g_string_new (NULL);

  for (const char *at; length > 0 && (at = memmem (rest, (gsize) (end - rest), spelling, length));
       rest = at + length)
    g_string_append (g_string_append_len (result, rest, at - rest), placeholder);
  if (rest == text->str)
    return;
  g_string_append_len (result, rest, end - rest);
  g_string_append_len (g_string_truncate (text, 0), result->str, (gssize) result->len);
}

void
loam_scrubber_apply (LoamScrubber *scrubber, GString *text)
{
  g_hash_table_foreach (scrubber->placeholders, replace_all, text);
}

char *
loam_scrubber_dup (LoamScrubber *scrubber, const char *text)
{
  GString *copy = g_string_new (text);

  loam_scrubber_apply (scrubber, copy);
  return g_string_free (copy, FALSE);
}
