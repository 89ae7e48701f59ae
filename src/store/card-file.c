#include "store/card-file.h"

#include "base/zip.h"
#include "store/export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A card file is untrusted, so its cost is bounded before any of it is parsed. */
#define MAX_MEGABYTES 128
#define MAX_BYTES ((gsize) MAX_MEGABYTES << 20)
#define MAX_SOURCE_BYTES ((gsize) 2 << 20)
#define MAX_CLASSES 2000
#define MAX_PACKED_BYTES (MAX_BYTES + ((gsize) 16 << 20))
#define MAX_ENTRIES 5000
/* Counted by their commas. Each takes some 40 bytes once it is parsed, however short it is. */
#define MAX_VALUES 5000000

static gboolean
fail (GError **error, const char *cause)
{
  g_set_error_literal (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID, cause);
  return FALSE;
}

static gboolean
fail_as_too_large (GError **error)
{
  return loam_fail (
      error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID,
      _ ("it is too large for a card file, which holds up to %d MB, five million values, "
         "2 MB of code and 2,000 classes. An export to a folder has no limit"),
      MAX_MEGABYTES);
}

static gboolean
fail_as_damaged (GError **error)
{
  return fail (error, _ ("it is damaged, cut short, or not a Loam card. Ask for it again"));
}

static gboolean
require_library (GError **error)
{
  return loam_zip_is_available ()
         || loam_fail (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO,
                       _ ("card files need %s, which is not installed"), LOAM_ZIP_LIBRARY);
}

/* An upper bound on the classes that it defines, since each definition has this key. */
static gsize
count_classes (const GString *source)
{
  gsize count = 0;

  for (const char *at = source->str; (at = strstr (at, "#superclass")); at++)
    count++;
  return count;
}

static gboolean
is_within_limits (GTree *files)
{
  gsize bytes = 0, source_bytes = 0, classes = 0, values = 0;

  for (GTreeNode *node = g_tree_node_first (files); node; node = g_tree_node_next (node)) {
    const GString *text = g_tree_node_value (node);

    bytes += text->len;
    if (g_str_has_suffix (g_tree_node_key (node), ".st")) {
      source_bytes += text->len;
      classes += count_classes (text);
    } else {
      for (gsize i = 0; i < text->len; i++)
        values += text->str[i] == ',' || text->str[i] == '[';
    }
  }
  return bytes < MAX_BYTES && source_bytes <= MAX_SOURCE_BYTES && classes <= MAX_CLASSES
         && values <= MAX_VALUES && g_tree_nnodes (files) <= MAX_ENTRIES;
}

/* ---- Reading ---- */

/* Where it belongs in an export, or NULL. Whoever zips an export by hand often zips its folder too,
 * and macOS adds a "._" file beside each. */
static char *
place_in_export (const char *name)
{
  g_autofree char *path = g_strdelimit (g_strconcat ("/", name, NULL), "\\", '/');
  const char *base = strrchr (path, '/') + 1;
  const char *source = strstr (path, "/src/");

  if (g_str_equal (base, LOAM_WORLD_JSON) || g_str_equal (base, LOAM_OBJECTS_JSON))
    return g_strdup (base);
  return source && g_str_has_suffix (base, ".st") && !g_str_has_prefix (base, "._")
             ? g_utf8_make_valid (source + 1, -1)
             : NULL;
}

typedef struct {
  GTree *files;
  guint n_entries;
} Unpacked;

static GString *
choose_entry (const char *name, LoamZipStatus *status, gpointer data)
{
  Unpacked *unpacked = data;
  g_autofree char *path = place_in_export (name);

  if (++unpacked->n_entries > 2 * MAX_ENTRIES)
    *status = LOAM_ZIP_TOO_LARGE;
  /* Refuse a duplicate path: other programs could show one entry while Loam reads the other. */
  else if (path && g_tree_lookup (unpacked->files, path))
    *status = LOAM_ZIP_DAMAGED;
  if (!path || *status != LOAM_ZIP_READ)
    return NULL;

  GString *text = g_string_new (NULL);

  g_tree_insert (unpacked->files, g_steal_pointer (&path), text);
  return text;
}

static gboolean
unpack (const char *path, GTree *files, GError **error)
{
  LoamZipReader reader = { choose_entry, &(Unpacked){ files }, MAX_BYTES };
  g_autofree char *packed = NULL;
  GStatBuf info;
  gsize size;

  if (g_stat (path, &info) == 0 && (guint64) info.st_size > MAX_PACKED_BYTES)
    return fail_as_too_large (error);
  if (!g_file_get_contents (path, &packed, &size, error))
    return FALSE;

  LoamZipStatus status = loam_zip_read (&reader, packed, size);

  if (status == LOAM_ZIP_TOO_LARGE)
    return fail_as_too_large (error);
  if (status != LOAM_ZIP_READ || !g_tree_lookup (files, LOAM_WORLD_JSON))
    return fail_as_damaged (error);
  return is_within_limits (files) || fail_as_too_large (error);
}

GTree *
loam_card_file_read (const char *path, GError **error)
{
  g_autoptr (GTree) files = loam_export_files_new ();

  return require_library (error) && unpack (path, files, error) ? g_steal_pointer (&files) : NULL;
}

/* ---- Writing ---- */

static gboolean
may_replace (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return TRUE;
  return S_ISREG (status.st_mode) && (status.st_size == 0 || g_str_has_suffix (path, ".loamcard"));
}

static gboolean
write_files (const char *path, GTree *files, GError **error)
{
  if (!require_library (error))
    return FALSE;
  if (!is_within_limits (files))
    return fail_as_too_large (error);
  if (!may_replace (path))
    return fail (error, _ ("that exists, and is no card file. Choose another name"));

  g_autoptr (GString) packed = loam_zip_write (files);

  if (!packed)
    return fail (error, _ ("the archive could not be made"));
  return g_file_set_contents_full (path, packed->str, (gssize) packed->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

gboolean
loam_card_file_write (const char *path, GTree *files, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) cause = NULL;

  if (write_files (path, files, &cause))
    return TRUE;
  return loam_fail (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO, _ ("Cannot write %s: %s."), name,
                    cause->message);
}
