#include "preferences/preferences.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/settings.h"
#include "base/util.h"
#include "preferences/access-group.h"
#include "preferences/desktop-group.h"
#include "preferences/profile-editor.h"

struct _LoamPreferences {
  AdwWindow parent_instance;
  GtkWidget *header_bar;
  GtkWidget *page;
  AdwPreferencesGroup *profile_group;
  GtkListBox *profile_list;
  GtkSwitch *allow_clients;
  GtkSwitch *keep_tidy;

  GPtrArray *profiles;    /* NULL if they cannot be read. */
  GSimpleAction *current; /* Its state is an index. */
};

G_DEFINE_FINAL_TYPE (LoamPreferences, loam_preferences, ADW_TYPE_WINDOW)

static char *
describe_profile (const LoamProfile *profile)
{
  const LoamProviderInfo *provider = loam_provider_find (profile->provider);
  const char *model = profile->model ? profile->model : provider ? provider->default_model : NULL;

  return g_strjoin (" · ", provider ? provider->title : profile->provider, model, NULL);
}

static GtkWidget *
profile_row_new (const LoamProfile *profile, guint index)
{
  g_autofree char *description = describe_profile (profile);
  g_autofree char *title = g_markup_escape_text (profile->name, -1);
  g_autofree char *subtitle = g_markup_escape_text (description, -1);
  g_autofree char *edit_name = g_strdup_printf (_ ("Edit “%s”"), profile->name);
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/preferences/profile-row.ui");
  GtkWidget *edit = loam_builder_get (builder, "edit_button");

  g_object_set (loam_builder_get (builder, "root"), "title", title, "subtitle", subtitle, NULL);
  loam_widget_set_action (loam_builder_get (builder, "choice"), "profiles.current",
                          g_variant_new_uint32 (index));
  loam_widget_set_action (edit, "profiles.edit", g_variant_new_uint32 (index));
  loam_widget_set_tooltip_and_label (edit, edit_name);
  return loam_builder_take_root (builder);
}

static void
load_profiles (LoamPreferences *self)
{
  g_autoptr (GError) error = NULL;
  guint current;

  loam_list_box_truncate (self->profile_list, 0);
  g_clear_pointer (&self->profiles, g_ptr_array_unref);
  self->profiles = loam_profiles_load (&current, &error);
  if (!self->profiles) {
    g_autofree char *markup = g_markup_escape_text (error->message, -1);

    adw_preferences_group_set_description (self->profile_group, markup);
    return;
  }
  g_simple_action_set_state (self->current, g_variant_new_uint32 (current));
  for (guint i = 0; i < self->profiles->len; i++)
    gtk_list_box_append (self->profile_list, profile_row_new (self->profiles->pdata[i], i));
}

static LoamProfile *
get_profile (LoamPreferences *self, GVariant *index)
{
  guint i = g_variant_get_uint32 (index);

  return self->profiles && i < self->profiles->len ? self->profiles->pdata[i] : NULL;
}

static void
choose_profile (GSimpleAction *action, GVariant *index, gpointer self)
{
  LoamProfile *profile = get_profile (self, index);
  g_autoptr (GError) error = NULL;

  if (profile && !loam_profiles_set_current (profile->name, &error))
    loam_compat_alert (self, _ ("Cannot Switch Profile"), error->message);
  loam_settings_profiles_changed ();
}

static void
edit_profile (GSimpleAction *action, GVariant *index, gpointer self)
{
  loam_profile_editor_show (self, index ? get_profile (self, index) : NULL);
}

static void
loam_preferences_dispose (GObject *object)
{
  g_clear_pointer (&LOAM_PREFERENCES (object)->profiles, g_ptr_array_unref);
  G_OBJECT_CLASS (loam_preferences_parent_class)->dispose (object);
}

static void
loam_preferences_class_init (LoamPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_preferences_dispose;
  g_type_ensure (LOAM_TYPE_ACCESS_GROUP);
  g_type_ensure (LOAM_TYPE_DESKTOP_GROUP);
  loam_widget_class_set_template (widget_class, "/preferences/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, page);
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, profile_group);
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, profile_list);
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, allow_clients);
  gtk_widget_class_bind_template_child (widget_class, LoamPreferences, keep_tidy);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
loam_preferences_init (LoamPreferences *self)
{
  static const GActionEntry entries[] = {
    { "current", NULL, "u", "uint32 0", choose_profile },
    { "edit", edit_profile, "u" },
    { "add", edit_profile },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_window_set_content (ADW_WINDOW (self),
                          loam_compat_toolbar_view_new (self->header_bar, self->page));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "profiles", G_ACTION_GROUP (actions));
  self->current = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "current"));
  g_signal_connect_object (g_application_get_default (), "profiles-changed",
                           G_CALLBACK (load_profiles), self, G_CONNECT_SWAPPED);
  load_profiles (self);
}

void
loam_preferences_show (GtkWindow *parent)
{
  LoamPreferences *self = g_object_new (LOAM_TYPE_PREFERENCES, "transient-for", parent, NULL);

  g_settings_bind (loam_settings_get (), "keep-tidy", self->keep_tidy, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (loam_settings_get (), "allow-clients", self->allow_clients, "active",
                   G_SETTINGS_BIND_DEFAULT);
  gtk_window_present (GTK_WINDOW (self));
}
