/* Opening a world that came through Flatpak's document portal, where it is not safe to write. */
#pragma once

#include <gtk/gtk.h>

/* Answers the path to open in its place, in Loam's own folder, and tells the user. */
char *loam_adopt_world (GtkWidget *toast_overlay, const char *path, GError **error);
