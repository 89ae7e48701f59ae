#include "history/past-window.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"
#include "history/byline.h"
#include "history/forgetting.h"
#include "history/still-card.h"

/* A card is shown as wide as it was, but a narrow one need not stay cramped. */
#define MIN_WIDTH 320

struct _LoamPastWindow {
  AdwWindow parent_instance;
  GtkWidget *header_bar;
  AdwWindowTitle *title;
  GtkWidget *steps;
  GtkWidget *content;
  GtkStack *stack;
  GtkSpinner *spinner;
  AdwClamp *clamp;
  AdwStatusPage *problem;
  GtkWidget *forget_button;
  GtkButton *bring_button;

  LoamSession *session; /* NULL once closed. */
  GArray *cards;
  guint index;
  gint64 entry;    /* 0 for the Trash. */
  guint n_looking; /* Only the answer to the last question counts. */
  LoamCard *card;  /* The one that is shown, or NULL. */
};

G_DEFINE_FINAL_TYPE (LoamPastWindow, loam_past_window, ADW_TYPE_WINDOW)

static void
show_page (LoamPastWindow *self, const char *name)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_waiting = g_str_equal (name, "waiting");

  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_spinner_set_spinning (self->spinner, is_waiting);
  gtk_widget_action_set_enabled (widget, "past.bring-back", g_str_equal (name, "card"));
  gtk_widget_action_set_enabled (widget, "past.forget", g_str_equal (name, "card"));
  gtk_widget_action_set_enabled (widget, "past.previous", self->index > 0);
  gtk_widget_action_set_enabled (widget, "past.next", self->index + 1 < self->cards->len);
}

static void
looked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPastWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamCard) card = loam_session_finish (result, &error);

  if (!self->session || --self->n_looking > 0)
    return;
  if (!card) {
    g_autofree char *markup = g_markup_escape_text (error->message, -1);

    adw_status_page_set_description (self->problem, markup);
    show_page (self, "problem");
    return;
  }
  adw_clamp_set_maximum_size (self->clamp, (int) MAX (card->frame.width, MIN_WIDTH));
  adw_clamp_set_tightening_threshold (self->clamp, adw_clamp_get_maximum_size (self->clamp));
  adw_clamp_set_child (self->clamp, loam_still_card_new (card));
  g_clear_pointer (&self->card, loam_card_unref);
  self->card = g_steal_pointer (&card);
  show_page (self, "card");
}

static void
look (LoamPastWindow *self)
{
  show_page (self, "waiting");
  self->n_looking++;
  loam_session_look_back (self->session, g_array_index (self->cards, gint64, self->index),
                          self->entry, looked, g_object_ref (self));
}

static void
step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamPastWindow *self = LOAM_PAST_WINDOW (widget);

  self->index += g_str_equal (name, "past.next") ? 1 : -1;
  look (self);
}

static void
close_or_explain (gpointer data, GAsyncResult *result, const char *failure)
{
  g_autoptr (LoamPastWindow) self = data;
  g_autoptr (GError) error = NULL;
  gboolean done = loam_session_finish (result, &error) != NULL;

  if (!self->session)
    return;
  if (done) {
    loam_compat_close_window (GTK_WINDOW (self));
    return;
  }
  show_page (self, "card");
  loam_compat_alert (GTK_WIDGET (self), failure, error->message);
}

static void
brought_back (GObject *source, GAsyncResult *result, gpointer self)
{
  close_or_explain (self, result, _ ("Cannot Bring the Card Back"));
}

static void
bring_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamPastWindow *self = LOAM_PAST_WINDOW (widget);

  gtk_widget_action_set_enabled (widget, name, FALSE);
  loam_session_bring_back (self->session, self->card->id, self->entry, brought_back,
                           g_object_ref (self));
}

static void
forgotten (GObject *source, GAsyncResult *result, gpointer self)
{
  close_or_explain (self, result, _ ("Cannot Forget the Card"));
}

static void
forget_confirmed (GtkWidget *widget, GVariant *card)
{
  LoamPastWindow *self = LOAM_PAST_WINDOW (widget);

  if (self->session)
    loam_session_forget (self->session, g_variant_get_int64 (card), forgotten, g_object_ref (self));
}

static void
forget (GtkWidget *widget, const char *name, GVariant *parameter)
{
  loam_confirm_forgetting (widget, LOAM_PAST_WINDOW (widget)->card, forget_confirmed);
}

static void
loam_past_window_unrealize (GtkWidget *widget)
{
  LOAM_PAST_WINDOW (widget)->session = NULL;
  GTK_WIDGET_CLASS (loam_past_window_parent_class)->unrealize (widget);
}

static void
loam_past_window_finalize (GObject *object)
{
  LoamPastWindow *self = LOAM_PAST_WINDOW (object);

  g_clear_pointer (&self->card, loam_card_unref);
  g_clear_pointer (&self->cards, g_array_unref);
  G_OBJECT_CLASS (loam_past_window_parent_class)->finalize (object);
}

static void
loam_past_window_class_init (LoamPastWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_past_window_finalize;
  widget_class->unrealize = loam_past_window_unrealize;
  loam_widget_class_set_template (widget_class, "/history/past-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, steps);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, content);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, clamp);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, forget_button);
  gtk_widget_class_bind_template_child (widget_class, LoamPastWindow, bring_button);
  gtk_widget_class_install_action (widget_class, "past.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "past.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "past.bring-back", NULL, bring_back);
  gtk_widget_class_install_action (widget_class, "past.forget", NULL, forget);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
loam_past_window_init (LoamPastWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_window_set_content (ADW_WINDOW (self),
                          loam_compat_toolbar_view_new (self->header_bar, self->content));
}

static void
show (GtkWidget *owner, LoamSession *session, GArray *cards, gint64 entry, const char *subtitle)
{
  const char *title = entry != 0 ? _ ("Earlier Version") : _ ("Deleted Card");
  LoamPastWindow *self = g_object_new (LOAM_TYPE_PAST_WINDOW, "title", title, "transient-for",
                                       gtk_widget_get_root (owner), NULL);

  self->session = session;
  self->cards = g_array_copy (cards);
  self->entry = entry;
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->steps, cards->len > 1);
  gtk_widget_set_visible (self->forget_button, entry == 0);
  gtk_button_set_label (self->bring_button, entry != 0 ? _ ("_Restore a Copy") : _ ("_Put Back"));
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  look (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
loam_past_window_show_entry (GtkWidget *owner, LoamSession *session, GArray *cards, gint64 entry,
                             const char *summary)
{
  /* Translators: %s is a row of History, such as: Press “Add”. */
  g_autofree char *subtitle = g_strdup_printf (_ ("Before: %s"), summary);

  show (owner, session, cards, entry, g_strdelimit (subtitle, "\n", ' '));
}

void
loam_past_window_show_trashed (GtkWidget *owner, LoamSession *session, const LoamTrashItem *item)
{
  g_autoptr (GArray) cards = loam_ids_new_single (item->card);
  g_autofree char *time = loam_byline_format_time (item->time);

  show (owner, session, cards, 0, time);
}
