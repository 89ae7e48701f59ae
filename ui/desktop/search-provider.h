/* Cards in GNOME Shell's search: those of the open worlds, and of the default one even if it is
 * closed. That is then only read, so nothing in it changes and no routine runs. */
#pragma once

#include "app/application.h"

G_BEGIN_DECLS

typedef struct LoamSearchProvider LoamSearchProvider;

/* The application must be on the session bus. */
LoamSearchProvider *loam_search_provider_new (LoamApplication *application);
void loam_search_provider_free (LoamSearchProvider *provider);

G_END_DECLS
