/* Sounds, as they pass from the world to the window, and which cards are muted.
 *
 * A sound is a score: the bytes of a GVariant that lists its parts in order. Equal sounds have
 * equal scores. Smalltalk can put any bytes in a node, so whoever plays a score checks it. */
#pragma once

#include "loam-session.h"

/* For each part: its frequency in hertz, or 0 for silence; its length in seconds; whether it dies
 * away like a bell; and for a recording, which has none of those, the name and the bytes of its
 * file. */
#define LOAM_SCORE_TYPE G_VARIANT_TYPE ("a(ddbsmay)")

#define LOAM_SOUND_MAX_PARTS 10000 /* As in AgentSound. */
/* A recording is played from memory, where ten minutes take 115 MB. */
#define LOAM_SOUND_MAX_MINUTES 10
/* A loop's files are copied in each render. */
#define LOAM_SOUND_MAX_MEGABYTES 32

/* Whether the node, which is a child of a tree's root, asks for its score to be repeated. */
static inline gboolean
loam_view_is_live_loop (const LoamView *node)
{
  return node->kind == LOAM_VIEW_LOOP && node->bytes && !(node->flags & LOAM_VIEW_DISABLED);
}

/* Muting is a setting of the world, and makes no history. */
void loam_session_set_muted (LoamSession *session, gint64 card, gboolean muted);
/* Answers a GArray of the ids (gint64) of the cards that are muted. */
void loam_session_list_muted (LoamSession *session, GAsyncReadyCallback callback, gpointer data);
