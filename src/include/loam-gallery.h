/* The gallery: example cards that come with Loam, and need no model. */
#pragma once

#include "loam-session.h"

typedef struct {
  const char *name; /* Of its class. */
  const char *description;
  LoamCard *preview; /* As it would be placed. Its view takes no events. */
} LoamExample;

/* Answers a GPtrArray of LoamExample. The world does not change. */
void loam_session_list_examples (LoamSession *session, GAsyncReadyCallback callback, gpointer data);

/* Places the example where the user is looking, as one action whose toast offers Undo. The world's
 * own classes stay as they are. Answers a GArray with the new card's id. */
void loam_session_place_example (LoamSession *session, const char *name,
                                 GAsyncReadyCallback callback, gpointer data);
