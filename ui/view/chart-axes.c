/* The charts that have axes: lines, areas, bars and scattered points. */

#include "loam-locale.h"
#include "view/chart.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GAP 6
/* Between an axis and its labels, and between labels of which only some are shown. */
#define AXIS_GAP 10
#define LABEL_GAP 28
#define MAX_BAR_WIDTH 44
#define MAX_TICKS 40
/* A line with more points than this shows no dots. */
#define FEW_POINTS 24
#define DAY 86400.0
/* The longest unit, such as " km", that is repeated at every tick, in characters. */
#define MAX_UNIT 4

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
  gboolean has_durations;
  char *prefix, *suffix; /* The unit of the values, or NULL. */
  double *piles;         /* For stacked bars: each category's sums below and above zero, so far. */
  double amount_width;   /* Of the widest value that is written at its bar; 0 if none is. */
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

static double
round_time_step (double rough)
{
  static const double steps[] = { 1,        5,        15,       60,       300,
                                  900,      1800,     3600,     2 * 3600, 3 * 3600,
                                  6 * 3600, DAY,      2 * DAY,  7 * DAY,  14 * DAY,
                                  30 * DAY, 61 * DAY, 91 * DAY, 183 * DAY };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (rough <= steps[i])
      return steps[i];
  return round_step (rough / (365.25 * DAY)) * 365.25 * DAY;
}

static double
round_value_step (const Plot *plot, double rough)
{
  if (!plot->has_durations || rough < 1)
    return round_step (rough);
  return rough > 3600 ? round_step (rough / 3600) * 3600 : round_time_step (rough);
}

/* Answers where a bar starts, and if bars are stacked, adds it to its pile. */
static double
pile_up (Plot *plot, const double *point)
{
  double *pile;

  if (!plot->piles || point[0] < 0 || point[0] >= plot->chart->node->n_strings)
    return 0;
  pile = &plot->piles[(gsize) point[0] * 2 + (point[1] > 0)];
  *pile += point[1];
  return *pile - point[1];
}

static void
include_piles (Plot *plot, Axis *axis)
{
  const LoamView *node = plot->chart->node;

  for (guint i = 0; i < node->n_children; i++) {
    for (guint j = 0; j + 1 < node->children[i]->n_numbers; j += 2) {
      const double *point = &node->children[i]->numbers[j];
      double end = pile_up (plot, point) + point[1];

      axis->low = MIN (axis->low, end);
      axis->high = MAX (axis->high, end);
    }
  }
  memset (plot->piles, 0, sizeof (double) * 2 * node->n_strings);
}

static gboolean
is_all_multiples (const LoamView *node, guint coordinate, double unit)
{
  for (guint i = 0; i < node->n_children; i++)
    for (guint j = coordinate; j < node->children[i]->n_numbers; j += 2)
      if (fmod (node->children[i]->numbers[j], unit) != 0)
        return FALSE;
  return TRUE;
}

