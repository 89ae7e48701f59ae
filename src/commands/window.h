/* The window is a program of its own, so that no command pays for loading GTK. */
#pragma once

#include <glib.h>

/* Replaces this process with the window. It returns only if it could not. */
void loam_become_window (const char *const *words, GError **error);
