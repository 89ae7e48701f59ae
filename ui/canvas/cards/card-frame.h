/* The widget of one card: a tinted header, the card's view, and its last error if it has one.
 *
 * It shows snapshots and passes the view's events on. The canvas sets its position and size. */
#pragma once

#include <gtk/gtk.h>

#include "loam-session.h"
#include "view/drafts.h"
#include "view/view-host.h"

#define LOAM_TYPE_CARD_FRAME (loam_card_frame_get_type ())
G_DECLARE_FINAL_TYPE (LoamCardFrame, loam_card_frame, LOAM, CARD_FRAME, GtkWidget)

/* The session must last as long as the frame has a parent. */
GtkWidget *loam_card_frame_new (LoamSession *session, LoamCard *card);
/* One that fills a window. It has no header, since the window shows the title. */
LoamCardFrame *loam_card_frame_new_opened (LoamSession *session, LoamCard *card,
                                           LoamCardDrafts *drafts);
void loam_card_frame_set_card (LoamCardFrame *self, LoamCard *card);
/* For one without a header: the box gets its mute button, whenever it needs one. */
void loam_card_frame_offer_mute (LoamCardFrame *self, GtkBox *box);
void loam_card_frame_use_drafts (LoamCardFrame *self, LoamCardDrafts *drafts);
LoamViewHost *loam_card_frame_get_host (LoamCardFrame *self);
LoamCard *loam_card_frame_get_card (LoamCardFrame *self);
void loam_card_frame_set_selected (LoamCardFrame *self, gboolean selected);
/* All the LoamLostSources of the world, or NULL. It shows those of its own card. */
void loam_card_frame_set_lost_sources (LoamCardFrame *self, GArray *all);
/* For a group, whose widget is only its header. */
void loam_card_frame_set_n_members (LoamCardFrame *self, guint n_members);

/* While its picture is taken: it takes no input, its ticks pause, and screen readers skip it. */
void loam_card_frame_set_still (LoamCardFrame *self, gboolean still);

/* Highlights it briefly. */
void loam_card_frame_flash (LoamCardFrame *self);

/* Edits a fact or a note in place; for another card, moves the focus to its first control. */
void loam_card_frame_enter (LoamCardFrame *self);