static void
fit_values (Plot *plot, double n_steps)
{
  Axis *axis = &plot->y;

  /* A bar's length is its value, so bars and areas start at zero; a line does if it comes near. */
  *axis = find_extent (plot->chart->node, 1);
  if (plot->piles)
    include_piles (plot, axis);
  if (plot->has_bars || loam_chart_get_style (plot->chart->node) == LOAM_CHART_AREA
      || (axis->low > 0 && axis->low < axis->high / 3)) {
    axis->low = MIN (axis->low, 0);
    axis->high = MAX (axis->high, 0);
  }
  open_up (axis, 1);
  axis->step = round_value_step (plot, (axis->high - axis->low) / CLAMP (n_steps, 2, 10));
  if (axis->step < 1 && is_all_multiples (plot->chart->node, 1, 1))
    axis->step = 1;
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

/* If a format only puts a unit around the number, as in €12.50 or 3 km, the ticks get it too. */
static void
find_unit (Plot *plot)
{
  const LoamView *series = plot->chart->node->children[0];
  gsize largest = 0, count = MIN (series->n_strings, series->n_numbers / 2);
  g_autoptr (GString) digits = g_string_new (NULL);
  const char *text, *first, *end = NULL;
  double size, read;

  if (count == 0)
    return;
  for (gsize i = 1; i < count; i++)
    largest = series->numbers[i * 2 + 1] > series->numbers[largest * 2 + 1] ? i : largest;
  size = series->numbers[largest * 2 + 1];
  text = series->strings[largest];
  first = text + strcspn (text, "0123456789");
  for (end = first; g_ascii_isdigit (*end) || (*end && strchr (".,", *end)); end++)
    if (*end != ',')
      g_string_append_c (digits, *end);

  read = g_ascii_strtod (digits->str, NULL);
  if (size <= 0 || fabs (read - size) > MIN (0.5, size / 4) || strpbrk (end, "0123456789")
      || g_utf8_strlen (text, first - text) + g_utf8_strlen (end, -1) > MAX_UNIT)
    return;
  plot->prefix = g_strndup (text, first - text);
  plot->suffix = g_strdup (end);
}

static char *
print_duration (const Axis *axis, double seconds)
{
  /* Translators: the ticks of a chart's axis, in hours, minutes and seconds. */
  if (axis->step >= 1800)
    return g_strdup_printf (_ ("%g h"), seconds / 3600);
  return axis->step >= 60 ? g_strdup_printf (_ ("%g min"), seconds / 60)
                          : g_strdup_printf (_ ("%g s"), seconds);
}

static char *
print_value_tick (const Plot *plot, double value)
{
  g_autofree char *number = print_tick (&plot->y, fabs (value));

  if (g_str_equal (number, "0"))
    return g_steal_pointer (&number);
  if (plot->has_durations)
    return print_duration (&plot->y, value);
  return g_strconcat (value < 0 ? "−" : "", plot->prefix ? plot->prefix : "", number, plot->suffix,
                      NULL);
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
    g_autofree char *text = print_value_tick (plot, plot->y.low + i * plot->y.step);

    width = MAX (width, loam_chart_text_width (plot->chart, text));
  }
  return width;
}

/* On an axis, a day goes without its year, and the days of one week by their names. */
static char *
print_category (const LoamView *node, guint index)
{
  gboolean are_days = node->n_numbers == node->n_strings;
  double span = are_days ? fabs (node->numbers[node->n_numbers - 1] - node->numbers[0]) : 0;
  g_autoptr (GDateTime) day =
      are_days ? g_date_time_new_from_unix_utc ((gint64) (node->numbers[index] * DAY)) : NULL;

  if (!day)
    return g_strdup (loam_view_shown_strings (node)[index]);
  if (span > 0 && span < 7)
    return loam_locale_format_time (day, LOAM_SHOW_WEEKDAY);
  return loam_locale_format_time (day, span > 366 ? LOAM_SHOW_DATE : LOAM_SHOW_DAY);
}

static double
widest_category (LoamChart *chart)
{
  guint stride = chart->node->n_strings / 50 + 1;
  double width = 0;

  for (guint i = 0; i < chart->node->n_strings; i += stride) {
    g_autofree char *text = print_category (chart->node, i);

    width = MAX (width, loam_chart_text_width (chart, text));
  }
  return width;
}

static gboolean
is_timeline (const LoamView *node)
{
  return g_strcmp0 (node->label, "time") == 0;
}

/* Cents are left out where no value has any. */
static char *
print_amount (const LoamView *series, gsize index)
{
  char *text = loam_chart_print_value (series, index, series->numbers[index * 2 + 1], TRUE);
  char *end = text + strlen (text);

  for (guint i = 1; i < series->n_numbers; i += 2)
    if (series->numbers[i] != floor (series->numbers[i]))
      return text;
  while (end > text && !g_ascii_isdigit (end[-1]))
    end--;
  if (end - text > 3 && strchr (".,", end[-3]) && end[-2] == '0' && end[-1] == '0')
    memmove (end - 3, end, strlen (end) + 1);
  return text;
}

