/* Unpacks a workbook with libarchive. That and the six libraries behind it would slow every start
 * of `loam`, so it is loaded when the first workbook comes. */
#include "config.h"

#include "tables/xlsx.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <glib/gi18n-lib.h>

/* Its name throughout version 3. */
#define LIBRARY "libarchive.so.13"
G_STATIC_ASSERT (ARCHIVE_VERSION_NUMBER / 1000000 == 3);

/* Sheets shrink to a tenth or a twentieth, and a zip bomb to a thousandth. */
#define MAX_RATIO 100
#define ALWAYS_ALLOWED ((gsize) 16 << 20)
#define MAX_UNPACKED (4 * LOAM_TABLE_MAX_BYTES)

#define FUNCTIONS(X)                                                                               \
  X (read_new)                                                                                     \
  X (read_free)                                                                                    \
  X (read_support_format_zip_seekable)                                                             \
  X (read_open_memory) X (read_next_header) X (read_data) X (entry_pathname) X (entry_size)

#define DECLARE(name) typeof (archive_##name) *name;
static struct {
  FUNCTIONS (DECLARE)
} lib;

static gpointer
load_library (gpointer unused)
{
  void *handle = dlopen (LIBRARY, RTLD_LAZY | RTLD_LOCAL);

#define LOOK_UP(name)                                                                              \
  if (handle != NULL && (lib.name = dlsym (handle, "archive_" #name)) == NULL)                     \
    handle = NULL;
  FUNCTIONS (LOOK_UP)
  return handle;
}

typedef struct {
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

/* The size that an entry declares makes the refusal quick, but may be a lie. */
static gboolean
unpack_entry (Unpacker *unpacker, gint64 declared, GByteArray *contents, GError **error)
{
  guint8 buffer[32768];
  la_ssize_t size;

  if (declared > (gint64) unpacker->allowance)
    return fail_as_bomb (error);
  while ((size = lib.read_data (unpacker->archive, buffer, sizeof buffer)) > 0) {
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

  while ((status = lib.read_next_header (unpacker->archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN) {
    const char *name = lib.entry_pathname (entry);
    g_autofree char *path = g_ascii_strdown (name != NULL ? name : "", -1);
    g_autoptr (GByteArray) contents = g_byte_array_new ();

    if (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels"))
      continue;
    if (!unpack_entry (unpacker, lib.entry_size (entry), contents, error))
      return FALSE;
    g_hash_table_insert (files, g_strdelimit (g_steal_pointer (&path), "\\", '/'),
                         g_byte_array_free_to_bytes (g_steal_pointer (&contents)));
  }
  return status == ARCHIVE_EOF || fail_as_damaged (error);
}

GHashTable *
loam_zip_read_xml (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  static GOnce once = G_ONCE_INIT;
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);
  Unpacker unpacker = { NULL, MIN (ALWAYS_ALLOWED + (guint64) size * MAX_RATIO, MAX_UNPACKED),
                        cancellable };
  gboolean is_done;

  if (g_once (&once, load_library, NULL) == NULL) {
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                 _ ("reading workbooks needs %s, which is not installed."), LIBRARY);
    return NULL;
  }
  unpacker.archive = lib.read_new ();
  lib.read_support_format_zip_seekable (unpacker.archive);
  if (lib.read_open_memory (unpacker.archive, data, size) == ARCHIVE_OK)
    is_done = unpack_all (&unpacker, files, error);
  else
    is_done = fail_as_damaged (error);
  lib.read_free (unpacker.archive);
  return is_done ? g_steal_pointer (&files) : NULL;
}
