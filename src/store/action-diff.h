/* The world just before an action and just after it, read from the file and its history without
 * the heap. Use one inside a transaction. */
#pragma once

#include "store/place.h"
#include "store/shape.h"

typedef enum {
  LOAM_BEFORE,
  LOAM_AFTER,
} LoamSide;

typedef struct {
  LoamPlace *place;
  GBytes *values[2];   /* By side; NULL if absent. */
  gboolean is_settled; /* The "after" value was found in a later action's history. */
  gboolean was_typed;  /* See loam_action_diff_was_typed(). */
} LoamDifference;

typedef struct {
  LoamFile *file;
  GPtrArray *differences; /* One for each slot, contents, record and variable that it wrote. */
  GHashTable *by_place;   /* By loam_place_key(). */
  GHashTable *by_object;  /* For an id, a GPtrArray. */
  gint64 action;
  gboolean knows_authors;
} LoamActionDiff;

LoamActionDiff *loam_action_diff_new (LoamFile *file, gint64 action);
void loam_action_diff_free (LoamActionDiff *diff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamActionDiff, loam_action_diff_free)

const LoamDifference *loam_action_diff_find (LoamActionDiff *diff, const LoamPlace *place);

/* Whether the value from before is one that the user put in with a card's control, and not by a
 * button or in code. The first call reads all of the earlier history. */
gboolean loam_action_diff_was_typed (LoamActionDiff *diff, const LoamDifference *difference);

/* One object on one side. */
typedef struct {
  const LoamShape *shape;
  GString *slots;    /* Items, in no particular order. */
  GString *elements; /* Items; for a string or bytes, those. Empty for a block. */
} LoamState;

/* Answers FALSE, with an empty state, once the transaction has failed. */
gboolean loam_action_diff_read (LoamActionDiff *diff, gint64 id, LoamSide side, LoamState *state);
void loam_state_clear (LoamState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamState, loam_state_clear)

static inline gboolean
loam_state_is_text (const LoamState *state)
{
  return state->shape->kind == ST_KIND_STRING || state->shape->kind == ST_KIND_BYTES;
}
