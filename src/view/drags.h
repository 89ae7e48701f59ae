/* The events of a drag on a drawing. The window sends a drag in several, as it goes on. */
#pragma once

#include "loam-rect.h"
#include "loam-view.h"

/* Each answers a whole drag. The first is a short one from the middle, for trials. The second goes
 * through the points of a text such as "10@20 60@40", and is the first if that is NULL. */
LoamViewEvent *loam_view_sample_drag (LoamView *root, const LoamView *drawing);
LoamViewEvent *loam_view_parse_drag (LoamView *root, const LoamView *drawing, const char *text,
                                     GError **error);

gsize loam_drag_event_count (const LoamViewEvent *event); /* Its points; 0 unless it is a drag. */
gboolean loam_drag_event_begins (const LoamViewEvent *event);
