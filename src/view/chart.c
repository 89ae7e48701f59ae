#include "loam-chart.h"

#include "loam-locale.h"
#include "view/picture-words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define EMPTY_HEIGHT 64
#define USUAL_HEIGHT 190
#define ROUND_HEIGHT 170
#define AXIS_HEIGHT 24
#define LEGEND_HEIGHT 24
#define BAND_HEIGHT 24
/* With more bars than this, a chart on its side would be taller than a card. */
#define MAX_BANDS 24
/* What fits under the bars of a chart of the usual width, in characters. */
#define LABEL_ROOM 54

static const struct {
  const char *style;
  const char *name;
} styles[] = {
  [LOAM_CHART_LINE] = { "line", N_ ("line chart") },
  [LOAM_CHART_AREA] = { "area", N_ ("area chart") },
  [LOAM_CHART_SCATTER] = { "scatter", N_ ("scatter chart") },
  [LOAM_CHART_BAR] = { "bar", N_ ("bar chart") },
  [LOAM_CHART_STACKED_BAR] = { "stackedBar", N_ ("stacked bar chart") },
  [LOAM_CHART_PIE] = { "pie", N_ ("pie chart") },
  [LOAM_CHART_DONUT] = { "donut", N_ ("donut chart") },
};

LoamChartStyle
loam_chart_get_style (const LoamView *chart)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_strcmp0 (chart->text, styles[i].style) == 0)
      return i;
  return LOAM_CHART_LINE;
}

const char *
loam_chart_get_name (const LoamView *chart)
{
  return styles[loam_chart_get_style (chart)].name;
}

gboolean
loam_chart_has_bars (const LoamView *chart)
{
  LoamChartStyle style = loam_chart_get_style (chart);

  return style == LOAM_CHART_BAR || style == LOAM_CHART_STACKED_BAR;
}

gboolean
loam_chart_is_round (const LoamView *chart)
{
  LoamChartStyle style = loam_chart_get_style (chart);

  return style == LOAM_CHART_PIE || style == LOAM_CHART_DONUT;
}

gboolean
loam_chart_has_data (const LoamView *chart)
{
  gboolean is_round = loam_chart_is_round (chart);

  for (guint i = 0; i < (is_round ? MIN (chart->n_children, 1) : chart->n_children); i++)
    for (guint j = 1; j < chart->children[i]->n_numbers; j += 2)
      if (!is_round || chart->children[i]->numbers[j] > 0)
        return TRUE;
  return FALSE;
}

gboolean
loam_chart_has_durations (const LoamView *chart)
{
  for (guint i = 0; i < chart->n_children; i++)
    if (g_strcmp0 (chart->children[i]->text, "duration") == 0)
      return TRUE;
  return FALSE;
}

gboolean
loam_chart_is_selectable (const LoamView *node)
{
  return node->kind == LOAM_VIEW_CHART && node->handle != 0 && node->value != 0;
}

/* Days, years and the names of months are a sequence, which can be read from every other label. */
gboolean
loam_chart_has_long_labels (const LoamView *chart)
{
  glong longest = 0;

  if (!loam_chart_has_bars (chart) || chart->n_strings > MAX_BANDS || chart->n_numbers > 0)
    return FALSE;
  for (guint i = 0; i < chart->n_strings; i++)
    longest = MAX (longest, g_utf8_strlen (chart->strings[i], -1));
  return longest > 8 ? (longest + 1) * chart->n_strings > LABEL_ROOM
                     : longest > 4 && (longest + 1) * chart->n_strings > LABEL_ROOM
                           && !g_ascii_isdigit (chart->strings[0][0]);
}

int
loam_chart_natural_height (const LoamView *chart)
{
  gboolean is_grouped = loam_chart_get_style (chart) == LOAM_CHART_BAR && chart->n_children > 1;
  int band = BAND_HEIGHT + (is_grouped && chart->n_strings <= MAX_BANDS / 2 ? BAND_HEIGHT / 2 : 0);

  if (!loam_chart_has_data (chart))
    return EMPTY_HEIGHT;
  if (loam_chart_is_round (chart))
    return chart->n_strings > 7 ? USUAL_HEIGHT : ROUND_HEIGHT;
  return (loam_chart_has_long_labels (chart) ? (int) chart->n_strings * band + AXIS_HEIGHT
                                             : USUAL_HEIGHT)
         + (chart->n_children > 1 ? LEGEND_HEIGHT : 0);
}

/* As many as any of the values needs, up to two, or -1 if all are too small for that or any is
 * huge. */
static int
count_decimals (const LoamView *series)
{
  double largest = 0;
  int decimals = 0;

  for (guint i = 1; i < series->n_numbers; i += 2) {
    double hundredths = round (series->numbers[i] * 100);

    decimals = MAX (decimals, fmod (hundredths, 10) != 0 ? 2 : fmod (hundredths, 100) != 0);
    largest = MAX (largest, fabs (series->numbers[i]));
  }
  return largest >= 0.1 && largest < 1e12 ? decimals : -1;
}

char *
loam_chart_print_value (const LoamView *series, gsize index, double y, gboolean translate)
{
  static const char *const formats[] = { "%.0f", "%.1f", "%.2f" };
  char plain[G_ASCII_DTOSTR_BUF_SIZE];
  int decimals;

  if (index < series->n_strings)
    return g_strdup (translate ? loam_view_shown_strings (series)[index] : series->strings[index]);
  if (!translate)
    return loam_view_print_number (y, 10, FALSE);

  decimals = count_decimals (series);
  if (decimals < 0 || (y != 0 && fabs (y) < 0.005))
    return loam_view_print_number (y + 0.0, fabs (y) >= 1 ? 12 : 3, TRUE);
  return loam_locale_format_amount (
      g_ascii_formatd (plain, sizeof plain, formats[decimals], y + 0.0));
}

static gboolean
find_label (const LoamView *chart, const char *label, int (*compare) (const char *, const char *),
            double *x)
{
  for (guint i = 0; i < chart->n_children; i++) {
    const LoamView *series = chart->children[i];

    for (guint j = 0; j + 1 < series->n_numbers; j += 2) {
      g_autofree char *each = loam_view_chart_label (chart, series->numbers[j], FALSE);

      *x = series->numbers[j];
      if (!label || compare (each, label) == 0)
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
loam_chart_find_label (const LoamView *chart, const char *label, double *x)
{
  return find_label (chart, label, strcmp, x) || find_label (chart, label, g_ascii_strcasecmp, x);
}
