/* Boxes settle one at a time. Each slides clear of those that have settled, and then disturbs the
 * resting ones that it has run into. A box settles only once, so pushing always ends. */
#include "base/push.h"

#include "base/space.h"
#include "loam-ids.h"

#include <math.h>

/* A box goes the way that it is pushed, unless another way is this many times shorter. */
#define DETOUR_COST 2

/* Comparing this many causes with every box is quicker than indexing the boxes. */
#define FEW_CAUSES 8

typedef enum { DOWN, RIGHT, UP, LEFT, N_DIRECTIONS } Direction;

typedef struct {
  LoamPushBox *box;
  gboolean is_disturbed;
  Direction direction; /* N_DIRECTIONS unless another box pushes it. */
} Body;

typedef struct {
  Body *bodies;
  LoamSpace *resting, *settled; /* Their ids are indices of bodies. */
  GQueue pushed;                /* Of Body, those nearest to the cause first. */
} Pushing;

/* ---- Two boxes ---- */

/* How far "b" lies beyond "a" in that direction; negative if it does not. */
static double
gap_towards (const LoamRect *a, const LoamRect *b, Direction direction)
{
  const double gaps[] = {
    [DOWN] = b->y - a->y - a->height,
    [RIGHT] = b->x - a->x - a->width,
    [UP] = a->y - b->y - b->height,
    [LEFT] = a->x - b->x - b->width,
  };

  return gaps[direction];
}

static double
gap_between (const LoamRect *a, const LoamRect *b)
{
  double gap = -INFINITY;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    gap = fmax (gap, gap_towards (a, b, direction));
  return gap;
}

static gboolean
were_there (const LoamPushBox *a, const LoamPushBox *b)
{
  return a->was.width > 0 && b->was.width > 0;
}

gboolean
loam_push_collide (const LoamPushBox *a, const LoamPushBox *b)
{
  double had = were_there (a, b) ? gap_between (&a->was, &b->was) : 0;

  /* The margin keeps a rounding error from counting as a collision. */
  return had >= 0 && gap_between (&a->rect, &b->rect) < fmin (had, LOAM_SPACE_LEAST_GAP) - 1e-3;
}

/* How far "b" must go to have its old gap to "a" again, or the usual gap if that is less. */
static double
distance_to_clear (const LoamPushBox *a, const LoamPushBox *b, Direction direction)
{
  double had = were_there (a, b) ? gap_between (&a->was, &b->was) : INFINITY;

  return ceil (fmin (had, LOAM_SPACE_GAP) - gap_towards (&a->rect, &b->rect, direction));
}

/* The pushed box stays on the side where it was. */
static Direction
choose_direction (const LoamPushBox *pusher, const LoamPushBox *box)
{
  Direction best = DOWN;
  double least = INFINITY;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if ((!were_there (pusher, box) || gap_towards (&pusher->was, &box->was, direction) >= 0)
        && distance_to_clear (pusher, box, direction) < least) {
      least = distance_to_clear (pusher, box, direction);
      best = direction;
    }
  return best;
}

/* ---- One box among the others ---- */

static void
shift (LoamRect *rect, Direction direction, double distance)
{
  rect->x += direction == RIGHT ? distance : direction == LEFT ? -distance : 0;
  rect->y += direction == DOWN ? distance : direction == UP ? -distance : 0;
}

/* How far the box must slide to be clear of all that has settled. It gives up beyond the limit. */
static double
measure_slide (Pushing *self, LoamPushBox box, Direction direction, double limit)
{
  double total = 0, step;

  do {
    g_autoptr (GArray) near = loam_space_list_near (self->settled, &box.rect);

    step = 0;
    for (guint i = 0; i < near->len; i++) {
      const LoamPushBox *other = self->bodies[g_array_index (near, gint64, i)].box;

      if (loam_push_collide (other, &box))
        step = fmax (step, distance_to_clear (other, &box, direction));
    }
    shift (&box.rect, direction, step);
    total += step;
  } while (step > 0 && total < limit);
  return total;
}

