/* Keeps a tool's view of live objects fresh, by polling for as long as the tool is visible.
 *
 * The world reports only changes to saved objects, and an inspected object may be anything. One
 * poll runs at a time. A slow poll lengthens the next interval, so that polling cannot starve the
 * world. */
#pragma once

#include "ide/ide-page.h"

/* A member of the tool. */
typedef struct {
  LoamIdePage *tool;
  void (*ask) (LoamIdePage *tool); /* Its answer must call loam_poller_answered(). */
  guint source;
  gboolean is_asking;
  gboolean is_outdated;
  gint64 asked_at;
  gint64 rests_until;
} LoamPoller;

void loam_poller_init (LoamPoller *self, LoamIdePage *tool, void (*ask) (LoamIdePage *tool));
void loam_poller_stop (LoamPoller *self); /* When the tool closes. */

/* After the user acts in the tool. The result of a poll that is under way is discarded. */
void loam_poller_ask_now (LoamPoller *self);
/* For a change in the world. */
void loam_poller_ask_soon (LoamPoller *self);

/* Answers whether the result is still wanted. */
gboolean loam_poller_answered (LoamPoller *self);
