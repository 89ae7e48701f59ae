#include "preferences/desktop-group.h"

#include <glib/gi18n.h>

#include "base/settings.h"
#include "base/util.h"
#include "config.h"
#include "desktop/background.h"
#include "desktop/desktop.h"
#include "loam-sandbox.h"

struct _LoamDesktopGroup {
  AdwPreferencesGroup parent_instance;
  AdwActionRow *shortcut_row;
  GtkSwitch *shortcut_switch;
  AdwActionRow *command_row;
  AdwActionRow *background_row;
  GtkSwitch *background_switch;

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

/* The shortcut */

static char *
describe_shortcut (const char *keys, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return g_strdup (_ ("This desktop does not give apps system-wide shortcuts. Add one yourself "
                        "in its keyboard settings, with the command below."));
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_strdup (_ ("The shortcut was refused. Switch this on to be asked again, or add one "
                        "yourself in the desktop’s keyboard settings, with the command below."));
  if (error)
    /* Translators: %s is the reason, as a sentence. */
    return g_strdup_printf (_ ("The shortcut could not be set up. %s"), error->message);
  if (!keys)
    return g_strdup (_ ("A system-wide shortcut opens Spotlight while Loam is running"));
  if (*keys == '\0')
    return g_strdup (_ ("The shortcut has no keys yet. Choose them in the desktop’s settings."));
  /* Translators: %s is the desktop’s own description of the keys. */
  return g_strdup_printf (_ ("%s, while Loam is running"), keys);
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
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          adw_action_row_get_subtitle (self->command_row));
}

/* The background. The preference is set only once the desktop has agreed. */

static char *
describe_background (LoamDesktopGroup *self, gboolean autostarts, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return g_strdup_printf (_ ("This desktop cannot run apps in the background. To run routines "
                               "without a window, use the command “%s”."),
                            loam_is_sandboxed () ? "flatpak run " LOAM_APP_ID " run"
                                                 : "systemctl --user enable --now loam-routines");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_strdup (_ ("Running in the background was refused. Allow it in the desktop’s "
                        "settings for Loam, and switch this on again."));
  if (error)
    /* Translators: %s is the reason, as a sentence. */
    return g_strdup_printf (_ ("Running in the background could not be set up. %s"),
                            error->message);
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
  gtk_widget_class_bind_template_callback (widget_class, copy_command);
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
  adw_action_row_set_subtitle (self->command_row, loam_is_sandboxed () ? "flatpak run " LOAM_APP_ID
                                                                         " spotlight"
                                                                       : "loam spotlight");

  g_settings_bind (self->settings, "global-shortcut", self->shortcut_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  connect_to (self, self->shortcut_switch, "notify::active", shortcut_toggled);
  connect_to (self, self->shortcut, "changed", show_shortcut);
  show_shortcut (self);

  connect_to (self, self->settings, "changed::run-in-background", show_background);
  show_background (self);
  connect_to (self, self->background_switch, "notify::active", background_toggled);
}
