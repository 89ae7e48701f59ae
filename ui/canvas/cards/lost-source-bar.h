/* The bar on a card that says which of the cards that it reads have been deleted. */
#pragma once

#include <gtk/gtk.h>

#include "loam-lost-sources.h"

/* From all the world's LoamLostSources. NULL if none is that card's. The session must last as long
 * as the bar has a parent. */
GtkWidget *loam_lost_source_bar_new (LoamSession *session, GArray *all, gint64 card);
