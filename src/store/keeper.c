#include "store/keeper.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

#include "store/descriptor.h"
#include "store/rescue.h"
#include "store/syncer.h"

/* A log of this many pages is settled at once. */
#define MAX_LOG_FRAMES 8000

/* Programs replace a file in several steps, so wait until it stops changing before deciding what
 * happened. */
#define STILL_TIME (100 * G_TIME_SPAN_MILLISECOND)
#define MAX_STILL_TRIES 10

/* How long closing and Forget wait for readers. Loam's own are gone within milliseconds. */
#define READER_WAIT (2 * G_TIME_SPAN_SECOND)
#define READER_POLL (2 * G_TIME_SPAN_MILLISECOND)

typedef enum {
  IN_PLACE,
  SUPERSEDED, /* A later version has the file's place. Nothing more is written. */
  LOST,       /* The file is gone and no new one could be made. Each write tries again. */
} State;

struct LoamKeeper {
  LoamDb *db;
  LoamSyncer *syncer;
  char *path;
  State state;
  int rescue_errno; /* Why no new file could be made. */
  int log_frames;
  gboolean has_committed;
  gboolean is_insisting; /* For the next write. Only the world's thread uses it. */

  /* While this lasts, the log holds only bookkeeping, which never reaches the file. */
  gboolean is_holding_back;
  gboolean is_bookkeeping; /* Of the transaction under way. */

  gint64 origin; /* The version that was opened, until it has been recorded. */
  gboolean is_noting_origin;

  GQueue news;
  GSource *watcher;
};

/* ---- News ---- */

void
loam_file_news_free (LoamFileNews *news)
{
  g_free (news->old_path);
  g_free (news->path);
  g_free (news->text);
  g_free (news);
}

/* Takes the text. */
static void
post_news (LoamKeeper *keeper, LoamFileEvent event, const char *path, char *text)
{
  /* Drop an unread "superseded" event, so that the caller does not act on stale news. */
  LoamFileNews *last = g_queue_peek_tail (&keeper->news);
  if (last && last->event == LOAM_FILE_SUPERSEDED)
    loam_file_news_free (g_queue_pop_tail (&keeper->news));

  LoamFileNews news = { event, keeper->path, g_strdup (path), text };
  keeper->path = g_strdup (path);
  g_queue_push_tail (&keeper->news, g_memdup2 (&news, sizeof news));
  if (keeper->watcher)
    g_source_set_ready_time (keeper->watcher, 0);
}

/* Its folder is named only if it is another. */
static char *
name_new_place (const LoamKeeper *keeper, const char *path)
{
  g_autofree char *old_folder = g_path_get_dirname (keeper->path);
  g_autofree char *folder = g_path_get_dirname (path);
  return g_str_equal (folder, old_folder) ? g_filename_display_basename (path)
                                          : g_filename_display_name (path);
}

static void
post_kept_news (LoamKeeper *keeper, const char *path)
{
  g_autofree char *name = g_filename_display_basename (keeper->path);
  g_autofree char *place = name_new_place (keeper, path);
  if (g_file_test (keeper->path, G_FILE_TEST_EXISTS))
    post_news (
        keeper, LOAM_FILE_REPLACED, path,
        g_strdup_printf (_ ("Another program replaced “%s” while it was open. Both versions are "
                            "kept: the other one under that name, and the one that is open here "
                            "as “%s”."),
                         name, place));
  else
    post_news (
        keeper, LOAM_FILE_DELETED, path,
        g_strdup_printf (_ ("“%s” was deleted or moved to another disk while it was open. The "
                            "world that is open here is kept as “%s”."),
                         name, place));
}

/* ---- What became of the file ---- */

static int
on_commit (void *data, sqlite3 *sqlite, const char *schema, int frames)
{
  LoamKeeper *keeper = data;
  keeper->log_frames = frames;
  keeper->has_committed = TRUE;
  if (keeper->is_noting_origin)
    keeper->origin = 0;
  if (!keeper->is_bookkeeping)
    keeper->is_holding_back = FALSE;
  keeper->is_bookkeeping = FALSE;
  if (!keeper->is_holding_back)
    loam_syncer_note_write (keeper->syncer, keeper->db->disk->log_fd);
  return SQLITE_OK;
}

