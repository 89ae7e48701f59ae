/* Lays children out in columns of one width, in reading order. Unlike GtkGridLayout it can make do
 * with fewer columns when it is narrow, and it measures strictly height for width. */
#pragma once

#include <gtk/gtk.h>

#define LOAM_TYPE_GRID_LAYOUT (loam_grid_layout_get_type ())
G_DECLARE_FINAL_TYPE (LoamGridLayout, loam_grid_layout, LOAM, GRID_LAYOUT, GtkLayoutManager)

GtkLayoutManager *loam_grid_layout_new (void);

/* This takes the widget that has the layout. */
void loam_grid_set_shape (GtkWidget *grid, int n_columns, int spacing, gboolean wraps);
