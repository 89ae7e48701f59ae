#include "preferences/profile-editor.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/settings.h"
#include "base/util.h"
#include "loam-key-check.h"

#define REMOVE_KEY_LINK "loam:remove-key"

typedef enum { STEP_SAVE, STEP_TEST, STEP_LIST_MODELS } Step;

struct _LoamProfileEditor {
  AdwWindow parent_instance;
  GtkWidget *header_bar;
  GtkButton *save_button;
  GtkWidget *page;
  AdwPreferencesGroup *model_group;
  GtkEditable *name;
  AdwComboRow *provider;
  GtkStringList *providers;
  GtkEditable *address;
  GtkEditable *model;
  GtkWidget *models_button;
  GtkWidget *key_group;
  GtkEditable *key;
  GtkLabel *key_problem;
  GtkLabel *key_status;
  AdwActionRow *test_row;
  GtkSpinner *spinner;
  AdwExpanderRow *limits;
  GtkSpinButton *request_limit;
  GtkSpinButton *daily_limit;
  GtkWidget *context_size_row;
  GtkSpinButton *context_size;
  GtkWidget *remove_group;

  char *replaces; /* The name that the profile is saved under; NULL for a new one. */
  GtkWidget *models_menu;
  /* A typed key on its way to being stored, and whose it is. The fields may change meanwhile. */
  char *new_key;
  LoamProfile *new_key_profile;
  Step waiting_step;   /* What follows once the key is stored. */
  char *keyring_error; /* Of the request that waits for the set-up, until it is shown; or NULL. */
  /* Cancelled when the dialog closes. A callback that is not cancelled may use the dialog. */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (LoamProfileEditor, loam_profile_editor, ADW_TYPE_WINDOW)

static const LoamProviderInfo *
get_provider (LoamProfileEditor *self)
{
  return &loam_provider_list ()[adw_combo_row_get_selected (self->provider)];
}

/* NULL for an empty field. */
static char *
dup_text (GtkEditable *field)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static gint64
read_number (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  return (gint64) gtk_spin_button_get_value (field);
}

static LoamProfile *
read_profile (LoamProfileEditor *self, GError **error)
{
  const LoamProviderInfo *provider = get_provider (self);
  g_autofree char *name = dup_text (self->name), *address = dup_text (self->address);
  g_autoptr (LoamProfile) profile = loam_profile_new (name ? name : provider->title, provider->id);

  profile->model = dup_text (self->model);
  profile->request_limit = read_number (self->request_limit);
  profile->daily_limit = read_number (self->daily_limit);
  profile->context_size = read_number (self->context_size);
  if (address)
    profile->base_url = loam_provider_tidy_address (provider->id, address, error);
  return !address || profile->base_url ? g_steal_pointer (&profile) : NULL;
}

/* The key */

static const char *
describe_key (LoamKeySource source, const LoamProviderInfo *provider)
{
  switch (source) {
  case LOAM_KEY_IN_KEYRING:
    return _ ("A key is stored in the keyring.");
  case LOAM_KEY_IN_ENVIRONMENT:
    return _ ("A key is set in the environment, and is used before a stored one.");
  case LOAM_KEY_FOR_THIS_RUN:
    return _ ("A key is kept until Loam quits.");
  case LOAM_KEY_MISSING:
  default:
    return provider->key_need == LOAM_KEY_OPTIONAL
               ? _ ("Leave it empty if the server needs no key.")
               : _ ("The key goes into the system keyring, never into a world.");
  }
}

/* NULL shows none. */
static void
show_key_problem (LoamProfileEditor *self, const char *text)
{
  gtk_label_set_text (self->key_problem, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->key_problem), text != NULL);
  loam_widget_set_css_class (GTK_WIDGET (self->key), "error", text != NULL);
}

static void
key_edited (LoamProfileEditor *self)
{
  if (!g_cancellable_is_cancelled (self->cancellable))
    show_key_problem (self, NULL);
}

