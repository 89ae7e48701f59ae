#include "canvas/cards/trust-bar.h"

#include "base/util.h"
#include "loam-listing.h"

/* Nothing is ellipsized: the host that matters could be the one that is cut off. */
static void
add_part (GtkGrid *grid, int row, const LoamListingPart *part)
{
  g_autoptr (GString) items = g_string_new (NULL);

  for (guint i = 0; i < part->items->len; i++)
    g_string_append_printf (items, "%s%s", i > 0 ? ", " : "", (char *) part->items->pdata[i]);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", part->heading, "xalign", 0.0, "yalign",
                                 0.0, "wrap", TRUE, "css-classes",
                                 (const char *[]){ "caption-heading", NULL }, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", items->str, "xalign", 0.0, "hexpand",
                                 TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "max-width-chars", 18, "css-classes",
                                 (const char *[]){ "caption", NULL }, NULL),
                   1, row, 1, 1);
}

GtkWidget *
loam_trust_bar_new (GPtrArray *listing, gboolean with_others)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/cards/trust-bar.ui");

  for (guint i = 0; i < listing->len; i++)
    add_part (loam_builder_get (builder, "named"), (int) i, listing->pdata[i]);
  gtk_widget_set_visible (loam_builder_get (builder, "named"), listing->len > 0);
  gtk_widget_set_visible (loam_builder_get (builder, "nothing_named"), listing->len == 0);
  gtk_widget_set_visible (loam_builder_get (builder, "others"), with_others);
  return loam_builder_take_root (builder);
}
