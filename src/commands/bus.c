#include "commands/bus.h"

#include "commands/bus-refusal.h"
#include "config.h"
#include "formats/loading.h"
#include "loam-session.h"

#include <gio/gunixfdlist.h>

#define INTERFACE LOAM_APP_ID ".World"
#define OBJECT_PREFIX "/World/"
#define PRESENT_TIMEOUT_MS 2000
/* A window that takes longer is busy, and reading the file is then the quicker way. */
#define SEARCH_TIMEOUT_MS 2000

/* Well within what a bus accepts in one message. */
#define MAX_CHUNK_BYTES ((gsize) 1 << 20)

static const char introspection[] = "<node><interface name='" INTERFACE "'>"
                                    "  <method name='Present'>"
                                    "    <arg name='activation' type='a{sv}'/>"
                                    "  </method>"
                                    "  <method name='Run'>"
                                    "    <arg name='arguments' type='" LOAM_ARGUMENTS_TYPE "'/>"
                                    "    <arg name='status' type='i' direction='out'/>"
                                    "  </method>"
                                    "  <method name='RunFromFile'>"
                                    "    <arg name='arguments' type='h'/>"
                                    "    <arg name='status' type='i' direction='out'/>"
                                    "  </method>"
                                    "  <signal name='Output'>"
                                    "    <arg name='stream' type='i'/>"
                                    "    <arg name='text' type='ay'/>"
                                    "  </signal>"
                                    "</interface></node>";

typedef struct {
  char *name;
  char *object;
} Address;

static void
address_init (Address *address, const char *world_path)
{
  g_autofree char *digest = loam_world_path_digest (world_path);

  address->name = g_strconcat (INTERFACE ".w", digest, NULL);
  address->object = g_strconcat (OBJECT_PREFIX, digest, NULL);
}

static void
address_clear (Address *address)
{
  g_free (address->name);
  g_free (address->object);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Address, address_clear)

/* Without a session bus GIO would start one, to which nobody else would ever connect. */
static gboolean
has_session_bus (void)
{
  const char *folder = g_getenv ("XDG_RUNTIME_DIR");
  g_autofree char *socket = folder ? g_build_filename (folder, "bus", NULL) : NULL;

  return g_getenv ("DBUS_SESSION_BUS_ADDRESS")
         || (socket && g_file_test (socket, G_FILE_TEST_EXISTS));
}

GDBusConnection *
loam_bus_connect (GError **error)
{
  if (has_session_bus ())
    return g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "There is no session bus.");
  return NULL;
}

/* ---- The client ---- */

gboolean
loam_present_window (const char *path, const LoamActivation *activation, GError **error)
{
  g_autoptr (GDBusConnection) bus = loam_bus_connect (error);
  g_auto (Address) address = { 0 };

  if (!bus)
    return FALSE;
  address_init (&address, path);

  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, address.name, address.object, INTERFACE, "Present",
      g_variant_new ("(@a{sv})", loam_activation_serialize (activation)), NULL,
      G_DBUS_CALL_FLAGS_NO_AUTO_START, PRESENT_TIMEOUT_MS, NULL, error);

  return reply != NULL;
}

typedef struct {
  const LoamTerminal *terminal;
  gpointer data;
  int timeout; /* In milliseconds. */
  GVariant *reply;
  GError *error;
} Call;

static void
on_output (GDBusConnection *bus, const char *sender, const char *object, const char *interface,
           const char *signal, GVariant *parameters, gpointer data)
{
  Call *call = data;
  g_autoptr (GVariant) text = NULL;
  int stream;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(iay)")))
    return;
  g_variant_get (parameters, "(i@ay)", &stream, &text);
  if (g_variant_get_size (text) > 0)
    call->terminal->write (stream == LOAM_STREAM_OUT ? LOAM_STREAM_OUT : LOAM_STREAM_ERR,
                           g_variant_get_data (text), g_variant_get_size (text), call->data);
}

static void
on_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  Call *call = data;

  call->reply = g_dbus_connection_call_with_unix_fd_list_finish (G_DBUS_CONNECTION (bus), NULL,
                                                                 result, &call->error);
}

static GVariant *
call_bus (GDBusConnection *bus, const char *method, GVariant *parameters, const char *reply_type)
{
  return g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
      parameters, G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
}

