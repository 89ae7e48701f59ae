/* Unpacks a workbook. */
#include "config.h"

#include "formats/xlsx.h"

#include "base/zip.h"

#include <glib/gi18n-lib.h>

#define MAX_UNPACKED (4 * LOAM_TABLE_MAX_BYTES)

static GString *
choose_entry (const char *name, LoamZipStatus *status, gpointer files)
{
  g_autofree char *path = g_ascii_strdown (name, -1);

  if (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels"))
    return NULL;

  GString *contents = g_string_new (NULL);

  g_hash_table_insert (files, g_strdelimit (g_steal_pointer (&path), "\\", '/'), contents);
  return contents;
}

GHashTable *
loam_zip_read_xml (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, loam_string_free);
  LoamZipReader reader = { choose_entry, files, MAX_UNPACKED, cancellable };

  if (!loam_zip_is_available ())
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                           _ ("reading workbooks needs %s, which is not installed."),
                           LOAM_ZIP_LIBRARY);

  LoamZipStatus status =
      loam_zip_read (&reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (status == LOAM_ZIP_TOO_LARGE)
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_TOO_LARGE,
                           _ ("it would be too large when unpacked."));
  if (status == LOAM_ZIP_DAMAGED)
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                           _ ("it is damaged, cut short, or not an xlsx workbook."));
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&files);
}
