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
group_or_ungroup (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  if (is_called (action, "group"))
    loam_session_group (self->session, LOAM_IDS (ids));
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

/* ---- Renaming ---- */

static void
title_entered (LoamCanvas *self, GtkEditable *entry)
{
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  LoamItem *group = get_selected_group (self);

  if (*title == '\0') {
    gtk_widget_error_bell (GTK_WIDGET (entry));
    return;
  }
  if (group)
    loam_session_rename_group (self->session, group->card->id, title);
  gtk_popover_popdown (GTK_POPOVER (self->renamer));
}

static void
rename_group (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/renamer.ui");
  GtkEditable *entry = loam_builder_get (builder, "entry");
  LoamItem *group = get_selected_group (self);
  LoamRect header = loam_item_get_frame_rect (group), seen;

  header.width = LOAM_GROUP_MIN_WIDTH;
  seen = loam_camera_to_view (&self->camera, &header);
  g_clear_pointer (&self->renamer, gtk_widget_unparent);
  self->renamer = loam_builder_get (builder, "popover");
  gtk_editable_set_text (entry, group->card->title);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (title_entered), self);
  loam_canvas_pop_up (self, self->renamer, seen.x + seen.width / 3, seen.y + seen.height * .8);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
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
  loam_action_set_enabled (map, "rename", group != NULL);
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
    { "rename", rename_group },
    { "collapse", toggle_group },
    { "expand", toggle_group },
    { "toggle-group", toggle_group, "x" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (update_actions), self);
  update_actions (self);
}
