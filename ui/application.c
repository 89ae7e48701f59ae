#include "application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>

#include "config.h"
#include "util.h"
#include "window/shortcuts.h"
#include "window/window.h"

#define EXIT_USAGE 2

struct _LoamApplication {
  AdwApplication parent_instance;
  GSettings *settings;

  /* From the command line. */
  char *path;
  LoamSessionFlags flags;
  gboolean spotlight;
  gint64 card;

  LoamSession *early; /* Opens that world while the window is being made; until that takes it. */
};

G_DEFINE_FINAL_TYPE (LoamApplication, loam_application, ADW_TYPE_APPLICATION)

/* A program that is not installed finds its schema beside itself. */
static GSettings *
settings_new (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, LOAM_APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (LOAM_APP_ID);
}

GSettings *
loam_application_get_settings (LoamApplication *self)
{
  return self->settings;
}

void
loam_application_profiles_changed (LoamApplication *self)
{
  g_signal_emit_by_name (self, "profiles-changed");
}

static LoamWindow *
find_window (LoamApplication *self, const char *path)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    if (LOAM_IS_WINDOW (l->data) && g_strcmp0 (loam_window_get_path (l->data), path) == 0)
      return l->data;
  return NULL;
}

LoamSession *
loam_application_take_session (LoamApplication *self)
{
  return g_steal_pointer (&self->early);
}

GtkWindow *
loam_application_open_world (LoamApplication *self, const char *path, LoamSessionFlags flags)
{
  g_autofree char *default_path = loam_default_world_path ();
  g_autofree char *full_path = g_canonicalize_filename (path ? path : default_path, NULL);
  gboolean scratch = (flags & LOAM_SESSION_SCRATCH) != 0;
  LoamWindow *window = scratch ? NULL : find_window (self, full_path);

  if (window == NULL)
    window = loam_window_new (GTK_APPLICATION (self), scratch ? NULL : full_path, flags);
  gtk_window_present (GTK_WINDOW (window));
  return GTK_WINDOW (window);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_close (l->data);
}

static gboolean
quit_on_signal (gpointer self)
{
  quit (NULL, NULL, self);
  return G_SOURCE_CONTINUE;
}

/* What a desktop notification leads to. */
static void
show_card (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *path;
  gint64 card;
  LoamWindow *window;

  g_variant_get (parameter, "(^&ayx)", &path, &card);
  window = find_window (self, *path ? path : NULL);
  if (window == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    window = LOAM_WINDOW (loam_application_open_world (self, path, LOAM_SESSION_DEFAULT));
  if (window == NULL)
    return;
  gtk_window_present (GTK_WINDOW (window));
  loam_window_show_card (window, card);
}

static void
update_style_variant (AdwStyleManager *style, GParamSpec *property, GtkCssProvider *provider)
{
  g_autofree char *path = g_strdup_printf (LOAM_RESOURCE_PATH "/%s.css", property->name);
  GdkDisplay *display = gdk_display_get_default ();
  gboolean wanted;

  g_object_get (style, property->name, &wanted, NULL);
  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (provider));
  if (!wanted)
    return;
  gtk_css_provider_load_from_resource (provider, path);
  /* High contrast comes after dark, whichever was switched on first. */
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION
                                                  + (g_str_equal (property->name, "dark") ? 1 : 2));
}

/* Applies the style sheet that is named after a property of the style manager, while that is true.
 * Old libadwaita has no media queries, and new libadwaita warns about its own files for this. */
static void
add_style_variant (const char *name)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkCssProvider *provider = gtk_css_provider_new ();
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);

  g_object_set_data_full (G_OBJECT (style), signal, provider, g_object_unref);
  g_signal_connect (style, signal, G_CALLBACK (update_style_variant), provider);
  update_style_variant (style, g_object_class_find_property (G_OBJECT_GET_CLASS (style), name),
                        provider);
}

static void
loam_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit }, { "show-card", show_card, "(ayx)" } };
  LoamApplication *self = LOAM_APPLICATION (application);

  self->settings = settings_new ();
  self->early = loam_session_new (self->path,
                                  self->flags
                                      | (g_settings_get_boolean (self->settings, "allow-clients")
                                             ? LOAM_SESSION_ALLOW_CLIENTS
                                             : 0),
                                  NULL, NULL);
  G_APPLICATION_CLASS (loam_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_style_variant ("dark");
  add_style_variant ("high-contrast");
  loam_shortcuts_install (GTK_APPLICATION (self));
  gtk_window_set_default_icon_name (LOAM_APP_ID);
  g_unix_signal_add (SIGINT, quit_on_signal, self);
  g_unix_signal_add (SIGTERM, quit_on_signal, self);
}