static char *
find_owner (GDBusConnection *bus, const char *name)
{
  g_autoptr (GVariant) reply = call_bus (bus, "GetNameOwner", g_variant_new ("(s)", name), "(s)");
  char *owner = NULL;

  if (reply)
    g_variant_get (reply, "(s)", &owner);
  return owner;
}

/* Arguments that hold a large file do not fit in a message, and go as a file in memory. The window
 * is never told to open a path. */
static void
send_arguments (GDBusConnection *bus, const char *owner, const char *object,
                const LoamArguments *arguments, Call *call)
{
  g_autoptr (GVariant) serialized = g_variant_ref_sink (loam_arguments_serialize (arguments));
  g_autoptr (GUnixFDList) descriptors = NULL;

  if (g_variant_get_size (serialized) > MAX_CHUNK_BYTES) {
    g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (serialized);
    int descriptor = loam_bytes_to_descriptor (bytes, &call->error);

    if (descriptor < 0)
      return;
    descriptors = g_unix_fd_list_new_from_array (&descriptor, 1);
  }
  g_dbus_connection_call_with_unix_fd_list (
      bus, owner, object, INTERFACE, descriptors ? "RunFromFile" : "Run",
      descriptors ? g_variant_new ("(h)", 0) : g_variant_new ("(@*)", serialized),
      G_VARIANT_TYPE ("(i)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, call->timeout, descriptors, NULL,
      on_reply, call);
}

/* Answers FALSE if no window has that world. Otherwise the call has its reply or its error. */
static gboolean
call_window (const char *path, const LoamArguments *arguments, Call *call)
{
  g_autoptr (GDBusConnection) bus = loam_bus_connect (NULL);
  g_auto (Address) address = { 0 };

  address_init (&address, path);

  g_autofree char *owner = bus ? find_owner (bus, address.name) : NULL;

  if (!owner)
    return FALSE;

  guint subscription = g_dbus_connection_signal_subscribe (
      bus, owner, INTERFACE, "Output", address.object, NULL, 0, on_output, call, NULL);

  send_arguments (bus, owner, address.object, arguments, call);
  while (!call->reply && !call->error)
    g_main_context_iteration (NULL, TRUE);
  g_dbus_connection_signal_unsubscribe (bus, subscription);
  return TRUE;
}

gboolean
loam_bus_pass_on (const char *path, const LoamArguments *arguments, const LoamTerminal *terminal,
                  gpointer data)
{
  Call call = { terminal, data, G_MAXINT };
  int status = LOAM_EXIT_FAILED;

  if (!call_window (path, arguments, &call))
    return FALSE;
  if (call.reply) {
    g_variant_get (call.reply, "(i)", &status);
    g_variant_unref (call.reply);
  } else {
    g_autoptr (GError) error = call.error;

    g_dbus_error_strip_remote_error (error);

    g_autofree char *text = g_strdup_printf (
        "loam: The window that has this world open did not finish the command: %s\n",
        error->message);

    terminal->write (LOAM_STREAM_ERR, text, strlen (text), data);
  }
  terminal->finished ((LoamExit) status, data);
  return TRUE;
}

static void
hold_output (LoamStream stream, const char *text, gsize length, gpointer data)
{
  g_string_append_len (((GString **) data)[stream == LOAM_STREAM_ERR], text, (gssize) length);
}

gboolean
loam_bus_try_search (const char *path, const LoamArguments *arguments, const LoamTerminal *terminal,
                     gpointer data)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GString) err = g_string_new (NULL);
  Call call = { &(LoamTerminal){ hold_output }, (GString *[]){ out, err }, SEARCH_TIMEOUT_MS };
  int status = LOAM_EXIT_FAILED;

  if (call_window (path, arguments, &call) && call.reply)
    g_variant_get (call.reply, "(i)", &status);
  g_clear_pointer (&call.reply, g_variant_unref);
  g_clear_error (&call.error);
  if (status != LOAM_EXIT_DONE)
    return FALSE;
  terminal->write (LOAM_STREAM_ERR, err->str, err->len, data);
  terminal->write (LOAM_STREAM_OUT, out->str, out->len, data);
  terminal->finished (LOAM_EXIT_DONE, data);
  return TRUE;
}

