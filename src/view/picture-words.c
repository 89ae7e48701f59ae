#include "view/picture-words.h"

#include "loam-heatmap.h"
#include "loam-map.h"

static char *
print_place (const LoamView *marker)
{
  char north[G_ASCII_DTOSTR_BUF_SIZE], east[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf ("%s @ %s",
                          g_ascii_formatd (north, sizeof north, "%.8g", marker->numbers[0]),
                          g_ascii_formatd (east, sizeof east, "%.8g", marker->numbers[1]));
}

char *
loam_view_summarize_picture (const LoamView *node)
{
  g_autoptr (LoamHeatmap) heatmap = NULL;

  switch (node->kind) {
  case LOAM_VIEW_HEATMAP:
    heatmap = loam_heatmap_new (node);
    return loam_heatmap_summarize (heatmap, FALSE);
  case LOAM_VIEW_MAP:
    return loam_map_summarize (node, FALSE);
  case LOAM_VIEW_MARKER:
    return node->n_numbers >= 2 ? print_place (node) : NULL;
  case LOAM_VIEW_ROUTE:
    return loam_map_print_distance (loam_map_measure_route (node), FALSE);
  default:
    return NULL;
  }
}
