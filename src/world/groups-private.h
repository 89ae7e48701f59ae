/* What the rest of src/world needs of groups.c. */
#pragma once

#include "world/canvas.h"
#include "world/groups.h"

gboolean grouping_equal (const LoamGrouping *a, const LoamGrouping *b);

/* Both look at the cards in the journal, so call them before it is cleared. */
void groups_follow_cards (Canvas *canvas);
void groups_dismiss_emptied (Canvas *canvas);

/* Moves a group's cards so that its frame begins at the point. */
void groups_carry_cards (LoamWorld *world, const Card *group, double x, double y);

/* The two lists of a LoamNewCardsHook, which must be made before the cards have settled. */
GArray *groups_select_new_cards (Canvas *canvas, GArray *new_cards, gboolean arranged);
void groups_arrange_new_cards (LoamWorld *world, GArray *arranged, GArray *unplaced);