/* ---- Giving way to a window, which says so by taking the command's name from it ---- */

static char *
yielding_name (const Address *address)
{
  return g_strconcat (address->name, ".Yielding", NULL);
}

static void
tell_bus (GDBusConnection *bus, const char *method, GVariant *parameters)
{
  GVariant *reply = call_bus (bus, method, parameters, "(u)");

  g_clear_pointer (&reply, g_variant_unref);
}

static void
on_name_taken (GDBusConnection *bus, const char *name, gpointer cancellable)
{
  if (bus && !g_dbus_connection_is_closed (bus))
    g_cancellable_cancel (cancellable);
}

void
loam_bus_yield_to_windows (const char *path, GCancellable *cancellable)
{
  static guint ownership; /* A process has one world, whose path may change. */
  g_autoptr (GDBusConnection) bus = path ? loam_bus_connect (NULL) : NULL;
  g_auto (Address) address = { 0 };

  if (!bus)
    return;
  address_init (&address, path);

  g_autofree char *name = yielding_name (&address);

  g_dbus_connection_set_exit_on_close (bus, FALSE);
  g_clear_handle_id (&ownership, g_bus_unown_name);
  ownership = g_bus_own_name_on_connection (
      bus, name, G_BUS_NAME_OWNER_FLAGS_ALLOW_REPLACEMENT | G_BUS_NAME_OWNER_FLAGS_DO_NOT_QUEUE,
      NULL, on_name_taken, g_object_ref (cancellable), g_object_unref);
}

gboolean
loam_bus_claim (const char *path)
{
  g_autoptr (GDBusConnection) bus = loam_bus_connect (NULL);
  g_auto (Address) address = { 0 };

  if (!bus)
    return TRUE;
  address_init (&address, path);

  g_autofree char *window = find_owner (bus, address.name);
  g_autofree char *name = yielding_name (&address);
  g_autofree char *command = find_owner (bus, name);

  if (command) {
    tell_bus (bus, "RequestName",
              g_variant_new ("(su)", name,
                             G_BUS_NAME_OWNER_FLAGS_REPLACE | G_BUS_NAME_OWNER_FLAGS_DO_NOT_QUEUE));
    tell_bus (bus, "ReleaseName", g_variant_new ("(s)", name));
  }
  return !window;
}

/* ---- The service ---- */

struct LoamBusService {
  LoamRuntime *runtime;
  LoamPresentFunc present;
  gpointer present_data;
  gboolean allows_clients;

  Address address;
  gboolean is_connecting;
  GDBusConnection *bus;
  guint registration;
  guint ownership;
  guint refusal; /* A filter, or 0. */
  GPtrArray *clients;
};

/* A command under way. */
typedef struct {
  LoamBusService *service;
  GDBusMethodInvocation *call;
  LoamArguments *arguments;
  LoamInvocation *invocation;
  guint watch;
} Client;

static void
write_to_client (LoamStream stream, const char *text, gsize length, gpointer data)
{
  Client *client = data;

  for (gsize at = 0; client->call && at < length; at += MAX_CHUNK_BYTES) {
    GVariant *chunk = g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text + at,
                                                 MIN (length - at, MAX_CHUNK_BYTES), 1);

    g_dbus_connection_emit_signal (client->service->bus,
                                   g_dbus_method_invocation_get_sender (client->call),
                                   client->service->address.object, INTERFACE, "Output",
                                   g_variant_new ("(i@ay)", stream, chunk), NULL);
  }
}

static gboolean
free_client (gpointer data)
{
  Client *client = data;

  g_ptr_array_remove (client->service->clients, client);
  g_bus_unwatch_name (client->watch);
  loam_invocation_free (client->invocation);
  loam_arguments_free (client->arguments);
  g_free (client);
  return G_SOURCE_REMOVE;
}

static void
on_command_finished (LoamExit status, gpointer data)
{
  Client *client = data;
  g_autoptr (GSource) later = g_idle_source_new ();

  g_dbus_method_invocation_return_value (g_steal_pointer (&client->call),
                                         g_variant_new ("(i)", status));
  g_source_set_priority (later, G_PRIORITY_HIGH);
  g_source_set_callback (later, free_client, client, NULL);
  g_source_attach (later, loam_world_get_context (client->service->runtime->world));
}

