#include "base/settings.h"

#include "config.h"

/* The schema is beside a program that is not installed, and an installed one may be under a prefix
 * that GLib does not search. */
static GSettings *
settings_new (void)
{
  static const char *const places[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *place = g_build_filename (folder, places[i], NULL);
    g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (place, NULL, TRUE, NULL);
    g_autoptr (GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup (source, LOAM_APP_ID, FALSE) : NULL;

    if (schema)
      return g_settings_new_full (schema, NULL, NULL);
  }
  return g_settings_new (LOAM_APP_ID);
}

GSettings *
loam_settings_get (void)
{
  static GSettings *settings;

  if (!settings)
    settings = settings_new ();
  return settings;
}

void
loam_settings_profiles_changed (void)
{
  g_signal_emit_by_name (g_application_get_default (), "profiles-changed");
}
