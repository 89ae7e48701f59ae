/* The user's permissions for worlds: access to hosts ("grants"), and secrets.
 *
 * Neither is in any world. Grants are kept in grants.ini in Loam's XDG configuration folder, by a
 * world's id and path, so a world from someone else arrives with none. Secrets are in the system
 * keyring. Every function may be called from any thread, and a change counts from the next
 * request. */
#pragma once

#include <gio/gio.h>

/* A permission question that a network request is waiting on. Immutable. */
typedef struct {
  gint64 id;
  gint64 card;             /* The card whose code asks, or 0 for evaluated code. */
  char *host;              /* With its port, unless that is 443. */
  gboolean writes;         /* It wants to send data, and not only to read. */
  char *secret;            /* The name of the secret that it needs; NULL if it needs a grant. */
  gboolean carries_secret; /* With the grant, it would use a secret that is kept for that host. */
} LoamQuestion;

LoamQuestion *loam_question_ref (LoamQuestion *question);
void loam_question_unref (LoamQuestion *question);

typedef enum {
  LOAM_ANSWER_NO,
  LOAM_ANSWER_ONCE, /* Until the work that asked has ended. */
  LOAM_ANSWER_ALWAYS,
} LoamAnswer;

typedef struct {
  char *world; /* Identifies it; not for showing. */
  char *world_path;
  char *host; /* As in a question. */
  gboolean writes;
} LoamGrant;

/* An array that owns its LoamGrants, by world and then by host. */
GPtrArray *loam_grants_list (GError **error);
gboolean loam_grants_revoke (const LoamGrant *grant, GError **error);

/* Whether every world may read from every public host without asking. */
gboolean loam_grants_get_read_public (void);
gboolean loam_grants_set_read_public (gboolean allow, GError **error);

typedef struct {
  char *name;
  char *host;
} LoamSecretName;

/* Answers an array that owns its LoamSecretNames. It neither unlocks the keyring nor reads a value.
 */
void loam_secrets_list_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
GPtrArray *loam_secrets_list_finish (GAsyncResult *result, GError **error);

/* Stores a value, or with NULL removes it. */
void loam_secret_store_async (const char *name, const char *host, const char *value,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
gboolean loam_secret_store_finish (GAsyncResult *result, GError **error);
