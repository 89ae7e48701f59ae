/* libarchive and the six libraries behind it would slow every start of `loam`, so it is loaded when
 * the first zip file comes. */
#include "base/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>

G_STATIC_ASSERT (ARCHIVE_VERSION_NUMBER / 1000000 == 3);

/* Sheets and exports shrink to about a twentieth, and a zip bomb to a thousandth. */
#define MAX_RATIO 100
#define ALWAYS_ALLOWED ((gsize) 16 << 20)

/* clang-format off */
#define FUNCTIONS(X)                                                                  \
  X (entry_free) X (entry_new) X (entry_pathname) X (entry_set_mode) X (entry_set_pathname)        \
  X (entry_set_size) X (entry_size)                                                                \
  X (read_data) X (read_free) X (read_new) X (read_next_header) X (read_open_memory)               \
  X (read_support_format_zip_seekable)                                                             \
  X (write_close) X (write_data) X (write_free) X (write_header) X (write_new) X (write_open)      \
  X (write_set_bytes_in_last_block) X (write_set_format_zip) X (write_set_options)
/* clang-format on */

static struct {
#define MEMBER(name) typeof (archive_##name) *name;
  FUNCTIONS (MEMBER)
#undef MEMBER
} lib;

static gpointer
load (gpointer unused)
{
  void *handle = dlopen (LOAM_ZIP_LIBRARY, RTLD_LAZY | RTLD_LOCAL);

#define LOOK_UP(name)                                                                              \
  if (handle && !(lib.name = dlsym (handle, "archive_" #name)))                                    \
    handle = NULL;
  FUNCTIONS (LOOK_UP)
  return handle;
}

gboolean
loam_zip_is_available (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL) != NULL;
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
  while ((size = lib.read_data (archive, buffer, sizeof buffer)) > 0) {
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
  struct archive *archive = lib.read_new ();
  struct archive_entry *entry;
  gsize allowance = MIN (allowance_for (size), reader->max_bytes);
  LoamZipStatus status = LOAM_ZIP_READ;
  int result = ARCHIVE_FATAL;

  lib.read_support_format_zip_seekable (archive);
  if (lib.read_open_memory (archive, packed, size) != ARCHIVE_OK)
    status = LOAM_ZIP_DAMAGED;
  while (status == LOAM_ZIP_READ
         && ((result = lib.read_next_header (archive, &entry)) == ARCHIVE_OK
             || result == ARCHIVE_WARN)) {
    const char *name = lib.entry_pathname (entry);
    GString *contents = reader->choose (name ? name : "", &status, reader->data);

    if (contents)
      status = unpack_entry (reader, archive, lib.entry_size (entry), &allowance, contents);
  }
  lib.read_free (archive);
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
  struct archive_entry *entry = lib.entry_new ();

  lib.entry_set_pathname (entry, name);
  lib.entry_set_mode (entry, AE_IFREG | 0644);
  lib.entry_set_size (entry, (la_int64_t) text->len);

  gboolean done = lib.write_header (archive, entry) >= ARCHIVE_WARN
                  && lib.write_data (archive, text->str, text->len) == (la_ssize_t) text->len;

  lib.entry_free (entry);
  return done;
}

static gboolean
pack (GTree *files, const char *options, GString *packed)
{
  struct archive *archive = lib.write_new ();
  gboolean done =
      lib.write_set_format_zip (archive) == ARCHIVE_OK
      && lib.write_set_options (archive, options) == ARCHIVE_OK
      && lib.write_set_bytes_in_last_block (archive, 1) == ARCHIVE_OK
      && lib.write_open (archive, g_string_truncate (packed, 0), NULL, append_packed, NULL)
             == ARCHIVE_OK;

  for (GTreeNode *node = g_tree_node_first (files); done && node; node = g_tree_node_next (node))
    done = pack_entry (archive, g_tree_node_key (node), g_tree_node_value (node));
  done = done && lib.write_close (archive) == ARCHIVE_OK;
  lib.write_free (archive);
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