static void
watch_commits (LoamKeeper *keeper)
{
  sqlite3_wal_hook (keeper->db->sqlite, on_commit, keeper);
  keeper->state = IN_PLACE;
}

static gboolean
is_settled (const LoamKeeper *keeper)
{
  return loam_disk_get_log_size (keeper->db->disk) == 0;
}

static void
wait_until_still (const char *path)
{
  struct stat before = { 0 }, after = { 0 };
  stat (path, &after);
  for (guint i = 0; i < MAX_STILL_TRIES; i++) {
    before = after;
    g_usleep (STILL_TIME);
    stat (path, &after);
    if (after.st_ino == before.st_ino && after.st_size == before.st_size
        && memcmp (&after.st_ctim, &before.st_ctim, sizeof after.st_ctim) == 0)
      return;
  }
}

/* A move to a hidden path counts as a deletion. The Trash, a sync client's old versions and a
 * network file system's deleted files are all hidden, and a world must not stay in use there. */
static gboolean
is_thrown_away (const char *old_path, const char *path)
{
  gsize shared = 0;
  for (gsize i = 0; path[i] != '\0' && path[i] == old_path[i]; i++)
    if (path[i] == '/')
      shared = i;
  return strstr (path + shared, "/.") || strstr (path + shared, "/Trash/files/")
         || g_str_has_suffix (path, "~");
}

static void
move_into (LoamKeeper *keeper, LoamDisk *disk)
{
  loam_disk_discard_log (keeper->db->disk);
  loam_db_reconnect (keeper->db, disk, NULL);
  keeper->log_frames = 0;
  watch_commits (keeper);
}

static void
rescue (LoamKeeper *keeper)
{
  g_autofree char *name = g_filename_display_basename (keeper->path);
  LoamDisk *disk = loam_rescue_world (keeper->db, g_file_test (keeper->path, G_FILE_TEST_EXISTS));
  if (disk) {
    move_into (keeper, disk);
    post_kept_news (keeper, disk->path);
    return;
  }
  keeper->rescue_errno = errno;
  if (keeper->state != LOST)
    post_news (
        keeper, LOAM_FILE_LOST, keeper->path,
        g_strdup_printf (_ ("“%s” was replaced or deleted while it was open, and Loam cannot "
                            "save the version that is open here: %s. Keep it open until that is "
                            "put right, or export it."),
                         name, g_strerror (keeper->rescue_errno)));
  keeper->state = LOST;
}

/* A sync client may put back the very same bytes, as a new file. */
static gboolean
adopt_identical_file (LoamKeeper *keeper)
{
  const LoamDisk *ours = keeper->db->disk;
  g_autoptr (LoamDisk) twin = loam_disk_open (keeper->path, TRUE);
  if (!twin || loam_stamp_get_version (&twin->stamp) != loam_stamp_get_version (&ours->stamp)
      || !loam_disk_take (twin) || twin->mirror_length != ours->mirror_length
      || memcmp (twin->mirror, ours->mirror, ours->mirror_length) != 0)
    return FALSE;
  move_into (keeper, g_steal_pointer (&twin));
  return TRUE;
}

static void
handle_loss (LoamKeeper *keeper)
{
  LoamDisk *disk = keeper->db->disk;
  gboolean has_more = !is_settled (keeper) && !keeper->is_holding_back;
  if (is_settled (keeper) && adopt_identical_file (keeper))
    return;
  if (has_more || !loam_world_descends_from (keeper->path, loam_stamp_get_version (&disk->stamp))) {
    rescue (keeper);
    return;
  }
  g_autofree char *name = g_filename_display_basename (keeper->path);
  keeper->state = SUPERSEDED;
  loam_disk_discard_log (disk);
  post_news (
      keeper, LOAM_FILE_SUPERSEDED, keeper->path,
      g_strdup_printf (_ ("“%s” was changed elsewhere, and its newer version has arrived."), name));
}

