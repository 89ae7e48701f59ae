#include "arrange/grouping.h"

#define SLOT_TITLE "title"
#define SLOT_TIDYS "isMadeByTidy"

/* ---- A group's object ---- */

static void
set_slot (StVm *vm, StValue object, const char *name, StValue value)
{
  if (st_object_slot_named (vm, object, name) != value)
    st_object_set_slot_named (vm, object, name, value);
}

static StValue
group_object (LoamWorld *world, gint64 group)
{
  return loam_world_card_is (world, group, LOAM_CARD_GROUP) ? loam_world_get_object (world, group)
                                                            : ST_NONE;
}

gboolean
loam_group_is_tidys (LoamWorld *world, gint64 group)
{
  StValue object = group_object (world, group);

  return object != ST_NONE
         && st_object_slot_named (loam_world_get_vm (world), object, SLOT_TIDYS) == ST_TRUE;
}

static void
make_users (LoamWorld *world, gint64 group)
{
  if (loam_group_is_tidys (world, group))
    set_slot (loam_world_get_vm (world), group_object (world, group), SLOT_TIDYS, ST_FALSE);
}

void
loam_group_set_title (LoamWorld *world, gint64 group, const char *title, gboolean is_tidys)
{
  StVm *vm = loam_world_get_vm (world);
  StValue object = group_object (world, group);

  if (object == ST_NONE)
    return;

  g_autofree char *old = st_string_dup (st_object_slot_named (vm, object, SLOT_TITLE));

  if (g_strcmp0 (old, title) != 0)
    set_slot (vm, object, SLOT_TITLE, st_string_new (vm, title, -1));
  set_slot (vm, object, SLOT_TIDYS, st_bool (is_tidys));
}

gint64
loam_group_summon (LoamWorld *world, gint64 near, const char *title, gboolean is_tidys)
{
  StVm *vm = loam_world_get_vm (world);
  LoamCardInfo card = { 0 };

  loam_world_get_card (world, near, &card);

  gint64 group = loam_world_add_group (
      world, st_object_new (vm, st_vm_find_kernel_class (vm, "AgentGroup"), 0), &card.frame);

  loam_group_set_title (world, group, title, is_tidys);
  return group;
}

/* ---- Its cards ---- */

void
loam_card_set_group (LoamWorld *world, gint64 card, gint64 group)
{
  LoamGrouping grouping = loam_world_get_grouping (world, card);

  grouping.group = group;
  loam_world_set_grouping (world, card, &grouping);
}

void
loam_group_take (LoamWorld *world, gint64 group, GArray *cards, gboolean were_dropped)
{
  g_autoptr (GArray) all = loam_world_with_members (world, cards);
  g_autoptr (GArray) joined = loam_ids_new ();
  LoamCardInfo card;

  if (group != 0 && group_object (world, group) == ST_NONE)
    return;
  for (guint i = 0; i < all->len; i++)
    if (loam_world_get_card (world, g_array_index (all, gint64, i), &card)
        && card.kind != LOAM_CARD_GROUP && loam_world_get_group (world, card.id) != group) {
      make_users (world, loam_world_get_group (world, card.id));
      make_users (world, group);
      loam_card_set_group (world, card.id, group);
      g_array_append_val (joined, card.id);
    }
  if (!were_dropped && joined->len > 0)
    loam_arrange (world, joined, LOAM_LAYOUT_CHANGES);
}

void
loam_group_collapse (LoamWorld *world, gint64 group, gboolean collapsed)
{
  LoamGrouping grouping = loam_world_get_grouping (world, group);

  if (group_object (world, group) == ST_NONE || grouping.collapsed == collapsed)
    return;
  grouping.collapsed = collapsed;
  loam_world_set_grouping (world, group, &grouping);
}

/* ---- Laying out ----
 *
 * Each card is a piece. The cards of a collapsed group are first put in order among themselves, if
 * one is new, and then move as one piece the size of its header. */

typedef struct {
  gint64 id;
  LoamGrouping grouping;
  gboolean by_hand;
  guint index;     /* Among the groups. */
  GArray *folded;  /* Of LoamPiece, if it is collapsed. */
  GArray *members; /* Their ids. */
} Group;

typedef struct {
  LoamWorld *world;
  GHashTable *groups; /* Group, by id. */
  GPtrArray *collapsed;
  GArray *pieces;
  GArray *ids; /* Of the first pieces. Those of the collapsed groups follow. */
  guint n_moved;
} Scene;

static void
group_free (gpointer data)
{
  Group *group = data;

  g_array_unref (group->folded);
  g_array_unref (group->members);
  g_free (group);
}

