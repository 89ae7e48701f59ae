#include "desktop/search-provider.h"

#include "base/kinds.h"
#include "config.h"
#include "loam-search.h"

/* An open reader can block checkpoints, so it is closed soon. */
#define READER_SECONDS 10

static const char introspection[] =
    "<node><interface name='org.gnome.Shell.SearchProvider2'>"
    "  <method name='GetInitialResultSet'>"
    "    <arg name='terms' type='as'/><arg name='results' type='as' direction='out'/>"
    "  </method>"
    "  <method name='GetSubsearchResultSet'>"
    "    <arg name='previous_results' type='as'/><arg name='terms' type='as'/>"
    "    <arg name='results' type='as' direction='out'/>"
    "  </method>"
    "  <method name='GetResultMetas'>"
    "    <arg name='identifiers' type='as'/><arg name='metas' type='aa{sv}' direction='out'/>"
    "  </method>"
    "  <method name='ActivateResult'>"
    "    <arg name='identifier' type='s'/><arg name='terms' type='as'/>"
    "    <arg name='timestamp' type='u'/>"
    "  </method>"
    "  <method name='LaunchSearch'>"
    "    <arg name='terms' type='as'/><arg name='timestamp' type='u'/>"
    "  </method>"
    "</interface></node>";

struct LoamSearchProvider {
  const LoamDesktopHost *host;
  guint registration;
  LoamSession *reader; /* Of the default world, while no window here has it. */
  guint reader_timer;
  GCancellable *searching;
  GHashTable *found; /* The LoamCard of each result since the search began, by its identifier. */
};

/* A result is named by its card and its world, so that it can be activated in a later process. */

static char *
identifier_new (gint64 card, const char *path)
{
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);

  return g_strdup_printf ("%" G_GINT64_FORMAT "%s", card, escaped);
}

/* Answers the path, or NULL. */
static char *
identifier_parse (const char *identifier, gint64 *card)
{
  char *rest;

  *card = g_ascii_strtoll (identifier, &rest, 10);
  return *rest == '/' ? g_uri_unescape_string (rest, NULL) : NULL;
}

static void
close_reader (LoamSearchProvider *provider)
{
  g_clear_handle_id (&provider->reader_timer, g_source_remove);
  g_clear_pointer (&provider->reader, loam_session_free);
}

static LoamSession *
get_reader (LoamSearchProvider *provider)
{
  /* It does nothing: a search just finds nothing if the world did not open. */
  static const LoamSessionListener listener = { 0 };

  if (!provider->reader)
    provider->reader = loam_session_new (NULL, LOAM_SESSION_READ_ONLY, &listener, NULL);
  g_clear_handle_id (&provider->reader_timer, g_source_remove);
  provider->reader_timer =
      g_timeout_add_once (READER_SECONDS * 1000, (GSourceOnceFunc) close_reader, provider);
  return provider->reader;
}

/* Searching. One call asks several worlds, and is answered when the last lets go of it. */

typedef struct {
  GDBusMethodInvocation *call;
  GApplication *application;
  GHashTable *found;
  GPtrArray *identifiers;
} Search;

typedef struct {
  Search *search;
  char *path;
} Part;

static void
search_answer (gpointer data)
{
  Search *search = data;
  GVariant *results =
      g_variant_new_strv ((const char **) search->identifiers->pdata, search->identifiers->len);

  g_dbus_method_invocation_return_value (search->call, g_variant_new_tuple (&results, 1));
  g_ptr_array_unref (search->identifiers);
  g_hash_table_unref (search->found);
  g_application_release (search->application);
}

static void
world_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Part *part = data;
  g_autoptr (GPtrArray) cards = loam_session_finish (result, NULL);

  for (guint i = 0; cards && i < cards->len; i++) {
    LoamCard *card = cards->pdata[i];
    char *identifier = identifier_new (card->id, part->path);

    g_hash_table_replace (part->search->found, g_strdup (identifier), loam_card_ref (card));
    g_ptr_array_add (part->search->identifiers, identifier);
  }
  g_rc_box_release_full (part->search, search_answer);
  g_free (part->path);
}

static void
search_world (LoamSearchProvider *provider, Search *search, LoamSession *session, const char *text)
{
  Part part = { g_rc_box_acquire (search), g_strdup (loam_session_get_path (session)) };

  loam_session_list_matches (session, text, provider->searching, world_searched,
                             g_memdup2 (&part, sizeof part));
}

static void
start_search (LoamSearchProvider *provider, const char *text, GDBusMethodInvocation *call)
{
  Search *search = g_rc_box_new (Search);
  gboolean default_is_open;
  g_autoptr (GPtrArray) sessions = provider->host->list_sessions (&default_is_open);

  *search = (Search){ call, g_application_get_default (), g_hash_table_ref (provider->found),
                      g_ptr_array_new_with_free_func (g_free) };
  g_application_hold (search->application);
  g_cancellable_cancel (provider->searching);
  g_clear_object (&provider->searching);
  provider->searching = g_cancellable_new ();

  for (guint i = 0; i < sessions->len; i++)
    search_world (provider, search, sessions->pdata[i], text);
  if (!default_is_open)
    search_world (provider, search, get_reader (provider), text);
  g_rc_box_release_full (search, search_answer);
}

