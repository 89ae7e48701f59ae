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
  GCancellable *searching;
  char *text; /* That was last searched for. */
  LoamMatchGuide *guide;

  /* The match that is shown, which the next search starts from; and how far to go on from there. */
  gint64 card;
  guint number;
  int steps;
};

G_DEFINE_FINAL_TYPE (LoamFindBar, loam_find_bar, ADW_TYPE_BIN)

static void
on_place_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFindBar) self = data;
  g_autoptr (LoamMatchPlace) place = loam_session_finish (result, NULL);

  if (!place || loam_widget_is_gone (self))
    return;
  g_clear_pointer (&self->guide, loam_match_guide_free);
  self->guide = loam_match_guide_new (self->canvas, self->card, g_steal_pointer (&place));
}

/* Counts the matches' places, moves to the wanted one, and answers its position among them. */
static guint
take_steps (LoamFindBar *self, GArray *matches, guint *count)
{
  gint64 position = -1;

  *count = 0;
  for (guint i = 0; i < matches->len; i++) {
    const LoamMatch *match = &g_array_index (matches, LoamMatch, i);

    if (match->card == self->card)
      position = *count + MIN (self->number, match->n_places - 1);
    *count += match->n_places;
  }
  if (*count == 0)
    return 0;
  position = position < 0 ? 0 : ((position + self->steps) % *count + *count) % *count;

  const LoamMatch *match = &g_array_index (matches, LoamMatch, 0);

  for (self->number = position; self->number >= match->n_places; match++)
    self->number -= match->n_places;
  self->card = match->card;
  return position;
}

/* The matches are NULL while nothing is searched for. */
static void
show_matches (LoamFindBar *self, GArray *matches)
{
  guint count = 0, current = matches ? take_steps (self, matches, &count) : 0;
  gboolean failed = matches && count == 0;
  /* Translators: which of the matches that were found is shown. */
  g_autofree char *position = g_strdup_printf (_ ("%u of %u"), current + 1, count);

  self->steps = 0;
  gtk_label_set_text (self->count, count > 0 ? position : failed ? _ ("No results") : "");
  loam_widget_set_css_class (GTK_WIDGET (self->entry), "error", failed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.next", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "find.previous", count > 0);
  if (count == 0)
    g_clear_pointer (&self->guide, loam_match_guide_free);
  else
    loam_session_seek (self->session, self->card, self->text, self->number, self->searching,
                       on_place_found, g_object_ref (self));
}

static void
found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamFindBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) matches = loam_session_finish (result, &error);

  if (loam_widget_is_gone (self) || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error)
    loam_toast_show_text (GTK_WIDGET (self), error->message);
  show_matches (self, matches);
}

/* Takes the text. A card of 0 starts at the best match. */
static void
start_over (LoamFindBar *self, char *text, gint64 card)
{
  loam_take_string (&self->text, g_strstrip (text));
  self->card = card;
  self->number = self->steps = 0;
}

/* A card that fills the window, and so hides the canvas, is searched first. */
static gint64
get_opened_card (LoamFindBar *self)
{
  LoamItem *item = loam_board_get_only_selected (self->board);

  return item && !gtk_widget_get_visible (GTK_WIDGET (self->canvas)) ? item->card->id : 0;
}

/* Each step searches again, so that it goes by what the cards hold now. */
static void
step (LoamFindBar *self, int by)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (loam_widget_is_gone (self))
    return;
  if (g_strcmp0 (text, self->text) != 0)
    start_over (self, g_steal_pointer (&text), get_opened_card (self));
  else
    self->steps += by;
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  self->searching = g_cancellable_new ();
  if (*self->text == '\0')
    show_matches (self, NULL);
  else
    loam_session_search (self->session, self->text, self->searching, found, g_object_ref (self));
}

static void
search (LoamFindBar *self)
{
  step (self, 0);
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
  /* GTK drops keys for an unrealized widget, which this is until it begins to slide in. */
  gtk_widget_realize (GTK_WIDGET (gtk_editable_get_delegate (self->entry)));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

void
loam_find_bar_set_text (LoamFindBar *self, const char *text, gint64 card)
{
  start_over (self, g_strdup (text), card);
  gtk_editable_set_text (self->entry, text);
  search (self);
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
  g_clear_pointer (&self->guide, loam_match_guide_free);
  g_free (self->text);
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
  show_matches (self, NULL);
}
