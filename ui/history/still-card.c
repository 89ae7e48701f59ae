#include "history/still-card.h"

#include "base/kinds.h"
#include "base/util.h"
#include "view/view-host.h"

GtkWidget *
loam_still_card_new (const LoamCard *card)
{
  g_type_ensure (LOAM_TYPE_VIEW_HOST);

  g_autoptr (GtkBuilder) builder = loam_builder_new ("/history/still-card.ui");

  /* The style of a group leaves the drawing to the canvas. */
  if (card->kind != LOAM_CARD_GROUP)
    gtk_widget_add_css_class (loam_builder_get (builder, "root"), loam_card_kind_name (card->kind));
  gtk_label_set_text (loam_builder_get (builder, "title"), loam_card_get_shown_title (card));
  gtk_label_set_text (loam_builder_get (builder, "kind"), loam_kind_get_label (card->kind));
  loam_view_host_set_tree (loam_builder_get (builder, "host"), card->view);
  return loam_builder_take_root (builder);
}