/* The rest */

static GVariant *
describe (LoamSearchProvider *provider, GVariant *parameters)
{
  g_autofree const char **identifiers = NULL;
  g_autoptr (GIcon) icon = g_themed_icon_new (LOAM_APP_ID "-symbolic");
  g_autoptr (GVariant) serialized = g_icon_serialize (icon);
  GVariantBuilder metas;

  g_variant_get (parameters, "(^a&s)", &identifiers);
  g_variant_builder_init (&metas, G_VARIANT_TYPE ("aa{sv}"));
  for (const char **each = identifiers; *each; each++) {
    LoamCard *card = g_hash_table_lookup (provider->found, *each);

    if (!card)
      continue;

    /* The Shell shows no result at all if one has no name. */
    const char *kind = loam_kind_get_label (card->kind);
    gboolean says_more = *card->description && !g_str_equal (card->description, card->title);

    g_variant_builder_add_parsed (
        &metas, "{'id': <%s>, 'name': <%s>, 'description': <%s>, 'icon': %v}", *each,
        *card->title ? card->title : kind, says_more ? card->description : kind, serialized);
  }
  return g_variant_new ("(aa{sv})", &metas);
}

/* The terms are the first argument, or the second after one about results. */
static char *
join_terms (GVariant *parameters, gsize index)
{
  g_autofree const char **terms = NULL;

  g_variant_get_child (parameters, index, "^a&s", &terms);
  return g_strjoinv (" ", (char **) terms);
}

static char *
token_for_time (GVariant *parameters)
{
  guint32 time;

  g_variant_get_child (parameters, g_variant_n_children (parameters) - 1, "u", &time);
  return g_strdup_printf ("_TIME%u", time);
}

static void
activate_result (LoamSearchProvider *provider, GVariant *parameters)
{
  g_autofree char *token = token_for_time (parameters);
  g_autofree char *path = NULL;
  g_autofree char *text = join_terms (parameters, 1);
  LoamActivation activation = { .find = *text != '\0' ? text : NULL, .token = token };
  const char *identifier;

  g_variant_get_child (parameters, 0, "&s", &identifier);
  path = identifier_parse (identifier, &activation.card);
  if (path && g_file_test (path, G_FILE_TEST_EXISTS))
    provider->host->present (path, &activation);
}

static void
launch_search (LoamSearchProvider *provider, GVariant *parameters)
{
  g_autofree char *token = token_for_time (parameters);
  g_autofree char *text = join_terms (parameters, 0);

  provider->host->present (NULL, &(LoamActivation){ .find = text, .token = token });
}

static void
method_called (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
               const char *method, GVariant *parameters, GDBusMethodInvocation *call, gpointer data)
{
  LoamSearchProvider *provider = data;
  g_autofree char *text = NULL;

  g_application_hold (g_application_get_default ());
  if (g_str_equal (method, "GetInitialResultSet")) {
    /* The reader sees the world as it was when it opened it. */
    g_cancellable_cancel (provider->searching);
    close_reader (provider);
    g_hash_table_remove_all (provider->found);
    text = join_terms (parameters, 0);
    start_search (provider, text, call);
  } else if (g_str_equal (method, "GetSubsearchResultSet")) {
    text = join_terms (parameters, 1);
    start_search (provider, text, call);
  } else if (g_str_equal (method, "GetResultMetas")) {
    g_dbus_method_invocation_return_value (call, describe (provider, parameters));
  } else {
    (g_str_equal (method, "ActivateResult") ? activate_result : launch_search) (provider,
                                                                                parameters);
    g_dbus_method_invocation_return_value (call, NULL);
  }
  g_application_release (g_application_get_default ());
}

LoamSearchProvider *
loam_search_provider_new (const LoamDesktopHost *host)
{
  static const GDBusInterfaceVTable vtable = { method_called };
  LoamSearchProvider *provider = g_new0 (LoamSearchProvider, 1);
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (introspection, NULL);
  g_autofree char *path = g_strconcat (
      g_application_get_dbus_object_path (g_application_get_default ()), "/SearchProvider", NULL);

  provider->host = host;
  provider->found =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) loam_card_unref);
  provider->registration = g_dbus_connection_register_object (
      g_application_get_dbus_connection (g_application_get_default ()), path, node->interfaces[0],
      &vtable, provider, NULL, NULL);
  /* A process that closes a file loses all its locks on it, those of a window's session too. */
  g_signal_connect_swapped (g_application_get_default (), "window-added", G_CALLBACK (close_reader),
                            provider);
  return provider;
}

void
loam_search_provider_free (LoamSearchProvider *provider)
{
  g_signal_handlers_disconnect_by_data (g_application_get_default (), provider);
  g_dbus_connection_unregister_object (
      g_application_get_dbus_connection (g_application_get_default ()), provider->registration);
  g_cancellable_cancel (provider->searching);
  close_reader (provider);
  g_clear_object (&provider->searching);
  g_hash_table_unref (provider->found);
  g_free (provider);
}
