/* Where the days of a heat map go. Each week is a column. Weeks that do not fit side by side, and
 * those of a further year, go in another band below. */
#pragma once

#include "loam-heatmap.h"

#include <graphene.h>

typedef struct {
  int start; /* The first day of the first week. */
  int n_weeks, n_columns, n_bands;
  int pitch; /* From one square to the next. */
  int left;  /* Where the names of weekdays begin. The weeks begin at the gutter. */
  int gutter, line_height, band_height;
  int height; /* With a line for the legend. */
} LoamHeatmapLayout;

/* The gutter is for the names of weekdays, and a line for those of months. The squares are as large
 * as the width and the height allow, but never too small to aim at. */
LoamHeatmapLayout loam_heatmap_lay_out (const LoamHeatmap *heatmap, int width, int height,
                                        int gutter, int line_height);
int loam_heatmap_natural_width (const LoamHeatmap *heatmap, int gutter);

graphene_rect_t loam_heatmap_square_of (const LoamHeatmapLayout *layout, int day);
/* FALSE if the point is in no week. The day may be one before the first or after the last. */
gboolean loam_heatmap_day_at (const LoamHeatmapLayout *layout, double x, double y, int *day);
