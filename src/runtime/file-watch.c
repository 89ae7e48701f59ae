#include "runtime/file-watch.h"

#include "base/sources.h"

/* A program that replaces a file causes several events, and so does each of Loam's checkpoints. */
#define LOOK_DELAY (200 * G_TIME_SPAN_MILLISECOND)

struct LoamFileWatch {
  LoamStore *store;
  LoamBroker *broker;
  gboolean stays_open;
  GSource *alarm;
  GPtrArray *monitors;
  LoamFileNewsFunc func;
  gpointer data;
};

static void
on_changed (LoamFileWatch *watch)
{
  if (g_source_get_ready_time (watch->alarm) < 0)
    g_source_set_ready_time (watch->alarm, g_get_monotonic_time () + LOOK_DELAY);
}

static void
stop_monitor (gpointer monitor)
{
  g_signal_handlers_disconnect_matched (monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_changed, NULL);
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
add_monitor (LoamFileWatch *watch, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (!monitor)
    return;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_changed), watch);
  g_ptr_array_add (watch->monitors, monitor);
}

static void
start_monitors (LoamFileWatch *watch)
{
  const char *path = loam_store_get_path (watch->store);
  g_autofree char *real = watch->stays_open && path ? realpath (path, NULL) : NULL;

  g_ptr_array_set_size (watch->monitors, 0);
  if (!real)
    return;

  g_autofree char *folder = g_path_get_dirname (real);

  add_monitor (watch, real);
  add_monitor (watch, folder);
}

void
loam_file_watch_look (LoamFileWatch *watch)
{
  while (watch->func) {
    g_autoptr (LoamFileNews) news = loam_store_take_file_news (watch->store);

    if (!news)
      return;
    if (!g_str_equal (news->path, news->old_path)) {
      loam_broker_follow_world (watch->broker, news->event == LOAM_FILE_REPLACED);
      g_ptr_array_set_size (watch->monitors, 0);
      on_changed (watch);
    }
    watch->func (news, watch->data);
  }
}

/* The monitors start here, so that they do not delay the first frame. */
static gboolean
on_alarm (gpointer data)
{
  LoamFileWatch *watch = data;

  if (watch->monitors->len == 0)
    start_monitors (watch);
  loam_file_watch_look (watch);
  return G_SOURCE_CONTINUE;
}

LoamFileWatch *
loam_file_watch_new (LoamWorld *world, LoamBroker *broker)
{
  LoamFileWatch *watch = g_new0 (LoamFileWatch, 1);

  watch->store = loam_world_get_store (world);
  watch->broker = broker;
  watch->stays_open = (loam_world_get_flags (world) & LOAM_WORLD_TIMERS) != 0;
  watch->monitors = g_ptr_array_new_with_free_func (stop_monitor);
  watch->alarm =
      loam_start_source (loam_bell_source_new (), on_alarm, watch, loam_world_get_context (world));
  loam_store_watch_file (watch->store, watch->alarm);
  return watch;
}

void
loam_file_watch_free (LoamFileWatch *watch)
{
  loam_store_watch_file (watch->store, NULL);
  loam_stop_source (watch->alarm);
  g_ptr_array_unref (watch->monitors);
  g_free (watch);
}

void
loam_file_watch_set_func (LoamFileWatch *watch, LoamFileNewsFunc func, gpointer data)
{
  watch->func = func;
  watch->data = data;
  if (func && watch->stays_open)
    on_changed (watch);
}
