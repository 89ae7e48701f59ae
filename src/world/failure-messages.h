/* Message cards for failures that nobody may be there to see. A card shows its own failure only
 * until it next renders, and a toast passes; these stay until they are dismissed. Between turns. */
#pragma once

#include "world/world.h"

/* Offers to send the selector again, and answers whether the message is saved. Without a failure,
 * the timer was cut short by Loam's end. */
gboolean failure_messages_post_for_timer (LoamWorld *world, StValue card, const char *selector,
                                          const LoamFailure *failure);
void failure_messages_post_for_fork (LoamJob *job, const LoamFailure *failure);