/* The values of one series of a few bars are written at their ends, in place of a scale. */
static double
widest_amount (Plot *plot)
{
  const LoamView *node = plot->chart->node, *series = node->children[0];
  double width = 0;

  if (!plot->has_bars || node->n_children > 1 || series->n_numbers / 2 > FEW_POINTS)
    return 0;
  for (gsize i = 0; i < series->n_numbers / 2; i++) {
    g_autofree char *text = print_amount (series, i);

    width = MAX (width, loam_chart_text_width (plot->chart, text));
  }
  return width;
}

static void
choose_amounts (Plot *plot)
{
  double width = widest_amount (plot), room = plot->chart->width;
  Axis extent = find_extent (plot->chart->node, 1);

  if (width == 0
      || (plot->on_its_side ? width > room / 4
                            : (width + GAP) * plot->chart->node->n_strings > room))
    return;
  plot->amount_width = width;
  plot->y.low = MIN (extent.low, 0);
  plot->y.high = MAX (extent.high, 0);
  open_up (&plot->y, 1);
}

static void
lay_out (Plot *plot)
{
  LoamChart *chart = plot->chart;
  guint count = chart->node->n_strings;
  double bottom = chart->height - chart->line_height - AXIS_GAP, widest = widest_category (chart);
  double label_room = MIN (widest, chart->width * 0.42) + AXIS_GAP;
  /* An area fills the width, while a bar stands in the middle of its band. */
  double margin = count > 1 && loam_chart_get_style (chart->node) == LOAM_CHART_AREA ? 0 : 0.5;
  gboolean has_scale;
  gboolean is_crowded = (widest + GAP) * count > chart->width - 40 && chart->node->n_numbers == 0
                        && widest > 2 * chart->line_height;

  plot->on_its_side = plot->has_bars && count > 0 && chart->line_height * count <= bottom
                      && (is_crowded || loam_chart_has_long_labels (chart->node));
  fit_values (plot, plot->on_its_side ? (chart->width - label_room) / 72 : bottom / 42);
  plot->x = count > 0 ? (Axis){ -margin, count - 1 + margin } : find_extent (chart->node, 0);
  open_up (&plot->x, is_timeline (chart->node) ? DAY : 1);
  choose_amounts (plot);
  has_scale = plot->amount_width == 0;

  if (plot->on_its_side) {
    plot->x.end = has_scale ? bottom : chart->height;
    plot->y.start = label_room;
    plot->y.end =
        chart->width - (has_scale ? widest_value (plot) / 2 : plot->amount_width + GAP) - 1;
  } else {
    plot->x.start = has_scale ? widest_value (plot) + AXIS_GAP : 0;
    plot->x.end = chart->width - (count > 0 && margin > 0 ? 0 : 4);
    plot->y.start = bottom;
    plot->y.end = has_scale ? chart->line_height / 2 : chart->line_height + 4;
  }
}

static void
paint_rule (Plot *plot, double at, gboolean is_zero)
{
  LoamChart *chart = plot->chart;

  loam_chart_use_ink (chart, is_zero ? 0.25f : 0.08f);
  if (plot->on_its_side)
    cairo_rectangle (chart->cr, at, 0, 1, plot->x.end);
  else
    cairo_rectangle (chart->cr, floor (plot->x.start), at, chart->width - floor (plot->x.start), 1);
  cairo_fill (chart->cr);
}

static void
paint_values (Plot *plot)
{
  LoamChart *chart = plot->chart;

  for (int i = 0; i <= count_steps (&plot->y); i++) {
    double value = plot->y.low + i * plot->y.step, at = floor (place (&plot->y, value));
    g_autofree char *text = print_value_tick (plot, value);

    paint_rule (plot, at, g_str_equal (text, "0"));
    loam_chart_use_ink (chart, 0.7f);
    if (plot->on_its_side)
      loam_chart_show_text (chart, text, at, chart->height - chart->line_height / 2, 0.5,
                            chart->width);
    else
      loam_chart_show_text (chart, text, plot->x.start - AXIS_GAP, at, 1, chart->width);
  }
}

