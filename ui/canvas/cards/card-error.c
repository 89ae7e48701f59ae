#include "canvas/cards/card-error.h"

#include "base/util.h"

GtkWidget *
loam_card_error_new (const char *message)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/cards/card-error.ui");
  g_autofree char *first_line = g_strndup (message, strcspn (message, "\n"));

  gtk_label_set_text (loam_builder_get (builder, "message"), first_line);
  gtk_widget_set_tooltip_text (loam_builder_get (builder, "message"), message);
  loam_widget_set_action (loam_builder_get (builder, "fix_button"), "card.fix",
                          g_variant_new_string (message));
  return loam_builder_take_root (builder);
}
