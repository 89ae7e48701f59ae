/* Calls to the desktop portal that are answered later, once the user has responded. */
#pragma once

#include <gio/gio.h>

#define LOAM_PORTAL_NAME "org.freedesktop.portal.Desktop"
#define LOAM_PORTAL_PATH "/org/freedesktop/portal/desktop"

/* Makes a connection to the session bus on which the portal knows Loam by its id. Outside a sandbox
 * that has to be said before any other call, and GTK has long made some on the shared connection.
 * Closing the connection ends its requests and sessions. */
void loam_portal_connect (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
GDBusConnection *loam_portal_connect_finish (GAsyncResult *result, GError **error);

/* The arguments are a tuple of all that come before the options; both may be floating. It answers
 * the dictionary of results. G_IO_ERROR_NOT_SUPPORTED means that there is no such portal, and
 * G_IO_ERROR_PERMISSION_DENIED that the user or the desktop said no. */
void loam_portal_request (GDBusConnection *bus, const char *interface, const char *method,
                          GVariant *arguments, GVariant *options, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
GVariant *loam_portal_request_finish (GAsyncResult *result, GError **error);
