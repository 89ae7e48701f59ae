/* The window that lists every keyboard shortcut. */
#pragma once

#include <adwaita.h>

void loam_shortcuts_window_show (GtkWindow *parent);
