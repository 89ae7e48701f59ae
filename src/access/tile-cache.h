/* The tiles of maps on disk, a file each, in Loam's XDG cache folder. All worlds and processes
 * share it. It is only a cache, so a file that cannot be read or written is passed over. */
#pragma once

#include <glib.h>

typedef struct {
  GBytes *picture;
  gint64 expiry; /* In seconds since 1970. */
  char *etag;    /* Empty if the server gave none. */
} LoamCachedTile;

void loam_cached_tile_clear (LoamCachedTile *tile);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamCachedTile, loam_cached_tile_clear)

/* Also one that has expired. Without one, the tile is left as it was. */
gboolean loam_tile_cache_read (const char *url, LoamCachedTile *tile);
void loam_tile_cache_write (const char *url, const LoamCachedTile *tile);

/* Deletes the files that were written longest ago, until the rest take at most this much. */
void loam_tile_cache_trim (goffset max_bytes);
