/* Line, bar and scatter charts. */

#include "loam-locale.h"
#include "view/chart.h"

#include <math.h>
#include <stdlib.h>

#define GAP 6
#define MAX_BAR_WIDTH 44
#define MAX_TICKS 40
/* A line with more points than this shows no dots. */
#define FEW_POINTS 24
#define DAY 86400.0

typedef struct {
  double low, high; /* In the data's units. */
  double step;
  double start, end; /* In pixels. */
} Axis;

typedef struct {
  LoamChart *chart;
  Axis x, y; /* Labels and values. */
  gboolean has_bars;
  gboolean on_its_side; /* The labels are too long to stand under their bars. */
} Plot;

static double
place (const Axis *axis, double value)
{
  return axis->start + (value - axis->low) / (axis->high - axis->low) * (axis->end - axis->start);
}

static Axis
find_extent (const LoamView *node, guint coordinate)
{
  Axis axis = { INFINITY, -INFINITY };

  for (guint i = 0; i < node->n_children; i++) {
    const LoamView *series = node->children[i];

    for (guint j = 0; j + 1 < series->n_numbers; j += 2) {
      axis.low = MIN (axis.low, series->numbers[j + coordinate]);
      axis.high = MAX (axis.high, series->numbers[j + coordinate]);
    }
  }
  return axis;
}

/* Widens an axis whose range is zero or nearly so. */
static void
open_up (Axis *axis, double least)
{
  double size = MAX (fabs (axis->low), fabs (axis->high));

  if (axis->high - axis->low > size * 1e-9 && axis->high - axis->low > 1e-100)
    return;

  axis->high += MAX (least, size * 1e-6);
  axis->low -= axis->low == 0 ? 0 : MAX (least, size * 1e-6);
}

