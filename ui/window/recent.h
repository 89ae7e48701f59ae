/* The worlds that were opened last, kept in the settings, and what to call a world. */
#pragma once

#include <gio/gio.h>

/* Its file's name without the suffix; for the default world, the application's name. */
char *loam_world_name (const char *path);

void loam_recent_remove (const char *path);
void loam_recent_add (const char *path);

/* Replaces the menu's items with one for each recent world but the current, which may be NULL. */
void loam_recent_fill_menu (GMenu *menu, const char *current);
