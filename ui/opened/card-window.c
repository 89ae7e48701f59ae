#include "opened/card-window.h"

#include "base/compat.h"
#include "base/kinds.h"
#include "base/util.h"

/* A drag of the window's edge is saved once, and not at every step. */
#define REMEMBER_MILLISECONDS 500

struct _LoamCardWindow {
  AdwApplicationWindow parent_instance;
  GtkWidget *header_bar;
  GtkBox *mute_box;
  AdwWindowTitle *title;
  GtkWidget *toast_overlay;
  GtkOverlay *overlay;
  GtkWidget *questions;

  LoamSession *session; /* NULL once it has ended. */
  LoamCardFrame *frame;
  LoamWindowState remembered;
  guint remember_timeout;
};

G_DEFINE_FINAL_TYPE (LoamCardWindow, loam_card_window, ADW_TYPE_APPLICATION_WINDOW)

static void
remember (gpointer data)
{
  LoamCardWindow *self = data;
  LoamWindowState *old = &self->remembered, state = { old->card };

  g_clear_handle_id (&self->remember_timeout, g_source_remove);
  gtk_window_get_default_size (GTK_WINDOW (self), &state.width, &state.height);
  state.is_maximized = gtk_window_is_maximized (GTK_WINDOW (self));
  if (state.width != old->width || state.height != old->height
      || state.is_maximized != old->is_maximized)
    loam_session_remember_window (self->session, &state);
  *old = state;
}

static void
remember_later (LoamCardWindow *self)
{
  g_clear_handle_id (&self->remember_timeout, g_source_remove);
  if (self->session)
    self->remember_timeout = g_timeout_add_once (REMEMBER_MILLISECONDS, remember, self);
}

void
loam_card_window_end (LoamCardWindow *self, gboolean comes_back)
{
  g_clear_handle_id (&self->remember_timeout, g_source_remove);
  if (comes_back)
    remember (self);
  else
    loam_session_forget_window (self->session, self->remembered.card);
  /* GTK may keep the window for a while, and the card must not use the session then. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_overlay_set_child (self->overlay, NULL);
  self->frame = NULL;
  self->session = NULL;
  gtk_window_destroy (GTK_WINDOW (self));
}

void
loam_card_window_set_card (LoamCardWindow *self, LoamCard *card)
{
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), loam_card_get_shown_title (card)) != 0)
    gtk_window_set_title (GTK_WINDOW (self), loam_card_get_shown_title (card));
  loam_card_frame_set_card (self->frame, card);
}

gint64
loam_card_window_get_card (LoamCardWindow *self)
{
  return self->remembered.card;
}

LoamCardFrame *
loam_card_window_get_frame (LoamCardWindow *self)
{
  return self->frame;
}

GtkWidget *
loam_card_window_get_question_box (LoamCardWindow *self)
{
  return self->questions;
}

static void
loam_card_window_class_init (LoamCardWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/opened/card-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, mute_box);
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, LoamCardWindow, questions);
  gtk_widget_class_bind_template_callback (widget_class, remember_later);
}

static void
loam_card_window_init (LoamCardWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_application_window_set_content (
      ADW_APPLICATION_WINDOW (self),
      loam_compat_toolbar_view_new (self->header_bar, self->toast_overlay));
}

LoamCardWindow *
loam_card_window_new (LoamSession *session, LoamCardFrame *frame, const LoamWindowState *state,
                      GtkWindow *main_window)
{
  LoamCardWindow *self = g_object_new (LOAM_TYPE_CARD_WINDOW, "application",
                                       gtk_window_get_application (main_window), NULL);

  self->frame = frame;
  self->remembered = *state;
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (frame));
  loam_card_frame_offer_mute (frame, self->mute_box);
  gtk_window_set_default_size (GTK_WINDOW (self), state->width, state->height);
  if (state->is_maximized)
    gtk_window_maximize (GTK_WINDOW (self));
  g_object_bind_property (main_window, "title", self->title, "subtitle", G_BINDING_SYNC_CREATE);
  loam_card_window_set_card (self, loam_card_frame_get_card (frame));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (frame));
  self->session = session;
  return self;
}
