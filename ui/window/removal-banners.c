#include "window/removal-banners.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "loam-removals.h"

/* Older ones wait their turn, so that they cannot push the canvas out of the window. */
#define MAX_BANNERS 3
#define MAX_PHRASES 3

struct _LoamRemovalBanners {
  GtkBox parent_instance;
  LoamSession *session;
  char *shown; /* All that the banners say, to tell whether they have to be made again. */
};

G_DEFINE_FINAL_TYPE (LoamRemovalBanners, loam_removal_banners, GTK_TYPE_BOX)

static void
dismiss (GtkWidget *widget, const char *name, GVariant *action)
{
  LoamRemovalBanners *self = LOAM_REMOVAL_BANNERS (widget);

  loam_session_dismiss_removed (self->session, g_variant_get_int64 (action));
  loam_removal_banners_refresh (self, self->session);
}

/* Of the elements from first up to end, which are one action's. */
static char *
join_texts (GPtrArray *removed, guint first, guint end, guint most, const char *separator)
{
  GString *text = g_string_new (NULL);
  guint n_named = end - first <= most ? end - first : most - 1;

  for (guint i = 0; i < n_named; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "",
                            ((LoamRemoved *) removed->pdata[first + i])->text);
  if (n_named < end - first) {
    guint rest = end - first - n_named;

    g_string_append (text, separator);
    /* Translators: this ends a list such as “Removed the card Diary”. */
    g_string_append_printf (text, ngettext ("%u more removal", "%u more removals", rest), rest);
  }
  return g_string_free (text, FALSE);
}

static GtkWidget *
banner_new (GPtrArray *removed, guint first, guint end, gboolean hides_others)
{
  gint64 action = ((LoamRemoved *) removed->pdata[first])->action;
  g_autofree char *text = join_texts (removed, first, end, MAX_PHRASES, " · ");
  g_autofree char *all = join_texts (removed, first, end, 10 * MAX_PHRASES, "\n");
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/removal-banner.ui");
  GtkWidget *label = loam_builder_get (builder, "label");

  loam_widget_set_accessible_label (loam_builder_get (builder, "root"), text);
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_tooltip_text (label, end - first > MAX_PHRASES ? all : NULL);
  gtk_widget_set_visible (loam_builder_get (builder, "dismiss_all_button"), hides_others);
  loam_widget_set_action (loam_builder_get (builder, "undo_button"), "world.undo-action",
                          g_variant_new_int64 (action));
  loam_widget_set_action (loam_builder_get (builder, "dismiss_button"), "removals.dismiss",
                          g_variant_new_int64 (action));
  return loam_builder_take_root (builder);
}

static guint
end_of_action (GPtrArray *removed, guint first)
{
  gint64 action = ((LoamRemoved *) removed->pdata[first])->action;

  while (first < removed->len && ((LoamRemoved *) removed->pdata[first])->action == action)
    first++;
  return first;
}

static char *
summarize (GPtrArray *removed)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < removed->len; i++) {
    const LoamRemoved *each = removed->pdata[i];

    g_string_append_printf (summary, "%" G_GINT64_FORMAT " %s\n", each->action, each->text);
  }
  return g_string_free (summary, FALSE);
}

static void
show (LoamRemovalBanners *self, GPtrArray *removed)
{
  GtkWidget *widget = GTK_WIDGET (self), *old;

  if (loam_widget_contains_focus (widget))
    gtk_widget_grab_focus (gtk_widget_get_parent (gtk_widget_get_parent (widget)));
  while ((old = gtk_widget_get_first_child (widget)))
    gtk_box_remove (GTK_BOX (self), old);
  for (guint first = 0, n = 1; first < removed->len && n <= MAX_BANNERS; n++) {
    guint end = end_of_action (removed, first);

    gtk_box_append (GTK_BOX (self),
                    banner_new (removed, first, end, n == MAX_BANNERS && end < removed->len));
    first = end;
  }
}

static void
listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamRemovalBanners) self = data;
  g_autoptr (GPtrArray) removed = loam_session_finish (result, NULL);
  g_autofree char *summary = removed ? summarize (removed) : NULL;

  if (!summary || loam_widget_is_gone (self) || g_strcmp0 (summary, self->shown) == 0)
    return;
  loam_set_string (&self->shown, summary);
  show (self, removed);
}

void
loam_removal_banners_refresh (LoamRemovalBanners *self, LoamSession *session)
{
  self->session = session;
  loam_session_list_removed (session, MAX_BANNERS + 1, listed, g_object_ref (self));
}

static void
loam_removal_banners_finalize (GObject *object)
{
  g_free (LOAM_REMOVAL_BANNERS (object)->shown);
  G_OBJECT_CLASS (loam_removal_banners_parent_class)->finalize (object);
}

static void
loam_removal_banners_class_init (LoamRemovalBannersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_removal_banners_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "removals.dismiss", "x", dismiss);
}

static void
loam_removal_banners_init (LoamRemovalBanners *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
