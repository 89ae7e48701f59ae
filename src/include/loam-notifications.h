/* Notifications through org.freedesktop.Notifications, which takes them from any program.
 *
 * GNotification is better where it works, since a click on one can start Loam. But it needs a
 * GApplication, and GNOME Shell drops it unless Loam has a desktop file. */
#pragma once

#include <gio/gio.h>

typedef struct LoamNotifications LoamNotifications;

typedef struct {
  const char *key; /* It replaces the last one with that key. */
  const char *title;
  const char *text; /* Both are plain text. */
  GVariant *target; /* What a click is answered with. A floating one is consumed. */
} LoamNotification;

/* The activation token is NULL unless the desktop gave one. */
typedef void (*LoamNotificationFunc) (GVariant *target, const char *token, gpointer data);

/* Clicks come from the thread-default main context. */
LoamNotifications *loam_notifications_new (GDBusConnection *bus, LoamNotificationFunc clicked,
                                           gpointer data);
/* Waits until the desktop has been given those that are left. */
void loam_notifications_free (LoamNotifications *self);

/* Neither waits. */
void loam_notifications_show (LoamNotifications *self, const LoamNotification *notification);
void loam_notifications_withdraw (LoamNotifications *self, const char *key);
