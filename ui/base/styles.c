#include "base/styles.h"

#include <adwaita.h>

#include "base/util.h"

static void
update_style_variant (AdwStyleManager *style, GParamSpec *property, GtkCssProvider *provider)
{
  g_autofree char *path = g_strdup_printf (LOAM_RESOURCE_PATH "/%s.css", property->name);
  GdkDisplay *display = gdk_display_get_default ();
  gboolean wanted;

  g_object_get (style, property->name, &wanted, NULL);
  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (provider));
  if (!wanted)
    return;
  gtk_css_provider_load_from_resource (provider, path);
  /* High contrast comes after dark, whichever was switched on first. */
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION
                                                  + (g_str_equal (property->name, "dark") ? 1 : 2));
}

/* Applies the style sheet that is named after a property of the style manager, while that is true.
 * Old libadwaita has no media queries, and new libadwaita warns about its own files for this. */
static void
add_style_variant (const char *name)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkCssProvider *provider = gtk_css_provider_new ();
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);

  g_object_set_data_full (G_OBJECT (style), signal, provider, g_object_unref);
  g_signal_connect (style, signal, G_CALLBACK (update_style_variant), provider);
  update_style_variant (style, g_object_class_find_property (G_OBJECT_GET_CLASS (style), name),
                        provider);
}

void
loam_styles_install (void)
{
  add_style_variant ("dark");
  add_style_variant ("high-contrast");
}
