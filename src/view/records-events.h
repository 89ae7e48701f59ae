/* The commands of a records node, on the world's side. */
#pragma once

#include "loam-records.h"
#include "world/narration.h"

/* The argument of AgentRecordsEditor>>activate:, or ST_NONE. */
StValue loam_records_decode (StVm *vm, const LoamViewEvent *event);
/* Gives a command the cells that its handler answered, and a thumbnail's event the picture. */
void loam_records_answer (LoamViewEvent *event, LoamJob *job);

/* For `loam press`. The label is Add, Edit or Delete. */
LoamViewEvent *loam_records_press (LoamView *root, const LoamView *records, const char *label,
                                   guint row, const char *text, GError **error);
void loam_records_sample (LoamView *root, const LoamView *records, GPtrArray *events);
/* The row that names the record of which that is the form; NULL for any other node. */
const LoamView *loam_records_find_form_title (const LoamView *root, const LoamView *form);
void loam_records_tell (LoamGesture *gesture, const LoamViewEvent *event);