static void
on_client_gone (GDBusConnection *bus, const char *name, gpointer data)
{
  Client *client = data;

  if (client->call)
    g_cancellable_cancel (client->invocation->cancellable);
}

/* A new file card runs no code and changes nothing that was there. */
static gboolean
is_harmless (const LoamArguments *arguments)
{
  return arguments->command == &loam_add_command && !loam_arguments_has (arguments, "--replace");
}

/* It tells no more than the Shell's search does. In safe mode the index lacks what cards show. */
static gboolean
is_welcome_search (LoamBusService *service, const LoamArguments *arguments)
{
  return arguments->command == &loam_search_command && !arguments->wants_help
         && (loam_world_get_flags (service->runtime->world) & LOAM_WORLD_SAFE) == 0;
}

/* Tells the client, and answers TRUE, if the window will not run its command. */
static gboolean
refuse (Client *client)
{
  LoamBusService *service = client->service;
  const LoamArguments *arguments = client->arguments;
  const char *local = loam_arguments_find_local (arguments);

  if (is_welcome_search (service, arguments))
    return FALSE;
  if (arguments->wants_help || arguments->command == &loam_run_command
      || loam_arguments_get_access (arguments) != LOAM_ACCESS_WRITE) {
    loam_invocation_tell (client->invocation,
                          "loam: The world is open in a window, which runs its "
                          "timers itself and takes only commands that change it.");
  } else if (!service->allows_clients && !is_harmless (arguments)) {
    loam_invocation_tell (client->invocation,
                          "loam: The world is open in a window, which does not let other programs "
                          "change it. Quit it, start it with --allow-clients, or allow that in "
                          "Preferences.");
    if (arguments->command == &loam_ask_command) {
      LoamActivation activation = { .spotlight = loam_arguments_get_input (arguments, "REQUEST") };

      service->present (&activation, service->present_data);
      loam_invocation_tell (client->invocation, "Your request is waiting in its Spotlight.");
    }
  } else if (local) {
    loam_invocation_tell (client->invocation,
                          "loam: The world is open in a window, and %s is never passed on to one. "
                          "Leave it out to use the window's own profile, or close the window.",
                          local);
  } else {
    return FALSE;
  }
  return TRUE;
}

static LoamArguments *
receive_arguments (GDBusMethodInvocation *call, GVariant *parameters, GError **error)
{
  g_autoptr (GVariant) serialized = g_variant_get_child_value (parameters, 0);

  if (!g_variant_is_of_type (serialized, G_VARIANT_TYPE_HANDLE))
    return loam_arguments_deserialize (serialized, error);

  GUnixFDList *list = g_dbus_message_get_unix_fd_list (g_dbus_method_invocation_get_message (call));
  int descriptor = list ? g_unix_fd_list_peek_fds (list, NULL)[0] : -1;
  g_autoptr (GBytes) bytes = loam_bytes_from_descriptor (descriptor, error);

  if (!bytes)
    return NULL;

  g_autoptr (GVariant) whole = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE (LOAM_ARGUMENTS_TYPE), bytes, FALSE));

  return loam_arguments_deserialize (whole, error);
}

static void
run_for_client (LoamBusService *service, GDBusMethodInvocation *call, GVariant *parameters)
{
  static const LoamTerminal terminal = { write_to_client, on_command_finished };
  g_autoptr (GError) error = NULL;
  LoamArguments *arguments = receive_arguments (call, parameters, &error);

  if (!arguments) {
    g_autofree char *message = g_utf8_make_valid (error->message, -1);

    g_dbus_method_invocation_return_error_literal (call, G_DBUS_ERROR, G_DBUS_ERROR_INVALID_ARGS,
                                                   message);
    return;
  }

  Client *client = g_new (Client, 1);

  *client = (Client){ service, call, arguments,
                      loam_invocation_new (arguments, service->runtime, &terminal, client) };
  client->invocation->actor = LOAM_ACTOR_CLIENT;
  client->invocation->is_remote = TRUE;
  client->watch =
      g_bus_watch_name_on_connection (service->bus, g_dbus_method_invocation_get_sender (call), 0,
                                      NULL, on_client_gone, client, NULL);
  g_ptr_array_add (service->clients, client);

  if (refuse (client)) {
    loam_invocation_finish (client->invocation, LOAM_EXIT_NO_WORLD);
    return;
  }
  if (loam_arguments_has (arguments, "--allow-host"))
    loam_invocation_tell (client->invocation,
                          "warning: --allow-host is not passed on to the window, which has this "
                          "world open.");
  arguments->command->run (client->invocation);
}

