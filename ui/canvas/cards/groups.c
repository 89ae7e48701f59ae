#include "canvas/cards/groups.h"

LoamItem *
loam_groups_get (LoamBoard *board, guint index)
{
  GPtrArray *items = loam_board_get_items (board);

  return index < items->len && ((LoamItem *) items->pdata[index])->is_group ? items->pdata[index]
                                                                            : NULL;
}

void
loam_groups_link (LoamBoard *board)
{
  GPtrArray *items = loam_board_get_items (board);

  for (guint i = 0; i < items->len; i++) {
    LoamItem *item = items->pdata[i];
    gint64 id = item->card->grouping.group;
    LoamItem *group = id != 0 ? loam_board_lookup (board, id) : NULL;

    item->n_members = 0;
    item->group = group && group->is_group ? group : NULL;
    item->folded = item->group && group->card->grouping.collapsed;
    if (item->group)
      group->n_members++;
  }
}

void
loam_groups_fit (LoamBoard *board, gboolean keep_open)
{
  GPtrArray *items = loam_board_get_items (board);
  LoamItem *group;
  guint count;

  loam_board_note_reshaping (board);
  for (count = 0; (group = loam_groups_get (board, count)); count++) {
    group->around = (LoamRect){ 0 };
    group->is_kept_open = FALSE;
  }
  for (guint i = count; count > 0 && i < items->len; i++) {
    LoamItem *item = items->pdata[i];

    if (!item->group)
      continue;
    loam_rect_include (&item->group->around, &item->rect);
    item->group->is_kept_open |= keep_open && item->held && !item->group->held;
  }
  for (guint i = 0; i < count; i++) {
    group = items->pdata[i];
    if (group->around.width > 0 && !group->is_kept_open)
      group->rect = loam_group_frame (&group->around, group->card->grouping.collapsed);
  }
}

void
loam_groups_add_members (LoamBoard *board, GArray *ids)
{
  GPtrArray *items = loam_board_get_items (board);
  g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (given, loam_board_lookup (board, g_array_index (ids, gint64, i)));
  for (guint i = 0; i < items->len; i++) {
    LoamItem *item = items->pdata[i];

    if (item->group && g_hash_table_contains (given, item->group)
        && !g_hash_table_contains (given, item))
      g_array_append_val (ids, item->card->id);
  }
}

LoamRect
loam_item_get_frame_rect (const LoamItem *item)
{
  LoamRect rect = item->rect;

  if (item->is_group)
    rect.height = LOAM_GROUP_HEADER;
  return rect;
}
