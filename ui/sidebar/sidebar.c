#include "sidebar/sidebar.h"

#include "base/kinds.h"
#include "base/util.h"
#include "history/trash-list.h"
#include "sidebar/card-list.h"
#include "sidebar/sidebar-row.h"

struct _LoamSidebar {
  AdwBin parent_instance;
  GtkBox *box;
  GtkToggleButton *trash_button;
  GtkWidget *cards_page;
  GtkWidget *scroller;
  GtkListView *view;
  GtkWidget *empty_page;
  LoamTrashList *trash; /* NULL unless it is shown. */
  GtkWidget *menu;
  GdkRectangle menu_place;

  LoamSession *session;
  LoamBoard *board;
  LoamCardList *cards;
};

G_DEFINE_FINAL_TYPE (LoamSidebar, loam_sidebar, ADW_TYPE_BIN)

static guint chosen_signal;

/* ---- Following the board ---- */

static gboolean
shows_cards (LoamSidebar *self)
{
  return gtk_widget_get_mapped (self->cards_page);
}

static void
scroll_to (LoamSidebar *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
follow_selection (LoamSidebar *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->cards));
  LoamListedCard *card;
  LoamItem *item;

  if (!shows_cards (self) || count == 0)
    return;
  gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self->cards), 0, count);
  item = loam_board_get_only_selected (self->board);
  card = item ? loam_card_list_lookup (self->cards, item->card->id) : NULL;
  if (card && !loam_widget_contains_focus (GTK_WIDGET (self->view)))
    scroll_to (self, card->position);
}

/* GTK keeps the first row in sight, even if that has moved far down, as rows do while the titles of
 * a large world come in. A list that is at its top should stay there. */
static void
refresh (LoamSidebar *self)
{
  gboolean is_empty = loam_board_get_items (self->board)->len == 0;
  gboolean is_at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view))) == 0;

  loam_card_list_refresh (self->cards);
  if (is_at_top && !is_empty)
    scroll_to (self, 0);
  gtk_widget_set_visible (self->scroller, !is_empty);
  gtk_widget_set_visible (self->empty_page, is_empty);
}

void
loam_sidebar_update (LoamSidebar *self, GPtrArray *changed, GArray *removed)
{
  if (shows_cards (self)
      && ((removed && removed->len > 0) || loam_card_list_is_affected (self->cards, changed)))
    refresh (self);
}

static void
catch_up (LoamSidebar *self)
{
  refresh (self);
  follow_selection (self);
}

/* ---- Choosing a card ---- */

static void
choose (LoamSidebar *self, const LoamListedCard *card, LoamSidebarWish wish)
{
  g_signal_emit (self, chosen_signal, 0, &(LoamSidebarChoice){ card->id, wish });
}

static void
row_activated (LoamSidebar *self, guint position)
{
  g_autoptr (LoamListedCard) card = g_list_model_get_item (G_LIST_MODEL (self->cards), position);

  choose (self, card, LOAM_SIDEBAR_ENTER);
}

/* The widget may be the list's own, around the row. */
static const LoamListedCard *
get_card_of (GtkWidget *widget)
{
  GtkWidget *row = widget ? gtk_widget_get_ancestor (widget, LOAM_TYPE_SIDEBAR_ROW) : NULL;

  if (widget && !row)
    row = gtk_widget_get_first_child (widget);
  return LOAM_IS_SIDEBAR_ROW (row) ? loam_sidebar_row_get_card (LOAM_SIDEBAR_ROW (row)) : NULL;
}

static const LoamListedCard *
get_card_at (LoamSidebar *self, double x, double y)
{
  return get_card_of (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT));
}

