/* The label of an arrow, which also stands for it to the keyboard and to a screen reader. */
#pragma once

#include "canvas/arrow-paths.h"
#include "canvas/router.h"

GtkWidget *loam_arrow_tag_new (void); /* A button. */
/* Makes the path's tag say what it should, and notes its size. */
void loam_arrow_tag_update (LoamArrowPath *path, LoamBoard *board, gboolean is_selected);

/* Moves the path's tag_box to a place on or beside its line, clear of what the router has reserved
 * and, where there is room, of its cards. Answers FALSE if there is none. */
gboolean loam_arrow_tag_place (LoamArrowPath *path, const LoamCamera *camera, LoamRouter *router,
                               gboolean may_cover_cards);
