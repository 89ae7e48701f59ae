/* The window's keyboard shortcuts. shortcuts-window.c lists them for the user. */
#pragma once

#include <gtk/gtk.h>

/* Those that work wherever the focus is. */
void loam_shortcuts_install (GtkApplication *application);

/* Those that text fields also use, and that therefore wait until none has the focus. */
void loam_shortcuts_add_editing (GtkWidget *window);
