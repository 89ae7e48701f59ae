/* Running with no window on screen, through the Background portal. */
#pragma once

#include <gio/gio.h>

/* Asks to be allowed to, and to be started at log-in; or asks no longer to be started. It fails as
 * loam_portal_request() does. A desktop may allow the one and not do the other. */
void loam_background_request (gboolean wanted, GAsyncReadyCallback callback, gpointer data);
gboolean loam_background_request_finish (GAsyncResult *result, gboolean *autostarts,
                                         GError **error);

/* Tells the desktop's list of background apps what Loam is doing there. */
void loam_background_announce (GApplication *application);
