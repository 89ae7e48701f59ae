/* Charts in words. */

#include "loam-view.h"

#include <math.h>

/* Up to this many points are read out one by one, and as many series. */
#define MAX_LISTED 12

static char *
print_number (double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (buffer, sizeof buffer, "%.10g", number));
}

char *
loam_view_chart_label (const LoamView *chart, double x)
{
  if (x >= 0 && x < chart->n_strings)
    return g_strdup (chart->strings[(guint) x]);

  if (g_strcmp0 (chart->label, "time") == 0 && fabs (x) < 1e12) {
    g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) x);

    if (time)
      return g_date_time_format (time, fmod (x, 86400) == 0 ? "%F" : "%F %R");
  }
  return print_number (x);
}

static void
append_point (GString *out, const LoamView *chart, const LoamView *series, gsize index)
{
  g_autofree char *x = loam_view_chart_label (chart, series->numbers[index * 2]);
  g_autofree char *y = print_number (series->numbers[index * 2 + 1]);

  g_string_append_printf (out, "%s = %s", x,
                          index < series->n_strings ? series->strings[index] : y);
}

static void
append_series (GString *out, const LoamView *chart, const LoamView *series)
{
  gsize count = series->n_numbers / 2, lowest = 0, highest = 0;

  if (count <= MAX_LISTED) {
    for (gsize i = 0; i < count; i++) {
      g_string_append (out, i > 0 ? ", " : "");
      append_point (out, chart, series, i);
    }
    g_string_append (out, count == 0 ? "no data" : "");
    return;
  }

  for (gsize i = 1; i < count; i++) {
    if (series->numbers[i * 2 + 1] < series->numbers[lowest * 2 + 1])
      lowest = i;
    if (series->numbers[i * 2 + 1] > series->numbers[highest * 2 + 1])
      highest = i;
  }
  g_string_append_printf (out, "%" G_GSIZE_FORMAT " points from ", count);
  append_point (out, chart, series, 0);
  g_string_append (out, " to ");
  append_point (out, chart, series, count - 1);
  g_string_append (out, ", lowest ");
  append_point (out, chart, series, lowest);
  g_string_append (out, ", highest ");
  append_point (out, chart, series, highest);
}

char *
loam_view_summarize_chart (const LoamView *chart)
{
  GString *out = g_string_new (chart->text);

  g_string_append (out, chart->n_children == 0 ? " chart: no data" : " chart: ");
  for (guint i = 0; i < MIN (chart->n_children, MAX_LISTED); i++) {
    const LoamView *series = chart->children[i];

    g_string_append (out, i > 0 ? "; " : "");
    if (series->label)
      g_string_append_printf (out, "%s: ", series->label);
    append_series (out, chart, series);
  }
  if (chart->n_children > MAX_LISTED)
    g_string_append_printf (out, "; and %u more series", chart->n_children - MAX_LISTED);
  return g_string_free (out, FALSE);
}
