/* The actions of the canvas, and its context menus. Those for cards act on the selection. */
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "canvas/canvas-private.h"

static const double zoom_stops[] = { LOAM_ZOOM_MIN, .05, .1, .2,           .33, .5, .67, .8, 1,
                                     1.25,          1.5, 2,  LOAM_ZOOM_MAX };

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  double zoom = loam_canvas_get_destination (self)->zoom;
  guint stop = 0;

  while (stop < G_N_ELEMENTS (zoom_stops) - 1 && zoom_stops[stop] < zoom * 1.01)
    stop++;
  loam_canvas_zoom_to (self, zoom_stops[stop]);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  double zoom = loam_canvas_get_destination (self)->zoom;
  guint stop = G_N_ELEMENTS (zoom_stops) - 1;

  while (stop > 0 && zoom_stops[stop] > zoom * .99)
    stop--;
  loam_canvas_zoom_to (self, zoom_stops[stop]);
}

static void
zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_canvas_zoom_to (self, 1);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_canvas_zoom_to_fit (self, NULL);
}

static void
zoom_to_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  loam_canvas_zoom_to_fit (self, ids);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_canvas_retrace (self, FALSE);
}

static void
go_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_canvas_retrace (self, TRUE);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  loam_board_select_all (LOAM_CANVAS (data)->board);
}

static void
send_selection (LoamCanvas *self, void (*command) (LoamSession *, const gint64 *, guint))
{
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);

  loam_groups_add_members (self->board, ids);
  command (self->session, LOAM_IDS (ids));
}

static void
raise_cards (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  send_selection (self, loam_session_raise);
}

static void
duplicate_cards (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  send_selection (self, loam_session_duplicate);
}

static void
delete_cards (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (loam_canvas_may_remove_selection (self))
    send_selection (self, loam_session_delete);
}

static void
fit_content (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);

  if (item)
    loam_canvas_fit_to_content (self, item);
}

void
loam_canvas_shift_cards (LoamCanvas *self, GArray *ids, double dx, double dy)
{
  for (guint i = 0; i < ids->len; i++) {
    LoamItem *item = loam_board_lookup (self->board, g_array_index (ids, gint64, i));

    if (!item)
      continue;
    item->rect.x += dx;
    item->rect.y += dy;
  }
  loam_canvas_fit_groups (self);
  loam_canvas_queue_sync (self);
}

/* Menus */

/* The popover is a child of the canvas, because GTK 4.8 misplaces one under a card's transform. */
void
loam_canvas_pop_up (LoamCanvas *self, GtkWidget *popover, double x, double y)
{
  GdkRectangle point = { CLAMP (x, 0, self->width - 1), CLAMP (y, 0, self->height - 1), 1, 1 };

  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &point);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (loam_canvas_focus_selection), self);
  gtk_popover_popup (GTK_POPOVER (popover));
}

GMenuModel *
loam_canvas_dup_menu (LoamCanvas *self)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/canvas-menus.ui");
  const char *name = loam_board_count_selected (self->board) > 0    ? "card_menu"
                     : loam_arrow_layer_get_selected (self->arrows) ? "arrow_menu"
                                                                    : "canvas_menu";

  self->entered = 0;
  loam_board_choose_selection (self->board);
  loam_canvas_fill_file_menu (loam_builder_get (builder, "files_section"),
                              loam_board_get_only_selected (self->board));
  return g_object_ref (loam_builder_get (builder, name));
}

void
loam_canvas_show_menu (LoamCanvas *self, double x, double y)
{
  g_autoptr (GMenuModel) model = loam_canvas_dup_menu (self);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  loam_canvas_note_menu (self, x, y);
  loam_canvas_pop_up (self, self->menu, x, y);
}

static void
show_menu_for (LoamCanvas *self, LoamItem *item)
{
  const double button_size = 34 * self->camera.zoom;
  LoamRect seen = loam_camera_to_view (&self->camera, &item->rect);
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  loam_canvas_show_menu (self, seen.x + (mirrored ? button_size : seen.width - button_size),
                         seen.y + button_size);
}

static void
card_menu (GSimpleAction *action, GVariant *id, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *item = loam_board_lookup (self->board, g_variant_get_int64 (id));

  if (!item)
    return;
  loam_board_select_only (self->board, item);
  show_menu_for (self, item);
}

static void
menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);

  if (item)
    show_menu_for (self, item);
  else
    loam_canvas_show_menu (self, self->width / 2.0, self->height / 2.0);
}

static void
update_actions (LoamCanvas *self)
{
  GActionMap *map = G_ACTION_MAP (self->actions);
  gboolean any = loam_board_get_items (self->board)->len > 0;
  gboolean selected = loam_board_count_selected (self->board) > 0;
  LoamItem *only = loam_board_get_only_selected (self->board);

  loam_action_set_enabled (map, "zoom-in", self->camera.zoom < LOAM_ZOOM_MAX);
  loam_action_set_enabled (map, "zoom-out", self->camera.zoom > LOAM_ZOOM_MIN);
  loam_action_set_enabled (map, "zoom-to-fit", any);
  loam_action_set_enabled (map, "select-all", any);
  loam_action_set_enabled (map, "zoom-to-selection", selected);
  loam_action_set_enabled (map, "raise", selected);
  loam_action_set_enabled (map, "duplicate", selected);
  loam_action_set_enabled (map, "delete", selected);
  loam_action_set_enabled (map, "fit-content", only && !only->is_group);
}

void
loam_canvas_init_actions (LoamCanvas *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-reset", zoom_reset },
    { "zoom-to-fit", zoom_to_fit },
    { "zoom-to-selection", zoom_to_selection },
    { "back", go_back },
    { "forward", go_forward },
    { "select-all", select_all },
    { "raise", raise_cards },
    { "duplicate", duplicate_cards },
    { "delete", delete_cards },
    { "fit-content", fit_content },
    { "card-menu", card_menu, "x" },
    { "menu", menu },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (update_actions), self);
  g_signal_connect (self, "camera-changed", G_CALLBACK (update_actions), NULL);
  update_actions (self);
}
