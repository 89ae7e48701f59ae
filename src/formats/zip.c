/* Unpacks a workbook with libarchive. */
#include "config.h"

#include "formats/xlsx.h"

#include "base/archive-library.h"

#include <glib/gi18n-lib.h>

/* Sheets shrink to a tenth or a twentieth, and a zip bomb to a thousandth. */
#define MAX_RATIO 100
#define ALWAYS_ALLOWED ((gsize) 16 << 20)
#define MAX_UNPACKED (4 * LOAM_TABLE_MAX_BYTES)

typedef struct {
  const LoamArchiveLibrary *lib;
  struct archive *archive;
  gsize allowance;
  GCancellable *cancellable;
} Unpacker;

static gboolean
fail_as_damaged (GError **error)
{
  return loam_table_fail (error, BROKEN, _ ("it is damaged, cut short, or not an xlsx workbook."));
}

static gboolean
fail_as_bomb (GError **error)
{
  return loam_table_fail (error, TOO_LARGE, _ ("it would be too large when unpacked."));
}

/* The size that an entry declares allows a quick refusal, but cannot be trusted. */
static gboolean
unpack_entry (Unpacker *unpacker, gint64 declared, GByteArray *contents, GError **error)
{
  guint8 buffer[32768];
  la_ssize_t size;

  if (declared > (gint64) unpacker->allowance)
    return fail_as_bomb (error);
  while ((size = unpacker->lib->read_data (unpacker->archive, buffer, sizeof buffer)) > 0) {
    if ((gsize) size > unpacker->allowance)
      return fail_as_bomb (error);
    if (g_cancellable_set_error_if_cancelled (unpacker->cancellable, error))
      return FALSE;
    unpacker->allowance -= size;
    g_byte_array_append (contents, buffer, size);
  }
  return size == 0 || fail_as_damaged (error);
}

static gboolean
unpack_all (Unpacker *unpacker, GHashTable *files, GError **error)
{
  struct archive_entry *entry;
  int status;

  while ((status = unpacker->lib->read_next_header (unpacker->archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN) {
    const char *name = unpacker->lib->entry_pathname (entry);
    g_autofree char *path = g_ascii_strdown (name ? name : "", -1);
    g_autoptr (GByteArray) contents = g_byte_array_new ();

    if (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels"))
      continue;
    if (!unpack_entry (unpacker, unpacker->lib->entry_size (entry), contents, error))
      return FALSE;
    g_hash_table_insert (files, g_strdelimit (g_steal_pointer (&path), "\\", '/'),
                         g_byte_array_free_to_bytes (g_steal_pointer (&contents)));
  }
  return status == ARCHIVE_EOF || fail_as_damaged (error);
}

GHashTable *
loam_zip_read_xml (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);
  Unpacker unpacker = { loam_archive_library (), NULL,
                        MIN (ALWAYS_ALLOWED + (guint64) size * MAX_RATIO, MAX_UNPACKED),
                        cancellable };
  gboolean is_done;

  if (!unpacker.lib) {
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                 _ ("reading workbooks needs %s, which is not installed."), LOAM_ARCHIVE_LIBRARY);
    return NULL;
  }
  unpacker.archive = unpacker.lib->read_new ();
  unpacker.lib->read_support_format_zip_seekable (unpacker.archive);
  if (unpacker.lib->read_open_memory (unpacker.archive, data, size) == ARCHIVE_OK)
    is_done = unpack_all (&unpacker, files, error);
  else
    is_done = fail_as_damaged (error);
  unpacker.lib->read_free (unpacker.archive);
  return is_done ? g_steal_pointer (&files) : NULL;
}
