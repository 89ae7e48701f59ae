/* An alarm on the wall clock. A main loop's timeouts do not follow that while the machine sleeps.
 * It also rings early whenever the clock is set, and otherwise costs nothing while it waits. */
#pragma once

#include <glib.h>

typedef struct LoamAlarm LoamAlarm;
typedef void (*LoamAlarmFunc) (gboolean clock_was_set, gpointer data);

LoamAlarm *loam_alarm_new (GMainContext *context, LoamAlarmFunc func, gpointer data);
void loam_alarm_free (LoamAlarm *alarm);

/* Makes it also ring when the local zone changes, from the thread's default main context. */
void loam_alarm_watch_zone (LoamAlarm *alarm);

/* In microseconds by st_clock_now(); G_MAXINT64 for never. It replaces the last setting. */
void loam_alarm_set (LoamAlarm *alarm, gint64 time);
