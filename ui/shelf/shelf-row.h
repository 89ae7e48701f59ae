/* One routine on the shelf: what it is doing, with buttons to run it and to pause it. */
#pragma once

#include <gtk/gtk.h>

#include "loam-session.h"

#define LOAM_TYPE_SHELF_ROW (loam_shelf_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamShelfRow, loam_shelf_row, LOAM, SHELF_ROW, GtkBox)

LoamShelfRow *loam_shelf_row_new (LoamSession *session);
void loam_shelf_row_show (LoamShelfRow *self, const LoamCard *card);
gint64 loam_shelf_row_get_card (LoamShelfRow *self);
