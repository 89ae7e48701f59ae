#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>

#include "base/clicks.h"
#include "base/compat.h"
#include "base/settings.h"
#include "base/styles.h"
#include "base/text-views.h"
#include "base/util.h"
#include "config.h"
#include "desktop/desktop.h"
#include "help/help-window.h"
#include "loam-sharing.h"
#include "loam-window-options.h"
#include "opened/card-window.h"
#include "window/shortcuts.h"
#include "window/window.h"

#define EXIT_USAGE 2
#define DEFAULT (LOAM_APPLICATION (g_application_get_default ()))

/* How long a Loam that the desktop started, as for a search, waits to be called again. */
#define SERVICE_MILLISECONDS 10000

struct _LoamApplication {
  AdwApplication parent_instance;
  LoamDesktop *desktop;
  LoamWindowOptions line;
  gboolean has_started; /* What the command line asks for has been done. */
  gboolean is_quitting;
  char *token; /* The activation token of the call from the desktop that is being served. */

  /* Opens the world while the window is being built, until the window takes it. */
  LoamSession *early;
};

G_DEFINE_FINAL_TYPE (LoamApplication, loam_application, ADW_TYPE_APPLICATION)

static gboolean
runs_in_background (void)
{
  return !DEFAULT->is_quitting
         && g_settings_get_boolean (loam_settings_get (), "run-in-background");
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

static const LoamWindowHost window_host;

static LoamWindow *
get_window (LoamApplication *self, const char *path, LoamSessionFlags flags)
{
  g_autofree char *full_path = (flags & LOAM_SESSION_SCRATCH) ? NULL : loam_world_full_path (path);
  LoamWindow *window = full_path ? find_window (self, full_path) : NULL;

  return window ? window
                : loam_window_new (&window_host, full_path, flags, g_steal_pointer (&self->early));
}

static GtkWindow *
open_world (const char *path)
{
  LoamWindow *window = get_window (DEFAULT, path, LOAM_SESSION_DEFAULT);

  loam_window_present (window, &(LoamActivation){ 0 });
  return GTK_WINDOW (window);
}

/* In whichever process has the world. With a NULL path, the window that was used last, else the
 * default world. */
static void
present (const char *path, const LoamActivation *activation)
{
  LoamApplication *self = DEFAULT;
  g_autofree char *full_path = loam_world_full_path (path);
  LoamWindow *window = path ? NULL : find_last_used_window (self);

  if (!window)
    window = find_window (self, full_path);
  if (!window && loam_present_window (full_path, activation, NULL))
    return;
  loam_window_present (window ? window : get_window (self, full_path, LOAM_SESSION_DEFAULT),
                       activation);
}

/* On every backend, GTK accepts an activation token only as platform data, as in a call from the
 * desktop. */
static void
raise_window (GtkWindow *window, const char *token)
{
  LoamApplication *self = DEFAULT;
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

static const LoamWindowHost window_host = { raise_window, runs_in_background, open_world };

static GPtrArray *
list_sessions (gboolean *has_default)
{
  GPtrArray *sessions = g_ptr_array_new ();

  *has_default = FALSE;
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (DEFAULT)); l; l = l->next) {
    if (!LOAM_IS_WINDOW (l->data) || !loam_window_get_path (l->data))
      continue;
    *has_default |= loam_window_has_default_world (l->data);
    if (loam_window_get_session (l->data))
      g_ptr_array_add (sessions, loam_window_get_session (l->data));
  }
  return sessions;
}

static const LoamDesktopHost desktop_host = { present, list_sessions };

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
  g_autoptr (GList) windows = NULL;

  /* A card's window ends with its world. Closing it would keep it from coming back. */
  for (GList *l = gtk_application_get_windows (self); l; l = l->next)
    if (!LOAM_IS_CARD_WINDOW (l->data))
      windows = g_list_append (windows, l->data);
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

  present (NULL, &(LoamActivation){ .spotlight = "", .token = self->token });
}

static void
show_help (GSimpleAction *action, GVariant *address, gpointer self)
{
  loam_help_window_show (self, address ? g_variant_get_string (address, NULL) : NULL);
}

