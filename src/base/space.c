#include "base/space.h"

#include "loam-ids.h"

#include <math.h>

#define CELL_SIZE 512
/* A box that would cover more cells than this is kept in a plain list. */
#define MAX_CELLS 256

/* A spot that lines up with a neighbour is worth going this much further for. */
#define ALIGNMENT_BONUS 64

/* In a pile of cards the nearest room is beyond all of them, and finding it for each would take
 * quadratic time. After this many obstacles, the search leaves the pile in a straight line. */
#define MAX_OBSTACLES 48
#define GOLDEN_ANGLE 2.399963229728653

typedef struct {
  LoamRect rect;
  gint64 id;
} Box;

struct LoamSpace {
  LoamLocateFunc locate; /* Or NULL. With it, a box is only a hint of where to look. */
  gpointer data;
  GArray *boxes;     /* Of Box. */
  GHashTable *cells; /* Arrays of guint: indices of boxes. */
  GArray *large;     /* Likewise. */
};

typedef struct {
  gint64 left, top, right, bottom;
} Cells;

LoamSpace *
loam_space_new (void)
{
  return loam_space_new_moving (NULL, NULL);
}

LoamSpace *
loam_space_new_moving (LoamLocateFunc locate, gpointer data)
{
  LoamSpace *space = g_new (LoamSpace, 1);

  space->locate = locate;
  space->data = data;
  space->boxes = g_array_new (FALSE, FALSE, sizeof (Box));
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

/* A collision is harmless: the two cells just share a list. */
static gpointer
key_of (gint64 column, gint64 row)
{
  return GUINT_TO_POINTER ((guint) column * 65599U + (guint) row);
}

void
loam_space_add (LoamSpace *space, const LoamRect *box)
{
  loam_space_note (space, space->boxes->len, box);
}

void
loam_space_note (LoamSpace *space, gint64 id, const LoamRect *box)
{
  guint index = space->boxes->len;
  Cells cells;

  if (index > 0 && g_array_index (space->boxes, Box, index - 1).id == id
      && loam_rect_equal (&g_array_index (space->boxes, Box, index - 1).rect, box))
    return;
  g_array_append_vals (space->boxes, &(Box){ *box, id }, 1);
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

typedef struct {
  LoamRect reach;
  Box found;   /* The last one. */
  GArray *ids; /* If not NULL, it gets all that are found. */
} Query;

/* These three answer whether the query is over. */
static gboolean
try_box (LoamSpace *space, guint index, Query *query)
{
  Box *box = &query->found;

  *box = g_array_index (space->boxes, Box, index);
  if ((space->locate && !space->locate (box->id, &box->rect, space->data))
      || !loam_rect_intersects (&box->rect, &query->reach))
    return FALSE;
  if (query->ids)
    g_array_append_val (query->ids, box->id);
  return !query->ids;
}

static gboolean
try_list (LoamSpace *space, GArray *list, Query *query)
{
  for (guint i = 0; list && i < list->len; i++)
    if (try_box (space, g_array_index (list, guint, i), query))
      return TRUE;
  return FALSE;
}

static gboolean
run_query (LoamSpace *space, Query *query)
{
  Cells cells;

  if (!find_cells (&query->reach, &cells)) {
    for (guint i = 0; i < space->boxes->len; i++)
      if (try_box (space, i, query))
        return TRUE;
    return FALSE;
  }
  if (try_list (space, space->large, query))
    return TRUE;
  for (gint64 row = cells.top; row <= cells.bottom; row++)
    for (gint64 column = cells.left; column <= cells.right; column++)
      if (try_list (space, g_hash_table_lookup (space->cells, key_of (column, row)), query))
        return TRUE;
  return FALSE;
}

static gboolean
find_obstacle (LoamSpace *space, const LoamRect *box, double gap, Box *found)
{
  Query query = { loam_rect_grow (box, gap) };
  gboolean is_found = run_query (space, &query);

  *found = query.found;
  return is_found;
}

GArray *
loam_space_list_near (LoamSpace *space, const LoamRect *box)
{
  Query query = { loam_rect_grow (box, LOAM_SPACE_LEAST_GAP), .ids = loam_ids_new () };

  run_query (space, &query);
  return query.ids;
}

gboolean
loam_space_is_taken (LoamSpace *space, const LoamRect *box)
{
  return find_obstacle (space, box, 0, &(Box){ 0 });
}

gboolean
loam_space_is_clear (LoamSpace *space, const LoamRect *box)
{
  return !find_obstacle (space, box, LOAM_SPACE_LEAST_GAP, &(Box){ 0 });
}

/* ---- The search ---- */

typedef struct {
  double x, y;
  /* Which of the box's edges lie there, so that a spot suits a box of any size. */
  gboolean is_right;
  gboolean is_bottom;
  double cost;
} Spot;

struct LoamSearch {
  LoamSpace *space;
  LoamCostFunc cost;
  gpointer data;
  GArray *spots; /* Cheapest last. Only the rim of what was searched is in it, so it stays short. */
  GHashTable *passed; /* The ids of the obstacles whose spots have been added. */
};

LoamSearch *
loam_search_new (LoamSpace *space, LoamCostFunc cost, gpointer data)
{
  LoamSearch search = { space, cost, data, g_array_new (FALSE, FALSE, sizeof (Spot)),
                        g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&search, sizeof search);
}

void
loam_search_free (LoamSearch *search)
{
  g_array_unref (search->spots);
  g_hash_table_unref (search->passed);
  g_free (search);
}

static LoamRect
rect_at (const Spot *spot, const LoamRect *box)
{
  return (LoamRect){ round (spot->is_right ? spot->x - box->width : spot->x),
                     round (spot->is_bottom ? spot->y - box->height : spot->y), box->width,
                     box->height };
}

static void
add_spot (LoamSearch *search, const LoamRect *box, gboolean is_aligned, Spot spot)
{
  LoamRect rect = rect_at (&spot, box);
  guint low = 0, high = search->spots->len;

  spot.cost = search->cost (&rect, is_aligned, search->data);
  if (isinf (spot.cost))
    return;
  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (search->spots, Spot, middle).cost > spot.cost)
      low = middle + 1;
    else
      high = middle;
  }
  g_array_insert_val (search->spots, low, spot);
}

