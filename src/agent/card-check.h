/* Looking at a card as the user would, so that the model learns of a fault before the user does. */
#pragma once

#include "agent/tool-state.h"

/* Renders the card and tries its controls. Appends its description and an outline of about that
 * many bytes, and adds a text to the warnings for each fault. */
void loam_check_card (LoamToolState *state, gint64 card, gsize room, GString *out,
                      GPtrArray *warnings);
