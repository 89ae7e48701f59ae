/* Using a calendar or a timeline from the world's side: by `loam press`, in trials and in History.
 */
#pragma once

#include "loam-agenda.h"
#include "view/renderings.h"
#include "world/narration.h"

/* The label is one of the node's own strings, for that event, or else stands for the calendar. An
 * event is selected, or moved to a value such as "2026-03-31 09:00 to 10:30". */
LoamViewEvent *loam_agenda_press (LoamView *root, const LoamView *node, const char *label,
                                  const char *value, GError **error);

/* Adds a LoamViewEvent for each kind of use that the node has a handler for. */
void loam_agenda_sample (LoamView *root, const LoamView *node, GPtrArray *events);

/* The message for the event's AgentAgendaNode, which has no receiver if the event makes no sense.
 */
LoamViewSend loam_agenda_decode (StVm *vm, StValue node, const LoamViewEvent *event);

/* Fills in the gesture's words. */
void loam_agenda_tell (LoamGesture *gesture, const LoamViewEvent *event);
