#include "canvas/cards/trust-bar.h"

#include "base/util.h"
#include "loam-listing.h"

struct _LoamTrustBar {
  GtkBox parent_instance;
  GtkGrid *named;
  GtkWidget *nothing_named;
};

G_DEFINE_FINAL_TYPE (LoamTrustBar, loam_trust_bar, GTK_TYPE_BOX)

static void
loam_trust_bar_class_init (LoamTrustBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/canvas/cards/trust-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamTrustBar, named);
  gtk_widget_class_bind_template_child (widget_class, LoamTrustBar, nothing_named);
}

static void
loam_trust_bar_init (LoamTrustBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Nothing is ellipsized: the host that matters could be the one that is cut off. */
static void
add_part (LoamTrustBar *self, int row, const LoamListingPart *part)
{
  g_autoptr (GString) items = g_string_new (NULL);

  for (guint i = 0; i < part->items->len; i++)
    g_string_append_printf (items, "%s%s", i > 0 ? ", " : "", (char *) part->items->pdata[i]);
  gtk_grid_attach (self->named,
                   g_object_new (GTK_TYPE_LABEL, "label", part->heading, "xalign", 0.0, "yalign",
                                 0.0, "css-classes", (const char *[]){ "caption-heading", NULL },
                                 NULL),
                   0, row, 1, 1);
  gtk_grid_attach (self->named,
                   g_object_new (GTK_TYPE_LABEL, "label", items->str, "xalign", 0.0, "hexpand",
                                 TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "max-width-chars", 18, "css-classes",
                                 (const char *[]){ "caption", NULL }, NULL),
                   1, row, 1, 1);
}

GtkWidget *
loam_trust_bar_new (GPtrArray *listing)
{
  LoamTrustBar *self = g_object_new (LOAM_TYPE_TRUST_BAR, NULL);

  for (guint i = 0; i < listing->len; i++)
    add_part (self, (int) i, listing->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->named), listing->len > 0);
  gtk_widget_set_visible (self->nothing_named, listing->len == 0);
  return GTK_WIDGET (self);
}
