/* Keeps the window's snapshots of the cards up to date. On the world's thread.
 *
 * After any change it renders the cards on screen again, at most once a frame, and sends what
 * differs. It runs nothing while nothing changes. */
#pragma once

#include "runtime/runtime.h"

typedef struct LoamPresenter LoamPresenter;

/* Takes an array of LoamCard and one of the ids (gint64) that have gone. */
typedef void (*LoamPresentCardsFunc) (GPtrArray *changed, GArray *removed, gpointer data);

/* Sends every card before it returns, without running any Smalltalk. */
LoamPresenter *loam_presenter_new (LoamRuntime *runtime, LoamPresentCardsFunc send, gpointer data);
void loam_presenter_free (LoamPresenter *presenter);

void loam_presenter_set_visible (LoamPresenter *presenter, GArray *cards);
void loam_presenter_set_hidden (LoamPresenter *presenter, gboolean hidden);
/* These cards are on screen too, even while the window is hidden. */
void loam_presenter_set_opened (LoamPresenter *presenter, GArray *cards);
void loam_presenter_handle_event (LoamPresenter *presenter, gint64 card, LoamViewEvent *event);
void loam_presenter_take_size (LoamPresenter *presenter, gint64 card,
                               LoamSize size); /* As measured. */
void loam_presenter_clear_error (LoamPresenter *presenter, gint64 card);
/* Sends these cards again although they are as they were, as when a move could not be saved. */
void loam_presenter_resend (LoamPresenter *presenter, GArray *cards);
/* Sends the cards that were added, removed or moved now, ahead of a message that refers to them. */
void loam_presenter_flush (LoamPresenter *presenter);
