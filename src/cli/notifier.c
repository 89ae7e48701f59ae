#include "cli/notifier.h"

#include "commands/bus.h"
#include "loam-notifications.h"

typedef struct {
  gint64 card;
  char *text;
} Notice;

struct LoamNotifier {
  LoamWorld *world;
  LoamNotifications *desktop; /* NULL until the first notification, and if there is no bus. */
  GQueue waiting;             /* Of Notice. */
  guint idle;
};

static void
open_card (GVariant *card, const char *token, gpointer data)
{
  LoamNotifier *notifier = data;
  const char *path = loam_store_get_path (loam_world_get_store (notifier->world));
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *option =
      g_strdup_printf ("--card=%" G_GINT64_FORMAT, g_variant_get_int64 (card));
  const char *words[] = { program, option, "--world", path, NULL };
  g_auto (GStrv) environment = g_get_environ ();
  g_autoptr (GError) error = NULL;

  if (token)
    environment = g_environ_setenv (environment, "XDG_ACTIVATION_TOKEN", token, TRUE);
  if (path && program
      && !g_spawn_async (NULL, (char **) words, environment, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                         &error))
    g_printerr ("loam: %s\n", error->message);
}

static gboolean
connect_to_desktop (LoamNotifier *notifier)
{
  g_autoptr (GDBusConnection) bus = notifier->desktop ? NULL : loam_bus_connect (NULL);

  if (bus)
    notifier->desktop = loam_notifications_new (bus, open_card, notifier);
  return notifier->desktop != NULL;
}

/* It replaces that card's last. */
static void
show (LoamNotifier *notifier, const Notice *notice)
{
  g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT, notice->card);
  g_autofree char *title = loam_world_card_title (notifier->world, notice->card);

  loam_notifications_show (notifier->desktop,
                           &(LoamNotification){ key, *title != '\0' ? title : "Loam", notice->text,
                                                g_variant_new_int64 (notice->card) });
}

/* Runs from the main loop, because a title runs Smalltalk, which an observer may not do. A title
 * may also add notices, which start this again. */
static gboolean
show_waiting (gpointer data)
{
  LoamNotifier *notifier = data;

  notifier->idle = 0;
  for (guint count = notifier->waiting.length; count > 0; count--) {
    g_autofree Notice *notice = g_queue_pop_head (&notifier->waiting);

    if (connect_to_desktop (notifier))
      show (notifier, notice);
    g_free (notice->text);
  }
  return G_SOURCE_REMOVE;
}

static int
compare_cards (gconstpointer notice, gconstpointer card)
{
  return ((const Notice *) notice)->card != *(const gint64 *) card;
}

static void
on_notice (LoamNoticeKind kind, gint64 card, const char *text, gpointer data)
{
  LoamNotifier *notifier = data;
  GList *earlier;

  if (kind != LOAM_NOTICE_NOTIFY)
    return;
  earlier = g_queue_find_custom (&notifier->waiting, &card, compare_cards);
  if (earlier)
    loam_set_string (&((Notice *) earlier->data)->text, text);
  else
    g_queue_push_tail (&notifier->waiting,
                       g_memdup2 (&(Notice){ card, g_strdup (text) }, sizeof (Notice)));
  if (notifier->idle == 0)
    notifier->idle = g_idle_add_full (G_PRIORITY_DEFAULT, show_waiting, notifier, NULL);
}

static const LoamWorldObserver observer = { .notice = on_notice };

LoamNotifier *
loam_notifier_new (LoamWorld *world)
{
  LoamNotifier *notifier = g_new0 (LoamNotifier, 1);

  notifier->world = world;
  loam_world_add_observer (world, &observer, notifier);
  return notifier;
}

void
loam_notifier_free (LoamNotifier *notifier)
{
  loam_world_remove_observer (notifier->world, &observer, notifier);
  g_clear_handle_id (&notifier->idle, g_source_remove);
  show_waiting (notifier);
  g_clear_pointer (&notifier->desktop, loam_notifications_free);
  g_free (notifier);
}
