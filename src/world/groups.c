#include "loam-arrange.h"
#include "world/groups-private.h"
#include "world/world-private.h"

#define NEW_CARDS_HOOK "new cards hook"

gboolean
grouping_equal (const LoamGrouping *a, const LoamGrouping *b)
{
  return a->group == b->group && a->pinned == b->pinned && a->collapsed == b->collapsed;
}

static const Card *
lookup_group (Canvas *canvas, gint64 id)
{
  const Card *card = id != 0 ? canvas_lookup_shown (canvas, id) : NULL;

  return card && card->is_group ? card : NULL;
}

/* ---- Reading ---- */

LoamGrouping
loam_world_get_grouping (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  return card ? card->grouping : (LoamGrouping){ 0 };
}

gint64
loam_world_get_group (LoamWorld *world, gint64 id)
{
  gint64 group = loam_world_get_grouping (world, id).group;

  return lookup_group (world->canvas, group) ? group : 0;
}

static void
append_members (Canvas *canvas, GArray *out, gint64 id)
{
  const Card *group = lookup_group (canvas, id);

  if (group && group->members)
    g_array_append_vals (out, group->members->data, group->members->len);
}

GArray *
loam_world_list_members (LoamWorld *world, gint64 group)
{
  GArray *members = loam_ids_new ();

  if (lookup_group (world->canvas, group))
    groups_follow_cards (world->canvas);
  append_members (world->canvas, members, group);
  return members;
}

GArray *
loam_world_without_members (LoamWorld *world, GArray *cards)
{
  g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);
  GArray *rest = loam_ids_new ();

  loam_id_set_add_all (given, cards);
  for (guint i = 0; i < cards->len; i++) {
    gint64 id = g_array_index (cards, gint64, i);
    gint64 group = loam_world_get_group (world, id);

    if (group == 0 || !loam_id_set_has (given, group))
      g_array_append_val (rest, id);
  }
  return rest;
}

GArray *
loam_world_with_members (LoamWorld *world, GArray *cards)
{
  GArray *all = loam_world_without_members (world, cards);

  groups_follow_cards (world->canvas);
  for (guint i = 0; i < cards->len; i++)
    append_members (world->canvas, all, g_array_index (cards, gint64, i));
  return all;
}

/* ---- Following the cards ---- */

typedef struct {
  gint64 group;
  GArray *members;
  LoamRect around;
} Membership;

static void
membership_free (gpointer membership)
{
  g_array_unref (((Membership *) membership)->members);
  g_free (membership);
}

static void
note_group (GHashTable *memberships, Canvas *canvas, gint64 id)
{
  if (lookup_group (canvas, id) && !g_hash_table_contains (memberships, &id)) {
    Membership *membership = g_new (Membership, 1);

    *membership = (Membership){ id, loam_ids_new () };
    g_hash_table_add (memberships, membership);
  }
}

/* A set of Membership: for each group that the journal touches, or only for those that a card has
 * left. */
static GHashTable *
find_memberships (Canvas *canvas, gboolean only_left)
{
  GHashTable *memberships =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, membership_free, NULL);
  g_autoptr (GArray) changes = canvas_get_changes (canvas);
  g_autoptr (GArray) all = NULL;

  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);
    const Card *after = change->after;

    if (change->before && change->before->grouping.group != after->grouping.group)
      note_group (memberships, canvas, change->before->grouping.group);
    if (!only_left)
      note_group (memberships, canvas, after->is_group ? after->id : after->grouping.group);
  }
  if (g_hash_table_size (memberships) > 0)
    all = canvas_list (canvas, NULL);
  for (guint i = 0; all && i < all->len; i++) {
    const Card *card = canvas_lookup (canvas, g_array_index (all, gint64, i));
    Membership *membership = g_hash_table_lookup (memberships, &card->grouping.group);
    LoamRect frame = card_frame (card);

    if (membership) {
      g_array_append_val (membership->members, card->id);
      loam_rect_include (&membership->around, &frame);
    }
  }
  return memberships;
}

