#include "canvas/cards/lost-source-bar.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "loam-past.h"

/* The others show as these are put back. */
#define MAX_ROWS 3

#define SOURCE "loam-source" /* Of a button. */

static void
put_back_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) button = data;

  loam_finish_or_toast (button, result);
}

static void
put_back (GtkWidget *button, LoamSession *session)
{
  const gint64 *source = g_object_get_data (G_OBJECT (button), SOURCE);

  loam_session_bring_back (session, *source, 0, put_back_finished, g_object_ref (button));
}

static GtkWidget *
row_new (LoamSession *session, const LoamLostSource *lost)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/cards/lost-source-row.ui");
  GtkWidget *button = loam_builder_get (builder, "button");
  g_autofree char *text = g_strdup_printf (_ ("Its source “%s” was deleted."), lost->title);
  g_autofree char *tooltip = g_strdup_printf (_ ("Bring “%s” Back from the Trash"), lost->title);

  gtk_label_set_text (loam_builder_get (builder, "text"), text);
  gtk_widget_set_visible (button, lost->is_in_trash);
  gtk_widget_set_tooltip_text (button, tooltip);
  g_object_set_data_full (G_OBJECT (button), SOURCE, g_memdup2 (&lost->source, sizeof lost->source),
                          g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (put_back), session);
  return loam_builder_take_root (builder);
}

GtkWidget *
loam_lost_source_bar_new (LoamSession *session, GArray *all, gint64 card)
{
  GtkWidget *bar = NULL;

  for (guint i = 0, n_rows = 0; i < all->len && n_rows < MAX_ROWS; i++) {
    const LoamLostSource *lost = &g_array_index (all, LoamLostSource, i);

    if (lost->reader != card)
      continue;
    if (n_rows++ == 0) {
      bar = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
      gtk_widget_add_css_class (bar, "lost-sources");
    }
    gtk_box_append (GTK_BOX (bar), row_new (session, lost));
  }
  return bar;
}
