#include "canvas/cards/card-frame.h"

#include <glib/gi18n.h>

#include "base/kinds.h"
#include "base/labels.h"
#include "base/util.h"
#include "canvas/cards/card-error.h"
#include "canvas/cards/lost-source-bar.h"
#include "canvas/cards/trust-bar.h"
#include "loam-hand.h"
#include "loam-sharing.h"
#include "sound/mute-button.h"
#include "view/origin.h"
#include "view/view-host.h"

#define FLASH_MILLISECONDS 900

struct _LoamCardFrame {
  GtkWidget parent_instance;
  GtkBox *header;
  GtkLabel *title;
  GtkLabel *kind;
  LoamViewHost *host;
  GtkWidget *error;      /* Made only when there is one. */
  GtkWidget *pin;        /* Likewise. */
  GtkWidget *trust_bar;  /* Likewise. */
  GtkWidget *disclosure; /* A group's. */
  GtkWidget *lost_bar;   /* Or NULL. */
  GArray *lost_sources;
  guint n_members;

  LoamSession *session;
  LoamCard *card;
  guint flash_timeout;
};

G_DEFINE_FINAL_TYPE (LoamCardFrame, loam_card_frame, GTK_TYPE_WIDGET)

static void
send_event (LoamCardFrame *self, LoamViewEvent *event)
{
  loam_session_send_event (self->session, self->card->id, event);
}

static gboolean
offer_key (LoamCardFrame *self, guint keyval, guint keycode, GdkModifierType state)
{
  return gtk_widget_is_focus (GTK_WIDGET (self))
         && loam_view_host_handle_key (self->host, keyval, state);
}

static void
open_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "canvas.card-menu", "x", LOAM_CARD_FRAME (widget)->card->id);
}

static void
reply (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "world.reply", "x", LOAM_CARD_FRAME (widget)->card->id);
}

static void
abandon_edit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  loam_session_abandon_edit (LOAM_CARD_FRAME (widget)->session, LOAM_CARD_FRAME (widget)->card->id);
}

static void
fix (GtkWidget *widget, const char *name, GVariant *error)
{
  gtk_widget_activate_action (widget, "world.fix", "(xs)", LOAM_CARD_FRAME (widget)->card->id,
                              g_variant_get_string (error, NULL));
}

static void
debug (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "world.debug", "x", LOAM_CARD_FRAME (widget)->card->id);
}

static void
show_error (LoamCardFrame *self)
{
  g_clear_pointer (&self->error, gtk_widget_unparent);
  if (!self->card->error)
    return;
  self->error = loam_card_error_new (self->card->error);
  gtk_widget_insert_before (self->error, GTK_WIDGET (self), NULL);
}

static void
trust (GtkWidget *widget, const char *name, GVariant *parameter)
{
  loam_session_trust (LOAM_CARD_FRAME (widget)->session, LOAM_CARD_FRAME (widget)->card->id);
}

/* A preview takes no input. Even a link in it could carry the user's data away. */
static void
show_trust (LoamCardFrame *self)
{
  g_clear_pointer (&self->trust_bar, gtk_widget_unparent);
  gtk_widget_set_sensitive (GTK_WIDGET (self->host), !self->card->waiting);
  if (!self->card->waiting || self->card->kind == LOAM_CARD_GROUP)
    return;
  self->trust_bar = loam_trust_bar_new (self->card->waiting, self->card->waits_with_others);
  gtk_widget_insert_before (self->trust_bar, GTK_WIDGET (self), self->error);
}

static void
show_names (LoamCardFrame *self)
{
  /* Translators: a card's name for screen readers, such as "Shopping List, Widget". */
  g_autofree char *name = g_strdup_printf (C_ ("card name", "%s, %s"), self->card->title,
                                           loam_kind_get_label (self->card->kind));

  gtk_label_set_text (self->title, loam_card_get_shown_title (self->card));
  /* Most cards are widgets, so that word would tell nothing. */
  if (self->n_members == 0)
    gtk_label_set_text (self->kind, self->card->kind == LOAM_CARD_WIDGET
                                        ? ""
                                        : loam_kind_get_label (self->card->kind));
  loam_widget_set_accessible_label (GTK_WIDGET (self), name);
}

static void
show_pin (LoamCardFrame *self)
{
  if (self->pin)
    gtk_box_remove (self->header, g_steal_pointer (&self->pin));
  if (!self->card->grouping.pinned)
    return;
  self->pin = gtk_image_new_from_icon_name ("view-pin-symbolic");
  gtk_widget_set_tooltip_text (self->pin, _ ("Tidy leaves this where it is"));
  loam_widget_set_accessible_label (self->pin, _ ("Pinned"));
  gtk_box_insert_child_after (self->header, self->pin, GTK_WIDGET (self->title));
}

