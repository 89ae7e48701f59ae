/* A list of slots, each of which opens its value in the inspector. It is hidden while it is empty.
 */
#pragma once

#include <adwaita.h>

#include "loam-inspector.h"

#define LOAM_TYPE_SLOT_LIST (loam_slot_list_get_type ())
G_DECLARE_FINAL_TYPE (LoamSlotList, loam_slot_list, LOAM, SLOT_LIST, AdwBin)

/* Rows are reused, so that the focus and an edit survive. Clear the list before showing the slots
 * of another object. With no object, they are the playground's variables. */
void loam_slot_list_show (LoamSlotList *self, LoamHandle *object, GPtrArray *slots);
void loam_slot_list_clear (LoamSlotList *self);

/* Answers FALSE if there is no such row. */
gboolean loam_slot_list_focus_row (LoamSlotList *self, int index);
int loam_slot_list_get_focused_row (LoamSlotList *self); /* Or -1. */
