/* Message cards for failures that the user may miss. A card shows its own failure only until it
 * next renders, and a toast disappears; these stay until they are dismissed. Between turns. */
#pragma once

#include "world/world.h"

/* Offers to send the selector again, and answers whether the message is saved. Without a failure,
 * the timer was interrupted when Loam quit. */
gboolean failure_messages_post_for_timer (LoamWorld *world, StValue card, const char *selector,
                                          const LoamFailure *failure);
void failure_messages_post_for_fork (LoamJob *job, const LoamFailure *failure);