static Group *
find_group (Scene *scene, gint64 id)
{
  Group *group = g_hash_table_lookup (scene->groups, GSIZE_TO_POINTER (id));

  if (group || id == 0)
    return group;
  group = g_new (Group, 1);
  *group = (Group){ .id = id,
                    .grouping = loam_world_get_grouping (scene->world, id),
                    .by_hand = !loam_group_is_tidys (scene->world, id),
                    .index = g_hash_table_size (scene->groups),
                    .folded = g_array_new (FALSE, FALSE, sizeof (LoamPiece)),
                    .members = loam_ids_new () };
  g_hash_table_insert (scene->groups, GSIZE_TO_POINTER (id), group);
  if (group->grouping.collapsed)
    g_ptr_array_add (scene->collapsed, group);
  return group;
}

static void
add_card (Scene *scene, const LoamCardInfo *card, LoamPieceState state)
{
  Group *group = find_group (scene, loam_world_get_group (scene->world, card->id));
  gboolean is_folded = group && group->grouping.collapsed;
  LoamPiece piece = { card->frame, LOAM_NO_GROUP, state,
                      loam_world_get_grouping (scene->world, card->id).pinned };

  if (group) {
    piece.group = is_folded ? 0 : group->index;
    piece.pinned |= group->grouping.pinned && state != LOAM_PIECE_NEW;
    piece.by_hand = group->by_hand;
  }
  g_array_append_val (is_folded ? group->folded : scene->pieces, piece);
  g_array_append_val (is_folded ? group->members : scene->ids, card->id);
}

static LoamRect
header_of (const Group *group)
{
  LoamRect bounds = { 0 };

  for (guint i = 0; i < group->folded->len; i++)
    loam_rect_include (&bounds, &g_array_index (group->folded, LoamPiece, i).rect);
  return loam_group_frame (&bounds, TRUE);
}

static void
add_collapsed (Scene *scene, const Group *group)
{
  LoamPiece piece = { .group = LOAM_NO_GROUP };

  loam_layout ((gpointer) group->folded->data, group->folded->len, 1, LOAM_LAYOUT_CHANGES);
  piece.rect = header_of (group);
  for (guint i = 0; i < group->folded->len; i++)
    piece.pinned |= g_array_index (group->folded, LoamPiece, i).pinned;
  g_array_append_val (scene->pieces, piece);
}

static void
move_cards (Scene *scene, GArray *ids, GArray *pieces, double shift_x, double shift_y)
{
  LoamCardInfo card;

  for (guint i = 0; i < ids->len; i++) {
    const LoamPiece *piece = &g_array_index (pieces, LoamPiece, i);

    loam_world_get_card (scene->world, g_array_index (ids, gint64, i), &card);

    double dx = piece->rect.x + shift_x - card.frame.x, dy = piece->rect.y + shift_y - card.frame.y;

    scene->n_moved += dx != 0 || dy != 0;
    loam_world_arrange_card (scene->world, card.id, dx, dy);
  }
}

guint
loam_arrange (LoamWorld *world, GArray *cards, LoamLayoutScope scope)
{
  g_autoptr (GArray) all = loam_world_list_cards (world);
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) groups = g_hash_table_new_full (NULL, NULL, NULL, group_free);
  g_autoptr (GPtrArray) collapsed = g_ptr_array_new ();
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (LoamPiece));
  g_autoptr (GArray) ids = loam_ids_new ();
  Scene scene = { world, groups, collapsed, pieces, ids };
  LoamCardInfo card;

  loam_id_set_add_all (chosen, cards);
  for (guint i = 0; i < all->len; i++)
    if (loam_world_get_card (world, g_array_index (all, gint64, i), &card)
        && card.kind != LOAM_CARD_GROUP)
      add_card (&scene, &card,
                loam_id_set_has (chosen, card.id) ? LOAM_PIECE_NEW : LOAM_PIECE_SETTLED);
  for (guint i = 0; i < collapsed->len; i++)
    add_collapsed (&scene, collapsed->pdata[i]);

  loam_layout ((gpointer) pieces->data, pieces->len, g_hash_table_size (groups), scope);

  move_cards (&scene, ids, pieces, 0, 0);
  for (guint i = 0; i < collapsed->len; i++) {
    const Group *group = collapsed->pdata[i];
    LoamRect from = header_of (group), to = g_array_index (pieces, LoamPiece, ids->len + i).rect;

    move_cards (&scene, group->members, group->folded, to.x - from.x, to.y - from.y);
  }
  return scene.n_moved;
}
