#include <glib/gi18n.h>

#include "base/clicks.h"
#include "base/toasts.h"
#include "base/util.h"
#include "window/workspace-private.h"

G_DEFINE_FINAL_TYPE (LoamWorkspace, loam_workspace, ADW_TYPE_BIN)

/* The empty world */

/* The page covers the canvas, and so takes its double clicks. */
static void
empty_page_clicked (GtkWidget *page, int presses, double x, double y)
{
  if (presses == 2)
    gtk_widget_activate_action (page, "canvas.new-note-at", "(dd)", x, y);
}

static GtkWidget *
add_empty_page (LoamWorkspace *self)
{
  const char *requests[] = {
    _ ("A shopping list with checkboxes"),
    _ ("A pomodoro timer"),
    _ ("Track my expenses, with a chart"),
    _ ("Remember that I live in Porto"),
  };
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/empty-page.ui");
  GtkWidget *page = loam_builder_get (builder, "page");

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++) {
    GtkWidget *button = gtk_button_new_with_label (requests[i]);

    gtk_widget_add_css_class (button, "pill");
    loam_widget_set_action (button, "world.suggest", g_variant_new_string (requests[i]));
    gtk_box_append (loam_builder_get (builder, "examples"), button);
  }
  gtk_box_append (loam_builder_get (builder, "examples"), loam_builder_get (builder, "by_hand"));
  loam_clicks_count_by_place (loam_widget_add_controller (page, gtk_gesture_click_new (),
                                                          GTK_PHASE_BUBBLE, "released",
                                                          G_CALLBACK (empty_page_clicked)));
  gtk_overlay_add_overlay (self->overlay, page);
  return page;
}

static gboolean
spotlight_is_open (LoamWorkspace *self)
{
  return self->spotlight && gtk_widget_get_visible (GTK_WIDGET (self->spotlight));
}

static void
update_empty_page (LoamWorkspace *self)
{
  gboolean empty = loam_board_get_items (self->board)->len == 0;
  gboolean wanted = empty && !spotlight_is_open (self);

  if (wanted && !self->empty_page)
    self->empty_page = add_empty_page (self);
  if (self->empty_page)
    gtk_widget_set_visible (self->empty_page, wanted);
  gtk_widget_set_visible (self->zoom_controls, !empty);
}

/* Spotlight */

static LoamSpotlight *
get_spotlight (LoamWorkspace *self)
{
  if (!self->spotlight) {
    self->spotlight = loam_spotlight_new (self->session, self->board, self->canvas);
    gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->spotlight));
    g_signal_connect_object (self->spotlight, "notify::visible", G_CALLBACK (update_empty_page),
                             self, G_CONNECT_SWAPPED);
  }
  return self->spotlight;
}

void
loam_workspace_show_spotlight (LoamWorkspace *self, const char *text)
{
  if (self->page)
    gtk_widget_grab_focus (GTK_WIDGET (self->page)); /* Which selects its card. */
  loam_spotlight_open (get_spotlight (self), text);
}

static void
show_spotlight (GSimpleAction *action, GVariant *text, gpointer self)
{
  loam_workspace_show_spotlight (self, text ? g_variant_get_string (text, NULL) : NULL);
}

static void
reply (GSimpleAction *action, GVariant *card, gpointer self)
{
  loam_spotlight_reply (get_spotlight (self), g_variant_get_int64 (card));
}

static void
fix (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *error;
  gint64 card;

  g_variant_get (parameter, "(x&s)", &card, &error);
  loam_spotlight_fix (get_spotlight (self), card, error);
}

/* History */

static void
history_toggled (LoamWorkspace *self)
{
  if (!gtk_revealer_get_reveal_child (self->history_revealer)) {
    if (loam_widget_contains_focus (GTK_WIDGET (self->history_revealer)))
      loam_canvas_focus_selection (self->canvas);
    return;
  }
  if (!self->history) {
    self->history = loam_history_panel_new (self->session);
    gtk_revealer_set_child (self->history_revealer, GTK_WIDGET (self->history));
  }
  loam_history_panel_narrow (self->history, NULL);
}

static void
show_card_history (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);

  gtk_revealer_set_reveal_child (self->history_revealer, TRUE);
  loam_history_panel_narrow (self->history, item ? item->card : NULL);
}

