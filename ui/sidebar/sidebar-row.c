#include "sidebar/sidebar-row.h"

#include "base/compat.h"
#include "base/kinds.h"
#include "base/labels.h"
#include "base/util.h"

struct _LoamSidebarRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title;
  LoamListedCard *card;
};

G_DEFINE_FINAL_TYPE (LoamSidebarRow, loam_sidebar_row, GTK_TYPE_BOX)

void
loam_sidebar_row_bind (LoamSidebarRow *self, GtkListItem *item)
{
  LoamListedCard *card = gtk_list_item_get_item (item);

  if (self->card)
    gtk_widget_remove_css_class (GTK_WIDGET (self->icon), loam_card_kind_name (self->card->kind));
  g_set_object (&self->card, card);
  gtk_widget_add_css_class (GTK_WIDGET (self->icon), loam_card_kind_name (card->kind));
  gtk_image_set_from_icon_name (self->icon, loam_kind_get_icon_name (card->kind));
  gtk_label_set_text (self->title, card->title);
  loam_widget_set_css_class (GTK_WIDGET (self->title), "heading", card->kind == LOAM_CARD_GROUP);
  loam_widget_set_css_class (GTK_WIDGET (self), "member", card->group != 0);
  loam_compat_name_list_item (item, card->title, loam_kind_get_label (card->kind));
}

const LoamListedCard *
loam_sidebar_row_get_card (LoamSidebarRow *self)
{
  return self->card;
}

static void
loam_sidebar_row_finalize (GObject *object)
{
  g_clear_object (&LOAM_SIDEBAR_ROW (object)->card);
  G_OBJECT_CLASS (loam_sidebar_row_parent_class)->finalize (object);
}

static void
loam_sidebar_row_class_init (LoamSidebarRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_sidebar_row_finalize;
  loam_widget_class_set_template (widget_class, "/sidebar/sidebar-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamSidebarRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LoamSidebarRow, title);
}

static void
loam_sidebar_row_init (LoamSidebarRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_label_offer_whole_text (self->title);
}
