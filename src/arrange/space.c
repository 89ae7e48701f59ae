#include "arrange/space.h"

#include <math.h>

#define CELL_SIZE 512
/* A box that would cover more cells than this is kept in a plain list. */
#define MAX_CELLS 256

/* A spot that lines up with a neighbour is worth going this much further for. */
#define ALIGNMENT_BONUS 64

/* In a heap of cards the nearest room is behind all of them, and finding it for each would take
 * quadratic time. After this many, the search leaves the heap in a straight line. */
#define MAX_OBSTACLES 48
#define GOLDEN_ANGLE 2.399963229728653

struct LoamSpace {
  GArray *boxes;     /* Of LoamRect. */
  GHashTable *cells; /* Arrays of guint: indices of boxes. */
  GArray *large;     /* Likewise. */
};

typedef struct {
  gint64 left, top, right, bottom;
} Cells;

typedef struct {
  LoamRect box;
  double cost;
} Spot;

LoamSpace *
loam_space_new (void)
{
  LoamSpace *space = g_new (LoamSpace, 1);

  space->boxes = g_array_new (FALSE, FALSE, sizeof (LoamRect));
  space->cells = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  space->large = g_array_new (FALSE, FALSE, sizeof (guint));
  return space;
}

void
loam_space_free (LoamSpace *space)
{
  g_array_unref (space->boxes);
  g_hash_table_unref (space->cells);
  g_array_unref (space->large);
  g_free (space);
}

/* ---- The index ---- */

/* Answers FALSE if they are too many. */
static gboolean
find_cells (const LoamRect *box, Cells *cells)
{
  *cells = (Cells){ (gint64) floor (box->x / CELL_SIZE), (gint64) floor (box->y / CELL_SIZE),
                    (gint64) floor ((box->x + box->width) / CELL_SIZE),
                    (gint64) floor ((box->y + box->height) / CELL_SIZE) };
  return (cells->right - cells->left + 1) * (cells->bottom - cells->top + 1) <= MAX_CELLS;
}

/* Cells that share a key only share a list. */
static gpointer
key_of (gint64 column, gint64 row)
{
  return GUINT_TO_POINTER ((guint) column * 65599U + (guint) row);
}

void
loam_space_add (LoamSpace *space, const LoamRect *box)
{
  guint index = space->boxes->len;
  Cells cells;

  g_array_append_vals (space->boxes, box, 1);
  if (!find_cells (box, &cells)) {
    g_array_append_val (space->large, index);
    return;
  }
  for (gint64 row = cells.top; row <= cells.bottom; row++)
    for (gint64 column = cells.left; column <= cells.right; column++) {
      GArray *list = g_hash_table_lookup (space->cells, key_of (column, row));

      if (!list) {
        list = g_array_new (FALSE, FALSE, sizeof (guint));
        g_hash_table_insert (space->cells, key_of (column, row), list);
      }
      g_array_append_val (list, index);
    }
}

static const LoamRect *
find_in_list (LoamSpace *space, GArray *list, const LoamRect *reach)
{
  for (guint i = 0; list && i < list->len; i++) {
    const LoamRect *other = &g_array_index (space->boxes, LoamRect, g_array_index (list, guint, i));

    if (loam_rect_intersects (other, reach))
      return other;
  }
  return NULL;
}

static const LoamRect *
find_obstacle (LoamSpace *space, const LoamRect *box, double gap)
{
  LoamRect reach = loam_rect_grow (box, gap);
  const LoamRect *found = find_in_list (space, space->large, &reach);
  Cells cells;

  if (!find_cells (&reach, &cells)) {
    for (guint i = 0; i < space->boxes->len; i++)
      if (loam_rect_intersects (&g_array_index (space->boxes, LoamRect, i), &reach))
        return &g_array_index (space->boxes, LoamRect, i);
    return NULL;
  }
  for (gint64 row = cells.top; !found && row <= cells.bottom; row++)
    for (gint64 column = cells.left; !found && column <= cells.right; column++)
      found =
          find_in_list (space, g_hash_table_lookup (space->cells, key_of (column, row)), &reach);
  return found;
}

gboolean
loam_space_is_clear (LoamSpace *space, const LoamRect *box)
{
  return !find_obstacle (space, box, LOAM_SPACE_LEAST_GAP);
}

/* ---- The search ---- */

