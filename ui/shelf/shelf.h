/* The routines shelf: a tray over the bottom of the canvas that lists every routine, wherever the
 * camera is. It hides itself while there are none. */
#pragma once

#include <adwaita.h>

#include "canvas/cards/board.h"
#include "loam-session.h"

#define LOAM_TYPE_SHELF (loam_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LoamShelf, loam_shelf, LOAM, SHELF, GtkBox)

LoamShelf *loam_shelf_new (LoamSession *session, LoamBoard *board);

/* Whether any of these snapshots (of LoamCard) is a routine's. */
gboolean loam_shelf_is_needed (GPtrArray *cards);
/* After the board has taken in the same snapshots and ids. */
void loam_shelf_update (LoamShelf *self, GPtrArray *cards, GArray *removed);

/* `corner` is at the bottom end of the overlay that the shelf is in. */
void loam_shelf_keep_clear_of (LoamShelf *self, GtkWidget *corner);
