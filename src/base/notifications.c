/* The calls are made one by one on a thread of their own, because each needs the id that the last
 * one answered, and the caller must not wait for the desktop. */
#include "loam-notifications.h"

#include "config.h"
#include "loam-util.h"

#define SERVICE "org.freedesktop.Notifications"
#define OBJECT "/org/freedesktop/Notifications"
#define TIMEOUT_MS 2000

/* The latest notification with one key. */
typedef struct {
  guint32 id;  /* The service's, or 0. */
  char *title; /* NULL if it is to be withdrawn. */
  char *body;
  GVariant *target;
  gboolean is_queued;
} Slot;

struct LoamNotifications {
  GDBusConnection *bus;
  const char *icon;
  guint subscription;
  LoamNotificationFunc clicked;
  gpointer data;
  char *token; /* Comes just before the click that it is for. */

  GThreadPool *sender;
  GMutex lock; /* For the slots' contents. */
  GHashTable *slots;
};

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_free (slot->title);
  g_free (slot->body);
  g_clear_pointer (&slot->target, g_variant_unref);
  g_free (slot);
}

static GVariant *
notify_parameters_new (const Slot *slot, const char *icon)
{
  return g_variant_new_parsed (
      "('Loam', %u, %s, %s, %s, ['default', 'Show'], {'desktop-entry': <%s>}, -1)", slot->id, icon,
      slot->title, slot->body, LOAM_APP_ID);
}

static void
send_slot (gpointer item, gpointer data)
{
  LoamNotifications *self = data;
  Slot *slot = item;
  g_autoptr (GVariant) reply = NULL;

  g_mutex_lock (&self->lock);
  const char *method = slot->title ? "Notify" : "CloseNotification";
  GVariant *parameters = slot->title     ? notify_parameters_new (slot, self->icon)
                         : slot->id != 0 ? g_variant_new ("(u)", slot->id)
                                         : NULL;
  slot->is_queued = FALSE;
  g_mutex_unlock (&self->lock);

  if (parameters)
    reply = g_dbus_connection_call_sync (self->bus, SERVICE, OBJECT, SERVICE, method, parameters,
                                         NULL, G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL, NULL);
  g_mutex_lock (&self->lock);
  slot->id = 0;
  if (reply && g_variant_is_of_type (reply, G_VARIANT_TYPE ("(u)")))
    g_variant_get (reply, "(u)", &slot->id);
  g_mutex_unlock (&self->lock);
}

/* Takes the body. A slot that is waiting is sent only once, so a chatty card builds no backlog. */
static void
update_slot (LoamNotifications *self, const char *key, const char *title, char *body,
             GVariant *target)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Slot *slot = g_hash_table_lookup (self->slots, key);

  if (!slot)
    g_hash_table_insert (self->slots, g_strdup (key), slot = g_new0 (Slot, 1));
  loam_set_string (&slot->title, title);
  loam_take_string (&slot->body, body);
  g_clear_pointer (&slot->target, g_variant_unref);
  slot->target = target ? g_variant_ref_sink (target) : NULL;
  if (!slot->is_queued)
    g_thread_pool_push (self->sender, slot, NULL);
  slot->is_queued = TRUE;
}

/* The service reads the body as markup. */
void
loam_notifications_show (LoamNotifications *self, const LoamNotification *notification)
{
  update_slot (self, notification->key, notification->title,
               g_markup_escape_text (notification->text, -1), notification->target);
}

void
loam_notifications_withdraw (LoamNotifications *self, const char *key)
{
  update_slot (self, key, NULL, NULL, NULL);
}

static gboolean
has_id (gpointer key, gpointer slot, gpointer id)
{
  return ((Slot *) slot)->id == GPOINTER_TO_UINT (id);
}

/* NULL if that notification is another program's, or was withdrawn. It is taken, because GNOME
 * Shell reports one click as often as the notification was replaced. */
static GVariant *
take_target (LoamNotifications *self, guint32 id)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Slot *slot = id != 0 ? g_hash_table_find (self->slots, has_id, GUINT_TO_POINTER (id)) : NULL;

  return slot ? g_steal_pointer (&slot->target) : NULL;
}

static void
on_signal (GDBusConnection *bus, const char *sender, const char *object, const char *interface,
           const char *signal, GVariant *parameters, gpointer data)
{
  LoamNotifications *self = data;
  const char *text;
  guint32 id;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(us)")))
    return;
  g_variant_get (parameters, "(u&s)", &id, &text);
  if (g_str_equal (signal, "ActivationToken")) {
    loam_set_string (&self->token, text);
  } else if (g_str_equal (signal, "ActionInvoked")) {
    g_autofree char *token = g_steal_pointer (&self->token);
    g_autoptr (GVariant) target = take_target (self, id);

    if (target)
      self->clicked (target, token, self->data);
  }
}

/* The desktop does not have Loam's own icon until Loam is installed. */
static const char *
choose_icon (void)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new ();

  g_ptr_array_add (folders, (gpointer) g_get_user_data_dir ());
  for (const char *const *folder = g_get_system_data_dirs (); *folder; folder++)
    g_ptr_array_add (folders, (gpointer) *folder);
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *path = g_build_filename (folders->pdata[i], "icons/hicolor/scalable/apps",
                                              LOAM_APP_ID ".svg", NULL);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      return LOAM_APP_ID;
  }
  return "preferences-system-notifications-symbolic";
}

LoamNotifications *
loam_notifications_new (GDBusConnection *bus, LoamNotificationFunc clicked, gpointer data)
{
  LoamNotifications *self = g_new0 (LoamNotifications, 1);

  self->bus = g_object_ref (bus);
  self->icon = choose_icon ();
  self->clicked = clicked;
  self->data = data;
  g_mutex_init (&self->lock);
  self->slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, slot_free);
  self->sender = g_thread_pool_new (send_slot, self, 1, FALSE, NULL);
  self->subscription = g_dbus_connection_signal_subscribe (bus, SERVICE, SERVICE, NULL, OBJECT,
                                                           NULL, 0, on_signal, self, NULL);
  return self;
}

void
loam_notifications_free (LoamNotifications *self)
{
  g_thread_pool_free (self->sender, FALSE, TRUE);
  g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_object_unref (self->bus);
  g_hash_table_unref (self->slots);
  g_mutex_clear (&self->lock);
  g_free (self->token);
  g_free (self);
}
