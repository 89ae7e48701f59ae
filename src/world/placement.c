#include "world/placement.h"

#include <math.h>

#define CELL_SIZE 512
/* A card that would cover more cells than this is kept in a plain list. */
#define MAX_CELLS 64
#define VIEWPORT_MARGIN 40
#define OUT_OF_VIEW_COST 1e12

typedef struct {
  double x, y;
  /* Which of the new card's edges lie there, so that a spot suits a card of any size. */
  gboolean is_right;
  gboolean is_bottom;
  double cost;
} Spot;

struct Placer {
  Canvas *canvas;
  StVm *vm;
  LoamRect viewport;
  gboolean ignore_floating;

  /* Arrays of ids. An entry is only a hint: the card may have moved or gone since. */
  GHashTable *cells;
  GArray *large;

  /* The search under way, which goes on for as long as cards ask for the same neighbourhood. */
  GSequence *spots;    /* Cheapest first; NULL before the first search. */
  GHashTable *visited; /* Of Card. */
  Anchor anchor;
  LoamCardKind kind;
  double origin_x, origin_y;
  gboolean origin_in_view;
};

/* ---- The index ---- */

typedef struct {
  gint64 left, top, right, bottom;
} CellRange;

static CellRange
cells_under (const LoamRect *rect)
{
  return (CellRange){
    (gint64) floor ((rect->x - CARD_GAP) / CELL_SIZE),
    (gint64) floor ((rect->y - CARD_GAP) / CELL_SIZE),
    (gint64) floor ((rect->x + rect->width + CARD_GAP) / CELL_SIZE),
    (gint64) floor ((rect->y + rect->height + CARD_GAP) / CELL_SIZE),
  };
}

/* Cells that share a key only share their hints. */
static gpointer
cell_key (gint64 column, gint64 row)
{
  return GUINT_TO_POINTER ((guint) column * 65599U + (guint) row);
}

void
placer_note (Placer *placer, const Card *card)
{
  LoamRect frame = card_frame (card);
  CellRange range = cells_under (&frame);

  if ((range.right - range.left + 1) * (range.bottom - range.top + 1) > MAX_CELLS) {
    g_array_append_val (placer->large, card->id);
    return;
  }
  for (gint64 column = range.left; column <= range.right; column++)
    for (gint64 row = range.top; row <= range.bottom; row++) {
      GArray *ids = g_hash_table_lookup (placer->cells, cell_key (column, row));

      if (!ids) {
        ids = g_array_new (FALSE, FALSE, sizeof (gint64));
        g_hash_table_insert (placer->cells, cell_key (column, row), ids);
      }
      if (ids->len == 0 || g_array_index (ids, gint64, ids->len - 1) != card->id)
        g_array_append_val (ids, card->id);
    }
}

static gboolean
rects_meet (const LoamRect *a, const LoamRect *b, double gap)
{
  return a->x < b->x + b->width + gap && b->x < a->x + a->width + gap
         && a->y < b->y + b->height + gap && b->y < a->y + a->height + gap;
}

static const Card *
obstacle (Placer *placer, gint64 id, const Card *placed)
{
  const Card *card = canvas_lookup_shown (placer->canvas, id);

  if (!card || card == placed || (placer->ignore_floating && card->arrival == ARRIVAL_FLOATING))
    return NULL;
  return card;
}

static const Card *
find_among (Placer *placer, GArray *ids, const Card *placed, const LoamRect *rect, double gap)
{
  for (guint i = 0; ids && i < ids->len; i++) {
    const Card *card = obstacle (placer, g_array_index (ids, gint64, i), placed);

    if (card) {
      LoamRect frame = card_frame (card);

      if (rects_meet (rect, &frame, gap))
        return card;
    }
  }
  return NULL;
}

static const Card *
find_in_the_way (Placer *placer, const Card *placed, const LoamRect *rect, double gap)
{
  CellRange range = cells_under (rect);
  const Card *card = find_among (placer, placer->large, placed, rect, gap);

  for (gint64 column = range.left; !card && column <= range.right; column++)
    for (gint64 row = range.top; !card && row <= range.bottom; row++)
      card = find_among (placer, g_hash_table_lookup (placer->cells, cell_key (column, row)),
                         placed, rect, gap);
  return card;
}

gboolean
placer_overlaps (Placer *placer, const Card *card)
{
  LoamRect frame = card_frame (card);

  return find_in_the_way (placer, card, &frame, 0) != NULL;
}

/* ---- The search ---- */

static LoamRect
rect_at (const Spot *spot, const Card *card)
{
  LoamRect rect = card_frame (card);

  rect.x = spot->is_right ? spot->x - rect.width : spot->x;
  rect.y = spot->is_bottom ? spot->y - rect.height : spot->y;
  return rect;
}

static gboolean
is_in_view (Placer *placer, const LoamRect *rect)
{
  LoamRect view = { placer->viewport.x + CARD_GAP, placer->viewport.y + CARD_GAP,
                    placer->viewport.width - 2 * CARD_GAP, placer->viewport.height - 2 * CARD_GAP };

  /* Of a card that is too big for the window, it is enough to see the beginning. */
  return rect->x >= view.x && rect->y >= view.y
         && rect->x + MIN (rect->width, view.width * 0.75) <= view.x + view.width
         && rect->y + MIN (rect->height, view.height * 0.75) <= view.y + view.height;
}

static int
compare_spots (gconstpointer a, gconstpointer b, gpointer data)
{
  double first = ((const Spot *) a)->cost;
  double second = ((const Spot *) b)->cost;

  return (first > second) - (first < second);
}