void
groups_follow_cards (Canvas *canvas)
{
  g_autoptr (GHashTable) memberships = find_memberships (canvas, FALSE);
  GHashTableIter iter;
  Membership *membership;

  g_hash_table_iter_init (&iter, memberships);
  while (g_hash_table_iter_next (&iter, (gpointer *) &membership, NULL)) {
    Card *group = canvas_edit (canvas, membership->group);

    g_clear_pointer (&group->members, g_array_unref);
    group->members = g_array_ref (membership->members);
    group->around = membership->around;
  }
}

void
groups_dismiss_emptied (Canvas *canvas)
{
  g_autoptr (GHashTable) memberships = find_memberships (canvas, TRUE);
  GHashTableIter iter;
  Membership *membership;

  g_hash_table_iter_init (&iter, memberships);
  while (g_hash_table_iter_next (&iter, (gpointer *) &membership, NULL))
    if (membership->members->len == 0)
      canvas_hide (canvas, canvas_edit (canvas, membership->group));
}

/* ---- Edits ---- */

void
loam_world_set_grouping (LoamWorld *world, gint64 id, const LoamGrouping *grouping)
{
  if (!grouping_equal (&canvas_lookup (world->canvas, id)->grouping, grouping))
    canvas_edit (world->canvas, id)->grouping = *grouping;
}

gint64
loam_world_add_group (LoamWorld *world, StValue object, const LoamRect *place)
{
  Card *card = world_edit_card_for (world, object);

  card->x = place->x;
  card->y = place->y;
  world_summon (world, card, NULL);
  return card->id;
}

void
loam_world_arrange_card (LoamWorld *world, gint64 id, double dx, double dy)
{
  if (dx == 0 && dy == 0 && canvas_lookup (world->canvas, id)->placing == PLACING_DONE)
    return;

  Card *card = canvas_edit (world->canvas, id);

  card->x = CLAMP (card->x + dx, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  card->y = CLAMP (card->y + dy, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  if (card->placing != PLACING_DONE && !card->is_group)
    card->placing = PLACING_ARRANGED;
  g_clear_pointer (&world->placer, placer_free);
}

void
groups_carry_cards (LoamWorld *world, const Card *group, double x, double y)
{
  g_autoptr (GArray) members = loam_world_list_members (world, group->id);
  LoamRect frame = card_frame (group);

  for (guint i = 0; i < members->len; i++)
    loam_world_arrange_card (world, g_array_index (members, gint64, i), x - frame.x, y - frame.y);
}

/* ---- New cards ---- */

void
loam_world_set_new_cards_hook (LoamWorld *world, LoamNewCardsHook *hook)
{
  loam_world_set_part (world, NEW_CARDS_HOOK, hook);
}

GArray *
groups_select_new_cards (Canvas *canvas, GArray *new_cards, gboolean arranged)
{
  GArray *ids = loam_ids_new ();

  for (guint i = 0; i < new_cards->len; i++) {
    const Card *card = canvas_lookup (canvas, g_array_index (new_cards, gint64, i));

    if (arranged ? card->placing == PLACING_ARRANGED
                 : card->placing == PLACING_FLOATING || card->placing == PLACING_OBSERVED)
      g_array_append_val (ids, card->id);
  }
  return ids;
}

void
groups_arrange_new_cards (LoamWorld *world, GArray *arranged, GArray *unplaced)
{
  const LoamNewCardsHook *hook = loam_world_get_part (world, NEW_CARDS_HOOK);

  if (!hook || arranged->len + unplaced->len == 0)
    return;
  hook->func (arranged, unplaced, hook->data);

  /* The groups that it made need no settling, and would get none. */
  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);

  for (guint i = 0; i < changes->len; i++) {
    const Card *card = g_array_index (changes, CardChange, i).after;

    if (card->placing != PLACING_DONE)
      canvas_edit (world->canvas, card->id)->placing = PLACING_DONE;
  }
}
