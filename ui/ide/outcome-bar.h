/* The result of an evaluation: its value, or its failure with a button for the debugger. It is
 * hidden while it is empty. */
#pragma once

#include <adwaita.h>

#include "loam-inspector.h"

#define LOAM_TYPE_OUTCOME_BAR (loam_outcome_bar_get_type ())
G_DECLARE_FINAL_TYPE (LoamOutcomeBar, loam_outcome_bar, LOAM, OUTCOME_BAR, AdwBin)

void loam_outcome_bar_show (LoamOutcomeBar *self, const LoamEvaluated *evaluated, const char *code);
/* Only after a moment, since most evaluations end before anyone could read it. */
void loam_outcome_bar_show_running (LoamOutcomeBar *self);
void loam_outcome_bar_clear (LoamOutcomeBar *self);
