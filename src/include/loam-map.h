/* What the world and the window both work out from the node of a map. */
#pragma once

#include "loam-view.h"

/* A distance with its unit, such as "12.5 km". Translated, it is in miles where the locale is. */
char *loam_map_print_distance (double metres, gboolean translate);
gboolean loam_map_uses_miles (void);

/* In metres, over the ground. */
double loam_map_measure_route (const LoamView *route);

/* In a sentence: for outlines, or translated for screen readers. */
char *loam_map_summarize (const LoamView *map, gboolean translate);

#define LOAM_EARTH_RADIUS 6371009.0
#define LOAM_METRES_PER_MILE 1609.344
#define LOAM_METRES_PER_FOOT 0.3048
