/* What Smalltalk source says about other cards. Comments, and words inside strings, do not count.
 */
#pragma once

#include "loam-util.h"

/* Each table is a set of strings. Keys of facts are as loam_fold_key() makes them. */
typedef struct {
  GHashTable *read_keys;    /* AgentKnowledge at: #city */
  GHashTable *written_keys; /* AgentFact key: #city body: … */
  GHashTable *names;        /* Of classes, globals and class variables. */
  GHashTable *listed;       /* The classes whose cards it asks for: cardsOf: TodoList */
  GHashTable *ids;          /* cardAt: 12 */

  /* It reads a fact whose key it works out, so any of its literals may be one. */
  gboolean computes_keys;
  GHashTable *literals;
} LoamMentions;

LoamMentions *loam_mentions_new (void);
void loam_mentions_free (LoamMentions *mentions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamMentions, loam_mentions_free)

void loam_mentions_scan (LoamMentions *mentions, const char *source);

char *loam_fold_key (const char *key); /* Keys match in any case. */
