#include "canvas/cards/card-error.h"

#include "view/failure-box.h"

GtkWidget *
loam_card_error_new (const char *message)
{
  GtkWidget *box =
      g_object_new (LOAM_TYPE_FAILURE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  g_auto (GStrv) parts = g_strsplit (message, "\n", 2);

  loam_failure_box_set (LOAM_FAILURE_BOX (box), 0, parts[0], parts[1] ? parts[1] : parts[0]);
  gtk_widget_add_css_class (box, "card-error");
  return box;
}
