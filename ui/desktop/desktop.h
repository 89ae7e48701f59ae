/* Loam as the desktop sees it: one name on the session bus, a search provider and a shortcut.
 *
 * Each start from a terminal is a process of its own, so that it keeps its environment. They queue
 * for the application's name, and its owner represents them all: the desktop activates and searches
 * that process, and it holds the shortcut. */
#pragma once

#include "desktop/global-shortcut.h"
#include "desktop/search-provider.h"

typedef struct LoamDesktop LoamDesktop;

/* The application must have started. Without a session bus, the shortcut only reports an error. */
LoamDesktop *loam_desktop_new (const LoamDesktopHost *host);
LoamDesktop *loam_desktop_get (void); /* The one that the application made. */
void loam_desktop_free (LoamDesktop *desktop);

LoamGlobalShortcut *loam_desktop_get_shortcut (LoamDesktop *desktop);

/* Takes the name from any other process, so that this one gets the shortcut's signals. */
void loam_desktop_take_over (LoamDesktop *desktop);