static double
round_step (double rough)
{
  double power = pow (10, floor (log10 (rough))), digit = rough / power;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static void
fit_values (Plot *plot, double n_steps)
{
  Axis *axis = &plot->y;

  /* A bar's length is its value, so bars start at zero; a line does if it comes near. */
  *axis = find_extent (plot->chart->node, 1);
  if (plot->has_bars || (axis->low > 0 && axis->low < axis->high / 3)) {
    axis->low = MIN (axis->low, 0);
    axis->high = MAX (axis->high, 0);
  }
  open_up (axis, 1);
  axis->step = round_step ((axis->high - axis->low) / CLAMP (n_steps, 2, 10));
  axis->low = floor (axis->low / axis->step) * axis->step;
  axis->high = ceil (axis->high / axis->step) * axis->step;
}

static char *
print_tick (const Axis *axis, double value)
{
  static const char *const suffixes[] = { "", "k", "M", "G", "T" };
  double size = MAX (fabs (axis->low), fabs (axis->high));
  guint thousands =
      size >= 10000 && size < 1e15 && axis->step >= size / 100 ? (guint) (log10 (size) / 3) : 0;

  if (fabs (value) < axis->step / 1000)
    return g_strdup ("0");
  return g_strdup_printf ("%.10g%s", value / pow (1000, thousands), suffixes[MIN (thousands, 4)]);
}

static int
count_steps (const Axis *axis)
{
  return (int) MIN (round ((axis->high - axis->low) / axis->step), MAX_TICKS);
}

static double
widest_value (Plot *plot)
{
  double width = 0;

  for (int i = 0; i <= count_steps (&plot->y); i++) {
    g_autofree char *text = print_tick (&plot->y, plot->y.low + i * plot->y.step);

    width = MAX (width, loam_chart_text_width (plot->chart, text));
  }
  return width;
}

static double
widest_category (LoamChart *chart)
{
  guint stride = chart->node->n_strings / 50 + 1;
  double width = 0;

  for (guint i = 0; i < chart->node->n_strings; i += stride)
    width = MAX (width, loam_chart_text_width (chart, loam_view_shown_strings (chart->node)[i]));
  return width;
}

static gboolean
is_timeline (const LoamView *node)
{
  return g_strcmp0 (node->label, "time") == 0;
}

static void
lay_out (Plot *plot)
{
  LoamChart *chart = plot->chart;
  guint count = chart->node->n_strings;
  double bottom = chart->height - chart->line_height - GAP, widest = widest_category (chart);

  plot->on_its_side = plot->has_bars && count > 0 && (widest + GAP) * count > chart->width - 40
                      && chart->line_height * count <= bottom;
  fit_values (plot, plot->on_its_side ? chart->width / 90 : bottom / 32);
  plot->x = count > 0 ? (Axis){ -0.5, count - 0.5 } : find_extent (chart->node, 0);
  open_up (&plot->x, is_timeline (chart->node) ? DAY : 1);

  if (plot->on_its_side) {
    plot->x.end = bottom;
    plot->y.start = MIN (widest, chart->width * 0.4) + GAP;
    plot->y.end = chart->width - widest_value (plot) / 2 - 1;
  } else {
    plot->x.start = widest_value (plot) + GAP + (count > 0 ? 0 : 4);
    plot->x.end = chart->width - (count > 0 ? 0 : 6);
    plot->y.start = bottom;
    plot->y.end = chart->line_height / 2;
  }
}

static void
paint_values (Plot *plot)
{
  LoamChart *chart = plot->chart;

  for (int i = 0; i <= count_steps (&plot->y); i++) {
    double value = plot->y.low + i * plot->y.step, at = floor (place (&plot->y, value));
    g_autofree char *text = print_tick (&plot->y, value);

    loam_chart_use_ink (chart, g_str_equal (text, "0") ? 0.4f : 0.12f);
    if (plot->on_its_side)
      cairo_rectangle (chart->cr, at, 0, 1, plot->x.end);
    else
      cairo_rectangle (chart->cr, floor (plot->x.start), at, chart->width, 1);
    cairo_fill (chart->cr);

    loam_chart_use_ink (chart, 0.7f);
    if (plot->on_its_side)
      loam_chart_show_text (chart, text, at, chart->height - chart->line_height / 2, 0.5,
                            chart->width);
    else
      loam_chart_show_text (chart, text, plot->x.start - GAP, at, 1, chart->width);
  }
}

static void
paint_categories (Plot *plot)
{
  LoamChart *chart = plot->chart;
  double band = MAX (fabs (plot->x.end - plot->x.start), 1) / chart->node->n_strings;
  guint stride =
      plot->on_its_side ? 1 : (guint) ceil ((MIN (widest_category (chart), 90) + GAP) / band);

  for (guint i = 0; i < chart->node->n_strings; i += stride) {
    const char *text = loam_view_shown_strings (chart->node)[i];

    if (plot->on_its_side)
      loam_chart_show_text (chart, text, plot->y.start - GAP, place (&plot->x, i), 1,
                            plot->y.start - GAP);
    else
      loam_chart_show_text (chart, text, place (&plot->x, i),
                            chart->height - chart->line_height / 2, 0.5, band * stride - 2);
  }
}

static double
round_time_step (double rough)
{
  static const double steps[] = { 1,        5,        15,       60,       300,      900,
                                  3600,     3 * 3600, 6 * 3600, DAY,      2 * DAY,  7 * DAY,
                                  14 * DAY, 30 * DAY, 61 * DAY, 91 * DAY, 183 * DAY };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (rough <= steps[i])
      return steps[i];
  return round_step (rough / (365.25 * DAY)) * 365.25 * DAY;
}

static char *
print_time (const Axis *axis, double seconds)
{
  g_autoptr (GDateTime) time =
      fabs (seconds) < 1e12 ? g_date_time_new_from_unix_utc ((gint64) seconds) : NULL;

  if (!time)
    return g_strdup ("");
  if (axis->step < DAY && fmod (seconds, DAY) != 0)
    return loam_locale_format_time (time,
                                    LOAM_SHOW_TIME | (axis->step < 60 ? LOAM_SHOW_SECONDS : 0));
  return loam_locale_format_time (time, axis->step > 61 * DAY ? LOAM_SHOW_YEAR : LOAM_SHOW_DAY);
}

static gboolean
is_all_multiples (const LoamView *node, double unit)
{
  for (guint i = 0; i < node->n_children; i++)
    for (guint j = 0; j < node->children[i]->n_numbers; j += 2)
      if (fmod (node->children[i]->numbers[j], unit) != 0)
        return FALSE;
  return TRUE;
}

static void
paint_scale (Plot *plot)
{
  LoamChart *chart = plot->chart;
  Axis *axis = &plot->x;
  gboolean is_time = is_timeline (chart->node);
  double rough =
      (axis->high - axis->low) / MAX ((axis->end - axis->start) / (is_time ? 64 : 48), 1);
  double unit = is_time ? DAY : 1;

  /* Data in whole units, such as days or years, gets no ticks between them. */
  rough = is_all_multiples (chart->node, unit) ? MAX (rough, unit) : rough;
  axis->step = is_time ? round_time_step (rough) : round_step (rough);

  for (int i = 0; i < MAX_TICKS; i++) {
    double value = (ceil (axis->low / axis->step) + i) * axis->step;
    g_autofree char *text = is_time ? print_time (axis, value) : print_tick (axis, value);

    if (value > axis->high + axis->step / 1000)
      break;
    loam_chart_show_text (chart, text, place (axis, value), chart->height - chart->line_height / 2,
                          0.5, chart->width);
  }
}

static void
paint_bars (Plot *plot, guint index)
{
  LoamChart *chart = plot->chart;
  const LoamView *series = chart->node->children[index];
  double band = fabs (place (&plot->x, 1) - place (&plot->x, 0)),
         n_series = chart->node->n_children;
  double width = MIN (band * 0.72 / n_series, MAX_BAR_WIDTH), zero = floor (place (&plot->y, 0));

  for (gsize i = 0; i < series->n_numbers / 2; i++) {
    double side = place (&plot->x, series->numbers[i * 2]) + (index - n_series / 2) * width;
    double length = round (place (&plot->y, series->numbers[i * 2 + 1])) - zero;
    double thickness = width > 4 ? round (width) - 1 : MAX (width, 0.5);
    cairo_rectangle_t bar = { width > 4 ? round (side) : side, zero, thickness, length };

    if (plot->on_its_side)
      bar = (cairo_rectangle_t){ bar.y, bar.x, bar.height, bar.width };
    cairo_rectangle (chart->cr, bar.x, bar.y, bar.width, bar.height);
    cairo_fill (chart->cr);
    loam_chart_add_mark (chart, index, i, bar.x, bar.y, bar.width, bar.height);
  }
}

static int
compare_marks (gconstpointer a, gconstpointer b)
{
  float first = ((const LoamChartMark *) a)->area.origin.x,
        second = ((const LoamChartMark *) b)->area.origin.x;

  return (first > second) - (first < second);
}

/* Points that share a column of pixels become one upright stroke, so that a line of any length
 * costs about as much to paint as the chart is wide. */
static void
paint_line (cairo_t *cr, const LoamChartMark *marks, guint count)
{
  for (guint i = 0, next; i < count; i = next) {
    graphene_point_t at = marks[i].area.origin;
    float top = at.y, bottom = at.y;

    for (next = i + 1; next < count && marks[next].area.origin.x - at.x < 1; next++) {
      top = MIN (top, marks[next].area.origin.y);
      bottom = MAX (bottom, marks[next].area.origin.y);
    }
    cairo_line_to (cr, at.x, top);
    cairo_line_to (cr, at.x, bottom);
  }
  cairo_set_line_width (cr, count > 200 ? 1.25 : 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* A dot that would cover another is left out. */
static void
paint_dots (LoamChart *chart, const LoamChartMark *marks, guint count)
{
  g_autoptr (GHashTable) covered = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < count; i++) {
    graphene_point_t at = marks[i].area.origin;

    if (g_hash_table_add (covered, GINT_TO_POINTER ((int) (at.x / 3) * 65536 + (int) (at.y / 3))))
      loam_chart_show_dot (chart, at.x, at.y, count > 200 ? 2 : 3.5);
  }
}

static void
paint_points (Plot *plot, guint index)
{
  LoamChart *chart = plot->chart;
  const LoamView *series = chart->node->children[index];
  gboolean is_line = g_strcmp0 (chart->node->text, "line") == 0;
  guint first = chart->marks->len, count = series->n_numbers / 2;
  LoamChartMark *marks;

  if (count == 0)
    return;

  for (gsize i = 0; i < count; i++)
    loam_chart_add_mark (chart, index, i, place (&plot->x, series->numbers[i * 2]),
                         place (&plot->y, series->numbers[i * 2 + 1]), 0, 0);
  marks = &g_array_index (chart->marks, LoamChartMark, first);

  if (is_line) {
    qsort (marks, count, sizeof *marks, compare_marks);
    paint_line (chart->cr, marks, count);
  }
  if (!is_line || count <= FEW_POINTS)
    paint_dots (chart, marks, count);
}

void
loam_chart_paint_axes (LoamChart *chart)
{
  Plot plot = { chart, .has_bars = g_strcmp0 (chart->node->text, "bar") == 0 };

  lay_out (&plot);
  paint_values (&plot);
  loam_chart_use_ink (chart, 0.7f);
  if (chart->node->n_strings > 0)
    paint_categories (&plot);
  else
    paint_scale (&plot);

  for (guint i = 0; i < chart->node->n_children; i++) {
    loam_chart_use_color (chart, loam_chart_series_color (chart, i));
    if (plot.has_bars)
      paint_bars (&plot, i);
    else
      paint_points (&plot, i);
  }
}
