/* The sizes of cards that follow their content: measured by the window, and estimated from their
 * views where it does not show them. Private to src/world. */
#pragma once

#include "world/world.h"

typedef struct Measuring Measuring;

Measuring *measuring_new (void);
void measuring_free (Measuring *measuring);

/* Both take an array of gint64, run the cards' code in trials, and are part of the turn under way.
 * The second passes over the cards that the window shows. */
void measuring_estimate (LoamWorld *world, GArray *ids);
void measuring_estimate_unseen (LoamWorld *world, GArray *ids);

/* Without a window, a card that may look different is estimated again once the world is idle. With
 * one, it is measured when it is next on screen. */
void measuring_note_change (LoamWorld *world, gint64 id);
void measuring_note_changes (LoamWorld *world, GArray *ids);
/* The same for cards whose code has changed, which get their width afresh. */
void measuring_note_redesign (LoamWorld *world, GArray *ids);
gboolean measuring_has_window (LoamWorld *world);
