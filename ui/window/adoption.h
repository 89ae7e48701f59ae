/* Opening a world that Flatpak's document portal has lent, and which is not safe to write there. */
#pragma once

#include <gtk/gtk.h>

/* Answers the path to open in its place, in Loam's own folder, and tells the user. */
char *loam_adopt_world (GtkWidget *toast_overlay, const char *path, GError **error);
