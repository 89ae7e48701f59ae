#include "loam-heatmap.h"

#include "loam-chart.h"
#include "loam-locale.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* The builder keeps to ten years. These guard against nodes that were made without it. The days are
 * in the years 1 and 9999, a week from the ends of what GDateTime holds. */
#define MAX_SPAN 3660
#define EARLIEST (-719155)
#define LATEST 2932889

#define SECONDS_PER_DAY 86400

static LoamHeatmapDay *
day_at (const LoamHeatmap *self, int day)
{
  return &self->days[day - self->first];
}

static void
read_series (LoamHeatmap *self, const LoamView *series)
{
  for (gsize i = 0; i + 1 < series->n_numbers; i += 2)
    if (series->numbers[i] >= self->first && series->numbers[i] <= self->last)
      *day_at (self, (int) series->numbers[i]) =
          (LoamHeatmapDay){ series->numbers[i + 1], .point = (int) (i / 2) };
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  double first = (*(LoamHeatmapDay *const *) a)->value;
  double second = (*(LoamHeatmapDay *const *) b)->value;

  return (first > second) - (first < second);
}

/* Shades go by rank, so that one unusual day does not make all the others alike. */
static void
assign_levels (LoamHeatmap *self)
{
  g_autoptr (GPtrArray) filled = g_ptr_array_new ();
  LoamHeatmapDay **sorted;
  guint rank = 0;

  for (int day = self->first; day <= self->last; day++)
    if (day_at (self, day)->value != 0)
      g_ptr_array_add (filled, day_at (self, day));
  self->n_filled = filled->len;
  if (filled->len == 0)
    return;

  g_ptr_array_sort (filled, compare_values);
  sorted = (LoamHeatmapDay **) filled->pdata;
  for (guint i = 0; i < filled->len; i++)
    self->n_values += i == 0 || sorted[i]->value != sorted[i - 1]->value;
  for (guint i = 0; i < filled->len; i++) {
    rank += i == 0 || sorted[i]->value != sorted[i - 1]->value;
    sorted[i]->level = (rank * LOAM_HEATMAP_LEVELS + self->n_values - 1) / self->n_values;
  }
  self->lowest = self->first + (int) (sorted[0] - self->days);
  self->highest = self->first + (int) (sorted[filled->len - 1] - self->days);
}

LoamHeatmap *
loam_heatmap_new (const LoamView *node)
{
  LoamHeatmap *self = g_new0 (LoamHeatmap, 1);

  self->node = loam_view_ref ((LoamView *) node);
  self->last = (int) CLAMP (node->max, EARLIEST, LATEST);
  self->first = (int) CLAMP (node->min, MAX (self->last - MAX_SPAN, EARLIEST), self->last);
  self->lowest = self->highest = self->first;
  self->days = g_new (LoamHeatmapDay, self->last - self->first + 1);
  for (int day = self->first; day <= self->last; day++)
    *day_at (self, day) = (LoamHeatmapDay){ .point = -1 };
  if (node->n_children > 0)
    read_series (self, node->children[0]);
  assign_levels (self);
  return self;
}

void
loam_heatmap_free (LoamHeatmap *self)
{
  loam_view_unref (self->node);
  g_free (self->days);
  g_free (self);
}

GDateTime *
loam_heatmap_date (int day)
{
  return g_date_time_new_from_unix_utc ((gint64) day * SECONDS_PER_DAY);
}

char *
loam_heatmap_print_value (const LoamHeatmap *self, int day, gboolean translate)
{
  const LoamHeatmapDay *found = day_at (self, day);

  if (found->point < 0)
    return g_strdup ("0");
  return loam_chart_print_value (self->node->children[0], (gsize) found->point, found->value,
                                 translate);
}

static char *
print_day (int day, gboolean translate)
{
  g_autoptr (GDateTime) date = loam_heatmap_date (day);

  return translate ? loam_locale_format_time (date, LOAM_SHOW_DATE)
                   : g_date_time_format (date, "%F");
}

static int
first_recorded_day (const LoamHeatmap *self)
{
  for (int day = self->first; day <= self->last; day++)
    if (day_at (self, day)->point >= 0)
      return day;
  return self->first;
}

char *
loam_heatmap_summarize (const LoamHeatmap *self, gboolean translate)
{
  GString *out = g_string_new (NULL);
  g_autofree char *first = print_day (first_recorded_day (self), translate);
  g_autofree char *last = print_day (self->last, translate);

  g_string_printf (out,
                   translate             ? ngettext ("%u day filled from %s to %s",
                                                     "%u days filled from %s to %s", self->n_filled)
                   : self->n_filled == 1 ? "%u day filled from %s to %s"
                                         : "%u days filled from %s to %s",
                   self->n_filled, first, last);
  if (self->n_values > 1) {
    g_autofree char *value = loam_heatmap_print_value (self, self->highest, translate);
    g_autofree char *day = print_day (self->highest, translate);

    /* Translators: a number and a date. It follows "12 days filled from … to …". */
    g_string_append_printf (out, translate ? _ (", highest %s on %s") : ", highest %s on %s", value,
                            day);
  }
  return g_string_free (out, FALSE);
}
