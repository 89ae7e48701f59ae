#include "arrange/pack.h"

#include "base/space.h"

#include <math.h>

#define ASPECT 1.5

typedef struct {
  LoamRect box; /* Where it is packed, from the origin. */
  LoamRect *original;
} Slot;

/* A stretch of the block's lower outline, which reaches to the next one's x. */
typedef struct {
  double x, y;
} Ledge;

double
loam_pack_extent (const LoamRect *bounds)
{
  double height = ASPECT * bounds->height;

  return sqrt (bounds->width * bounds->width + height * height);
}

/* The ledge at which a box can be placed highest, and that height. */
static guint
choose_ledge (GArray *ledges, double box_width, double width, double *top)
{
  const Ledge *all = &g_array_index (ledges, Ledge, 0);
  guint best = 0;

  *top = INFINITY;
  for (guint i = 0; i < ledges->len && (i == 0 || all[i].x + box_width <= width); i++) {
    double y = 0;

    for (guint j = i; j < ledges->len && all[j].x < all[i].x + box_width + LOAM_SPACE_GAP; j++)
      y = MAX (y, all[j].y);
    if (y < *top) {
      *top = y;
      best = i;
    }
  }
  return best;
}

static void
cover_ledges (GArray *ledges, guint first, const LoamRect *box)
{
  Ledge under = { box->x, box->y + ceil (box->height) + LOAM_SPACE_GAP };
  Ledge after = { box->x + ceil (box->width) + LOAM_SPACE_GAP, 0 };

  while (first < ledges->len && g_array_index (ledges, Ledge, first).x <= after.x) {
    after.y = g_array_index (ledges, Ledge, first).y;
    g_array_remove_index (ledges, first);
  }
  g_array_insert_val (ledges, first, after);
  g_array_insert_val (ledges, first, under);
}

/* Hangs each box as high as it goes, and then as far left. Answers the extent. */
static double
pack_to_width (GArray *slots, double width)
{
  g_autoptr (GArray) ledges = g_array_new (FALSE, TRUE, sizeof (Ledge));
  LoamRect bounds = { 0 };

  g_array_set_size (ledges, 1);
  for (guint i = 0; i < slots->len; i++) {
    LoamRect *box = &g_array_index (slots, Slot, i).box;
    guint ledge = choose_ledge (ledges, box->width, width, &box->y);

    box->x = g_array_index (ledges, Ledge, ledge).x;
    cover_ledges (ledges, ledge, box);
    loam_rect_include (&bounds, box);
  }
  return loam_pack_extent (&bounds);
}

static double
pack_in_order (GArray *slots, GCompareFunc order)
{
  static const double stretches[] = { 1, 1.2, .85, 1.45, .7 };
  double area = 0, widest = 0, best_width = 0, least = INFINITY;

  g_array_sort (slots, order);
  for (guint i = 0; i < slots->len; i++) {
    const LoamRect *box = &g_array_index (slots, Slot, i).box;

    area += (box->width + LOAM_SPACE_GAP) * (box->height + LOAM_SPACE_GAP);
    widest = MAX (widest, box->width);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (stretches); i++) {
    double width = fmax (widest, sqrt (area * ASPECT) * stretches[i]);
    double extent = pack_to_width (slots, width);

    if (extent < least) {
      least = extent;
      best_width = width;
    }
  }
  return pack_to_width (slots, best_width);
}

static int
compare_numbers (double a, double b)
{
  return (a > b) - (a < b);
}

static int
tallest_first (gconstpointer a, gconstpointer b)
{
  const LoamRect *first = ((const Slot *) a)->original, *second = ((const Slot *) b)->original;

  return first->height != second->height ? compare_numbers (second->height, first->height)
                                         : compare_numbers (second->width, first->width);
}

static int
in_reading_order (gconstpointer a, gconstpointer b)
{
  const LoamRect *first = ((const Slot *) a)->original, *second = ((const Slot *) b)->original;

  return compare_numbers (first->x + 3 * first->y, second->x + 3 * second->y);
}

static GArray *
slots_new (LoamRect *const *boxes, guint count)
{
  GArray *slots = g_array_sized_new (FALSE, FALSE, sizeof (Slot), count);

  for (guint i = 0; i < count; i++)
    g_array_append_vals (slots, &(Slot){ *boxes[i], boxes[i] }, 1);
  return slots;
}

double
loam_pack_least_extent (LoamRect *const *boxes, guint count)
{
  g_autoptr (GArray) slots = slots_new (boxes, count);

  return pack_in_order (slots, tallest_first);
}

static int
ascending (gconstpointer a, gconstpointer b)
{
  return compare_numbers (*(const double *) a, *(const double *) b);
}

/* The median is the shift with which the boxes travel least in all. */
static double
median_shift (GArray *slots, gboolean vertical)
{
  g_autofree double *shifts = g_new (double, slots->len);

  for (guint i = 0; i < slots->len; i++) {
    const Slot *slot = &g_array_index (slots, Slot, i);

    shifts[i] = vertical ? slot->original->y - slot->box.y : slot->original->x - slot->box.x;
  }
  qsort (shifts, slots->len, sizeof (double), ascending);
  return round (shifts[(slots->len - 1) / 2]);
}

void
loam_pack (LoamRect *const *boxes, guint count)
{
  g_autoptr (GArray) slots = slots_new (boxes, count);

  if (pack_in_order (slots, in_reading_order)
      > LOAM_PACK_SLACK * loam_pack_least_extent (boxes, count))
    pack_in_order (slots, tallest_first);

  double dx = median_shift (slots, FALSE), dy = median_shift (slots, TRUE);

  for (guint i = 0; i < count; i++) {
    const Slot *slot = &g_array_index (slots, Slot, i);

    slot->original->x = slot->box.x + dx;
    slot->original->y = slot->box.y + dy;
  }
}
