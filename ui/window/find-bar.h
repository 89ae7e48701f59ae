/* The search bar, which finds text in the cards and goes to each match in turn. */
#pragma once

#include <adwaita.h>

#include "canvas/canvas.h"

#define LOAM_TYPE_FIND_BAR (loam_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (LoamFindBar, loam_find_bar, LOAM, FIND_BAR, AdwBin)

/* All three must last for as long as the bar is in a window. */
void loam_find_bar_connect (LoamFindBar *self, LoamSession *session, LoamBoard *board,
                            LoamCanvas *canvas);
void loam_find_bar_open (LoamFindBar *self);
/* The search starts at that card, if it matches. */
void loam_find_bar_set_text (LoamFindBar *self, const char *text, gint64 card);
GtkSearchBar *loam_find_bar_get_search_bar (LoamFindBar *self);