static void
key_looked_up (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *markup = NULL;
  LoamKeySource source = LOAM_KEY_MISSING;
  const LoamProviderInfo *provider;
  const char *text;

  loam_key_status_finish (result, &source, &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  provider = get_provider (self);
  text = g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING)
             ? _ ("No system keyring can be reached, so a key can be kept only until Loam quits.")
         : error ? error->message
                 : describe_key (source, provider);
  /* A key that is there and could not be read means that the keyring is locked. */
  if (self->keyring_error && source == LOAM_KEY_IN_KEYRING)
    show_key_problem (self, self->keyring_error);
  g_clear_pointer (&self->keyring_error, g_free);
  if (source == LOAM_KEY_IN_KEYRING)
    markup =
        g_markup_printf_escaped ("%s <a href='%s'>%s</a>", text, REMOVE_KEY_LINK, _ ("Remove it"));
  else if (source == LOAM_KEY_MISSING && provider->key_page)
    markup = g_markup_printf_escaped ("%s <a href='%s'>%s</a>", text, provider->key_page,
                                      _ ("Get a key"));
  else
    markup = g_markup_escape_text (text, -1);
  gtk_label_set_markup (self->key_status, markup);
}

static void
look_up_key (LoamProfileEditor *self)
{
  g_autoptr (LoamProfile) profile = read_profile (self, NULL);

  if (profile && get_provider (self)->key_need != LOAM_KEY_UNUSED)
    loam_key_status_async (profile, self->cancellable, key_looked_up, g_object_ref (self));
}

static void
key_removed (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;

  loam_key_store_finish (result, &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  if (error)
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Remove the Key"), error->message);
  look_up_key (self);
}

static gboolean
key_link_activated (LoamProfileEditor *self, const char *uri)
{
  g_autoptr (LoamProfile) profile = read_profile (self, NULL);

  if (!g_str_equal (uri, REMOVE_KEY_LINK))
    return FALSE;
  if (profile)
    loam_key_store_async (profile, NULL, self->cancellable, key_removed, g_object_ref (self));
  return TRUE;
}

/* Steps that need the server. A key that was typed is checked and stored first, for them to use. */

static void
set_busy (LoamProfileEditor *self, gboolean busy)
{
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.save", !busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.test", !busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.list-models", !busy);
}

static void
show_result (LoamProfileEditor *self, const char *text, gboolean good)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (self->test_row, markup);
  loam_widget_set_css_class (GTK_WIDGET (self->test_row), "passed", good);
  loam_widget_set_css_class (GTK_WIDGET (self->test_row), "failed", !good);
}

static void
tested (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *verdict = loam_profile_test_finish (result, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  set_busy (self, FALSE);
  show_result (self, verdict ? verdict : error->message, verdict != NULL);
}

static void
show_models (LoamProfileEditor *self, char **models)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (; *models; models++)
    loam_menu_append_name (menu, *models, "editor.model", g_variant_new_string (*models));
  g_clear_pointer (&self->models_menu, gtk_widget_unparent);
  self->models_menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_widget_set_parent (self->models_menu, self->models_button);
  gtk_popover_popup (GTK_POPOVER (self->models_menu));
}

static void
models_listed (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) models = loam_profile_list_models_finish (result, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  set_busy (self, FALSE);
  if (models && models[0])
    show_models (self, models);
  else
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot List the Models"),
                       error ? error->message
                             : _ ("The server lists no models. Type a model’s name."));
}

static void
save (LoamProfileEditor *self, const LoamProfile *profile)
{
  g_autoptr (GError) error = NULL;

  if (!loam_profiles_save (profile, self->replaces, &error)) {
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Save the Profile"), error->message);
    return;
  }
  loam_settings_profiles_changed ();
  g_signal_emit_by_name (self, "saved");
  gtk_window_close (GTK_WINDOW (self));
}

static void take_step (LoamProfileEditor *self, Step step);

