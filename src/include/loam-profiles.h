/* Which model to ask: providers, the user's saved profiles, and their keys.
 *
 * None of this belongs to a world. Profiles are kept in profiles.ini in Loam's XDG configuration
 * folder, and keys in the system keyring. Every function may be called from any thread; an
 * asynchronous one answers in the caller's thread-default main context. Errors are in
 * LOAM_REQUEST_ERROR, or G_IO_ERROR_CANCELLED. */
#pragma once

#include "loam-request.h"

#include <gio/gio.h>

typedef enum {
  LOAM_KEY_UNUSED,
  LOAM_KEY_OPTIONAL,
  LOAM_KEY_REQUIRED,
} LoamKeyNeed;

typedef struct {
  const char *id; /* "anthropic", "openai", "compatible" or "ollama". */
  const char *title;
  const char *default_model;    /* NULL if the user must choose. */
  const char *default_base_url; /* Likewise. */
  const char *url_variable;     /* In the environment; may be NULL, like the two below. */
  const char *key_variable;
  const char *key_page; /* Where a user gets a key. */
  LoamKeyNeed key_need;
} LoamProviderInfo;

/* The table ends in { NULL }, and begins with the default. */
const LoamProviderInfo *loam_provider_list (void);
const LoamProviderInfo *loam_provider_find (const char *id); /* Or NULL. */

/* Turns a pasted address into a base URL: adds the scheme, drops an endpoint's path, and adds or
 * drops "/v1" as the provider needs. */
char *loam_provider_tidy_address (const char *provider, const char *address, GError **error);

/* A plain record that owns its strings. */
typedef struct {
  char *name;
  char *provider;
  char *model;    /* NULL for the provider's default. */
  char *base_url; /* NULL for the environment's, else the provider's default. */

  /* In tokens. Input that the provider read from its cache does not count; 0 is no limit. */
  gint64 request_limit;
  gint64 daily_limit;
  /* The context that Ollama is asked to load the model with. */
  gint64 context_size;
} LoamProfile;

LoamProfile *loam_profile_new (const char *name, const char *provider); /* With default limits. */
LoamProfile *loam_profile_copy (const LoamProfile *profile);
void loam_profile_free (LoamProfile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamProfile, loam_profile_free)

/* The saved profiles, or one called "Default" while there are none. The array owns them, and
 * "current", which may be NULL, gets the index of the one in use. Fails for a damaged file. */
GPtrArray *loam_profiles_load (guint *current, GError **error);
/* Adds a profile if "replaces" is NULL; else it takes the place of the one with that name. */
gboolean loam_profiles_save (const LoamProfile *profile, const char *replaces, GError **error);
gboolean loam_profiles_remove (const char *name, GError **error);
gboolean loam_profiles_set_current (const char *name, GError **error);

gint64 loam_profile_tokens_today (const LoamProfile *profile); /* What the daily limit counts. */

/* ---- Keys ----
 *
 * A key is stored for a profile's provider and origin (scheme, host and port), and is sent nowhere
 * else. Profiles that have those in common share it. No function here reveals one. */

typedef enum {
  LOAM_KEY_MISSING,
  LOAM_KEY_FOR_THIS_RUN,
  LOAM_KEY_IN_ENVIRONMENT,
  LOAM_KEY_IN_KEYRING,
} LoamKeySource;

/* Where the key would come from. It does not unlock the keyring. */
void loam_key_status_async (const LoamProfile *profile, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
gboolean loam_key_status_finish (GAsyncResult *result, LoamKeySource *source, GError **error);

/* Stores a key, or with NULL removes it. LOAM_REQUEST_ERROR_KEYRING if it is locked or missing. */
void loam_key_store_async (const LoamProfile *profile, const char *key, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean loam_key_store_finish (GAsyncResult *result, GError **error);

/* Keeps a key in memory until Loam quits, or with NULL forgets it. */
gboolean loam_key_use_for_this_run (const LoamProfile *profile, const char *key, GError **error);

/* ---- Asking the server ---- The profile is copied, and need not have been saved. */

void loam_profile_list_models_async (const LoamProfile *profile, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
GStrv loam_profile_list_models_finish (GAsyncResult *result, GError **error);

/* Has the model make a real tool call, and checks that its context is large enough for Loam.
 * Answers a sentence for the user. */
void loam_profile_test_async (const LoamProfile *profile, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
char *loam_profile_test_finish (GAsyncResult *result, GError **error);
