/* What the kinds of chart share while they paint. */
#pragma once

#include "loam-view.h"

#include <gtk/gtk.h>

/* A place that shows a tooltip when the pointer is near. */
typedef struct {
  graphene_rect_t area; /* A bar, or a point of no size. */
  guint series;
  guint point;
} LoamChartMark;

typedef struct {
  GtkWidget *widget;
  const LoamView *node;
  cairo_t *cr;
  PangoLayout *layout;
  double line_height;
  double width;
  double height; /* Without the legend. */
  GArray *marks;
} LoamChart;

void loam_chart_paint_axes (LoamChart *chart);
void loam_chart_paint_pie (LoamChart *chart);

GdkRGBA loam_chart_series_color (LoamChart *chart, guint series);
void loam_chart_use_color (LoamChart *chart, GdkRGBA color);
void loam_chart_use_ink (LoamChart *chart, float alpha);
void loam_chart_add_mark (LoamChart *chart, guint series, guint point, double x, double y,
                          double width, double height);
double loam_chart_text_width (LoamChart *chart, const char *text);
/* The text's middle is at y, and the fraction "align" of its width lies left of x. */
void loam_chart_show_text (LoamChart *chart, const char *text, double x, double y, double align,
                           double max_width);
void loam_chart_show_dot (LoamChart *chart, double x, double y, double radius);