static void
key_taken (LoamProfileEditor *self)
{
  gtk_editable_set_text (self->key, "");
  look_up_key (self);
  take_step (self, self->waiting_step);
}

static void
use_key_for_this_run (GtkWidget *widget, GVariant *data)
{
  LoamProfileEditor *self = LOAM_PROFILE_EDITOR (widget);
  g_autoptr (GError) error = NULL;

  if (loam_key_use_for_this_run (self->new_key_profile, self->new_key, &error))
    key_taken (self);
  else
    loam_compat_alert (widget, _ ("Cannot Use the Key"), error->message);
}

static void
key_stored (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;

  loam_key_store_finish (result, &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  set_busy (self, FALSE);
  if (!error)
    key_taken (self);
  else if (g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING))
    loam_compat_confirm (
        GTK_WIDGET (self), _ ("Cannot Store the Key"),
        _ ("The system keyring is locked, or there is none. Loam can keep the key until "
           "it quits, and will then ask for it again."),
        _ ("_Use Until Loam Quits"), FALSE, use_key_for_this_run, NULL);
  else
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Store the Key"), error->message);
}

static void
store_key (GtkWidget *widget, GVariant *data)
{
  LoamProfileEditor *self = LOAM_PROFILE_EDITOR (widget);

  set_busy (self, TRUE);
  loam_key_store_async (self->new_key_profile, self->new_key, self->cancellable, key_stored,
                        g_object_ref (self));
}

static void
key_checked (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamProfileEditor) self = data;
  g_autoptr (GError) error = NULL;
  LoamKeyVerdict verdict = loam_key_check_finish (result, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  set_busy (self, FALSE);
  if (verdict == LOAM_KEY_ACCEPTED) {
    store_key (GTK_WIDGET (self), NULL);
  } else if (verdict == LOAM_KEY_UNCHECKED) {
    loam_compat_confirm (GTK_WIDGET (self), _ ("Cannot Check the Key"), error->message,
                         _ ("_Store It Anyway"), FALSE, store_key, NULL);
  } else {
    /* Selected, so that pasting replaces it. */
    gtk_widget_grab_focus (GTK_WIDGET (self->key));
    gtk_editable_select_region (self->key, 0, -1);
    show_key_problem (self, error->message);
  }
}

static void
check_key (LoamProfileEditor *self, const LoamProfile *profile, const char *key)
{
  show_key_problem (self, NULL);
  loam_set_string (&self->new_key, key);
  g_clear_pointer (&self->new_key_profile, loam_profile_free);
  self->new_key_profile = loam_profile_copy (profile);
  loam_key_check_async (profile, key, self->cancellable, key_checked, g_object_ref (self));
}

static void
take_step (LoamProfileEditor *self, Step step)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamProfile) profile = read_profile (self, &error);
  g_autofree char *key = gtk_widget_get_visible (self->key_group) ? dup_text (self->key) : NULL;

  self->waiting_step = step;
  set_busy (self, profile && (key || step != STEP_SAVE));
  if (!profile)
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Use This Address"), error->message);
  else if (key)
    check_key (self, profile, key);
  else if (step == STEP_TEST)
    loam_profile_test_async (profile, self->cancellable, tested, g_object_ref (self));
  else if (step == STEP_LIST_MODELS)
    loam_profile_list_models_async (profile, self->cancellable, models_listed, g_object_ref (self));
  else
    save (self, profile);
}

static void
activate_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  take_step (LOAM_PROFILE_EDITOR (widget), g_str_equal (name, "editor.save")   ? STEP_SAVE
                                           : g_str_equal (name, "editor.test") ? STEP_TEST
                                                                               : STEP_LIST_MODELS);
}

static void
key_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "editor.save", NULL);
}

static void
choose_model (GtkWidget *widget, const char *name, GVariant *model)
{
  gtk_editable_set_text (LOAM_PROFILE_EDITOR (widget)->model, g_variant_get_string (model, NULL));
}

