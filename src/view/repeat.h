/* What it takes to repeat an event or a load, as the debugger does. */
#pragma once

#include "view/views.h"

/* What a job sends to render a card. */
#define LOAM_RENDER_SELECTOR "render:with:headless:reloading:"

/* These know a job from its start until its callback. */
LoamViewEvent *loam_views_get_event_of (LoamViews *views, LoamJob *job); /* Or NULL. */
gboolean loam_views_is_load (LoamViews *views, LoamJob *job);

void loam_views_repeat_failed_loads (LoamViews *views, gint64 card);

LoamViewEvent *loam_view_event_copy (const LoamViewEvent *event);
/* The same event, for the same control in a later tree of its card; NULL if that has none, or if it
 * cannot be told which it is. */
LoamViewEvent *loam_view_event_transfer (const LoamViewEvent *event, LoamView *root);
