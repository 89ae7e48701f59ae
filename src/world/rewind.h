/* Giving a deleted card the data that it had, in today's classes. Private to src/world.
 *
 * An object has one id in the past and in the present, so each finds its counterpart by that.
 * Objects that only the card holds are reset in place. A shared object is never written: the card
 * keeps sharing it, or gets a copy of the old version if data has been removed from it since. */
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
