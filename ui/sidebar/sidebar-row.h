/* A card or a group in the sidebar: its kind's icon and tint, and its title. */
#pragma once

#include "sidebar/card-list.h"

#define LOAM_TYPE_SIDEBAR_ROW (loam_sidebar_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamSidebarRow, loam_sidebar_row, LOAM, SIDEBAR_ROW, GtkBox)

void loam_sidebar_row_bind (LoamSidebarRow *self, GtkListItem *item); /* Of a LoamListedCard. */
const LoamListedCard *loam_sidebar_row_get_card (LoamSidebarRow *self);