static void
loam_application_activate (GApplication *application)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  GtkWindow *window = loam_application_open_world (self, self->path, self->flags);

  if (self->spotlight)
    loam_window_show_spotlight (LOAM_WINDOW (window), NULL);
  if (self->card != 0)
    loam_window_show_card (LOAM_WINDOW (window), self->card);
}

static gboolean
parse_arguments (LoamApplication *self, char ***arguments, GError **error)
{
  gboolean safe = FALSE, scratch = FALSE, allow_clients = FALSE;
  g_auto (GStrv) files = NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  const GOptionEntry entries[] = {
    { "world", 0, 0, G_OPTION_ARG_FILENAME, &self->path, N_ ("Open this world"), N_ ("FILE") },
    { "scratch", 0, 0, G_OPTION_ARG_NONE, &scratch, N_ ("Open a throwaway world") },
    { "safe", 0, 0, G_OPTION_ARG_NONE, &safe, N_ ("Run none of the world’s code unasked") },
    { "allow-clients", 0, 0, G_OPTION_ARG_NONE, &allow_clients,
      N_ ("Let other programs change the world") },
    { "spotlight", 0, 0, G_OPTION_ARG_NONE, &self->spotlight, N_ ("Start with Spotlight open") },
    { "card", 0, 0, G_OPTION_ARG_INT64, &self->card, N_ ("Start at this card"), N_ ("ID") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("[FILE.loam]") },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;
  if ((files ? g_strv_length (files) : 0) + (self->path != NULL) + scratch > 1) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Name only one world to open"));
    return FALSE;
  }
  if (files != NULL)
    self->path = g_strdup (files[0]);
  self->flags = (safe ? LOAM_SESSION_SAFE : 0) | (scratch ? LOAM_SESSION_SCRATCH : 0)
                | (allow_clients ? LOAM_SESSION_ALLOW_CLIENTS : 0);
  return TRUE;
}

static gboolean
loam_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  g_autoptr (GError) error = NULL;

  if (!parse_arguments (LOAM_APPLICATION (application), arguments, &error)) {
    g_printerr (_ ("%s. See “loam --help”.\n"), error->message);
    *status = EXIT_USAGE;
    return TRUE;
  }
  if (!gtk_init_check ()) {
    g_printerr (_ ("Cannot open the canvas: there is no display. See “loam --help” for the "
                   "commands that need none.\n"));
    *status = EXIT_FAILURE;
    return TRUE;
  }
  return G_APPLICATION_CLASS (loam_application_parent_class)
      ->local_command_line (application, arguments, status);
}

static void
loam_application_finalize (GObject *object)
{
  LoamApplication *self = LOAM_APPLICATION (object);

  g_clear_object (&self->settings);
  g_free (self->path);
  G_OBJECT_CLASS (loam_application_parent_class)->finalize (object);
}

static void
loam_application_class_init (LoamApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = loam_application_startup;
  G_APPLICATION_CLASS (klass)->activate = loam_application_activate;
  G_APPLICATION_CLASS (klass)->local_command_line = loam_application_local_command_line;
  loam_signal_new (klass, "profiles-changed", G_TYPE_NONE);
}

static void
loam_application_init (LoamApplication *self)
{
#ifdef __GLIBC__
  /* Each frame takes and frees a few buffers as large as the window. Left to itself, the allocator
   * hands them back to the kernel, and faulting them in again doubles the time of a frame. */
  mallopt (M_MMAP_THRESHOLD, 16 << 20);
  mallopt (M_TRIM_THRESHOLD, 32 << 20);
#endif
}

LoamApplication *
loam_application_new (void)
{
  /* What must be unique is a world's writer, which the session sees to. A second start keeps its
   * own environment and options, which would otherwise be lost to the first. */
  return g_object_new (LOAM_TYPE_APPLICATION, "application-id", LOAM_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, "resource-base-path", LOAM_RESOURCE_PATH, NULL);
}
