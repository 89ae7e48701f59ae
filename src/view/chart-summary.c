/* Charts in words. */

#include "loam-chart.h"
#include "loam-locale.h"
#include "view/picture-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* Up to this many points are read out one by one, and as many series. */
#define MAX_LISTED 12

char *
loam_view_chart_label (const LoamView *chart, double x, gboolean translate)
{
  if (x >= 0 && x < chart->n_strings)
    return g_strdup (translate ? loam_view_shown_strings (chart)[(guint) x]
                               : chart->strings[(guint) x]);

  if (g_strcmp0 (chart->label, "time") == 0 && fabs (x) < 1e12) {
    g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) x);

    if (time && translate)
      return loam_locale_format_time (time,
                                      fmod (x, 86400) == 0 ? LOAM_SHOW_DATE : LOAM_SHOW_MOMENT);
    if (time)
      return g_date_time_format (time, fmod (x, 86400) == 0 ? "%F" : "%F %R");
  }
  return loam_view_print_number (x, 10, translate);
}

static const char *
words (gboolean translate, const char *english)
{
  return translate ? _ (english) : english;
}

static char *
print_point (const LoamView *chart, const LoamView *series, gsize index, gboolean translate)
{
  g_autofree char *x = loam_view_chart_label (chart, series->numbers[index * 2], translate);
  g_autofree char *y =
      loam_chart_print_value (series, index, series->numbers[index * 2 + 1], translate);

  return g_strdup_printf ("%s = %s", x, y);
}

static void
append_extremes (GString *out, const LoamView *chart, const LoamView *series, gboolean translate)
{
  guint count = series->n_numbers / 2;
  gsize lowest = 0, highest = 0;
  g_autofree char *first = print_point (chart, series, 0, translate);
  g_autofree char *last = print_point (chart, series, count - 1, translate);
  g_autofree char *low = NULL, *high = NULL;

  for (gsize i = 1; i < count; i++) {
    if (series->numbers[i * 2 + 1] < series->numbers[lowest * 2 + 1])
      lowest = i;
    if (series->numbers[i * 2 + 1] > series->numbers[highest * 2 + 1])
      highest = i;
  }
  low = print_point (chart, series, lowest, translate);
  high = print_point (chart, series, highest, translate);
  g_string_append_printf (out,
                          translate
                              ? ngettext ("%u point from %s to %s, lowest %s, highest %s",
                                          "%u points from %s to %s, lowest %s, highest %s", count)
                              : "%u points from %s to %s, lowest %s, highest %s",
                          count, first, last, low, high);
}

static void
append_series (GString *out, const LoamView *chart, const LoamView *series, gboolean translate)
{
  gsize count = series->n_numbers / 2;

  if (count > MAX_LISTED) {
    append_extremes (out, chart, series, translate);
    return;
  }

  for (gsize i = 0; i < count; i++) {
    g_autofree char *point = print_point (chart, series, i, translate);

    g_string_append_printf (out, "%s%s", i > 0 ? ", " : "", point);
  }
  if (count == 0)
    g_string_append (out, words (translate, N_ ("no data")));
}

static char *
summarize (const LoamView *chart, gboolean translate)
{
  GString *out = g_string_new (words (translate, loam_chart_get_name (chart)));
  guint count = MIN (chart->n_children, MAX_LISTED), rest = chart->n_children - count;

  g_string_append (out, ": ");
  if (count == 0)
    g_string_append (out, words (translate, N_ ("no data")));

  for (guint i = 0; i < count; i++) {
    const LoamView *series = chart->children[i];

    g_string_append (out, i > 0 ? "; " : "");
    if (series->label)
      g_string_append_printf (
          out,
          "%s: ", translate && series->translated.label ? series->translated.label : series->label);
    append_series (out, chart, series, translate);
  }
  if (rest > 0)
    g_string_append_printf (out,
                            translate
                                ? ngettext ("; and %u more series", "; and %u more series", rest)
                                : "; and %u more series",
                            rest);
  return g_string_free (out, FALSE);
}

char *
loam_view_summarize_chart (const LoamView *chart)
{
  return summarize (chart, FALSE);
}

char *
loam_view_summarize_chart_translated (const LoamView *chart)
{
  return summarize (chart, TRUE);
}
