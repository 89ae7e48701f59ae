/* libarchive and the six libraries behind it would slow every start of `loam`, so it is loaded when
 * the first zip file comes. */
#include "base/zip.h"

#include "loam-library.h"

#include <archive.h>
#include <archive_entry.h>

G_STATIC_ASSERT (ARCHIVE_VERSION_NUMBER / 1000000 == 3);

/* Sheets and exports shrink to about a twentieth, and a zip bomb to a thousandth. */
#define MAX_RATIO 100
#define ALWAYS_ALLOWED ((gsize) 16 << 20)

/* clang-format off */
#define FUNCTIONS(X) \
  X (archive_entry_free) X (archive_entry_new) X (archive_entry_pathname) \
  X (archive_entry_set_mode) X (archive_entry_set_pathname) X (archive_entry_set_size) \
  X (archive_entry_size) X (archive_read_data) X (archive_read_free) X (archive_read_new) \
  X (archive_read_next_header) X (archive_read_open_memory) \
  X (archive_read_support_format_zip_seekable) X (archive_write_close) X (archive_write_data) \
  X (archive_write_free) X (archive_write_header) X (archive_write_new) X (archive_write_open) \
  X (archive_write_set_bytes_in_last_block) X (archive_write_set_format_zip) \
  X (archive_write_set_options)
/* clang-format on */

LOAM_DEFINE_LIBRARY (lib, LOAM_ZIP_LIBRARY, FUNCTIONS)

gboolean
loam_zip_is_available (void)
{
  return lib_load ();
}

static guint64
allowance_for (gsize packed)
{
  return ALWAYS_ALLOWED + (guint64) packed * MAX_RATIO;
}

/* ---- Reading ---- */

/* The size that an entry declares allows a quick refusal, but cannot be trusted. */
static LoamZipStatus
unpack_entry (const LoamZipReader *reader, struct archive *archive, gint64 declared,
              gsize *allowance, GString *contents)
{
  char buffer[32768];
  la_ssize_t size;

  if (declared > (gint64) *allowance)
    return LOAM_ZIP_TOO_LARGE;
  while ((size = lib.archive_read_data (archive, buffer, sizeof buffer)) > 0) {
    if ((gsize) size > *allowance)
      return LOAM_ZIP_TOO_LARGE;
    if (g_cancellable_is_cancelled (reader->cancellable))
      return LOAM_ZIP_CANCELLED;
    *allowance -= size;
    g_string_append_len (contents, buffer, size);
  }
  return size == 0 ? LOAM_ZIP_READ : LOAM_ZIP_DAMAGED;
}

LoamZipStatus
loam_zip_read (const LoamZipReader *reader, const void *packed, gsize size)
{
  struct archive *archive = lib.archive_read_new ();
  struct archive_entry *entry;
  gsize allowance = MIN (allowance_for (size), reader->max_bytes);
  LoamZipStatus status = LOAM_ZIP_READ;
  int result = ARCHIVE_FATAL;

  lib.archive_read_support_format_zip_seekable (archive);
  if (lib.archive_read_open_memory (archive, packed, size) != ARCHIVE_OK)
    status = LOAM_ZIP_DAMAGED;
  while (status == LOAM_ZIP_READ
         && ((result = lib.archive_read_next_header (archive, &entry)) == ARCHIVE_OK
             || result == ARCHIVE_WARN)) {
    const char *name = lib.archive_entry_pathname (entry);
    GString *contents = reader->choose (name ? name : "", &status, reader->data);

    if (contents)
      status = unpack_entry (reader, archive, lib.archive_entry_size (entry), &allowance, contents);
  }
  lib.archive_read_free (archive);
  return status == LOAM_ZIP_READ && result != ARCHIVE_EOF ? LOAM_ZIP_DAMAGED : status;
}

/* ---- Writing ---- */

static la_ssize_t
append_packed (struct archive *archive, void *packed, const void *data, size_t size)
{
  g_string_append_len (packed, data, (gssize) size);
  return (la_ssize_t) size;
}

/* Entries have no time or owner, so the file reveals nothing about its author. */
static gboolean
pack_entry (struct archive *archive, const char *name, const GString *text)
{
  struct archive_entry *entry = lib.archive_entry_new ();

  lib.archive_entry_set_pathname (entry, name);
  lib.archive_entry_set_mode (entry, AE_IFREG | 0644);
  lib.archive_entry_set_size (entry, (la_int64_t) text->len);

  gboolean done =
      lib.archive_write_header (archive, entry) >= ARCHIVE_WARN
      && lib.archive_write_data (archive, text->str, text->len) == (la_ssize_t) text->len;

  lib.archive_entry_free (entry);
  return done;
}

static gboolean
pack (GTree *files, const char *options, GString *packed)
{
  struct archive *archive = lib.archive_write_new ();
  gboolean done =
      lib.archive_write_set_format_zip (archive) == ARCHIVE_OK
      && lib.archive_write_set_options (archive, options) == ARCHIVE_OK
      && lib.archive_write_set_bytes_in_last_block (archive, 1) == ARCHIVE_OK
      && lib.archive_write_open (archive, g_string_truncate (packed, 0), NULL, append_packed, NULL)
             == ARCHIVE_OK;

  for (GTreeNode *node = g_tree_node_first (files); done && node; node = g_tree_node_next (node))
    done = pack_entry (archive, g_tree_node_key (node), g_tree_node_value (node));
  done = done && lib.archive_write_close (archive) == ARCHIVE_OK;
  lib.archive_write_free (archive);
  return done;
}

GString *
loam_zip_write (GTree *files)
{
  g_autoptr (GString) packed = g_string_new (NULL);
  gsize size = 0;

  for (GTreeNode *node = g_tree_node_first (files); node; node = g_tree_node_next (node))
    size += ((const GString *) g_tree_node_value (node))->len;
  /* Store it uncompressed if it compresses so well that the reader would refuse it as a zip
   * bomb. */
  if (!pack (files, "zip:compression=deflate", packed)
      || (size >= allowance_for (packed->len) && !pack (files, "zip:compression=store", packed)))
    return NULL;
  return g_steal_pointer (&packed);
}
