#include "store/rescue.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "loam-sandbox.h"
#include "store/descriptor.h"
#include "store/syncer.h"

/* Each writing session records one origin, and the oldest is dropped. A machine that has missed
 * more sessions than this keeps both versions, which is safe. */
#define ORIGINS_KEPT 256

/* Leaves room in a name for what is added here, and for the log's suffix. */
#define MAX_STEM_LENGTH 180

void
loam_world_note_origin (LoamDb *db, gint64 version)
{
  gint64 count = loam_db_get_int (db, "SELECT value FROM meta WHERE key = 'origins'");
  loam_db_run (db, "REPLACE INTO meta VALUES ('origins', ?), ('origin ' || ?, ?)",
               DB_INT ((count & G_MAXINT32) + 1), DB_INT (count % ORIGINS_KEPT), DB_INT (version));
}

gboolean
loam_world_descends_from (const char *path, gint64 version)
{
  LoamDisk *disk = version != 0 ? loam_disk_open (path, FALSE) : NULL;
  if (!disk)
    return FALSE;
  LoamDb *db = loam_db_new_on_disk (disk, path);
  loam_db_begin (db, N_ ("Cannot read %s"));
  gboolean descends =
      loam_db_get_int (db, "SELECT 1 FROM meta WHERE key GLOB 'origin *' AND value = ?",
                       DB_INT (version))
      && (guint64) loam_disk_get_size (disk) >= loam_db_size (db) && loam_disk_is_intact (disk);
  descends &= loam_db_end (db, NULL);
  loam_db_free (db);
  return descends;
}

static char *
stem_of (const char *path)
{
  char *stem = g_path_get_basename (path);
  if (g_str_has_suffix (stem, ".loam"))
    stem[strlen (stem) - strlen (".loam")] = '\0';
  if (strlen (stem) > MAX_STEM_LENGTH)
    *g_utf8_find_prev_char (stem, stem + MAX_STEM_LENGTH) = '\0';
  return stem;
}

static LoamDisk *
publish_in (const char *folder, const char *stem, const char *mark, const guint8 *image,
            gsize length)
{
  for (guint n = 1;; n++) {
    g_autofree char *path = n == 1 ? g_strdup_printf ("%s/%s (%s).loam", folder, stem, mark)
                                   : g_strdup_printf ("%s/%s (%s %u).loam", folder, stem, mark, n);
    int cause =
        g_file_test (path, G_FILE_TEST_EXISTS) ? EEXIST : loam_publish_file (path, image, length);
    if (cause == EEXIST)
      continue;
    LoamDisk *disk = NULL;
    if (cause == 0 && (!(disk = loam_disk_open (path, TRUE)) || !loam_disk_take (disk))) {
      cause = errno;
      g_clear_pointer (&disk, loam_disk_free);
    }
    loam_sync_path (folder);
    errno = cause;
    return disk;
  }
}

/* sqlite3_serialize() would put zeros for a page that it cannot read, and sealing would hide that.
 */
static guint8 *
read_image (LoamDb *db, sqlite3_int64 *length)
{
  db->disk->has_failed = FALSE;
  guint8 *image = sqlite3_serialize (db->sqlite, "main", length, 0);
  errno = ENOMEM;
  if (!db->disk->has_failed)
    return image;
  sqlite3_free (image);
  errno = EIO;
  return NULL;
}

LoamDisk *
loam_rescue_world (LoamDb *db, gboolean was_replaced)
{
  sqlite3_int64 length = 0;
  guint8 *image = read_image (db, &length);
  if (!image)
    return NULL;
  loam_seal_image (image, length);

  /* Translators: part of a file's name, as in “notes (conflict).loam”. */
  const char *mark = was_replaced ? C_ ("file name", "conflict") : C_ ("file name", "recovered");
  g_autofree char *stem = stem_of (db->disk->path);
  g_autofree char *beside = g_path_get_dirname (db->disk->path);
  g_autofree char *own = loam_worlds_folder ();
  LoamDisk *disk = publish_in (beside, stem, mark, image, length);
  if (!disk && g_mkdir_with_parents (own, 0700) == 0)
    disk = publish_in (own, stem, mark, image, length);
  int cause = errno;
  sqlite3_free (image);
  errno = cause;
  return disk;
}
