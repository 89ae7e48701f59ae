/* The actions of the canvas for Tidy, groups and pins. */
#include "base/util.h"
#include "canvas/canvas-private.h"

static LoamItem *
get_selected_group (LoamCanvas *self)
{
  LoamItem *item = loam_board_get_only_selected (self->board);

  return item && item->is_group ? item : NULL;
}

static gboolean
is_called (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
tidy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  loam_session_tidy (LOAM_CANVAS (data)->session);
}

static void
group_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamCanvas) self = data;
  LoamItem *group = loam_canvas_finish_making (self, result);

  if (group && group->selected)
    loam_canvas_rename (self, group);
}

static void
group_or_ungroup (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  if (is_called (action, "group"))
    loam_session_group (self->session, LOAM_IDS (ids), group_made, g_object_ref (self));
  else
    loam_session_ungroup (self->session, LOAM_IDS (ids));
}

static void
pin_or_unpin (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  loam_session_pin (self->session, LOAM_IDS (ids), is_called (action, "pin"));
}

static void
toggle_group (GSimpleAction *action, GVariant *id, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *group =
      id ? loam_board_lookup (self->board, g_variant_get_int64 (id)) : get_selected_group (self);

  if (group)
    loam_session_collapse_group (self->session, group->card->id, !group->card->grouping.collapsed);
}

/* ---- Which apply ---- */

static void
update_actions (LoamCanvas *self)
{
  GActionMap *map = G_ACTION_MAP (self->actions);
  GPtrArray *items = loam_board_get_items (self->board);
  LoamItem *group = get_selected_group (self);
  guint n_selected = loam_board_count_selected (self->board), n_pinned = 0, n_grouped = 0;

  for (guint i = items->len, left = n_selected; left > 0 && i-- > 0;) {
    const LoamItem *item = items->pdata[i];

    if (!item->selected)
      continue;
    left--;
    n_pinned += item->card->grouping.pinned;
    n_grouped += item->is_group || item->group;
  }
  loam_action_set_enabled (map, "tidy", items->len > 0);
  loam_action_set_enabled (map, "group", n_selected > 0 && !group);
  loam_action_set_enabled (map, "ungroup", n_grouped > 0);
  loam_action_set_enabled (map, "pin", n_pinned < n_selected);
  loam_action_set_enabled (map, "unpin", n_pinned > 0);
  loam_action_set_enabled (map, "collapse", group && !group->card->grouping.collapsed);
  loam_action_set_enabled (map, "expand", group && group->card->grouping.collapsed);
}

void
loam_canvas_init_group_actions (LoamCanvas *self)
{
  static const GActionEntry entries[] = {
    { "tidy", tidy },
    { "group", group_or_ungroup },
    { "ungroup", group_or_ungroup },
    { "pin", pin_or_unpin },
    { "unpin", pin_or_unpin },
    { "collapse", toggle_group },
    { "expand", toggle_group },
    { "toggle-group", toggle_group, "x" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (update_actions), self);
  update_actions (self);
}
