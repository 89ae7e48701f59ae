/* All the cards go back at first, since most return to where another has just been. Then those
 * that are in someone's way go forward again, until none is. */
#include "world/returns.h"

#include "loam-arrange.h"

/* NULL unless the card is still where it was pushed to. */
static SceneCard *
find_pushed (const Scene *scene, const Push *push)
{
  SceneCard *card = scene_find (scene, push->card);

  return card && card->box.rect.x == push->to.x && card->box.rect.y == push->to.y ? card : NULL;
}

static void
place (SceneCard *card, LoamPoint point)
{
  card->box.rect.x = point.x;
  card->box.rect.y = point.y;
}

/* To a card outside its group, a card also takes up its part of the group's frame. */
static LoamRect
room_taken (const SceneCard *card, const SceneCard *other)
{
  const LoamRect *rect = &card->box.rect;

  if (!card->group || card->group == other->group)
    return *rect;
  return (LoamRect){ rect->x - LOAM_GROUP_PADDING, rect->y - LOAM_GROUP_HEADER,
                     rect->width + 2 * LOAM_GROUP_PADDING,
                     rect->height + LOAM_GROUP_HEADER + LOAM_GROUP_PADDING };
}

/* An open group is seen through its cards, and a collapsed one is its header. */
static gboolean
is_in_way (const SceneCard *card, const SceneCard *other)
{
  if (scene_card_is_folded (card) && other->group != card->group)
    card = card->group;

  LoamRect mine = room_taken (card, other), theirs = room_taken (other, card);

  return scene_cards_can_meet (card, other) && (!other->is_group || other->grouping.collapsed)
         && loam_rect_intersects (&mine, &theirs);
}

/* Adds those in the card's way to the array, unless that is NULL. */
static gboolean
find_obstacles (const Scene *scene, LoamSpace *space, const SceneCard *card, GArray *ids)
{
  LoamRect reach = loam_rect_grow (&card->box.rect, LOAM_GROUP_HEADER + LOAM_GROUP_PADDING);
  gboolean found = FALSE;

  if (scene_card_is_folded (card))
    reach = loam_rect_union (&reach, &card->group->box.rect);

  g_autoptr (GArray) near = loam_space_list_near (space, &reach);

  for (guint i = 0; i < near->len; i++) {
    const SceneCard *other = &scene->cards[g_array_index (near, gint64, i)];

    if (!is_in_way (card, other))
      continue;
    found = TRUE;
    if (ids)
      g_array_append_val (ids, other->id);
  }
  return found;
}

void
returns_list_obstacles (const Scene *scene, const GArray *pushes, GArray *ids)
{
  g_autoptr (LoamSpace) space = pushes->len > 0 ? scene_index (scene) : NULL;

  for (guint i = 0; i < pushes->len; i++) {
    const Push *push = &g_array_index (pushes, Push, i);
    SceneCard *card = find_pushed (scene, push);

    if (!card)
      continue;
    place (card, push->from);
    /* A card that gave way to a pinned one is kept away by its own size. */
    if (find_obstacles (scene, space, card, ids))
      g_array_append_val (ids, card->id);
    place (card, push->to);
  }
}

/* The space keeps each place where a card has been, and the caller looks at where it is. */
static void
move (Scene *scene, LoamSpace *space, SceneCard *card, LoamPoint point)
{
  place (card, point);
  loam_space_note (space, card - scene->cards, &card->box.rect);
  if (scene_card_is_folded (card)) {
    card->group->box.rect = scene_group_frame (card->group, FALSE);
    loam_space_note (space, card->group - scene->cards, &card->group->box.rect);
  }
}

/* A group that was pushed as a whole goes back as a whole, or not at all. */
static gboolean
go_together (const Scene *scene, const Push *a, const Push *b)
{
  const SceneCard *group = scene_find (scene, a->card)->group;

  return a->card == b->card
         || (group && group == scene_find (scene, b->card)->group
             && a->to.x - a->from.x == b->to.x - b->from.x
             && a->to.y - a->from.y == b->to.y - b->from.y);
}

static void
send_forward (Scene *scene, LoamSpace *space, Push blocked, GArray *returned, GArray *waiting)
{
  for (guint i = returned->len; i-- > 0;) {
    const Push *push = &g_array_index (returned, Push, i);

    if (go_together (scene, &blocked, push)) {
      move (scene, space, scene_find (scene, push->card), push->to);
      g_array_append_vals (waiting, push, 1);
      g_array_remove_index (returned, i);
    }
  }
}

void
returns_make (Scene *scene, GArray *pushes)
{
  if (pushes->len == 0)
    return;

  g_autoptr (LoamSpace) space = scene_index (scene);
  g_autoptr (GArray) returned = g_array_new (FALSE, FALSE, sizeof (Push));
  guint n_waiting;

  for (guint i = 0; i < pushes->len; i++) {
    const Push *push = &g_array_index (pushes, Push, i);
    SceneCard *card = find_pushed (scene, push);

    if (card && !card->grouping.pinned) {
      move (scene, space, card, push->from);
      g_array_append_vals (returned, push, 1);
    }
  }
  g_array_set_size (pushes, 0);
  do {
    n_waiting = pushes->len;
    for (guint i = 0; i < returned->len; i++) {
      Push push = g_array_index (returned, Push, i);

      if (find_obstacles (scene, space, scene_find (scene, push.card), NULL))
        send_forward (scene, space, push, returned, pushes);
    }
  } while (pushes->len > n_waiting);
}
