#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>

#include "app/command-line.h"
#include "base/clicks.h"
#include "base/compat.h"
#include "base/styles.h"
#include "base/text-views.h"
#include "base/util.h"
#include "config.h"
#include "desktop/desktop.h"
#include "loam-sharing.h"
#include "window/shortcuts.h"
#include "window/window.h"

#define EXIT_USAGE 2

/* How long a Loam that the desktop started, as for a search, waits to be called again. */
#define SERVICE_MILLISECONDS 10000

struct _LoamApplication {
  AdwApplication parent_instance;
  GSettings *settings;
  LoamDesktop *desktop;
  LoamCommandLine line;
  gboolean has_started; /* What the command line asks for has been done. */
  gboolean is_quitting;
  char *token; /* The activation token of the call from the desktop that is being served. */

  LoamSession *early; /* Opens that world while the window is being made; until that takes it. */
};

G_DEFINE_FINAL_TYPE (LoamApplication, loam_application, ADW_TYPE_APPLICATION)

/* The schema is beside a program that is not installed, and an installed one may be under a prefix
 * that GLib does not search. */
static GSettings *
settings_new (void)
{
  static const char *const places[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *place = g_build_filename (folder, places[i], NULL);
    g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (place, NULL, TRUE, NULL);
    g_autoptr (GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup (source, LOAM_APP_ID, FALSE) : NULL;

    if (schema)
      return g_settings_new_full (schema, NULL, NULL);
  }
  return g_settings_new (LOAM_APP_ID);
}

GSettings *
loam_application_get_settings (LoamApplication *self)
{
  return self->settings;
}

LoamDesktop *
loam_application_get_desktop (LoamApplication *self)
{
  return self->desktop;
}

gboolean
loam_application_runs_in_background (LoamApplication *self)
{
  return !self->is_quitting && g_settings_get_boolean (self->settings, "run-in-background");
}

void
loam_application_profiles_changed (LoamApplication *self)
{
  g_signal_emit_by_name (self, "profiles-changed");
}

/* Windows */

/* The path is NULL for a scratch world. */
static LoamWindow *
find_window (LoamApplication *self, const char *path)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l; l = l->next)
    if (LOAM_IS_WINDOW (l->data) && g_strcmp0 (loam_window_get_path (l->data), path) == 0)
      return l->data;
  return NULL;
}

static LoamWindow *
find_last_used_window (LoamApplication *self)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l; l = l->next)
    if (LOAM_IS_WINDOW (l->data) && gtk_widget_get_visible (l->data))
      return l->data;
  return NULL;
}

LoamSession *
loam_application_take_session (LoamApplication *self)
{
  return g_steal_pointer (&self->early);
}

static char *
full_path_of (const char *path)
{
  g_autofree char *default_path = loam_default_world_path ();

  return g_canonicalize_filename (path ? path : default_path, NULL);
}

static LoamWindow *
get_window (LoamApplication *self, const char *path, LoamSessionFlags flags)
{
  g_autofree char *full_path = (flags & LOAM_SESSION_SCRATCH) ? NULL : full_path_of (path);
  LoamWindow *window = full_path ? find_window (self, full_path) : NULL;

  return window ? window : loam_window_new (GTK_APPLICATION (self), full_path, flags);
}

GtkWindow *
loam_application_open_world (LoamApplication *self, const char *path, LoamSessionFlags flags)
{
  LoamWindow *window = get_window (self, path, flags);

  loam_window_present (window, &(LoamErrand){ 0 });
  return GTK_WINDOW (window);
}

void
loam_application_present (LoamApplication *self, const char *path, const LoamErrand *errand)
{
  g_autofree char *full_path = full_path_of (path);
  LoamWindow *window = path ? NULL : find_last_used_window (self);

  if (!window)
    window = find_window (self, full_path);
  if (!window && loam_present_window (full_path, errand, NULL))
    return;
  loam_window_present (window ? window : get_window (self, full_path, LOAM_SESSION_DEFAULT),
                       errand);
}

/* GTK takes a real token in the way that calls from the desktop bring one, on every backend. */
void
loam_application_raise (LoamApplication *self, GtkWindow *window, const char *token)
{
  GApplicationClass *gtk = G_APPLICATION_CLASS (loam_application_parent_class);
  gboolean is_time = token && g_str_has_prefix (token, "_TIME");
  g_autoptr (GVariant) data = NULL;

  self->is_quitting = FALSE;
  if (token && !is_time) {
    data = g_variant_ref_sink (g_variant_new_parsed (
        "{'activation-token': <%s>, 'desktop-startup-id': <%s>}", token, token));
    gtk->before_emit (G_APPLICATION (self), data);
  }
  gtk_window_present (window);
  if (data)
    gtk->after_emit (G_APPLICATION (self), data);
  if (is_time)
    gtk_window_set_startup_id (window, token);
}

