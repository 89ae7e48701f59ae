#include "gallery/gallery.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "gallery/miniature.h"
#include "history/still-card.h"

static void
tile_clicked (GtkWidget *tile, const char *name)
{
  GtkWindow *gallery = GTK_WINDOW (gtk_widget_get_root (tile));

  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (gallery)),
                              "world.add-example", "s", name);
  gtk_window_close (gallery);
}

static GtkWidget *
tile_new (const LoamExample *example)
{
  g_type_ensure (LOAM_TYPE_MINIATURE);

  g_autoptr (GtkBuilder) builder = loam_builder_new ("/gallery/tile.ui");
  const LoamCard *card = example->preview;
  g_autofree char *label = g_strdup_printf (_ ("Add “%s”"), card->title);
  GtkWidget *tile = loam_builder_get (builder, "root");

  loam_miniature_set_child (loam_builder_get (builder, "preview"), loam_still_card_new (card),
                            (int) card->frame.width);
  loam_widget_set_accessible_label (loam_builder_get (builder, "preview"), card->description);
  gtk_label_set_text (loam_builder_get (builder, "title"), card->title);
  gtk_label_set_text (loam_builder_get (builder, "description"), example->description);
  loam_widget_set_accessible_label (tile, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  example->description, -1);
  g_signal_connect (tile, "clicked", G_CALLBACK (tile_clicked),
                    (gpointer) g_intern_string (example->name));
  return loam_builder_take_root (builder);
}

void
loam_gallery_show (GtkWindow *parent, GPtrArray *examples)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/gallery/gallery.ui");

  for (guint i = 0; i < examples->len; i++) {
    GtkWidget *tile = tile_new (examples->pdata[i]);

    gtk_flow_box_append (loam_builder_get (builder, "tiles"), tile);
    /* The button takes the focus, so that Tab stops once at each example. */
    gtk_widget_set_focusable (gtk_widget_get_parent (tile), FALSE);
    if (i == 0)
      gtk_window_set_focus (loam_builder_get (builder, "root"), tile);
  }
  loam_builder_present_window (builder, parent);
}
