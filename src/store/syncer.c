#include "store/syncer.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "store/descriptor.h"

/* Writes are batched for this long, which leaves the other half of the promised second for the
 * sync. */
#define DELAY (500 * G_TIME_SPAN_MILLISECOND)
/* The longest interval between retries on a disk that stays full. */
#define MAX_DELAY_LENGTH (30 * G_TIME_SPAN_SECOND)

struct LoamSyncer {
  LoamSettleFunc settle;
  gpointer data;
  GThread *thread; /* From the first write. */
  GMutex mutex;
  GCond changed;
  int log_fd;      /* The syncer's own descriptor, while a sync is due. */
  gint64 sync_due; /* Each is 0 if nothing is pending. */
  gint64 settle_due;
  gint64 failing_since;
  gboolean stopping;
};

gboolean
loam_sync_path (const char *path)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return FALSE;
  int cause = fsync (fd) == 0 ? 0 : errno;
  close (fd);
  errno = cause;
  return cause == 0;
}

/* The log may be new, so sync its folder too. */
static void
sync_log (int fd)
{
  g_autofree char *path = loam_fd_find_path (fd);
  g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;
  if (fdatasync (fd) != 0 && path)
    g_message ("Cannot sync %s: %s.", path, g_strerror (errno));
  if (folder)
    loam_sync_path (folder);
}

static void
sync_now (LoamSyncer *syncer)
{
  int fd = syncer->log_fd;
  syncer->log_fd = -1;
  syncer->sync_due = 0;
  g_mutex_unlock (&syncer->mutex);
  if (fd >= 0)
    sync_log (fd);
  loam_fd_close (&fd);
  g_mutex_lock (&syncer->mutex);
}

static void
settle_now (LoamSyncer *syncer)
{
  syncer->settle_due = 0;
  g_mutex_unlock (&syncer->mutex);
  gboolean is_settled = syncer->settle (syncer->data);
  g_mutex_lock (&syncer->mutex);

  gint64 now = g_get_monotonic_time ();
  if (is_settled || syncer->failing_since == 0)
    syncer->failing_since = is_settled ? 0 : now;
  if (!is_settled)
    syncer->settle_due =
        now + CLAMP ((now - syncer->failing_since) / 10, DELAY / 5, MAX_DELAY_LENGTH);
}

static gpointer
run (gpointer data)
{
  LoamSyncer *syncer = data;
  g_mutex_lock (&syncer->mutex);
  while (!syncer->stopping) {
    gboolean syncs_first = syncer->sync_due != 0
                           && (syncer->settle_due == 0 || syncer->sync_due <= syncer->settle_due);
    gint64 due = syncs_first ? syncer->sync_due : syncer->settle_due;
    if (due == 0)
      g_cond_wait (&syncer->changed, &syncer->mutex);
    else if (due > g_get_monotonic_time ())
      g_cond_wait_until (&syncer->changed, &syncer->mutex, due);
    else if (syncs_first)
      sync_now (syncer);
    else
      settle_now (syncer);
  }
  g_mutex_unlock (&syncer->mutex);
  return NULL;
}

LoamSyncer *
loam_syncer_new (LoamSettleFunc settle, gpointer data)
{
  LoamSyncer *syncer = g_new0 (LoamSyncer, 1);
  syncer->settle = settle;
  syncer->data = data;
  syncer->log_fd = -1;
  g_mutex_init (&syncer->mutex);
  g_cond_init (&syncer->changed);
  return syncer;
}

void
loam_syncer_note_write (LoamSyncer *syncer, int log_fd)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&syncer->mutex);
  if (syncer->sync_due != 0 && syncer->settle_due != 0)
    return;
  gint64 now = g_get_monotonic_time ();
  if (syncer->sync_due == 0)
    syncer->sync_due = now + DELAY;
  if (syncer->settle_due == 0 || syncer->settle_due > now + 2 * DELAY)
    syncer->settle_due = now + 2 * DELAY;
  loam_fd_close (&syncer->log_fd);
  syncer->log_fd = fcntl (log_fd, F_DUPFD_CLOEXEC, 0);
  if (!syncer->thread)
    syncer->thread = g_thread_new ("loam-sync", run, syncer);
  g_cond_signal (&syncer->changed);
}

void
loam_syncer_free (LoamSyncer *syncer)
{
  g_mutex_lock (&syncer->mutex);
  syncer->stopping = TRUE;
  g_cond_signal (&syncer->changed);
  g_mutex_unlock (&syncer->mutex);
  g_clear_pointer (&syncer->thread, g_thread_join);

  loam_fd_close (&syncer->log_fd);
  g_cond_clear (&syncer->changed);
  g_mutex_clear (&syncer->mutex);
  g_free (syncer);
}
