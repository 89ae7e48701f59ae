/* Tells the user when code changes or deletes a fact. Private to src/world.
 *
 * AgentFact's setter accepts only the user's own words from a request, but code can also change a
 * body in place, add a method that assigns it, or leave the change to a timer or a button. This
 * reads the write log of each turn, so it sees all of those and depends on no Smalltalk. */
#pragma once

#include "world/world.h"

typedef struct FactWatch FactWatch;

FactWatch *fact_watch_new (LoamWorld *world);
void fact_watch_free (FactWatch *watch);
void fact_watch_reset (FactWatch *watch); /* After a change that was no turn, such as an undo. */

/* Just before a turn is saved, and just after. The options and the author may be NULL. The first
 * writes the origin of a fact that code has changed, as part of the turn. */
void fact_watch_look (FactWatch *watch, const LoamJobOptions *options, LoamAction *author);
void fact_watch_tell (FactWatch *watch, LoamAction *author);
