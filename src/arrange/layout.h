/* Where Tidy puts things. A pure function of rectangles, which promises:
 *
 * - Pinned pieces do not move.
 * - Nothing overlaps afterwards, neither pieces nor the frames of groups, unless both are held in
 *   place by a pin.
 * - What is in nobody's way does not move, so laying out the result again changes nothing. */
#pragma once

#include "loam-arrange.h"

#define LOAM_NO_GROUP G_MAXUINT

typedef enum {
  LOAM_PIECE_SETTLED,
  /* New on the canvas or in its group: it moves to the others, or out of their way. */
  LOAM_PIECE_NEW,
} LoamPieceState;

typedef struct {
  LoamRect rect;
  guint group; /* An index, or LOAM_NO_GROUP. */
  LoamPieceState state;
  gboolean pinned;
  gboolean by_hand; /* The user arranged its group, which may be as loose as they like. */
} LoamPiece;

typedef enum {
  LOAM_LAYOUT_EVERYTHING,
  LOAM_LAYOUT_CHANGES, /* Only around pieces that are not settled. Other overlaps stay. */
} LoamLayoutScope;

void loam_layout (LoamPiece *pieces, guint n_pieces, guint n_groups, LoamLayoutScope scope);
