#include "view/heatmap-layout.h"

#include "loam-locale.h"

#include <math.h>

/* A year takes this many columns at most, and fits the widest card at the natural pitch. */
#define YEAR_COLUMNS 54
#define MIN_PITCH 11
#define NATURAL_PITCH 12
#define MAX_PITCH 26
/* A few months get larger squares, so as to be about this wide. */
#define SHORT_WIDTH 300
#define BAND_GAP 8

static int
find_start (const LoamHeatmap *heatmap)
{
  g_autoptr (GDateTime) first = loam_heatmap_date (heatmap->first);

  return heatmap->first
         - (g_date_time_get_day_of_week (first) - (int) loam_locale_first_weekday () + 7) % 7;
}

static int
divide_up (int amount, int divisor)
{
  return (amount + divisor - 1) / divisor;
}

LoamHeatmapLayout
loam_heatmap_lay_out (const LoamHeatmap *heatmap, int width, int height, int gutter,
                      int line_height)
{
  LoamHeatmapLayout layout = { find_start (heatmap), .gutter = gutter, .line_height = line_height };
  int room = MAX (width - gutter, MIN_PITCH);

  layout.n_weeks = (heatmap->last - layout.start) / 7 + 1;
  layout.n_bands = divide_up (layout.n_weeks, MIN (room / MIN_PITCH, YEAR_COLUMNS));
  layout.n_columns = divide_up (layout.n_weeks, layout.n_bands);
  layout.pitch = MIN (room / layout.n_columns,
                      ((height - line_height) / layout.n_bands - line_height - BAND_GAP) / 7);
  layout.pitch = CLAMP (layout.pitch, MIN_PITCH, MAX_PITCH);
  layout.left = MAX (room - layout.n_columns * layout.pitch, 0) / 2;
  layout.gutter += layout.left;
  layout.band_height = line_height + 7 * layout.pitch + BAND_GAP;
  layout.height = layout.n_bands * layout.band_height + line_height;
  return layout;
}

int
loam_heatmap_natural_width (const LoamHeatmap *heatmap, int gutter)
{
  int n_columns = loam_heatmap_lay_out (heatmap, G_MAXINT, G_MAXINT, gutter, 0).n_columns;

  return gutter + n_columns * CLAMP (SHORT_WIDTH / n_columns, NATURAL_PITCH, MAX_PITCH);
}

graphene_rect_t
loam_heatmap_square_of (const LoamHeatmapLayout *layout, int day)
{
  int week = (day - layout->start) / 7, band = week / layout->n_columns;
  int side = layout->pitch - (layout->pitch < 16 ? 2 : 3);

  return GRAPHENE_RECT_INIT (layout->gutter + week % layout->n_columns * layout->pitch,
                             band * layout->band_height + layout->line_height
                                 + (day - layout->start) % 7 * layout->pitch,
                             side, side);
}

gboolean
loam_heatmap_day_at (const LoamHeatmapLayout *layout, double x, double y, int *day)
{
  int band = (int) floor (y / layout->band_height);
  int column = (int) floor ((x - layout->gutter) / layout->pitch);
  int row = (int) floor ((y - band * layout->band_height - layout->line_height) / layout->pitch);

  *day = layout->start + (band * layout->n_columns + column) * 7 + row;
  return band >= 0 && column >= 0 && column < layout->n_columns && row >= 0 && row < 7;
}
