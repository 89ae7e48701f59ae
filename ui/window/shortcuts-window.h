/* The window that lists every keyboard shortcut. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_SHORTCUTS_WINDOW (loam_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamShortcutsWindow, loam_shortcuts_window, LOAM, SHORTCUTS_WINDOW, AdwWindow)

void loam_shortcuts_window_show (GtkWindow *parent);
