#include "world/scene.h"

#include "loam-arrange.h"
#include "loam-ids.h"

#include <math.h>
#include <stdlib.h>

/* ---- Taking one ---- */

static int
compare_ids (const void *a, const void *b)
{
  gint64 first = ((const SceneCard *) a)->id, second = ((const SceneCard *) b)->id;

  return (first > second) - (first < second);
}

SceneCard *
scene_find (const Scene *scene, gint64 id)
{
  return bsearch (&(SceneCard){ id }, scene->cards, scene->n_cards, sizeof (SceneCard),
                  compare_ids);
}

static void
add_card (Scene *scene, const Card *card)
{
  if (card && card->on_canvas)
    scene->cards[scene->n_cards++] = (SceneCard){
      .id = card->id,
      .box = { card_frame (card), card_frame (card) },
      .sized = card_sized (card),
      .grouping = card->grouping,
      .is_group = card->is_group,
      .members = card->is_group ? g_ptr_array_new () : NULL,
    };
}

static void
link_groups (Scene *scene)
{
  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    SceneCard *group = card->grouping.group != 0 ? scene_find (scene, card->grouping.group) : NULL;

    if (group && group->is_group) {
      card->group = group;
      g_ptr_array_add (group->members, card);
    }
  }
  /* Code or an undo can leave a group empty. It then has a place of its own, as a card has. */
  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++)
    card->is_group = card->is_group && card->members->len > 0;
}

static Scene *
take (Canvas *canvas, GArray *reverted)
{
  g_autoptr (GArray) ids = canvas_list (canvas, NULL);
  guint n_reverted = reverted ? reverted->len : 0;
  Scene *scene = g_new0 (Scene, 1);

  scene->cards = g_new (SceneCard, ids->len + n_reverted + 1);
  for (guint i = 0; i < ids->len; i++) {
    const Card *card = canvas_lookup (canvas, g_array_index (ids, gint64, i));

    if (!reverted || card->journal_end == 0)
      add_card (scene, card);
  }
  for (guint i = 0; i < n_reverted; i++)
    add_card (scene, g_array_index (reverted, CardChange, i).before);
  if (n_reverted > 0)
    qsort (scene->cards, scene->n_cards, sizeof (SceneCard), compare_ids);
  link_groups (scene);
  return scene;
}

Scene *
scene_new (Canvas *canvas)
{
  return take (canvas, NULL);
}

Scene *
scene_new_committed (Canvas *canvas)
{
  g_autoptr (GArray) changes = canvas_get_changes (canvas);

  return take (canvas, changes);
}

void
scene_free (Scene *scene)
{
  for (guint i = 0; i < scene->n_cards; i++)
    g_clear_pointer (&scene->cards[i].members, g_ptr_array_unref);
  g_free (scene->cards);
  g_free (scene);
}

/* ---- Looking at it ---- */

gboolean
scene_card_is_folded (const SceneCard *card)
{
  return card->group && card->group->grouping.collapsed;
}

gboolean
scene_cards_can_meet (const SceneCard *a, const SceneCard *b)
{
  if (a == b || a->group == b || b->group == a)
    return FALSE;
  return a->group == b->group || (!scene_card_is_folded (a) && !scene_card_is_folded (b));
}

LoamRect
scene_group_frame (const SceneCard *group, gboolean as_it_was)
{
  LoamRect bounds = { 0 };

  for (guint i = 0; i < group->members->len; i++) {
    const LoamPushBox *box = &((SceneCard *) group->members->pdata[i])->box;

    if (!as_it_was || box->was.width > 0)
      loam_rect_include (&bounds, as_it_was ? &box->was : &box->rect);
  }
  return bounds.width > 0 ? loam_group_frame (&bounds, group->grouping.collapsed) : bounds;
}

LoamSpace *
scene_index (const Scene *scene)
{
  LoamSpace *space = loam_space_new ();

  for (guint i = 0; i < scene->n_cards; i++)
    loam_space_note (space, i, &scene->cards[i].box.rect);
  return space;
}

static gboolean
is_the_same_in (const SceneCard *card, const Scene *later)
{
  const SceneCard *then = scene_find (later, card->id);

  return then && loam_rect_equal (&card->box.rect, &then->box.rect)
         && card->grouping.group == then->grouping.group
         && scene_card_is_folded (card) == scene_card_is_folded (then);
}

static gboolean
is_backdrop (const SceneCard *card)
{
  return card->is_group && !card->grouping.collapsed;
}

