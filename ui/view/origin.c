#include "view/origin.h"

#define KEY "loam-view-origin"

void
loam_view_origin_set (GtkWidget *ancestor, LoamSession *session, gint64 card)
{
  LoamViewOrigin origin = { session, card };

  g_object_set_data_full (G_OBJECT (ancestor), KEY, g_memdup2 (&origin, sizeof origin), g_free);
}

const LoamViewOrigin *
loam_view_origin_find (GtkWidget *widget)
{
  const LoamViewOrigin *origin = NULL;

  for (; widget && !origin; widget = gtk_widget_get_parent (widget))
    origin = g_object_get_data (G_OBJECT (widget), KEY);
  return origin;
}
