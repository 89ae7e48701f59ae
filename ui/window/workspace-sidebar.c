/* The workspace's sidebar. It stands beside the canvas in a wide window, where the settings
 * remember it, and lies over the canvas of a narrow one until it has been used. */
#include "base/compat.h"
#include "base/settings.h"
#include "base/util.h"
#include "window/workspace-private.h"

#define SIDEBAR_WIDTH 260
/* Of the window's surface, which includes its shadow. */
#define NARROW_WIDTH 960

static gboolean
is_shown (LoamWorkspace *self)
{
  gboolean shown;

  g_object_get (self->split, loam_compat_split_view_shown_property (), &shown, NULL);
  return shown;
}

static void
set_shown (LoamWorkspace *self, gboolean shown)
{
  g_object_set (self->split, loam_compat_split_view_shown_property (), shown, NULL);
}

gboolean
loam_workspace_sidebar_has_focus (LoamWorkspace *self)
{
  return self->sidebar && loam_widget_contains_focus (GTK_WIDGET (self->sidebar));
}

void
loam_workspace_leave_sidebar (LoamWorkspace *self)
{
  if (self->is_narrow)
    set_shown (self, FALSE);
  loam_canvas_focus_selection (self->canvas);
}

static void
arrived (LoamWorkspace *self, GVariant *wish)
{
  if (g_variant_get_int32 (wish) == LOAM_SIDEBAR_MENU) {
    g_autoptr (GMenuModel) menu = loam_canvas_dup_menu (self->canvas);

    /* The menu's items are about the card on the canvas. */
    loam_workspace_close_page (self);
    loam_sidebar_show_menu (self->sidebar, menu);
  } else if (g_variant_get_int32 (wish) == LOAM_SIDEBAR_ENTER || self->is_narrow) {
    loam_workspace_leave_sidebar (self);
  }
}

/* The menu of one of several selected cards is for them all, as on the canvas. */
static void
card_chosen (LoamWorkspace *self, const LoamSidebarChoice *choice)
{
  g_autoptr (GVariant) wish = g_variant_ref_sink (g_variant_new_int32 (choice->wish));
  LoamItem *item = loam_board_lookup (self->board, choice->card);

  if (choice->wish == LOAM_SIDEBAR_MENU && item && item->selected
      && loam_board_count_selected (self->board) > 1)
    arrived (self, wish);
  else
    loam_workspace_go_to (self, choice->card, arrived, wish);
}

static void
make_sidebar (LoamWorkspace *self)
{
  self->sidebar = loam_sidebar_new (self->session, self->board);
  adw_bin_set_child (self->sidebar_bin, GTK_WIDGET (self->sidebar));
  g_signal_connect_swapped (self->sidebar, "chosen", G_CALLBACK (card_chosen), self);
}

static gboolean
focus_sidebar (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);

  if (!self->session || !is_shown (self))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (GTK_WIDGET (self->sidebar)) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (GTK_WIDGET (self->sidebar));
  return G_SOURCE_REMOVE;
}

/* Only what the user does counts as a preference, or moves the focus. */
static void
sidebar_toggled (LoamWorkspace *self)
{
  if (is_shown (self) && !self->sidebar)
    make_sidebar (self);
  if (!is_shown (self) && (loam_workspace_sidebar_has_focus (self) || !self->is_adapting))
    loam_canvas_focus_selection (self->canvas);
  if (self->is_adapting)
    return;
  if (is_shown (self))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_sidebar, NULL, NULL);
  if (!self->is_narrow)
    g_settings_set_boolean (loam_settings_get (), "show-sidebar", is_shown (self));
}

static void
adapt (LoamWorkspace *self, gboolean is_narrow)
{
  self->is_narrow = is_narrow;
  self->is_adapting = TRUE;
  set_shown (self, !is_narrow && g_settings_get_boolean (loam_settings_get (), "show-sidebar"));
  loam_compat_split_view_set_collapsed (self->split, is_narrow);
  self->is_adapting = FALSE;
}

static void
window_resized (LoamWorkspace *self, int width)
{
  if (self->session && (width < NARROW_WIDTH) != self->is_narrow)
    adapt (self, width < NARROW_WIDTH);
}

static void
watch_width (LoamWorkspace *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  g_signal_connect_object (surface, "layout", G_CALLBACK (window_resized), self, G_CONNECT_SWAPPED);
  window_resized (self, gdk_surface_get_width (surface));
}

static void
show_trash (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;

  set_shown (self, TRUE);
  loam_sidebar_show_trash (self->sidebar);
}

void
loam_workspace_add_sidebar (LoamWorkspace *self)
{
  static const GActionEntry entries[] = { { "trash", show_trash } };
  const char *property = loam_compat_split_view_shown_property ();
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  g_autoptr (GtkWidget) content = g_object_ref (adw_bin_get_child (ADW_BIN (self)));
  g_autoptr (GPropertyAction) toggle = NULL;

  adw_bin_set_child (ADW_BIN (self), NULL);
  self->sidebar_bin = ADW_BIN (adw_bin_new ());
  self->split = loam_compat_split_view_new (GTK_WIDGET (self->sidebar_bin), content, SIDEBAR_WIDTH);
  adw_bin_set_child (ADW_BIN (self), self->split);
  adapt (self, TRUE);
  toggle = g_property_action_new ("sidebar", self->split, property);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (toggle));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->split, signal, G_CALLBACK (sidebar_toggled), self);
  g_signal_connect_after (self, "realize", G_CALLBACK (watch_width), NULL);
}
