#include "loam-arrange.h"
#include "world/groups-private.h"
#include "world/world-private.h"

#define ARRIVAL_HOOK "arrival hook"

gboolean
grouping_equal (const LoamGrouping *a, const LoamGrouping *b)
{
  return a->group == b->group && a->pinned == b->pinned && a->collapsed == b->collapsed;
}

static const Card *
lookup_group (Canvas *canvas, gint64 id)
{
  const Card *card = id != 0 ? canvas_lookup_shown (canvas, id) : NULL;

  return card != NULL && card->is_group ? card : NULL;
}

/* ---- Reading ---- */

LoamGrouping
loam_world_get_grouping (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup_shown (world->canvas, id);

  return card != NULL ? card->grouping : (LoamGrouping){ 0 };
}

gint64
loam_world_get_group (LoamWorld *world, gint64 id)
{
  gint64 group = loam_world_get_grouping (world, id).group;

  return lookup_group (world->canvas, group) != NULL ? group : 0;
}

/* A set of ids. */
static GHashTable *
select_groups (Canvas *canvas, const gint64 *ids, guint count)
{
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < count; i++)
    if (lookup_group (canvas, ids[i]) != NULL)
      g_hash_table_add (groups, GSIZE_TO_POINTER (ids[i]));
  return groups;
}

/* Appends those of the cards that are, or are not, in one of the groups. */
static void
append_by_group (LoamWorld *world, GArray *out, GArray *cards, GHashTable *groups, gboolean inside)
{
  for (guint i = 0; i < cards->len; i++) {
    gint64 id = g_array_index (cards, gint64, i);
    gint64 group = loam_world_get_grouping (world, id).group;

    if (g_hash_table_contains (groups, GSIZE_TO_POINTER (group)) == inside)
      g_array_append_val (out, id);
  }
}

static GArray *
append_members (LoamWorld *world, GArray *out, const gint64 *ids, guint count)
{
  g_autoptr (GHashTable) groups = select_groups (world->canvas, ids, count);

  if (g_hash_table_size (groups) > 0) {
    g_autoptr (GArray) all = canvas_list (world->canvas, NULL);

    append_by_group (world, out, all, groups, TRUE);
  }
  return out;
}

GArray *
loam_world_list_members (LoamWorld *world, gint64 group)
{
  return append_members (world, g_array_new (FALSE, FALSE, sizeof (gint64)), &group, 1);
}

GArray *
loam_world_without_members (LoamWorld *world, GArray *cards)
{
  g_autoptr (GHashTable) groups = select_groups (world->canvas, (gpointer) cards->data, cards->len);
  GArray *rest = g_array_new (FALSE, FALSE, sizeof (gint64));

  append_by_group (world, rest, cards, groups, FALSE);
  return rest;
}

GArray *
loam_world_with_members (LoamWorld *world, GArray *cards)
{
  return append_members (world, loam_world_without_members (world, cards), (gpointer) cards->data,
                         cards->len);
}

/* ---- Following the cards ---- */

static void
note_group (GHashTable *bounds, Canvas *canvas, gint64 id)
{
  if (lookup_group (canvas, id) != NULL)
    g_hash_table_insert (bounds, GSIZE_TO_POINTER (id), g_new0 (LoamRect, 1));
}

/* From the id of each group that the journal touches, or only of those that a card has left, to the
 * bounds of its cards. */
static GHashTable *
measure_groups (Canvas *canvas, gboolean only_left)
{
  GHashTable *bounds = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) changes = canvas_get_changes (canvas);
  g_autoptr (GArray) all = NULL;

  for (guint i = 0; i < changes->len; i++) {
    const CardChange *change = &g_array_index (changes, CardChange, i);
    const Card *after = change->after;

    if (change->before != NULL && change->before->grouping.group != after->grouping.group)
      note_group (bounds, canvas, change->before->grouping.group);
    if (!only_left)
      note_group (bounds, canvas, after->is_group ? after->id : after->grouping.group);
  }
  if (g_hash_table_size (bounds) > 0)
    all = canvas_list (canvas, NULL);
  for (guint i = 0; all != NULL && i < all->len; i++) {
    const Card *card = canvas_lookup (canvas, g_array_index (all, gint64, i));
    LoamRect *around = g_hash_table_lookup (bounds, GSIZE_TO_POINTER (card->grouping.group));
    LoamRect frame = card_frame (card);

    if (around != NULL)
      loam_rect_include (around, &frame);
  }
  return bounds;
}