static void
slide_clear (Pushing *self, Body *body)
{
  Direction best = body->direction % N_DIRECTIONS;
  double distance = measure_slide (self, *body->box, best, INFINITY), least = distance;
  double cost = body->direction == N_DIRECTIONS ? 1 : DETOUR_COST;

  for (Direction direction = 0; least > 0 && direction < N_DIRECTIONS; direction++) {
    double other = measure_slide (self, *body->box, direction, least / cost);

    if (other * cost < least) {
      best = direction;
      distance = other;
      least = other * cost;
    }
  }
  shift (&body->box->rect, best, distance);
}

/* In a row that is pushed, the nearest must settle first, or it would have to jump the others. */
static int
compare_pushed (gconstpointer a, gconstpointer b, gpointer data)
{
  const Body *first = a, *second = b;

  return gap_towards (&(LoamRect){ 0 }, &first->box->rect, first->direction)
                 <= gap_towards (&(LoamRect){ 0 }, &second->box->rect, second->direction)
             ? -1
             : 1;
}

static void
settle (Pushing *self, Body *body)
{
  if (!body->box->fixed) {
    slide_clear (self, body);
    loam_space_note (self->settled, body - self->bodies, &body->box->rect);
  }

  g_autoptr (GArray) near = loam_space_list_near (self->resting, &body->box->rect);

  for (guint i = 0; i < near->len; i++) {
    Body *other = &self->bodies[g_array_index (near, gint64, i)];

    if (!other->is_disturbed && loam_push_collide (body->box, other->box)) {
      other->is_disturbed = TRUE;
      other->direction = choose_direction (body->box, other->box);
      g_queue_insert_sorted (&self->pushed, other, compare_pushed, NULL);
    }
  }
}

/* Cards grow rightwards and downwards, so of two causes the one at the top left stays. */
static int
compare_causes (gconstpointer a, gconstpointer b)
{
  const LoamPushBox *first = (*(Body *const *) a)->box, *second = (*(Body *const *) b)->box;
  double lead = second->rect.x + second->rect.y - first->rect.x - first->rect.y;

  if (first->insists != second->insists)
    return first->insists ? -1 : 1;
  return (lead < 0) - (lead > 0);
}

static gboolean
runs_into_any (const LoamPushBox *box, LoamPushBox *const *boxes, guint n_boxes)
{
  LoamRect reach = loam_rect_grow (&box->rect, LOAM_SPACE_LEAST_GAP);

  for (guint i = 0; i < n_boxes; i++)
    if (boxes[i] != box && loam_rect_intersects (&reach, &boxes[i]->rect)
        && loam_push_collide (box, boxes[i]))
      return TRUE;
  return FALSE;
}

/* Mostly one card has grown, into free space. */
static gboolean
may_push (GPtrArray *causes, LoamPushBox *const *boxes, guint n_boxes)
{
  for (guint i = 0; i < causes->len; i++)
    if (i == FEW_CAUSES || runs_into_any (((Body *) causes->pdata[i])->box, boxes, n_boxes))
      return TRUE;
  return FALSE;
}

void
loam_push_apart (LoamPushBox *const *boxes, guint n_boxes)
{
  g_autofree Body *bodies = g_new (Body, n_boxes + 1);
  g_autoptr (GPtrArray) causes = g_ptr_array_new ();

  for (guint i = 0; i < n_boxes; i++) {
    bodies[i] =
        (Body){ boxes[i], !loam_rect_equal (&boxes[i]->was, &boxes[i]->rect), N_DIRECTIONS };
    if (bodies[i].is_disturbed)
      g_ptr_array_add (causes, &bodies[i]);
  }
  if (!may_push (causes, boxes, n_boxes))
    return;

  g_autoptr (LoamSpace) resting = loam_space_new ();
  g_autoptr (LoamSpace) settled = loam_space_new ();
  Pushing self = { bodies, resting, settled, G_QUEUE_INIT };

  for (guint i = 0; i < n_boxes; i++)
    if (boxes[i]->fixed || !bodies[i].is_disturbed)
      loam_space_note (boxes[i]->fixed ? settled : resting, i, &boxes[i]->rect);
  g_ptr_array_sort (causes, compare_causes);
  for (guint i = 0; i < causes->len; i++)
    settle (&self, causes->pdata[i]);
  while (self.pushed.length > 0)
    settle (&self, g_queue_pop_head (&self.pushed));
}
