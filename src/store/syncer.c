#include "store/syncer.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Writes are gathered for this long, which leaves the disk the rest of the second. */
#define DELAY (500 * G_TIME_SPAN_MILLISECOND)

struct LoamSyncer {
  char *path;
  GThread *thread; /* From the first write. */
  GMutex mutex;
  GCond changed;
  gint64 due; /* 0 if nothing is pending. */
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

static gpointer
run (gpointer data)
{
  LoamSyncer *syncer = data;
  g_mutex_lock (&syncer->mutex);
  while (syncer->due != 0 || !syncer->stopping) {
    if (syncer->due == 0) {
      g_cond_wait (&syncer->changed, &syncer->mutex);
    } else if (syncer->stopping
               || !g_cond_wait_until (&syncer->changed, &syncer->mutex, syncer->due)) {
      syncer->due = 0;
      g_mutex_unlock (&syncer->mutex);
      /* A log that is gone has been checkpointed, and that syncs. */
      if (!loam_sync_path (syncer->path) && errno != ENOENT)
        g_message ("Cannot sync %s: %s.", syncer->path, g_strerror (errno));
      g_mutex_lock (&syncer->mutex);
    }
  }
  g_mutex_unlock (&syncer->mutex);
  return NULL;
}

LoamSyncer *
loam_syncer_new (const char *path)
{
  LoamSyncer *syncer = g_new0 (LoamSyncer, 1);
  syncer->path = g_strdup (path);
  g_mutex_init (&syncer->mutex);
  g_cond_init (&syncer->changed);
  return syncer;
}

void
loam_syncer_note_write (LoamSyncer *syncer)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&syncer->mutex);
  if (syncer->due != 0)
    return;
  syncer->due = g_get_monotonic_time () + DELAY;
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

  g_cond_clear (&syncer->changed);
  g_mutex_clear (&syncer->mutex);
  g_free (syncer->path);
  g_free (syncer);
}
