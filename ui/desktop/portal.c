#include "desktop/portal.h"

#include <glib/gi18n.h>

#include "config.h"

enum { RESPONSE_GRANTED, RESPONSE_CANCELLED };

/* Connecting */

/* It fails in a sandbox, which needs none, and with a portal that is too old to know of it. */
static void
registered (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GVariant *reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  g_clear_pointer (&reply, g_variant_unref);
  g_task_return_pointer (task, g_object_ref (bus), g_object_unref);
}

static void
connected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GDBusConnection) bus = g_dbus_connection_new_for_address_finish (result, &error);

  if (!bus) {
    g_task_return_error (task, error);
    return;
  }
  g_dbus_connection_call (bus, LOAM_PORTAL_NAME, LOAM_PORTAL_PATH,
                          "org.freedesktop.host.portal.Registry", "Register",
                          g_variant_new ("(sa{sv})", LOAM_APP_ID, NULL), NULL, 0, -1,
                          g_task_get_cancellable (task), registered, g_object_ref (task));
}

void
loam_portal_connect (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  g_autofree char *address = g_application_get_dbus_connection (g_application_get_default ())
                                 ? g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SESSION, NULL, NULL)
                                 : NULL;

  if (!address)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "No session bus");
  else
    g_dbus_connection_new_for_address (address,
                                       G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                           | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                       NULL, cancellable, connected, g_object_ref (task));
}

GDBusConnection *
loam_portal_connect_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Requests */

/* The task holds a reference to itself until it has its answer. */
typedef struct {
  guint response;
  guint watch;
  GSource *cancellation;
} Request;

/* Takes the results or the error. Only the first answer counts. */
static void
answer (GTask *task, GVariant *results, GError *error)
{
  Request *request = g_task_get_task_data (task);

  if (request->response == 0) {
    g_clear_error (&error);
    return;
  }
  g_dbus_connection_signal_unsubscribe (g_task_get_source_object (task), request->response);
  request->response = 0;
  g_clear_handle_id (&request->watch, g_bus_unwatch_name);
  g_source_destroy (request->cancellation);
  g_source_unref (request->cancellation);
  if (results)
    g_task_return_pointer (task, results, (GDestroyNotify) g_variant_unref);
  else
    g_task_return_error (task, error);
  g_object_unref (task);
}

static void
fail (GTask *task, GIOErrorEnum code, const char *message)
{
  answer (task, NULL, g_error_new_literal (G_IO_ERROR, code, message));
}

static void
responded (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *signal, GVariant *parameters, gpointer task)
{
  guint32 response = G_MAXUINT32;

  if (g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    g_variant_get_child (parameters, 0, "u", &response);
  if (response == RESPONSE_GRANTED)
    answer (task, g_variant_get_child_value (parameters, 1), NULL);
  else if (response == RESPONSE_CANCELLED)
    fail (task, G_IO_ERROR_PERMISSION_DENIED, "Refused");
  else
    fail (task, G_IO_ERROR_FAILED, _ ("The desktop gave no reason."));
}

static void
portal_vanished (GDBusConnection *bus, const char *name, gpointer task)
{
  fail (task, G_IO_ERROR_FAILED, _ ("The desktop’s portal stopped before it answered."));
}

static gboolean
cancelled (GCancellable *cancellable, gpointer task)
{
  fail (task, G_IO_ERROR_CANCELLED, "Cancelled");
  return G_SOURCE_REMOVE;
}

static gboolean
means_absent (const GError *error)
{
  return error->domain == G_DBUS_ERROR
         && (error->code == G_DBUS_ERROR_SERVICE_UNKNOWN
             || error->code == G_DBUS_ERROR_NAME_HAS_NO_OWNER
             || error->code == G_DBUS_ERROR_UNKNOWN_OBJECT
             || error->code == G_DBUS_ERROR_UNKNOWN_INTERFACE
             || error->code == G_DBUS_ERROR_UNKNOWN_METHOD);
}

static void
called (GObject *source, GAsyncResult *result, gpointer data)
{
  GDBusConnection *bus = G_DBUS_CONNECTION (source);
  g_autoptr (GTask) task = data;
  Request *request = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, &error);

  if (!reply) {
    g_dbus_error_strip_remote_error (error);
    fail (task, means_absent (error) ? G_IO_ERROR_NOT_SUPPORTED : G_IO_ERROR_FAILED,
          error->message);
  } else if (request->response != 0) {
    request->watch = g_bus_watch_name_on_connection (bus, LOAM_PORTAL_NAME, 0, NULL,
                                                     portal_vanished, task, NULL);
  }
}

/* The response may come before the reply that says where, so its place is worked out first. */
static char *
request_path (GDBusConnection *bus, const char *token)
{
  g_autofree char *sender = g_strdup (g_dbus_connection_get_unique_name (bus) + 1);

  return g_strconcat (LOAM_PORTAL_PATH "/request/", g_strdelimit (sender, ".", '_'), "/", token,
                      NULL);
}

static GVariant *
parameters_new (GVariant *arguments, GVariant *options, const char *token)
{
  g_autoptr (GVariant) first = g_variant_ref_sink (arguments);
  g_autoptr (GVariant) last = g_variant_ref_sink (options);
  g_autoptr (GVariantDict) dictionary = g_variant_dict_new (last);
  GVariantBuilder all;

  g_variant_builder_init (&all, G_VARIANT_TYPE_TUPLE);
  for (gsize i = 0; i < g_variant_n_children (first); i++) {
    g_autoptr (GVariant) argument = g_variant_get_child_value (first, i);

    g_variant_builder_add_value (&all, argument);
  }
  g_variant_dict_insert (dictionary, "handle_token", "s", token);
  g_variant_builder_add_value (&all, g_variant_dict_end (dictionary));
  return g_variant_builder_end (&all);
}

void
loam_portal_request (GDBusConnection *bus, const char *interface, const char *method,
                     GVariant *arguments, GVariant *options, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (bus, cancellable, callback, data);
  Request *request = g_new0 (Request, 1);
  g_autofree char *token = g_strdup_printf ("loam%u", g_random_int ());
  g_autofree char *path = request_path (bus, token);

  g_task_set_task_data (task, request, g_free);
  request->response =
      g_dbus_connection_signal_subscribe (bus, LOAM_PORTAL_NAME, "org.freedesktop.portal.Request",
                                          "Response", path, NULL, 0, responded, task, NULL);
  request->cancellation = g_cancellable_source_new (cancellable);
  g_source_set_callback (request->cancellation, G_SOURCE_FUNC (cancelled), task, NULL);
  g_source_attach (request->cancellation, NULL);
  g_dbus_connection_call (bus, LOAM_PORTAL_NAME, LOAM_PORTAL_PATH, interface, method,
                          parameters_new (arguments, options, token), G_VARIANT_TYPE ("(o)"), 0, -1,
                          cancellable, called, g_object_ref (task));
}

GVariant *
loam_portal_request_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
