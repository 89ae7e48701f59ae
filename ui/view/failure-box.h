/* How every failure of a card looks: a sentence, Fix It, and the Smalltalk error behind Details.
 * It activates "card.fix" and "card.debug" on its ancestors. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_FAILURE_BOX (loam_failure_box_get_type ())
G_DECLARE_FINAL_TYPE (LoamFailureBox, loam_failure_box, LOAM, FAILURE_BOX, GtkBox)

GtkWidget *loam_failure_box_new (void);
void loam_failure_box_set (LoamFailureBox *self, const char *sentence, const char *report);
/* Puts the widget beside Fix It. */
void loam_failure_box_add_remedy (LoamFailureBox *self, GtkWidget *remedy);
