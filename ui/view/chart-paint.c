/* What all charts paint alike: text, the legend, the lack of data, and the mark that is picked. */

#include "view/chart.h"
#include "view/palette.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_IN_LEGEND 12
#define LEGEND_GAP 8
#define SMALL_TEXT 0.85

GdkRGBA
loam_chart_series_color (LoamChart *chart, guint series)
{
  if (chart->node->children[series]->color.kind != LOAM_COLOR_NONE)
    return loam_palette_resolve (chart->widget, chart->node->children[series]->color);
  return series == 0 && chart->node->color.kind != LOAM_COLOR_NONE
             ? loam_palette_resolve (chart->widget, chart->node->color)
             : chart->colors[series % LOAM_CHART_COLORS];
}

static void
choose_series_colors (LoamChart *chart)
{
  const char *labels[LOAM_CHART_COLORS] = { NULL };
  guint count = MIN (chart->node->n_children, LOAM_CHART_COLORS);

  for (guint i = 0; i < count; i++)
    labels[i] = chart->node->children[i]->label;
  loam_chart_choose_colors (chart, labels, count);
}

void
loam_chart_use_color (LoamChart *chart, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (chart->cr, &color);
}

void
loam_chart_use_ink (LoamChart *chart, float alpha)
{
  loam_chart_use_color (chart, loam_palette_ink (chart->widget, alpha));
}

void
loam_chart_use_small_text (LoamChart *chart, gboolean is_small)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (is_small ? SMALL_TEXT : 1));
  pango_layout_set_attributes (chart->layout, attributes);
  pango_layout_set_text (chart->layout, "0", -1);
  pango_layout_get_pixel_size (chart->layout, NULL, &height);
  chart->line_height = height;
}

LoamChartMark *
loam_chart_add_mark (LoamChart *chart, guint series, guint point, double x, double y, double width,
                     double height)
{
  LoamChartMark mark = { GRAPHENE_RECT_INIT (x, y, width, height), series, point };

  graphene_rect_normalize (&mark.area);
  g_array_append_val (chart->marks, mark);
  return &g_array_index (chart->marks, LoamChartMark, chart->marks->len - 1);
}

double
loam_chart_text_width (LoamChart *chart, const char *text)
{
  int width;

  pango_layout_set_width (chart->layout, -1);
  pango_layout_set_text (chart->layout, text, -1);
  pango_layout_get_pixel_size (chart->layout, &width, NULL);
  return width;
}

void
loam_chart_show_text (LoamChart *chart, const char *text, double x, double y, double align,
                      double max_width)
{
  double width = loam_chart_text_width (chart, text);

  if (width > max_width) {
    width = MAX (max_width, 1);
    pango_layout_set_width (chart->layout, (int) (width * PANGO_SCALE));
  }
  x = CLAMP (x - width * align, 0, MAX (chart->width - width, 0));
  cairo_move_to (chart->cr, round (x), round (y - chart->line_height / 2));
  pango_cairo_show_layout (chart->cr, chart->layout);
  cairo_new_path (chart->cr);
}

