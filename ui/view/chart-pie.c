/* A pie chart, as a ring with its legend beside it. It shows the first series' positive values. */

#include "view/chart.h"
#include "view/palette.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this many, the smallest slices are one, since colours and lines run out. */
#define MAX_SLICES 9
#define OTHERS G_MAXUINT

typedef struct {
  guint point;
  double value;
} Slice;

static int
compare_slices (gconstpointer a, gconstpointer b)
{
  double first = ((const Slice *) a)->value, second = ((const Slice *) b)->value;

  return (first < second) - (first > second);
}

static GArray *
cut_slices (const LoamView *series, guint most, double *total)
{
  GArray *slices = g_array_new (FALSE, FALSE, sizeof (Slice));
  Slice others = { OTHERS, 0 };

  *total = 0;
  for (guint i = 0; i < series->n_numbers / 2; i++) {
    Slice slice = { i, series->numbers[(gsize) i * 2 + 1] };

    if (slice.value > 0) {
      g_array_append_val (slices, slice);
      *total += slice.value;
    }
  }
  if (slices->len <= most)
    return slices;

  g_array_sort (slices, compare_slices);
  for (guint i = most - 1; i < slices->len; i++)
    others.value += g_array_index (slices, Slice, i).value;
  g_array_set_size (slices, most - 1);
  return g_array_append_val (slices, others);
}

static void
paint_slice (LoamChart *chart, const Slice *slice, double radius, double start, double sweep)
{
  double x = radius + 2, y = chart->height / 2, middle = radius * 0.79;
  double gap = sweep < 2 * G_PI - 1e-9 ? MIN (1 / middle, sweep / 4) : 0;

  cairo_set_line_width (chart->cr, radius * 0.42);
  cairo_arc (chart->cr, x, y, middle, start + gap, start + sweep - gap);
  cairo_stroke (chart->cr);

  for (int i = 0, count = 1 + (int) (sweep * 12); slice->point != OTHERS && i < count; i++) {
    double angle = start + sweep * (i + 0.5) / count;

    loam_chart_add_mark (chart, 0, slice->point, x + middle * cos (angle), y + middle * sin (angle),
                         0, 0);
  }
}

static void
paint_entry (LoamChart *chart, const Slice *slice, double share, double x, double y)
{
  const LoamView *series = chart->node->children[0];
  g_autofree char *name =
      slice->point == OTHERS
          ? g_strdup (_ ("Others"))
          : loam_view_chart_label (chart->node, series->numbers[(gsize) slice->point * 2], TRUE);
  g_autofree char *percent = g_strdup_printf (share < 0.01 ? "%.1f%%" : "%.0f%%", share * 100);
  double right = MIN (chart->width, x + 220);

  loam_chart_show_dot (chart, x + 4, y, 4);
  loam_chart_use_ink (chart, 1);
  loam_chart_show_text (chart, name, x + 14, y, 0,
                        right - x - 22 - loam_chart_text_width (chart, percent));
  loam_chart_use_ink (chart, 0.7f);
  loam_chart_show_text (chart, percent, right, y, 1, chart->width);
  if (slice->point != OTHERS)
    loam_chart_add_mark (chart, 0, slice->point, x, y, right - x, 0);
}

void
loam_chart_paint_pie (LoamChart *chart)
{
  double radius = MIN (chart->height / 2 - 4, chart->width * 0.24), line = chart->line_height + 3;
  double total, start = -G_PI / 2;
  guint most = (guint) CLAMP (chart->height / line, 2, MAX_SLICES);
  g_autoptr (GArray) slices = cut_slices (chart->node->children[0], most, &total);

  for (guint i = 0; i < slices->len; i++) {
    const Slice *slice = &g_array_index (slices, Slice, i);
    double share = slice->value / total;

    loam_chart_use_color (chart, loam_palette_series (slice->point == OTHERS ? MAX_SLICES - 1 : i));
    paint_slice (chart, slice, radius, start, share * 2 * G_PI);
    paint_entry (chart, slice, share, 2 * radius + 24,
                 chart->height / 2 + (i + 0.5 - slices->len / 2.0) * line);
    start += share * 2 * G_PI;
  }
}