/* What a desktop notification leads to. */
static void
show_card (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamApplication *self = data;
  LoamActivation activation = { .token = self->token };
  const char *path;

  g_variant_get (parameter, "(^&ayx)", &path, &activation.card);
  if (*path == '\0' && find_window (self, NULL))
    loam_window_present (find_window (self, NULL), &activation);
  else if (g_file_test (path, G_FILE_TEST_EXISTS))
    present (path, &activation);
}

static void
add_actions (LoamApplication *self)
{
  static const GActionEntry actions[] = {
    { "ask", ask },
    { "help", show_help },
    { "help-page", show_help, "s" },
    { "quit", quit },
    { "leave-background",
      quit }, /* For the menu, which needs it only when closing does not quit. */
    { "show-card", show_card, "(ayx)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_settings_bind (loam_settings_get (), "run-in-background",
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
    present (path, &(LoamActivation){ .token = self->token });
    if (!path && find_last_used_window (self))
      loam_compat_alert (GTK_WIDGET (find_last_used_window (self)), _ ("Cannot Open the World"),
                         _ ("A world must be a file on this computer"));
  }

  g_auto (GStrv) uris = g_strv_builder_end (cards);

  if (*uris)
    present (NULL,
             &(LoamActivation){ .card_files = (const char *const *) uris, .token = self->token });
}

static void
loam_application_activate (GApplication *application)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  LoamWindowOptions *line = &self->line;

  if (self->has_started)
    present (NULL, &(LoamActivation){ .token = self->token });
  else if (line->background)
    loam_window_run_hidden (get_window (self, NULL, line->flags));
  else
    loam_window_present (get_window (self, line->path, line->flags), &line->activation);
  self->has_started = TRUE;
}

/* Starting and ending */

static void
loam_application_startup (GApplication *application)
{
  LoamApplication *self = LOAM_APPLICATION (application);
  gboolean allows_clients = g_settings_get_boolean (loam_settings_get (), "allow-clients");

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
  self->desktop = loam_desktop_new (&desktop_host);
}

static void
loam_application_shutdown (GApplication *application)
{
  g_clear_pointer (&LOAM_APPLICATION (application)->desktop, loam_desktop_free);
  G_APPLICATION_CLASS (loam_application_parent_class)->shutdown (application);
}

/* If a window has the world already, perhaps hidden, raises it instead of opening a new one. GTK
 * has removed the activation token from the environment, so get it back from the platform data. */
static gboolean
hand_over (LoamApplication *self)
{
  g_autofree char *path = loam_world_full_path (self->line.path);
  g_autoptr (GVariantBuilder) builder = g_variant_builder_new (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) platform_data = NULL;
  LoamActivation activation = self->line.activation;

  if (self->line.service || self->line.background || (self->line.flags & LOAM_SESSION_SCRATCH))
    return FALSE;
  G_APPLICATION_GET_CLASS (self)->add_platform_data (G_APPLICATION (self), builder);
  platform_data = g_variant_ref_sink (g_variant_builder_end (builder));
  activation.token = find_token (platform_data);
  if (!activation.token)
    activation.token = g_getenv ("XDG_ACTIVATION_TOKEN"); /* Old GTK does not read this. */
  return loam_present_window (path, &activation, NULL);
}

/* Answers the exit status, or -1 to go on. */
static int
prepare (LoamApplication *self, char ***arguments)
{
  GApplication *application = G_APPLICATION (self);
  g_autoptr (GError) error = NULL;

  if (!loam_window_options_parse (&self->line, arguments, &error)) {
    g_printerr (_ ("%s. See “loam --help”.\n"), error->message);
    return EXIT_USAGE;
  }
  if (!gtk_init_check ()) {
    g_printerr (_ ("Cannot open the canvas: there is no display. See “loam --help” for the "
                   "commands that need none.\n"));
    return EXIT_FAILURE;
  }
  if (self->line.background && !runs_in_background ()) {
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

  g_free (self->line.path);
  g_strfreev ((char **) self->line.activation.card_files);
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
  /* Not unique: only a world's writer must be, and the session ensures that. A second start keeps
   * its own environment and options, which would otherwise be lost. See desktop.h. */
  return g_object_new (LOAM_TYPE_APPLICATION, "application-id", LOAM_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, "resource-base-path",
                       LOAM_RESOURCE_PATH, NULL);
}
