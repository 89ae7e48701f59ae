/* Cards as they once were, and the Trash. */
#pragma once

#include "loam-session.h"

typedef struct {
  gint64 card;
  gint64 time; /* Of its deletion, in microseconds since 1970. */
  LoamCardKind kind;
  char *title;
  char *description; /* May be the title again. */
  gboolean is_named; /* FALSE if time ran out before the card could be asked for those two. */
} LoamTrashItem;

/* Where these take an entry of History, they mean the card just before it. With an entry of 0 they
 * mean the card that is in the Trash. */

/* Renders the card as it was, which changes nothing. Its view takes no events. Answers a LoamCard.
 */
void loam_session_look_back (LoamSession *session, gint64 card, gint64 entry,
                             GAsyncReadyCallback callback, gpointer data);

/* Restores a copy, or puts the card back from the Trash, and reveals it. */
void loam_session_bring_back (LoamSession *session, gint64 card, gint64 entry,
                              GAsyncReadyCallback callback, gpointer data);

/* Answers a GPtrArray of LoamTrashItem, the last deleted first. The list can only have changed when
 * History has. Pass the previous list, or NULL, to reuse its titles. */
void loam_session_list_trash (LoamSession *session, GPtrArray *last, GAsyncReadyCallback callback,
                              gpointer data);
void loam_session_empty_trash (LoamSession *session); /* Its toast offers Undo. */
