/* An alarm on the wall clock. A main loop's timeouts do not follow that while the machine sleeps.
 * It also rings early whenever the clock is set or the local zone changes, and otherwise costs
 * nothing while it waits. */
#pragma once

#include <glib.h>

typedef struct LoamAlarm LoamAlarm;
typedef void (*LoamAlarmFunc) (gpointer data);

/* It rings from the thread's default main context. */
LoamAlarm *loam_alarm_new (LoamAlarmFunc func, gpointer data);
void loam_alarm_free (LoamAlarm *alarm);

/* In microseconds by st_clock_now(); G_MAXINT64 for never. It replaces the last setting. */
void loam_alarm_set (LoamAlarm *alarm, gint64 time);