static void
remove_profile (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (!loam_profiles_remove (LOAM_PROFILE_EDITOR (widget)->replaces, &error)) {
    loam_compat_alert (widget, _ ("Cannot Remove the Profile"), error->message);
    return;
  }
  loam_settings_profiles_changed ();
  gtk_window_close (GTK_WINDOW (widget));
}

/* The fields */

static void
set_title_with_default (GtkEditable *row, const char *title, const char *value)
{
  /* Translators: a field's title, and what is used if the field is left empty. */
  g_autofree char *full = value ? g_strdup_printf (_ ("%s (default: %s)"), title, value) : NULL;
  g_autofree char *markup = g_markup_escape_text (full ? full : title, -1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), markup);
}

static void
show_provider (LoamProfileEditor *self)
{
  const LoamProviderInfo *provider = get_provider (self);
  const char *address = provider->url_variable ? g_getenv (provider->url_variable) : NULL;

  set_title_with_default (self->model, _ ("Model"), provider->default_model);
  set_title_with_default (self->address, _ ("Address"),
                          address && *address && g_utf8_validate (address, -1, NULL)
                              ? address
                              : provider->default_base_url);
  gtk_widget_set_visible (self->key_group, provider->key_need != LOAM_KEY_UNUSED);
  gtk_widget_set_visible (self->context_size_row, g_str_equal (provider->id, "ollama"));
  look_up_key (self);
}

/* One provider's model, address and key mean nothing to another, and the key must not reach it. */
static void
provider_changed (LoamProfileEditor *self)
{
  gtk_editable_set_text (self->model, "");
  gtk_editable_set_text (self->address, "");
  gtk_editable_set_text (self->key, "");
  show_key_problem (self, NULL);
  show_provider (self);
}

static void
address_left (LoamProfileEditor *self)
{
  g_autoptr (LoamProfile) profile = NULL;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  profile = read_profile (self, NULL);
  loam_widget_set_css_class (GTK_WIDGET (self->address), "error", !profile);
  if (profile && profile->base_url)
    gtk_editable_set_text (self->address, profile->base_url);
  look_up_key (self);
}

static void
show_profile (LoamProfileEditor *self, const LoamProfile *profile)
{
  const LoamProviderInfo *provider = loam_provider_find (profile->provider);
  gulong used = loam_profile_tokens_today (profile);
  g_autofree char *number = g_strdup_printf ("%'lu", used);
  g_autofree char *today =
      g_strdup_printf (ngettext ("%s token used today", "%s tokens used today", used), number);

  gtk_editable_set_text (self->name, profile->name);
  adw_combo_row_set_selected (self->provider, provider ? provider - loam_provider_list () : 0);
  gtk_editable_set_text (self->address, profile->base_url ? profile->base_url : "");
  gtk_editable_set_text (self->model, profile->model ? profile->model : "");
  gtk_spin_button_set_value (self->request_limit, (double) profile->request_limit);
  gtk_spin_button_set_value (self->daily_limit, (double) profile->daily_limit);
  gtk_spin_button_set_value (self->context_size, (double) profile->context_size);
  adw_expander_row_set_subtitle (self->limits, today);
  show_provider (self);
  g_signal_connect_swapped (self->provider, "notify::selected", G_CALLBACK (provider_changed),
                            self);
}

static void
loam_profile_editor_unmap (GtkWidget *widget)
{
  LoamProfileEditor *self = LOAM_PROFILE_EDITOR (widget);

  g_cancellable_cancel (self->cancellable);
  g_clear_pointer (&self->models_menu, gtk_widget_unparent);
  GTK_WIDGET_CLASS (loam_profile_editor_parent_class)->unmap (widget);
}

