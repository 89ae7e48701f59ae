/* The chart widget: its size, legend and tooltips. */

#include "view/chart.h"

#include "base/util.h"
#include "view/palette.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <math.h>

#define NATURAL_WIDTH 340
#define NATURAL_HEIGHT 190
#define MAX_IN_LEGEND 12
/* How near the pointer has to be to a mark, in pixels. */
#define REACH 32

#define LOAM_TYPE_CHART_AREA (loam_chart_area_get_type ())
G_DECLARE_FINAL_TYPE (LoamChartArea, loam_chart_area, LOAM, CHART_AREA, GtkWidget)

struct _LoamChartArea {
  GtkWidget parent_instance;
  GArray *marks; /* As last painted. */
};

G_DEFINE_FINAL_TYPE (LoamChartArea, loam_chart_area, GTK_TYPE_WIDGET)

GdkRGBA
loam_chart_series_color (LoamChart *chart, guint series)
{
  return series == 0 && chart->node->color.kind != LOAM_COLOR_NONE
             ? loam_palette_resolve (chart->widget, chart->node->color)
             : loam_palette_series (series);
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
loam_chart_add_mark (LoamChart *chart, guint series, guint point, double x, double y, double width,
                     double height)
{
  LoamChartMark mark = { GRAPHENE_RECT_INIT (x, y, width, height), series, point };

  graphene_rect_normalize (&mark.area);
  g_array_append_val (chart->marks, mark);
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

static char *
print_number (double number)
{
  return g_strdup_printf (fabs (number) >= 1000 ? "%'.12g" : "%.6g", number + 0.0);
}

static const char *
name_of (const LoamView *series)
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
    const char *name = name_of (chart->node->children[i]);
    double width = MIN (loam_chart_text_width (chart, name) + 14, chart->width);

    if (x > 0 && x + width > chart->width) {
      x = 0;
      y += chart->line_height;
    }
    if (paint) {
      loam_chart_use_color (chart, loam_chart_series_color (chart, i));
      loam_chart_show_dot (chart, x + 4, y + 6 + chart->line_height / 2, 4);
      loam_chart_use_ink (chart, 0.9f);
      loam_chart_show_text (chart, name, x + 14, y + 6 + chart->line_height / 2, 0, width - 14);
    }
    x += width + 16;
  }
  return y - top + chart->line_height + 6;
}

static gboolean
has_data (const LoamView *node)
{
  gboolean is_pie = g_strcmp0 (node->text, "pie") == 0;

  for (guint i = 0; i < (is_pie ? MIN (node->n_children, 1) : node->n_children); i++)
    for (guint j = 1; j < node->children[i]->n_numbers; j += 2)
      if (!is_pie || node->children[i]->numbers[j] > 0)
        return TRUE;
  return FALSE;
}

static void
paint (LoamChart *chart)
{
  if (!has_data (chart->node)) {
    loam_chart_use_ink (chart, 0.7f);
    loam_chart_show_text (chart, _ ("No data yet"), chart->width / 2, chart->height / 2, 0.5,
                          chart->width);
  } else if (g_strcmp0 (chart->node->text, "pie") == 0) {
    loam_chart_paint_pie (chart);
  } else {
    chart->height -= flow_legend (chart, 0, FALSE);
    flow_legend (chart, chart->height, TRUE);
    loam_chart_paint_axes (chart);
  }
}

static void
loam_chart_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  LoamChart chart = { widget,
                      loam_part_of (widget)->node,
                      .layout = layout,
                      .width = gtk_widget_get_width (widget),
                      .height = gtk_widget_get_height (widget),
                      .marks = LOAM_CHART_AREA (widget)->marks };
  int line_height;

  pango_layout_get_pixel_size (layout, NULL, &line_height);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  chart.line_height = line_height;
  chart.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, chart.width, chart.height));
  g_array_set_size (chart.marks, 0);
  paint (&chart);
  cairo_destroy (chart.cr);
}

static const LoamChartMark *
find_mark (LoamChartArea *self, double x, double y)
{
  const LoamChartMark *nearest = NULL;
  double least = REACH;

  for (guint i = 0; i < self->marks->len; i++) {
    const LoamChartMark *mark = &g_array_index (self->marks, LoamChartMark, i);
    const graphene_rect_t *area = &mark->area;
    double distance = hypot (x - CLAMP (x, area->origin.x, area->origin.x + area->size.width),
                             y - CLAMP (y, area->origin.y, area->origin.y + area->size.height));

    if (distance < least) {
      least = distance;
      nearest = mark;
    }
  }
  return nearest;
}

static gboolean
loam_chart_area_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  const LoamView *node = loam_part_of (widget)->node;
  const LoamChartMark *mark = find_mark (LOAM_CHART_AREA (widget), x, y);
  const LoamView *series = mark ? node->children[mark->series] : NULL;
  g_autofree char *label = NULL, *number = NULL, *text = NULL;

  if (!series)
    return FALSE;

  label = loam_view_chart_label (node, series->numbers[(gsize) mark->point * 2], TRUE);
  number = print_number (series->numbers[(gsize) mark->point * 2 + 1]);
  text = g_strdup_printf (
      "%s%s%s: %s", name_of (series), series->label ? "\n" : "", label,
      mark->point < series->n_strings ? loam_view_shown_strings (series)[mark->point] : number);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
loam_chart_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  *natural = is_width                                 ? NATURAL_WIDTH
             : has_data (loam_part_of (widget)->node) ? NATURAL_HEIGHT
                                                      : 64;
  *minimum = is_width ? 160 : MIN (*natural, 140);
}

static void
loam_chart_area_finalize (GObject *object)
{
  g_array_unref (LOAM_CHART_AREA (object)->marks);
  G_OBJECT_CLASS (loam_chart_area_parent_class)->finalize (object);
}

static void
loam_chart_area_class_init (LoamChartAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_chart_area_finalize;
  widget_class->snapshot = loam_chart_area_snapshot;
  widget_class->measure = loam_chart_area_measure;
  widget_class->query_tooltip = loam_chart_area_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "viewchart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_chart_area_init (LoamChartArea *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (LoamChartMark));
}

static GtkWidget *
build_chart (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_CHART_AREA, NULL);
}

static void
update_chart (LoamPart *part, const LoamView *old)
{
  g_autofree char *summary = loam_view_summarize_chart_translated (part->node);

  g_array_set_size (LOAM_CHART_AREA (part->widget)->marks, 0);
  loam_widget_set_accessible_label (part->widget, summary);
  gtk_widget_set_has_tooltip (part->widget, TRUE);
  gtk_widget_queue_resize (part->widget);
}

const LoamPartClass loam_chart_class = { build_chart, update_chart };
