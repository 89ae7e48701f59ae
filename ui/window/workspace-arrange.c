/* The workspace's two settings for the canvas: the overview map, and keeping new cards tidy. */
#include "base/settings.h"
#include "canvas/overview.h"
#include "window/workspace-private.h"

/* The map comes and goes with the zoom controls, which have its button. */
static void
update_map (LoamWorkspace *self)
{
  if (!self->session)
    return;

  gboolean wanted = g_settings_get_boolean (loam_settings_get (), "show-map")
                    && gtk_widget_get_visible (self->zoom_controls);

  if (wanted && !self->map) {
    self->map = loam_overview_new (self->board, self->canvas);
    gtk_overlay_add_overlay (self->overlay, self->map);
    gtk_widget_insert_before (self->map, GTK_WIDGET (self->overlay), self->zoom_controls);
  }
  if (self->map)
    gtk_widget_set_visible (self->map, wanted);
}

static void
update_keep_tidy (LoamWorkspace *self)
{
  if (self->session)
    loam_session_set_keep_tidy (self->session,
                                g_settings_get_boolean (loam_settings_get (), "keep-tidy"));
}

void
loam_workspace_follow_arrange_settings (LoamWorkspace *self)
{
  g_autoptr (GAction) show_map = g_settings_create_action (loam_settings_get (), "show-map");

  g_action_map_add_action (G_ACTION_MAP (self->actions), show_map);
  g_signal_connect_object (loam_settings_get (), "changed::show-map", G_CALLBACK (update_map), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->zoom_controls, "notify::visible", G_CALLBACK (update_map), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (loam_settings_get (), "changed::keep-tidy",
                           G_CALLBACK (update_keep_tidy), self, G_CONNECT_SWAPPED);
  update_map (self);
  update_keep_tidy (self);
}
