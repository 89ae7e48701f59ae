/* The request log: what was asked in this world, and exactly what was sent and received for it.
 *
 * It is kept in the world file, under the id of each request's action, and is bounded. */
#pragma once

#include "loam-request.h"
#include "store/store.h"

typedef struct {
  guint64 action;
  char *text;
  const char *status;
  char *answer;
  gint64 note;
  GArray *cards; /* Of gint64; the first few. */
} LoamLoggedRequest;

/* This puts the action in history even if it changed nothing, so that its entry can be read. */
gboolean loam_request_log_add (LoamStore *store, LoamAction *action, const LoamRequest *request,
                               const LoamOutcome *outcome, const char *transcript, GError **error);

/* An array of LoamLoggedRequest, newest first, that owns their contents. */
GArray *loam_request_log_list (LoamStore *store, guint most);

char *loam_request_log_get_transcript (LoamStore *store, gint64 action, GError **error);
