/* The routines shelf: a strip below the canvas that lists every routine, wherever the camera is.
 * Its bar sums them up, and folds and unfolds it. Both hide themselves while there are none. */
#pragma once

#include <adwaita.h>

#include "canvas/cards/board.h"
#include "loam-session.h"

#define LOAM_TYPE_SHELF (loam_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LoamShelf, loam_shelf, LOAM, SHELF, GtkWidget)

LoamShelf *loam_shelf_new (LoamSession *session, LoamBoard *board);

/* Whether any of these snapshots (of LoamCard) is a routine's. */
gboolean loam_shelf_is_needed (GPtrArray *cards);
/* After the board has taken in the same snapshots and ids. */
void loam_shelf_update (LoamShelf *self, GPtrArray *cards, GArray *removed);

/* For the caller to give a parent. */
GtkWidget *loam_shelf_get_bar (LoamShelf *self);