static void
loam_profile_editor_finalize (GObject *object)
{
  LoamProfileEditor *self = LOAM_PROFILE_EDITOR (object);

  g_object_unref (self->cancellable);
  g_free (self->replaces);
  g_free (self->new_key);
  g_clear_pointer (&self->new_key_profile, loam_profile_free);
  g_free (self->keyring_error);
  G_OBJECT_CLASS (loam_profile_editor_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  loam_widget_class_set_template (widget_class, "/preferences/profile-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, save_button);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, page);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, model_group);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, provider);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, providers);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, address);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, model);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, models_button);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, key_group);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, key);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, key_problem);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, key_status);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, test_row);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, spinner);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, limits);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, request_limit);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, daily_limit);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, context_size_row);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, context_size);
  gtk_widget_class_bind_template_child (widget_class, LoamProfileEditor, remove_group);
  gtk_widget_class_bind_template_callback (widget_class, address_left);
  gtk_widget_class_bind_template_callback (widget_class, key_edited);
  gtk_widget_class_bind_template_callback (widget_class, key_entered);
  gtk_widget_class_bind_template_callback (widget_class, key_link_activated);
}

static void
loam_profile_editor_class_init (LoamProfileEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_profile_editor_finalize;
  widget_class->unmap = loam_profile_editor_unmap;
  loam_signal_new (klass, "saved", G_TYPE_NONE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "editor.save", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "editor.test", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "editor.list-models", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "editor.model", "s", choose_model);
  gtk_widget_class_install_action (widget_class, "editor.remove", NULL, remove_profile);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
loam_profile_editor_init (LoamProfileEditor *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_window_set_content (ADW_WINDOW (self),
                          loam_compat_toolbar_view_new (self->header_bar, self->page));
  for (const LoamProviderInfo *provider = loam_provider_list (); provider->id; provider++)
    gtk_string_list_append (self->providers, provider->title);
}

static LoamProfileEditor *
editor_new (GtkWindow *parent, const char *title, const LoamProfile *profile)
{
  LoamProfileEditor *self =
      g_object_new (LOAM_TYPE_PROFILE_EDITOR, "transient-for", parent, "title", title, NULL);
  g_autoptr (LoamProfile) blank = loam_profile_new ("", loam_provider_list ()->id);

  self->replaces = profile ? g_strdup (profile->name) : NULL;
  show_profile (self, profile ? profile : blank);
  return self;
}

void
loam_profile_editor_show (GtkWindow *parent, const LoamProfile *profile)
{
  LoamProfileEditor *self =
      editor_new (parent, profile ? _ ("Edit Profile") : _ ("New Profile"), profile);

  gtk_widget_set_visible (self->remove_group, profile != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

/* Having no key yet is where everyone starts, and no problem to report. */
static void
show_cause (LoamProfileEditor *self, const GError *cause)
{
  if (cause->code == LOAM_REQUEST_ERROR_KEYRING)
    self->keyring_error = g_strdup (cause->message);
  else if (cause->code == LOAM_REQUEST_ERROR_BAD_KEY && gtk_widget_get_visible (self->key_group))
    show_key_problem (self, cause->message);
  else if (cause->code != LOAM_REQUEST_ERROR_NO_KEY)
    show_result (self, cause->message, FALSE);
}

GtkWidget *
loam_profile_editor_set_up (GtkWindow *parent, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  guint current;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, &error);
  LoamProfileEditor *self;

  if (!profiles) {
    loam_compat_alert (GTK_WIDGET (parent), _ ("Cannot Read the Profiles"), error->message);
    return NULL;
  }
  self = editor_new (parent, _ ("Set Up a Model"), profiles->pdata[current]);
  adw_preferences_group_set_description (
      self->model_group, _ ("A language model writes your cards. It is sent your request and a "
                            "description of the canvas, and may read anything in the world."));
  gtk_widget_set_visible (GTK_WIDGET (self->name), FALSE);
  gtk_button_set_label (self->save_button, _ ("C_ontinue"));
  show_cause (self, cause);
  if (gtk_widget_get_visible (self->key_group))
    gtk_widget_grab_focus (GTK_WIDGET (self->key));
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WIDGET (self);
}
