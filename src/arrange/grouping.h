/* Making and changing groups, and laying out the canvas after that. Lists of cards are arrays of
 * gint64. Each edit is part of the turn under way, and none runs Smalltalk. */
#pragma once

#include "arrange/layout.h"
#include "world/groups.h"

/* Tidy may change or dissolve its own groups. One that the user names or changes becomes theirs. */
gboolean loam_group_is_tidys (LoamWorld *world, gint64 group);
void loam_group_set_title (LoamWorld *world, gint64 group, const char *title, gboolean is_tidys);
/* An empty group, near a card that is to be in it. */
gint64 loam_group_summon (LoamWorld *world, gint64 near, const char *title, gboolean is_tidys);

/* Without moving the card. With 0, it is in no group. */
void loam_card_set_group (LoamWorld *world, gint64 card, gint64 group);

/* Adds cards to a group for the user or their code. A group among the cards stands for its members.
 * Cards that join are moved to the group, unless they were dropped there. */
void loam_group_take (LoamWorld *world, gint64 group, GArray *cards, gboolean were_dropped);
void loam_group_collapse (LoamWorld *world, gint64 group, gboolean collapsed);

/* Lays out the canvas, where those cards are new. Answers how many cards moved. */
guint loam_arrange (LoamWorld *world, GArray *cards, LoamLayoutScope scope);
