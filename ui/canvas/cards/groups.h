/* The groups on a board. A group's rectangle is worked out here from those of its cards, so that it
 * follows them in the same frame. */
#pragma once

#include "canvas/cards/board.h"

/* The group at that place in the stack, or NULL after the last. */
LoamItem *loam_groups_get (LoamBoard *board, guint index);

/* Gives each item the group that its snapshot names. */
void loam_groups_link (LoamBoard *board);

/* With keep_open, a group keeps its size while the user drags one of its cards. */
void loam_groups_fit (LoamBoard *board, gboolean keep_open);

/* Adds to some cards (gint64) those of the groups among them. */
void loam_groups_add_members (LoamBoard *board, GArray *ids);

/* Where its widget goes: the rectangle of a card, and the header of a group. */
LoamRect loam_item_get_frame_rect (const LoamItem *item);
