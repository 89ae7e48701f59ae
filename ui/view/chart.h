/* What the kinds of chart share while they paint. */
#pragma once

#include "loam-chart.h"

#include <gtk/gtk.h>

#define LOAM_CHART_COLORS 12

/* Where a point of the data is shown, for the pointer and the keyboard. */
typedef struct {
  graphene_rect_t area; /* A bar, a slice's line in the legend, or a point of no size. */
  guint series;
  guint point;
  float start, share; /* Of a slice, as parts of a turn from twelve o'clock. */
} LoamChartMark;

typedef struct {
  GtkWidget *widget;
  const LoamView *node;
  cairo_t *cr;
  PangoLayout *layout;
  double line_height;
  double width;
  double height;        /* Without the legend. */
  GArray *marks;        /* Those of a series are together, in the order in which they are shown. */
  graphene_rect_t disc; /* The bounds of a pie. */
  GdkRGBA colors[LOAM_CHART_COLORS]; /* Of its first series, or of its slices. */
} LoamChart;

void loam_chart_paint_axes (LoamChart *chart);
void loam_chart_paint_pie (LoamChart *chart);

/* chart-colors.c. It takes up to LOAM_CHART_COLORS labels, of which any may be NULL. */
void loam_chart_choose_colors (LoamChart *chart, const char *const *labels, guint count);

/* chart-paint.c */
void loam_chart_paint (LoamChart *chart);
/* Picks a mark out, and unless the words are NULL, shows them beside it. */
void loam_chart_paint_cursor (LoamChart *chart, const LoamChartMark *mark, const char *words);
const char *loam_chart_series_name (const LoamView *series);
GdkRGBA loam_chart_series_color (LoamChart *chart, guint series);
void loam_chart_use_color (LoamChart *chart, GdkRGBA color);
void loam_chart_use_ink (LoamChart *chart, float alpha);
/* Text is of the body's size at first. This also sets the height of a line. */
void loam_chart_use_small_text (LoamChart *chart, gboolean is_small);
/* The answer is valid until the next is added. */
LoamChartMark *loam_chart_add_mark (LoamChart *chart, guint series, guint point, double x, double y,
                                    double width, double height);
double loam_chart_text_width (LoamChart *chart, const char *text);
/* The text's middle is at y, and the fraction "align" of its width lies left of x. */
void loam_chart_show_text (LoamChart *chart, const char *text, double x, double y, double align,
                           double max_width);
void loam_chart_show_dot (LoamChart *chart, double x, double y, double radius);
void loam_chart_trace_rounded (LoamChart *chart, const graphene_rect_t *area, double radius);
char *loam_chart_print_share (double share);
