/* The workspace's actions that open the tools. */
#include "util.h"
#include "window/workspace-private.h"

static void
close_tools (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (LOAM_WORKSPACE (data)->tools, "open", FALSE, NULL);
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
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  loam_toolbox_connect (self->tools, self->session);
  g_signal_connect_swapped (self->tools, "notify::open", G_CALLBACK (tools_toggled), self);
}
