/* The streets behind a map's content. It fetches them only while it is on screen, in a card that is
 * live and trusted, and once the map has come to rest.
 *
 * Signal "changed": it has its first tile, or a failure has come or gone. */
#pragma once

#include "view/map-camera.h"

#include <gtk/gtk.h>

#define LOAM_TYPE_MAP_STREETS (loam_map_streets_get_type ())
G_DECLARE_FINAL_TYPE (LoamMapStreets, loam_map_streets, LOAM, MAP_STREETS, GtkWidget)

void loam_map_streets_look (LoamMapStreets *self, const LoamMapCamera *camera);

gboolean loam_map_streets_has_tiles (LoamMapStreets *self);
const GError *loam_map_streets_get_failure (LoamMapStreets *self); /* Or NULL. */
/* After a refusal, this asks the user again. */
void loam_map_streets_retry (LoamMapStreets *self);