static void
follow (LoamKeeper *keeper, const char *path)
{
  g_autofree char *name = g_filename_display_basename (keeper->path);
  g_autofree char *place = name_new_place (keeper, path);
  if (g_file_test (keeper->path, G_FILE_TEST_EXISTS))
    post_kept_news (keeper, path);
  else
    post_news (keeper, LOAM_FILE_MOVED, path,
               g_strdup_printf (_ ("“%s” is now “%s”."), name, place));
}

static int
settle (LoamKeeper *keeper)
{
  int status = loam_db_settle (keeper->db);
  if (status == SQLITE_OK)
    keeper->log_frames = 0;
  return status;
}

/* Until the file can be settled the old log stays in use, and the file says where it is. */
static void
renew_log (LoamKeeper *keeper, const char *real_path)
{
  if (settle (keeper) != SQLITE_OK)
    return;
  loam_db_reconnect (keeper->db, NULL, real_path);
  watch_commits (keeper);
}

static void
check_file (LoamKeeper *keeper)
{
  LoamDisk *disk = keeper->db->disk;
  if (keeper->state == LOST)
    rescue (keeper);
  if (keeper->state != IN_PLACE || disk != keeper->db->disk)
    return;

  gboolean is_ours = !loam_disk_was_overwritten (disk, FALSE);
  gboolean is_here = loam_fd_is_at (disk->fd, keeper->path);
  if (is_ours && is_here && (keeper->is_holding_back || loam_disk_log_is_in_place (disk)))
    return;
  if (!is_ours || !is_here) {
    wait_until_still (keeper->path);
    is_ours = !loam_disk_was_overwritten (disk, TRUE);
    is_here = loam_fd_is_at (disk->fd, keeper->path);
  }

  g_autofree char *path = is_here ? realpath (keeper->path, NULL) : loam_fd_find_path (disk->fd);
  if (!is_ours || !path || (!is_here && is_thrown_away (disk->path, path))) {
    handle_loss (keeper);
    return;
  }
  if (!is_here)
    follow (keeper, path);
  renew_log (keeper, path);
}

/* ---- Settling ---- */

static gboolean
settle_in_background (gpointer data)
{
  LoamKeeper *keeper = data;
  g_mutex_lock (&keeper->db->mutex);
  check_file (keeper);
  gboolean is_done =
      keeper->state == SUPERSEDED || (keeper->state == IN_PLACE && settle (keeper) == SQLITE_OK);
  g_mutex_unlock (&keeper->db->mutex);
  return is_done;
}

static int
settle_after_readers (LoamKeeper *keeper)
{
  gint64 until = g_get_monotonic_time () + READER_WAIT;
  for (;; g_usleep (READER_POLL)) {
    check_file (keeper);
    int status = keeper->state == IN_PLACE ? settle (keeper) : SQLITE_OK;
    if (status != SQLITE_BUSY || g_get_monotonic_time () > until)
      return status;
  }
}

void
loam_keeper_settle (LoamKeeper *keeper)
{
  if (loam_db_ok (keeper->db))
    loam_db_check (keeper->db, settle_after_readers (keeper));
}

static gboolean
is_deleted (int fd)
{
  struct stat status;
  return fd >= 0 && (fstat (fd, &status) != 0 || status.st_nlink == 0);
}

/* During a burst of writes, check only whether one of the three files has been touched. */
static gboolean
needs_check (LoamKeeper *keeper)
{
  LoamDisk *disk = keeper->db->disk;
  return keeper->state != IN_PLACE || keeper->log_frames == 0 || keeper->log_frames > MAX_LOG_FRAMES
         || loam_disk_was_touched (disk) || is_deleted (disk->log_fd)
         || is_deleted (disk->index.fd);
}