typedef struct {
  LoamSpace *space;
  LoamRect wanted;
  Spot spots[8 * MAX_OBSTACLES];
  guint n_spots;
  const LoamRect *passed[MAX_OBSTACLES];
  guint n_passed;
} Search;

static void
add_spot (Search *search, double x, double y, double bonus)
{
  const LoamRect *wanted = &search->wanted;
  double dx = round (x) - wanted->x, dy = round (y) - wanted->y;

  search->spots[search->n_spots++] =
      (Spot){ { round (x), round (y), wanted->width, wanted->height },
              sqrt (dx * dx + dy * dy) - bonus };
}

/* On each side of an obstacle: straight across from the box that ran into it, and in line with it.
 */
static void
add_spots_around (Search *search, const LoamRect *obstacle, const LoamRect *box)
{
  double xs[] = { obstacle->x + obstacle->width + LOAM_SPACE_GAP,
                  obstacle->x - box->width - LOAM_SPACE_GAP };
  double ys[] = { obstacle->y + obstacle->height + LOAM_SPACE_GAP,
                  obstacle->y - box->height - LOAM_SPACE_GAP };

  for (guint i = 0; i < search->n_passed; i++)
    if (search->passed[i] == obstacle)
      return;
  search->passed[search->n_passed++] = obstacle;
  for (guint side = 0; side < 2; side++) {
    add_spot (search, xs[side], obstacle->y, ALIGNMENT_BONUS);
    add_spot (search, obstacle->x, ys[side], ALIGNMENT_BONUS);
    add_spot (search, xs[side], box->y, 0);
    add_spot (search, box->x, ys[side], 0);
  }
}

static LoamRect
take_cheapest (Search *search)
{
  guint best = 0;

  for (guint i = 1; i < search->n_spots; i++)
    if (search->spots[i].cost < search->spots[best].cost)
      best = i;

  LoamRect box = search->spots[best].box;

  search->spots[best] = search->spots[--search->n_spots];
  return box;
}

static const LoamRect *
find_in_the_way (Search *search, const LoamRect *box)
{
  return find_obstacle (search->space, box, LOAM_SPACE_GAP - 1);
}

static gboolean
search_nearby (Search *search, LoamRect *box)
{
  for (const LoamRect *obstacle; (obstacle = find_in_the_way (search, box));) {
    add_spots_around (search, obstacle, box);
    if (search->n_spots == 0 || search->n_passed == MAX_OBSTACLES)
      return FALSE;
    *box = take_cheapest (search);
  }
  return TRUE;
}

/* How far along a direction a box must go to be past an obstacle. */
static double
distance_past (const LoamRect *box, const LoamRect *obstacle, double dx, double dy)
{
  LoamRect wide = loam_rect_grow (obstacle, LOAM_SPACE_GAP);
  double across = dx > 0 ? wide.x + wide.width - box->x : box->x + box->width - wide.x;
  double down = dy > 0 ? wide.y + wide.height - box->y : box->y + box->height - wide.y;

  return fmin (across / fmax (fabs (dx), 1e-9), down / fmax (fabs (dy), 1e-9));
}

/* Each box takes another direction, so that a heap spreads evenly. */
static LoamRect
leave_heap (Search *search)
{
  double angle = GOLDEN_ANGLE * search->space->boxes->len, dx = cos (angle), dy = sin (angle);
  LoamRect box = search->wanted;
  const LoamRect *last = NULL;

  for (const LoamRect *obstacle; (obstacle = find_in_the_way (search, &box));) {
    double distance = distance_past (&box, obstacle, dx, dy) + 1;

    box.x = round (box.x + dx * distance);
    box.y = round (box.y + dy * distance);
    last = obstacle;
  }
  search->n_spots = search->n_passed = 0;
  if (last)
    add_spots_around (search, last, &box);
  while (search->n_spots > 0) {
    LoamRect nearer = take_cheapest (search);

    if (!find_in_the_way (search, &nearer))
      return nearer;
  }
  return box;
}

LoamRect
loam_space_find_room (LoamSpace *space, const LoamRect *box)
{
  if (loam_space_is_clear (space, box))
    return *box;

  Search search = { .space = space, .wanted = *box };
  LoamRect room = *box;

  return search_nearby (&search, &room) ? room : leave_heap (&search);
}
