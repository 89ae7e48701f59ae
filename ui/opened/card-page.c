#include "opened/card-page.h"

#include "base/kinds.h"
#include "base/labels.h"
#include "base/util.h"

struct _LoamCardPage {
  AdwBin parent_instance;
  GtkBox *box;
  GtkWidget *bar;
  GtkLabel *title;
  GtkBox *buttons;
  GtkMenuButton *menu_button;
  GMenu *files_section;

  LoamBoard *board;
  LoamCardFrame *frame;
};

G_DEFINE_FINAL_TYPE (LoamCardPage, loam_card_page, ADW_TYPE_BIN)

static LoamItem *
get_item (LoamCardPage *self)
{
  return loam_board_lookup (self->board, loam_card_frame_get_card (self->frame)->id);
}

/* The menu and Spotlight act on the selection. */
static void
select_card (LoamCardPage *self)
{
  LoamItem *item = get_item (self);

  if (item && !item->folded)
    loam_board_select_only (self->board, item);
}

static void
prepare_menu (GtkMenuButton *button, gpointer data)
{
  LoamCardPage *self = data;

  select_card (self);
  g_menu_remove_all (self->files_section);
  loam_canvas_fill_file_menu (self->files_section, get_item (self));
}

static void
show_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (LOAM_CARD_PAGE (widget)->menu_button);
}

void
loam_card_page_set_card (LoamCardPage *self, LoamCard *card)
{
  if (!g_str_equal (gtk_label_get_text (self->title), loam_card_get_shown_title (card)))
    gtk_label_set_text (self->title, loam_card_get_shown_title (card));
  loam_card_frame_set_card (self->frame, card);
}

LoamCardFrame *
loam_card_page_get_frame (LoamCardPage *self)
{
  return self->frame;
}

static gboolean
loam_card_page_grab_focus (GtkWidget *widget)
{
  select_card (LOAM_CARD_PAGE (widget));
  return loam_widget_contains_focus (widget)
         || gtk_widget_grab_focus (GTK_WIDGET (LOAM_CARD_PAGE (widget)->frame));
}

static void
loam_card_page_class_init (LoamCardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = loam_card_page_grab_focus;
  loam_widget_class_set_template (widget_class, "/opened/card-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, box);
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, bar);
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, title);
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LoamCardPage, files_section);
  gtk_widget_class_bind_template_callback (widget_class, select_card);
  gtk_widget_class_install_action (widget_class, "page.menu", NULL, show_menu);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "page.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "page.menu",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "world.close-page",
                                       NULL);
}

static void
loam_card_page_init (LoamCardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_label_offer_whole_text (self->title);
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self, NULL);
}

LoamCardPage *
loam_card_page_new (LoamBoard *board, LoamCanvas *canvas, LoamCardFrame *frame)
{
  LoamCardPage *self = g_object_new (LOAM_TYPE_CARD_PAGE, NULL);
  LoamCard *card = loam_card_frame_get_card (frame);

  self->board = board;
  self->frame = frame;
  gtk_box_append (self->box, GTK_WIDGET (frame));
  loam_card_frame_offer_mute (frame, self->buttons);
  gtk_widget_add_css_class (self->bar, loam_card_kind_name (card->kind));
  gtk_widget_insert_action_group (self->bar, "canvas", loam_canvas_get_actions (canvas));
  loam_card_page_set_card (self, card);
  return self;
}
