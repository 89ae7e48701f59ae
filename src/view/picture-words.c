#include "view/picture-words.h"

#include "loam-heatmap.h"
#include "loam-locale.h"
#include "loam-map.h"

char *
loam_view_print_number (double number, int digits, gboolean translate)
{
  char format[8], buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%dg", digits);
  g_ascii_formatd (buffer, sizeof buffer, format, number);
  return translate ? loam_locale_format_number (buffer, TRUE) : g_strdup (buffer);
}

static char *
print_place (const LoamView *marker)
{
  g_autofree char *north = loam_view_print_number (marker->numbers[0], 8, FALSE);
  g_autofree char *east = loam_view_print_number (marker->numbers[1], 8, FALSE);

  return g_strdup_printf ("%s @ %s", north, east);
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