static void
show_disclosure (LoamCardFrame *self)
{
  gboolean collapsed = self->card->grouping.collapsed;
  const char *label = collapsed ? _ ("Expand") : _ ("Collapse");

  if (!self->disclosure) {
    self->disclosure =
        g_object_new (GTK_TYPE_BUTTON, "css-classes", (const char *[]){ "flat", "circular", NULL },
                      "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    loam_widget_set_action (self->disclosure, "canvas.toggle-group",
                            g_variant_new_int64 (self->card->id));
    gtk_box_prepend (self->header, self->disclosure);
    gtk_widget_set_visible (GTK_WIDGET (self->host), FALSE);
  }
  gtk_button_set_icon_name (GTK_BUTTON (self->disclosure),
                            collapsed ? "pan-end-symbolic" : "pan-down-symbolic");
  loam_widget_set_tooltip_and_label (self->disclosure, label);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, !collapsed,
                               -1);
}

void
loam_card_frame_set_n_members (LoamCardFrame *self, guint n_members)
{
  if (n_members == self->n_members)
    return;

  g_autofree char *text = g_strdup_printf (ngettext ("%u card", "%u cards", n_members), n_members);

  self->n_members = n_members;
  gtk_label_set_text (self->kind, text);
}

/* A fact is one line, so its value goes in the header, between its name and its menu. */
static void
show_in_one_line (LoamCardFrame *self)
{
  g_autoptr (GtkWidget) host = g_object_ref (GTK_WIDGET (self->host));

  gtk_widget_unparent (host);
  gtk_box_insert_child_after (self->header, host, GTK_WIDGET (self->kind));
  gtk_widget_set_visible (GTK_WIDGET (self->kind), FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), FALSE);
  gtk_widget_set_hexpand (host, TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self->title), GTK_ALIGN_START);
  gtk_widget_set_valign (gtk_widget_get_last_child (GTK_WIDGET (self->header)), GTK_ALIGN_START);
}

void
loam_card_frame_set_card (LoamCardFrame *self, LoamCard *card)
{
  g_autoptr (LoamCard) old = self->card;

  self->card = loam_card_ref (card);
  if (!old || old->kind != card->kind) {
    if (old)
      gtk_widget_remove_css_class (GTK_WIDGET (self), loam_card_kind_name (old->kind));
    gtk_widget_add_css_class (GTK_WIDGET (self), loam_card_kind_name (card->kind));
  }
  if (!old || old->kind != card->kind || !g_str_equal (old->title, card->title))
    show_names (self);
  if (!old || !g_str_equal (old->description, card->description))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    card->description, -1);
  if (g_strcmp0 (old ? old->error : NULL, card->error) != 0)
    show_error (self);
  if ((old ? old->waiting : NULL) != card->waiting)
    show_trust (self);
  if ((old && old->grouping.pinned) != card->grouping.pinned)
    show_pin (self);
  if (card->kind == LOAM_CARD_GROUP
      && (!old || old->grouping.collapsed != card->grouping.collapsed))
    show_disclosure (self);
  if (card->view && card->kind != LOAM_CARD_GROUP
      && card->view != loam_view_host_get_tree (self->host))
    loam_view_host_set_tree (self->host, card->view);
}

void
loam_card_frame_set_lost_sources (LoamCardFrame *self, GArray *all)
{
  if (!all || all == self->lost_sources)
    return;
  g_clear_pointer (&self->lost_sources, g_array_unref);
  self->lost_sources = g_array_ref (all);
  if (self->lost_bar && loam_widget_contains_focus (self->lost_bar))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  g_clear_pointer (&self->lost_bar, gtk_widget_unparent);
  self->lost_bar = loam_lost_source_bar_new (self->session, all, self->card->id);
  if (self->lost_bar)
    gtk_widget_insert_after (self->lost_bar, GTK_WIDGET (self), GTK_WIDGET (self->header));
}

void
loam_card_frame_offer_mute (LoamCardFrame *self, GtkBox *box)
{
  loam_mute_button_offer (box, NULL, self->session, self->card->id);
}

void
loam_card_frame_use_drafts (LoamCardFrame *self, LoamCardDrafts *drafts)
{
  loam_card_drafts_attach (drafts, GTK_WIDGET (self->host), self->card->id);
}

LoamViewHost *
loam_card_frame_get_host (LoamCardFrame *self)
{
  return self->host;
}

LoamCard *
loam_card_frame_get_card (LoamCardFrame *self)
{
  return self->card;
}

