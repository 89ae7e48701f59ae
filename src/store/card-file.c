#include "store/card-file.h"

#include "base/archive-library.h"
#include "store/export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A card file is untrusted, so its cost is bounded before any of it is parsed. An export shrinks to
 * about a twentieth, and a zip bomb to a thousandth. */
#define MAX_MEGABYTES 128
#define MAX_BYTES ((gsize) MAX_MEGABYTES << 20)
#define MAX_SOURCE_BYTES ((gsize) 2 << 20)
#define MAX_CLASSES 2000
#define ALWAYS_ALLOWED ((gsize) 16 << 20)
#define MAX_RATIO 100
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
  g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_INVALID,
               _ ("it is too large for a card file, which holds up to %d MB, five million values, "
                  "2 MB of code and 2,000 classes. An export to a folder has no limit"),
               MAX_MEGABYTES);
  return FALSE;
}

static gboolean
fail_as_damaged (GError **error)
{
  return fail (error, _ ("it is damaged, cut short, or not a Loam card. Ask for it again"));
}

static const LoamArchiveLibrary *
require_library (GError **error)
{
  const LoamArchiveLibrary *lib = loam_archive_library ();

  if (!lib)
    g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO,
                 _ ("card files need %s, which is not installed"), LOAM_ARCHIVE_LIBRARY);
  return lib;
}

static gsize
allowance_for (gsize packed)
{
  return MIN (ALWAYS_ALLOWED + (guint64) packed * MAX_RATIO, MAX_BYTES);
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

/* Answers their size, or 0 if they are past a limit. */
static gsize
measure (GTree *files)
{
  gsize bytes = 1, source_bytes = 0, classes = 0, values = 0;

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
  return bytes <= MAX_BYTES && source_bytes <= MAX_SOURCE_BYTES && classes <= MAX_CLASSES
                 && values <= MAX_VALUES && g_tree_nnodes (files) <= MAX_ENTRIES
             ? bytes
             : 0;
}

/* ---- Reading ---- */

typedef struct {
  const LoamArchiveLibrary *lib;
  struct archive *archive;
  gsize allowance;
} Unpacker;

/* The size that an entry declares allows a quick refusal, but cannot be trusted. */
static gboolean
unpack_entry (Unpacker *unpacker, gint64 declared, GString *text, GError **error)
{
  char buffer[32768];
  la_ssize_t size;

  if (declared > (gint64) unpacker->allowance)
    return fail_as_too_large (error);
  while ((size = unpacker->lib->read_data (unpacker->archive, buffer, sizeof buffer)) > 0) {
    if ((gsize) size > unpacker->allowance)
      return fail_as_too_large (error);
    unpacker->allowance -= size;
    g_string_append_len (text, buffer, size);
  }
  return size == 0 || fail_as_damaged (error);
}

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

static gboolean
unpack_all (Unpacker *unpacker, GTree *files, GError **error)
{
  struct archive_entry *entry;
  guint count = 0;
  int status;

  while ((status = unpacker->lib->read_next_header (unpacker->archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN) {
    const char *name = unpacker->lib->entry_pathname (entry);
    g_autofree char *path = place_in_export (name ? name : "");

    if (++count > 2 * MAX_ENTRIES)
      return fail_as_too_large (error);
    if (!path)
      continue;
    /* Refuse a duplicate path: other programs could show one entry while Loam reads the other. */
    if (g_tree_lookup (files, path))
      return fail_as_damaged (error);

    GString *text = g_string_new (NULL);

    g_tree_insert (files, g_steal_pointer (&path), text);
    if (!unpack_entry (unpacker, unpacker->lib->entry_size (entry), text, error))
      return FALSE;
  }
  if (status != ARCHIVE_EOF || !g_tree_lookup (files, LOAM_WORLD_JSON))
    return fail_as_damaged (error);
  return measure (files) > 0 || fail_as_too_large (error);
}

GTree *
loam_card_file_read (const char *path, GError **error)
{
  g_autoptr (GTree) files = loam_export_files_new ();
  Unpacker unpacker = { require_library (error) };
  g_autofree char *packed = NULL;
  GStatBuf status;
  gsize size;

  if (!unpacker.lib)
    return NULL;
  if (g_stat (path, &status) == 0 && (guint64) status.st_size > MAX_BYTES + ALWAYS_ALLOWED) {
    fail_as_too_large (error);
    return NULL;
  }
  if (!g_file_get_contents (path, &packed, &size, error))
    return NULL;
  unpacker.allowance = allowance_for (size);
  unpacker.archive = unpacker.lib->read_new ();
  unpacker.lib->read_support_format_zip_seekable (unpacker.archive);

  gboolean done = unpacker.lib->read_open_memory (unpacker.archive, packed, size) == ARCHIVE_OK
                      ? unpack_all (&unpacker, files, error)
                      : fail_as_damaged (error);

  unpacker.lib->read_free (unpacker.archive);
  return done ? g_steal_pointer (&files) : NULL;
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
pack_entry (const LoamArchiveLibrary *lib, struct archive *archive, const char *name,
            const GString *text)
{
  struct archive_entry *entry = lib->entry_new ();

  lib->entry_set_pathname (entry, name);
  lib->entry_set_mode (entry, AE_IFREG | 0644);
  lib->entry_set_size (entry, (la_int64_t) text->len);

  gboolean done = lib->write_header (archive, entry) >= ARCHIVE_WARN
                  && lib->write_data (archive, text->str, text->len) == (la_ssize_t) text->len;

  lib->entry_free (entry);
  return done;
}

static gboolean
pack (const LoamArchiveLibrary *lib, GTree *files, const char *options, GString *packed)
{
  struct archive *archive = lib->write_new ();
  gboolean done =
      lib->write_set_format_zip (archive) == ARCHIVE_OK
      && lib->write_set_options (archive, options) == ARCHIVE_OK
      && lib->write_set_bytes_in_last_block (archive, 1) == ARCHIVE_OK
      && lib->write_open (archive, g_string_truncate (packed, 0), NULL, append_packed, NULL)
             == ARCHIVE_OK;

  for (GTreeNode *node = g_tree_node_first (files); done && node; node = g_tree_node_next (node))
    done = pack_entry (lib, archive, g_tree_node_key (node), g_tree_node_value (node));
  done = done && lib->write_close (archive) == ARCHIVE_OK;
  lib->write_free (archive);
  return done;
}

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
  const LoamArchiveLibrary *lib = require_library (error);
  g_autoptr (GString) packed = g_string_new (NULL);
  gsize size = measure (files);

  if (!lib)
    return FALSE;
  if (size == 0)
    return fail_as_too_large (error);
  if (!may_replace (path))
    return fail (error, _ ("that exists, and is no card file. Choose another name"));
  /* Store it uncompressed if it compresses so well that the reader would refuse it as a zip
   * bomb. */
  if (!pack (lib, files, "zip:compression=deflate", packed)
      || (size > allowance_for (packed->len)
          && !pack (lib, files, "zip:compression=store", packed)))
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
  g_set_error (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IO, _ ("Cannot write %s: %s."), name,
               cause->message);
  return FALSE;
}
