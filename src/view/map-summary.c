/* Maps in words. */
#include "loam-map.h"
#include "view/picture-words.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

/* Up to this many markers are named. */
#define MAX_NAMED 8

gboolean
loam_map_uses_miles (void)
{
  return *nl_langinfo (_NL_MEASUREMENT_MEASUREMENT) == 2;
}

static char *
print_amount (double amount, gboolean translate)
{
  return loam_view_print_number (amount < 100 ? round (amount * 10) / 10 : round (amount), 12,
                                 translate);
}

char *
loam_map_print_distance (double metres, gboolean translate)
{
  gboolean in_miles = translate && loam_map_uses_miles ();
  double large = in_miles ? LOAM_METRES_PER_MILE : 1000;
  double small = in_miles ? LOAM_METRES_PER_FOOT : 1;
  gboolean is_far = metres >= large;
  g_autofree char *amount =
      print_amount (is_far ? metres / large : round (metres / small), translate);

  if (!translate)
    return g_strconcat (amount, is_far ? " km" : " m", NULL);
  if (in_miles)
    /* Translators: miles and feet. */
    return g_strdup_printf (is_far ? _ ("%s mi") : _ ("%s ft"), amount);
  /* Translators: kilometres and metres. */
  return g_strdup_printf (is_far ? _ ("%s km") : _ ("%s m"), amount);
}

/* By the haversine formula. */
static double
measure_leg (const double *from, const double *to)
{
  double radian = G_PI / 180;
  double north = sin ((to[0] - from[0]) * radian / 2), east = sin ((to[1] - from[1]) * radian / 2);
  double square = north * north + cos (from[0] * radian) * cos (to[0] * radian) * east * east;

  return 2 * LOAM_EARTH_RADIUS * asin (sqrt (CLAMP (square, 0, 1)));
}

double
loam_map_measure_route (const LoamView *route)
{
  double metres = 0;

  for (gsize i = 2; i + 1 < route->n_numbers; i += 2)
    metres += measure_leg (route->numbers + i - 2, route->numbers + i);
  return metres;
}

static void
append_markers (GString *out, const LoamView *map, guint count, gboolean translate)
{
  guint n_named = 0;

  g_string_append_printf (out,
                          translate    ? ngettext ("%u marker", "%u markers", count)
                          : count == 1 ? "%u marker"
                                       : "%u markers",
                          count);
  /* An outline has a line for each. */
  for (guint i = 0; translate && i < map->n_children && n_named < MAX_NAMED; i++) {
    const LoamView *marker = map->children[i];

    if (marker->kind == LOAM_VIEW_MARKER && marker->label)
      g_string_append_printf (out, "%s%s", n_named++ == 0 ? " (" : ", ",
                              marker->translated.label ? marker->translated.label : marker->label);
  }
  if (n_named > 0)
    g_string_append (out, n_named < count ? ", …)" : ")");
}

static void
append_routes (GString *out, guint count, double metres, gboolean translate)
{
  g_autofree char *length = loam_map_print_distance (metres, translate);

  g_string_append (out, out->len > 0 ? ", " : "");
  g_string_append_printf (out,
                          translate ? ngettext ("%u route of %s", "%u routes of %s in all", count)
                          : count == 1 ? "%u route of %s"
                                       : "%u routes of %s in all",
                          count, length);
}

char *
loam_map_summarize (const LoamView *map, gboolean translate)
{
  GString *out = g_string_new (NULL);
  guint n_routes = 0;
  double metres = 0;

  for (guint i = 0; i < map->n_children; i++) {
    n_routes += map->children[i]->kind == LOAM_VIEW_ROUTE;
    metres += loam_map_measure_route (map->children[i]);
  }
  if (map->n_children > n_routes)
    append_markers (out, map, map->n_children - n_routes, translate);
  if (n_routes > 0)
    append_routes (out, n_routes, metres, translate);
  if (out->len == 0)
    g_string_append (out, translate ? _ ("no places") : "no places");
  return g_string_free (out, FALSE);
}
