/* Answers calls on the session bus while the thread that should answer them cannot. */
#pragma once

#include <gio/gio.h>

/* Fails each call to the object whose method begins with the prefix, from GDBus's own thread, until
 * the result is given to g_dbus_connection_remove_filter(). */
guint loam_bus_refuse_calls (GDBusConnection *bus, const char *object, const char *prefix,
                             const char *reason);
