#include "base/styles.h"

#include <adwaita.h>

#include "base/util.h"

typedef struct {
  const char *property;
  const char *resource;
  guint priority;
  GtkCssProvider *provider;
} Variant;

static void
update_variant (const Variant *variant)
{
  GtkStyleProvider *provider = GTK_STYLE_PROVIDER (variant->provider);
  GdkDisplay *display = gdk_display_get_default ();
  gboolean wanted;

  g_object_get (adw_style_manager_get_default (), variant->property, &wanted, NULL);
  gtk_style_context_remove_provider_for_display (display, provider);
  if (!wanted)
    return;
  gtk_css_provider_load_from_resource (variant->provider, variant->resource);
  gtk_style_context_add_provider_for_display (display, provider, variant->priority);
}

void
loam_styles_add_variant (const char *property, const char *resource, guint priority)
{
  Variant *variant = g_new (Variant, 1);
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  *variant = (Variant){ property, resource, priority, gtk_css_provider_new () };
  g_signal_connect_swapped (adw_style_manager_get_default (), signal, G_CALLBACK (update_variant),
                            variant);
  update_variant (variant);
}

void
loam_styles_install (void)
{
  guint base = GTK_STYLE_PROVIDER_PRIORITY_APPLICATION;

  /* High contrast comes after dark, whichever was switched on first. */
  loam_styles_add_variant ("dark", LOAM_RESOURCE_PATH "/dark.css", base + 1);
  loam_styles_add_variant ("high-contrast", LOAM_RESOURCE_PATH "/high-contrast.css", base + 2);
}
