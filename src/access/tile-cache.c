#include "access/tile-cache.h"

#include "loam-util.h"

#include <glib/gstdio.h>

/* A file is a GVariant of the expiry, the ETag and the picture. */
#define FORMAT "(xsay)"

typedef struct {
  char *path;
  gint64 time;
  goffset size;
} Entry;

static char *
folder_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "loam", "map-tiles", NULL);
}

static char *
path_for (const char *url)
{
  g_autofree char *folder = folder_path ();
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, url, -1);

  return g_build_filename (folder, name, NULL);
}

void
loam_cached_tile_clear (LoamCachedTile *tile)
{
  g_clear_pointer (&tile->picture, g_bytes_unref);
  g_clear_pointer (&tile->etag, g_free);
}

gboolean
loam_tile_cache_read (const char *url, LoamCachedTile *tile)
{
  g_autofree char *path = path_for (url);
  g_autoptr (GVariant) file = NULL;
  g_autoptr (GVariant) picture = NULL;
  char *contents;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return FALSE;
  file = g_variant_ref_sink (
      g_variant_new_from_data (G_VARIANT_TYPE (FORMAT), contents, size, FALSE, g_free, contents));
  picture = g_variant_get_child_value (file, 2);
  if (g_variant_get_size (picture) == 0)
    return FALSE;

  loam_cached_tile_clear (tile);
  g_variant_get (file, "(xs@ay)", &tile->expiry, &tile->etag, NULL);
  tile->picture = g_variant_get_data_as_bytes (picture);
  return TRUE;
}

void
loam_tile_cache_write (const char *url, const LoamCachedTile *tile)
{
  g_autofree char *folder = folder_path ();
  g_autofree char *path = path_for (url);
  g_autoptr (GVariant) file = g_variant_ref_sink (
      g_variant_new ("(xs@ay)", tile->expiry, tile->etag,
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, tile->picture, TRUE)));

  /* Tiles tell which places the user has looked at. */
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, g_variant_get_data (file), (gssize) g_variant_get_size (file),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0600, NULL);
}

static void
entry_clear (gpointer entry)
{
  g_free (((Entry *) entry)->path);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Entry *) a)->time, second = ((const Entry *) b)->time;

  return (first < second) - (first > second);
}

void
loam_tile_cache_trim (goffset max_bytes)
{
  g_autofree char *folder = folder_path ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GArray) entries = loam_array_new (sizeof (Entry), entry_clear);
  const char *name;
  goffset total = 0;

  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    /* A tile of open sea is 100 bytes, and takes a whole block all the same. */
    if (g_stat (path, &status) == 0)
      g_array_append_vals (entries,
                           &(Entry){ g_steal_pointer (&path), status.st_mtime,
                                     MAX (status.st_size, status.st_blocks * 512) },
                           1);
  }
  g_array_sort (entries, compare_newest_first);
  for (guint i = 0; i < entries->len; i++) {
    total += g_array_index (entries, Entry, i).size;
    if (total > max_bytes)
      g_unlink (g_array_index (entries, Entry, i).path);
  }
}
