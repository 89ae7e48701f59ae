/* The page: one card that fills the window in place of the canvas. */
#include "base/util.h"
#include "window/workspace-private.h"

gint64
loam_workspace_get_page_card (LoamWorkspace *self)
{
  return self->page ? loam_card_frame_get_card (loam_card_page_get_frame (self->page))->id : 0;
}

/* These come and go by rules of their own, so their visibility is left to them. */
static void
cover_controls (LoamWorkspace *self)
{
  gtk_widget_set_child_visible (self->zoom_controls, !self->page);
  gtk_widget_set_visible (GTK_WIDGET (self->shelf_bin), !self->page);
  if (self->shelf)
    gtk_widget_set_child_visible (loam_shelf_get_bar (self->shelf), !self->page);
  loam_widget_set_css_class (GTK_WIDGET (self->bottom_bar), "under-page", self->page != NULL);
  loam_workspace_place_map (self);
}

static void
make_on_canvas (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  g_autofree char *name = g_strdup (g_action_get_name (G_ACTION (action)));

  loam_workspace_close_page (self);
  g_action_group_activate_action (loam_canvas_get_actions (self->canvas), name, NULL);
}

/* The canvas's shortcuts must not select, move or delete cards that cannot be seen. Those that make
 * a card go back to the canvas first. */
static GSimpleActionGroup *
new_covered_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = { { "new-note", make_on_canvas },
                                          { "new-fact", make_on_canvas } };
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  return actions;
}

static void
set_page (LoamWorkspace *self, LoamCardPage *page)
{
  g_autoptr (GSimpleActionGroup) covered = page ? new_covered_actions (self) : NULL;

  self->page = page;
  loam_canvas_set_cover (self->canvas, GTK_WIDGET (page));
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "canvas",
                                  page ? G_ACTION_GROUP (covered)
                                       : loam_canvas_get_actions (self->canvas));
  cover_controls (self);
  loam_workspace_report_opened (self);
}

void
loam_workspace_close_page (LoamWorkspace *self)
{
  LoamCardPage *page = self->page;

  if (!page)
    return;
  loam_canvas_close_frame (self->canvas, loam_card_page_get_frame (page));
  set_page (self, NULL);
  if (loam_widget_contains_focus (GTK_WIDGET (page)))
    loam_canvas_focus_selection (self->canvas);
  gtk_overlay_remove_overlay (self->overlay, GTK_WIDGET (page));
}

static void
open_page (LoamWorkspace *self, LoamItem *item)
{
  LoamCardFrame *frame = loam_canvas_open_frame (self->canvas, item);
  LoamCardPage *page = loam_card_page_new (self->board, self->canvas, frame);

  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (page));
  /* Beneath Spotlight and the questions. */
  gtk_widget_insert_after (GTK_WIDGET (page), GTK_WIDGET (self->overlay),
                           GTK_WIDGET (self->canvas));
  set_page (self, page);
}

LoamItem *
loam_workspace_get_card_to_open (LoamWorkspace *self)
{
  LoamItem *item = self->page ? loam_board_lookup (self->board, loam_workspace_get_page_card (self))
                              : loam_board_get_only_selected (self->board);

  return item && !item->is_group ? item : NULL;
}

/* The same key opens and closes. A card that has a window of its own is open already. */
static void
toggle_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;
  LoamItem *item = loam_workspace_get_card_to_open (self);
  LoamCardWindow *window = item ? loam_workspace_find_card_window (self, item->card->id) : NULL;

  if (self->page) {
    loam_workspace_close_page (self);
  } else if (window) {
    gtk_window_present (GTK_WINDOW (window));
  } else if (item) {
    open_page (self, item);
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
  }
}

static void
close_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_workspace_close_page (self);
}

/* Whatever selects other cards, such as a search or a request, wants them to be seen. From the
 * sidebar, the user turns from one page to the next. */
static void
follow_selection (LoamWorkspace *self)
{
  LoamItem *shown = self->page ? loam_workspace_get_card_to_open (self) : NULL, *next;

  if (shown && !shown->selected && loam_board_count_selected (self->board) > 0) {
    loam_workspace_close_page (self);
    next = loam_workspace_get_card_to_open (self);
    if (next && loam_workspace_sidebar_has_focus (self)
        && !loam_workspace_find_card_window (self, next->card->id))
      open_page (self, next);
  }
  next = loam_workspace_get_card_to_open (self);
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "open", next != NULL);
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "open-window", next != NULL);
}

void
loam_workspace_update_page (LoamWorkspace *self)
{
  LoamItem *item = self->page ? loam_workspace_get_card_to_open (self) : NULL;

  if (!item)
    loam_workspace_close_page (self);
  else if (item->card != loam_card_frame_get_card (loam_card_page_get_frame (self->page)))
    loam_card_page_set_card (self->page, item->card);
  cover_controls (self);
}

void
loam_workspace_add_page_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "open", toggle_page },
    { "close-page", close_page },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_swapped (self->board, "selection-changed", G_CALLBACK (follow_selection), self);
  follow_selection (self);
}
