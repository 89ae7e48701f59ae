#include "desktop/notifications.h"

#include <glib/gi18n.h>

static GNotification *
notification_new (const char *path, gint64 card, const char *title, const char *text)
{
  GNotification *notification = g_notification_new (title && *title ? title : _ ("Loam"));

  g_notification_set_body (notification, text);
  g_notification_set_default_action_and_target (notification, "app.show-card", "(^ayx)",
                                                path ? path : "", card);
  return notification;
}

void
loam_notify_for_card (const char *path, gint64 card, const char *title, const char *text)
{
  g_autoptr (GNotification) notification = notification_new (path, card, title, text);
  g_autofree char *id =
      g_strdup_printf ("card-%x-%" G_GINT64_FORMAT, g_str_hash (path ? path : ""), card);

  g_application_send_notification (g_application_get_default (), id, notification);
}

void
loam_notify_of_question (const char *path, const LoamQuestion *question, const char *title)
{
  g_autofree char *id = g_strdup_printf ("question-%x", g_str_hash (path ? path : ""));
  g_autoptr (GNotification) notification = NULL;
  g_autofree char *text = NULL;

  if (!question) {
    g_application_withdraw_notification (g_application_get_default (), id);
    return;
  }
  text = question->secret
             ? g_strdup_printf (_ ("Waiting for you to enter a secret for %s"), question->host)
             : g_strdup_printf (_ ("Waiting for your permission to use %s"), question->host);
  notification = notification_new (path, question->card, title, text);
  g_notification_set_priority (notification, G_NOTIFICATION_PRIORITY_HIGH);
  g_application_send_notification (g_application_get_default (), id, notification);
}
