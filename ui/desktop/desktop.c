#include "desktop/desktop.h"

#include "base/settings.h"
#include "config.h"
#include "desktop/notifications.h"

struct LoamDesktop {
  const LoamDesktopHost *host;
  GSettings *settings;
  GDBusConnection *bus; /* May be NULL. */
  guint ownership;
  gboolean speaks_for_all;
  LoamSearchProvider *search;
  LoamGlobalShortcut *shortcut;
};

static LoamDesktop *instance;

LoamDesktop *
loam_desktop_get (void)
{
  return instance;
}

static void
update_shortcut (LoamDesktop *desktop)
{
  if (g_settings_get_boolean (desktop->settings, "global-shortcut") && desktop->speaks_for_all)
    loam_global_shortcut_bind (desktop->shortcut);
  else
    loam_global_shortcut_release (desktop->shortcut);
}

/* After a refusal, do not ask the user again at each start. Other failures may be temporary. */
static void
shortcut_changed (LoamDesktop *desktop)
{
  if (g_error_matches (loam_global_shortcut_get_error (desktop->shortcut), G_IO_ERROR,
                       G_IO_ERROR_PERMISSION_DENIED))
    g_settings_set_boolean (desktop->settings, "global-shortcut", FALSE);
}

static void
shortcut_activated (LoamDesktop *desktop, const char *token)
{
  desktop->host->present (NULL, &(LoamActivation){ .spotlight = "", .token = token });
}

static void
name_acquired (GDBusConnection *bus, const char *name, gpointer data)
{
  LoamDesktop *desktop = data;

  desktop->speaks_for_all = TRUE;
  update_shortcut (desktop);
}

static void
name_lost (GDBusConnection *bus, const char *name, gpointer data)
{
  LoamDesktop *desktop = data;

  desktop->speaks_for_all = FALSE;
  update_shortcut (desktop);
}

/* Whoever loses the name this way goes back into the queue. */
void
loam_desktop_take_over (LoamDesktop *desktop)
{
  guint32 flags = G_BUS_NAME_OWNER_FLAGS_ALLOW_REPLACEMENT | G_BUS_NAME_OWNER_FLAGS_REPLACE;

  if (!desktop->speaks_for_all)
    g_dbus_connection_call (
        desktop->bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
        "RequestName", g_variant_new ("(su)", LOAM_APP_ID, flags), NULL, 0, -1, NULL, NULL, NULL);
}

LoamGlobalShortcut *
loam_desktop_get_shortcut (LoamDesktop *desktop)
{
  return desktop->shortcut;
}

LoamDesktop *
loam_desktop_new (const LoamDesktopHost *host)
{
  LoamDesktop *desktop = g_new0 (LoamDesktop, 1);

  instance = desktop;
  desktop->host = host;
  desktop->settings = loam_settings_get ();
  desktop->bus = g_application_get_dbus_connection (g_application_get_default ());
  desktop->speaks_for_all = !desktop->bus;
  desktop->shortcut = g_object_new (LOAM_TYPE_GLOBAL_SHORTCUT, NULL);
  g_signal_connect_swapped (desktop->shortcut, "changed", G_CALLBACK (shortcut_changed), desktop);
  g_signal_connect_swapped (desktop->shortcut, "activated", G_CALLBACK (shortcut_activated),
                            desktop);
  g_signal_connect_swapped (desktop->settings, "changed::global-shortcut",
                            G_CALLBACK (update_shortcut), desktop);
  update_shortcut (desktop);
  if (desktop->bus) {
    desktop->search = loam_search_provider_new (host);
    desktop->ownership = g_bus_own_name_on_connection (desktop->bus, LOAM_APP_ID,
                                                       G_BUS_NAME_OWNER_FLAGS_ALLOW_REPLACEMENT,
                                                       name_acquired, name_lost, desktop, NULL);
  }
  return desktop;
}

void
loam_desktop_free (LoamDesktop *desktop)
{
  loam_notify_finish ();
  g_clear_handle_id (&desktop->ownership, g_bus_unown_name);
  g_clear_pointer (&desktop->search, loam_search_provider_free);
  g_signal_handlers_disconnect_by_data (desktop->settings, desktop);
  g_object_unref (desktop->shortcut);
  g_clear_pointer (&instance, g_free);
}
