/* The workspace's two settings for the canvas: the overview map, and keeping new cards tidy. */
#include "base/settings.h"
#include "canvas/overview.h"
#include "window/workspace-private.h"

LoamRect
loam_workspace_locate_corner (LoamWorkspace *self, GtkWidget *child, GtkAlign across, GtkAlign down)
{
  GtkWidget *overlay = GTK_WIDGET (self->overlay);
  gboolean is_right =
      (across == GTK_ALIGN_END) != (gtk_widget_get_direction (overlay) == GTK_TEXT_DIR_RTL);
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, NULL, &size);
  return (LoamRect){ is_right ? gtk_widget_get_width (overlay) - size.width : 0,
                     down == GTK_ALIGN_END ? gtk_widget_get_height (overlay) - size.height : 0,
                     size.width, size.height };
}

static gboolean
is_free_for_map (LoamWorkspace *self, GtkAlign across, GtkAlign down)
{
  LoamRect place = loam_workspace_locate_corner (self, self->map, across, down), questions = { 0 };

  if (self->questions)
    questions = loam_workspace_locate_corner (
        self, self->questions, gtk_widget_get_halign (self->questions), GTK_ALIGN_END);
  return !loam_rect_intersects (&place, &questions)
         && !loam_canvas_is_in_use_at (self->canvas, &place);
}

static gboolean
shows_map (LoamWorkspace *self)
{
  return self->map && gtk_widget_get_visible (self->map);
}

static gboolean
is_steering (GtkWidget *map)
{
  return gtk_widget_get_state_flags (map) & GTK_STATE_FLAG_ACTIVE
         || gtk_widget_has_visible_focus (map);
}

/* An overlay does not notice that a child's alignment has changed. */
static void
align_map (LoamWorkspace *self, GtkAlign across, GtkAlign down)
{
  if (across == gtk_widget_get_halign (self->map) && down == gtk_widget_get_valign (self->map))
    return;
  g_object_set (self->map, "halign", across, "valign", down, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self->overlay));
}

/* It takes the first free corner, and steps out of sight if there is none. While the user is
 * steering with it, it holds still. */
static gboolean
place_map (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  static const GtkAlign aligns[] = { GTK_ALIGN_END, GTK_ALIGN_START };
  LoamWorkspace *self = LOAM_WORKSPACE (widget);
  guint corner = 0;

  self->map_tick = 0;
  if (self->session)
    loam_workspace_place_questions (self);
  if (!self->session || !shows_map (self) || (is_steering (self->map) && !self->page))
    return G_SOURCE_REMOVE;
  while (corner < 4 && !is_free_for_map (self, aligns[corner / 2], aligns[corner % 2]))
    corner++;
  gtk_widget_set_child_visible (self->map, corner < 4 && !self->page);
  align_map (self, aligns[corner / 2 % 2], aligns[corner % 2]);
  return G_SOURCE_REMOVE;
}

void
loam_workspace_place_map (LoamWorkspace *self)
{
  gboolean asks = self->session && self->questions && gtk_widget_get_first_child (self->questions);

  if (self->session && (asks || shows_map (self)) && !self->map_tick)
    self->map_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), place_map, NULL, NULL);
}

static void
add_map (LoamWorkspace *self)
{
  self->map = loam_overview_new (self->board, self->canvas);
  gtk_overlay_add_overlay (self->overlay, self->map);
  /* Beneath Spotlight, if that came first. */
  gtk_widget_insert_after (self->map, GTK_WIDGET (self->overlay), GTK_WIDGET (self->canvas));
  loam_canvas_set_corner (self->canvas, self->map);
  g_signal_connect_object (self->canvas, "laid-out", G_CALLBACK (loam_workspace_place_map), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->map, "state-flags-changed", G_CALLBACK (loam_workspace_place_map),
                           self, G_CONNECT_SWAPPED);
}

/* The map comes and goes with the zoom controls, which have its button. */
static void
update_map (LoamWorkspace *self)
{
  if (!self->session)
    return;

  gboolean wanted = g_settings_get_boolean (loam_settings_get (), "show-map")
                    && gtk_widget_get_visible (self->zoom_controls);

  if (wanted && !self->map)
    add_map (self);
  if (self->map)
    gtk_widget_set_visible (self->map, wanted);
  loam_workspace_place_map (self);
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
