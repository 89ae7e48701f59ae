/* A scene: the rectangles and groups of all cards at one moment, for working out who must make room
 * for whom. It changes nothing on the canvas. Private to src/world. */
#pragma once

#include "base/push.h"
#include "base/space.h"
#include "world/canvas.h"

typedef struct SceneCard {
  gint64 id;
  LoamPushBox box; /* To begin with, both rectangles are the card's frame. */
  LoamSized sized;
  LoamGrouping grouping;
  gboolean is_group;
  gboolean may_share_backdrops; /* It must keep clear of cards, but not of the frames of groups. */
  struct SceneCard *group;      /* Or NULL. */
  GPtrArray *members;           /* Of SceneCard, if it is a group. */
} SceneCard;

typedef struct {
  SceneCard *cards; /* By ascending id. */
  guint n_cards;
} Scene;

Scene *scene_new (Canvas *canvas);
Scene *scene_new_committed (Canvas *canvas); /* As it was before the turn under way. */
void scene_free (Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scene, scene_free)

SceneCard *scene_find (const Scene *scene, gint64 id); /* Or NULL. */
gboolean scene_card_is_folded (const SceneCard *card);
/* Whether one would hide some of the other, if their rectangles overlapped. */
gboolean scene_cards_can_meet (const SceneCard *a, const SceneCard *b);
/* The frame of a group around where its cards are, or where they were. Its width may be 0. */
LoamRect scene_group_frame (const SceneCard *group, gboolean as_it_was);

/* The cards and groups by their index, where they are now. */
LoamSpace *scene_index (const Scene *scene);

/* Two sets of the ids of cards and groups. */
typedef struct {
  GHashTable *on_cards;     /* Those that overlap a card, or the header of a collapsed group. */
  GHashTable *on_backdrops; /* Those where one of the two is the frame of an open group. */
} Overlaps;

/* Adds those that overlap something in this scene, and are no longer the same in the later one. */
void scene_add_overlapping (const Scene *scene, const Scene *later, Overlaps *overlaps);

/* Moves the cards so that none overlaps another that it did not before. A group moves as a whole,
 * where it can. A fixed card that would grow over another fixed card is cut short instead, in a
 * dimension that follows its content. */
void scene_make_room (Scene *scene);
