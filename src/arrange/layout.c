/* First each group is put in order by itself. Then groups and loose pieces make way for one another
 * as rigid blocks. */
#include "arrange/layout.h"

#include "arrange/pack.h"
#include "base/space.h"

#include <math.h>

/* How many times the extent of a good packing a group may have before it is packed. Both are above
 * LOAM_PACK_SLACK, so a group that has been packed stays as it is. */
#define MAX_SPREAD_WHEN_NEW 1.3
#define MAX_SPREAD 1.8

/* Each newcomer tries a spot beside every piece, so many of them are packed instead. */
#define MAX_NEWCOMERS 32

/* In order of priority for keeping a position. */
typedef enum {
  CLAIM_FIXED,
  CLAIM_STAYS,
  CLAIM_YIELDS, /* Its pieces are being moved anyway. */
} Claim;

typedef struct {
  GPtrArray *pieces;
  gboolean is_group;
  gboolean has_changed;
  guint n_new;
  Claim claim;
  LoamRect frame;
} Block;

static void
block_free (gpointer block)
{
  g_ptr_array_unref (((Block *) block)->pieces);
  g_free (block);
}

static Block *
add_block (GPtrArray *blocks, gboolean is_group)
{
  Block block = { .pieces = g_ptr_array_new (), .is_group = is_group, .claim = CLAIM_STAYS };

  g_ptr_array_add (blocks, g_memdup2 (&block, sizeof block));
  return blocks->pdata[blocks->len - 1];
}

static GPtrArray *
list_blocks (LoamPiece *pieces, guint n_pieces, guint n_groups)
{
  GPtrArray *blocks = g_ptr_array_new_with_free_func (block_free);
  g_autofree Block **groups = g_new0 (Block *, n_groups + 1);

  for (LoamPiece *piece = pieces; piece < pieces + n_pieces; piece++) {
    gboolean is_loose = piece->group == LOAM_NO_GROUP;

    if (!is_loose && !groups[piece->group])
      groups[piece->group] = add_block (blocks, TRUE);

    Block *block = is_loose ? add_block (blocks, FALSE) : groups[piece->group];

    g_ptr_array_add (block->pieces, piece);
    block->has_changed |= piece->state != LOAM_PIECE_SETTLED;
    block->n_new += piece->state == LOAM_PIECE_NEW;
    if (piece->pinned)
      block->claim = CLAIM_FIXED;
    else if (piece->state == LOAM_PIECE_NEW && is_loose)
      block->claim = CLAIM_YIELDS;
  }
  return blocks;
}

static LoamRect
bounds_of (GPtrArray *pieces)
{
  LoamRect bounds = { 0 };

  for (guint i = 0; i < pieces->len; i++)
    loam_rect_include (&bounds, &((LoamPiece *) pieces->pdata[i])->rect);
  return bounds;
}

/* ---- Inside a group ---- */

/* A piece begins with its rectangle. */
static LoamRect *const *
rects_of (const Block *block)
{
  return (LoamRect *const *) block->pieces->pdata;
}

static gboolean
spreads_over (const Block *block, double most)
{
  LoamRect bounds = bounds_of (block->pieces);

  return loam_pack_extent (&bounds)
         > most * loam_pack_least_extent (rects_of (block), block->pieces->len);
}

/* Puts a newcomer beside or below one of the others, where the group grows least. */
static void
join (LoamPiece *piece, GPtrArray *others, LoamSpace *space)
{
  LoamRect bounds = bounds_of (others), best = piece->rect,
           grown = loam_rect_union (&bounds, &best);
  double least = loam_space_is_clear (space, &best)
                     ? loam_pack_extent (&grown) / MAX_SPREAD_WHEN_NEW
                     : INFINITY;

  for (guint i = 0; i < 2 * others->len; i++) {
    const LoamRect *other = &((LoamPiece *) others->pdata[i / 2])->rect;
    LoamRect spot = { round (other->x + (i % 2 == 0 ? other->width + LOAM_SPACE_GAP : 0)),
                      round (other->y + (i % 2 == 0 ? 0 : other->height + LOAM_SPACE_GAP)),
                      best.width, best.height };

    grown = loam_rect_union (&bounds, &spot);
    if (loam_pack_extent (&grown) < least && loam_space_is_clear (space, &spot)) {
      least = loam_pack_extent (&grown);
      best = spot;
    }
  }
  piece->rect = best;
}

/* Pinned pieces are in the space already. */
static void
separate (const Block *block, LoamSpace *space)
{
  g_autoptr (GPtrArray) placed = g_ptr_array_new ();
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (guint i = 0; i < block->pieces->len; i++) {
    LoamPiece *piece = block->pieces->pdata[i];
    gboolean stays =
        piece->pinned
        || (piece->state != LOAM_PIECE_NEW && loam_space_is_clear (space, &piece->rect));

    g_ptr_array_add (stays ? placed : waiting, piece);
    if (stays && !piece->pinned)
      loam_space_add (space, &piece->rect);
  }
  for (guint i = 0; i < waiting->len; i++) {
    LoamPiece *piece = waiting->pdata[i];

    if (piece->state == LOAM_PIECE_NEW && placed->len > 0)
      join (piece, placed, space);
    piece->rect = loam_space_find_room (space, &piece->rect);
    loam_space_add (space, &piece->rect);
    g_ptr_array_add (placed, piece);
  }
}

static gboolean
has_overlap (const Block *block)
{
  g_autoptr (LoamSpace) space = loam_space_new ();

  for (guint i = 0; i < block->pieces->len; i++) {
    if (!loam_space_is_clear (space, rects_of (block)[i]))
      return TRUE;
    loam_space_add (space, rects_of (block)[i]);
  }
  return FALSE;
}

