/* Keeps what a tool shows of live objects fresh, by asking again for as long as it is in sight.
 *
 * The world reports only changes to what it saves, and an inspected object may be anything. One
 * question is under way at a time, and a slow answer earns the world a longer rest. */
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

/* For something that the user did here. An answer that is on its way no longer counts. */
void loam_poller_ask_now (LoamPoller *self);
/* For a change in the world. */
void loam_poller_ask_soon (LoamPoller *self);

/* Answers whether the answer still counts. */
gboolean loam_poller_answered (LoamPoller *self);
