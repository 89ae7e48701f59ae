/* What the user has done in a card's widgets and the world does not know: which tab or page is
 * shown, what is unfolded, and what has been typed or chosen but not submitted. */
#pragma once

#include "view/view-host.h"

/* Both hosts show the same card, and keep their drafts in the same place. */
void loam_view_host_carry_over (LoamViewHost *from, LoamViewHost *to);
