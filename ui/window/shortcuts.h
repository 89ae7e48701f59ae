/* The window's keyboard shortcuts. shortcuts.ui lists them for the user. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Those that work wherever the focus is. */
void loam_shortcuts_install (GtkApplication *application);

/* Those that text fields also use, and that therefore wait until none has the focus. */
void loam_shortcuts_add_editing (GtkWidget *window);

void loam_shortcuts_show (GtkWindow *parent);

G_END_DECLS