/* With Ctrl or Shift, a click only changes the selection, which the list does by itself. */
static void
clicked (LoamSidebar *self, int presses, double x, double y, GtkEventController *gesture)
{
  const LoamListedCard *card = get_card_at (self, x, y);
  GdkModifierType state = gtk_event_controller_get_current_event_state (gesture);
  gboolean is_in_menu = self->menu && gtk_widget_get_visible (self->menu);

  if (card && presses == 1 && !is_in_menu && !(state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    choose (self, card, LOAM_SIDEBAR_SHOW);
}

static void
ask_for_menu (LoamSidebar *self, const LoamListedCard *card, double x, double y)
{
  self->menu_place = (GdkRectangle){ (int) x, (int) y, 1, 1 };
  if (card)
    choose (self, card, LOAM_SIDEBAR_MENU);
}

static void
secondary_pressed (LoamSidebar *self, int presses, double x, double y)
{
  ask_for_menu (self, get_card_at (self, x, y), x, y);
}

static void
show_menu_for_focus (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  graphene_rect_t row;

  if (focus && gtk_widget_compute_bounds (focus, widget, &row))
    ask_for_menu (LOAM_SIDEBAR (widget), get_card_of (focus), row.origin.x + row.size.width / 2,
                  row.origin.y + row.size.height);
}

void
loam_sidebar_show_menu (LoamSidebar *self, GMenuModel *menu)
{
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (menu);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &self->menu_place);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* ---- The Trash ---- */

void
loam_sidebar_refresh_trash (LoamSidebar *self)
{
  if (self->trash && gtk_widget_get_mapped (GTK_WIDGET (self)))
    loam_trash_list_refresh (self->trash);
}

static void
trash_toggled (LoamSidebar *self)
{
  if (self->trash) {
    gtk_box_remove (self->box, GTK_WIDGET (g_steal_pointer (&self->trash)));
  } else {
    self->trash = loam_trash_list_new (self->session);
    gtk_box_append (self->box, GTK_WIDGET (self->trash));
    loam_sidebar_refresh_trash (self);
  }
  gtk_widget_set_visible (self->cards_page, !self->trash);
}

void
loam_sidebar_show_trash (LoamSidebar *self)
{
  gtk_toggle_button_set_active (self->trash_button, TRUE);
}

/* ---- The widget ---- */

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (LOAM_TYPE_SIDEBAR_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  loam_sidebar_row_bind (LOAM_SIDEBAR_ROW (gtk_list_item_get_child (item)), item);
}

static gboolean
loam_sidebar_grab_focus (GtkWidget *widget)
{
  LoamSidebar *self = LOAM_SIDEBAR (widget);
  LoamItem *selected = loam_board_get_only_selected (self->board);

  /* Moving the focus into the sidebar itself would call this function again. */
  if (self->trash || !gtk_widget_get_visible (self->scroller))
    return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (self)), GTK_DIR_TAB_FORWARD);
  LOAM_FOR_EACH_CHILD (row, GTK_WIDGET (self->view)) {
    const LoamListedCard *card = get_card_of (row);

    if (selected && card && card->id == selected->card->id)
      return gtk_widget_grab_focus (row);
  }
  return gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}

static void
loam_sidebar_dispose (GObject *object)
{
  LoamSidebar *self = LOAM_SIDEBAR (object);

  if (self->board)
    g_signal_handlers_disconnect_by_data (self->board, self);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (loam_sidebar_parent_class)->dispose (object);
  g_clear_object (&self->cards);
  g_clear_object (&self->board);
}

static void
loam_sidebar_class_init (LoamSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_sidebar_dispose;
  widget_class->grab_focus = loam_sidebar_grab_focus;
  chosen_signal = loam_signal_new (klass, "chosen", G_TYPE_POINTER);
  loam_widget_class_set_template (widget_class, "/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, box);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, trash_button);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, cards_page);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, view);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebar, empty_page);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, catch_up);
  gtk_widget_class_bind_template_callback (widget_class, clicked);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, secondary_pressed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, trash_toggled);
  gtk_widget_class_install_action (widget_class, "sidebar.menu", NULL, show_menu_for_focus);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "sidebar.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "sidebar.menu",
                                       NULL);
}

static void
loam_sidebar_init (LoamSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (loam_sidebar_refresh_trash), NULL);
}

LoamSidebar *
loam_sidebar_new (LoamSession *session, LoamBoard *board)
{
  LoamSidebar *self = g_object_new (LOAM_TYPE_SIDEBAR, NULL);

  self->session = session;
  self->board = g_object_ref (board);
  self->cards = loam_card_list_new (board);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->cards));
  g_signal_connect_swapped (board, "selection-changed", G_CALLBACK (follow_selection), self);
  return self;
}
