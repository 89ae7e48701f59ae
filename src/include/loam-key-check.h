/* Asking a provider whether it takes a key, before that is stored. It costs no tokens. */
#pragma once

#include "loam-profiles.h"

typedef enum {
  LOAM_KEY_ACCEPTED,
  LOAM_KEY_REFUSED,   /* It is malformed, the provider rejected it, or the check was cancelled. */
  LOAM_KEY_UNCHECKED, /* The provider cannot be reached, or did not say. */
} LoamKeyVerdict;

/* The key goes only to the profile's address, and any other key for that address is left alone. */
void loam_key_check_async (const LoamProfile *profile, const char *key, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
/* Sets the error unless the key was accepted. */
LoamKeyVerdict loam_key_check_finish (GAsyncResult *result, GError **error);