static void
add_overlapping (const Scene *scene, LoamSpace *space, const SceneCard *card, Overlaps *overlaps)
{
  g_autoptr (GArray) near = loam_space_list_near (space, &card->box.rect);

  for (guint i = 0; i < near->len; i++) {
    const SceneCard *other = &scene->cards[g_array_index (near, gint64, i)];

    if (scene_cards_can_meet (card, other)
        && loam_rect_intersects (&card->box.rect, &other->box.rect))
      loam_id_set_add (is_backdrop (card) || is_backdrop (other) ? overlaps->on_backdrops
                                                                 : overlaps->on_cards,
                       card->id);
  }
}

void
scene_add_overlapping (const Scene *scene, const Scene *later, Overlaps *overlaps)
{
  g_autoptr (LoamSpace) space = NULL;

  for (const SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    if (is_the_same_in (card, later))
      continue;
    if (!space)
      space = scene_index (scene);
    add_overlapping (scene, space, card, overlaps);
  }
}

/* ---- Making room ---- */

static void
push_apart (GPtrArray *boxes)
{
  loam_push_apart ((LoamPushBox *const *) boxes->pdata, boxes->len);
}

/* A card is never cut to less than it had. Of the two dimensions, it loses the smaller share. */
static void
cut_short (SceneCard *card, const LoamPushBox *obstacle)
{
  const LoamRect *was = &card->box.was, *other = &obstacle->rect;
  LoamRect *rect = &card->box.rect;
  gboolean may_narrow = !(card->sized & LOAM_SIZED_WIDTH) && other->x >= was->x + was->width;
  gboolean may_lower = !(card->sized & LOAM_SIZED_HEIGHT) && other->y >= was->y + was->height;
  double width = fmax (was->width, floor (other->x - rect->x - LOAM_SPACE_GAP));
  double height = fmax (was->height, floor (other->y - rect->y - LOAM_SPACE_GAP));

  if (may_lower && (!may_narrow || height / rect->height >= width / rect->width))
    rect->height = fmin (rect->height, height);
  else if (may_narrow)
    rect->width = fmin (rect->width, width);
}

static void
cut_fixed_cards_short (Scene *scene)
{
  g_autoptr (LoamSpace) space = NULL;

  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    if (!card->box.fixed || !card->box.insists || card->is_group)
      continue;
    if (!space)
      space = scene_index (scene);

    g_autoptr (GArray) near = loam_space_list_near (space, &card->box.rect);

    for (guint i = 0; i < near->len; i++) {
      const SceneCard *other = &scene->cards[g_array_index (near, gint64, i)];

      if (other->box.fixed && !is_backdrop (other) && scene_cards_can_meet (card, other)
          && loam_push_collide (&card->box, &other->box))
        cut_short (card, &other->box);
    }
  }
}

static void
order_members (SceneCard *group)
{
  g_autoptr (GPtrArray) boxes = g_ptr_array_new ();

  for (guint i = 0; i < group->members->len; i++)
    g_ptr_array_add (boxes, &((SceneCard *) group->members->pdata[i])->box);
  push_apart (boxes);
  group->box.rect = scene_group_frame (group, FALSE);
}

/* Brings a group's cards to where its frame has been pushed. */
static void
carry_members (SceneCard *group)
{
  LoamRect from = scene_group_frame (group, FALSE);

  for (guint i = 0; i < group->members->len; i++) {
    LoamRect *rect = &((SceneCard *) group->members->pdata[i])->box.rect;

    rect->x += group->box.rect.x - from.x;
    rect->y += group->box.rect.y - from.y;
  }
}

/* A collapsed group always moves as one box, and an open one only if "whole". */
static void
order_canvas (Scene *scene, gboolean whole)
{
  g_autoptr (GPtrArray) boxes = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (SceneCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
    const SceneCard *group = card->is_group ? card : card->group;
    gboolean is_one_box = group && (whole || group->grouping.collapsed);

    if (is_one_box == card->is_group && !(whole && card->may_share_backdrops))
      g_ptr_array_add (boxes, &card->box);
    if (is_one_box && card->is_group)
      g_ptr_array_add (groups, card);
  }
  push_apart (boxes);
  for (guint i = 0; i < groups->len; i++)
    carry_members (groups->pdata[i]);
}

/* Frames of groups that overlapped already, or that are both fixed, do not keep their cards apart.
 * The last pass does, card by card. */
void
scene_make_room (Scene *scene)
{
  cut_fixed_cards_short (scene);
  for (guint i = 0; i < scene->n_cards; i++)
    if (scene->cards[i].is_group)
      order_members (&scene->cards[i]);
  order_canvas (scene, TRUE);
  order_canvas (scene, FALSE);
}
