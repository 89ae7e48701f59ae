/* Text that has been typed in a card and is not in the world yet: an edit under way, a field or a
 * form that has not been submitted, or a change that its handler failed to take.
 *
 * Widgets come and go as cards render, scroll and are deleted, so this text is kept apart from
 * them. It is restored when its control reappears, and is saved when the world closes. */
#pragma once

#include "view/part.h"

typedef struct LoamCardDrafts LoamCardDrafts;

/* Must save the text: by running the event if there is one, and failing that in some other way. */
typedef void (*LoamCardDraftFunc) (gint64 card, const char *text, LoamViewEvent *event,
                                   gpointer data);

LoamCardDrafts *loam_card_drafts_new (LoamCardDraftFunc func, gpointer data);
/* Drops what is left, and calls nothing. */
void loam_card_drafts_free (LoamCardDrafts *drafts);

/* Makes a view host keep its drafts here, and gives it those that its card already has. */
void loam_card_drafts_attach (LoamCardDrafts *drafts, GtkWidget *host, gint64 card);

/* A card that has been opened is shown by two hosts. This makes an attached one its card's opened
 * host, until it is closed, which detaches it. */
void loam_card_drafts_open (GtkWidget *host);
void loam_card_drafts_close (GtkWidget *host, gboolean finishes_edits);
GtkWidget *
loam_card_drafts_get_opened (GtkWidget *host); /* For its card: itself, another or NULL. */

/* Moves to this host the text that waits in the fields of its card's other one. */
void loam_card_drafts_take (GtkWidget *host);

/* Hands over each edit, and for each card its other drafts as one text. */
void loam_card_drafts_hand_over (LoamCardDrafts *drafts);

/* ---- For parts. These do nothing in a host that has not been attached. ---- */

/* NULL or "" drops the part's draft. An edit brings the event that began it, whose handler is to
 * get the text; it may be empty. */
void loam_part_set_draft (LoamPart *part, const char *text, LoamViewEvent *edit);
gboolean loam_part_has_draft (const LoamPart *part); /* Or has a part inside it that does. */

/* After parts have come or gone in the host that this widget is in. */
void loam_card_drafts_follow (GtkWidget *widget);
