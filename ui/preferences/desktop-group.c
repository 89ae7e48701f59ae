#include "preferences/desktop-group.h"

#include <glib/gi18n.h>

#include "base/settings.h"
#include "base/util.h"
#include "desktop/background.h"
#include "desktop/desktop.h"
#include "desktop/installation.h"
#include "loam-sandbox.h"

struct _LoamDesktopGroup {
  AdwPreferencesGroup parent_instance;
  AdwActionRow *shortcut_row;
  GtkSwitch *shortcut_switch;
  AdwActionRow *command_row;
  AdwActionRow *background_row;
  GtkSwitch *background_switch;
  GtkWidget *install_row;

  GSettings *settings;
  LoamGlobalShortcut *shortcut;
  char *background_purpose;
  gboolean is_asking; /* About the background. */
};

G_DEFINE_FINAL_TYPE (LoamDesktopGroup, loam_desktop_group, ADW_TYPE_PREFERENCES_GROUP)

/* Takes the text. */
static void
explain (AdwActionRow *row, char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (row, markup);
  g_free (text);
}

/* A portal tells a program that it cannot identify only that the request failed, or why in its own
 * jargon. */
static gboolean
is_for_lack_of_desktop_file (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_FAILED) && !loam_has_desktop_file ();
}

static void
show_how_to_install (LoamDesktopGroup *self)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "help-page",
                                  g_variant_new_string ("guide/installing.md"));
}

/* The shortcut */

static gboolean
append_key_label (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *accelerator = g_match_info_fetch (match, 0);
  g_autofree char *label = NULL;
  GdkModifierType modifiers;
  guint key;

  if (gtk_accelerator_parse (accelerator, &key, &modifiers))
    label = gtk_accelerator_get_label (key, modifiers);
  g_string_append (text, label ? label : accelerator);
  return FALSE;
}

/* GNOME describes the keys as "Press <Control><Alt>space", which becomes "Press Ctrl+Alt+Space". */
static char *
make_keys_readable (const char *description)
{
  g_autoptr (GRegex) accelerator = g_regex_new ("(<\\w+>)+\\w+", 0, 0, NULL);

  return g_regex_replace_eval (accelerator, description, -1, 0, 0, append_key_label, NULL, NULL);
}

static char *
describe_shortcut (const char *keys, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return g_strdup (_ ("This desktop does not give apps system-wide shortcuts. Add one yourself "
                        "in its keyboard settings, with the command below."));
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_strdup (_ ("The shortcut was refused. Switch this on to be asked again, or add one "
                        "yourself in the desktop’s keyboard settings, with the command below."));
  if (is_for_lack_of_desktop_file (error))
    return g_strdup (_ ("The desktop gives shortcuts only to installed apps. Install Loam, or add "
                        "one yourself in the keyboard settings, with the command below."));
  if (error)
    /* Translators: %s is the reason, as a sentence. */
    return g_strdup_printf (_ ("The shortcut could not be set up. %s"), error->message);
  if (!keys)
    return g_strdup (_ ("A system-wide shortcut opens Spotlight while Loam is running"));
  if (*keys == '\0')
    return g_strdup (_ ("The shortcut has no keys yet. Choose them in the desktop’s settings."));

  g_autofree char *readable = make_keys_readable (keys);

  /* Translators: %s is the desktop’s own description of the keys. */
  return g_strdup_printf (_ ("%s, while Loam is running"), readable);
}

static void
show_shortcut (LoamDesktopGroup *self)
{
  const GError *error = loam_global_shortcut_get_error (self->shortcut);

  explain (self->shortcut_row,
           describe_shortcut (loam_global_shortcut_get_keys (self->shortcut), error));
  gtk_widget_set_visible (GTK_WIDGET (self->command_row), error != NULL);
  if (error)
    gtk_switch_set_active (self->shortcut_switch, FALSE);
}

static void
shortcut_toggled (LoamDesktopGroup *self)
{
  if (gtk_switch_get_active (self->shortcut_switch))
    loam_desktop_take_over (loam_desktop_get ());
}

static void
copy_command (LoamDesktopGroup *self)
{
  g_autofree char *command = loam_make_command_line ("spotlight");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), command);
}

/* The background. The preference is set only once the desktop has agreed. */

