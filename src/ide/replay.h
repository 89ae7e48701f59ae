/* What it takes to run a job again: the event, render, load, routine or code that it came from. */
#pragma once

#include "routines/routines.h"
#include "view/views.h"

typedef struct LoamReplay LoamReplay;

LoamReplay *loam_replay_new (LoamWorld *world, LoamRoutines *routines, LoamJob *job);
LoamReplay *loam_replay_new_for_routine (LoamWorld *world, LoamRoutines *routines, gint64 card);
LoamReplay *loam_replay_ref (LoamReplay *replay);
void loam_replay_unref (LoamReplay *replay); /* Before the world is freed. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamReplay, loam_replay_unref)

gint64 loam_replay_get_card (const LoamReplay *replay);
const char *loam_replay_get_title (const LoamReplay *replay);
gboolean loam_replay_is_render (const LoamReplay *replay);
/* Whether it renders its card first, and so runs a block that has been made anew. */
gboolean loam_replay_renders (const LoamReplay *replay);

/* Starts it, with the world's code as it is now. A render runs at once, and the others soon. If
 * what it came from has gone, nothing starts. */
void loam_replay_start (LoamReplay *replay);
/* Whether that job is one that starting it would make. */
gboolean loam_replay_matches (const LoamReplay *replay, LoamJob *job);

gboolean loam_job_renders_card (LoamJob *job);