void
loam_chart_show_dot (LoamChart *chart, double x, double y, double radius)
{
  cairo_arc (chart->cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (chart->cr);
}

void
loam_chart_trace_rounded (LoamChart *chart, const graphene_rect_t *area, double radius)
{
  double r = MIN (radius, MIN (area->size.width, area->size.height) / 2);
  double left = area->origin.x + r, right = area->origin.x + area->size.width - r;
  double top = area->origin.y + r, bottom = area->origin.y + area->size.height - r;

  cairo_new_sub_path (chart->cr);
  cairo_arc (chart->cr, right, top, r, -G_PI_2, 0);
  cairo_arc (chart->cr, right, bottom, r, 0, G_PI_2);
  cairo_arc (chart->cr, left, bottom, r, G_PI_2, G_PI);
  cairo_arc (chart->cr, left, top, r, G_PI, 3 * G_PI_2);
  cairo_close_path (chart->cr);
}

char *
loam_chart_print_share (double share)
{
  return g_strdup_printf (share < 0.01 ? "%.1f%%" : "%.0f%%", share * 100);
}

const char *
loam_chart_series_name (const LoamView *series)
{
  if (series->translated.label)
    return series->translated.label;
  return series->label ? series->label : "";
}

/* Lays the names of the series out in lines from the top down, and answers their height. */
static double
flow_legend (LoamChart *chart, double top, gboolean paint)
{
  double x = 0, y = top;

  if (chart->node->n_children == 1 && !chart->node->children[0]->label)
    return 0;

  for (guint i = 0; i < MIN (chart->node->n_children, MAX_IN_LEGEND); i++) {
    const char *name = loam_chart_series_name (chart->node->children[i]);
    double width = MIN (loam_chart_text_width (chart, name) + 14, chart->width);

    if (x > 0 && x + width > chart->width) {
      x = 0;
      y += chart->line_height;
    }
    if (paint) {
      loam_chart_use_color (chart, loam_chart_series_color (chart, i));
      loam_chart_show_dot (chart, x + 4, y + LEGEND_GAP + chart->line_height / 2, 4);
      loam_chart_use_ink (chart, 0.9f);
      loam_chart_show_text (chart, name, x + 14, y + LEGEND_GAP + chart->line_height / 2, 0,
                            width - 14);
    }
    x += width + 16;
  }
  return y - top + chart->line_height + LEGEND_GAP;
}

static void
paint_nothing (LoamChart *chart)
{
  loam_chart_use_ink (chart, 0.04f);
  loam_chart_trace_rounded (chart, &GRAPHENE_RECT_INIT (0, 0, chart->width, chart->height), 9);
  cairo_fill (chart->cr);
  loam_chart_use_ink (chart, 0.65f);
  loam_chart_show_text (chart, _ ("No data yet"), chart->width / 2, chart->height / 2, 0.5,
                        chart->width);
}

void
loam_chart_paint (LoamChart *chart)
{
  if (!loam_chart_has_data (chart->node)) {
    paint_nothing (chart);
  } else if (loam_chart_is_round (chart->node)) {
    loam_chart_paint_pie (chart);
  } else {
    choose_series_colors (chart);
    chart->height -= MIN (flow_legend (chart, 0, FALSE), chart->height / 2);
    flow_legend (chart, chart->height, TRUE);
    loam_chart_paint_axes (chart);
  }
}

/* It looks like a tooltip, which GTK shows only for the pointer. */
static void
paint_bubble (LoamChart *chart, const graphene_rect_t *area, const char *words)
{
  double width = MIN (loam_chart_text_width (chart, words) + 16, chart->width);
  double height = chart->line_height + 10, y = area->origin.y - height - 8;
  double x = CLAMP (area->origin.x + (area->size.width - width) / 2, 0, chart->width - width);

  if (y < 0)
    y = MAX (MIN (area->origin.y + MIN (area->size.height, height) + 8, chart->height - height), 0);
  cairo_set_source_rgba (chart->cr, 0, 0, 0, 0.85);
  loam_chart_trace_rounded (chart, &GRAPHENE_RECT_INIT (x, y, width, height), 8);
  cairo_fill (chart->cr);
  cairo_set_source_rgb (chart->cr, 1, 1, 1);
  loam_chart_show_text (chart, words, x + 8, y + height / 2, 0, width - 16);
}

void
loam_chart_paint_cursor (LoamChart *chart, const LoamChartMark *mark, const char *words)
{
  graphene_rect_t area = mark->area;

  if (loam_chart_has_bars (chart->node) || loam_chart_is_round (chart->node)) {
    graphene_rect_inset (&area, -3, loam_chart_is_round (chart->node) ? 0 : -3);
    loam_chart_use_ink (chart, 0.14f);
    loam_chart_trace_rounded (chart, &area, 5);
    cairo_fill (chart->cr);
  } else {
    loam_chart_use_ink (chart, 0.14f);
    loam_chart_show_dot (chart, area.origin.x, area.origin.y, 9);
    loam_chart_use_color (chart, loam_chart_series_color (chart, mark->series));
    loam_chart_show_dot (chart, area.origin.x, area.origin.y, 4.5);
  }
  if (words)
    paint_bubble (chart, &area, words);
}
