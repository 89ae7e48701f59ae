#include "cli/notifier.h"

#include "commands/bus.h"
#include "config.h"

#define SERVICE "org.freedesktop.Notifications"
#define OBJECT "/org/freedesktop/Notifications"
#define TIMEOUT_MS 2000

typedef struct {
  gint64 card;
  char *text; /* NULL once it has been shown. */
  guint32 id; /* The service's, or 0. */
} Notification;

struct LoamNotifier {
  LoamWorld *world;
  GDBusConnection *bus; /* NULL until the first notification, and if there is none. */
  guint subscription;
  GArray *notifications; /* The last of each card, which its next one replaces. */
  guint idle;
};

static void
open_card (LoamNotifier *notifier, gint64 card)
{
  const char *path = loam_store_get_path (loam_world_get_store (notifier->world));
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *option = g_strdup_printf ("--card=%" G_GINT64_FORMAT, card);
  const char *words[] = { program, option, "--world", path, NULL };
  g_autoptr (GError) error = NULL;

  if (path && program
      && !g_spawn_async (NULL, (char **) words, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &error))
    g_printerr ("loam: %s\n", error->message);
}

static void
on_clicked (GDBusConnection *bus, const char *sender, const char *object, const char *interface,
            const char *signal, GVariant *parameters, gpointer data)
{
  LoamNotifier *notifier = data;
  guint32 id = 0;

  if (g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(us)")))
    g_variant_get_child (parameters, 0, "u", &id);
  for (guint i = 0; id != 0 && i < notifier->notifications->len; i++)
    if (g_array_index (notifier->notifications, Notification, i).id == id)
      open_card (notifier, g_array_index (notifier->notifications, Notification, i).card);
}

static gboolean
connect_to_service (LoamNotifier *notifier)
{
  if (notifier->bus)
    return TRUE;
  notifier->bus = loam_bus_connect (NULL);
  if (notifier->bus)
    notifier->subscription =
        g_dbus_connection_signal_subscribe (notifier->bus, SERVICE, SERVICE, "ActionInvoked",
                                            OBJECT, NULL, 0, on_clicked, notifier, NULL);
  return notifier->bus != NULL;
}

/* Answers its id, or 0. The service reads the body as markup, so the world's text is escaped. */
static guint32
show (LoamNotifier *notifier, const Notification *notification)
{
  g_autofree char *title = loam_world_card_title (notifier->world, notification->card);
  g_autofree char *body = g_markup_escape_text (notification->text, -1);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      notifier->bus, SERVICE, OBJECT, SERVICE, "Notify",
      g_variant_new_parsed (
          "('Loam', %u, %s, %s, %s, ['default', 'Show'], {'desktop-entry': <%s>}, -1)",
          notification->id, LOAM_APP_ID, *title != '\0' ? title : "Loam", body, LOAM_APP_ID),
      G_VARIANT_TYPE ("(u)"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL, NULL);
  guint32 id = 0;

  if (reply)
    g_variant_get (reply, "(u)", &id);
  return id;
}

/* Runs from the main loop, because a title runs Smalltalk, which an observer may not do. A title
 * may also add notifications. */
static gboolean
show_waiting (gpointer data)
{
  LoamNotifier *notifier = data;

  for (guint i = 0; i < notifier->notifications->len; i++) {
    Notification notification = g_array_index (notifier->notifications, Notification, i);
    g_autofree char *text =
        g_steal_pointer (&g_array_index (notifier->notifications, Notification, i).text);

    if (text && connect_to_service (notifier)) {
      guint32 id = show (notifier, &notification);

      g_array_index (notifier->notifications, Notification, i).id = id;
    }
  }
  notifier->idle = 0;
  return G_SOURCE_REMOVE;
}

static void
on_notice (LoamNoticeKind kind, gint64 card, const char *text, gpointer data)
{
  LoamNotifier *notifier = data;
  GArray *all = notifier->notifications;
  guint i = 0;

  if (kind != LOAM_NOTICE_NOTIFY)
    return;
  while (i < all->len && g_array_index (all, Notification, i).card != card)
    i++;
  if (i == all->len)
    g_array_append_vals (all, &(Notification){ card }, 1);
  g_free (g_array_index (all, Notification, i).text);
  g_array_index (all, Notification, i).text = g_strdup (text);
  if (notifier->idle == 0)
    notifier->idle = g_idle_add_full (G_PRIORITY_DEFAULT, show_waiting, notifier, NULL);
}

static const LoamWorldObserver observer = { .notice = on_notice };

LoamNotifier *
loam_notifier_new (LoamWorld *world)
{
  LoamNotifier *notifier = g_new0 (LoamNotifier, 1);

  notifier->world = world;
  notifier->notifications = g_array_new (FALSE, FALSE, sizeof (Notification));
  loam_world_add_observer (world, &observer, notifier);
  return notifier;
}

void
loam_notifier_free (LoamNotifier *notifier)
{
  loam_world_remove_observer (notifier->world, &observer, notifier);
  g_clear_handle_id (&notifier->idle, g_source_remove);
  show_waiting (notifier);
  if (notifier->bus)
    g_dbus_connection_signal_unsubscribe (notifier->bus, notifier->subscription);
  g_clear_object (&notifier->bus);
  g_array_unref (notifier->notifications);
  g_free (notifier);
}
