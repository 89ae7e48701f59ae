/* How every failure of a card looks: a sentence, Fix It, and the Smalltalk error behind Details.
 * It activates "fix" and "debug", the card's or the world's, on its ancestors. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_FAILURE_BOX (loam_failure_box_get_type ())
G_DECLARE_FINAL_TYPE (LoamFailureBox, loam_failure_box, LOAM, FAILURE_BOX, GtkBox)

GtkWidget *loam_failure_box_new (void);
/* The card is the one that failed, or 0 for the one that the box is in. */
void loam_failure_box_set (LoamFailureBox *self, gint64 card, const char *sentence,
                           const char *report);
/* Puts the widget beside Fix It. */
void loam_failure_box_add_remedy (LoamFailureBox *self, GtkWidget *remedy);
