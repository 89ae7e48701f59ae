/* Secrets: their placeholders, and their values in the keyring.
 *
 * A placeholder is "LoamSecret_", then the name, a line feed and the host in hexadecimal, then "_".
 * AgentSecret makes them. They need no escaping in a URL or a header, and are the same in every
 * run, so a world can keep them. */
#pragma once

#include "loam-access.h"

#define LOAM_PLACEHOLDER_START "LoamSecret_"

typedef struct {
  char *placeholder;
  char *name;
  char *host;  /* NULL if it names no valid one. */
  char *value; /* NULL until it has been found. */
} LoamSecret;

void loam_secret_free (LoamSecret *secret);

/* Adds to the array a LoamSecret for each placeholder in the text that it does not have yet. */
void loam_secrets_find_in (const char *text, GPtrArray *secrets);

/* Answers NULL, without an error, if the keyring has no such secret. */
void loam_secret_lookup_async (const LoamSecret *secret, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
char *loam_secret_lookup_finish (GAsyncResult *result, GError **error);

/* Removes secrets from replies: every value that was sent in this run, in each of its usual
 * encodings. */
typedef struct LoamScrubber LoamScrubber;

LoamScrubber *loam_scrubber_new (void);
void loam_scrubber_free (LoamScrubber *scrubber);
void loam_scrubber_add (LoamScrubber *scrubber, const char *value, const char *placeholder);
void loam_scrubber_apply (LoamScrubber *scrubber, GString *text); /* It may hold NULs. */
char *loam_scrubber_dup (LoamScrubber *scrubber, const char *text);
