/* A failing server still sends a body, which code that ignores the status mistakes for data. This
 * tracks, for each job, the URLs whose last reply was a temporary failure that the code has not
 * looked at, so that a run or a load can fail instead of saving it. */
#pragma once

#include "world/world.h"

gboolean loam_status_is_temporary (guint status);

/* Installed even in a world without a network, because every handled error calls them. */
extern const StPrimitive loam_unheeded_primitives[];
