/* The strip at the foot of a card whose handler or timer failed, with the offer to fix it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *loam_card_error_new (const char *message);
