/* One slot: its name, its value, and a button that edits it or, for a variable that belongs to no
 * object, removes it. It must be inside a tool. */
#pragma once

#include <gtk/gtk.h>

#include "loam-inspector.h"

#define LOAM_TYPE_SLOT_ROW (loam_slot_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamSlotRow, loam_slot_row, LOAM, SLOT_ROW, GtkListBoxRow)

/* The object may be NULL. The row's name joins the size group. */
GtkWidget *loam_slot_row_new (LoamHandle *object, GtkSizeGroup *names);

/* Passed over while the row is being edited. */
void loam_slot_row_set_slot (LoamSlotRow *self, LoamSlot *slot);
