#include "desktop/background.h"

#include <glib/gi18n.h>

#include "desktop/portal.h"
#include "loam-sandbox.h"

#define INTERFACE "org.freedesktop.portal.Background"

static void
answered (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GVariant) results = loam_portal_request_finish (result, &error);
  gboolean allowed = FALSE, autostarts = FALSE;

  g_dbus_connection_close (G_DBUS_CONNECTION (bus), NULL, NULL, NULL);
  if (!results) {
    g_task_return_error (task, error);
    return;
  }
  g_variant_lookup (results, "background", "b", &allowed);
  g_variant_lookup (results, "autostart", "b", &autostarts);
  if (allowed)
    g_task_return_int (task, autostarts);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "Refused");
}

/* Outside a sandbox, the path at log-in may well lack the folder that Loam is in. */
static char *
find_program (void)
{
  char *self = loam_is_sandboxed () ? NULL : g_file_read_link ("/proc/self/exe", NULL);

  if (self && g_utf8_validate (self, -1, NULL) && g_file_test (self, G_FILE_TEST_EXISTS))
    return self;
  g_free (self);
  return g_strdup ("loam");
}

static void
connected (GObject *source, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;
  g_autoptr (GDBusConnection) bus = loam_portal_connect_finish (result, &error);
  g_autofree char *program = find_program ();

  if (!bus) {
    g_task_return_error (task, error);
    g_object_unref (task);
    return;
  }
  loam_portal_request (
      bus, INTERFACE, "RequestBackground", g_variant_new ("(s)", ""),
      g_variant_new_parsed (
          "{'reason': <%s>, 'autostart': <%b>, 'commandline': <[%s, '--background']>}",
          _ ("To run your routines while the window is closed"),
          GPOINTER_TO_INT (g_task_get_task_data (task)), program),
      NULL, answered, task);
}

void
loam_background_request (gboolean wanted, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, GINT_TO_POINTER (wanted), NULL);
  loam_portal_connect (NULL, connected, task);
}

gboolean
loam_background_request_finish (GAsyncResult *result, gboolean *autostarts, GError **error)
{
  gssize answer = g_task_propagate_int (G_TASK (result), error);

  *autostarts = answer > 0;
  return answer >= 0;
}

/* Only a newer portal takes this, and only from a sandbox, so nobody waits for the reply. */
void
loam_background_announce (GApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (application);

  if (bus)
    g_dbus_connection_call (bus, LOAM_PORTAL_NAME, LOAM_PORTAL_PATH, INTERFACE, "SetStatus",
                            g_variant_new_parsed ("({'message': <%s>},)", _ ("Running routines")),
                            NULL, 0, -1, NULL, NULL, NULL);
}
