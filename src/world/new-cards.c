#include "world/new-cards.h"

#include "world/measuring.h"
#include "world/world-private.h"

/* An action with more cards than this is filling the canvas, and its cards stay as they land. */
#define MAX_REMEMBERED 32

/* Cards choose their places in this order. */
typedef enum {
  RANK_ASKED_FOR,
  RANK_TOOL,
  RANK_FACT,
  RANK_MESSAGE,
  N_RANKS,
} Rank;

typedef struct {
  gint64 id;
  Rank rank;
  LoamPoint place;
} Landing;

struct NewCards {
  guint64 action;
  GArray *landings; /* Of Landing. */
};

NewCards *
new_cards_new (void)
{
  NewCards new_cards = { 0, g_array_new (FALSE, FALSE, sizeof (Landing)) };

  return g_memdup2 (&new_cards, sizeof new_cards);
}

void
new_cards_free (NewCards *new_cards)
{
  g_array_unref (new_cards->landings);
  g_free (new_cards);
}

static Rank
rank_of (LoamWorld *world, const Card *card)
{
  switch (card_kind (world->vm, card)) {
  case LOAM_CARD_TOOL:
    return RANK_TOOL;
  case LOAM_CARD_FACT:
    return RANK_FACT;
  case LOAM_CARD_MESSAGE:
    return RANK_MESSAGE;
  default:
    return RANK_ASKED_FOR;
  }
}

static gboolean
outgrew (const Card *card, const LoamRect *guess)
{
  LoamRect frame = card_frame (card);

  return frame.width > guess->width || frame.height > guess->height;
}

/* Measures the cards, and answers those that may need another place. */
static GArray *
measure (LoamWorld *world, GArray *ids)
{
  g_autofree LoamRect *guesses = g_new (LoamRect, ids->len);
  g_autoptr (GArray) unknown = loam_ids_new ();
  GArray *movable = loam_ids_new ();

  for (guint i = 0; i < ids->len; i++) {
    Card *card = canvas_edit (world->canvas, g_array_index (ids, gint64, i));

    guesses[i] = card_frame (card);
    /* The cards of a copied group fit together only at the sizes that they had. */
    if (card->has_copied_size)
      measuring_note_change (world, card->id);
    else
      g_array_append_val (unknown, card->id);
    card->has_copied_size = FALSE;
  }
  measuring_estimate (world, unknown);
  for (guint i = 0; i < ids->len; i++) {
    Card *card = canvas_edit (world->canvas, g_array_index (ids, gint64, i));

    if (card->placing == PLACING_FLOATING
        || (card->placing == PLACING_OBSERVED && outgrew (card, &guesses[i])))
      g_array_append_val (movable, card->id);
    else
      card->placing = PLACING_DONE;
  }
  return movable;
}

static Rank
find_best_rank (LoamWorld *world, GArray *ids)
{
  Rank best = N_RANKS;

  for (guint i = 0; i < ids->len && best > RANK_ASKED_FOR; i++) {
    Rank rank = rank_of (world, canvas_lookup (world->canvas, g_array_index (ids, gint64, i)));

    best = MIN (best, rank);
  }
  return best;
}

/* The action's earlier cards of a lower rank give up their places, unless someone has arranged them
 * since. They join the array. */
static void
lift_lesser_cards (LoamWorld *world, GArray *ids)
{
  GArray *landings = world->new_cards->landings;
  Rank best = find_best_rank (world, ids);

  for (guint i = landings->len; i-- > 0;) {
    const Landing *landing = &g_array_index (landings, Landing, i);
    const Card *card = canvas_lookup_shown (world->canvas, landing->id);

    if (landing->rank <= best)
      continue;
    if (card && card->placing == PLACING_DONE && card->x == landing->place.x
        && card->y == landing->place.y && card->grouping.group == 0 && !card->grouping.pinned) {
      canvas_edit (world->canvas, card->id)->placing = PLACING_FLOATING;
      g_array_prepend_val (ids, card->id);
    }
    g_array_remove_index (landings, i);
  }
}

/* A card with nowhere else to be goes beside the one that it came with. */
static void
place (LoamWorld *world, Placer *placer, Card *card, Rank rank)
{
  GArray *landings = world->new_cards->landings;
  const Landing *first = landings->len > 0 ? &g_array_index (landings, Landing, 0) : NULL;

  if (first && first->rank < rank && card->anchor.card == 0 && !card->anchor.has_point)
    card->anchor.card = first->id;
  placer_place (placer, card);
  if (card->placing == PLACING_FLOATING && landings->len < MAX_REMEMBERED)
    g_array_append_vals (landings, &(Landing){ card->id, rank, { card->x, card->y } }, 1);
}

void
new_cards_settle (LoamWorld *world, LoamAction *action, GArray *ids)
{
  NewCards *new_cards = world->new_cards;
  g_autoptr (GArray) movable = measure (world, ids);
  guint64 id = action ? loam_action_get_id (action) : 0;

  if (id == 0 || id != new_cards->action)
    g_array_set_size (new_cards->landings, 0);
  new_cards->action = id;
  if (movable->len == 0)
    return;
  lift_lesser_cards (world, movable);

  g_autoptr (Placer) placer = placer_new (world->canvas, world->vm, &world->viewport, TRUE);

  for (Rank rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < movable->len; i++) {
      Card *card = canvas_edit (world->canvas, g_array_index (movable, gint64, i));

      if (card->placing == PLACING_DONE || rank_of (world, card) != rank)
        continue;
      if (card->placing == PLACING_FLOATING || placer_overlaps (placer, card))
        place (world, placer, card, rank);
      card->placing = PLACING_DONE;
    }
}