void
loam_workspace_refresh_history (LoamWorkspace *self)
{
  if (gtk_revealer_get_reveal_child (self->history_revealer))
    loam_history_panel_refresh (self->history);
  if (self->sidebar)
    loam_sidebar_refresh_trash (self->sidebar);
  loam_ide_panel_note_change (self->tools);
  loam_removal_banners_refresh (self->removals, self->session);
}

/* The rest */

static void
find (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  LoamWorkspace *self = data;
  const char *text;
  gint64 card;
  LoamIdePage *browser = loam_ide_panel_peek (self->tools, LOAM_IDE_PAGE_BROWSER);

  if (browser && loam_widget_contains_focus (GTK_WIDGET (browser)))
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "find-code", NULL);
  else
    loam_find_bar_open (self->find_bar);
  if (!wanted)
    return;
  g_variant_get (wanted, "(&sx)", &text, &card);
  loam_find_bar_set_text (self->find_bar, text, card);
}

static void
reveal (GSimpleAction *action, GVariant *card, gpointer data)
{
  g_autoptr (GArray) ids = loam_ids_new_single (g_variant_get_int64 (card));

  if (loam_workspace_get_page_card (data) != g_variant_get_int64 (card))
    loam_workspace_close_page (data);
  loam_canvas_reveal (LOAM_WORKSPACE (data)->canvas, ids);
}

/* Closes the innermost thing that is open. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  GtkSearchBar *search = loam_find_bar_get_search_bar (self->find_bar);

  if (spotlight_is_open (self))
    loam_spotlight_escape (self->spotlight);
  else if (gtk_search_bar_get_search_mode (search))
    gtk_search_bar_set_search_mode (search, FALSE);
  else if (loam_widget_contains_focus (GTK_WIDGET (self->history_revealer)))
    gtk_revealer_set_reveal_child (self->history_revealer, FALSE);
  else if (loam_ide_panel_has_focus (self->tools))
    loam_canvas_focus_selection (self->canvas);
  else if (loam_workspace_sidebar_has_focus (self))
    loam_workspace_leave_sidebar (self);
  else if (self->page)
    loam_workspace_close_page (self);
  else {
    loam_board_select_only (self->board, NULL);
    loam_canvas_focus_selection (self->canvas);
  }
}

static void
update_zoom_level (LoamWorkspace *self)
{
  /* Translators: the zoom, in percent. */
  g_autofree char *level =
      g_strdup_printf (_ ("%.0f%%"), loam_canvas_get_camera (self->canvas)->zoom * 100);

  if (g_strcmp0 (level, gtk_button_get_label (self->zoom_level)) != 0)
    gtk_button_set_label (self->zoom_level, level);
}

static void
update_actions (LoamWorkspace *self)
{
  guint selected = loam_board_count_selected (self->board);

  loam_action_set_enabled (G_ACTION_MAP (self->actions), "card-history", selected == 1);
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "forget", selected == 1);
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "export-selection", selected > 0);
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "share", selected > 0);
}

static void
add_toggle (LoamWorkspace *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
add_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "spotlight", show_spotlight },
    { "suggest", show_spotlight, "s" },
    { "reply", reply, "x" },
    { "fix", fix, "(xs)" },
    { "card-history", show_card_history },
    { "find", find },
    { "find-text", find, "(sx)" },
    { "reveal", reveal, "x" },
    { "escape", escape },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  add_toggle (self, "history", self->history_revealer, "reveal-child");
  add_toggle (self, "finding", loam_find_bar_get_search_bar (self->find_bar),
              "search-mode-enabled");
  add_toggle (self, "tools", self->tools, "open");
  loam_workspace_follow_arrange_settings (self);
  loam_workspace_add_change_actions (self);
  loam_workspace_add_sharing_actions (self);
  loam_workspace_add_example_actions (self);
  loam_workspace_add_debugger (self);
  loam_workspace_add_ide_actions (self);
  loam_workspace_add_card_window_actions (self);
  loam_workspace_add_page_actions (self);
  loam_workspace_add_sidebar (self);
  update_actions (self);
}

