#include "spotlight/profile-button.h"

#include "base/settings.h"
#include "base/toasts.h"
#include "base/util.h"
#include "loam-profiles.h"

struct _LoamProfileButton {
  AdwBin parent_instance;
  GtkLabel *label;
  GMenu *profiles;
  GSimpleAction *current; /* Owned by the widget's action group. */
};

G_DEFINE_FINAL_TYPE (LoamProfileButton, loam_profile_button, ADW_TYPE_BIN)

void
loam_profile_button_refresh (LoamProfileButton *self)
{
  guint current;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, NULL);
  const char *name;

  /* A file that cannot be read is reported by the request, and by Preferences. */
  gtk_widget_set_visible (GTK_WIDGET (self), profiles != NULL);
  if (!profiles)
    return;
  g_menu_remove_all (self->profiles);
  for (guint i = 0; i < profiles->len; i++)
    loam_menu_append_name (self->profiles, ((LoamProfile *) profiles->pdata[i])->name,
                           "profile.current",
                           g_variant_new_string (((LoamProfile *) profiles->pdata[i])->name));
  name = ((LoamProfile *) profiles->pdata[current])->name;
  gtk_label_set_text (self->label, name);
  g_simple_action_set_state (self->current, g_variant_new_string (name));
}

static void
switch_profile (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!loam_profiles_set_current (g_variant_get_string (name, NULL), &error))
    loam_toast_show_text (self, error->message);
  loam_settings_profiles_changed ();
}

static void
loam_profile_button_class_init (LoamProfileButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/spotlight/profile-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamProfileButton, label);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileButton, profiles);
}

static void
loam_profile_button_init (LoamProfileButton *self)
{
  static const GActionEntry entry = { "current", NULL, "s", "''", switch_profile };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "profile", G_ACTION_GROUP (actions));
  self->current = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "current"));
  g_signal_connect_object (g_application_get_default (), "profiles-changed",
                           G_CALLBACK (loam_profile_button_refresh), self, G_CONNECT_SWAPPED);
}
