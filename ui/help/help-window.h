/* The window that shows the manual. There is one at most, and it stays usable beside a dialog. */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_HELP_WINDOW (loam_help_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamHelpWindow, loam_help_window, LOAM, HELP_WINDOW, AdwWindow)

/* The address is as in "guide/installing.md#from-source". With NULL, a window that is open stays
 * at its page. */
void loam_help_window_show (GtkApplication *application, const char *address);