void
loam_keeper_prepare_write (LoamKeeper *keeper)
{
  LoamDb *db = keeper->db;
  gboolean is_insisting = keeper->is_insisting;
  keeper->is_insisting = keeper->is_noting_origin = keeper->is_bookkeeping = FALSE;
  if (is_insisting)
    keeper->is_holding_back = FALSE;
  if (!sqlite3_get_autocommit (db->sqlite) || !needs_check (keeper))
    return;
  check_file (keeper);
  if (keeper->state == SUPERSEDED && is_insisting)
    rescue (keeper);
  if (keeper->state == IN_PLACE && keeper->log_frames > MAX_LOG_FRAMES)
    settle (keeper);
  if (keeper->state == SUPERSEDED) {
    loam_db_refuse (db, LOAM_STORE_ERROR_CONFLICT,
                    _ ("it was changed elsewhere, and its newer version has arrived. Try again "
                       "once that is open."));
  } else if (keeper->state == LOST) {
    g_autofree char *cause =
        g_strdup_printf (_ ("its file was replaced or deleted, and a new one cannot be made: %s."),
                         g_strerror (keeper->rescue_errno));
    loam_db_refuse (db, LOAM_STORE_ERROR_IO, cause);
  }
}

void
loam_keeper_insist (LoamKeeper *keeper)
{
  keeper->is_insisting = TRUE;
}

void
loam_keeper_hold_back (LoamKeeper *keeper)
{
  loam_db_begin_bare (keeper->db, keeper->db->refusal);
  keeper->is_holding_back = is_settled (keeper);
  loam_db_end (keeper->db, NULL);
}

void
loam_keeper_mark_bookkeeping (LoamKeeper *keeper)
{
  keeper->is_bookkeeping = TRUE;
}

gboolean
loam_keeper_is_holding_back (LoamKeeper *keeper)
{
  return keeper->is_holding_back;
}

void
loam_keeper_note_origin (LoamKeeper *keeper)
{
  if (keeper->origin == 0)
    return;
  loam_world_note_origin (keeper->db, keeper->origin);
  keeper->is_noting_origin = TRUE;
}

/* ---- Its life ---- */

LoamKeeper *
loam_keeper_new (LoamDb *db, const char *path)
{
  LoamKeeper *keeper = g_new0 (LoamKeeper, 1);
  keeper->db = db;
  keeper->path = g_strdup (path);
  keeper->origin = loam_stamp_get_version (&db->disk->stamp);
  keeper->syncer = loam_syncer_new (settle_in_background, keeper);
  watch_commits (keeper);
  if (!is_settled (keeper))
    loam_syncer_note_write (keeper->syncer, db->disk->log_fd);
  return keeper;
}

/* A world that turned out to be damaged stays as it was found. */
void
loam_keeper_free (LoamKeeper *keeper)
{
  loam_syncer_free (keeper->syncer);
  if (keeper->is_holding_back)
    check_file (keeper);
  if (keeper->is_holding_back)
    loam_disk_discard_log (keeper->db->disk);
  else if (!keeper->db->was_damaged || keeper->has_committed)
    settle_after_readers (keeper);
  if (!is_settled (keeper))
    fdatasync (keeper->db->disk->log_fd);
  sqlite3_wal_hook (keeper->db->sqlite, NULL, NULL);

  for (LoamFileNews *news; (news = g_queue_pop_head (&keeper->news)); loam_file_news_free (news))
    if (news->event != LOAM_FILE_MOVED && news->event != LOAM_FILE_SUPERSEDED)
      g_message ("%s", news->text);
  g_free (keeper->path);
  g_free (keeper);
}

LoamFileNews *
loam_keeper_take_news (LoamKeeper *keeper)
{
  loam_db_begin_bare (keeper->db, keeper->db->refusal);
  if (keeper->news.length == 0)
    check_file (keeper);
  LoamFileNews *news = g_queue_pop_head (&keeper->news);
  if (news)
    loam_take_string (&keeper->db->name, g_filename_display_basename (news->path));
  loam_db_end (keeper->db, NULL);
  return news;
}

void
loam_keeper_watch (LoamKeeper *keeper, GSource *source)
{
  loam_db_begin_bare (keeper->db, keeper->db->refusal);
  keeper->watcher = source;
  loam_db_end (keeper->db, NULL);
}
