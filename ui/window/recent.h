/* The worlds that were opened last, kept in the settings, and what to call a world. */
#pragma once

#include <gio/gio.h>

/* Its file's name without the suffix; for the default world, the application's name. */
char *loam_world_name (const char *path);

void loam_recent_remove (GSettings *settings, const char *path);
void loam_recent_add (GSettings *settings, const char *path);

/* Replaces the menu's items with one for each recent world but the current, which may be NULL. */
void loam_recent_fill_menu (GSettings *settings, GMenu *menu, const char *current);
