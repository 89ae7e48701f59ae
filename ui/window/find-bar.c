#include "window/find-bar.h"

#include <glib/gi18n.h>

#include "base/util.h"

struct _LoamFindBar {
  AdwBin parent_instance;
  GtkSearchBar *bar;
  GtkEditable *entry;
  GtkLabel *count;

  LoamSession *session;
  LoamBoard *board;
  LoamCanvas *canvas;
  GCancellable *searching;
  GArray *matches; /* Of gint64; NULL while nothing is searched for. */
  guint current;
};

G_DEFINE_FINAL_TYPE (LoamFindBar, loam_find_bar, ADW_TYPE_BIN)

static void
show_match (LoamFindBar *self)
{
  guint count = self->matches ? self->matches->len : 0;
  gboolean failed = self->matches && count == 0;
  /* Translators: which of the cards that were found is shown. */
  g_autofree char *position = g_strdup_printf (_ ("%u of %u"), self->current + 1, count);
  LoamItem *item;

  gtk_label_set_text (self->count, count > 0 ? position : failed ? _ ("No results") : "");
  loam_widget_set_css_class (GTK_WIDGET (self->entry), "error", failed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.next", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.previous", count > 0);
  if (count == 0)
    return;
  item = loam_board_lookup (self->board, g_array_index (self->matches, gint64, self->current));
  loam_board_select_only (self->board, item);
  if (item)
    loam_canvas_center (self->canvas, item);
}

static void
set_matches (LoamFindBar *self, GArray *matches)
{
  g_clear_pointer (&self->matches, g_array_unref);
  self->matches = matches;
  self->current = 0;
  show_match (self);
}

static void
found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFindBar) self = data;
  g_autoptr (GArray) matches = loam_session_finish (result, NULL);

  if (matches && !loam_widget_is_gone (self))
    set_matches (self, g_steal_pointer (&matches));
}

static void
search (LoamFindBar *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (loam_widget_is_gone (self))
    return;
  g_cancellable_cancel (self->searching);
  g_object_unref (self->searching);
  self->searching = g_cancellable_new ();
  if (*text == '\0')
    set_matches (self, NULL);
  else
    loam_session_find (self->session, text, self->searching, found, g_object_ref (self));
}

static void
step (LoamFindBar *self, int by)
{
  if (!self->matches || self->matches->len == 0)
    return;
  self->current = (self->current + self->matches->len + by) % self->matches->len;
  show_match (self);
}

static void
go_to_next (LoamFindBar *self)
{
  step (self, 1);
}

static void
go_to_previous (LoamFindBar *self)
{
  step (self, -1);
}

static void
activate_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  step (LOAM_FIND_BAR (widget), g_str_equal (name, "find.next") ? 1 : -1);
}

static void
toggled (LoamFindBar *self)
{
  if (!gtk_search_bar_get_search_mode (self->bar))
    loam_canvas_focus_selection (self->canvas);
}

void
loam_find_bar_connect (LoamFindBar *self, LoamSession *session, LoamBoard *board,
                       LoamCanvas *canvas)
{
  self->session = session;
  self->board = board;
  self->canvas = canvas;
}

void
loam_find_bar_open (LoamFindBar *self)
{
  gtk_search_bar_set_search_mode (self->bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

void
loam_find_bar_set_text (LoamFindBar *self, const char *text)
{
  gtk_editable_set_text (self->entry, text);
}

GtkSearchBar *
loam_find_bar_get_search_bar (LoamFindBar *self)
{
  return self->bar;
}

static void
loam_find_bar_finalize (GObject *object)
{
  LoamFindBar *self = LOAM_FIND_BAR (object);

  g_clear_object (&self->searching);
  g_clear_pointer (&self->matches, g_array_unref);
  G_OBJECT_CLASS (loam_find_bar_parent_class)->finalize (object);
}

static void
loam_find_bar_class_init (LoamFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_find_bar_finalize;
  loam_widget_class_set_template (widget_class, "/window/find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamFindBar, bar);
  gtk_widget_class_bind_template_child (widget_class, LoamFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamFindBar, count);
  gtk_widget_class_bind_template_callback (widget_class, toggled);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, go_to_next);
  gtk_widget_class_bind_template_callback (widget_class, go_to_previous);
  gtk_widget_class_install_action (widget_class, "find.next", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "find.previous", NULL, activate_step);
}

static void
loam_find_bar_init (LoamFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->searching = g_cancellable_new ();
  gtk_search_bar_connect_entry (self->bar, self->entry);
  show_match (self);
}
