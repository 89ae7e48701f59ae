/* A layer of libshumate that shows tiles, fed from the session instead of from the network.
 *
 * libshumate also asks for the ring of tiles around those in sight, which OpenStreetMap's policy
 * forbids. So each request is held here until its tile is wanted. */
#pragma once

#include "view/map-camera.h"
#include "view/origin.h"

typedef struct LoamTileLayer LoamTileLayer;

/* Called when there are new requests to fetch, and after each that has ended. */
typedef void (*LoamTileLayerFunc) (gpointer data);

/* Loads libshumate, and answers NULL if that is not installed. The layer becomes the last child of
 * the parent. */
LoamTileLayer *loam_tile_layer_new (GtkWidget *parent, LoamTileLayerFunc changed, gpointer data);
void loam_tile_layer_free (LoamTileLayer *self);

void loam_tile_layer_look (LoamTileLayer *self, const LoamMapCamera *camera);

/* Asks for the tiles in sight, but for those that have failed. The address has {z}, {x} and {y}. */
void loam_tile_layer_fetch (LoamTileLayer *self, const LoamViewOrigin *origin, const char *address);
/* Takes back what it has asked for, and forgets what has failed. */
void loam_tile_layer_reset (LoamTileLayer *self);

gboolean loam_tile_layer_has_tiles (LoamTileLayer *self);
const GError *loam_tile_layer_get_failure (LoamTileLayer *self); /* Of a tile in sight, or NULL. */