static void
end_if_quitting (LoamApplication *self)
{
  if (self->is_quitting && !gtk_application_get_windows (GTK_APPLICATION (self)))
    g_application_quit (G_APPLICATION (self));
}

static void
loam_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (loam_application_parent_class)->window_removed (application, window);
  end_if_quitting (LOAM_APPLICATION (application));
}

/* Actions, which the desktop activates too */

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  LOAM_APPLICATION (self)->is_quitting = TRUE;
  for (GList *l = windows; l; l = l->next)
    loam_compat_close_window (l->data);
  end_if_quitting (self);
}

static gboolean
quit_on_signal (gpointer self)
{
  quit (NULL, NULL, self);
  return G_SOURCE_CONTINUE;
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamApplication *self = data;

  loam_application_present (self, NULL, &(LoamErrand){ .spotlight = "", .token = self->token });
}

/* What a desktop notification leads to. */
static void
show_card (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamApplication *self = data;
  LoamErrand errand = { .token = self->token };
  const char *path;

  g_variant_get (parameter, "(^&ayx)", &path, &errand.card);
  if (*path == '\0' && find_window (self, NULL))
    loam_window_present (find_window (self, NULL), &errand);
  else if (g_file_test (path, G_FILE_TEST_EXISTS))
    loam_application_present (self, path, &errand);
}

static void
add_actions (LoamApplication *self)
{
  static const GActionEntry actions[] = {
    { "ask", ask },
    { "quit", quit },
    { "leave-background",
      quit }, /* For the menu, which needs it only when closing does not quit. */
    { "show-card", show_card, "(ayx)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_settings_bind (self->settings, "run-in-background",
                   g_action_map_lookup_action (G_ACTION_MAP (self), "leave-background"), "enabled",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

static const char *
find_token (GVariant *platform_data)
{
  const char *token = NULL;

  if (!g_variant_lookup (platform_data, "activation-token", "&s", &token))
    g_variant_lookup (platform_data, "desktop-startup-id", "&s", &token);
  return token;
}

static void
loam_application_before_emit (GApplication *application, GVariant *platform_data)
{
  loam_set_string (&LOAM_APPLICATION (application)->token, find_token (platform_data));
  G_APPLICATION_CLASS (loam_application_parent_class)->before_emit (application, platform_data);
}

static void
loam_application_after_emit (GApplication *application, GVariant *platform_data)
{
  G_APPLICATION_CLASS (loam_application_parent_class)->after_emit (application, platform_data);
  g_clear_pointer (&LOAM_APPLICATION (application)->token, g_free);
}

static void
loam_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  g_autoptr (GStrvBuilder) cards = g_strv_builder_new ();

  for (int i = 0; i < n_files; i++) {
    const char *path = g_file_peek_path (files[i]);
    g_autofree char *uri = g_file_get_uri (files[i]);

    if (loam_is_card_file (uri)) {
      g_strv_builder_add (cards, uri);
      continue;
    }
    loam_application_present (self, path, &(LoamErrand){ .token = self->token });
    if (!path && find_last_used_window (self))
      loam_compat_alert (GTK_WIDGET (find_last_used_window (self)), _ ("Cannot Open the World"),
                         _ ("A world must be a file on this computer"));
  }

  g_auto (GStrv) uris = g_strv_builder_end (cards);

  if (*uris)
    loam_application_present (
        self, NULL,
        &(LoamErrand){ .card_files = (const char *const *) uris, .token = self->token });
}

static void
loam_application_activate (GApplication *application)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  LoamCommandLine *line = &self->line;

  if (self->has_started)
    loam_application_present (self, NULL, &(LoamErrand){ .token = self->token });
  else if (line->background)
    loam_window_run_hidden (get_window (self, NULL, line->flags));
  else
    loam_window_present (get_window (self, line->path, line->flags), &line->errand);
  self->has_started = TRUE;
}

/* Starting and ending */

static void
loam_application_startup (GApplication *application)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  gboolean allows_clients = g_settings_get_boolean (self->settings, "allow-clients");

  if (!self->line.service)
    self->early = loam_session_new (
        self->line.path, self->line.flags | (allows_clients ? LOAM_SESSION_ALLOW_CLIENTS : 0), NULL,
        NULL);
  G_APPLICATION_CLASS (loam_application_parent_class)->startup (application);
  add_actions (self);
  loam_clicks_install ();
  loam_styles_install ();
  loam_text_views_install ();
  loam_shortcuts_install (GTK_APPLICATION (self));
  gtk_window_set_default_icon_name (LOAM_APP_ID);
  g_unix_signal_add (SIGINT, quit_on_signal, self);
  g_unix_signal_add (SIGTERM, quit_on_signal, self);
  self->desktop = loam_desktop_new (self);
}