void
loam_search_start_at (LoamSearch *search, const LoamRect *box)
{
  add_spot (search, box, TRUE, (Spot){ box->x, box->y });
}

/* On each side of an obstacle: in line with it, and straight across from the box that ran into it.
 */
static void
add_spots_around (LoamSearch *search, const Box *obstacle, const LoamRect *box)
{
  LoamRect wide = loam_rect_grow (&obstacle->rect, LOAM_SPACE_GAP);

  if (!loam_id_set_add (search->passed, obstacle->id))
    return;
  for (guint before = 0; before < 2; before++) {
    double x = before ? wide.x : wide.x + wide.width, y = before ? wide.y : wide.y + wide.height;

    add_spot (search, box, TRUE, (Spot){ x, obstacle->rect.y, .is_right = before });
    add_spot (search, box, TRUE, (Spot){ obstacle->rect.x, y, .is_bottom = before });
    add_spot (search, box, FALSE, (Spot){ x, box->y, .is_right = before });
    add_spot (search, box, FALSE, (Spot){ box->x, y, .is_bottom = before });
  }
}

/* The spot that is taken is kept, so that the next box looks around this one. */
gboolean
loam_search_run (LoamSearch *search, LoamRect *box, guint max_obstacles)
{
  Box obstacle;

  while (search->spots->len > 0 && g_hash_table_size (search->passed) < max_obstacles) {
    LoamRect rect = rect_at (&g_array_index (search->spots, Spot, search->spots->len - 1), box);

    if (!find_obstacle (search->space, &rect, LOAM_SPACE_GAP - 1, &obstacle)) {
      *box = rect;
      return TRUE;
    }
    g_array_set_size (search->spots, search->spots->len - 1);
    add_spots_around (search, &obstacle, &rect);
  }
  return FALSE;
}

/* ---- The nearest room ---- */

static double
cost_of_moving (const LoamRect *spot, gboolean is_aligned, gpointer data)
{
  const LoamRect *wanted = data;
  double dx = spot->x - wanted->x, dy = spot->y - wanted->y;

  return sqrt (dx * dx + dy * dy) - (is_aligned ? ALIGNMENT_BONUS : 0);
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
leave_heap (LoamSpace *space, LoamRect wanted)
{
  g_autoptr (LoamSearch) search = loam_search_new (space, cost_of_moving, &wanted);
  double angle = GOLDEN_ANGLE * space->boxes->len, dx = cos (angle), dy = sin (angle);
  LoamRect box = wanted;
  Box obstacle, last = { wanted };

  while (find_obstacle (space, &box, LOAM_SPACE_GAP - 1, &obstacle)) {
    double distance = distance_past (&box, &obstacle.rect, dx, dy) + 1;

    box.x = round (box.x + dx * distance);
    box.y = round (box.y + dy * distance);
    last = obstacle;
  }
  add_spots_around (search, &last, &box);
  for (guint i = search->spots->len; i-- > 0;) {
    LoamRect nearer = rect_at (&g_array_index (search->spots, Spot, i), &box);

    if (!find_obstacle (space, &nearer, LOAM_SPACE_GAP - 1, &obstacle))
      return nearer;
  }
  return box;
}

LoamRect
loam_space_find_room (LoamSpace *space, const LoamRect *box)
{
  if (loam_space_is_clear (space, box))
    return *box;

  g_autoptr (LoamSearch) search = loam_search_new (space, cost_of_moving, (gpointer) box);
  LoamRect room = *box;

  loam_search_start_at (search, box);
  return loam_search_run (search, &room, MAX_OBSTACLES) ? room : leave_heap (space, *box);
}
