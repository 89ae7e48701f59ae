/* Finds the key for a profile: the one given for this run, else the environment's, else the
 * keyring's. Only the client asks, and it puts the key nowhere but in a request's header. */
#pragma once

#include "loam-profiles.h"

/* A key that the user gave, as it would be stored and sent. Fails if it cannot be a key, or if the
 * profile has no use for one. */
char *loam_key_tidy (const LoamProfile *profile, const char *key, GError **error);

/* May ask the user to unlock the keyring. Answers "" where the provider can do without. */
void loam_key_find_async (const LoamProfile *profile, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
char *loam_key_find_finish (GAsyncResult *result, GError **error);
