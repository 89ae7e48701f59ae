#include "preferences/access-group.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"
#include "loam-access.h"

struct _LoamAccessGroup {
  AdwPreferencesGroup parent_instance;
  GtkSwitch *read_public;

  /* Each row's button has one of their elements as its data. NULL until they have been read. */
  GPtrArray *grants;
  GPtrArray *secrets;
};

G_DEFINE_FINAL_TYPE (LoamAccessGroup, loam_access_group, ADW_TYPE_PREFERENCES_GROUP)

static LoamAccessGroup *
owner_of (GtkWidget *button)
{
  return LOAM_ACCESS_GROUP (gtk_widget_get_ancestor (button, LOAM_TYPE_ACCESS_GROUP));
}

static void
finish_removing (GtkWidget *button, const GError *error)
{
  if (loam_widget_is_gone (button))
    return;
  if (error)
    loam_compat_alert (button, _ ("Cannot Revoke"), error->message);
  else
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (owner_of (button)),
                                  gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW));
}

static void
revoke_grant (GtkWidget *button, const LoamGrant *grant)
{
  g_autoptr (GError) error = NULL;

  loam_grants_revoke (grant, &error);
  finish_removing (button, error);
}

static void
secret_removed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) button = data;
  g_autoptr (GError) error = NULL;

  loam_secret_store_finish (result, &error);
  finish_removing (button, error);
}

static void
remove_secret (GtkWidget *button, const LoamSecretName *secret)
{
  loam_secret_store_async (secret->name, secret->host, NULL, NULL, secret_removed,
                           g_object_ref (button));
}

static void
add_row (LoamAccessGroup *self, const char *title, const char *subtitle, GCallback revoke,
         gpointer data)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  g_autofree char *name = g_strdup_printf (_ ("Revoke %s"), title);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, NULL);
  GtkWidget *button = gtk_button_new_from_icon_name ("user-trash-symbolic");

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  loam_widget_set_tooltip_and_label (button, name);
  g_signal_connect (button, "clicked", revoke, data);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
}

static void
list_grants (LoamAccessGroup *self)
{
  g_autoptr (GError) error = NULL;

  self->grants = loam_grants_list (&error);
  if (!self->grants) {
    g_autofree char *markup = g_markup_escape_text (error->message, -1);

    adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), markup);
    return;
  }
  for (guint i = 0; i < self->grants->len; i++) {
    LoamGrant *grant = self->grants->pdata[i];
    g_autofree char *world = g_path_get_basename (grant->world_path);
    g_autofree char *subtitle = grant->writes ? g_strdup_printf (_ ("%s may read and send"), world)
                                              : g_strdup_printf (_ ("%s may read"), world);

    add_row (self, grant->host, subtitle, G_CALLBACK (revoke_grant), grant);
  }
}

/* Without a keyring there are no secrets to list. */
static void
secrets_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamAccessGroup) self = data;

  self->secrets = loam_secrets_list_finish (result, NULL);
  for (guint i = 0; self->secrets && !loam_widget_is_gone (self) && i < self->secrets->len; i++) {
    LoamSecretName *secret = self->secrets->pdata[i];
    g_autofree char *subtitle = g_strdup_printf (_ ("Secret for %s"), secret->host);

    add_row (self, secret->name, subtitle, G_CALLBACK (remove_secret), secret);
  }
}

static void
read_public_toggled (LoamAccessGroup *self)
{
  g_autoptr (GError) error = NULL;

  if (!loam_grants_set_read_public (gtk_switch_get_active (self->read_public), &error))
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Save the Preference"), error->message);
}

static void
loam_access_group_finalize (GObject *object)
{
  g_clear_pointer (&LOAM_ACCESS_GROUP (object)->grants, g_ptr_array_unref);
  g_clear_pointer (&LOAM_ACCESS_GROUP (object)->secrets, g_ptr_array_unref);
  G_OBJECT_CLASS (loam_access_group_parent_class)->finalize (object);
}

static void
loam_access_group_class_init (LoamAccessGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_access_group_finalize;
  loam_widget_class_set_template (widget_class, "/preferences/access-group.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamAccessGroup, read_public);
}

static void
loam_access_group_init (LoamAccessGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_switch_set_active (self->read_public, loam_grants_get_read_public ());
  g_signal_connect_swapped (self->read_public, "notify::active", G_CALLBACK (read_public_toggled),
                            self);
  list_grants (self);
  loam_secrets_list_async (NULL, secrets_listed, g_object_ref (self));
}
