/* Whether Loam is installed, or runs from where it was built. */
#pragma once

#include <glib.h>

/* Whether the desktop has an entry for Loam. Without one, GNOME Shell drops a GNotification, and
 * the portals cannot tell who is asking. */
gboolean loam_has_desktop_file (void);

/* What the user would type to run this Loam with those arguments. */
char *loam_make_command_line (const char *arguments);
