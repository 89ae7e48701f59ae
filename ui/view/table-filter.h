/* The filter above a long table: an entry, and how many of the rows match. */
#pragma once

#include "view/part.h"

#define LOAM_TYPE_TABLE_FILTER (loam_table_filter_get_type ())
G_DECLARE_FINAL_TYPE (LoamTableFilter, loam_table_filter, LOAM, TABLE_FILTER, GtkBox)

/* The part's node holds rows, and its widget must contain the filter. */
GtkWidget *loam_table_filter_new (LoamPart *table);
/* Shows the filter of the part's node, or hides if that has none. */
void loam_table_filter_update (LoamTableFilter *self);