static void
loam_application_shutdown (GApplication *application)
{
  g_clear_pointer (&LOAM_APPLICATION (application)->desktop, loam_desktop_free);
  G_APPLICATION_CLASS (loam_application_parent_class)->shutdown (application);
}

/* Lets a window that has the world already, perhaps in the background, come up in place of a new
 * one. GTK has taken this start's token out of the environment, and gives it back as it would to
 * pass it on. */
static gboolean
hand_over (LoamApplication *self)
{
  g_autofree char *path = full_path_of (self->line.path);
  g_autoptr (GVariantBuilder) builder = g_variant_builder_new (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) platform_data = NULL;
  LoamErrand errand = self->line.errand;

  if (self->line.service || self->line.background || (self->line.flags & LOAM_SESSION_SCRATCH))
    return FALSE;
  G_APPLICATION_GET_CLASS (self)->add_platform_data (G_APPLICATION (self), builder);
  platform_data = g_variant_ref_sink (g_variant_builder_end (builder));
  errand.token = find_token (platform_data);
  if (!errand.token)
    errand.token = g_getenv ("XDG_ACTIVATION_TOKEN"); /* Which old GTK does not know. */
  return loam_present_window (path, &errand, NULL);
}

/* Answers the exit status, or -1 to go on. */
static int
prepare (LoamApplication *self, char ***arguments)
{
  GApplication *application = G_APPLICATION (self);
  g_autoptr (GError) error = NULL;

  if (!loam_command_line_parse (&self->line, arguments, &error)) {
    g_printerr (_ ("%s. See “loam --help”.\n"), error->message);
    return EXIT_USAGE;
  }
  if (!gtk_init_check ()) {
    g_printerr (_ ("Cannot open the canvas: there is no display. See “loam --help” for the "
                   "commands that need none.\n"));
    return EXIT_FAILURE;
  }
  self->settings = settings_new ();
  if (self->line.background && !loam_application_runs_in_background (self)) {
    g_printerr (_ ("“Run in the Background” is off in Preferences. “loam run” runs routines "
                   "without a window.\n"));
    return EXIT_FAILURE;
  }
  if (self->line.service) {
    g_application_set_flags (application,
                             g_application_get_flags (application) | G_APPLICATION_IS_SERVICE);
    g_application_set_inactivity_timeout (application, SERVICE_MILLISECONDS);
    self->has_started = TRUE;
  }
  return hand_over (self) ? EXIT_SUCCESS : -1;
}

static gboolean
loam_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  *status = prepare (LOAM_APPLICATION (application), arguments);
  return *status >= 0
         || G_APPLICATION_CLASS (loam_application_parent_class)
                ->local_command_line (application, arguments, status);
}

static void
loam_application_finalize (GObject *object)
{
  LoamApplication *self = LOAM_APPLICATION (object);

  g_clear_object (&self->settings);
  g_free (self->line.path);
  g_strfreev ((char **) self->line.errand.card_files);
  g_free (self->token);
  G_OBJECT_CLASS (loam_application_parent_class)->finalize (object);
}

static void
loam_application_class_init (LoamApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = loam_application_startup;
  G_APPLICATION_CLASS (klass)->shutdown = loam_application_shutdown;
  G_APPLICATION_CLASS (klass)->open = loam_application_open;
  G_APPLICATION_CLASS (klass)->before_emit = loam_application_before_emit;
  G_APPLICATION_CLASS (klass)->after_emit = loam_application_after_emit;
  GTK_APPLICATION_CLASS (klass)->window_removed = loam_application_window_removed;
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
   * own environment and options, which would otherwise be lost to the first. See desktop.h. */
  return g_object_new (LOAM_TYPE_APPLICATION, "application-id", LOAM_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, "resource-base-path",
                       LOAM_RESOURCE_PATH, NULL);
}