void
groups_follow_cards (Canvas *canvas)
{
  g_autoptr (GHashTable) bounds = measure_groups (canvas, FALSE);
  GHashTableIter iter;
  gpointer id;
  LoamRect *around;

  g_hash_table_iter_init (&iter, bounds);
  while (g_hash_table_iter_next (&iter, &id, (gpointer *) &around))
    if (!loam_rect_equal (&canvas_lookup (canvas, (gint64) GPOINTER_TO_SIZE (id))->around, around))
      canvas_edit (canvas, (gint64) GPOINTER_TO_SIZE (id))->around = *around;
}

void
groups_dismiss_emptied (Canvas *canvas)
{
  g_autoptr (GHashTable) bounds = measure_groups (canvas, TRUE);
  GHashTableIter iter;
  gpointer id;
  LoamRect *around;

  g_hash_table_iter_init (&iter, bounds);
  while (g_hash_table_iter_next (&iter, &id, (gpointer *) &around))
    if (around->width == 0)
      canvas_hide (canvas, canvas_edit (canvas, (gint64) GPOINTER_TO_SIZE (id)));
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
  if (dx == 0 && dy == 0 && canvas_lookup (world->canvas, id)->arrival == ARRIVAL_NONE)
    return;

  Card *card = canvas_edit (world->canvas, id);

  card->x = CLAMP (card->x + dx, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  card->y = CLAMP (card->y + dy, -CARD_POSITION_MAX, CARD_POSITION_MAX);
  if (card->arrival != ARRIVAL_NONE && !card->is_group)
    card->arrival = ARRIVAL_ARRANGED;
  g_clear_pointer (&world->placer, placer_free);
}

void
groups_carry_cards (LoamWorld *world, const Card *group, double x, double y)
{
  g_autoptr (GArray) members = loam_world_list_members (world, group->id);

  groups_follow_cards (world->canvas);

  LoamRect frame = card_frame (group);

  for (guint i = 0; i < members->len; i++)
    loam_world_arrange_card (world, g_array_index (members, gint64, i), x - frame.x, y - frame.y);
}

gboolean
loam_world_finish_arranging (LoamWorld *world, LoamAction *action, GError **error)
{
  return world_finish_turn (world, action, error);
}

/* ---- New cards ---- */

void
loam_world_set_arrival_hook (LoamWorld *world, LoamArrivalHook *hook)
{
  loam_world_set_part (world, ARRIVAL_HOOK, hook);
}

GArray *
groups_select_arrivals (Canvas *canvas, GArray *arrivals, gboolean arranged)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < arrivals->len; i++) {
    const Card *card = canvas_lookup (canvas, g_array_index (arrivals, gint64, i));

    if (arranged ? card->arrival == ARRIVAL_ARRANGED
                 : card->arrival == ARRIVAL_FLOATING || card->arrival == ARRIVAL_OBSERVED)
      g_array_append_val (ids, card->id);
  }
  return ids;
}

void
groups_arrange_arrivals (LoamWorld *world, GArray *arranged, GArray *unplaced)
{
  const LoamArrivalHook *hook = loam_world_get_part (world, ARRIVAL_HOOK);

  if (hook == NULL || arranged->len + unplaced->len == 0)
    return;
  hook->func (arranged, unplaced, hook->data);

  /* The groups that it made need no settling, and would get none. */
  g_autoptr (GArray) changes = canvas_get_changes (world->canvas);

  for (guint i = 0; i < changes->len; i++) {
    const Card *card = g_array_index (changes, CardChange, i).after;

    if (card->arrival != ARRIVAL_NONE)
      canvas_edit (world->canvas, card->id)->arrival = ARRIVAL_NONE;
  }
}
