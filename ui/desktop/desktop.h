/* Loam as the desktop sees it: one name on the session bus, a search provider and a shortcut.
 *
 * Each start from a terminal is a process of its own, so that it keeps its environment. They queue
 * for the application's name, and the one that has it speaks for all: it is the one that the
 * desktop activates and searches, and it holds the shortcut. */
#pragma once

#include "desktop/global-shortcut.h"
#include "desktop/search-provider.h"

typedef struct LoamDesktop LoamDesktop;

/* The application must have started. Without a session bus there is only the shortcut's failure. */
LoamDesktop *loam_desktop_new (const LoamDesktopHost *host);
LoamDesktop *loam_desktop_get (void); /* The one that the application made. */
void loam_desktop_free (LoamDesktop *desktop);

LoamGlobalShortcut *loam_desktop_get_shortcut (LoamDesktop *desktop);

/* Takes the name from any other process, so that the shortcut's news comes to this one. */
void loam_desktop_take_over (LoamDesktop *desktop);
