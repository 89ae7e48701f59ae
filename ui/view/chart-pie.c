/* Pie and donut charts, with the legend beside them. They show the first series' positive values.
 */

#include "view/chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this many, the smallest slices are shown as one, since colours and lines run out. */
#define MAX_ENTRIES 9
#define MAX_RADIUS 180
#define HOLE 0.68
/* The total is left out if it would have to be smaller than this, beside the body's text. */
#define SMALLEST_TOTAL 0.62
#define GAP 20
/* With room to spare, the gap and the legend grow up to these. */
#define WIDE_GAP 40
#define WIDE_LEGEND 230
#define DOT_WIDTH 16
#define COLUMN_GAP 12
/* A name keeps this much, if it needs it, before the amounts are left out of the legend. */
#define FIRM_NAME 90

typedef struct {
  guint point;
  double value;
  gboolean is_other;
} Slice;

typedef struct {
  LoamChart *chart;
  const LoamView *series;
  GArray *slices;
  double total;
  guint n_entries; /* If there are more slices, the last entry stands for the rest. */
  double line;     /* The height of an entry. */
  double left, width, name_width, amount_width, share_width; /* Of the legend and its columns. */
} Pie;

static int
compare_slices (gconstpointer a, gconstpointer b)
{
  const Slice *first = a, *second = b;

  if (first->is_other != second->is_other)
    return first->is_other - second->is_other;
  return (first->value < second->value) - (first->value > second->value);
}

static char *
print_label (const Pie *pie, gsize point)
{
  return loam_view_chart_label (pie->chart->node, pie->series->numbers[point * 2], TRUE);
}

static gboolean
names_other (const Pie *pie, guint point)
{
  g_autofree char *label = print_label (pie, point);

  return g_ascii_strcasecmp (label, "other") == 0 || g_ascii_strcasecmp (label, "others") == 0
         || g_ascii_strcasecmp (label, _ ("Other")) == 0;
}

static void
cut_slices (Pie *pie)
{
  for (guint i = 0; i < pie->series->n_numbers / 2; i++) {
    Slice slice = { i, pie->series->numbers[(gsize) i * 2 + 1], names_other (pie, i) };

    if (slice.value > 0) {
      g_array_append_val (pie->slices, slice);
      pie->total += slice.value;
    }
  }
  g_array_sort (pie->slices, compare_slices);
}

static void
count_entries (Pie *pie)
{
  guint most = (guint) CLAMP (pie->chart->height / (pie->chart->line_height + 3), 2, MAX_ENTRIES);

  pie->n_entries = MIN (pie->slices->len, most);
  pie->line = MIN (floor (pie->chart->height / pie->n_entries), pie->chart->line_height + 8);
}

static gboolean
is_rest (const Pie *pie, guint entry)
{
  return entry == pie->n_entries - 1 && pie->slices->len > pie->n_entries;
}

static char *
print_name (const Pie *pie, guint entry)
{
  gsize point = g_array_index (pie->slices, Slice, entry).point;
  guint count = pie->slices->len - entry;

  if (is_rest (pie, entry))
    return g_strdup_printf (ngettext ("%u other", "%u others", count), count);
  return print_label (pie, point);
}

static char *
print_amount (const Pie *pie, guint entry)
{
  const Slice *slice = &g_array_index (pie->slices, Slice, entry);

  return is_rest (pie, entry)
             ? g_strdup ("")
             : loam_chart_print_value (pie->series, slice->point, slice->value, TRUE);
}

static double
measure_column (const Pie *pie, char *(*print) (const Pie *, guint))
{
  double width = 0;

  for (guint i = 0; i < pie->n_entries; i++) {
    g_autofree char *text = print (pie, i);

    width = MAX (width, loam_chart_text_width (pie->chart, text));
  }
  return width + COLUMN_GAP;
}

/* The disc and the legend stand together in the middle. */
static void
lay_out (Pie *pie)
{
  LoamChart *chart = pie->chart;
  double radius = floor (MIN (MIN (chart->height / 2 - 4, chart->width * 0.2), MAX_RADIUS));
  double room = chart->width - 2 * radius - GAP - 4, fixed, gap, x;

  count_entries (pie);
  pie->name_width = measure_column (pie, print_name);
  pie->amount_width = measure_column (pie, print_amount);
  pie->share_width = loam_chart_text_width (chart, "0.0%");
  if (DOT_WIDTH + MIN (pie->name_width, FIRM_NAME) + pie->amount_width + pie->share_width > room)
    pie->amount_width = 0;
  fixed = DOT_WIDTH + pie->amount_width + pie->share_width;
  pie->width = MIN (fixed + pie->name_width + 2 * COLUMN_GAP, room);
  gap = MIN (floor ((room - pie->width) / 3), WIDE_GAP - GAP);
  room -= gap;
  pie->width = MAX (pie->width, MIN (WIDE_LEGEND, room - 2 * gap));
  pie->name_width = pie->width - fixed;

  x = floor ((room - pie->width) / 2);
  chart->disc = GRAPHENE_RECT_INIT (x, floor (chart->height / 2 - radius), 2 * radius, 2 * radius);
  pie->left = x + 2 * radius + GAP + gap;
}

static double
angle_at (double turn)
{
  return turn * 2 * G_PI - G_PI_2;
}

static gboolean
is_donut (const Pie *pie)
{
  return loam_chart_get_style (pie->chart->node) == LOAM_CHART_DONUT;
}

