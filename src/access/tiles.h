/* Fetching the tiles of maps, as the usage policy of OpenStreetMap's servers asks: Loam names
 * itself, keeps each tile for a week or as long as its reply says, whichever is longer, asks for
 * two at a time, and leaves a server that is failing alone. It belongs to the world's thread. */
#pragma once

#include "access/broker.h"

typedef struct LoamTiles LoamTiles;

LoamTiles *loam_tiles_new (LoamWorld *world, LoamBroker *broker);
void loam_tiles_free (LoamTiles *self); /* Just before the broker. */

/* See loam-map-tiles.h for these two. The task may be of another thread. */
void loam_tiles_get (LoamTiles *self, gint64 card, const char *url, GTask *task);
void loam_tiles_retry (LoamTiles *self);