static void
on_method_call (GDBusConnection *bus, const char *sender, const char *object, const char *interface,
                const char *method, GVariant *parameters, GDBusMethodInvocation *call,
                gpointer data)
{
  LoamBusService *service = data;

  if (g_str_has_prefix (method, "Run")) {
    run_for_client (service, call, parameters);
    return;
  }

  g_autoptr (GVariant) dictionary = g_variant_get_child_value (parameters, 0);
  g_autoptr (LoamActivation) activation = loam_activation_read (dictionary);

  service->present (activation, service->present_data);
  g_dbus_method_invocation_return_value (call, NULL);
}

static void
publish (LoamBusService *service)
{
  static const GDBusInterfaceVTable vtable = { on_method_call };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (introspection, NULL);

  service->registration = g_dbus_connection_register_object (
      service->bus, service->address.object, node->interfaces[0], &vtable, service, NULL, NULL);
  service->ownership =
      g_bus_own_name_on_connection (service->bus, service->address.name, 0, NULL, NULL, NULL, NULL);
}

static void
withdraw (LoamBusService *service)
{
  if (service->ownership != 0)
    g_bus_unown_name (service->ownership);
  if (service->registration != 0)
    g_dbus_connection_unregister_object (service->bus, service->registration);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  LoamBusService *service = data;

  service->bus = g_bus_get_finish (result, NULL);
  service->is_connecting = FALSE;
  if (service->bus)
    publish (service);
}

void
loam_bus_service_follow_world (LoamBusService *service)
{
  gboolean is_paused = service->refusal != 0;

  loam_bus_service_set_paused (service, FALSE);
  withdraw (service);
  address_clear (&service->address);
  address_init (&service->address,
                loam_store_get_path (loam_world_get_store (service->runtime->world)));
  if (service->bus)
    publish (service);
  loam_bus_service_set_paused (service, is_paused);
}

LoamBusService *
loam_bus_service_new (LoamRuntime *runtime, LoamPresentFunc present, gpointer data)
{
  LoamBusService *service = g_new0 (LoamBusService, 1);
  const char *path = loam_store_get_path (loam_world_get_store (runtime->world));

  service->runtime = runtime;
  service->present = present;
  service->present_data = data;
  service->clients = g_ptr_array_new ();
  if (path && has_session_bus ()) {
    address_init (&service->address, path);
    /* Not cancellable, because that would fail everyone else who waits for the shared bus. */
    service->is_connecting = TRUE;
    g_bus_get (G_BUS_TYPE_SESSION, NULL, on_connected, service);
  }
  return service;
}

void
loam_bus_service_free (LoamBusService *service)
{
  GMainContext *context = loam_world_get_context (service->runtime->world);

  while (service->is_connecting)
    g_main_context_iteration (context, TRUE);
  withdraw (service);

  gboolean had_clients = service->clients->len > 0;

  for (guint i = 0; i < service->clients->len; i++)
    on_client_gone (service->bus, NULL, service->clients->pdata[i]);
  while (service->clients->len > 0)
    g_main_context_iteration (context, TRUE);
  if (had_clients)
    g_dbus_connection_flush_sync (service->bus, NULL, NULL);

  g_ptr_array_unref (service->clients);
  g_clear_object (&service->bus);
  address_clear (&service->address);
  g_free (service);
}

void
loam_bus_service_allow_clients (LoamBusService *service, gboolean allow)
{
  service->allows_clients = allow;
}

void
loam_bus_service_set_paused (LoamBusService *service, gboolean paused)
{
  if (paused && service->refusal == 0 && service->bus) {
    service->refusal = loam_bus_refuse_calls (
        service->bus, service->address.object, "Run",
        "the world is paused in the debugger. Proceed or abandon there, and try again.");
  } else if (!paused && service->refusal != 0) {
    g_dbus_connection_remove_filter (service->bus, service->refusal);
    service->refusal = 0;
  }
}