void
loam_card_frame_set_selected (LoamCardFrame *self, gboolean selected)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self), "selected") == selected)
    return;
  loam_widget_set_css_class (GTK_WIDGET (self), "selected", selected);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

void
loam_card_frame_set_still (LoamCardFrame *self, gboolean still)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_can_target (widget, !still);
  gtk_widget_set_can_focus (widget, !still);
  loam_view_host_set_paused (self->host, still);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN,
                               still || !gtk_widget_get_visible (widget), -1);
}

static void
end_flash (gpointer data)
{
  LoamCardFrame *self = data;

  self->flash_timeout = 0;
  gtk_widget_remove_css_class (GTK_WIDGET (self), "changed");
}

void
loam_card_frame_flash (LoamCardFrame *self)
{
  g_clear_handle_id (&self->flash_timeout, g_source_remove);
  gtk_widget_add_css_class (GTK_WIDGET (self), "changed");
  self->flash_timeout = g_timeout_add_once (FLASH_MILLISECONDS, end_flash, self);
}

void
loam_card_frame_enter (LoamCardFrame *self)
{
  if (!loam_view_host_start_editing (self->host))
    gtk_widget_child_focus (GTK_WIDGET (self->host), GTK_DIR_TAB_FORWARD);
}

static void
loam_card_frame_dispose (GObject *object)
{
  LoamCardFrame *self = LOAM_CARD_FRAME (object);

  g_clear_handle_id (&self->flash_timeout, g_source_remove);
  loam_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (loam_card_frame_parent_class)->dispose (object);
}

static void
loam_card_frame_finalize (GObject *object)
{
  loam_card_unref (LOAM_CARD_FRAME (object)->card);
  g_clear_pointer (&LOAM_CARD_FRAME (object)->lost_sources, g_array_unref);
  G_OBJECT_CLASS (loam_card_frame_parent_class)->finalize (object);
}

static void
loam_card_frame_class_init (LoamCardFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_card_frame_dispose;
  G_OBJECT_CLASS (klass)->finalize = loam_card_frame_finalize;
  g_type_ensure (LOAM_TYPE_VIEW_HOST);
  gtk_widget_class_set_css_name (widget_class, "loamcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  loam_widget_class_set_template (widget_class, "/canvas/cards/card-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCardFrame, header);
  gtk_widget_class_bind_template_child (widget_class, LoamCardFrame, title);
  gtk_widget_class_bind_template_child (widget_class, LoamCardFrame, kind);
  gtk_widget_class_bind_template_child (widget_class, LoamCardFrame, host);
  gtk_widget_class_bind_template_callback (widget_class, send_event);
  gtk_widget_class_bind_template_callback (widget_class, offer_key);
  gtk_widget_class_install_action (widget_class, "card.menu", NULL, open_menu);
  gtk_widget_class_install_action (widget_class, "card.reply", NULL, reply);
  gtk_widget_class_install_action (widget_class, "card.abandon-edit", NULL, abandon_edit);
  gtk_widget_class_install_action (widget_class, "card.fix", "s", fix);
  gtk_widget_class_install_action (widget_class, "card.debug", NULL, debug);
  gtk_widget_class_install_action (widget_class, "card.trust", NULL, trust);
}

static void
loam_card_frame_init (LoamCardFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_label_offer_whole_text (self->title);
}

GtkWidget *
loam_card_frame_new (LoamSession *session, LoamCard *card)
{
  LoamCardFrame *self = g_object_new (LOAM_TYPE_CARD_FRAME, NULL);

  self->session = session;
  loam_mute_button_offer (self->header, GTK_WIDGET (self->title), session, card->id);
  loam_view_origin_set (GTK_WIDGET (self), session, card->id);
  if (card->kind == LOAM_CARD_FACT)
    show_in_one_line (self);
  loam_card_frame_set_card (self, card);
  return GTK_WIDGET (self);
}

LoamCardFrame *
loam_card_frame_new_opened (LoamSession *session, LoamCard *card, LoamCardDrafts *drafts)
{
  LoamCardFrame *self = g_object_new (LOAM_TYPE_CARD_FRAME, "vexpand", TRUE, NULL);

  self->session = session;
  loam_view_origin_set (GTK_WIDGET (self), session, card->id);
  gtk_widget_add_css_class (GTK_WIDGET (self), "opened");
  gtk_widget_set_visible (GTK_WIDGET (self->header), FALSE);
  loam_card_drafts_attach (drafts, GTK_WIDGET (self->host), card->id);
  loam_view_host_open (self->host);
  loam_card_frame_set_card (self, card);
  return self;
}
