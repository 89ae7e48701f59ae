/* What the user did to a control, in words for History that are true whatever its handler does. */
#pragma once

#include "view/views.h"

/* Gives the action its summary, which its turns may improve. It runs the card's title. */
void views_narrate_event (LoamViews *views, gint64 card, const LoamViewEvent *event,
                          LoamAction *action);
