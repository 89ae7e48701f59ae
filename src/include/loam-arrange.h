/* Groups, Tidy and wires, as the window sees them. The rules of loam-session.h hold here too. */
#pragma once

#include "loam-session.h"

/* ---- Groups ---- */

#define LOAM_GROUP_PADDING 16
#define LOAM_GROUP_HEADER 44
#define LOAM_GROUP_MIN_WIDTH 260 /* Room for its header; all that a collapsed group takes. */

/* A group has no frame of its own, but lies around the bounds of its cards. */
static inline LoamRect
loam_group_frame (const LoamRect *cards, gboolean collapsed)
{
  return (LoamRect){
    cards->x - LOAM_GROUP_PADDING,
    cards->y - LOAM_GROUP_HEADER,
    MAX (collapsed ? 0 : cards->width + 2 * LOAM_GROUP_PADDING, LOAM_GROUP_MIN_WIDTH),
    LOAM_GROUP_HEADER + (collapsed ? 0 : cards->height + LOAM_GROUP_PADDING),
  };
}

/* Each is an action. Moving, duplicating or exporting a group takes its cards along; to delete them
 * with it, name them too. */
void loam_session_tidy (LoamSession *session);
/* Answers the group's id, in a GArray of gint64. */
void loam_session_group (LoamSession *session, const gint64 *cards, guint n_cards,
                         GAsyncReadyCallback callback, gpointer data);
/* Dissolves the groups among the cards, and takes the others out of theirs. */
void loam_session_ungroup (LoamSession *session, const gint64 *cards, guint n_cards);
void loam_session_collapse_group (LoamSession *session, gint64 group, gboolean collapsed);
void loam_session_pin (LoamSession *session, const gint64 *cards, guint n_cards, gboolean pinned);
/* Part of the move that was sent just before: the cards were dropped in that group or, with 0,
 * outside any. */
void loam_session_drop_in_group (LoamSession *session, const gint64 *cards, guint n_cards,
                                 gint64 group);

/* Whether each new card is tidied, as part of the action that makes it. */
void loam_session_set_keep_tidy (LoamSession *session, gboolean keep_tidy);

/* ---- Wires ---- */

typedef enum {
  LOAM_WIRE_READS,      /* A fact. */
  LOAM_WIRE_HOLDS,      /* A card that it refers to, or that its code looks up. */
  LOAM_WIRE_CALLS,      /* A tool. */
  LOAM_WIRE_WATCHES,    /* The card whose changes trigger a routine. */
  LOAM_WIRE_REPLIES_TO, /* The note before it in a thread. */
  LOAM_WIRE_DRIVES,     /* A card that a routine works on. */
  LOAM_WIRE_UPDATES,    /* A fact that it writes. */
} LoamWireKind;

/* Reads as a sentence: the subject reads, holds or calls the object. */
typedef struct {
  gint64 subject;
  LoamWireKind kind;
  gint64 object;
} LoamWire;

/* Whether data flows from the subject to the object. In the other kinds it flows the other way. */
static inline gboolean
loam_wire_leaves_subject (const LoamWire *wire)
{
  return wire->kind >= LOAM_WIRE_DRIVES;
}

/* Called with the LoamWires to and from the selected cards, whenever they change. Pass NULL to
 * stop. */
typedef void (*LoamWiresFunc) (GArray *wires, gpointer data);
void loam_session_watch_wires (LoamSession *session, LoamWiresFunc func, gpointer data);