/* Each edge is moved in by a pixel, which leaves a gap of even width between slices. */
static void
paint_slice (const Pie *pie, double start, double share)
{
  LoamChart *chart = pie->chart;
  double outer = chart->disc.size.width / 2, half = share * G_PI;
  double x = chart->disc.origin.x + outer, y = chart->disc.origin.y + outer;
  double inset = share < 1 - 1e-9 ? MIN (0.8, half * outer / 4) : 0;
  double inner = is_donut (pie) ? outer * HOLE : inset / MAX (sin (MIN (half, G_PI_2)), 1e-9);
  double outer_gap = inset / MAX (outer, 1),
         inner_gap = inner > 0 ? asin (MIN (inset / inner, 1)) : 0;

  inner_gap = MIN (inner_gap, half * 0.999);
  cairo_arc (chart->cr, x, y, outer, angle_at (start) + outer_gap,
             angle_at (start + share) - outer_gap);
  cairo_arc_negative (chart->cr, x, y, inner, angle_at (start + share) - inner_gap,
                      angle_at (start) + inner_gap);
  cairo_fill (chart->cr);
}

static double
top_of (const Pie *pie, guint entry)
{
  return floor (pie->chart->height / 2 + (entry - pie->n_entries / 2.0) * pie->line);
}

static void
paint_entry (const Pie *pie, guint entry, double share)
{
  LoamChart *chart = pie->chart;
  g_autofree char *name = print_name (pie, entry);
  g_autofree char *amount = print_amount (pie, entry);
  g_autofree char *percent = loam_chart_print_share (share);
  double y = top_of (pie, entry) + pie->line / 2, right = pie->left + pie->width;

  loam_chart_show_dot (chart, pie->left + 5, y, 4.5);
  loam_chart_use_ink (chart, 1);
  loam_chart_show_text (chart, name, pie->left + DOT_WIDTH, y, 0,
                        pie->name_width - COLUMN_GAP / 2.0);
  if (pie->amount_width > 0)
    loam_chart_show_text (chart, amount, right - pie->share_width - COLUMN_GAP, y, 1, chart->width);
  loam_chart_use_ink (chart, 0.7f);
  loam_chart_show_text (chart, percent, right, y, 1, chart->width);
}

static void
paint_total (const Pie *pie)
{
  LoamChart *chart = pie->chart;
  g_autofree char *total =
      loam_chart_print_value (pie->series, pie->series->n_numbers / 2, pie->total, TRUE);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  double room = chart->disc.size.width * HOLE * 0.74, scale;
  graphene_point_t middle;
  int width, height;

  graphene_rect_get_center (&chart->disc, &middle);
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_layout_set_attributes (chart->layout, attributes);
  scale = MIN (room / MAX (loam_chart_text_width (chart, total), 1), 0.85 + room / 220);
  if (scale >= SMALLEST_TOTAL) {
    pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
    pango_layout_context_changed (chart->layout);
    pango_layout_get_pixel_size (chart->layout, &width, &height);
    loam_chart_use_ink (chart, 1);
    cairo_move_to (chart->cr, round (middle.x - width / 2.0), round (middle.y - height + 3));
    pango_cairo_show_layout (chart->cr, chart->layout);
  }
  loam_chart_use_small_text (chart, TRUE);
  loam_chart_use_ink (chart, 0.7f);
  if (scale >= SMALLEST_TOTAL)
    loam_chart_show_text (chart, _ ("Total"), middle.x, middle.y + chart->line_height / 2 + 2, 0.5,
                          room);
}

/* Slices that are shown as one keep their own marks, so that each can be read and selected. */
static void
add_marks (const Pie *pie)
{
  double start = 0;

  for (guint i = 0; i < pie->slices->len; i++) {
    const Slice *slice = &g_array_index (pie->slices, Slice, i);
    LoamChartMark *mark =
        loam_chart_add_mark (pie->chart, 0, slice->point, pie->left,
                             top_of (pie, MIN (i, pie->n_entries - 1)), pie->width, pie->line);

    mark->start = (float) start;
    mark->share = (float) (slice->value / pie->total);
    start += slice->value / pie->total;
  }
}

static void
choose_colors (const Pie *pie)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < pie->n_entries; i++) {
    const Slice *slice = &g_array_index (pie->slices, Slice, i);
    double x = pie->series->numbers[(gsize) slice->point * 2];

    g_ptr_array_add (labels, slice->is_other || is_rest (pie, i)
                                 ? g_strdup ("Other")
                                 : loam_view_chart_label (pie->chart->node, x, FALSE));
  }
  loam_chart_choose_colors (pie->chart, (const char *const *) labels->pdata, labels->len);
}

void
loam_chart_paint_pie (LoamChart *chart)
{
  g_autoptr (GArray) slices = g_array_new (FALSE, FALSE, sizeof (Slice));
  Pie pie = { chart, chart->node->children[0], slices };
  double start = 0;

  cut_slices (&pie);
  lay_out (&pie);
  /* A smaller legend is better than one that leaves something out. */
  if (pie.amount_width == 0 || pie.n_entries < MIN (slices->len, MAX_ENTRIES)) {
    loam_chart_use_small_text (chart, TRUE);
    lay_out (&pie);
  }
  add_marks (&pie);
  choose_colors (&pie);
  for (guint i = 0; i < pie.n_entries; i++) {
    double share =
        is_rest (&pie, i) ? MAX (1 - start, 0) : g_array_index (slices, Slice, i).value / pie.total;

    loam_chart_use_color (chart, chart->colors[i]);
    paint_slice (&pie, start, share);
    paint_entry (&pie, i, share);
    start += share;
  }
  if (is_donut (&pie))
    paint_total (&pie);
}
