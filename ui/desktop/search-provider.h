/* Cards in GNOME Shell's search: those of the open worlds, and of the default one even if it is
 * closed. That is then only read, so nothing in it changes and no routine runs. */
#pragma once

#include <gtk/gtk.h>

#include "loam-session.h"

/* What the desktop needs of the application. */
typedef struct {
  void (*present) (const char *path, const LoamActivation *activation); /* NULL for any world. */
  /* Those of the open worlds that have a file, and whether the default world has a window. */
  GPtrArray *(*list_sessions) (gboolean *has_default);
} LoamDesktopHost;

typedef struct LoamSearchProvider LoamSearchProvider;

/* The application must be on the session bus. */
LoamSearchProvider *loam_search_provider_new (const LoamDesktopHost *host);
void loam_search_provider_free (LoamSearchProvider *provider);
