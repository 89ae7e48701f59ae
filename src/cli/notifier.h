/* Desktop notifications for a world that has no window. Clicking one opens the world at its card.
 */
#pragma once

#include "world/world.h"

typedef struct LoamNotifier LoamNotifier;

/* Shows the world's LOAM_NOTICE_NOTIFY notices. Without a session bus it does nothing. */
LoamNotifier *loam_notifier_new (LoamWorld *world);
/* Shows those that are left first. */
void loam_notifier_free (LoamNotifier *notifier);
