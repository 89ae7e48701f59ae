#include "window/find-bar.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "canvas/match-guide.h"

struct _LoamFindBar {
  AdwBin parent_instance;
  GtkSearchBar *bar;
  GtkEditable *entry;
  GtkLabel *count;

  LoamSession *session;
  LoamBoard *board;
  LoamCanvas *canvas;
  GCancellable *searching; /* NULL once the search has been answered. */
  GCancellable *seeking;
  char *text;      /* That the matches are for. */
  GArray *matches; /* Of LoamMatch; NULL while nothing is searched for. */
  guint n_places;
  guint current;     /* Among the places of all matches. */
  gint64 first_card; /* Where the next search starts, if that card matches. */
  LoamMatchGuide *guide;
};

G_DEFINE_FINAL_TYPE (LoamFindBar, loam_find_bar, ADW_TYPE_BIN)

static void
renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  *cancellable = g_cancellable_new ();
}

/* Answers the current match, and which of its places is current. */
static const LoamMatch *
get_current (LoamFindBar *self, guint *number)
{
  const LoamMatch *match = &g_array_index (self->matches, LoamMatch, 0);

  for (*number = self->current; *number >= match->n_places; match++)
    *number -= match->n_places;
  return match;
}

static void search (LoamFindBar *self);

static void
on_place_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFindBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamMatchPlace) place = loam_session_finish (result, &error);
  guint number;

  if (loam_widget_is_gone (self))
    return;
  /* The world has changed since the search. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    search (self);
  if (!place)
    return;
  g_clear_pointer (&self->guide, loam_match_guide_free);
  self->guide = loam_match_guide_new (self->canvas, get_current (self, &number)->card,
                                      g_steal_pointer (&place));
}

static void
show_match (LoamFindBar *self)
{
  guint count = self->n_places, number;
  gboolean failed = self->matches && count == 0;
  /* Translators: which of the matches that were found is shown. */
  g_autofree char *position = g_strdup_printf (_ ("%u of %u"), self->current + 1, count);

  gtk_label_set_text (self->count, count > 0 ? position : failed ? _ ("No results") : "");
  loam_widget_set_css_class (GTK_WIDGET (self->entry), "error", failed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.next", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.previous", count > 0);
  renew (&self->seeking);
  if (count == 0) {
    g_clear_pointer (&self->guide, loam_match_guide_free);
    return;
  }

  gint64 card = get_current (self, &number)->card;

  loam_session_seek (self->session, card, self->text, number, self->seeking, on_place_found,
                     g_object_ref (self));
}

static void
set_matches (LoamFindBar *self, GArray *matches)
{
  g_clear_pointer (&self->matches, g_array_unref);
  self->matches = matches;
  self->current = self->n_places = 0;
  for (guint i = 0; matches && i < matches->len; i++) {
    if (g_array_index (matches, LoamMatch, i).card == self->first_card)
      self->current = self->n_places;
    self->n_places += g_array_index (matches, LoamMatch, i).n_places;
  }
  if (matches)
    self->first_card = 0;
  show_match (self);
}

static void
found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFindBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) matches = loam_session_finish (result, &error);

  if (loam_widget_is_gone (self) || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->searching);
  if (error)
    loam_toast_show_text (GTK_WIDGET (self), error->message);
  set_matches (self, g_steal_pointer (&matches));
}

static void
search (LoamFindBar *self)
{
  if (loam_widget_is_gone (self))
    return;

  LoamItem *selected = loam_board_get_only_selected (self->board);

  loam_take_string (&self->text, g_strstrip (g_strdup (gtk_editable_get_text (self->entry))));
  /* A card that fills the window is searched first. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->canvas)) && selected)
    self->first_card = selected->card->id;
  renew (&self->seeking);
  renew (&self->searching);
  if (*self->text == '\0')
    set_matches (self, NULL);
  else
    loam_session_search (self->session, self->text, self->searching, found, g_object_ref (self));
}

static void
step (LoamFindBar *self, int by)
{
  /* While a search is under way, the matches are those of an earlier text. */
  if (self->searching || self->n_places == 0)
    return;
  self->current = (self->current + self->n_places + by) % self->n_places;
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
  LoamItem *selected = loam_board_get_only_selected (self->board);

  self->first_card = selected ? selected->card->id : 0;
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
  g_clear_object (&self->seeking);
  g_clear_pointer (&self->guide, loam_match_guide_free);
  g_free (self->text);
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
  gtk_search_bar_connect_entry (self->bar, self->entry);
  show_match (self);
}
