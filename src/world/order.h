/* The canvas keeps its own order: no card covers another unless someone put it there.
 *
 * After a turn or an undo, the cards that have grown or come back push their neighbours. That is a
 * quiet turn of its own, which push-log.h ties to the action. Private to src/world. */
#pragma once

#include "store/history.h"
#include "world/scene.h"
#include "world/world.h"

typedef struct Order Order;

Order *order_new (void);
void order_free (Order *order);

/* Before a turn is saved: the scene from before it, or NULL if the turn cannot disturb the order.
 * The author may be NULL. */
Scene *order_prepare (LoamWorld *world, LoamAction *author);
/* Once it has been saved, and its new cards placed. */
void order_follow_turn (LoamWorld *world, const Scene *before, LoamAction *author);
/* These cards (of gint64) have another estimate since the newest action, so they will need one more
 * when that is undone or redone. Between turns. */
void order_note_resized (LoamWorld *world, GArray *ids);
/* Lets the cards that were cut short try again for their whole size. Between turns. */
void order_review_cramped (LoamWorld *world);

/* Gives the world the records that an undo or a redo has changed, and restores the order. */
void order_follow_undo (LoamWorld *world, const LoamUndo *undo);