static gboolean
is_in_order (const Block *block, double most_spread)
{
  return !has_overlap (block) && !spreads_over (block, most_spread);
}

/* The piece that is farthest from the others in all. */
static guint
find_outlier (GPtrArray *pieces)
{
  guint outlier = 0;
  double most = -1;

  for (guint i = 0; i < pieces->len; i++) {
    const LoamRect *a = pieces->pdata[i];
    double sum = 0;

    for (guint j = 0; j < pieces->len; j++) {
      const LoamRect *b = pieces->pdata[j];

      sum += fabs (a->x - b->x) + fabs (a->y - b->y);
    }
    if (sum >= most) {
      most = sum;
      outlier = i;
    }
  }
  return outlier;
}

/* If at least half of a new group is already compact, that part stays and the rest move to it. */
static gboolean
settle_core (const Block *block, double most_spread)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_copy (block->pieces, NULL, NULL);
  Block core = { pieces };

  while (!is_in_order (&core, most_spread)) {
    if (block->pieces->len > MAX_NEWCOMERS || 2 * (pieces->len - 1) < block->pieces->len)
      return FALSE;
    g_ptr_array_remove_index (pieces, find_outlier (pieces));
  }
  for (guint i = 0; i < pieces->len; i++)
    ((LoamPiece *) pieces->pdata[i])->state = LOAM_PIECE_SETTLED;
  return TRUE;
}

static void
order_group (Block *block)
{
  gboolean by_hand = ((LoamPiece *) block->pieces->pdata[0])->by_hand;
  gboolean is_new =
      block->n_new == block->pieces->len || (!by_hand && block->n_new > MAX_NEWCOMERS);

  if (!is_new || settle_core (block, by_hand ? MAX_SPREAD : MAX_SPREAD_WHEN_NEW)) {
    g_autoptr (LoamSpace) space = loam_space_new ();

    separate (block, space);
    if (by_hand || !spreads_over (block, MAX_SPREAD))
      return;
  }
  loam_pack (rects_of (block), block->pieces->len);
  block->claim = CLAIM_YIELDS;
}

/* A group with a pinned piece cannot make way as a whole, so its other pieces must themselves keep
 * clear of all that is pinned. */
static void
order_groups (GPtrArray *blocks, LoamPiece *pieces, guint n_pieces, LoamLayoutScope scope)
{
  g_autoptr (LoamSpace) fixed = loam_space_new ();

  for (guint i = 0; i < n_pieces; i++)
    if (pieces[i].pinned)
      loam_space_add (fixed, &pieces[i].rect);
  for (guint i = 0; i < blocks->len; i++) {
    Block *block = blocks->pdata[i];
    gboolean needs_order = block->is_group && (scope == LOAM_LAYOUT_EVERYTHING || block->n_new > 0);

    if (needs_order && block->claim == CLAIM_FIXED)
      separate (block, fixed);
    else if (needs_order)
      order_group (block);
    block->frame = bounds_of (block->pieces);
    if (block->is_group)
      block->frame = loam_group_frame (&block->frame, FALSE);
  }
}

/* ---- Between blocks ---- */

static void
fix_undisturbed (GPtrArray *blocks)
{
  g_autoptr (LoamSpace) changed = loam_space_new ();

  for (guint i = 0; i < blocks->len; i++) {
    const Block *block = blocks->pdata[i];

    if (block->has_changed && block->claim != CLAIM_YIELDS)
      loam_space_add (changed, &block->frame);
  }
  for (guint i = 0; i < blocks->len; i++) {
    Block *block = blocks->pdata[i];

    if (!block->has_changed && loam_space_is_clear (changed, &block->frame))
      block->claim = CLAIM_FIXED;
  }
}

/* Of two that overlap, the one with fewer cards moves, or else the smaller, or else the newer. */
static int
compare_claims (gconstpointer a, gconstpointer b)
{
  const Block *first = *(Block *const *) a, *second = *(Block *const *) b;
  double extent = loam_pack_extent (&first->frame), other = loam_pack_extent (&second->frame);

  if (first->claim != second->claim)
    return first->claim < second->claim ? -1 : 1;
  if (first->pieces->len != second->pieces->len)
    return first->pieces->len > second->pieces->len ? -1 : 1;
  return (extent < other) - (extent > other);
}

static void
move_to_room (Block *block, LoamSpace *space)
{
  LoamRect room = loam_space_find_room (space, &block->frame);

  for (guint i = 0; i < block->pieces->len; i++) {
    rects_of (block)[i]->x += room.x - block->frame.x;
    rects_of (block)[i]->y += room.y - block->frame.y;
  }
  loam_space_add (space, &room);
}

void
loam_layout (LoamPiece *pieces, guint n_pieces, guint n_groups, LoamLayoutScope scope)
{
  g_autoptr (GPtrArray) blocks = list_blocks (pieces, n_pieces, n_groups);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  g_autoptr (LoamSpace) space = loam_space_new ();

  order_groups (blocks, pieces, n_pieces, scope);
  if (scope == LOAM_LAYOUT_CHANGES)
    fix_undisturbed (blocks);
  g_ptr_array_sort (blocks, compare_claims);

  /* Place the blocks that can stay first, or one block that moves would push the next. */
  for (guint i = 0; i < blocks->len; i++) {
    Block *block = blocks->pdata[i];

    if (block->claim == CLAIM_FIXED || loam_space_is_clear (space, &block->frame))
      loam_space_add (space, &block->frame);
    else
      g_ptr_array_add (waiting, block);
  }
  for (guint i = 0; i < waiting->len; i++)
    move_to_room (waiting->pdata[i], space);
}
