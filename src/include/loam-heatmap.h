/* The days of a heat map, as the world and the window both read them from its node. Days are
 * counted from 1 January 1970. */
#pragma once

#include "loam-view.h"

/* The shades of days that have a number, beside that of those which have none. */
#define LOAM_HEATMAP_LEVELS 4

typedef struct {
  double value;
  guint level; /* 0 if the value is. */
  int point;   /* Its place in the node's series, or -1. */
} LoamHeatmapDay;

typedef struct {
  LoamView *node;
  int first, last;
  int lowest, highest;  /* The days with those values, among the ones that have any. */
  guint n_filled;       /* How many days have a value. */
  guint n_values;       /* How many values differ among those. */
  LoamHeatmapDay *days; /* From the first to the last. */
} LoamHeatmap;

LoamHeatmap *loam_heatmap_new (const LoamView *node);
void loam_heatmap_free (LoamHeatmap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamHeatmap, loam_heatmap_free)

/* Its start, in UTC. */
GDateTime *loam_heatmap_date (int day);
/* As the card formats it. */
char *loam_heatmap_print_value (const LoamHeatmap *self, int day, gboolean translate);
/* In a sentence: for outlines, or translated for screen readers. */
char *loam_heatmap_summarize (const LoamHeatmap *self, gboolean translate);
