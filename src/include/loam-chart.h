/* What the fields of a chart's node mean, for the window and for everything that works without one.
 *
 * A chart's text is its style. Its strings are the categories, which x indexes; if those are days,
 * its numbers count each from 1970. Without categories x is a number, or if the chart's label is
 * "time", seconds since 1970. Its value is 1 if a point can be selected, which sends x as "d".
 *
 * A series has a label, a colour, and numbers that are pairs of x and y. If it is formatted, its
 * strings say each y, and on a donut then the total. If its text is "duration", y is in seconds. */
#pragma once

#include "loam-view.h"

typedef enum {
  LOAM_CHART_LINE,
  LOAM_CHART_AREA,
  LOAM_CHART_SCATTER,
  LOAM_CHART_BAR,
  LOAM_CHART_STACKED_BAR,
  LOAM_CHART_PIE,
  LOAM_CHART_DONUT,
} LoamChartStyle;

LoamChartStyle loam_chart_get_style (const LoamView *chart);
const char *loam_chart_get_name (const LoamView *chart); /* Such as "bar chart"; not translated. */
gboolean loam_chart_has_bars (const LoamView *chart);
gboolean loam_chart_is_round (const LoamView *chart);
gboolean loam_chart_has_data (const LoamView *chart);
gboolean loam_chart_has_durations (const LoamView *chart);
gboolean loam_chart_is_selectable (const LoamView *node); /* Of any kind. */

/* Whether its bars have labels that are too long to stand under them in a card of the usual width.
 */
gboolean loam_chart_has_long_labels (const LoamView *chart);
int loam_chart_natural_height (const LoamView *chart);

/* A y of the series: its string with that index if there is one, and else the number. */
char *loam_chart_print_value (const LoamView *series, gsize index, double y, gboolean translate);

/* The x of the point with that label, as an outline writes it, or of the first point for NULL. */
gboolean loam_chart_find_label (const LoamView *chart, const char *label, double *x);
