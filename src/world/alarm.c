#include "world/alarm.h"

#include "base/sources.h"
#include "st.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/timerfd.h>

/* The timer is always armed, because a disarmed one is not told when the clock is set. */
#define MAX_WAIT_LENGTH (365 * G_TIME_SPAN_DAY)

struct LoamAlarm {
  LoamAlarmFunc func;
  gpointer data;
  int fd;
  GSource *source;
  GFileMonitor *zone_monitor; /* May be NULL. */
};

void
loam_alarm_set (LoamAlarm *alarm, gint64 time)
{
  gint64 due = MAX (st_clock_to_system (MIN (time, st_clock_now () + MAX_WAIT_LENGTH)), 1);
  struct itimerspec setting = { .it_value = { due / G_USEC_PER_SEC, due % G_USEC_PER_SEC * 1000 } };

  timerfd_settime (alarm->fd, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &setting, NULL);
}

/* Reading is what acknowledges that the system's clock was set. */
static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  LoamAlarm *alarm = data;
  guint64 count;
  gboolean is_due = read (fd, &count, sizeof count) > 0;

  if (is_due || errno == ECANCELED)
    alarm->func (!is_due, alarm->data);
  return G_SOURCE_CONTINUE;
}

LoamAlarm *
loam_alarm_new (GMainContext *context, LoamAlarmFunc func, gpointer data)
{
  LoamAlarm *alarm = g_new0 (LoamAlarm, 1);

  alarm->func = func;
  alarm->data = data;
  alarm->fd = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
  if (alarm->fd < 0)
    g_error ("Cannot make a timer: %s", g_strerror (errno));
  alarm->source = g_unix_fd_source_new (alarm->fd, G_IO_IN);
  loam_start_source (alarm->source, G_SOURCE_FUNC (on_readable), alarm, context);
  return alarm;
}

static void
on_zone_changed (LoamAlarm *alarm)
{
  alarm->func (FALSE, alarm->data);
}

void
loam_alarm_watch_zone (LoamAlarm *alarm)
{
  g_autoptr (GFile) zone = g_vfs_get_file_for_path (g_vfs_get_local (), "/etc/localtime");

  alarm->zone_monitor = g_file_monitor_file (zone, G_FILE_MONITOR_NONE, NULL, NULL);
  if (alarm->zone_monitor)
    g_signal_connect_swapped (alarm->zone_monitor, "changed", G_CALLBACK (on_zone_changed), alarm);
}

void
loam_alarm_free (LoamAlarm *alarm)
{
  if (alarm->zone_monitor) {
    g_signal_handlers_disconnect_by_data (alarm->zone_monitor, alarm);
    g_file_monitor_cancel (alarm->zone_monitor);
    g_object_unref (alarm->zone_monitor);
  }
  loam_stop_source (alarm->source);
  close (alarm->fd);
  g_free (alarm);
}
