#include "desktop/notifications.h"

#include <glib/gi18n.h>

#include "desktop/installation.h"
#include "loam-notifications.h"

/* Sends them while Loam has no desktop file. It is made for the first. */
static LoamNotifications *direct;

/* The same as the desktop does for a GNotification. */
static void
clicked (GVariant *target, const char *token, gpointer application)
{
  GApplicationClass *klass = G_APPLICATION_GET_CLASS (application);
  g_autoptr (GVariant) platform_data =
      g_variant_ref_sink (token ? g_variant_new_parsed ("{'activation-token': <%s>}", token)
                                : g_variant_new ("a{sv}", NULL));

  klass->before_emit (application, platform_data);
  g_action_group_activate_action (application, "show-card", target);
  klass->after_emit (application, platform_data);
}

static void
send_notification (const LoamNotification *note, GNotificationPriority priority)
{
  GApplication *application = g_application_get_default ();
  GDBusConnection *bus = g_application_get_dbus_connection (application);

  if (bus && !loam_has_desktop_file ()) {
    if (!direct)
      direct = loam_notifications_new (bus, clicked, application);
    loam_notifications_show (direct, note);
    return;
  }

  g_autoptr (GNotification) notification = g_notification_new (note->title);

  g_notification_set_body (notification, note->text);
  g_notification_set_priority (notification, priority);
  g_notification_set_default_action_and_target_value (notification, "app.show-card", note->target);
  g_application_send_notification (application, note->key, notification);
}

static void
notify (const char *key, const char *path, gint64 card, const char *title, const char *text,
        GNotificationPriority priority)
{
  send_notification (&(LoamNotification){ key, title && *title ? title : _ ("Loam"), text,
                                          g_variant_new ("(^ayx)", path ? path : "", card) },
                     priority);
}

static void
withdraw (const char *key)
{
  if (direct)
    loam_notifications_withdraw (direct, key);
  if (loam_has_desktop_file ())
    g_application_withdraw_notification (g_application_get_default (), key);
}

void
loam_notify_finish (void)
{
  g_clear_pointer (&direct, loam_notifications_free);
}

void
loam_notify_for_card (const char *path, gint64 card, const char *title, const char *text)
{
  g_autofree char *id =
      g_strdup_printf ("card-%x-%" G_GINT64_FORMAT, g_str_hash (path ? path : ""), card);

  notify (id, path, card, title, text, G_NOTIFICATION_PRIORITY_NORMAL);
}

void
loam_notify_of_question (const char *path, const LoamQuestion *question, const char *title)
{
  g_autofree char *id = g_strdup_printf ("question-%x", g_str_hash (path ? path : ""));
  g_autofree char *text = NULL;

  if (!question) {
    withdraw (id);
    return;
  }
  text = question->secret
             ? g_strdup_printf (_ ("Waiting for you to enter a secret for %s"), question->host)
             : g_strdup_printf (_ ("Waiting for your permission to use %s"), question->host);
  notify (id, path, question->card, title, text, G_NOTIFICATION_PRIORITY_HIGH);
}
