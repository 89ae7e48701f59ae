#include "world/placement.h"

#include <math.h>

#define VIEWPORT_MARGIN 40
#define OUT_OF_VIEW_COST 1e12
#define GAP_COST 3

struct Placer {
  Canvas *canvas;
  StVm *vm;
  LoamRect viewport;
  gboolean ignore_floating;
  LoamSpace *space;
  const Card *placed; /* Ignored as an obstacle. */

  /* The current search, which is reused while cards have the same anchor. */
  LoamSearch *search; /* NULL before the first. */
  Anchor anchor;
  LoamCardKind kind;
  double origin_x, origin_y;
  gboolean origin_in_view;
  LoamRect neighbour; /* The card that was named to be near; else its width is 0. */
};

void
placer_note (Placer *placer, const Card *card)
{
  LoamRect frame = card_frame (card);

  loam_space_note (placer->space, card->id, &frame);
}

static gboolean
locate (gint64 id, LoamRect *frame, gpointer data)
{
  Placer *placer = data;
  const Card *card = canvas_lookup_shown (placer->canvas, id);

  if (!card || card == placer->placed
      || (placer->ignore_floating && card->placing == PLACING_FLOATING))
    return FALSE;
  *frame = card_frame (card);
  return TRUE;
}

gboolean
placer_overlaps (Placer *placer, const Card *card)
{
  LoamRect frame = card_frame (card);

  placer->placed = card;
  return loam_space_is_taken (placer->space, &frame);
}

static gboolean
is_in_view (Placer *placer, const LoamRect *rect)
{
  LoamRect view = loam_rect_grow (&placer->viewport, -CARD_GAP);

  /* A card that is too big for the window counts as in view if its top left part is. */
  return rect->x >= view.x && rect->y >= view.y
         && rect->x + MIN (rect->width, view.width * 0.75) <= view.x + view.width
         && rect->y + MIN (rect->height, view.height * 0.75) <= view.y + view.height;
}

static double
gap_between (const LoamRect *a, const LoamRect *b)
{
  LoamRect both = loam_rect_union (a, b);

  return hypot (fmax (both.width - a->width - b->width, 0),
                fmax (both.height - a->height - b->height, 0));
}

static double
cost_of (const LoamRect *spot, gboolean is_aligned, gpointer data)
{
  Placer *placer = data;
  double dx = spot->x - placer->origin_x;
  double dy = spot->y - placer->origin_y;
  double gap = placer->neighbour.width > 0 ? gap_between (spot, &placer->neighbour) : 0;

  if (!is_aligned)
    return INFINITY;
  /* Screens are wide, and people read rightwards and downwards. But a spot just above a tall
   * neighbour is nearer to it than one that is several cards to its right. */
  return hypot (dx * (dx < 0 ? 1.5 : 1), dy * (dy < 0 ? 3 : 2)) + GAP_COST * gap
         + (placer->origin_in_view && !is_in_view (placer, spot) ? OUT_OF_VIEW_COST : 0);
}

static const Card *
newest_of_kind_in_view (Placer *placer)
{
  g_autoptr (GArray) ids = canvas_list (placer->canvas, NULL);
  LoamRect frame;

  for (guint i = ids->len; i > 0; i--) {
    gint64 id = g_array_index (ids, gint64, i - 1);

    if (locate (id, &frame, placer) && loam_rect_intersects (&frame, &placer->viewport)
        && card_kind (placer->vm, canvas_lookup (placer->canvas, id)) == placer->kind)
      return canvas_lookup (placer->canvas, id);
  }
  return NULL;
}

static void
begin_search (Placer *placer, const Card *card, LoamCardKind kind)
{
  const Card *near = canvas_lookup_shown (placer->canvas, card->anchor.card);
  LoamRect frame = card_frame (card);
  LoamRect corner = { placer->viewport.x + VIEWPORT_MARGIN, placer->viewport.y + VIEWPORT_MARGIN, 1,
                      1 };
  LoamRect origin = corner;

  g_clear_pointer (&placer->search, loam_search_free);
  placer->search = loam_search_new (placer->space, cost_of, placer);
  placer->anchor = card->anchor;
  placer->kind = kind;
  placer->neighbour = near ? card_frame (near) : (LoamRect){ 0 };

  if (!near && !card->anchor.has_point)
    near = newest_of_kind_in_view (placer);
  if (near)
    origin = card_frame (near);
  else if (card->anchor.has_point)
    origin = (LoamRect){ card->anchor.x, card->anchor.y, 1, 1 };

  placer->origin_x = round (origin.x);
  placer->origin_y = round (origin.y);
  placer->origin_in_view = loam_rect_intersects (&origin, &placer->viewport);
  loam_search_start_at (placer->search,
                        &(LoamRect){ origin.x, origin.y, frame.width, frame.height });
  /* Also search from the view's corner, since a half-visible neighbour may lead to no visible
   * spot. */
  if (placer->origin_in_view && card->anchor.card == 0 && !card->anchor.has_point)
    loam_search_start_at (placer->search,
                          &(LoamRect){ corner.x, corner.y, frame.width, frame.height });
}

static gboolean
same_anchor (const Anchor *a, const Anchor *b)
{
  return a->card == b->card && a->has_point == b->has_point && a->x == b->x && a->y == b->y;
}

void
placer_place (Placer *placer, Card *card)
{
  LoamCardKind kind = card_kind (placer->vm, card);
  gboolean goes_on =
      placer->search && kind == placer->kind && same_anchor (&card->anchor, &placer->anchor);
  LoamRect frame = card_frame (card);

  placer->placed = card;
  if (!goes_on || !loam_search_run (placer->search, &frame, G_MAXUINT)) {
    begin_search (placer, card, kind);
    loam_search_run (placer->search, &frame, G_MAXUINT);
  }
  card->x = frame.x;
  card->y = frame.y;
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
  placer->space = loam_space_new_moving (locate, placer);
  for (guint i = 0; i < ids->len; i++) {
    LoamRect frame;

    if (locate (g_array_index (ids, gint64, i), &frame, placer))
      loam_space_note (placer->space, g_array_index (ids, gint64, i), &frame);
  }
  return placer;
}

void
placer_free (Placer *placer)
{
  g_clear_pointer (&placer->search, loam_search_free);
  loam_space_free (placer->space);
  g_free (placer);
}
