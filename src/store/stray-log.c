#include "store/stray-log.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "store/descriptor.h"
#include "store/disk.h"

#define SUFFIX "-wal"
#define FRAME_HEADER_SIZE (LOAM_LOG_FRAME_SIZE - LOAM_PAGE_SIZE)
#define SALTS_IN_HEADER 16
#define SUMS_IN_HEADER 24
#define SALTS_IN_FRAME 8
#define SUMS_IN_FRAME 16

/* ---- Reading a log, as https://sqlite.org/fileformat.html describes it ---- */

static guint32
get_word (const guint8 *bytes, gboolean is_big_endian)
{
  guint32 word;
  memcpy (&word, bytes, sizeof word);
  return is_big_endian ? GUINT32_FROM_BE (word) : GUINT32_FROM_LE (word);
}

static void
add_to_sums (guint32 *sums, const guint8 *log, const guint8 *bytes, gsize length)
{
  for (gsize i = 0; i < length; i += 8) {
    sums[0] += get_word (bytes + i, log[3] & 1) + sums[1];
    sums[1] += get_word (bytes + i + 4, log[3] & 1) + sums[0];
  }
}

static gboolean
sums_match (const guint32 *sums, const guint8 *stored)
{
  return sums[0] == get_word (stored, TRUE) && sums[1] == get_word (stored + 4, TRUE);
}

/* One of the two salts may be what is damaged. */
static gboolean
ends_change (const guint8 *log, const guint8 *frame)
{
  return get_word (frame + 4, TRUE) != 0
         && (memcmp (frame + SALTS_IN_FRAME, log + SALTS_IN_HEADER, 4) == 0
             || memcmp (frame + SALTS_IN_FRAME + 4, log + SALTS_IN_HEADER + 4, 4) == 0);
}

static gboolean
has_change_from (const guint8 *log, gsize length, gsize at)
{
  for (; at + LOAM_LOG_FRAME_SIZE <= length; at += LOAM_LOG_FRAME_SIZE)
    if (ends_change (log, log + at))
      return TRUE;
  return FALSE;
}

/* A kill can only leave the last transaction unfinished, so a bad frame before a commit frame is
 * damage. */
gboolean
loam_log_is_damaged (const char *path)
{
  g_autofree guint8 *log = NULL;
  gsize length, at = LOAM_LOG_HEADER_SIZE;
  guint32 sums[2] = { 0 };
  if (!g_file_get_contents (path, (char **) &log, &length, NULL) || length < at)
    return FALSE;

  add_to_sums (sums, log, log, SUMS_IN_HEADER);
  if (!sums_match (sums, log + SUMS_IN_HEADER))
    return has_change_from (log, length, at);
  for (; at + LOAM_LOG_FRAME_SIZE <= length; at += LOAM_LOG_FRAME_SIZE) {
    add_to_sums (sums, log, log + at, SALTS_IN_FRAME);
    add_to_sums (sums, log, log + at + FRAME_HEADER_SIZE, LOAM_PAGE_SIZE);
    if (!sums_match (sums, log + at + SUMS_IN_FRAME)
        || memcmp (log + at + SALTS_IN_FRAME, log + SALTS_IN_HEADER, 8) != 0)
      break;
  }
  return has_change_from (log, length, at);
}

/* ---- Keeping one ---- */

static char *
logs_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "loam", "logs", NULL);
}

static gboolean
move_file (const char *from, const char *to)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  return g_file_move (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
}

char *
loam_stray_log_keep (const char *path)
{
  g_autofree guint8 *log = NULL;
  gsize length;
  if (!g_file_get_contents (path, (char **) &log, &length, NULL)
      || !has_change_from (log, length, LOAM_LOG_HEADER_SIZE))
    return NULL;

  guint32 tag = loam_seal_get_tag (log + LOAM_LOG_HEADER_SIZE + FRAME_HEADER_SIZE);
  g_autofree char *folder = logs_folder ();
  g_autofree char *kept = g_strdup_printf ("%s/%08x" SUFFIX, folder, tag);
  if (g_mkdir_with_parents (folder, 0700) == 0 && move_file (path, kept))
    return g_steal_pointer (&kept);

  /* Renaming within the same folder needs no disk space. */
  g_autofree char *beside = g_strdup_printf ("%s.%08x", path, tag);
  return g_rename (path, beside) == 0 ? g_steal_pointer (&beside) : NULL;
}

char *
loam_stray_log_find (guint32 tag)
{
  g_autofree char *prefix = g_strdup_printf ("%08x-", tag);
  g_autofree char *folder = logs_folder ();
  g_autoptr (GPtrArray) paths = loam_list_folder (folder, prefix, SUFFIX);
  return paths->len > 0 ? g_ptr_array_steal_index (paths, 0) : NULL;
}

char *
loam_stray_log_assign (const char *path, const char *world_id)
{
  g_autofree char *assigned =
      g_strdup_printf ("%.*s-%s" SUFFIX, (int) (strlen (path) - strlen (SUFFIX)), path, world_id);
  return g_str_has_suffix (path, SUFFIX) && g_rename (path, assigned) == 0
             ? g_steal_pointer (&assigned)
             : g_strdup (path);
}

void
loam_stray_log_delete_all (const char *world_id)
{
  g_autofree char *suffix = g_strconcat (world_id, SUFFIX, NULL);
  g_autofree char *folder = logs_folder ();
  g_autoptr (GPtrArray) paths = loam_list_folder (folder, "", suffix);
  for (guint i = 0; i < paths->len; i++)
    g_unlink (paths->pdata[i]);
}
