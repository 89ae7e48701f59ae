#include "commands/bus-refusal.h"

typedef struct {
  char *object;
  char *prefix;
  char *reason;
} Refusal;

static void
refusal_free (gpointer data)
{
  Refusal *refusal = data;

  g_free (refusal->object);
  g_free (refusal->prefix);
  g_free (refusal->reason);
  g_free (refusal);
}

static GDBusMessage *
filter (GDBusConnection *bus, GDBusMessage *message, gboolean incoming, gpointer data)
{
  const Refusal *refusal = data;

  if (!incoming || g_dbus_message_get_message_type (message) != G_DBUS_MESSAGE_TYPE_METHOD_CALL
      || g_strcmp0 (g_dbus_message_get_path (message), refusal->object) != 0
      || !g_str_has_prefix (g_dbus_message_get_member (message), refusal->prefix))
    return message;

  g_autoptr (GDBusMessage) reply = g_dbus_message_new_method_error_literal (
      message, "org.freedesktop.DBus.Error.Failed", refusal->reason);

  g_dbus_connection_send_message (bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);
  return NULL;
}

guint
loam_bus_refuse_calls (GDBusConnection *bus, const char *object, const char *prefix,
                       const char *reason)
{
  Refusal refusal = { g_strdup (object), g_strdup (prefix), g_strdup (reason) };

  return g_dbus_connection_add_filter (bus, filter, g_memdup2 (&refusal, sizeof refusal),
                                       refusal_free);
}
