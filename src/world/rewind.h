/* Giving a deleted card the data that it had, in today's classes. Private to src/world.
 *
 * An object has one id in the past and in the present, so each finds its counterpart by that. What
 * only the card holds is set back in place. What others hold too is never written: the card goes on
 * sharing it, unless something has been taken out of it, and then gets a copy as it was. */
#pragma once

#include "world/needs.h"

typedef enum {
  REWIND_UNCHANGED,
  REWIND_CHANGED,
  REWIND_UNFIT, /* Today's classes or variables cannot hold all that the card had. */
  REWIND_FAILED,
} RewindResult;

/* Takes the card's object in the past and today. It is part of the turn under way, which the caller
 * rolls back after either of the last two results. Never collects. */
RewindResult rewind_card (LoamWorld *world, Needs *needs, StValue then, StValue today,
                          GError **error);
