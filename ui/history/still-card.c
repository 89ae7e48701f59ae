#include "history/still-card.h"

#include "base/kinds.h"
#include "base/util.h"
#include "view/view-host.h"

struct _LoamStillCard {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *kind;
  LoamViewHost *host;
};

G_DEFINE_FINAL_TYPE (LoamStillCard, loam_still_card, GTK_TYPE_BOX)

static void
loam_still_card_class_init (LoamStillCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LOAM_TYPE_VIEW_HOST);
  gtk_widget_class_set_css_name (widget_class, "loamcard");
  loam_widget_class_set_template (widget_class, "/history/still-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamStillCard, title);
  gtk_widget_class_bind_template_child (widget_class, LoamStillCard, kind);
  gtk_widget_class_bind_template_child (widget_class, LoamStillCard, host);
}

static void
loam_still_card_init (LoamStillCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
loam_still_card_new (const LoamCard *card)
{
  LoamStillCard *self = g_object_new (LOAM_TYPE_STILL_CARD, NULL);

  /* The style of a group leaves the drawing to the canvas. */
  if (card->kind != LOAM_CARD_GROUP)
    gtk_widget_add_css_class (GTK_WIDGET (self), loam_card_kind_name (card->kind));
  gtk_label_set_text (self->title, loam_card_get_shown_title (card));
  gtk_label_set_text (self->kind, loam_kind_get_label (card->kind));
  loam_view_host_set_tree (self->host, card->view);
  return GTK_WIDGET (self);
}