static void
add_spot (Placer *placer, const Card *card, Spot spot)
{
  LoamRect rect = rect_at (&spot, card);
  double dx = rect.x - placer->origin_x;
  double dy = rect.y - placer->origin_y;

  /* Screens are wide, and people read rightwards and downwards. */
  spot.cost = hypot (dx * (dx < 0 ? 1.5 : 1), dy * (dy < 0 ? 3 : 2));
  if (placer->origin_in_view && !is_in_view (placer, &rect))
    spot.cost += OUT_OF_VIEW_COST;
  g_sequence_insert_sorted (placer->spots, g_memdup2 (&spot, sizeof spot), compare_spots, NULL);
}

static void
add_spots_around (Placer *placer, const Card *card, const Card *neighbour)
{
  LoamRect frame = card_frame (neighbour);

  if (!g_hash_table_add (placer->visited, (gpointer) neighbour))
    return;
  add_spot (placer, card, (Spot){ frame.x + frame.width + CARD_GAP, frame.y });
  add_spot (placer, card, (Spot){ frame.x, frame.y + frame.height + CARD_GAP });
  add_spot (placer, card, (Spot){ frame.x - CARD_GAP, frame.y, .is_right = TRUE });
  add_spot (placer, card, (Spot){ frame.x, frame.y - CARD_GAP, .is_bottom = TRUE });
}

static const Card *
newest_of_kind_in_view (Placer *placer, const Card *card)
{
  g_autoptr (GArray) ids = canvas_list (placer->canvas, NULL);

  for (guint i = ids->len; i > 0; i--) {
    const Card *other = obstacle (placer, g_array_index (ids, gint64, i - 1), card);

    if (other) {
      LoamRect frame = card_frame (other);

      if (rects_meet (&frame, &placer->viewport, 0)
          && card_kind (placer->vm, other) == placer->kind)
        return other;
    }
  }
  return NULL;
}

static void
begin_search (Placer *placer, const Card *card, LoamCardKind kind)
{
  const Card *near = canvas_lookup_shown (placer->canvas, card->anchor.card);
  LoamRect origin = { placer->viewport.x + VIEWPORT_MARGIN, placer->viewport.y + VIEWPORT_MARGIN, 1,
                      1 };

  g_clear_pointer (&placer->spots, g_sequence_free);
  placer->spots = g_sequence_new (g_free);
  g_hash_table_remove_all (placer->visited);
  placer->anchor = card->anchor;
  placer->kind = kind;

  if (!near && !card->anchor.has_point)
    near = newest_of_kind_in_view (placer, card);
  if (near)
    origin = card_frame (near);
  else if (card->anchor.has_point)
    origin = (LoamRect){ card->anchor.x, card->anchor.y, 1, 1 };

  placer->origin_x = round (origin.x);
  placer->origin_y = round (origin.y);
  placer->origin_in_view = rects_meet (&origin, &placer->viewport, 0);
  add_spot (placer, card, (Spot){ placer->origin_x, placer->origin_y });
  /* A neighbour that is only half in view may have no neighbours in view to lead the way. */
  if (placer->origin_in_view && card->anchor.card == 0 && !card->anchor.has_point)
    add_spot (placer, card,
              (Spot){ round (placer->viewport.x + VIEWPORT_MARGIN),
                      round (placer->viewport.y + VIEWPORT_MARGIN) });
}

static gboolean
same_anchor (const Anchor *a, const Anchor *b)
{
  return a->card == b->card && a->has_point == b->has_point && a->x == b->x && a->y == b->y;
}

/* The spot that is taken stays first, so that the next card looks around this one. A fresh search
 * always finds a spot, since nothing lies to the right of the rightmost card that it visits. */
static gboolean
search (Placer *placer, Card *card)
{
  while (!g_sequence_is_empty (placer->spots)) {
    GSequenceIter *first = g_sequence_get_begin_iter (placer->spots);
    LoamRect rect = rect_at (g_sequence_get (first), card);
    const Card *in_the_way = find_in_the_way (placer, card, &rect, CARD_GAP - 1);

    if (!in_the_way) {
      card->x = rect.x;
      card->y = rect.y;
      return TRUE;
    }
    g_sequence_remove (first);
    add_spots_around (placer, card, in_the_way);
  }
  return FALSE;
}

void
placer_place (Placer *placer, Card *card)
{
  LoamCardKind kind = card_kind (placer->vm, card);
  gboolean goes_on =
      placer->spots && kind == placer->kind && same_anchor (&card->anchor, &placer->anchor);

  if (!goes_on || !search (placer, card)) {
    begin_search (placer, card, kind);
    search (placer, card);
  }
  placer_note (placer, card);
}

Placer *
placer_new (Canvas *canvas, StVm *vm, const LoamRect *viewport, gboolean ignore_floating)
{
  Placer *placer = g_new0 (Placer, 1);
  g_autoptr (GArray) ids = canvas_list (canvas, NULL);

  placer->canvas = canvas;
  placer->vm = vm;
  placer->viewport = *viewport;
  placer->ignore_floating = ignore_floating;
  placer->cells = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  placer->large = g_array_new (FALSE, FALSE, sizeof (gint64));
  placer->visited = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < ids->len; i++) {
    const Card *card = obstacle (placer, g_array_index (ids, gint64, i), NULL);

    if (card)
      placer_note (placer, card);
  }
  return placer;
}

void
placer_free (Placer *placer)
{
  g_hash_table_unref (placer->cells);
  g_array_unref (placer->large);
  g_clear_pointer (&placer->spots, g_sequence_free);
  g_hash_table_unref (placer->visited);
  g_free (placer);
}
