#include "desktop/global-shortcut.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "desktop/portal.h"

#define INTERFACE "org.freedesktop.portal.GlobalShortcuts"
#define SHORTCUT_ID "spotlight"
#define PREFERRED_KEYS "CTRL+ALT+space"

struct _LoamGlobalShortcut {
  GObject parent_instance;
  char *keys;
  GError *error;

  /* From binding until release. The connection has only this one session. */
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint signals;
  guint watch;
  gboolean portal_is_gone;
};

G_DEFINE_FINAL_TYPE (LoamGlobalShortcut, loam_global_shortcut, G_TYPE_OBJECT)

static void
disconnect (LoamGlobalShortcut *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->watch, g_bus_unwatch_name);
  if (self->bus) {
    g_dbus_connection_signal_unsubscribe (self->bus, self->signals);
    g_dbus_connection_close (self->bus, NULL, NULL, NULL);
  }
  g_clear_object (&self->bus);
  g_clear_pointer (&self->keys, g_free);
  self->portal_is_gone = FALSE;
}

/* Takes the error. After a cancellation there may be no shortcut left to tell. */
static void
fail (LoamGlobalShortcut *self, GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_error_free (error);
    return;
  }
  disconnect (self);
  g_clear_error (&self->error);
  self->error = error;
  g_signal_emit_by_name (self, "changed");
}

static void
fail_as_refused (LoamGlobalShortcut *self)
{
  fail (self, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "Refused"));
}

/* The list may be NULL. */
static void
read_shortcuts (LoamGlobalShortcut *self, GVariant *shortcuts)
{
  g_autoptr (GVariant) ours = NULL;
  const char *keys = "";

  for (gsize i = 0; !ours && shortcuts && i < g_variant_n_children (shortcuts); i++) {
    const char *id;

    g_variant_get_child (shortcuts, i, "(&s@a{sv})", &id, &ours);
    if (!g_str_equal (id, SHORTCUT_ID))
      g_clear_pointer (&ours, g_variant_unref);
  }
  if (!ours) {
    fail_as_refused (self);
    return;
  }
  g_variant_lookup (ours, "trigger_description", "&s", &keys);
  loam_set_string (&self->keys, keys);
  g_signal_emit_by_name (self, "changed");
}

/* Older desktops give no token, but the time of the key press, which serves on X11. */
static void
activate (LoamGlobalShortcut *self, GVariant *parameters)
{
  g_autoptr (GVariant) options = NULL;
  g_autofree char *token = NULL;
  const char *id;
  guint64 time;

  g_variant_get (parameters, "(&o&st@a{sv})", NULL, &id, &time, &options);
  if (!g_variant_lookup (options, "activation_token", "s", &token))
    token = g_strdup_printf ("_TIME%u", (guint32) time);
  if (g_str_equal (id, SHORTCUT_ID))
    g_signal_emit_by_name (self, "activated", token);
}

static void
portal_signalled (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
                  const char *signal, GVariant *parameters, gpointer self)
{
  const char *type = g_variant_get_type_string (parameters);

  if (g_str_equal (interface, "org.freedesktop.portal.Session") && g_str_equal (signal, "Closed")) {
    fail (self,
          g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("The desktop took it back.")));
  } else if (!g_str_equal (interface, INTERFACE)) {
    return;
  } else if (g_str_equal (signal, "Activated") && g_str_equal (type, "(osta{sv})")) {
    activate (self, parameters);
  } else if (g_str_equal (signal, "ShortcutsChanged") && g_str_equal (type, "(oa(sa{sv}))")) {
    g_autoptr (GVariant) shortcuts = g_variant_get_child_value (parameters, 1);

    read_shortcuts (self, shortcuts);
  }
}

static void
portal_vanished (GDBusConnection *bus, const char *name, gpointer self)
{
  LOAM_GLOBAL_SHORTCUT (self)->portal_is_gone = TRUE;
}

/* A portal that has been restarted knows nothing of the session. */
static void
portal_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer data)
{
  LoamGlobalShortcut *self = data;

  if (self->portal_is_gone) {
    disconnect (self);
    loam_global_shortcut_bind (self);
  }
}

static void
bound (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamGlobalShortcut *self = data;
  GError *error = NULL;
  g_autoptr (GVariant) results = loam_portal_request_finish (result, &error);
  g_autoptr (GVariant) shortcuts = NULL;

  if (!results) {
    fail (self, error);
    return;
  }
  self->watch = g_bus_watch_name_on_connection (self->bus, LOAM_PORTAL_NAME, 0, portal_appeared,
                                                portal_vanished, self, NULL);
  shortcuts = g_variant_lookup_value (results, "shortcuts", G_VARIANT_TYPE ("a(sa{sv})"));
  read_shortcuts (self, shortcuts);
}

static void
session_created (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamGlobalShortcut *self = data;
  GError *error = NULL;
  g_autoptr (GVariant) results = loam_portal_request_finish (result, &error);
  const char *session;

  if (!results)
    fail (self, error);
  else if (!g_variant_lookup (results, "session_handle", "&s", &session)
           || !g_variant_is_object_path (session))
    fail (self, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "No session"));
  else
    loam_portal_request (
        self->bus, INTERFACE, "BindShortcuts",
        g_variant_new_parsed ("(%o, [(%s, {'description': <%s>, 'preferred_trigger': <%s>})], '')",
                              session, SHORTCUT_ID, _ ("Ask for Something"), PREFERRED_KEYS),
        g_variant_new ("a{sv}", NULL), self->cancellable, bound, self);
}

static void
connected (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamGlobalShortcut *self = data;
  GError *error = NULL;
  GDBusConnection *bus = loam_portal_connect_finish (result, &error);

  if (!bus) {
    fail (self, error);
    return;
  }
  self->bus = bus;
  self->signals = g_dbus_connection_signal_subscribe (bus, LOAM_PORTAL_NAME, NULL, NULL, NULL, NULL,
                                                      0, portal_signalled, self, NULL);
  loam_portal_request (bus, INTERFACE, "CreateSession", g_variant_new ("()"),
                       g_variant_new_parsed ("{'session_handle_token': <'loam'>}"),
                       self->cancellable, session_created, self);
}

void
loam_global_shortcut_bind (LoamGlobalShortcut *self)
{
  if (self->cancellable)
    return;
  self->cancellable = g_cancellable_new ();
  g_clear_error (&self->error);
  loam_portal_connect (self->cancellable, connected, self);
  g_signal_emit_by_name (self, "changed");
}

void
loam_global_shortcut_release (LoamGlobalShortcut *self)
{
  if (!self->cancellable)
    return;
  disconnect (self);
  g_signal_emit_by_name (self, "changed");
}

const char *
loam_global_shortcut_get_keys (LoamGlobalShortcut *self)
{
  return self->keys;
}

const GError *
loam_global_shortcut_get_error (LoamGlobalShortcut *self)
{
  return self->error;
}

static void
loam_global_shortcut_finalize (GObject *object)
{
  disconnect (LOAM_GLOBAL_SHORTCUT (object));
  g_clear_error (&LOAM_GLOBAL_SHORTCUT (object)->error);
  G_OBJECT_CLASS (loam_global_shortcut_parent_class)->finalize (object);
}

static void
loam_global_shortcut_class_init (LoamGlobalShortcutClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_global_shortcut_finalize;
  loam_signal_new (klass, "activated", G_TYPE_STRING);
  loam_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
loam_global_shortcut_init (LoamGlobalShortcut *self)
{
}