static char *
describe_background (LoamDesktopGroup *self, gboolean autostarts, const GError *error)
{
  gboolean has_unit = loam_has_desktop_file () && !loam_is_sandboxed ();
  g_autofree char *command = has_unit ? g_strdup ("systemctl --user enable --now loam-routines")
                                      : loam_make_command_line ("run");

  /* Only an installed app has a page in the desktop's settings, where a refusal can be undone. */
  if (is_for_lack_of_desktop_file (error)
      || (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)
          && !loam_has_desktop_file ()))
    return g_strdup_printf (
        _ ("The desktop lets only installed apps run in the background. Install "
           "Loam, or run routines without a window with the command “%s”."),
        command);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return g_strdup_printf (_ ("This desktop cannot run apps in the background. To run routines "
                               "without a window, use the command “%s”."),
                            command);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_strdup (_ ("Running in the background was refused. Allow it in the desktop’s "
                        "settings for Loam, and switch this on again."));
  if (error)
    /* Translators: %s is the reason, as a sentence. */
    return g_strdup_printf (_ ("Running in the background could not be set up. %s"),
                            error->message);
  if (!autostarts && !loam_has_desktop_file ())
    return g_strdup (_ ("The default world’s routines go on while its window is closed. To have "
                        "them start when you log in, install Loam."));
  if (!autostarts)
    return g_strdup (_ ("The default world’s routines go on while its window is closed, but the "
                        "desktop will not start Loam when you log in"));
  return g_strdup (self->background_purpose);
}

static void
show_background (LoamDesktopGroup *self)
{
  gtk_switch_set_active (self->background_switch,
                         g_settings_get_boolean (self->settings, "run-in-background"));
}

static void
background_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamDesktopGroup) self = data;
  g_autoptr (GError) error = NULL;
  gboolean autostarts;
  gboolean allowed = loam_background_request_finish (result, &autostarts, &error);

  g_settings_set_boolean (self->settings, "run-in-background", allowed);
  self->is_asking = FALSE;
  g_application_release (g_application_get_default ());
  if (loam_widget_is_gone (self))
    return;
  explain (self->background_row, describe_background (self, autostarts, error));
  show_background (self);
}

static void
autostart_removed (GObject *source, GAsyncResult *result, gpointer application)
{
  g_application_release (application);
}

static void
background_toggled (LoamDesktopGroup *self)
{
  GApplication *application = g_application_get_default ();
  gboolean wanted = gtk_switch_get_active (self->background_switch);

  if (self->is_asking || wanted == g_settings_get_boolean (self->settings, "run-in-background"))
    return;
  adw_action_row_set_subtitle (self->background_row, self->background_purpose);
  g_application_hold (application);
  if (wanted) {
    self->is_asking = TRUE;
    loam_background_request (TRUE, background_answered, g_object_ref (self));
  } else {
    /* If the desktop still starts Loam at log-in, it exits at once. */
    g_settings_set_boolean (self->settings, "run-in-background", FALSE);
    loam_background_request (FALSE, autostart_removed, application);
  }
}

static void
loam_desktop_group_finalize (GObject *object)
{
  g_free (LOAM_DESKTOP_GROUP (object)->background_purpose);
  G_OBJECT_CLASS (loam_desktop_group_parent_class)->finalize (object);
}

static void
loam_desktop_group_class_init (LoamDesktopGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_desktop_group_finalize;
  loam_widget_class_set_template (widget_class, "/preferences/desktop-group.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, shortcut_row);
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, shortcut_switch);
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, command_row);
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, background_row);
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, background_switch);
  gtk_widget_class_bind_template_child (widget_class, LoamDesktopGroup, install_row);
  gtk_widget_class_bind_template_callback (widget_class, copy_command);
  gtk_widget_class_bind_template_callback (widget_class, show_how_to_install);
}

static void
connect_to (LoamDesktopGroup *self, gpointer object, const char *signal,
            void (*handler) (LoamDesktopGroup *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

static void
loam_desktop_group_init (LoamDesktopGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = loam_settings_get ();
  self->shortcut = loam_desktop_get_shortcut (loam_desktop_get ());
  self->background_purpose = g_strdup (adw_action_row_get_subtitle (self->background_row));
  explain (self->command_row, loam_make_command_line ("spotlight"));
  gtk_widget_set_visible (self->install_row, !loam_has_desktop_file ());

  g_settings_bind (self->settings, "global-shortcut", self->shortcut_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  connect_to (self, self->shortcut_switch, "notify::active", shortcut_toggled);
  connect_to (self, self->shortcut, "changed", show_shortcut);
  show_shortcut (self);

  connect_to (self, self->settings, "changed::run-in-background", show_background);
  show_background (self);
  connect_to (self, self->background_switch, "notify::active", background_toggled);
}