void
loam_workspace_share_actions (LoamWorkspace *self, GtkWidget *window)
{
  gtk_widget_insert_action_group (window, "world", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (window, "canvas", loam_canvas_get_actions (self->canvas));
  loam_toasts_prefer (window, loam_bottom_bar_get_toasts (self->bottom_bar));
}

void
loam_workspace_close (LoamWorkspace *self, GtkWidget *window)
{
  loam_workspace_close_speaker (self);
  loam_canvas_keep_drafts (self->canvas);
  loam_workspace_close_page (self);
  loam_workspace_close_card_windows (self);
  g_clear_pointer (&self->asked, g_ptr_array_unref);
  loam_ide_panel_close (self->tools);
  loam_intake_close (self->intake);
  gtk_widget_insert_action_group (window, "world", NULL);
  gtk_widget_insert_action_group (window, "canvas", NULL);
  loam_toasts_prefer (window, NULL);
  g_signal_handlers_disconnect_by_data (self->board, self);
  g_clear_object (&self->actions);
  loam_workspace_forget_running (self);
  /* A pending callback keeps the workspace alive, so release its children now. */
  gtk_overlay_set_child (self->overlay, NULL);
  adw_bin_set_child (ADW_BIN (self), NULL);
  self->session = NULL;
}

void
loam_workspace_update (LoamWorkspace *self, GPtrArray *changed, GArray *removed)
{
  loam_board_update (self->board, changed, removed);
  loam_workspace_update_sounds (self, changed, removed);
  if (!self->shelf && loam_shelf_is_needed (changed)) {
    self->shelf = loam_shelf_new (self->session, self->board);
    adw_bin_set_child (self->shelf_bin, GTK_WIDGET (self->shelf));
    loam_bottom_bar_set_start (self->bottom_bar, loam_shelf_get_bar (self->shelf));
  }
  if (self->shelf)
    loam_shelf_update (self->shelf, changed, removed);
  if (self->sidebar)
    loam_sidebar_update (self->sidebar, changed, removed);
  loam_workspace_update_page (self);
  loam_workspace_update_card_windows (self);
  loam_ide_panel_note_change (self->tools);
  update_empty_page (self);
}

const char *
loam_workspace_get_card_title (LoamWorkspace *self, gint64 card)
{
  LoamItem *item = loam_board_lookup (self->board, card);

  return item ? item->card->title : NULL;
}

static gboolean
loam_workspace_grab_focus (GtkWidget *widget)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);

  return gtk_widget_grab_focus (self->page ? GTK_WIDGET (self->page) : GTK_WIDGET (self->canvas));
}

static void
loam_workspace_finalize (GObject *object)
{
  g_clear_object (&LOAM_WORKSPACE (object)->board);
  G_OBJECT_CLASS (loam_workspace_parent_class)->finalize (object);
}

static void
loam_workspace_class_init (LoamWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_workspace_finalize;
  widget_class->grab_focus = loam_workspace_grab_focus;
  g_type_ensure (LOAM_TYPE_BOTTOM_BAR);
  g_type_ensure (LOAM_TYPE_FIND_BAR);
  g_type_ensure (LOAM_TYPE_REMOVAL_BANNERS);
  g_type_ensure (LOAM_TYPE_IDE_PANEL);
  loam_widget_class_set_template (widget_class, "/window/workspace.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, safe_banner);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, paused_banner);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, paused_label);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, removals);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, find_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, tools);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, overlay);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, shelf_bin);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, zoom_controls);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, zoom_level);
  gtk_widget_class_bind_template_child (widget_class, LoamWorkspace, history_revealer);
  gtk_widget_class_bind_template_callback (widget_class, history_toggled);
}

static void
loam_workspace_init (LoamWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_bottom_bar_set_end (self->bottom_bar, self->zoom_controls);
}

LoamWorkspace *
loam_workspace_new (LoamSession *session, const LoamCamera *camera, gboolean safe)
{
  LoamWorkspace *self = g_object_new (LOAM_TYPE_WORKSPACE, NULL);

  self->session = session;
  self->board = loam_board_new ();
  if (!safe)
    loam_workspace_open_speaker (self);
  self->canvas = loam_canvas_new (session, self->board, camera);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (self->safe_banner, safe);
  loam_removal_banners_refresh (self->removals, session);
  loam_find_bar_connect (self->find_bar, session, self->board, self->canvas);
  add_actions (self);
  self->intake =
      loam_intake_install (self->overlay, G_ACTION_MAP (self->actions), session, self->board);
  g_signal_connect_swapped (self->board, "selection-changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (self->canvas, "camera-changed", G_CALLBACK (update_zoom_level), self);
  update_zoom_level (self);
  return self;
}
