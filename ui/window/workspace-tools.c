/* The workspace's actions that open the tools. */
#include "tools/inspector/inspector.h"
#include "util.h"
#include "window/workspace-private.h"

static void
close_tools (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (LOAM_WORKSPACE (data)->tools, "open", FALSE, NULL);
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);
  LoamTool *tool = loam_toolbox_present (self->tools, LOAM_TOOL_INSPECTOR);

  if (item != NULL)
    loam_inspector_show_card (LOAM_INSPECTOR (tool), item->card->id, item->card->title);
}

static void
show_playground (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  loam_toolbox_present (LOAM_WORKSPACE (data)->tools, LOAM_TOOL_PLAYGROUND);
}

static void
tools_toggled (LoamWorkspace *self)
{
  gboolean open;

  g_object_get (self->tools, "open", &open, NULL);
  if (!open)
    loam_canvas_focus_selection (self->canvas);
}

void
loam_workspace_add_tool_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "close-tools", close_tools },
    { "inspect", inspect },
    { "playground", show_playground },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  loam_toolbox_connect (self->tools, self->session);
  g_signal_connect_swapped (self->tools, "notify::open", G_CALLBACK (tools_toggled), self);
}