static void
paint_categories (Plot *plot)
{
  LoamChart *chart = plot->chart;
  double band = MAX (fabs (plot->x.end - plot->x.start), 1) / chart->node->n_strings;
  double widest = MIN (widest_category (chart), 90);
  guint stride =
      plot->on_its_side || widest + GAP <= band ? 1 : (guint) ceil ((widest + LABEL_GAP) / band);

  for (guint i = 0; i < chart->node->n_strings; i += stride) {
    g_autofree char *text = print_category (chart->node, i);

    if (plot->on_its_side)
      loam_chart_show_text (chart, text, plot->y.start - AXIS_GAP, place (&plot->x, i), 1,
                            plot->y.start - AXIS_GAP);
    else
      loam_chart_show_text (chart, text, place (&plot->x, i),
                            chart->height - chart->line_height / 2, 0.5, band * stride - 2);
  }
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

static void
paint_scale (Plot *plot)
{
  LoamChart *chart = plot->chart;
  Axis *axis = &plot->x;
  gboolean is_time = is_timeline (chart->node);
  double rough =
      (axis->high - axis->low) / MAX ((axis->end - axis->start) / (is_time ? 80 : 60), 1);
  double unit = is_time ? DAY : 1;

  /* Data in whole units, such as days or years, gets no ticks between them. */
  rough = is_all_multiples (chart->node, 0, unit) ? MAX (rough, unit) : rough;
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

/* Only the end that is away from zero is rounded, and in a stack, none is. */
static void
paint_bar (Plot *plot, const graphene_rect_t *bar, double length)
{
  cairo_t *cr = plot->chart->cr;
  double radius = MIN (MIN (bar->size.width, bar->size.height) / 2, 4);
  graphene_rect_t foot = *bar;
  float *origin = plot->on_its_side ? &foot.origin.x : &foot.origin.y;
  float *size = plot->on_its_side ? &foot.size.width : &foot.size.height;

  if (radius >= 1.5 && !plot->piles) {
    loam_chart_trace_rounded (plot->chart, bar, radius);
    *size /= 2;
    *origin += length < 0 ? *size : 0;
  } else if (plot->piles && *size > 3) {
    *size -= 1;
    *origin += length < 0;
  }
  cairo_rectangle (cr, foot.origin.x, foot.origin.y, foot.size.width, foot.size.height);
  cairo_fill (cr);
}

static void
paint_bars (Plot *plot, guint index)
{
  LoamChart *chart = plot->chart;
  const LoamView *series = chart->node->children[index];
  double band = fabs (place (&plot->x, 1) - place (&plot->x, 0));
  double n_abreast = plot->piles ? 1 : chart->node->n_children;
  double width = MIN (band * 0.66 / n_abreast, MAX (MAX_BAR_WIDTH, band * 0.4 / n_abreast));
  double thickness = width > 4 ? round (width) - 1 : MAX (width, 0.5);

  for (gsize i = 0; i < series->n_numbers / 2; i++) {
    const double *point = &series->numbers[i * 2];
    double side = place (&plot->x, point[0]) + ((plot->piles ? 0 : index) - n_abreast / 2) * width;
    double base = pile_up (plot, point), foot = floor (place (&plot->y, base));
    double length = floor (place (&plot->y, base + point[1])) - foot;
    LoamChartMark *mark;

    side = width > 4 ? round (side) : side;
    mark = plot->on_its_side ? loam_chart_add_mark (chart, index, i, foot, side, length, thickness)
                             : loam_chart_add_mark (chart, index, i, side, foot, thickness, length);
    paint_bar (plot, &mark->area, length);
  }
}

/* A bar below zero has its value on the other side of the axis, where there is room. */
static void
paint_amounts (Plot *plot)
{
  LoamChart *chart = plot->chart;
  const LoamView *series = chart->node->children[0];

  loam_chart_use_ink (chart, 0.9f);
  for (gsize i = 0; i < series->n_numbers / 2; i++) {
    const double *point = &series->numbers[i * 2];
    g_autofree char *text = print_amount (series, i);
    double along = place (&plot->x, point[0]), end = place (&plot->y, MAX (point[1], 0));

    if (plot->on_its_side)
      loam_chart_show_text (chart, text, end + GAP, along, 0, chart->width);
    else if (point[1] != 0)
      loam_chart_show_text (chart, text, along, end - chart->line_height / 2 - 2, 0.5,
                            chart->width);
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
trace_line (cairo_t *cr, const LoamChartMark *marks, guint count)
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
}

static void
paint_area (Plot *plot, guint index, const LoamChartMark *marks, guint count)
{
  cairo_t *cr = plot->chart->cr;
  GdkRGBA color = loam_chart_series_color (plot->chart, index);
  gboolean is_area = loam_chart_get_style (plot->chart->node) == LOAM_CHART_AREA;
  /* A line's scale need not reach zero, so its fill fades away and has no edge to be read. */
  double foot = is_area ? place (&plot->y, 0) : plot->y.start;
  double strength = is_area && plot->chart->node->n_children == 1 ? 1 : 0.6;
  cairo_pattern_t *fade = cairo_pattern_create_linear (0, plot->y.end, 0, plot->y.start);

  cairo_pattern_add_color_stop_rgba (fade, 0, color.red, color.green, color.blue, 0.4 * strength);
  cairo_pattern_add_color_stop_rgba (fade, 1, color.red, color.green, color.blue,
                                     is_area ? 0.08 * strength : 0);
  cairo_save (cr);
  cairo_set_source (cr, fade);
  cairo_move_to (cr, marks[0].area.origin.x, foot);
  trace_line (cr, marks, count);
  cairo_line_to (cr, marks[count - 1].area.origin.x, foot);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (fade);
}

static void
paint_line (cairo_t *cr, const LoamChartMark *marks, guint count)
{
  trace_line (cr, marks, count);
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
  LoamChartStyle style = loam_chart_get_style (chart->node);
  guint first = chart->marks->len, count = series->n_numbers / 2;
  LoamChartMark *marks;

  if (count == 0)
    return;

  for (gsize i = 0; i < count; i++)
    loam_chart_add_mark (chart, index, i, place (&plot->x, series->numbers[i * 2]),
                         place (&plot->y, series->numbers[i * 2 + 1]), 0, 0);
  marks = &g_array_index (chart->marks, LoamChartMark, first);
  qsort (marks, count, sizeof *marks, compare_marks);

  if (style == LOAM_CHART_AREA || (style == LOAM_CHART_LINE && chart->node->n_children == 1))
    paint_area (plot, index, marks, count);
  if (style != LOAM_CHART_SCATTER)
    paint_line (chart->cr, marks, count);
  if (style == LOAM_CHART_SCATTER || count <= (style == LOAM_CHART_AREA ? 1 : FEW_POINTS))
    paint_dots (chart, marks, count);
}

void
loam_chart_paint_axes (LoamChart *chart)
{
  Plot plot = { chart, .has_bars = loam_chart_has_bars (chart->node),
                .has_durations = loam_chart_has_durations (chart->node) };

  if (loam_chart_get_style (chart->node) == LOAM_CHART_STACKED_BAR && chart->node->n_children > 1)
    plot.piles = g_new0 (double, (gsize) 2 * chart->node->n_strings + 1);
  loam_chart_use_small_text (chart, TRUE);
  find_unit (&plot);
  lay_out (&plot);
  if (plot.amount_width > 0)
    paint_rule (&plot, floor (place (&plot.y, 0)), TRUE);
  else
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
  if (plot.amount_width > 0)
    paint_amounts (&plot);

  g_free (plot.piles);
  g_free (plot.prefix);
  g_free (plot.suffix);
}
