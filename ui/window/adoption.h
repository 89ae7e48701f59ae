/* Opening a world that Flatpak's document portal has lent, and which is not safe to write there. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Answers the path to open in its place, in Loam's own folder, and tells the user. */
char *loam_adopt_world (GtkWidget *toast_overlay, const char *path, GError **error);

G_END_DECLS
