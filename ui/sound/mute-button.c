#include "sound/mute-button.h"

#include "base/util.h"

#include <glib/gi18n.h>

#define OFFER "loam-mute-offer"

/* The box owns it. Few cards ever make a sound, so the button is made when it is first needed. */
typedef struct {
  LoamSpeaker *speaker;
  gint64 card;
  GtkWidget *after;
  GtkWidget *button;
  LoamSoundState state;
} Offer;

static void
offer_free (gpointer offer)
{
  g_object_unref (((Offer *) offer)->speaker);
  g_free (offer);
}

static void
toggle (Offer *offer)
{
  loam_speaker_set_muted (offer->speaker, offer->card, offer->state != LOAM_SOUND_MUTED);
}

static void
add_button (GtkBox *box, Offer *offer)
{
  offer->button = g_object_new (GTK_TYPE_BUTTON, "css-classes",
                                (const char *[]){ "flat", "circular", "mute", NULL }, "valign",
                                GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (offer->button, "clicked", G_CALLBACK (toggle), offer);
  gtk_box_insert_child_after (box, offer->button, offer->after);
}

static void
update (GtkBox *box)
{
  Offer *offer = g_object_get_data (G_OBJECT (box), OFFER);
  LoamSoundState state = loam_speaker_get_state (offer->speaker, offer->card);
  gboolean is_muted = state == LOAM_SOUND_MUTED;

  if (state == offer->state)
    return;
  offer->state = state;
  if (!offer->button)
    add_button (box, offer);
  gtk_widget_set_visible (offer->button, state != LOAM_SOUND_QUIET);
  gtk_button_set_icon_name (GTK_BUTTON (offer->button), is_muted ? "audio-volume-muted-symbolic"
                                                                 : "audio-volume-high-symbolic");
  loam_widget_set_css_class (offer->button, "sounding", !is_muted);
  loam_widget_set_tooltip_and_label (offer->button, offer->card == LOAM_ANY_CARD
                                                        ? _ ("Mute Sounding Cards")
                                                    : is_muted ? _ ("Unmute")
                                                               : _ ("Mute"));
}

void
loam_mute_button_offer (GtkBox *box, GtkWidget *after, LoamSession *session, gint64 card)
{
  LoamSpeaker *speaker = loam_speaker_of (session);
  Offer offer = { speaker, card, after };

  if (!speaker)
    return;
  g_object_ref (speaker);
  g_object_set_data_full (G_OBJECT (box), OFFER, g_memdup2 (&offer, sizeof offer), offer_free);
  g_signal_connect_object (speaker, "changed", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  update (box);
}
