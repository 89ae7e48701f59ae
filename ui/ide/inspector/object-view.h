/* One object: how it prints, its slots, and a page of its contents. The signal "page-wanted" gives
 * a position among the contents, as a guint64 from 0. */
#pragma once

#include <adwaita.h>

#include "loam-inspector.h"

#define LOAM_TYPE_OBJECT_VIEW (loam_object_view_get_type ())
G_DECLARE_FINAL_TYPE (LoamObjectView, loam_object_view, LOAM, OBJECT_VIEW, AdwBin)

void loam_object_view_show (LoamObjectView *self, LoamHandle *object,
                            const LoamInspection *inspection);
void loam_object_view_clear (LoamObjectView *self); /* Before showing another object. */

/* Rows count from 0, through the slots and then the contents. */
int loam_object_view_get_focused_row (LoamObjectView *self); /* 0 if there is none. */
void loam_object_view_focus_row (LoamObjectView *self, int row);
