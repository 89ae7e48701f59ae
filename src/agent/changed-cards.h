/* Which cards a call of evaluate_smalltalk has changed, by its definitions or by its code. */
#pragma once

#include "agent/tool-state.h"

/* Answers an array of gint64, which may have a card more than once, and adds to the state's
 * "touched". The report and the job may each be NULL. */
GArray *loam_find_changed_cards (LoamToolState *state, const StLoadReport *report, LoamJob *job);
