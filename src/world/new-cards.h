/* Giving the cards that a turn has added their size and their final place. Private to src/world. */
#pragma once

#include "world/world.h"

/* The cards that the latest action has had placed so far. A request takes several turns, and its
 * tools and facts come before the card that was asked for. */
typedef struct NewCards NewCards;

NewCards *new_cards_new (void);
void new_cards_free (NewCards *new_cards);

/* For the cards (of gint64) of a turn that has been saved. This begins another turn. The action may
 * be NULL. */
void new_cards_settle (LoamWorld *world, LoamAction *action, GArray *ids);
