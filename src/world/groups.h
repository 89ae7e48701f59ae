/* Which group each card is in, and the edits that arranging cards is made of.
 *
 * Lists of cards are arrays of gint64. Each edit is part of the turn under way, and is for a card
 * that is on the canvas. A group's frame follows its cards, and a group is removed with its last
 * card. */
#pragma once

#include "world/world.h"

LoamGrouping loam_world_get_grouping (LoamWorld *world, gint64 id); /* Blank if it has gone. */
gint64 loam_world_get_group (LoamWorld *world, gint64 id); /* One that is on the canvas, or 0. */
GArray *loam_world_list_members (LoamWorld *world, gint64 group); /* Ascending. */

/* The cards with, or without, the members of the groups among them. */
GArray *loam_world_with_members (LoamWorld *world, GArray *cards);
GArray *loam_world_without_members (LoamWorld *world, GArray *cards);

void loam_world_set_grouping (LoamWorld *world, gint64 id, const LoamGrouping *grouping);
gint64 loam_world_add_group (LoamWorld *world, StValue object, const LoamRect *place);
/* A card that came in this turn stays where this puts it, until it has been measured. */
void loam_world_arrange_card (LoamWorld *world, gint64 id, double dx, double dy);

/* Called with the cards that a turn added, once they have been measured: those that were arranged
 * by an estimated size, and those with no explicit position. Its edits belong to the same action.
 * It may run Smalltalk only in a trial. */
typedef struct {
  void (*func) (GArray *arranged, GArray *unplaced, gpointer data);
  gpointer data;
} LoamNewCardsHook;

void loam_world_set_new_cards_hook (LoamWorld *world, LoamNewCardsHook *hook); /* Not owned. */
