/* A card's own window. It has the world remember its size for as long as it is open. */
#pragma once

#include <adwaita.h>

#include "canvas/cards/card-frame.h"
#include "loam-opened.h"

#define LOAM_TYPE_CARD_WINDOW (loam_card_window_get_type ())
G_DECLARE_FINAL_TYPE (LoamCardWindow, loam_card_window, LOAM, CARD_WINDOW, AdwApplicationWindow)

/* The session must last until the window is destroyed. The state is what the world remembers. The
 * subtitle is the title of the main window. */
LoamCardWindow *loam_card_window_new (LoamSession *session, LoamCardFrame *frame,
                                      const LoamWindowState *state, GtkWindow *main_window);

gint64 loam_card_window_get_card (LoamCardWindow *self);
LoamCardFrame *loam_card_window_get_frame (LoamCardWindow *self); /* Toasts can be shown for it. */
GtkWidget *loam_card_window_get_question_box (LoamCardWindow *self);
void loam_card_window_set_card (LoamCardWindow *self, LoamCard *card);

/* Destroys it. One that is to come back does so when the world is next opened. */
void loam_card_window_end (LoamCardWindow *self, gboolean comes_back);
