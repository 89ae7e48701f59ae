/* The button that shows that a card is sounding or muted, and switches between the two. */
#pragma once

#include <gtk/gtk.h>

#include "sound/speaker.h"

/* From now on the box has the button whenever it is needed, after that child, or first for NULL.
 * The card may be LOAM_ANY_CARD. */
void loam_mute_button_offer (GtkBox *box, GtkWidget *after, LoamSession *session, gint64 card);
